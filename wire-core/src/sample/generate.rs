//! Draws one value, field by field. What a number governs follows from it, as it does for a reader.

use alloc::{collections::BTreeMap, format, vec::Vec};
use core::{cmp::Ordering, mem};

use super::choices::{self, Condition, Use};
use super::random::{Mood, Random};
use crate::interpreter::{Frame, in_part, measure, number_in};
use crate::layout::{Fit, UNLISTED_NAME};
use crate::normal::{Amount, Int, Kind, Layer, Leaf, Node, NodeId, Text, TextEncoding};
use crate::{Cause, Result, Value};

/// A sample with more parts than this is refused.
pub const MAX_PARTS: usize = 1 << 20;

/// After this many items of counted lists, the lists that follow are as short as they can be.
const ITEM_BUDGET: usize = 100;
/// A value that holds its own type more deeply than this is drawn again.
const MOST_RECURRENCES: usize = 5;
/// How many contents are tried for an enclosure whose size is already decided.
const FILL_ATTEMPTS: usize = 8;
/// How many parts one value's trial contents may have in all. Trials inside trials would multiply.
const FILL_BUDGET: usize = 1 << 13;

pub(super) struct Generator<'g, 'a> {
    uses: &'g BTreeMap<NodeId, Vec<Use<'a>>>,
    conditions: &'g [Condition<'a>],
    random: Random,
    /// Lengths that are being tried, to fill an enclosure.
    stretched: BTreeMap<NodeId, usize>,
    /// Size fields, as they must be now that their enclosures are drawn.
    corrections: BTreeMap<NodeId, i128>,
    /// The sender has stopped, in this enclosure.
    stopped: bool,
    /// How many of the records around this place are inside another of their type.
    recurrences: usize,
    items: usize,
    parts: usize,
    /// Those of the parts that were in contents which did not fill their enclosure.
    wasted: usize,
}

impl<'g, 'a> Generator<'g, 'a> {
    pub fn new(
        uses: &'g BTreeMap<NodeId, Vec<Use<'a>>>,
        conditions: &'g [Condition<'a>],
        random: Random,
    ) -> Self {
        let (stretched, corrections) = Default::default();
        Self {
            uses,
            conditions,
            random,
            stretched,
            corrections,
            stopped: false,
            recurrences: 0,
            items: 0,
            parts: 0,
            wasted: 0,
        }
    }

    /// Makes every list and text as short as it can be.
    pub fn brief(self) -> Self {
        Self { items: ITEM_BUDGET + 1, ..self }
    }

    /// How many parts it has drawn.
    pub fn parts(&self) -> usize {
        self.parts
    }

    pub fn is_exhausted(&self) -> bool {
        self.parts > MAX_PARTS
    }

    fn spend(&mut self, parts: usize) -> Result<usize, Cause> {
        self.parts = self.parts.saturating_add(parts);
        match self.is_exhausted() {
            true => Err(Cause::Invalid(
                format!("a sample would have more than {MAX_PARTS} parts").into(),
            )),
            false => Ok(parts),
        }
    }

    /// Each node has random numbers of its own, so that its length does not change the rest.
    fn node(&mut self, node: Node<'_>, frame: &Frame) -> Result<Value> {
        let own = self.random.fork(self.random.mood);
        let outer = mem::replace(&mut self.random, own);
        let value = self.draw(node, frame).map_err(|error| in_part(error, node));
        self.random = outer;
        value
    }

    fn draw(&mut self, node: Node<'_>, frame: &Frame) -> Result<Value> {
        self.spend(1)?;
        Ok(match *node.kind() {
            Kind::Int(int) => match self.choice(node).unwrap_or_else(|| self.random.int(int)) {
                UNLISTED_NAME if let Some(text) = node.spelling() => self.node(text, frame)?,
                number => Value::Number(number),
            },
            Kind::Leaf(Leaf::Float(float)) => Value::Number(self.random.float(float)),
            Kind::Leaf(Leaf::Padding(_) | Leaf::Align(_) | Leaf::Magic(_) | Leaf::Nothing) => {
                Value::Absent
            }
            Kind::Leaf(Leaf::Bytes(_)) => {
                let size = self.length(node, frame)?;
                Value::Bytes(self.random.bytes(size))
            }
            Kind::Leaf(Leaf::Text(text)) => self.text(node, text, frame)?,
            Kind::Record(_) => Value::Record(self.fields(node, frame)?),
            Kind::Repeat(repeat) => {
                let count = self.length(node, frame)?;
                self.items += if matches!(repeat.count, Amount::Literal(_)) { 0 } else { count };
                let mut item = |index| self.node(node.inner(), &frame.item(node, index)?);
                let items =
                    (0..count).map(|index| item(index).map_err(|error| error.in_item(index)));
                Value::List(items.collect::<Result<_>>()?)
            }
            Kind::Choice(choice) if node.is_option() => self.option(node, choice.on, frame)?,
            Kind::Choice(_) => {
                let case = self.number(node, frame)?.ok_or(Cause::GovernorAbsent)?;
                let arm = node.arm(case).ok_or(Cause::UnknownSelector { case })?;
                Value::Arm {
                    case,
                    fields: self.fields(arm, frame).map_err(|error| in_part(error, arm))?,
                }
            }
            Kind::Layer(Layer::Size(size)) => self.enclosure(node, size, frame)?,
            Kind::Layer(Layer::Width(_)) => {
                match (self.length(node, frame)?, node.inner().kind()) {
                    (bits @ 1..=64, Kind::Int(int)) => Value::Number(
                        self.random.int(Int { code: Int::unsigned(bits as u32).code, ..*int }),
                    ),
                    _ => Value::Number(0),
                }
            }
            // Content that is enciphered to the end is whole blocks.
            Kind::Layer(Layer::Cipher) if !node.extent().fixed => {
                let blocks = self.random.up_to(2) + node.extent().min_bits.div_ceil(64);
                self.fill(node, blocks * 8, frame)?
            }
            Kind::Layer(Layer::Cipher | Layer::Aligned | Layer::PaddedTo(_)) => {
                self.node(node.inner(), frame)?
            }
        })
    }

    pub fn fields(&mut self, record: Node<'_>, frame: &Frame) -> Result<Vec<Value>> {
        let (mut values, recurs) = (
            Vec::new(),
            usize::from(record.parent().is_some_and(|it| record.definition().contains(it))),
        );
        let (given, record) = (frame.given(record, number_in)?, record.definition());
        self.recurrences += recurs;
        if self.recurrences > MOST_RECURRENCES {
            return Err(Cause::TooDeep.into());
        }
        for field in record.children() {
            let value = self.node(field, &frame.fields(record, &given, &values))?;
            values.push(value);
        }
        for (field, value) in record.children().zip(&mut values) {
            if let Some(number) = self.corrections.remove(&field.content().id()) {
                *value = Value::Number(number);
            }
        }
        self.recurrences -= recurs;
        Ok(values)
    }

    /// Draws the number at this node, if it governs anything.
    fn choice(&mut self, node: Node<'_>) -> Option<i128> {
        let uses = self.uses.get(&node.id())?;
        let brief =
            ((self.items > ITEM_BUDGET || self.recurrences > 1) && is_length(uses)).then_some(0);
        let length = self.stretched.get(&node.id()).copied().or(brief);
        // If the way to an arm that recurs were taken again inside it, no value would end.
        let conditions = if self.recurrences == 0 { self.conditions } else { &[] };
        choices::draw(uses, conditions, length, &mut self.random)
    }

    /// A node's count, size, selector or flag, unless what it names is absent.
    fn number(&mut self, node: Node<'_>, frame: &Frame) -> Result<Option<i128>, Cause> {
        Ok(match node.kind().amount() {
            Some(Amount::Literal(amount)) => Some(amount as i128),
            Some(Amount::Prefix { operation, .. }) => {
                self.choice(node).map(|it| operation.apply(it))
            }
            Some(Amount::Expr(_)) => frame.number(node)?,
            Some(Amount::Remaining | Amount::Terminated(_) | Amount::Continued) | None => {
                self.choice(node)
            }
        })
    }

    fn length(&mut self, node: Node<'_>, frame: &Frame) -> Result<usize, Cause> {
        let amount = self.number(node, frame)?.ok_or(Cause::GovernorAbsent)?;
        // A formula may name a number that is yet to be derived, so the writer is left to judge it.
        let amount = if node.source().is_none() { amount.max(0) } else { amount };
        self.spend(amount.try_into().map_err(|_| Cause::NegativeAmount { amount })?)
    }

    fn text(&mut self, node: Node<'_>, text: Text<'_>, frame: &Frame) -> Result<Value> {
        let mut length = self.length(node, frame)?.saturating_sub(text.counts_terminator.into());
        if let Amount::Literal(size) = text.length {
            let some = self.random.up_to(size) as i128;
            length = self.random.choose(&[0, some, some, size as i128]).unwrap_or(0) as usize;
        }
        // Raw text keeps whatever a client sent, so some of it is junk.
        let junk =
            text.raw && length > 1 && self.random.mood == Mood::Mixed && self.random.one_in(3);
        if text.encoding.is_wide() {
            let mut units = self.random.wide_text(length);
            if junk {
                units[length - 1] = 0xd800;
            }
            return Ok(Value::Units(units));
        }
        let mut bytes = self.random.byte_text(text.encoding == TextEncoding::Ascii, length);
        if junk {
            bytes[length - 1] = 0xfe;
            if !matches!(text.length, Amount::Terminated(_)) {
                bytes[self.random.up_to(length - 2)] = 0;
            }
        }
        Ok(Value::Bytes(bytes))
    }

    fn option(&mut self, node: Node<'_>, on: Amount<'_>, frame: &Frame) -> Result<Value> {
        let may_stop = on == Amount::Remaining;
        // A sender cannot stop before a field that is always there.
        let within =
            node.ancestors().take_while(|it| !matches!(it.kind(), Kind::Layer(Layer::Size(_))));
        let later = within
            .flat_map(|it| it.parent().into_iter().flat_map(Node::fields).skip(it.position() + 1));
        let case = match may_stop {
            true if self.stopped => None,
            true if later.into_iter().any(|(_, field)| field.extent().min_bits >= 8) => Some(1),
            _ => self.number(node, frame)?,
        };
        if !case.is_some_and(|case| node.inner().is_picked_by(case)) {
            self.stopped |= may_stop;
            return Ok(Value::Absent);
        }
        if node.inner().is_filler() {
            Ok(Value::Record(Vec::new()))
        } else {
            self.node(node.inner(), frame)
        }
    }

    fn enclosure(&mut self, node: Node<'_>, size: Amount<'_>, frame: &Frame) -> Result<Value> {
        let is_limited = node.max().is_some() || node.fit() == Fit::Shared;
        match size {
            // A prefix that is scaled or has a `max` cannot state every size.
            Amount::Prefix { int, operation } if is_limited => {
                let value = self.content(node, frame)?;
                let size = size_of(node, &value, frame)?;
                if node.max().is_none_or(|max| size <= max)
                    && operation.invert(size as i128).is_some_and(|number| int.holds(number))
                {
                    return Ok(value);
                }
                let size = self.length(node, frame)?;
                return self.fill(node, size, frame);
            }
            Amount::Prefix { .. } | Amount::Remaining => return self.content(node, frame),
            _ => {}
        }
        // A field that gives this one size, and no other amount, can be set afterwards.
        let list = |node: Node<'_>| {
            node.ancestors().find(|it| matches!(it.kind(), Kind::Repeat(_))).map(Node::id)
        };
        let own = node.source().filter(|source| {
            let uses = self.uses.get(&source.node.id()).into_iter().flatten();
            let holder = source.node.ancestors().find(|it| it.layout().is_some());
            holder.is_some_and(|holder| holder.contains(node))
                && list(source.node) == list(node)
                && uses.filter(|used| !used.node.is_option()).count() == 1
        });
        let Some(source) = own else {
            let size = self.length(node, frame)?;
            return self.fill(node, size, frame);
        };
        let value = self.content(node, frame)?;
        let number = source.undo(size_of(node, &value, frame)? as i128).first().copied();
        self.corrections.extend(number.map(|number| (source.node.id(), number)));
        Ok(value)
    }

    fn content(&mut self, enclosure: Node<'_>, frame: &Frame) -> Result<Value> {
        let outer = mem::take(&mut self.stopped);
        let value = self.node(enclosure.inner(), frame);
        self.stopped = outer;
        value
    }

    /// Content of exactly this size, found by stretching one of its counts or lengths. If there is
    /// none, content that the writer will refuse.
    fn fill(&mut self, enclosure: Node<'_>, size: usize, frame: &Frame) -> Result<Value> {
        let inside = enclosure.inner().walk().map(Node::id);
        let lengths: Vec<_> =
            inside.filter(|id| self.uses.get(id).is_some_and(|it| is_length(it))).collect();
        for _ in 0..FILL_ATTEMPTS {
            let Some(id) = self.random.pick(&lengths) else { break };
            let (start, items) = (self.random.fork(Mood::Mixed), self.items);
            let (mut low, mut high) = (0, size.saturating_mul(8) + 1);
            while low < high && self.wasted < FILL_BUDGET {
                // Most runs are short, so the search grows from below before it halves.
                let length = (low + (high - low) / 2).min(low * 2);
                self.stretched.insert(id, length);
                (self.random, self.items) = (start.clone(), items);
                let (parts, wasted, value) =
                    (self.parts, self.wasted, self.content(enclosure, frame));
                self.stretched.remove(&id);
                let value = value?;
                match size_of(enclosure, &value, frame).map(|actual| actual.cmp(&size)) {
                    Ok(Ordering::Equal) => return Ok(value),
                    Ok(Ordering::Less) => low = length + 1,
                    Ok(Ordering::Greater) | Err(_) => high = length,
                }
                self.wasted = wasted + self.parts - parts;
            }
        }
        self.content(enclosure, frame)
    }
}

fn is_length(uses: &[Use<'_>]) -> bool {
    uses.iter().any(|used| used.unit().is_some())
}

fn size_of(enclosure: Node<'_>, value: &Value, frame: &Frame) -> Result<usize> {
    Ok(measure(enclosure.inner(), value, frame)?.div_ceil(8))
}
