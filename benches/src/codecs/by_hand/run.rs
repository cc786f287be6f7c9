//! Fixed fields at offsets that the compiler knows. Once these calls are inlined, each position is a
//! constant, and a field is one load and a shift.

use super::{Fault, Result, low_bits, require};

/// Reads the fields of a run of `N` bytes, where `N` is at least 8.
pub(super) struct RunReader<'a, const N: usize> {
    bytes: &'a [u8; N],
    position: usize,
}

impl<'a, const N: usize> RunReader<'a, N> {
    #[inline(always)]
    pub fn new(bytes: &'a [u8; N]) -> Self {
        Self { bytes, position: 0 }
    }

    #[inline(always)]
    pub fn at_start_of(bytes: &'a [u8]) -> Result<Self> {
        bytes.first_chunk().map(Self::new).ok_or(Fault::Short)
    }

    #[inline(always)]
    pub fn take(&mut self, width: usize) -> u64 {
        // Near the end, the load moves back so that it stays inside the run.
        let first = (self.position / 8).min(N - 8);
        let skip = self.position - first * 8;
        self.position += width;
        let mut word = u64::from_le_bytes(self.bytes[first..].as_chunks().0[0]) >> skip;
        if skip + width > 64 {
            word |= u64::from(self.bytes[first + 8]) << (64 - skip);
        }
        low_bits(word, width)
    }
}

/// Builds a run in `WORDS` words, and checks all of its fields' ranges at once.
pub(super) struct RunWriter<const WORDS: usize> {
    words: [u64; WORDS],
    position: usize,
    excess: u64,
}

impl<const WORDS: usize> RunWriter<WORDS> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { words: [0; WORDS], position: 0, excess: 0 }
    }

    #[inline(always)]
    pub fn put(&mut self, width: usize, value: impl Into<u64>) -> &mut Self {
        let value = value.into();
        let (index, shift) = (self.position / 64, self.position % 64);
        self.position += width;
        self.excess |= value ^ low_bits(value, width);
        self.words[index] |= value << shift;
        if shift + width > 64 {
            self.words[index + 1] |= value >> (64 - shift);
        }
        self
    }

    /// Stores the run at the start of `buffer`, and returns its size.
    #[inline(always)]
    pub fn store(&self, buffer: &mut [u8]) -> Result<usize> {
        let size = self.position.div_ceil(8);
        let (whole, tail) = buffer.get_mut(..size).ok_or(Fault::Short)?.as_chunks_mut();
        require(self.excess == 0, Fault::DoesNotFit)?;
        for (index, bytes) in whole.iter_mut().enumerate() {
            *bytes = self.words[index].to_le_bytes();
        }
        tail.copy_from_slice(&self.words[WORDS - 1].to_le_bytes()[..size % 8]);
        Ok(size)
    }
}
