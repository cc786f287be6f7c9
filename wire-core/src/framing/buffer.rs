//! Buffers that messages are appended to, and when one gives its memory back.

use alloc::vec::Vec;
use core::ops::DerefMut;

use crate::{Cause, Result};

/// A buffer this small is always kept, so that ordinary traffic never allocates.
const ALWAYS_KEPT: usize = 64 << 10;

/// Whether a buffer should shrink. Growing it again then costs less than the bytes that fill it.
#[inline]
pub(super) fn is_oversized(capacity: usize, needed: usize) -> bool {
    capacity > ALWAYS_KEPT && capacity / 4 > needed
}

/// A growable run of bytes.
pub(super) trait Buffer: DerefMut<Target = [u8]> {
    /// Appends this many zeros.
    fn grow(&mut self, len: usize) -> Result<()>;

    fn truncate(&mut self, len: usize);

    /// Appends zeroed room, and takes it back unless `write` succeeds.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn append_with(
        &mut self,
        len: usize,
        write: impl FnOnce(&mut [u8]) -> Result<()>,
    ) -> Result<()> {
        let start = self.len();
        self.grow(len)?;
        write(&mut self[start..]).inspect_err(|_| self.truncate(start))
    }
}

impl Buffer for Vec<u8> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn grow(&mut self, len: usize) -> Result<()> {
        if self.try_reserve(len).is_err() {
            let available = self.capacity() - self.len();
            return Err(Cause::BufferTooSmall { needed: len, available }.into());
        }
        self.resize(self.len() + len, 0);
        Ok(())
    }

    #[inline]
    fn truncate(&mut self, len: usize) {
        self.truncate(len);
    }
}
