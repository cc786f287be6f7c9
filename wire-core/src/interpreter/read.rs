//! Bytes to a value.

use alloc::{format, string::String, vec::Vec};
use core::{mem::replace, ops::Range};

use super::bits::{self, Cursor};
use super::frame::Frame;
use super::rules::{self, FREE_PARTS, MAX_BODY, PARTS_PER_BIT, in_part, invalid};
use super::trace::{Role, Span};
use crate::layout::{Code, Fit, Int, Word};
use crate::normal::{Amount, Choice, Kind, Layer, Leaf, Node, Repeat, Text, TextEncoding};
use crate::reader::Resize;
use crate::{Cause, Cipher, Error, Governed, Result, Value};

pub(super) struct Reader<'b> {
    cursor: Cursor<'b>,
    cipher: Option<&'b dyn Cipher>,
    parts_left: usize,
    resize: Resize,
    /// Where the enclosure's last field that was present under `when = remaining` began.
    last_present: Option<usize>,
    /// What has been read, if that is wanted, and the path of what is being read.
    spans: Option<Vec<Span>>,
    path: String,
}

impl<'b> Reader<'b> {
    pub fn new(bytes: &'b [u8], cipher: Option<&'b dyn Cipher>) -> Self {
        let cursor = Cursor::new(bytes.into(), 0);
        let parts_left = cursor.left().saturating_mul(PARTS_PER_BIT).saturating_add(FREE_PARTS);
        let (resize, path) = (Resize::Freely, String::new());
        Self { cursor, cipher, parts_left, resize, last_present: None, spans: None, path }
    }

    pub fn traced(self) -> Self {
        Self { spans: Some(Vec::new()), ..self }
    }

    pub fn into_spans(self) -> Vec<Span> {
        self.spans.unwrap_or_default()
    }

    pub fn position(&self) -> usize {
        self.cursor.position
    }

    pub fn whole(&mut self, root: Node<'_>) -> Result<Value> {
        let value = self.body(root)?;
        self.check_end(root).map(|()| value)
    }

    pub fn body(&mut self, root: Node<'_>) -> Result<Value> {
        let value = Value::Record(self.fields(root, &Frame::default())?);
        if self.position() > MAX_BODY * 8 { Err(rules::too_long().into()) } else { Ok(value) }
    }

    fn here<T>(&self, result: Result<T, Cause>) -> Result<T> {
        result.map_err(|cause| self.cursor.error(cause))
    }

    /// Refuses the bytes that are left after what fills an enclosure. One that accepts them still
    /// does if only they made a field present.
    fn check_end(&self, content: Node<'_>) -> Result<()> {
        let (bytes, end) = (self.cursor.left() / 8, self.position() + self.cursor.left() % 8);
        self.here(match rules::accepts_trailing_bytes(content) {
            false if bytes > 0 => Err(Cause::Leftover { bytes }),
            true if self.last_present.is_some_and(|start| end < start + 8) => Err(Cause::Invisible),
            _ => Ok(()),
        })
    }

    fn require_resize(&self, needed: Resize) -> Result<()> {
        self.here(if self.resize < needed { Err(Cause::LengthNotKept) } else { Ok(()) })
    }

    fn node(&mut self, node: Node<'_>, frame: &Frame) -> Result<Value> {
        let too_many = invalid("the layout has too many parts that take no bits");
        self.parts_left = self.here(self.parts_left.checked_sub(1).ok_or(too_many))?;
        match *node.kind() {
            Kind::Int(int) => self.int(node, int, Role::Value).map(Value::Number),
            Kind::Leaf(leaf) => self.leaf(node, leaf, frame),
            Kind::Record(_) => self.fields(node, frame).map(Value::Record),
            Kind::Repeat(repeat) => self.list(node, repeat, frame),
            Kind::Choice(choice) => self.choice(node, choice, frame),
            Kind::Layer(Layer::Size(size)) => self.enclosure(node, size, frame),
            Kind::Layer(Layer::Cipher) => self.enciphered(node.inner(), frame),
            Kind::Layer(Layer::Aligned) => {
                self.padding(node, bits::spare(self.position()), Role::Alignment)?;
                self.node(node.inner(), frame)
            }
        }
    }

    fn fields(&mut self, record: Node<'_>, frame: &Frame) -> Result<Vec<Value>> {
        let (mut values, mut starts) = (Vec::new(), Vec::from([self.position()]));
        for (field, node) in record.fields() {
            let frame = frame.fields(record, &values);
            let value = self.within(node, |reader| match field.word {
                Some(word) => reader.run(node, word, &frame),
                None => reader.node(node, &frame),
            });
            values.push(value?);
            starts.push(self.position());
        }
        for ((field, node), (value, &start)) in record.fields().zip(values.iter().zip(&starts)) {
            if let (Some(range), &Value::Number(stated)) = (field.spans, value) {
                rules::bytes_spanned(range, &starts)
                    .and_then(|actual| rules::agree(Governed::Size, actual, Some(stated)))
                    .map_err(|cause| in_part(Error::new(cause, start), node))?;
            }
        }
        Ok(values)
    }

    /// One run of a big-endian word, which is read from a copy of the word that is turned around.
    fn run(&mut self, node: Node<'_>, word: Word, frame: &Frame) -> Result<Value> {
        let start = self.position();
        let bits = self.here(rules::word_bits(node, word, start))?;
        self.cursor.skip(node.extent().min_bits)?;
        // No run of a word that is cut short can be read. The error comes from the one at the cut.
        if bits.end > self.cursor.end {
            return Ok(Value::Absent);
        }
        let turned =
            bits.clone().step_by(8).rev().map(|at| self.cursor.peek(at, 8) as u8).collect();
        let outer = replace(&mut self.cursor, Cursor::new(turned, bits.start));
        self.cursor.position = start;
        let value = self.node(node, frame);
        self.cursor = outer;
        if let Some(span) = self.spans.as_mut().and_then(|spans| spans.last_mut()) {
            span.bits = bits;
        }
        value
    }

    fn int(&mut self, node: Node<'_>, int: Int<'_>, role: Role) -> Result<i128> {
        let start = self.position();
        let value = self.cursor.int(int)?;
        let (prefix, end) = ((role != Role::Value).then_some(int.width()), self.position());
        if int.code == Code::ShortOrLong {
            let (flag, length) = (Int::unsigned(1), Int::unsigned((end - start - 1) as u32));
            self.note(
                node,
                start..start + 1,
                Role::Flag,
                Some(flag),
                &Value::Number((end - start > 8).into()),
            );
            self.note(node, start + 1..end, role, Some(length), &Value::Number(value));
        } else {
            self.note(node, start..end, role, prefix, &Value::Number(value));
        }
        if end - start > bits::shortest(int, value) {
            self.require_resize(Resize::Shrink)?;
        }
        if int.accepts(value) {
            Ok(value)
        } else {
            Err(Error::new(Cause::UnlistedValue { value }, start))
        }
    }

    /// A node's count, size, selector or flag, unless it is absent. `Remaining` counts whole bytes.
    fn number(
        &mut self,
        node: Node<'_>,
        amount: Amount<'_>,
        role: Role,
        frame: &Frame,
    ) -> Result<Option<i128>> {
        Ok(Some(match amount {
            Amount::Literal(amount) => amount as i128,
            Amount::Prefix { int, operation } => operation.apply(self.int(node, int, role)?),
            Amount::Expr(_) => return self.here(frame.number(node)),
            Amount::Remaining => (self.cursor.left() / 8) as i128,
            Amount::Terminated => {
                let is_zero = |index: &usize| self.cursor.peek(self.position() + index * 8, 8) == 0;
                let zero = (0..self.cursor.left() / 8).find(is_zero);
                zero.ok_or_else(|| self.cursor.error(Cause::Unterminated).needing(8))? as i128 + 1
            }
        }))
    }

    /// A count or a size, which is never absent or negative.
    fn length(
        &mut self,
        node: Node<'_>,
        amount: Amount<'_>,
        role: Role,
        frame: &Frame,
    ) -> Result<u128> {
        let start = self.position();
        let length = match self.number(node, amount, role, frame)? {
            Some(amount) => amount.try_into().map_err(|_| Cause::NegativeAmount { amount }),
            None => Err(Cause::GovernorAbsent),
        };
        length.map_err(|cause| Error::new(cause, start))
    }

    fn leaf(&mut self, node: Node<'_>, leaf: Leaf<'_>, frame: &Frame) -> Result<Value> {
        match leaf {
            Leaf::Float(float) => self.int(node, float.as_int(), Role::Value).map(Value::Number),
            Leaf::Text(text) => self.text(node, text, frame),
            Leaf::Bytes(size) => {
                let size = self.length(node, size, Role::Size, frame)?;
                let (start, value) = (self.position(), Value::Bytes(self.cursor.bytes(size)?));
                self.note(node, start..self.position(), Role::Value, None, &value);
                Ok(value)
            }
            Leaf::Padding(bits) => self.padding(node, bits, Role::Value).map(|()| Value::Absent),
            Leaf::Nothing => Ok(Value::Absent),
        }
    }

    fn padding(&mut self, node: Node<'_>, bits: usize, role: Role) -> Result<()> {
        let start = self.position();
        self.cursor.skip(bits)?;
        if bits > 0 {
            self.note(node, start..self.position(), role, None, &Value::Absent);
        }
        Ok(())
    }

    fn text(&mut self, node: Node<'_>, text: Text<'_>, frame: &Frame) -> Result<Value> {
        let (header, unit) = (self.position(), rules::unit_bits(text));
        let at_header = |cause| Error::new(cause, header);
        let role = if node.sugar().is_some() { Role::Count } else { Role::Size };
        let length = self.length(node, text.length, role, frame)?;
        let (start, bits) =
            (self.position(), self.cursor.need(length.saturating_mul(unit.into()))?);
        let mut units: Vec<_> = (start..start + bits)
            .step_by(unit as usize)
            .map(|at| self.cursor.peek(at, unit) as u16)
            .collect();
        self.cursor.skip(bits)?;
        if text.counts_terminator || text.length == Amount::Terminated {
            match units.pop() {
                Some(0) => {}
                Some(_) => return Err(at_header(Cause::Unterminated)),
                None => self.require_resize(Resize::Freely)?,
            }
        } else if node.fit() == Fit::Stated {
            units.truncate(rules::unpadded_length(text, &units));
            rules::check_padding(text.length, length, units.len()).map_err(at_header)?;
        }
        let value = match text.encoding {
            TextEncoding::Utf16 => Value::Units(units),
            TextEncoding::Ascii | TextEncoding::Utf8 => {
                Value::Bytes(units.into_iter().map(|unit| unit as u8).collect())
            }
        };
        self.note(node, start..self.position(), Role::Value, None, &value);
        rules::check_text(text, &value).map_err(at_header).map(|()| value)
    }

    fn list(&mut self, list: Node<'_>, repeat: Repeat<'_>, frame: &Frame) -> Result<Value> {
        let extent = list.inner().extent();
        let count = match repeat.count {
            Amount::Remaining => None,
            Amount::Literal(count) => Some(count as u128),
            amount => {
                let count = self.length(list, amount, Role::Count, frame)?;
                let (needed, left) =
                    (count.saturating_mul(extent.min_bits as u128), self.cursor.left());
                if needed > left as u128 {
                    return Err(self.cursor.error(Cause::CountTooLarge {
                        count: count as u64,
                        needed,
                        left,
                    }));
                }
                self.here(rules::check_empty_items(amount, count, left))
                    .map_err(|error| error.needing(count - left as u128))?;
                Some(count)
            }
        };
        // Nothing is reserved: the list grows only by items that were really there.
        let (mut items, first) = (Vec::new(), self.position());
        while count.map_or(self.cursor.left() >= extent.room_for_item(), |count| {
            (items.len() as u128) < count
        }) {
            let (index, start, path) = (items.len(), self.position(), self.path.len());
            if self.spans.is_some() {
                self.path += &format!("[{index}]");
            }
            let item = self
                .here(frame.item(list, index))
                .and_then(|frame| self.node(list.inner(), &frame));
            items.push(item.map_err(|error| error.in_item(index))?);
            self.path.truncate(path);
            if count.is_none() && self.position() == start {
                return Err(self.cursor.error(Cause::EmptyItem).in_item(index));
            }
        }
        let end = self.position();
        rules::check_empty_items(repeat.count, items.len() as u128, end - first)
            .map_err(|cause| Error::new(cause, first))?;
        if repeat.bit_array && self.cursor.take(bits::spare(end - first) as u32)? != 0 {
            return Err(Error::new(Cause::SpareBitsSet, end));
        }
        Ok(Value::List(items))
    }

    fn choice(&mut self, node: Node<'_>, choice: Choice<'_>, frame: &Frame) -> Result<Value> {
        let start = self.position();
        if !node.is_option() {
            let case = self.number(node, choice.on, Role::Selector, frame)?;
            let case = self.here(case.ok_or(Cause::GovernorAbsent))?;
            let arm = self.here(node.arm(case).ok_or(Cause::UnknownSelector { case }))?;
            return Ok(Value::Arm {
                case,
                fields: self.within(arm, |reader| reader.fields(arm, frame))?,
            });
        }
        let Some(value) = self.number(node, choice.on, Role::Flag, frame)? else {
            return Ok(Value::Absent);
        };
        let arm =
            node.arm(value).ok_or_else(|| Error::new(Cause::UnlistedValue { value }, start))?;
        if arm != node.inner() {
            return Ok(Value::Absent);
        }
        if choice.on == Amount::Remaining {
            self.last_present = Some(start);
        }
        let value = self.node(arm, frame)?;
        Ok(if let Kind::Leaf(Leaf::Padding(_)) = arm.kind() {
            Value::Record(Vec::new())
        } else {
            value
        })
    }

    fn enclosure(&mut self, node: Node<'_>, amount: Amount<'_>, frame: &Frame) -> Result<Value> {
        let size = self.length(node, amount, Role::Size, frame)?;
        let end = self.position() + self.cursor.need(size.saturating_mul(8))?;
        let follows = node.fit() == Fit::Follows;
        let resize = self.resize.min(if follows { Resize::Shrink } else { Resize::Never });
        let outer = (
            replace(&mut self.cursor.end, end),
            replace(&mut self.resize, resize),
            self.last_present.take(),
        );
        let value = self.node(node.inner(), frame).map_err(|error| match amount {
            Amount::Remaining => error,
            _ => error.in_enclosure(),
        })?;
        if self.cursor.left() >= 8 && rules::accepts_trailing_bytes(node.inner()) && !follows {
            self.here(rules::check_padding(amount, size, 0))?;
        } else if self.cursor.left() >= 8 {
            self.check_end(node.inner())?;
            self.require_resize(Resize::Shrink)?;
        }
        self.cursor.position = end;
        (self.cursor.end, self.resize, self.last_present) = outer;
        Ok(value)
    }

    /// Content of no fixed size takes the rest of its enclosure.
    fn enciphered(&mut self, content: Node<'_>, frame: &Frame) -> Result<Value> {
        let (start, bits) =
            (self.position(), content.extent().fixed_bits().unwrap_or(self.cursor.left()));
        let cipher =
            self.here(rules::check_blocks(bits).and(self.cipher.ok_or(Cause::NoCipher)))?;
        let mut clear = self.cursor.bytes(bits as u128 / 8)?;
        cipher.decipher(&mut clear);
        let outer = replace(&mut self.cursor, Cursor::new(clear.into(), start));
        let value =
            self.node(content, frame).and_then(|value| self.check_end(content).map(|()| value));
        self.cursor = outer;
        value
    }

    /// Reads a field or an arm.
    fn within<T>(
        &mut self,
        node: Node<'_>,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let outer = self.path.len();
        if let Some(name) = node.name().filter(|_| self.spans.is_some()) {
            self.path.extend([if outer == 0 { "" } else { "." }, name]);
        }
        let result = read(self).map_err(|error| in_part(error, node));
        self.path.truncate(outer);
        result
    }

    fn note(
        &mut self,
        node: Node<'_>,
        bits: Range<usize>,
        role: Role,
        prefix: Option<Int<'static>>,
        value: &Value,
    ) {
        if let Some(spans) = &mut self.spans {
            let (path, value) = (self.path.clone(), Some(value.clone()));
            spans.push(Span { path, bits, role, node: node.id(), prefix, value });
        }
    }
}
