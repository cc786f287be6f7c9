//! The interpreter's own cursor and sink, which go one bit at a time.

use alloc::{borrow::Cow, vec::Vec};

use super::{MAX_BODY, invalid, too_long};
use crate::layout::{Encoding, Endian, Number, Shape, Word};
use crate::{Cause, Error, Result};

/// A place in some bytes. Positions are bits from the start of the body.
pub(super) struct Cursor<'b> {
    bytes: Cow<'b, [u8]>,
    /// The position of the first of the bytes.
    pub origin: usize,
    pub position: usize,
    /// Where the nearest enclosure ends.
    pub end: usize,
}

impl<'b> Cursor<'b> {
    pub fn new(bytes: Cow<'b, [u8]>, origin: usize) -> Self {
        let end = origin.saturating_add(bytes.len().saturating_mul(8));
        Self { bytes, origin, position: origin, end }
    }

    pub fn left(&self) -> usize {
        self.end - self.position
    }

    pub fn error(&self, cause: Cause) -> Error {
        Error::new(cause, self.position)
    }

    /// Checks that so many bits are left, which makes them few enough for a `usize`.
    pub fn need(&self, needed: u128) -> Result<usize> {
        let left = self.left();
        let fits = usize::try_from(needed).ok().filter(|&bits| bits <= left);
        fits.ok_or_else(|| self.error(Cause::Truncated { needed, left }))
    }

    pub fn skip(&mut self, bits: usize) -> Result<()> {
        self.position += self.need(bits as u128)?;
        Ok(())
    }

    /// The next bits, up to 64, the first of them lowest.
    pub fn take(&mut self, bits: u32) -> Result<u64> {
        let start = self.position;
        self.skip(bits as usize)?;
        Ok(self.peek(start, bits))
    }

    /// Bits that are known to be there.
    pub fn peek(&self, position: usize, bits: u32) -> u64 {
        let first = position - self.origin;
        let bit = |at: usize| u64::from(self.bytes[at / 8] >> (at % 8) & 1);
        (first..first + bits as usize).rev().fold(0, |higher, at| higher << 1 | bit(at))
    }

    pub fn bytes(&mut self, count: u128) -> Result<Vec<u8>> {
        let bits = self.need(count.saturating_mul(8))?;
        (0..bits / 8).map(|_| Ok(self.take(8)? as u8)).collect()
    }
}

/// Bytes that are written bit by bit.
#[derive(Default)]
pub(super) struct Sink {
    pub bytes: Vec<u8>,
    pub position: usize,
}

impl Sink {
    pub fn error(&self, cause: Cause) -> Error {
        Error::new(cause, self.position)
    }

    pub fn zeros(&mut self, bits: u128) -> Result<()> {
        let end = bits.saturating_add(self.position as u128);
        if end > MAX_BODY as u128 * 8 {
            return Err(self.error(too_long()));
        }
        self.position = end as usize;
        self.bytes.resize(self.position.div_ceil(8), 0);
        Ok(())
    }

    pub fn put(&mut self, bits: u32, value: u64) -> Result<()> {
        let start = self.position;
        self.zeros(bits.into())?;
        self.replace(start, bits, value);
        Ok(())
    }

    /// Overwrites up to 64 bits that are already written.
    pub fn replace(&mut self, position: usize, bits: u32, value: u64) {
        for index in 0..bits as usize {
            let (byte, shift) = ((position + index) / 8, (position + index) % 8);
            let bit = (value >> index & 1) as u8;
            self.bytes[byte] = self.bytes[byte] & !(1 << shift) | bit << shift;
        }
    }

    /// Changes the whole bytes that were written from this position on.
    pub fn rewrite(&mut self, start: usize, change: impl FnOnce(&mut [u8])) {
        let written = Cursor::new(Cow::Borrowed(&self.bytes), 0);
        let starts = (0..(self.position - start) / 8).map(|index| start + index * 8);
        let mut bytes: Vec<u8> = starts.clone().map(|at| written.peek(at, 8) as u8).collect();
        change(&mut bytes);
        starts.zip(bytes).for_each(|(at, byte)| self.replace(at, 8, byte.into()));
    }
}

/// A number's width, which a loaded layout might have wrong.
pub(super) fn width(number: Number<'_>) -> Result<u32, Cause> {
    match (number.bits, number.endian) {
        (1..=64, Endian::Little) => Ok(number.bits),
        (1..=64, Endian::Big) if number.bits.is_multiple_of(8) => Ok(number.bits),
        _ => Err(invalid("a number is 1 to 64 bits wide, in whole bytes if it is big endian")),
    }
}

/// Reverses the bytes of a value of so many bits, 8 to 64.
pub(super) fn swap(value: u64, bits: u32) -> u64 {
    value.swap_bytes() >> (64 - bits)
}

/// What a number of a checked [`width`] is, given its bits in wire order.
pub(super) fn from_wire(number: Number<'_>, raw: u64) -> i128 {
    let raw = if number.endian == Endian::Big { swap(raw, number.bits) } else { raw };
    let negative = number.encoding == Encoding::Signed && raw >> (number.bits - 1) == 1;
    i128::from(raw) - if negative { 1 << number.bits } else { 0 }
}

/// A number's bits in wire order.
pub(super) fn to_wire(number: Number<'_>, value: i128) -> Result<u64, Cause> {
    let bits = width(number)?;
    if !number.holds(value) {
        return Err(Cause::DoesNotFit { value, width: bare(number) });
    }
    let raw = value.rem_euclid(1 << bits) as u64;
    Ok(if number.endian == Endian::Big { swap(raw, bits) } else { raw })
}

/// A number without the parts that it borrows, as an error holds it.
pub(super) fn bare(number: Number<'_>) -> Number<'static> {
    Number { endian: number.endian, ..Number::new(number.encoding, number.bits) }
}

/// A number as a run of a big-endian word, whose bytes are reversed all together.
pub(super) fn as_run(number: Number<'_>) -> Number<'_> {
    Number { endian: Endian::Little, ..number }
}

/// Where the word begins that has a run of this shape at `position`, and how wide the run is.
pub(super) fn place_in_word(
    shape: Shape<'_>,
    word: Word,
    position: usize,
    origin: usize,
) -> Result<Run, Cause> {
    let width = match shape {
        Shape::Number(number) => number.bits,
        Shape::Padding(bits) => bits.try_into().unwrap_or(0),
        _ => 0,
    };
    let room = (u32::from(word.bytes) * 8).saturating_sub(word.offset.into());
    match position.checked_sub(word.offset.into()) {
        Some(word_start)
            if word_start >= origin && word.bytes <= 8 && (1..=room).contains(&width) =>
        {
            Ok(Run { word_start, width, is_last: width == room })
        }
        _ => Err(invalid("a big-endian word is up to 8 bytes of neighbouring numbers")),
    }
}

/// A run's place in its big-endian word.
pub(super) struct Run {
    pub word_start: usize,
    pub width: u32,
    pub is_last: bool,
}

/// How many bytes so many enciphered bits are.
pub(super) fn cipher_blocks(bits: usize) -> Result<usize, Cause> {
    if !bits.is_multiple_of(64) {
        return Err(invalid("an enciphered field is a whole number of 8-byte blocks"));
    }
    Ok(bits / 8)
}

/// How many bits are left in the last byte of so many.
pub(super) fn spare(bits: usize) -> usize {
    (8 - bits % 8) % 8
}
