//! Reads integers, text, bytes and padding.

use super::Reader;
use crate::interpreter::bits::{self};
use crate::interpreter::frame::Frame;
use crate::interpreter::rules::{self};
use crate::interpreter::trace::Role;
use crate::layout::{Code, Fit, Int, UNLISTED_NAME};
use crate::normal::{Amount, Leaf, Node, Text};
use crate::reader::Resize;
use crate::{Cause, Error, Governed, Result, Value};
use alloc::vec::Vec;

impl<'b> Reader<'b> {
    pub(super) fn int(&mut self, node: Node<'_>, int: Int<'_>, role: Role) -> Result<i128> {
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
            Err(Error::new(rules::refusal(int, value), start))
        }
    }

    /// An integer field, which may travel as the name of its value.
    pub(super) fn integer(
        &mut self,
        node: Node<'_>,
        int: &Int<'_>,
        frame: &Frame,
    ) -> Result<Value> {
        let Some(text) = node.spelling() else {
            return self.int(node, *int, Role::Value).map(Value::Number);
        };
        let (start, read) = (self.position(), self.node(text, frame)?);
        match rules::number_named(*int, text, &read) {
            Some(number) => Ok(Value::Number(number)),
            None if int.accepts(UNLISTED_NAME) => Ok(read),
            None => Err(Error::new(Cause::UnknownName, start)),
        }
    }

    pub(super) fn leaf(&mut self, node: Node<'_>, leaf: &Leaf<'_>, frame: &Frame) -> Result<Value> {
        match *leaf {
            Leaf::Float(float) => self.int(node, float.as_int(), Role::Value).map(Value::Number),
            Leaf::Text(text) => self.text(node, text, frame),
            Leaf::Bytes(size) => {
                let size = self.length(node, size, Role::Size, frame)?;
                let (start, value) = (self.position(), Value::Bytes(self.cursor.bytes(size)?));
                self.note(node, start..self.position(), Role::Value, None, &value);
                Ok(value)
            }
            Leaf::Padding(bits) => self.padding(node, bits, Role::Value).map(|()| Value::Absent),
            Leaf::Align(bytes) => self
                .padding(node, rules::gap(self.position(), bytes), Role::Alignment)
                .map(|()| Value::Absent),
            Leaf::Magic(magic) => {
                let (start, bytes) = (self.position(), self.cursor.bytes(magic.len() as u128)?);
                self.note(
                    node,
                    start..self.position(),
                    Role::Value,
                    None,
                    &Value::Bytes(bytes.clone()),
                );
                let Some(index) =
                    bytes.iter().zip(magic).position(|(found, expected)| found != expected)
                else {
                    return Ok(Value::Absent);
                };
                Err(Error::new(
                    Cause::WrongMagic { index, found: bytes[index], expected: magic[index] },
                    start,
                ))
            }
            Leaf::Nothing => Ok(Value::Absent),
        }
    }

    pub(super) fn padding(&mut self, node: Node<'_>, bits: usize, role: Role) -> Result<()> {
        let start = self.position();
        self.cursor.skip(bits)?;
        if bits > 0 {
            self.note(node, start..self.position(), role, None, &Value::Absent);
        }
        Ok(())
    }

    fn text(&mut self, node: Node<'_>, text: Text<'_>, frame: &Frame) -> Result<Value> {
        let (header, unit) = (self.position(), text.encoding.unit());
        let at_header = |cause| Error::new(cause, header);
        let role = if node.sugar().is_some() || text.encoding.is_wide() {
            Role::Count
        } else {
            Role::Size
        };
        let most = self.cursor.left() / unit.min_bits();
        let length = match text.length {
            Amount::Terminated(mark) => {
                let length = (0..most).find(|_| self.cursor.int(unit) == Ok(mark));
                self.cursor.position = header;
                self.here(rules::check_max(node, Governed::Size, length.unwrap_or(most) as i128))?;
                length.ok_or_else(|| at_header(Cause::unterminated(mark)).needing(8))? as u128 + 1
            }
            Amount::Remaining => self.length(node, Amount::Literal(most), role, frame)?,
            length => self.length(node, length, role, frame)?,
        };
        let start = self.position();
        self.cursor.need(length.saturating_mul(unit.bits().into()))?;
        let mut units =
            (0..length).map(|_| Ok(self.cursor.int(unit)? as u16)).collect::<Result<Vec<_>>>()?;
        if let Amount::Terminated(_) = text.length {
            units.pop();
        } else if text.counts_terminator {
            match units.pop() {
                Some(0) => {}
                None if node.sugar().is_some() => self.require_resize(Resize::Freely)?,
                _ => return Err(at_header(Cause::Unterminated)),
            }
        } else if node.fit() == Fit::Stated {
            units.truncate(rules::unpadded_length(text, &units));
            rules::check_padding(text.length, length, units.len()).map_err(at_header)?;
        }
        let value = match text.encoding.is_wide() {
            true => Value::Units(units),
            false => Value::Bytes(units.into_iter().map(|unit| unit as u8).collect()),
        };
        self.note(node, start..self.position(), Role::Value, None, &value);
        rules::check_text(text, &value).map_err(at_header).map(|()| value)
    }
}
