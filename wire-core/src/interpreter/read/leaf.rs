//! Reads integers, amounts, text, bytes and padding.

use alloc::vec::Vec;
use core::ops::Range;

use super::Reader;
use crate::interpreter::bits;
use crate::interpreter::rules::{self, at};
use crate::interpreter::trace::{Role, Span};
use crate::layout::{Amount, Code, Fit, Int, Leaf, Text, UNLISTED_NAME};
use crate::normal::Node;
use crate::reader::Resize;
use crate::{Cause, Error, Governed, Result, Value};

impl<'a> Reader<'a> {
    fn note(
        &mut self,
        node: Node<'a>,
        bits: Range<usize>,
        role: Role,
        int: Option<Int<'_>>,
        value: &Value,
    ) {
        if let Some(spans) = &mut self.spans {
            let prefix = int.filter(|_| role != Role::Value).map(Int::width);
            let (path, value) = (self.stack.path(), Some(value.clone()));
            spans.push(Span { path, bits, role, node: node.id(), prefix, value });
        }
    }

    /// Notes that a node's value is what has been read since bit `start`.
    fn noted(&mut self, node: Node<'a>, start: usize, value: Value) -> Value {
        self.note(node, start..self.position(), Role::Value, None, &value);
        value
    }

    pub(super) fn require_resize(&self, needed: Resize) -> Result<()> {
        rules::refuse(self.resize < needed, Cause::LengthNotKept).map_err(at(self.position()))
    }

    pub(super) fn int(&mut self, node: Node<'a>, int: Int<'a>, role: Role) -> Result<i128> {
        let (start, value, end) = (self.position(), self.cursor.int(int)?, self.position());
        if int.code == Code::ShortOrLong {
            let (is_long, length) = (end - start > 8, Int::unsigned((end - start - 1) as u32));
            let flag = Some(Int::unsigned(1));
            self.note(node, start..start + 1, Role::Flag, flag, &Value::Number(is_long.into()));
            self.note(node, start + 1..end, role, Some(length), &Value::Number(value));
        } else {
            self.note(node, start..end, role, Some(int), &Value::Number(value));
        }
        if end - start > bits::shortest(int, value) {
            self.require_resize(Resize::Shrink)?;
        }
        rules::check_accepted(int, value).map(|()| value).map_err(at(start))
    }

    /// An integer field, which may travel as the name of its value.
    pub(super) fn integer(&mut self, node: Node<'a>, int: &Int<'a>) -> Result<Value> {
        let Some(text) = node.spelling() else {
            return self.int(node, *int, Role::Value).map(Value::Number);
        };
        let (start, read) = (self.position(), self.node(text)?);
        match node.names().iter().zip(int.values).find(|(name, _)| **name == read) {
            Some((_, named)) => Ok(Value::Number(named.value)),
            None if int.accepts(UNLISTED_NAME) => Ok(read),
            None => Err(Error::new(Cause::UnknownName, start)),
        }
    }

    /// The integer inside a layer that states its width.
    pub(super) fn of_width(&mut self, layer: Node<'a>) -> Result<Value> {
        let int = rules::of_width(layer.inner(), self.number(layer, Role::Size)?)?;
        int.map_or(Ok(0), |int| self.int(layer.inner(), int, Role::Value)).map(Value::Number)
    }

    /// Reads the mark of a list or an option, if that is next.
    pub(super) fn mark(&mut self, node: Node<'a>, mark: i128) -> Result<bool> {
        let lead = rules::marked(node)?;
        let next = self.cursor.peek_int(lead.int)?;
        rules::refuse(lead.grows_to(next, mark), Cause::ReadsAsMark { mark })?;
        Ok(next == mark && self.int(node, lead.int.width(), Role::Mark)? == mark)
    }

    /// A node's count, size, selector or flag, unless it is absent.
    pub(super) fn number(&mut self, node: Node<'a>, role: Role) -> Result<Option<i128>> {
        Ok(Some(match node.kind().amount() {
            Some(Amount::Prefix { int, operation }) => operation.apply(self.int(node, int, role)?),
            Some(Amount::Remaining) => (self.cursor.left() / rules::unit_bits(node)) as i128,
            Some(Amount::Terminated(mark)) => (!self.mark(node, mark)?).into(),
            _ => return self.stack.stated(node),
        }))
    }

    /// A count or a size, which is never absent or negative.
    pub(super) fn length(&mut self, node: Node<'a>, role: Role) -> Result<u128> {
        let (start, amount) = (self.position(), self.number(node, role)?);
        let what = if role == Role::Count { Governed::Count } else { Governed::Size };
        rules::check_max(node, what, amount.unwrap_or(0)).map_err(at(start))?;
        rules::length(amount).map_err(at(start))
    }

    pub(super) fn leaf(&mut self, node: Node<'a>, leaf: &Leaf<'a>) -> Result<Value> {
        let start = self.position();
        match *leaf {
            Leaf::Float(float) => self.int(node, float.as_int(), Role::Value).map(Value::Number),
            Leaf::Text(text) => self.text(node, text).map_err(at(start)),
            Leaf::Bytes(_) => {
                let (size, start) = (self.length(node, Role::Size)?, self.position());
                self.cursor.bytes(size).map(|bytes| self.noted(node, start, Value::Bytes(bytes)))
            }
            Leaf::Padding(bits) => self.padding(node, bits, Role::Value),
            Leaf::Align(bytes) => self.padding(node, rules::gap(start, bytes), Role::Alignment),
            Leaf::Magic(magic) => {
                let bytes = self.cursor.bytes(magic.len() as u128)?;
                self.noted(node, start, Value::Bytes(bytes.clone()));
                for (index, (found, &expected)) in bytes.into_iter().zip(magic).enumerate() {
                    let wrong = Cause::WrongMagic { index, found, expected };
                    rules::refuse(found != expected, wrong).map_err(at(start))?;
                }
                Ok(Value::Absent)
            }
            Leaf::Nothing => Ok(Value::Absent),
        }
    }

    pub(super) fn padding(&mut self, node: Node<'a>, bits: usize, role: Role) -> Result<Value> {
        let bits = self.cursor.skip(bits as u128)?;
        if !bits.is_empty() {
            self.note(node, bits, role, None, &Value::Absent);
        }
        Ok(Value::Absent)
    }

    /// An error that states no bit is at the start of the text.
    fn text(&mut self, node: Node<'a>, text: Text<'a>) -> Result<Value> {
        let (header, unit) = (self.position(), text.encoding.unit());
        let length = if let Amount::Terminated(mark) = text.length {
            let most = self.cursor.left() / unit.min_bits();
            let length = (0..most).find(|_| self.cursor.int(unit) == Ok(mark));
            self.cursor.position = header;
            rules::check_max(node, Governed::Size, length.unwrap_or(most) as i128)?;
            length.ok_or_else(|| Error::from(Cause::unterminated(mark)).needing(8))? as u128 + 1
        } else {
            let is_count = node.sugar().is_some() || text.encoding.is_wide();
            self.length(node, if is_count { Role::Count } else { Role::Size })?
        };
        let start = self.cursor.ahead(length.saturating_mul(unit.bits().into()))?.start;
        let mut units: Vec<u16> = match text.encoding.is_wide() {
            true => {
                (0..length).map(|_| Ok(self.cursor.int(unit)? as u16)).collect::<Result<_>>()?
            }
            false => self.cursor.bytes(length)?.into_iter().map(u16::from).collect(),
        };
        if let Amount::Terminated(_) = text.length {
            units.pop();
        } else if text.counts_terminator {
            match units.pop() {
                None if node.sugar().is_some() => self.require_resize(Resize::Freely)?,
                last => rules::refuse(last != Some(0), Cause::Unterminated)?,
            }
        } else if node.fit() == Fit::Stated {
            units.truncate(rules::unpadded_length(text, &units));
            rules::check_padding(text.length, length, units.len())?;
        }
        let value = match text.encoding.is_wide() {
            true => Value::Units(units),
            false => Value::Bytes(units.into_iter().map(|unit| unit as u8).collect()),
        };
        let value = self.noted(node, start, value);
        rules::check_text(text, &value).map(|()| value)
    }
}
