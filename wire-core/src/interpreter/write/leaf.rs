//! Writes integers, text, bytes and padding.

use super::Writer;
use crate::interpreter::derived::{Fill, Key};
use crate::interpreter::frame::Frame;
use crate::interpreter::rules::{self, mismatch};
use crate::layout::{Fit, Int, UNLISTED_NAME};
use crate::normal::{Amount, Kind, Leaf, Node, Text};
use crate::{Cause, Governed, Result, Value};
use alloc::vec::Vec;

impl<'a> Writer<'a> {
    pub(super) fn scalar(&mut self, node: Node<'a>, value: &Value, frame: &Frame) -> Result<()> {
        match *node.kind() {
            Kind::Int(int) => self.int(node, int, value, frame),
            Kind::Leaf(leaf) => self.leaf(node, leaf, value, frame),
            _ => self.here(Err(mismatch())),
        }
    }

    pub(super) fn int(
        &mut self,
        node: Node<'a>,
        int: Int<'a>,
        value: &Value,
        frame: &Frame,
    ) -> Result<()> {
        let is_derived = node.field().is_some_and(|field| field.derived);
        let number = match *value {
            _ if is_derived && (self.fill == Fill::Derived || *value == Value::Absent) => {
                self.guesses.reach(Key::field(value), int)
            }
            Value::Number(value) => value,
            _ if let Some(text) = node.spelling()
                && rules::number_named(int, text, value).is_none() =>
            {
                self.refuse_if(!int.accepts(UNLISTED_NAME), Cause::UnknownName)?;
                return self.node(text, value, frame);
            }
            _ => return self.here(Err(mismatch())),
        };
        self.refuse_if(int.holds(number) && !int.accepts(number), rules::refusal(int, number))?;
        let Some(text) = node.spelling() else {
            return self.sink.int(int, number);
        };
        let named = int.values.iter().find(|named| named.value == number);
        self.refuse_if(named.is_none(), Cause::UnknownName)?;
        self.node(text, &rules::text_of(named.map_or("", |named| named.name), text), frame)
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
}
