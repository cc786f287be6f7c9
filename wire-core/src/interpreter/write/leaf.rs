//! Writes integers, amounts, text, bytes and padding.

use alloc::vec::Vec;

use super::{Governor, Writer};
use crate::interpreter::derived::{Key, Need};
use crate::interpreter::rules::{self, at, mismatch};
use crate::layout::{Amount, Fit, Int, Leaf, Text, UNLISTED_NAME};
use crate::normal::Node;
use crate::{Cause, Governed, Result, Value};

impl<'a> Writer<'a> {
    pub(super) fn governor(&mut self, node: Node<'a>) -> Result<Governor<'a>> {
        let stated = self.check(self.stack.stated(node)).flatten();
        let source = node.expr().and_then(|expr| expr.source());
        let key = source.map_or(Ok(None), |it| self.stack.find(&it))?.map(|it| Key::of(it, None));
        let filled = key.filter(|&key| self.stack.guesses.get(key).is_some());
        Ok(Governor { node, start: self.position(), stated, filled })
    }

    /// Writes a node's prefix for this count, size or selector, or holds its governor to that.
    pub(super) fn state(&mut self, node: Node<'a>, what: Governed, actual: i128) -> Result<()> {
        let Some(Amount::Prefix { int, operation }) = node.kind().amount() else {
            return self.governor(node).and_then(|governor| self.govern(governor, what, actual));
        };
        rules::check_max(node, what, actual)?;
        let number = operation.undo(actual).first().copied();
        self.sink.int(int, number.ok_or(Cause::Unstatable { what, actual })?)
    }

    /// Asks a governor to come to this amount, and checks that it does.
    pub(super) fn govern(&mut self, by: Governor<'a>, what: Governed, actual: i128) -> Result<()> {
        let Governor { node, start, stated, filled } = by;
        rules::check_max(node, what, actual).map_err(at(start))?;
        self.stack.guesses.demand(filled, node, Need::Exactly(actual)).map_err(at(start))?;
        let cause = match (node.kind().amount(), node.source()) {
            (Some(Amount::Remaining | Amount::Terminated(_) | Amount::Continued), _) => {
                return Ok(());
            }
            _ if stated == Some(actual) => return Ok(()),
            (_, Some(it)) if filled.is_some() && it.undo(actual).is_empty() => {
                Cause::Unstatable { what, actual }
            }
            (_, Some(it)) if it.node.spelling().is_some() && stated.is_some() => Cause::WrongName,
            _ => Cause::disagreement(what, actual, stated),
        };
        self.refuse_at(start, cause);
        Ok(())
    }

    pub(super) fn int(&mut self, node: Node<'a>, int: &Int<'a>, value: &'a Value) -> Result<()> {
        let number = match (value, node.spelling()) {
            _ if (self.rederives || *value == Value::Absent) && node.is_derived() => {
                self.stack.guesses.reach(Key::of(value, None), *int)
            }
            (&Value::Number(number), _) => number,
            (_, Some(text)) if !node.names().contains(value) => {
                self.refuse_if(!int.accepts(UNLISTED_NAME), Cause::UnknownName);
                return self.node(text, value);
            }
            _ => return Err(mismatch()),
        };
        self.check(rules::check_accepted(*int, number));
        let Some(text) = node.spelling() else { return self.sink.int(*int, number) };
        let name = node.names().iter().zip(int.values).find(|(_, named)| named.value == number);
        self.refuse_if(name.is_none(), Cause::UnknownName);
        name.map_or(Ok(()), |(name, _)| self.node(text, name))
    }

    /// The integer inside a layer that states its width.
    pub(super) fn of_width(&mut self, layer: Node<'a>, value: &'a Value) -> Result<()> {
        let (bits, width) = (self.governor(layer)?.stated, Int::unsigned(0));
        let written = rules::of_width(layer.inner(), bits).and_then(|int| match (int, value) {
            (Some(int), _) => self.int(layer.inner(), &int, value),
            (_, &Value::Number(value)) => {
                rules::refuse(value != 0, Cause::DoesNotFit { value, width })
            }
            _ => Err(mismatch()),
        });
        if written.is_ok() || !layer.sources().iter().any(|source| source.node.is_derived()) {
            return written;
        }
        // The width is only a guess.
        self.check(written);
        self.sink.zeros(bits.unwrap_or(0).clamp(0, 64) as u128)
    }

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
                self.sink.zeros(rules::gap(self.position(), bytes) as u128)
            }
            (Leaf::Magic(bytes), _) if has_no_value => self.sink.bytes(bytes),
            _ => Err(mismatch()),
        }
    }

    fn text(&mut self, node: Node<'a>, text: Text<'a>, value: &Value) -> Result<()> {
        rules::check_text(text, value)?;
        let units: Vec<u16> = match value {
            Value::Units(units) => units.clone(),
            Value::Bytes(bytes) => bytes.iter().copied().map(u16::from).collect(),
            _ => return Err(mismatch()),
        };
        let (size, unit) = (self.text_size(node, text, &units)?, text.encoding.unit());
        match value {
            Value::Bytes(bytes) => self.sink.bytes(bytes)?,
            _ => units.iter().try_for_each(|&value| self.sink.int(unit, value.into()))?,
        }
        match text.length {
            Amount::Terminated(mark) => self.sink.int(unit, mark),
            _ => self.sink.zeros((size - units.len() as u128).saturating_mul(unit.bits().into())),
        }
    }

    /// States how many units some text takes, with any zeros after it, and gives that.
    fn text_size(&mut self, node: Node<'a>, text: Text<'a>, units: &[u16]) -> Result<u128> {
        let (length, terminator) = (units.len(), usize::from(text.counts_terminator));
        if let Amount::Terminated(mark) = text.length {
            let has_mark = units.iter().any(|&unit| mark == unit.into());
            self.refuse_if(has_mark, Cause::has_terminator(mark));
        }
        let is_cut = node.fit() == Fit::Stated && rules::unpadded_length(text, units) < length;
        self.refuse_if(is_cut, Cause::ZeroInText);
        // A derived size that the value itself states is padded to as well. The zeros then read back
        // as a part of the text.
        let Governor { stated, filled, .. } = self.governor(node)?;
        let stated = stated.and_then(|size| u128::try_from(size).ok()).filter(|_| filled.is_none());
        let size = stated.unwrap_or(0).max((length + terminator) as u128);
        let header = node.sugar().and(text.length.prefix()).map(|int| int.max() as u128);
        if let Some(limit) = stated.or(header).filter(|&limit| limit < size) {
            let limit = (limit as usize).saturating_sub(terminator);
            self.refuse_at(self.position(), Cause::TextTooLong { length, limit });
            return Ok(size);
        }
        rules::check_padding(text.length, size, length + terminator)?;
        self.state(node, Governed::Size, size as i128).map(|()| size)
    }
}
