//! Layers: a size, a cipher, an alignment or a width around a value.

use core::mem::replace;

use super::bits::{self, Cursor, invalid};
use super::derived::NumberId;
use super::rules::{self, at, mismatch, refuse};
use super::{amount::Governor, ending::Ending, integer::check_accepted};
use super::{reader::Reader, trace::Role, writer::Writer};
use crate::layout::{Fit, MOST_PADDED};
use crate::normal::{Amount, Code, Int, Kind, Layer, Node};
use crate::{Cause, Governed, Result, Value, reader::Resize};

impl<'a> Reader<'a> {
    pub(super) fn layer(&mut self, node: Node<'a>, layer: &Layer<'a>) -> Result<Value> {
        match layer {
            Layer::Size(_) | Layer::PaddedTo(_) => self.enclosure(node),
            Layer::Cipher => self.enciphered(node.inner()),
            Layer::Width(_) => self.of_width(node),
            Layer::Aligned => self
                .padding(node, bits::spare(self.position()), Role::Alignment)
                .and_then(|_| self.node(node.inner())),
        }
    }

    /// What fills a size, or is padded to one.
    fn enclosure(&mut self, node: Node<'a>) -> Result<Value> {
        let size = match node.kind() {
            &Kind::Layer(Layer::PaddedTo(size)) => size as u128,
            _ => self.length(node, Role::Size)?,
        };
        let end = self.cursor.ahead(size.saturating_mul(8))?.end;
        let resize = if node.fit() == Fit::Follows { Resize::Shrink } else { Resize::Never };
        let outer = (end, self.cursor.end, self.resize, self.last_present.take());
        self.resize = self.resize.min(resize);
        let value = self.enclosed(node.inner(), end, !node.runs_to_end())?;
        self.check_filled(node, size)?;
        (self.cursor.position, self.cursor.end, self.resize, self.last_present) = outer;
        Ok(value)
    }

    /// Checks what is left in an enclosure of this size.
    fn check_filled(&mut self, node: Node<'a>, size: u128) -> Result<()> {
        let is_padded = node.inner().accepts_trailing_bytes() && node.fit() != Fit::Follows;
        match node.kind().amount() {
            None => self.padding(node, self.cursor.left(), Role::Alignment).map(drop),
            _ if self.cursor.left() < 8 => Ok(()),
            Some(amount) if is_padded => rules::check_padding(amount, size, 0),
            _ => self.check_end(node.inner()).and_then(|()| self.require_resize(Resize::Shrink)),
        }
    }

    /// Content of no fixed size takes the rest of its enclosure.
    fn enciphered(&mut self, content: Node<'a>) -> Result<Value> {
        let (start, bits) = (self.position(), content.extent().fixed_bits());
        let bits = bits.unwrap_or(self.cursor.left());
        check_blocks(bits)?;
        let cipher = self.cipher.ok_or(Cause::NoCipher)?;
        let mut clear = self.cursor.bytes(bits as u128 / 8)?;
        cipher.decipher(&mut clear);
        let clear = Cursor::new(clear.into(), start, self.cursor.msb);
        let (outer, value) = (replace(&mut self.cursor, clear), self.node(content)?);
        self.check_end(content)?;
        self.cursor = outer;
        Ok(value)
    }

    /// The integer inside a layer that states its width.
    fn of_width(&mut self, layer: Node<'a>) -> Result<Value> {
        let int = of_width(layer.inner(), self.number(layer, Role::Size)?)?;
        int.map_or(Ok(0), |int| self.int(layer.inner(), int, Role::Value)).map(Value::Number)
    }
}

impl<'a> Writer<'a> {
    pub(super) fn layer(
        &mut self,
        node: Node<'a>,
        layer: &Layer<'a>,
        value: &'a Value,
    ) -> Result<()> {
        match layer {
            Layer::Size(_) => self.enclosure(node, value),
            Layer::PaddedTo(size) => self.padded(node.inner(), *size, value),
            Layer::Cipher => self.enciphered(node.inner(), value),
            Layer::Width(_) => self.of_width(node, value),
            Layer::Aligned => self
                .sink
                .zeros(bits::spare(self.sink.position) as u128)
                .and_then(|()| self.node(node.inner(), value)),
        }
    }

    fn enclosure(&mut self, node: Node<'a>, value: &'a Value) -> Result<()> {
        let governor = self.size_governor(node, value)?;
        let outer = replace(&mut self.ending, Ending::at(self.sink.position));
        self.node(node.inner(), value)?;
        self.finish_enclosure(governor, outer)
    }

    /// The governor of an enclosure, after writing a guess for any prefix.
    fn size_governor(&mut self, node: Node<'a>, value: &Value) -> Result<Governor<'a>> {
        let Some(Amount::Prefix { int, operation }) = node.kind().amount() else {
            return self.governor(node);
        };
        let (start, key) = (self.position(), NumberId::of(value, Some(node)));
        let guess = self.stack.guesses.reach(key, int);
        self.sink.int(int, guess)?;
        Ok(Governor { node, start, stated: Some(operation.apply(guess)), filled: Some(key) })
    }

    fn finish_enclosure(&mut self, governor: Governor<'a>, outer: Ending) -> Result<()> {
        let (node, inner) = (governor.node, replace(&mut self.ending, outer));
        let first = inner.start;
        if let Some(size) = governor.stated.filter(|size| (0..=MOST_PADDED as i128).contains(size))
            && node.inner().accepts_trailing_bytes()
            && node.fit() == Fit::Stated
        {
            self.sink.zeros((first + size as usize * 8).saturating_sub(self.position()) as u128)?;
        }
        self.check(inner.check(self.position()));
        self.sink.zeros(bits::spare(self.position() - first) as u128)?;
        self.govern(governor, Governed::Size, ((self.position() - first) / 8) as i128)
    }

    fn padded(&mut self, content: Node<'a>, size: usize, value: &'a Value) -> Result<()> {
        let start = self.position();
        self.node(content, value)?;
        let bits = self.position() - start;
        let actual = bits.div_ceil(8).max(size) as i128;
        rules::agree(Governed::Size, actual, Some(size as i128)).map_err(at(start))?;
        self.sink.zeros(size as u128 * 8 - bits as u128)
    }

    fn enciphered(&mut self, content: Node<'a>, value: &'a Value) -> Result<()> {
        let start = self.position();
        self.refuse_if(self.cipher.is_none(), Cause::NoCipher);
        self.node(content, value)?;
        check_blocks(self.position() - start).map_err(at(start))?;
        if !content.extent().fixed {
            self.ending.keep_below(self.position() + 1);
        }
        self.sink.rewrite(start, |it| self.cipher.iter().for_each(|cipher| cipher.encipher(it)));
        Ok(())
    }

    /// The integer inside a layer that states its width.
    fn of_width(&mut self, layer: Node<'a>, value: &'a Value) -> Result<()> {
        let (bits, width) = (self.governor(layer)?.stated, Int::unsigned(0));
        let written = of_width(layer.inner(), bits).and_then(|int| match (int, value) {
            (Some(int), _) => self.int(layer.inner(), &int, value),
            (_, &Value::Number(value)) => refuse(value != 0, Cause::DoesNotFit { value, width }),
            _ => Err(mismatch()),
        });
        if written.is_ok() || !layer.sources().iter().any(|source| source.node.is_derived()) {
            return written;
        }
        // The width is only a guess.
        self.check(written);
        self.sink.zeros(bits.unwrap_or(0).clamp(0, 64) as u128)
    }
}

fn check_blocks(bits: usize) -> Result<()> {
    refuse(
        !bits.is_multiple_of(64),
        invalid("an enciphered field is a whole number of 8-byte blocks"),
    )
}

/// The integer inside a layer that states its width. With no bits there is none, and it is zero.
fn of_width(inner: Node<'_>, bits: Option<i128>) -> Result<Option<Int<'_>>> {
    let (what, &Kind::Int(widest)) = (Governed::Width, inner.kind()) else {
        return Err(mismatch());
    };
    let (endian, max) = (Int::flag(inner.is_msb_first()).endian(), widest.bits() as usize);
    match bits {
        Some(actual) if actual > max as i128 => Err(Cause::PastMax { what, actual, max }.into()),
        Some(0) => check_accepted(widest, 0).map(|()| None),
        Some(bits @ 1..) => {
            Ok(Some(Int { code: Code::Fixed { bits: bits as u32, endian }, ..widest }))
        }
        stated => Err(Cause::disagreement(what, 0, stated).into()),
    }
}
