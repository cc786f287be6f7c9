//! A value to bytes.

use alloc::vec::Vec;
use core::mem::{replace, take};

use super::bits::{self, Sink, invalid};
use super::derived::{Fill, Guesses, Key, Need};
use super::frame::{Frame, number_in};
use super::rules::{self, in_part, mismatch};
use crate::depth::Depth;
use crate::layout::{Code, FieldRange, Fit, Int, MOST_PADDED};
use crate::normal::{Amount, Choice, Kind, Layer, Leaf, Node, Repeat, Source, Text};
use crate::{Cause, Cipher, Error, Governed, Result, Value};

/// Each rehearsal settles at least the innermost of the numbers that depend on one another.
const MOST_REHEARSALS: usize = 1000;

pub(super) struct Writer<'a> {
    sink: Sink,
    cipher: Option<&'a dyn Cipher>,
    fill: Fill,
    guesses: Guesses<'a>,
    /// In a rehearsal nothing is checked that a guess could make wrong.
    rehearsing: bool,
    ending: Ending,
    depth: Depth,
}

/// What has been written that depends on where the nearest enclosure ends.
#[derive(Default)]
struct Ending {
    /// Where the enclosure begins.
    start: usize,
    /// A field under `when = remaining` was absent.
    stopped: bool,
    /// The end must reach this bit, for such fields that were present to read back as present.
    reach: usize,
    /// The end must stay below this bit, or a field that runs to the end would read more.
    limit: Option<usize>,
}

/// Stands in for a cipher where only sizes and values matter.
pub(super) struct Clear;

impl Cipher for Clear {
    fn encipher_block(&self, _: &mut [u8; 8]) {}
    fn decipher_block(&self, _: &mut [u8; 8]) {}
}

/// How many bits a part of a value takes, whatever its governors say.
pub(crate) fn measure(node: Node<'_>, value: &Value, frame: &Frame) -> Result<usize> {
    Ok(Writer::rehearsed(node, value, frame, None, Fill::Derived)?.sink.position)
}

impl<'a> Writer<'a> {
    pub fn body(root: Node<'a>, value: &Value, cipher: Option<&'a dyn Cipher>) -> Result<Sink> {
        let rehearsed = Self::rehearsed(root, value, &Frame::default(), cipher, Fill::Absent)?;
        let mut writer = Self {
            sink: Sink { msb: root.is_msb_first(), ..Sink::default() },
            ending: Ending::default(),
            cipher,
            rehearsing: false,
            ..rehearsed
        };
        writer.node(root, value, &Frame::default())?;
        writer.check_end().map(|()| writer.sink)
    }

    /// The value, with its derived fields.
    pub fn filled(
        root: Node<'a>,
        value: &Value,
        cipher: Option<&'a dyn Cipher>,
        fill: Fill,
    ) -> Result<Value> {
        Ok(Self::rehearsed(root, value, &Frame::default(), cipher, fill)?.guesses.fill(value))
    }

    fn rehearsed(
        node: Node<'a>,
        value: &Value,
        frame: &Frame,
        cipher: Option<&'a dyn Cipher>,
        fill: Fill,
    ) -> Result<Self> {
        let (mut guesses, cipher) = (Guesses::default(), cipher.or(Some(&Clear)));
        for _ in 0..MOST_REHEARSALS {
            let (sink, ending) =
                (Sink { msb: node.is_msb_first(), ..Sink::default() }, Ending::default());
            let mut writer = Self {
                sink,
                cipher,
                fill,
                guesses: take(&mut guesses),
                rehearsing: true,
                ending,
                depth: Depth::TOP,
            };
            writer.node(node, value, frame)?;
            if writer.guesses.settle() {
                return Ok(writer);
            }
            guesses = writer.guesses;
        }
        Err(invalid("its derived fields have no values that agree with one another").into())
    }

    fn position(&self) -> usize {
        self.sink.position
    }

    fn here<T>(&self, result: Result<T, Cause>) -> Result<T> {
        result.map_err(|cause| self.sink.error(cause))
    }

    fn refuse_if(&self, broken: bool, cause: Cause) -> Result<()> {
        self.here(if broken && !self.rehearsing { Err(cause) } else { Ok(()) })
    }

    /// The end of the enclosure's current byte.
    fn byte_end(&self) -> usize {
        self.position() + bits::spare(self.position() - self.ending.start)
    }

    /// Notes that a reader would go on here if this many more bits were left in the enclosure.
    fn note_end(&mut self, bits: usize) {
        let limit = self.position().saturating_add(bits);
        self.ending.limit = Some(self.ending.limit.map_or(limit, |earlier| earlier.min(limit)));
    }

    /// Whether what has been written since a noted end would make a reader go on there.
    fn is_past_end(&self) -> bool {
        self.ending.limit.is_some_and(|limit| self.byte_end() >= limit)
    }

    /// Checks that a reader would see the enclosure's end as it was meant.
    fn check_end(&self) -> Result<()> {
        self.refuse_if(self.byte_end() < self.ending.reach, Cause::Invisible)?;
        self.refuse_if(self.is_past_end(), Cause::Swallowed)
    }

    /// This and what it calls to write a child keep few locals, so that deep values fit the stack.
    fn node(&mut self, node: Node<'a>, value: &Value, frame: &Frame) -> Result<()> {
        let (start, stopped, depth) = (self.position(), self.ending.stopped, self.enter(node)?);
        match (node.kind(), value) {
            (Kind::Record(_), Value::Record(values)) => self.fields(node, values, frame),
            (Kind::Repeat(repeat), Value::List(items)) => self.list(node, repeat, items, frame),
            (Kind::Choice(choice), _) if node.is_option() => {
                self.option(node, choice, value, frame)
            }
            (Kind::Choice(_), Value::Arm { case, fields }) => {
                let arm = self.select(node, *case, frame)?;
                self.fields(arm, fields, frame).map_err(|error| in_part(error, arm))
            }
            (Kind::Layer(Layer::Size(size)), _) => self.enclosure(node, size, value, frame),
            (Kind::Layer(layer), _) => self.layer(node, layer, value, frame),
            _ => self.scalar(node, value, frame),
        }?;
        self.depth = depth;
        self.leave(node, start, stopped)
    }

    /// Counts a node's level, and gives the depth to go back to after it.
    fn enter(&mut self, node: Node<'a>) -> Result<Depth> {
        let depth = self.here(rules::depth_in(node, self.depth))?;
        Ok(replace(&mut self.depth, depth))
    }

    fn scalar(&mut self, node: Node<'a>, value: &Value, frame: &Frame) -> Result<()> {
        match *node.kind() {
            Kind::Int(int) => self.int(node, int, value, frame),
            Kind::Leaf(leaf) => self.leaf(node, leaf, value, frame),
            _ => self.here(Err(mismatch())),
        }
    }

    /// Writes or checks a union's selector, and gives the arm that it picks.
    fn select(&mut self, union: Node<'a>, case: i128, frame: &Frame) -> Result<Node<'a>> {
        let arm = self.here(union.arm(case).ok_or(Cause::UnknownSelector { case }))?;
        self.amount(union, Governed::Selector, case, frame).map(|()| arm)
    }

    /// Notes what the end of a node that began at bit `start` means for the end of its enclosure.
    fn leave(&mut self, node: Node<'a>, start: usize, stopped: bool) -> Result<()> {
        // An option and a list that run to the end say for themselves where a reader would go on.
        if node.kind().amount() == Some(Amount::Remaining)
            && matches!(node.kind(), Kind::Leaf(_) | Kind::Layer(_))
        {
            self.note_end(if let Kind::Leaf(Leaf::Text(text)) = node.kind() {
                text.encoding.unit().min_bits()
            } else {
                8
            });
        }
        let is_after_stop = stopped && self.is_past_end() && !self.rehearsing;
        if is_after_stop { Err(Error::new(Cause::AfterStop, start)) } else { Ok(()) }
    }

    fn fields(&mut self, record: Node<'a>, values: &[Value], frame: &Frame) -> Result<()> {
        let (holder, own) = (self.sink.msb, record.is_msb_first());
        let given =
            self.here(frame.given(record, |value| self.current(Key::field(value), value)))?;
        let record = record.definition();
        let ranges = self.bounding_ranges(record, values)?;
        let (mut starts, mut outer) = (Vec::from([self.position()]), Vec::new());
        self.sink.msb = own;
        for (index, node) in record.children().enumerate() {
            self.start_field(index, &ranges, &mut outer);
            self.node(node, &values[index], &frame.fields(record, &given, &values[..index]))
                .map_err(|error| in_part(error, node))?;
            self.finish_field(record, node, starts[index], &ranges, &mut outer)?;
            starts.push(self.position());
        }
        self.ranges(record, values, &starts)?;
        self.sink.msb = holder;
        rules::check_boundary(own != holder && !self.rehearsing, starts[0]..self.position())
    }

    /// The ranges of a record's fields that bound a `remaining`, if these values are one for each field.
    fn bounding_ranges(&self, record: Node<'a>, values: &[Value]) -> Result<Vec<FieldRange>> {
        let layout = record.layout().filter(|layout| layout.fields().len() == values.len());
        let layout = self.here(layout.ok_or_else(mismatch))?;
        let fields = layout.fields().iter().enumerate();
        Ok(fields
            .filter_map(|(index, field)| field.spans.filter(|_| layout.bounds(index)))
            .collect())
    }

    /// A range that bounds a `remaining` has an ending of its own. `outer` keeps those around it.
    fn start_field(&mut self, index: usize, ranges: &[FieldRange], outer: &mut Vec<Ending>) {
        for _ in ranges.iter().filter(|range| range.start == index) {
            let inner = Ending { start: self.position(), ..Ending::default() };
            outer.push(replace(&mut self.ending, inner));
        }
    }

    fn finish_field(
        &mut self,
        record: Node<'a>,
        node: Node<'a>,
        start: usize,
        ranges: &[FieldRange],
        outer: &mut Vec<Ending>,
    ) -> Result<()> {
        if let Some(word) = node.as_field().and_then(|field| field.word) {
            let word = self.here(rules::word_bits(node, word, start))?;
            if word.end == self.position() {
                self.sink.rewrite(word.start, <[u8]>::reverse);
            }
        }
        if let Some(fence) = record
            .layout()
            .and_then(|layout| layout.fence(node.position()))
            .filter(|fence| fence.held > 0)
        {
            self.note_end(8);
            self.ending.limit = self.ending.limit.map(|limit| limit.saturating_add(fence.held));
            self.ending.reach += if self.ending.reach == 0 { 0 } else { fence.held };
        }
        for _ in ranges.iter().filter(|range| range.end == node.position() + 1) {
            self.check_end()?;
            // The range's last byte may lie beyond the end of the enclosure.
            let range = replace(&mut self.ending, outer.pop().unwrap_or_default());
            self.ending.reach = self.ending.reach.max(range.reach);
        }
        Ok(())
    }

    /// Works out or checks each `spans` and `checksum` of a record, given where its fields start and
    /// the last ends.
    fn ranges(&mut self, record: Node<'a>, values: &[Value], starts: &[usize]) -> Result<()> {
        for (index, (field, node)) in record.fields().enumerate() {
            let (value, key) = (&values[index], Key::field(&values[index]));
            let sum = field
                .checksum
                .map(|it| rules::checksum(it, index, starts, &self.sink.cursor_at(0)));
            let checked = match (sum, field.spans, Source::of(node, None)) {
                (Some(Ok(sum)), _, Some(source)) if self.rehearsing => {
                    self.guesses.demand(key, source, Need::Exactly(sum))
                }
                (Some(sum), ..) if !self.rehearsing => {
                    sum.and_then(|sum| rules::check_sum(sum, self.current(key, value)))
                }
                (None, Some(range), Some(source)) => rules::bytes_spanned(range, starts)
                    .and_then(|actual| self.govern(key, value, source, Governed::Size, actual)),
                _ => Ok(()),
            };
            checked.map_err(|cause| in_part(Error::new(cause, starts[index]), node))?;
        }
        Ok(())
    }

    fn int(&mut self, node: Node<'a>, int: Int<'a>, value: &Value, frame: &Frame) -> Result<()> {
        let is_derived = node.field().is_some_and(|field| field.derived);
        let number = match *value {
            _ if is_derived && (self.fill == Fill::Derived || *value == Value::Absent) => {
                self.guesses.reach(Key::field(value), int)
            }
            Value::Number(value) => value,
            _ => return self.here(Err(mismatch())),
        };
        self.refuse_if(int.holds(number) && !int.accepts(number), rules::refusal(int, number))?;
        let Some(text) = node.children().next().filter(|_| int.code == Code::Text) else {
            return self.sink.int(int, number);
        };
        let name =
            int.values.iter().find(|named| named.value == number).map_or("", |named| named.name);
        self.node(text, &rules::text_of(name, text), frame)
    }

    /// Writes the mark of a list or an option.
    fn mark(&mut self, node: Node<'a>, mark: i128) -> Result<()> {
        let int = self.here(rules::marked(node))?;
        self.sink.int(int, mark)
    }

    /// Refuses what has just been written from bit `start`, if it begins with the node's mark.
    fn check_mark(&self, node: Node<'a>, start: usize) -> Result<()> {
        let Some(Amount::Terminated(mark)) = node.kind().amount().filter(|_| !self.rehearsing)
        else {
            return Ok(());
        };
        let first = self.sink.cursor_at(start).int(self.here(rules::marked(node))?)?;
        if first == mark { Err(Error::new(Cause::ReadsAsMark { mark }, start)) } else { Ok(()) }
    }

    /// What a number is, whether the writer fills it in or the value has it.
    fn current(&self, key: Key, value: &Value) -> Option<i128> {
        self.guesses.get(key).or(number_in(value))
    }

    /// The amount that a literal or another field states for a node, unless that is absent.
    fn stated(&self, node: Node<'a>, frame: &Frame) -> Result<Option<i128>> {
        match node.kind().amount() {
            Some(Amount::Literal(amount)) => Ok(Some(amount as i128)),
            Some(Amount::Expr(expr)) => self
                .here(frame.evaluate(node, expr, |value| self.current(Key::field(value), value))),
            _ => Ok(None),
        }
    }

    fn governor<'v>(
        &self,
        node: Node<'a>,
        frame: &Frame<'_, 'v>,
    ) -> Result<Option<(Source<'a>, &'v Value)>> {
        let Some(source) = node.source().filter(|source| source.node != node) else {
            return Ok(None);
        };
        Ok(self.here(frame.find(&source))?.map(|value| (source, value)))
    }

    /// Writes a node's prefix for this count, size or selector, or checks it against what is stated.
    fn amount(
        &mut self,
        node: Node<'a>,
        what: Governed,
        actual: i128,
        frame: &Frame,
    ) -> Result<()> {
        self.here(rules::check_max(node, what, actual))?;
        let checked = match (node.kind().amount(), self.governor(node, frame)?) {
            (Some(Amount::Prefix { int, operation }), _) => {
                let number = operation.undo(actual).first().copied();
                let number = self.here(number.ok_or(Cause::Unstatable { what, actual }))?;
                return self.sink.int(int, number);
            }
            (_, Some((source, value))) => {
                self.govern(Key::field(value), value, source, what, actual)
            }
            (Some(Amount::Remaining | Amount::Terminated(_) | Amount::Continued) | None, _) => {
                Ok(())
            }
            (Some(Amount::Literal(_) | Amount::Expr(_)), _) if self.rehearsing => Ok(()),
            (Some(Amount::Literal(_) | Amount::Expr(_)), _) => {
                rules::agree(what, actual, self.stated(node, frame)?)
            }
        };
        self.here(checked)
    }

    fn govern(
        &mut self,
        key: Key,
        value: &Value,
        source: Source<'a>,
        what: Governed,
        actual: i128,
    ) -> Result<(), Cause> {
        if self.rehearsing {
            return self.guesses.demand(key, source, Need::Exactly(actual));
        }
        if self.guesses.get(key).is_some() && source.undo(actual).is_empty() {
            return Err(Cause::Unstatable { what, actual });
        }
        rules::agree(what, actual, self.current(key, value).map(|number| source.apply(number)))
    }

    fn leaf(&mut self, node: Node<'a>, leaf: Leaf<'a>, value: &Value, frame: &Frame) -> Result<()> {
        match (leaf, value) {
            (Leaf::Float(float), &Value::Number(bits)) => self.sink.int(float.as_int(), bits),
            (Leaf::Text(text), _) => self.text(node, text, value, frame),
            (Leaf::Bytes(_), Value::Bytes(bytes)) => {
                self.amount(node, Governed::Size, bytes.len() as i128, frame)?;
                bytes.iter().try_for_each(|&byte| self.sink.put(8, byte.into()))
            }
            (Leaf::Padding(bits), Value::Absent | Value::Record(_)) => {
                self.sink.zeros(bits as u128)
            }
            (Leaf::Align(bytes), Value::Absent | Value::Record(_)) => {
                self.sink.zeros(rules::gap(self.position(), bytes) as u128)
            }
            (Leaf::Magic(bytes), Value::Absent | Value::Record(_)) => {
                bytes.iter().try_for_each(|&byte| self.sink.put(8, byte.into()))
            }
            _ => self.here(Err(mismatch())),
        }
    }

    fn text(&mut self, node: Node<'a>, text: Text<'a>, value: &Value, frame: &Frame) -> Result<()> {
        self.here(rules::check_text(text, value))?;
        let units: Vec<u16> = match value {
            Value::Units(units) => units.clone(),
            Value::Bytes(bytes) => bytes.iter().copied().map(u16::from).collect(),
            _ => return self.here(Err(mismatch())),
        };
        let (length, unit) = (units.len(), text.encoding.unit());
        if let Amount::Terminated(mark) = text.length {
            let cause = Cause::has_terminator(mark);
            self.refuse_if(units.iter().any(|&unit| mark == unit.into()), cause)?;
            self.amount(node, Governed::Size, length as i128, frame)?;
            return units
                .into_iter()
                .map(i128::from)
                .chain([mark])
                .try_for_each(|it| self.sink.int(unit, it));
        }
        let is_cut = node.fit() == Fit::Stated && rules::unpadded_length(text, &units) < length;
        self.refuse_if(is_cut, Cause::ZeroInText)?;
        let terminator = usize::from(text.counts_terminator);
        // A derived size that the value itself states is padded to as well. The zeros then read back
        // as a part of the text.
        let is_filled = self
            .governor(node, frame)?
            .is_some_and(|(_, value)| self.guesses.get(Key::field(value)).is_some());
        let stated = self
            .stated(node, frame)?
            .and_then(|size| u128::try_from(size).ok())
            .filter(|_| !is_filled);
        let limit = stated.or(text
            .length
            .prefix()
            .filter(|_| node.sugar().is_some())
            .map(|int| int.max() as u128));
        if let Some(limit) = limit.filter(|&limit| limit < (length + terminator) as u128) {
            self.refuse_if(
                true,
                Cause::TextTooLong { length, limit: (limit as usize).saturating_sub(terminator) },
            )?;
        }
        let size = stated.unwrap_or(0).max((length + terminator) as u128);
        self.here(rules::check_padding(text.length, size, length + terminator))?;
        if limit.is_none_or(|limit| size <= limit) {
            self.amount(node, Governed::Size, size as i128, frame)?;
        }
        units.iter().try_for_each(|&value| self.sink.int(unit, value.into()))?;
        self.sink.zeros((size - length as u128).saturating_mul(unit.bits().into()))
    }

    fn list(
        &mut self,
        list: Node<'a>,
        repeat: &Repeat<'a>,
        items: &[Value],
        frame: &Frame,
    ) -> Result<()> {
        self.amount(list, Governed::Count, items.len() as i128, frame)?;
        let first = self.position();
        for (index, item) in items.iter().enumerate() {
            let start = self.position();
            let written = match self.start_item(list, index, items.len(), frame) {
                Ok(frame) => self.node(list.inner(), item, &frame),
                Err(error) => Err(error),
            };
            written
                .and_then(|()| self.check_item(list, start))
                .map_err(|error| error.in_item(index))?;
        }
        self.finish_list(list, repeat, items, first)
    }

    fn start_item<'f, 'v>(
        &mut self,
        list: Node<'a>,
        index: usize,
        len: usize,
        frame: &'f Frame<'_, 'v>,
    ) -> Result<Frame<'f, 'v>> {
        if list.kind().amount() == Some(Amount::Continued) {
            self.sink.put(1, (index + 1 < len).into())?;
        }
        self.here(frame.item(list, index))
    }

    /// Refuses an item that began at bit `start`, if a reader would not see it as one.
    fn check_item(&self, list: Node<'a>, start: usize) -> Result<()> {
        let to_end = list.kind().amount() == Some(Amount::Remaining);
        self.refuse_if(to_end && self.position() == start, Cause::EmptyItem)?;
        self.check_mark(list, start)
    }

    fn finish_list(
        &mut self,
        list: Node<'a>,
        repeat: &Repeat<'a>,
        items: &[Value],
        first: usize,
    ) -> Result<()> {
        let to_end = repeat.count == Amount::Remaining;
        match repeat.count {
            Amount::Terminated(mark) => self.mark(list, mark)?,
            count => {
                self.refuse_if(count == Amount::Continued && items.is_empty(), Cause::NoItems)?
            }
        }
        let end = self.position();
        rules::check_empty_items(repeat.count, items.len() as u128, end - first)
            .map_err(|cause| Error::new(cause, first))?;
        if to_end {
            self.note_end(list.inner().extent().room_for_item());
        }
        self.sink.zeros(if repeat.bit_array { bits::spare(end - first) as u128 } else { 0 })?;
        self.refuse_if(
            to_end && self.is_past_end(),
            Cause::SpareBitsReadAsItem { spare: self.byte_end() - end },
        )
    }

    fn option(
        &mut self,
        node: Node<'a>,
        choice: &Choice<'a>,
        value: &Value,
        frame: &Frame,
    ) -> Result<()> {
        let start = self.position();
        if !self.rule(node, choice, *value != Value::Absent, frame)? {
            return Ok(());
        }
        self.node(node.inner(), value, frame)?;
        self.check_mark(node, start)
    }

    /// Writes or checks the rule of an option, and says whether a value follows.
    fn rule(
        &mut self,
        node: Node<'a>,
        choice: &Choice<'a>,
        mut present: bool,
        frame: &Frame,
    ) -> Result<bool> {
        let arm = node.children().nth(present.into()).unwrap_or(node);
        match choice.on {
            Amount::Prefix { int, .. } => {
                self.sink.int(int, arm.some_cases().first().copied().unwrap_or(0))?
            }
            Amount::Remaining if present => {
                self.refuse_if(self.ending.stopped, Cause::AfterStop)?;
                self.ending.reach = self.position() + 8;
            }
            Amount::Remaining => {
                self.ending.stopped = true;
                self.note_end(8);
            }
            Amount::Terminated(_) if present => {}
            Amount::Terminated(mark) => self.mark(node, mark)?,
            Amount::Literal(_) | Amount::Expr(_) | Amount::Continued => {
                let holds =
                    self.stated(node, frame)?.is_some_and(|case| node.inner().is_picked_by(case));
                // These have no value of their own to say that they are there.
                let follows_rule = node.field().is_some_and(|field| field.derived)
                    || node.inner().is_option()
                    || matches!(node.inner().kind(), Kind::Leaf(leaf) if leaf.is_filler());
                if let Some((source, governor)) = self.governor(node, frame)?
                    && !node.field().is_some_and(|field| field.derived)
                {
                    let demanded =
                        self.guesses.demand(Key::field(governor), source, Need::Arm(arm));
                    self.here(demanded)?;
                }
                self.refuse_if(
                    holds != present && !(holds && follows_rule),
                    Cause::PresenceDisagrees { present },
                )?;
                present |= holds && follows_rule;
            }
        }
        Ok(present)
    }

    fn layer(
        &mut self,
        node: Node<'a>,
        layer: &Layer<'a>,
        value: &Value,
        frame: &Frame,
    ) -> Result<()> {
        let start = self.position();
        match *layer {
            Layer::Size(ref size) => self.enclosure(node, size, value, frame),
            Layer::Aligned => {
                self.sink.zeros(bits::spare(start) as u128)?;
                self.node(node.inner(), value, frame)
            }
            Layer::PaddedTo(size) => {
                self.node(node.inner(), value, frame)?;
                let bits = self.position() - start;
                rules::agree(
                    Governed::Size,
                    bits.div_ceil(8).max(size) as i128,
                    Some(size as i128),
                )
                .map_err(|cause| Error::new(cause, start))?;
                self.sink.zeros(size as u128 * 8 - bits as u128)
            }
            Layer::Width(_) => {
                match (self.here(rules::of_width(node.inner(), self.stated(node, frame)?))?, value)
                {
                    (Some(int), _) => self.int(node.inner(), int, value, frame),
                    (None, Value::Number(0)) => Ok(()),
                    (None, &Value::Number(value)) => {
                        self.here(Err(Cause::DoesNotFit { value, width: Int::unsigned(0) }))
                    }
                    (None, _) => self.here(Err(mismatch())),
                }
            }
            Layer::Cipher => {
                let cipher = self.here(self.cipher.ok_or(Cause::NoCipher))?;
                self.node(node.inner(), value, frame)?;
                rules::check_blocks(self.position() - start)
                    .map_err(|cause| Error::new(cause, start))?;
                if !node.extent().fixed {
                    self.note_end(1);
                }
                self.sink.rewrite(start, |bytes| cipher.encipher(bytes));
                Ok(())
            }
        }
    }

    fn enclosure(
        &mut self,
        node: Node<'a>,
        amount: &Amount<'a>,
        value: &Value,
        frame: &Frame,
    ) -> Result<()> {
        let start = self.position();
        if let Amount::Prefix { int, .. } = amount {
            let guess = self.guesses.reach(Key::prefix(node, value), *int);
            self.sink.int(*int, guess)?;
        }
        let inner = Ending { start: self.position(), ..Ending::default() };
        let outer = replace(&mut self.ending, inner);
        self.node(node.inner(), value, frame)?;
        self.finish_enclosure(node, value, start, outer, frame)
    }

    /// Pads an enclosure that began at bit `start`, and states or checks its size.
    fn finish_enclosure(
        &mut self,
        node: Node<'a>,
        value: &Value,
        start: usize,
        outer: Ending,
        frame: &Frame,
    ) -> Result<()> {
        let (first, key) = (self.ending.start, Key::prefix(node, value));
        if rules::accepts_trailing_bytes(node.inner())
            && node.fit() == Fit::Stated
            && let Some(size) =
                self.stated(node, frame)?.filter(|size| (0..=MOST_PADDED as i128).contains(size))
        {
            self.sink.zeros((first + size as usize * 8).saturating_sub(self.position()) as u128)?;
        }
        self.check_end()?;
        self.sink.zeros((self.byte_end() - self.position()) as u128)?;
        self.ending = outer;

        let size = ((self.position() - first) / 8) as i128;
        let checked = match node.source().filter(|source| source.node == node) {
            Some(source) => rules::check_max(node, Governed::Size, size)
                .and_then(|()| self.govern(key, value, source, Governed::Size, size))
                .map_err(Error::from),
            None => self.amount(node, Governed::Size, size, frame),
        };
        checked.map_err(|error| Error::new(error.cause().clone(), start))
    }
}
