//! Writes integers, amounts, text, bytes and padding.

use alloc::vec::Vec;

use super::Writer;
use crate::interpreter::derived::{Fill, Governor, Key, Need};
use crate::interpreter::rules::{self, mismatch};
use crate::interpreter::stack::number_in;
use crate::layout::{Amount, Fit, Int, Leaf, Text, UNLISTED_NAME};
use crate::normal::Node;
use crate::{Cause, Governed, Result, Value};

impl<'a> Writer<'a> {
    /// The amount that a literal or an expression states for a node, unless that is absent.
    pub(super) fn stated(&self, node: Node<'a>) -> Result<Option<i128>> {
        match self.stack.stated(node, |value| self.guesses.number_in(value)) {
            Err(error) if self.rehearsing && *error.cause() == Cause::UndefinedFormula => Ok(None),
            stated => stated,
        }
    }

    /// The one earlier field that a node's amount comes from, if that is there.
    pub(super) fn governor(&self, node: Node<'a>) -> Result<Option<Governor<'a>>> {
        let Some(source) = node.expr().and_then(|expr| expr.source()) else { return Ok(None) };
        let value = self.stack.find(&source)?;
        Ok(value.map(|value| Governor { source, key: Key::of(value, None), own: number_in(value) }))
    }

    /// Writes a node's prefix for this count, size or selector, or checks it against what is stated.
    pub(super) fn state(&mut self, node: Node<'a>, what: Governed, actual: i128) -> Result<()> {
        rules::check_max(node, what, actual)?;
        match (node.kind().amount(), self.governor(node)?) {
            (Some(Amount::Prefix { int, operation }), _) => {
                let number = operation.undo(actual).first().copied();
                self.sink.int(int, number.ok_or(Cause::Unstatable { what, actual })?)
            }
            (_, Some(governor)) => self.govern(governor, what, actual),
            (Some(Amount::Literal(_) | Amount::Expr(_)), _) if !self.rehearsing => {
                rules::agree(what, actual, self.stated(node)?)
            }
            _ => Ok(()),
        }
    }

    /// Asks a number to come to this amount or, after the rehearsals, checks that it does.
    pub(super) fn govern(
        &mut self,
        governor: Governor<'a>,
        what: Governed,
        actual: i128,
    ) -> Result<()> {
        if self.rehearsing {
            return self.guesses.demand(governor, Need::Exactly(actual));
        }
        let (source, guess) = (governor.source, self.guesses.get(governor.key));
        rules::refuse(
            guess.is_some() && source.undo(actual).is_empty(),
            Cause::Unstatable { what, actual },
        )?;
        let stated = guess.or(governor.own).map(|number| source.apply(number));
        rules::refuse(
            source.node.spelling().is_some() && stated != Some(actual),
            Cause::WrongName,
        )?;
        rules::agree(what, actual, stated)
    }

    pub(super) fn int(&mut self, node: Node<'a>, int: &Int<'a>, value: &'a Value) -> Result<()> {
        let number = match (value, node.spelling()) {
            _ if (self.fill == Fill::Derived || *value == Value::Absent) && node.is_derived() => {
                self.guesses.reach(Key::of(value, None), *int)
            }
            (&Value::Number(number), _) => number,
            (_, Some(text)) if !node.names().contains(value) => {
                self.refuse_if(!int.accepts(UNLISTED_NAME), Cause::UnknownName)?;
                return self.node(text, value);
            }
            _ => return Err(mismatch()),
        };
        if !self.rehearsing && int.holds(number) {
            rules::check_accepted(*int, number)?;
        }
        let Some(text) = node.spelling() else { return self.sink.int(*int, number) };
        match node.names().iter().zip(int.values).find(|(_, named)| named.value == number) {
            Some((name, _)) => self.node(text, name),
            None => self.refuse_if(true, Cause::UnknownName),
        }
    }

    /// The integer inside a layer that states its width.
    pub(super) fn of_width(&mut self, layer: Node<'a>, value: &'a Value) -> Result<()> {
        let bits = self.stated(layer)?;
        // The width may be a derived number, of which this is only a guess.
        if self.rehearsing && layer.sources().iter().any(|it| it.node.is_derived()) {
            return self
                .sink
                .put(bits.unwrap_or(0).clamp(0, 64) as u32, number_in(value).unwrap_or(0) as u128);
        }
        match (rules::of_width(layer.inner(), bits)?, value) {
            (Some(int), _) => self.int(layer.inner(), &int, value),
            (None, &Value::Number(value)) => {
                rules::refuse(value != 0, Cause::DoesNotFit { value, width: Int::unsigned(0) })
            }
            (None, _) => Err(mismatch()),
        }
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
        units.iter().try_for_each(|&value| self.sink.int(unit, value.into()))?;
        match text.length {
            Amount::Terminated(mark) => self.sink.int(unit, mark),
            _ => self.sink.zeros((size - units.len() as u128).saturating_mul(unit.bits().into())),
        }
    }

    /// States how many units some text takes, with any zeros after it, and gives that.
    fn text_size(&mut self, node: Node<'a>, text: Text<'a>, units: &[u16]) -> Result<u128> {
        let (length, terminator) = (units.len(), usize::from(text.counts_terminator));
        if let Amount::Terminated(mark) = text.length {
            self.refuse_if(
                units.iter().any(|&unit| mark == unit.into()),
                Cause::has_terminator(mark),
            )?;
        }
        let is_cut = node.fit() == Fit::Stated && rules::unpadded_length(text, units) < length;
        self.refuse_if(is_cut, Cause::ZeroInText)?;
        // A derived size that the value itself states is padded to as well. The zeros then read back
        // as a part of the text.
        let is_filled = self.governor(node)?.is_some_and(|it| self.guesses.get(it.key).is_some());
        let stated =
            self.stated(node)?.and_then(|size| u128::try_from(size).ok()).filter(|_| !is_filled);
        let size = stated.unwrap_or(0).max((length + terminator) as u128);
        let header = node.sugar().and(text.length.prefix());
        if let Some(limit) = stated.or(header.map(|int| int.max() as u128)).filter(|&it| it < size)
        {
            let limit = (limit as usize).saturating_sub(terminator);
            return self.refuse_if(true, Cause::TextTooLong { length, limit }).map(|()| size);
        }
        rules::check_padding(text.length, size, length + terminator)?;
        self.state(node, Governed::Size, size as i128).map(|()| size)
    }
}
