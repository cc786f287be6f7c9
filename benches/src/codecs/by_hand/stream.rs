//! Bits at offsets that are known only at run time.

use super::{Fault, Result, low_bits};

/// At least 56 bits from this position. Those past the end are of no use, so the caller checks the
/// length.
#[inline(always)]
pub(crate) fn window(bytes: &[u8], position: usize) -> u64 {
    let first = position / 8;
    if let Some(word) = bytes.get(first..first + 8) {
        u64::from_le_bytes(word.as_chunks().0[0]) >> (position % 8)
    } else if let Some(&last) = bytes.last_chunk() {
        u64::from_le_bytes(last).wrapping_shr((position + 64 - bytes.len() * 8) as u32)
    } else {
        window_of_few(bytes, position)
    }
}

#[cold]
#[inline(never)]
fn window_of_few(bytes: &[u8], position: usize) -> u64 {
    let word = bytes.iter().rfold(0, |word: u64, &byte| word << 8 | u64::from(byte));
    word.wrapping_shr(position as u32)
}

/// A whole word from this position.
#[inline(always)]
pub(super) fn word_at(bytes: &[u8], position: usize) -> u64 {
    low_bits(window(bytes, position), 56) | window(bytes, position + 56) << 56
}

/// Gathers bits in a word, and stores it when it is full.
pub(crate) struct Accumulator<'a> {
    buffer: &'a mut [u8],
    stored: usize,
    word: u64,
    filled: usize,
}

impl<'a> Accumulator<'a> {
    #[inline(always)]
    pub fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, stored: 0, word: 0, filled: 0 }
    }

    /// The caller has checked that the value fits.
    #[inline(always)]
    pub fn put(&mut self, width: usize, value: impl Into<u64>) -> Result<()> {
        let value = value.into();
        self.word |= value << self.filled;
        let total = self.filled + width;
        if total >= 64 {
            let room = self.buffer.get_mut(self.stored..self.stored + 8).ok_or(Fault::Short)?;
            room.copy_from_slice(&self.word.to_le_bytes());
            self.stored += 8;
            // In two steps, since a shift by 64 would overflow.
            self.word = value >> 1 >> (63 - self.filled);
        }
        self.filled = total % 64;
        Ok(())
    }

    /// Stores what is left, and returns the size of all that was written.
    #[inline(always)]
    pub fn finish(self) -> Result<usize> {
        let left = self.filled.div_ceil(8);
        let body = self.buffer.get_mut(..self.stored + left).ok_or(Fault::Short)?;
        if self.stored == 0 {
            body.copy_from_slice(&self.word.to_le_bytes()[..left]);
        } else if left > 0 {
            // One store that overlaps the word before costs less than a copy of unknown length.
            let tail = &mut body[self.stored - 8..];
            let before = u64::from_le_bytes(tail.as_chunks().0[0]);
            let last = before >> 1 >> (8 * left - 1) | self.word << (64 - 8 * left);
            tail[left..].copy_from_slice(&last.to_le_bytes());
        }
        Ok(body.len())
    }
}
