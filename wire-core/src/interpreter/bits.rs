//! The interpreter's own cursor and sink, which go one byte at a time.

use alloc::{borrow::Cow, format, vec::Vec};
use core::ops::Range;

use crate::{Cause, Error, Result};

/// The largest body that is read or written, in bytes.
const MAX_BODY: u128 = 64 << 20;

/// A layout or a value that breaks the model's own rules. No declaration gives one.
pub(super) fn invalid(what: &'static str) -> Cause {
    Cause::Invalid(what.into())
}

pub(super) fn check_body(bits: u128) -> Result<()> {
    let too_long =
        || Cause::Invalid(format!("the body would be longer than {MAX_BODY} bytes").into());
    if bits > MAX_BODY * 8 { Err(too_long().into()) } else { Ok(()) }
}

/// A place in some bytes. Positions are bits from the start of the body.
pub(super) struct Cursor<'b> {
    bytes: Cow<'b, [u8]>,
    /// The position of the first of the bytes.
    origin: usize,
    pub position: usize,
    /// Where the nearest enclosure ends.
    pub end: usize,
    /// Bits fill each byte from the top, and the first of a number's is its highest.
    pub msb: bool,
}

impl<'b> Cursor<'b> {
    pub fn new(bytes: Cow<'b, [u8]>, origin: usize, msb: bool) -> Self {
        let end = origin.saturating_add(bytes.len().saturating_mul(8));
        Self { bytes, origin, position: origin, end, msb }
    }

    pub fn left(&self) -> usize {
        self.end - self.position
    }

    /// The next so many bits, if they are there.
    pub fn ahead(&self, needed: u128) -> Result<Range<usize>> {
        match self.left() {
            left if needed > left as u128 => {
                Err(Error::new(Cause::Truncated { needed, left }, self.position))
            }
            _ => Ok(self.position..self.position + needed as usize),
        }
    }

    pub fn skip(&mut self, bits: u128) -> Result<Range<usize>> {
        self.ahead(bits).inspect(|bits| self.position = bits.end)
    }

    /// The next bits, up to 128.
    pub fn take(&mut self, bits: u32) -> Result<u128> {
        self.skip(bits.into()).map(|bits| self.peek(bits))
    }

    pub fn bytes(&mut self, count: u128) -> Result<Vec<u8>> {
        self.skip(count.saturating_mul(8)).map(|bits| self.covered(bits))
    }

    /// Whole bytes that are known to be there.
    pub fn covered(&self, bits: Range<usize>) -> Vec<u8> {
        let start = bits.start.wrapping_sub(self.origin);
        match self.bytes.get(start / 8..start / 8 + bits.len() / 8) {
            Some(bytes) if start.is_multiple_of(8) => bytes.into(),
            _ => bits.step_by(8).map(|at| self.peek(at..at + 8) as u8).collect(),
        }
    }

    fn peek(&self, bits: Range<usize>) -> u128 {
        let own = bits.start.saturating_sub(self.origin)..bits.end.saturating_sub(self.origin);
        let mut number = 0;
        for BytePart { byte, mask, shift, weight } in byte_parts(own, self.msb) {
            number |= u128::from((self.bytes.get(byte).unwrap_or(&0) & mask) >> shift) << weight;
        }
        number
    }

    /// A copy, to look ahead with.
    pub fn fork(&self) -> Cursor<'_> {
        Cursor { bytes: Cow::Borrowed(&self.bytes), ..*self }
    }
}

/// The bits of a number that lie in one byte.
struct BytePart {
    byte: usize,
    mask: u8,
    /// How far up the byte they are, and how far up the number.
    shift: usize,
    weight: usize,
}

fn byte_parts(bits: Range<usize>, msb: bool) -> impl Iterator<Item = BytePart> {
    (bits.start / 8..bits.end.div_ceil(8)).map(move |byte| {
        let (start, end) = (bits.start.max(byte * 8), bits.end.min(byte * 8 + 8));
        let (shift, weight) =
            if msb { (spare(end), bits.end - end) } else { (start % 8, start - bits.start) };
        BytePart { byte, mask: (((1u16 << (end - start)) - 1) << shift) as u8, shift, weight }
    })
}

/// The bits that have been written.
#[derive(Default)]
pub(super) struct Sink {
    pub bytes: Vec<u8>,
    pub position: usize,
    pub msb: bool,
}

impl Sink {
    pub fn zeros(&mut self, bits: u128) -> Result<()> {
        check_body(bits.saturating_add(self.position as u128))?;
        self.position += bits as usize;
        self.bytes.resize(self.position.div_ceil(8), 0);
        Ok(())
    }

    /// Writes the lowest bits of the value.
    pub fn put(&mut self, bits: u32, value: u128) -> Result<()> {
        let start = self.position;
        self.zeros(bits.into()).map(|()| self.replace(start..self.position, value))
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        let start = self.position;
        self.zeros(bytes.len() as u128 * 8).map(|()| self.replace_bytes(start, bytes))
    }

    /// A cursor at this bit of what has been written.
    pub fn cursor_at(&self, position: usize) -> Cursor<'_> {
        Cursor { position, ..Cursor::new(Cow::Borrowed(&self.bytes), 0, self.msb) }
    }

    fn replace(&mut self, bits: Range<usize>, value: u128) {
        for BytePart { byte, mask, shift, weight } in byte_parts(bits, self.msb) {
            self.bytes[byte] = self.bytes[byte] & !mask | ((value >> weight) as u8) << shift & mask;
        }
    }

    fn replace_bytes(&mut self, start: usize, bytes: &[u8]) {
        if start.is_multiple_of(8) {
            return self.bytes[start / 8..][..bytes.len()].copy_from_slice(bytes);
        }
        (start..).step_by(8).zip(bytes).for_each(|(at, &it)| self.replace(at..at + 8, it.into()));
    }

    /// Changes the whole bytes that were written from this position on.
    pub fn rewrite(&mut self, start: usize, change: impl FnOnce(&mut [u8])) {
        let mut bytes = self.cursor_at(0).covered(start..self.position);
        change(&mut bytes);
        self.replace_bytes(start, &bytes);
    }
}

/// How many bits are left in the last byte of so many.
pub(super) fn spare(bits: usize) -> usize {
    bits.wrapping_neg() % 8
}
