//! The accumulator between packed words and the buffer.

use crate::reader::load_short;
use crate::{Cause, Error, Result};

/// Gathers bits at any offset, and stores them eight bytes at a time.
///
/// It never touches a byte past the last one written. What does not fit is counted and not stored.
pub(crate) struct Sink<'b> {
    buffer: &'b mut [u8],
    stored: usize,
    /// Bits that are not stored yet, and how many: always fewer than 64.
    pending: u64,
    pending_bits: usize,
}

impl<'b> Sink<'b> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(buffer: &'b mut [u8]) -> Self {
        Self { buffer, stored: 0, pending: 0, pending_bits: 0 }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn position(&self) -> usize {
        self.stored * 8 + self.pending_bits
    }

    /// Adds 64 bits. No branch depends on the offset.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn word(&mut self, word: u64) {
        self.store(self.pending | word << self.pending_bits);
        self.pending = word >> 1 >> (63 - self.pending_bits);
    }

    /// Adds a word for each of the items, with one check for room.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn words<T>(&mut self, items: &[T], word_of: impl Fn(&T) -> u64) {
        let end = self.stored + items.len() * 8;
        let room = self.buffer.get_mut(self.stored..end).unwrap_or_default();
        for (out, item) in room.as_chunks_mut().0.iter_mut().zip(items) {
            let word = word_of(item);
            *out = (self.pending | word << self.pending_bits).to_le_bytes();
            self.pending = word >> 1 >> (63 - self.pending_bits);
        }
        self.stored = end;
    }

    /// Adds up to 64 bits. The value has no bit set above them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn bits(&mut self, value: u64, width: usize) {
        let total = self.pending_bits + width;
        if total >= 64 {
            self.word(value);
        } else {
            self.pending |= value << self.pending_bits;
        }
        self.pending_bits = total % 64;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn zeros(&mut self, bits: usize) {
        for _ in 0..bits / 64 {
            self.word(0);
        }
        self.bits(0, bits % 64);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn store(&mut self, word: u64) {
        let end = self.stored.wrapping_add(8);
        if let Some(bytes) = self.buffer.get_mut(self.stored..end) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        self.stored = end;
    }

    /// Stores what is pending, with zeros up to the end of its last byte.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn flush(&mut self) {
        let end = self.stored + self.pending_bits.div_ceil(8);
        if let Some(bytes) = self.buffer.get_mut(self.stored..end) {
            store_short(bytes, self.pending);
        }
        (self.stored, self.pending, self.pending_bits) = (end, 0, 0);
    }

    /// Whether it is at a byte boundary. If so, nothing is left pending.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn align(&mut self) -> bool {
        let aligned = self.pending_bits.is_multiple_of(8);
        if aligned {
            self.flush();
        }
        aligned
    }

    /// The buffer as far as it has been written, unless it is too small. A last byte that is not
    /// whole is `partial`, or else what is pending, and will be stored again.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn written(&mut self, partial: Option<u8>) -> Option<&mut [u8]> {
        let (whole, rest) = (self.pending_bits / 8, self.pending_bits % 8);
        let left = self.pending >> (whole * 8);
        self.pending_bits -= rest;
        self.flush();
        (self.pending, self.pending_bits) = (left, rest);
        let Some(partial) = partial.or((rest != 0).then_some(left as u8)) else {
            return self.buffer.get_mut(..self.stored);
        };
        *self.buffer.get_mut(self.stored)? = partial;
        self.buffer.get_mut(..=self.stored)
    }

    /// The rest of the buffer, if it starts on a boundary.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn room(&mut self) -> Option<&mut [u8]> {
        if self.align() { self.buffer.get_mut(self.stored..) } else { None }
    }

    /// The next `len` bytes for the caller to fill, if they start on a boundary and there is room.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn claim(&mut self, len: usize) -> Option<&mut [u8]> {
        if !self.align() {
            return None;
        }
        let bytes = self.buffer.get_mut(self.stored..)?.get_mut(..len)?;
        self.stored += len;
        Some(bytes)
    }

    /// Adds a byte when nothing is pending.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn push(&mut self, byte: u8) {
        if let Some(out) = self.buffer.get_mut(self.stored) {
            *out = byte;
        }
        self.stored += 1;
    }

    /// Adds bytes and zero padding when nothing is pending.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn copy(&mut self, bytes: &[u8], padding: usize) {
        let end = self.stored + bytes.len() + padding;
        if let Some(out) = self.buffer.get_mut(self.stored..end) {
            let (content, zeros) = out.split_at_mut(bytes.len());
            content.copy_from_slice(bytes);
            zeros.fill(0);
        }
        self.stored = end;
    }

    /// Adds bytes and zero padding at any offset.
    pub fn shift_in(&mut self, bytes: &[u8], padding: usize) {
        let (words, tail) = bytes.as_chunks();
        self.words(words, |word| u64::from_le_bytes(*word));
        self.bits(load_short(tail), tail.len() * 8);
        self.zeros(padding * 8);
    }

    /// Lets `write` work on a copy, and takes over its state.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn lend<T>(&mut self, write: impl FnOnce(&mut Sink<'_>) -> T) -> T {
        let mut copy = Sink { buffer: self.buffer, ..*self };
        let result = write(&mut copy);
        (self.stored, self.pending) = (copy.stored, copy.pending);
        self.pending_bits = copy.pending_bits % 64;
        result
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn finish(mut self) -> Result<usize> {
        self.flush();
        if self.stored > self.buffer.len() {
            return Err(Sink::too_small(self.stored, self.buffer.len()));
        }
        Ok(self.stored)
    }

    #[cold]
    #[inline(never)]
    pub fn too_small(needed: usize, available: usize) -> Error {
        Error::new(Cause::BufferTooSmall { needed, available }, available * 8)
    }
}

/// Up to eight bytes, in two stores that may overlap.
#[cfg_attr(not(debug_assertions), inline(always))]
fn store_short(bytes: &mut [u8], word: u64) {
    let len = bytes.len();
    if len >= 4 {
        bytes[..4].copy_from_slice(&(word as u32).to_le_bytes());
        bytes[len - 4..].copy_from_slice(&((word >> ((len - 4) * 8)) as u32).to_le_bytes());
    } else if len >= 2 {
        bytes[..2].copy_from_slice(&(word as u16).to_le_bytes());
        if len == 3 {
            bytes[2] = (word >> 16) as u8;
        }
    } else if len == 1 {
        bytes[0] = word as u8;
    }
}
