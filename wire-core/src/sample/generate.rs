//! Draws one value, field by field. What a number governs follows from it, as it does for a reader.

use alloc::{collections::BTreeMap, format, vec::Vec};
use core::{cmp::Ordering, mem};

use super::choices::{self, Condition, Use};
use super::random::{Bias, Random};
use crate::interpreter::{self, Stack, measure};
use crate::layout::{Fit, UNLISTED_NAME};
use crate::normal::{Amount, Int, Kind, Layer, Leaf, Node, NodeId};
use crate::{Cause, Result, Value};

/// A sample with more parts than this is refused.
pub(super) const MAX_PARTS: usize = 1 << 20;
/// After this many items of counted lists, the lists that follow are as short as they can be.
const ITEM_BUDGET: usize = 100;
/// A value that holds its own type more deeply than this is drawn again.
const MOST_RECURRENCES: usize = 5;
/// How many contents are tried for an enclosure whose size is already decided.
const FILL_ATTEMPTS: usize = 8;
/// How many parts one value's trial contents may have in all. Trials inside trials would multiply.
const FILL_BUDGET: usize = 1 << 13;

#[derive(Default)]
pub(super) struct Generator<'a> {
    /// What the number at each node governs.
    uses: &'a [Vec<Use<'a>>],
    conditions: &'a [Condition<'a>],
    random: Random,
    stack: Stack<'a>,
    /// Every list and text is as short as it can be.
    pub is_brief: bool,
    /// Lengths that are being tried, to fill an enclosure.
    stretched: BTreeMap<NodeId, usize>,
    /// Size fields, as they must be now that their enclosures are drawn.
    corrections: BTreeMap<NodeId, i128>,
    /// The sender has stopped, in this enclosure.
    stopped: bool,
    /// How many of the records around this place are inside another of their type.
    recurrences: usize,
    items: usize,
    pub parts: usize,
    /// Those of the parts that were in contents which did not fill their enclosure.
    wasted: usize,
}

impl<'a> Generator<'a> {
    pub fn new(uses: &'a [Vec<Use<'a>>], conditions: &'a [Condition<'a>], random: Random) -> Self {
        Self { uses, conditions, random, ..Self::default() }
    }

    pub fn body(&mut self, root: Node<'a>) -> Result<Value> {
        self.fields(root).map(Value::Record).map_err(|error| self.stack.locate(error))
    }

    fn spend(&mut self, parts: u128) -> Result<usize> {
        self.parts = self.parts.saturating_add(parts.try_into().unwrap_or(usize::MAX));
        let too_many =
            || Cause::Invalid(format!("a sample would have more than {MAX_PARTS} parts").into());
        if self.parts > MAX_PARTS { Err(too_many().into()) } else { Ok(parts as usize) }
    }

    /// Each node has random numbers of its own, so that its length does not change the rest.
    fn node(&mut self, node: Node<'a>) -> Result<Value> {
        self.spend(1)?;
        let own = self.random.fork(self.random.bias);
        let outer = mem::replace(&mut self.random, own);
        let value = match *node.kind() {
            Kind::Int(int) => match self.choice(node).unwrap_or_else(|| self.random.int(int)) {
                UNLISTED_NAME if let Some(text) = node.spelling() => self.node(text),
                number => Ok(Value::Number(number)),
            },
            Kind::Leaf(leaf) => self.leaf(node, leaf),
            Kind::Record(_) => self.fields(node).map(Value::Record),
            Kind::Repeat(repeat) => self.list(node, repeat.count),
            Kind::Choice(_) if node.is_option() => self.option(node),
            Kind::Choice(_) => {
                let (case, arm) = interpreter::selected(node, self.number(node)?)?;
                self.fields(arm).map(|fields| Value::Arm { case, fields })
            }
            Kind::Layer(layer) => self.layer(node, layer),
        };
        value.inspect(|_| self.random = outer)
    }

    fn leaf(&mut self, node: Node<'a>, leaf: Leaf<'a>) -> Result<Value> {
        match leaf {
            Leaf::Float(float) => Ok(Value::Number(self.random.float(float))),
            Leaf::Bytes(_) => self.length(node).map(|size| Value::Bytes(self.random.bytes(size))),
            Leaf::Text(text) => self.length(node).map(|length| self.random.text(text, length)),
            Leaf::Padding(_) | Leaf::Align(_) | Leaf::Magic(_) | Leaf::Nothing => Ok(Value::Absent),
        }
    }

    fn layer(&mut self, node: Node<'a>, layer: Layer<'a>) -> Result<Value> {
        match layer {
            Layer::Size(size) => self.enclosure(node, size),
            Layer::Width(_) => match (self.length(node)?, node.inner().kind()) {
                (bits @ 1..=64, &Kind::Int(int)) => {
                    let code = Int::unsigned(bits as u32).code;
                    Ok(Value::Number(self.random.int(Int { code, ..int })))
                }
                _ => Ok(Value::Number(0)),
            },
            // Content that is enciphered to the end is whole blocks.
            Layer::Cipher if !node.extent().fixed => {
                let blocks = self.random.up_to(2) + node.extent().min_bits.div_ceil(64);
                self.fill(node, blocks * 8)
            }
            // The writer refuses content that does not suit the layer, and another value is drawn.
            _ => self.node(node.inner()),
        }
    }

    fn fields(&mut self, record: Node<'a>) -> Result<Vec<Value>> {
        let recurs = record.parent().is_some_and(|it| record.definition().contains(it));
        self.stack.open(record, &[])?;
        self.recurrences += usize::from(recurs);
        if self.recurrences > MOST_RECURRENCES {
            return Err(Cause::TooDeep.into());
        }
        for field in record.definition().children() {
            self.stack.visit(Some(field.position()));
            self.node(field).map(|value| self.stack.push(value))?;
        }
        let mut values = self.stack.close().into_owned();
        for (field, value) in record.definition().children().zip(&mut values) {
            if let Some(number) = self.corrections.remove(&field.content().id()) {
                *value = Value::Number(number);
            }
        }
        self.recurrences -= usize::from(recurs);
        Ok(values)
    }

    fn list(&mut self, list: Node<'a>, amount: Amount<'a>) -> Result<Value> {
        let count = self.length(list)?;
        self.items += if matches!(amount, Amount::Literal(_)) { 0 } else { count };
        let items = (0..count).map(|index| {
            self.stack.open_item(list, index)?;
            self.node(list.inner()).inspect(|_| _ = self.stack.close())
        });
        items.collect::<Result<_>>().map(Value::List)
    }

    /// Draws the number at this node, if it governs anything.
    fn choice(&mut self, node: Node<'a>) -> Option<i128> {
        let is_brief = self.is_brief || self.items > ITEM_BUDGET || self.recurrences > 1;
        let brief = (is_brief && self.is_length(node)).then_some(0);
        let length = self.stretched.get(&node.id()).copied().or(brief);
        // If the way to an arm that recurs were taken again inside it, no value would end.
        let conditions = if self.recurrences == 0 { self.conditions } else { &[] };
        choices::draw(&self.uses[node.id().index()], conditions, length, &mut self.random)
    }

    fn is_length(&self, node: Node<'a>) -> bool {
        self.uses[node.id().index()].iter().any(|used| used.unit.is_some())
    }

    /// A node's count, size, selector or flag, unless what it names is absent.
    fn number(&mut self, node: Node<'a>) -> Result<Option<i128>> {
        match node.kind().amount() {
            Some(Amount::Literal(_) | Amount::Expr(_)) => self.stack.stated(node),
            Some(Amount::Prefix { operation, .. }) => {
                Ok(self.choice(node).map(|it| operation.apply(it)))
            }
            _ => Ok(self.choice(node)),
        }
    }

    fn length(&mut self, node: Node<'a>) -> Result<usize> {
        // A formula may name a number that is yet to be derived, so the writer is left to judge it.
        let least = if node.source().is_none() { 0 } else { i128::MIN };
        let length = interpreter::length(self.number(node)?.map(|amount| amount.max(least)))?;
        self.spend(length)
    }

    fn option(&mut self, node: Node<'a>) -> Result<Value> {
        let may_stop = node.runs_to_end();
        // A sender cannot stop before a field that is always there.
        let within =
            node.ancestors().take_while(|it| !matches!(it.kind(), Kind::Layer(Layer::Size(_))));
        let mut later = within
            .flat_map(|it| it.parent().into_iter().flat_map(Node::fields).skip(it.position() + 1));
        let case = match may_stop {
            true if self.stopped => None,
            true if later.any(|(_, field)| field.extent().min_bits >= 8) => Some(1),
            _ => self.number(node)?,
        };
        let is_present = case.is_some_and(|case| node.inner().is_picked_by(case));
        self.stopped |= may_stop && !is_present;
        match is_present {
            true if node.inner().is_filler() => Ok(Value::Record(Vec::new())),
            true => self.node(node.inner()),
            false => Ok(Value::Absent),
        }
    }

    fn enclosure(&mut self, node: Node<'a>, size: Amount<'a>) -> Result<Value> {
        // A field that gives this one size, and no other amount, can be set afterwards.
        let list = |node: Node<'a>| node.ancestors().find(|it| it.is_list());
        let own = node.expr().and_then(|expr| expr.source()).filter(|source| {
            let holder = source.node.ancestors().find(|it| it.layout().is_some());
            let uses = self.uses[source.node.id().index()].iter().filter(|it| !it.node.is_option());
            holder.is_some_and(|it| it.contains(node))
                && list(source.node) == list(node)
                && uses.count() == 1
        });
        // A prefix that is scaled or has a `max` cannot state every size.
        let is_limited = node.max().is_some() || node.fit() == Fit::Shared;
        match (size, own) {
            (Amount::Prefix { int, operation }, _) if is_limited => {
                let value = self.content(node)?;
                let size = measure(node.inner(), &value, &self.stack)?;
                let number = operation.invert(size as i128).filter(|&number| int.holds(number));
                if number.is_some() && node.max().is_none_or(|max| size <= max) {
                    return Ok(value);
                }
            }
            (Amount::Prefix { .. } | Amount::Remaining, _) => return self.content(node),
            (_, Some(source)) => {
                let value = self.content(node)?;
                let numbers = source.undo(measure(node.inner(), &value, &self.stack)? as i128);
                self.corrections.extend(numbers.first().map(|&number| (source.node.id(), number)));
                return Ok(value);
            }
            (_, None) => {}
        }
        self.length(node).and_then(|size| self.fill(node, size))
    }

    fn content(&mut self, enclosure: Node<'a>) -> Result<Value> {
        let outer = mem::take(&mut self.stopped);
        self.node(enclosure.inner()).inspect(|_| self.stopped = outer)
    }

    /// Content of exactly this size, found by stretching one of its counts or lengths. If there is
    /// none, content that the writer will refuse.
    fn fill(&mut self, enclosure: Node<'a>, size: usize) -> Result<Value> {
        let content = enclosure.inner();
        let lengths: Vec<_> =
            content.walk().filter(|&it| self.is_length(it)).map(Node::id).collect();
        for _ in 0..FILL_ATTEMPTS {
            let Some(id) = self.random.pick(&lengths) else { break };
            let (start, items) = (self.random.fork(Bias::Mixed), self.items);
            let (mut low, mut high) = (0, size.saturating_mul(8) + 1);
            while low < high && self.wasted < FILL_BUDGET {
                // Most runs are short, so the search grows from below before it halves.
                let length = (low + (high - low) / 2).min(low * 2);
                self.stretched.insert(id, length);
                (self.random, self.items) = (start.clone(), items);
                let (parts, wasted, value) = (self.parts, self.wasted, self.content(enclosure)?);
                self.stretched.remove(&id);
                match measure(content, &value, &self.stack).map(|actual| actual.cmp(&size)) {
                    Ok(Ordering::Equal) => return Ok(value),
                    Ok(Ordering::Less) => low = length + 1,
                    Ok(Ordering::Greater) | Err(_) => high = length,
                }
                self.wasted = wasted + self.parts - parts;
            }
        }
        self.content(enclosure)
    }
}
