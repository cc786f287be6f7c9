//! Writes what is inside a size, a cipher or another layer.

use super::{Ending, Writer};
use crate::interpreter::bits::{self};
use crate::interpreter::derived::Key;
use crate::interpreter::frame::Frame;
use crate::interpreter::rules::{self, mismatch};
use crate::layout::{Fit, Int, MOST_PADDED};
use crate::normal::{Amount, Layer, Node};
use crate::{Cause, Error, Governed, Result, Value};
use core::mem::replace;

impl<'a> Writer<'a> {
    pub(super) fn layer(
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
            // The width may be a derived number, of which this is only a guess.
            Layer::Width(_)
                if self.rehearsing
                    && node
                        .sources()
                        .iter()
                        .any(|it| it.node.field().is_some_and(|it| it.derived)) =>
            {
                let bits = self.stated(node, frame)?.unwrap_or(0).clamp(0, 64) as u32;
                self.sink
                    .put(bits, if let Value::Number(number) = *value { number as u128 } else { 0 })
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

    pub(super) fn enclosure(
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
