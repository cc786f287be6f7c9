//! The interpreter's own cursor and sink, which go one bit at a time.

use alloc::{borrow::Cow, vec::Vec};

use super::rules::{MAX_BODY, invalid, too_long};
use crate::layout::{Code, Endian, Int};
use crate::{Cause, Error, Result};

/// A place in some bytes. Positions are bits from the start of the body.
pub(super) struct Cursor<'b> {
    bytes: Cow<'b, [u8]>,
    /// The position of the first of the bytes.
    origin: usize,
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
        let bit = |at: usize| {
            let at = at.wrapping_sub(self.origin);
            self.bytes.get(at / 8).map_or(0, |byte| u64::from(byte >> (at % 8) & 1))
        };
        (position..position + bits as usize).rev().fold(0, |higher, at| higher << 1 | bit(at))
    }

    pub fn bytes(&mut self, count: u128) -> Result<Vec<u8>> {
        let bits = self.need(count.saturating_mul(8))?;
        (0..bits / 8).map(|_| Ok(self.take(8)? as u8)).collect()
    }

    pub fn int(&mut self, int: Int<'_>) -> Result<i128> {
        match int.code {
            Code::Fixed { bits, endian } => {
                check_width(bits, endian).map_err(|cause| self.error(cause))?;
                let raw = reorder(self.take(bits)?, bits, endian);
                let is_negative = int.signed && raw >> (bits - 1) == 1;
                Ok(i128::from(raw) - if is_negative { 1 << bits } else { 0 })
            }
            Code::ShortOrLong => {
                let first = self.take(8)?;
                let second = if first & 1 == 1 { self.take(8)? } else { 0 };
                Ok((first >> 1 | second << 7).into())
            }
        }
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

    pub fn int(&mut self, int: Int<'_>, value: i128) -> Result<()> {
        if !int.holds(value) {
            return Err(self.error(Cause::DoesNotFit { value, width: int.width() }));
        }
        match int.code {
            Code::Fixed { bits, endian } => {
                check_width(bits, endian).map_err(|cause| self.error(cause))?;
                self.put(bits, reorder(value.rem_euclid(1 << bits) as u64, bits, endian))
            }
            Code::ShortOrLong => {
                let bits = shortest(int, value) as u32;
                self.put(bits, (value as u64) << 1 | u64::from(bits > 8))
            }
        }
    }

    /// Overwrites up to 64 bits that are already written.
    fn replace(&mut self, position: usize, bits: u32, value: u64) {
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

/// The bits of the form in which a value is written.
pub(super) fn shortest(int: Int<'_>, value: i128) -> usize {
    match int.code {
        Code::Fixed { bits, .. } => bits as usize,
        Code::ShortOrLong if value < 0x80 => 8,
        Code::ShortOrLong => 16,
    }
}

/// A layout that is built at run time might have any width.
fn check_width(bits: u32, endian: Endian) -> Result<(), Cause> {
    if matches!(bits, 1..=64) && (endian == Endian::Little || bits.is_multiple_of(8)) {
        return Ok(());
    }
    Err(invalid("a number is 1 to 64 bits wide, in whole bytes if it is big endian"))
}

/// Turns a value into its bits in wire order, and back.
fn reorder(value: u64, bits: u32, endian: Endian) -> u64 {
    if endian == Endian::Big { value.swap_bytes() >> (64 - bits) } else { value }
}

/// How many bits are left in the last byte of so many.
pub(super) fn spare(bits: usize) -> usize {
    (8 - bits % 8) % 8
}
