//! Where the body, or the sized field that is being read, ends, and whether its length may change.

use super::{Reader, Resize, shortfall};
use crate::{Cause, Result};

impl<'a> Reader<'a> {
    /// A reader that ends after the next `len` bytes, which this one steps over.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn enclose(&mut self, len: u64) -> Result<Self> {
        self.close();
        let byte = self.byte;
        self.span(len)?;
        let bytes =
            self.bytes.get(..self.byte + usize::from(self.shift != 0)).unwrap_or(self.bytes);
        Ok(Self { bytes, byte, slack: (8 - self.shift) % 8, reach: 0, ..*self })
    }

    /// A reader that goes on from here, and ends at this bit of the enclosure.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn ending_at(&mut self, end: usize) -> Self {
        self.close();
        let bytes = self.bytes.get(..end.div_ceil(8)).unwrap_or(self.bytes);
        Self { bytes, slack: end.wrapping_neg() % 8, ..*self }
    }

    /// The whole bytes of a body after what has been read.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.byte + (self.shift + self.run.used).div_ceil(8)..).unwrap_or_default()
    }

    /// Whether a field under `when = remaining` is present here.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn has_another_byte(&mut self) -> bool {
        let present = self.left() >= 8;
        if present {
            self.reach = self.position() + 8;
        }
        present
    }

    /// Accepts the bytes that are left, unless only they made a field present.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn finish_trailing(&self) -> Result<()> {
        if self.position() + self.left() % 8 < self.reach {
            Err(self.error(Cause::Invisible))
        } else {
            Ok(())
        }
    }

    /// Refuses an enclosure that has a whole byte left.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn finish(&self) -> Result<()> {
        match self.bytes_left() {
            0 => Ok(()),
            bytes => Err(shortfall::leftover(bytes, self.position())),
        }
    }

    /// Allows no more than this, and gives what was allowed before.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn limit_resize(&mut self, most: Resize) -> Resize {
        let before = self.resize;
        self.resize = before.min(most);
        before
    }

    /// Refuses what has just been read, unless its length may change in this way.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn require_resize(&self, needed: Resize) -> Result<()> {
        if self.may_resize(needed) { Ok(()) } else { Err(self.error(Cause::LengthNotKept)) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn may_resize(&self, needed: Resize) -> bool {
        self.resize >= needed
    }
}
