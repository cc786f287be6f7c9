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

    /// Adds `len` bytes, at least eight, that `fill` writes shifted up by the 0 to 7 bits that it is
    /// given. The bits that this pushes out of the last byte must be zero.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn shifted(&mut self, len: usize, fill: impl FnOnce(&mut [u8], usize)) {
        let (whole, shift) = (self.pending_bits / 8 % 8, self.pending_bits % 8);
        let end = self.stored + whole + len;
        if let Some(room) = self.buffer.get_mut(self.stored..end)
            && let Some(first) = room.first_chunk_mut()
        {
            *first = self.pending.to_le_bytes();
            fill(&mut room[whole..], shift);
            room[whole] |= (self.pending >> (whole * 8)) as u8;
        }
        (self.stored, self.pending, self.pending_bits) = (end, 0, shift);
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

    /// [`bits`](Self::bits), but whole bytes are stored at once where nothing is pending. In a
    /// byte-aligned protocol the compiler then sees that nothing ever is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn run(&mut self, value: u64, width: usize) {
        if self.pending_bits == 0 && width.is_multiple_of(8) {
            (self.pending, self.pending_bits) = (value, width);
            self.flush();
        } else {
            self.bits(value, width);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn zeros(&mut self, bits: usize) {
        if self.pending_bits == 0 && bits.is_multiple_of(8) {
            return self.copy(&[], bits / 8);
        }
        for _ in 0..bits / 64 {
            self.word(0);
        }
        self.bits(0, bits % 64);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn store(&mut self, word: u64) {
        if let Some(bytes) = self.advance(8) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
    }

    /// Counts up to eight more bytes, and gives their place if there is room.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, len: usize) -> Option<&mut [u8]> {
        // No buffer is longer than this mask, and it spares each store a check for overflow.
        let start = self.stored & isize::MAX as usize;
        self.stored += len;
        self.buffer.get_mut(start..start + len)
    }

    /// Stores what is pending, with zeros up to the end of its last byte.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn flush(&mut self) {
        let (pending, len) = (self.pending, self.pending_bits.div_ceil(8));
        if let Some(bytes) = self.advance(len) {
            store_short(bytes, pending);
        }
        (self.pending, self.pending_bits) = (0, 0);
    }

    /// Whether it is at a byte boundary. If so, nothing is left pending.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn align(&mut self) -> bool {
        let aligned = self.pending_bits.is_multiple_of(8);
        if aligned && self.pending_bits != 0 {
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
            return self.stored();
        };
        *self.buffer.get_mut(self.stored)? = partial;
        self.buffer.get_mut(..=self.stored)
    }

    /// The bytes that are stored, unless the buffer is too small.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn stored(&mut self) -> Option<&mut [u8]> {
        self.buffer.get_mut(..self.stored)
    }

    /// The buffer from this byte on, with every whole byte that has been written in its place.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn stored_from(&mut self, byte: usize) -> &mut [u8] {
        if self.pending_bits != 0 {
            self.written(None);
        }
        self.buffer.get_mut(byte..).unwrap_or_default()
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
            // Where a short field has a constant size, clearing all of it needs no call.
            if padding != 0 {
                let from = if out.len() <= 64 { 0 } else { bytes.len() };
                out[from..].fill(0);
            }
            out[..bytes.len()].copy_from_slice(bytes);
        }
        self.stored = end;
    }

    /// Adds bytes and zero padding at any offset.
    pub fn shift_in(&mut self, bytes: &[u8], padding: usize) {
        let (words, tail) = bytes.as_chunks();
        if let [first, later @ ..] = words {
            self.word(u64::from_le_bytes(*first));
            // Each word is made from two of the source, so that none waits for the one before.
            let shift = self.pending_bits % 64;
            let carry = |word: &[u8; 8]| u64::from_le_bytes(*word) >> 1 >> (63 - shift);
            let end = self.stored + later.len() * 8;
            let room = self.buffer.get_mut(self.stored..end).unwrap_or_default();
            for (out, (before, word)) in
                room.as_chunks_mut().0.iter_mut().zip(words.iter().zip(later))
            {
                *out = (carry(before) | u64::from_le_bytes(*word) << shift).to_le_bytes();
            }
            (self.stored, self.pending) = (end, carry(later.last().unwrap_or(first)));
        }
        self.bits(load_short(tail), tail.len() * 8);
        self.zeros(padding * 8);
    }

    /// A copy that writes to the same buffer.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn copied(&mut self) -> Sink<'_> {
        Sink { buffer: self.buffer, pending_bits: self.pending_bits % 64, ..*self }
    }

    /// Its state, apart from the buffer.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn progress(&self) -> Sink<'static> {
        Sink { buffer: &mut [], ..*self }
    }

    /// Goes on from the [`progress`](Self::progress) of a copy.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn resume(&mut self, copy: Sink<'_>) {
        (self.stored, self.pending) = (copy.stored, copy.pending);
        self.pending_bits = copy.pending_bits % 64;
    }

    /// Lets `write` work on a copy, and takes over its state.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn lend<T>(&mut self, write: impl FnOnce(&mut Sink<'_>) -> T) -> T {
        let mut copy = self.copied();
        let result = write(&mut copy);
        let progress = copy.progress();
        self.resume(progress);
        result
    }

    /// The bytes that are stored, once it is flushed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn finish(self) -> Result<usize> {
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
