//! Floats, bytes and padding.

use super::rules::{self, at, mismatch};
use super::{reader::Reader, trace::Role, writer::Writer};
use crate::normal::{Leaf, Node};
use crate::{Cause, Governed, Result, Value};

impl<'a> Reader<'a> {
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
            Leaf::Align(bytes) => self.padding(node, gap(start, bytes), Role::Alignment),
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
}

impl<'a> Writer<'a> {
    pub(super) fn leaf(&mut self, node: Node<'a>, leaf: &Leaf<'a>, value: &Value) -> Result<()> {
        let has_no_value = matches!(value, Value::Absent | Value::Record(_));
        match (*leaf, value) {
            (Leaf::Float(float), &Value::Number(bits)) => self.sink.int(float.as_int(), bits),
            (Leaf::Text(text), _) => self.text(node, text, value),
            (Leaf::Bytes(_), Value::Bytes(bytes)) => {
                self.state(node, Governed::Size, bytes.len() as i128)?;
                self.sink.bytes(bytes)
            }
            (Leaf::Padding(bits), _) if has_no_value => self.sink.zeros(bits as u128),
            (Leaf::Align(bytes), _) if has_no_value => {
                self.sink.zeros(gap(self.position(), bytes) as u128)
            }
            (Leaf::Magic(bytes), _) if has_no_value => self.sink.bytes(bytes),
            _ => Err(mismatch()),
        }
    }
}

/// The bits from a position up to a multiple of so many bytes.
fn gap(position: usize, bytes: usize) -> usize {
    position.checked_next_multiple_of(bytes.saturating_mul(8)).map_or(0, |end| end - position)
}
