//! Extracting fields from a run of bits whose length has been checked.

/// A run that starts at a shift of 0 to 7 bits into its first byte.
#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    /// As many bytes as the run takes with no shift, so that their number is a constant.
    bytes: &'a [u8],
    /// The byte after those, which the shift may push the run into. Under eight bytes, this holds
    /// them too, below it: the whole run in one word.
    spill: u64,
    pub size: usize,
    pub used: usize,
}

impl<'a> Run<'a> {
    pub const CLOSED: Self = Self { bytes: &[], spill: 0, size: 0, used: 0 };

    /// This run with `bits` to go, if they are there. `rest` starts where it does.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn lengthened(self, rest: &'a [u8], shift: usize, bits: usize) -> Option<Self> {
        let size = self.used.saturating_add(bits);
        let len = size.div_ceil(8);
        // Only at the very end of a body does the shift decide anything, so no load waits for it.
        let next = if len < rest.len() {
            rest[len]
        } else {
            core::hint::cold_path();
            if len > rest.len() || shift > size.wrapping_neg() % 8 {
                return None;
            }
            0
        };
        // The next byte is loaded apart, so that it drops out where the shift is known to be zero.
        Some(Self { size, used: self.used, ..Self::whole(&rest[..len], next) })
    }

    /// A run of whole bytes, and the byte after them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn whole(bytes: &'a [u8], next: u8) -> Self {
        let (len, next) = (bytes.len(), u64::from(next));
        let spill = if len < 8 { load_short(bytes) | next << (len * 8) } else { next };
        Self { bytes, spill, size: len * 8, used: 0 }
    }

    /// The next 1 to 64 bits. Every branch here is on constants, and the shift decides none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn take(&mut self, shift: usize, width: usize) -> u64 {
        let offset = self.used;
        self.used += width;
        let Some(last_load) = self.bytes.len().checked_sub(8) else {
            return (self.spill >> shift).wrapping_shr(offset as u32) & mask(width as u32);
        };

        // The last load moves back to end where the run does, so it needs no slack after it.
        let at = if offset / 8 < last_load { offset / 8 } else { last_load };
        let within = offset - at * 8;
        let mut word = load(self.bytes, at) >> shift;
        if within + 7 + width > 64 {
            word |= self.byte(at + 8) << 1 << (63 - shift);
        }
        word = word.wrapping_shr(within as u32);
        if within + width > 64 {
            let high = (self.byte(at + 8) | self.byte(at + 9) << 8) >> shift;
            word |= high.wrapping_shl(64u32.wrapping_sub(within as u32));
        }
        word & mask(width as u32)
    }

    /// [`take`](Self::take), where bits fill each byte from the top.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn take_msb(&mut self, shift: usize, width: usize) -> u64 {
        let (offset, unused) = (self.used, 64u32.wrapping_sub(width as u32));
        // Whole bytes then become one load of their own size.
        if (offset | width).is_multiple_of(8) && shift == 0 {
            return swap_bytes(self.take(0, width), width as u32);
        }
        self.used += width;
        let Some(last_load) = self.bytes.len().checked_sub(8) else {
            return (self.spill.swap_bytes() << shift)
                .wrapping_shl(offset as u32)
                .wrapping_shr(unused);
        };

        let at = if offset / 8 < last_load { offset / 8 } else { last_load };
        let within = offset - at * 8;
        let mut word = load(self.bytes, at).swap_bytes() << shift;
        if within + 7 + width > 64 {
            word |= self.byte(at + 8) << shift >> 8;
        }
        word = word.wrapping_shl(within as u32);
        if within + width > 64 {
            let low = (self.byte(at + 8) << 8 | self.byte(at + 9)) << shift & 0xffff;
            word |= low.wrapping_shr(16u32.wrapping_sub(within as u32));
        }
        word.wrapping_shr(unused)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn byte(&self, at: usize) -> u64 {
        if at < self.bytes.len() { self.bytes[at].into() } else { self.spill }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn load(bytes: &[u8], at: usize) -> u64 {
    let Some((_, rest)) = bytes.split_at_checked(at) else { return 0 };
    let Some(word) = rest.first_chunk() else { return 0 };
    u64::from_le_bytes(*word)
}

/// Up to eight bytes, in two loads that may overlap.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn load_short(bytes: &[u8]) -> u64 {
    if let (Some(low), Some(high)) = (bytes.first_chunk(), bytes.last_chunk()) {
        let high = u64::from(u32::from_le_bytes(*high)) << ((bytes.len() - 4) * 8);
        u64::from(u32::from_le_bytes(*low)) | high
    } else if let (Some(low), Some(high)) = (bytes.first_chunk(), bytes.last_chunk()) {
        let high = u64::from(u16::from_le_bytes(*high)) << ((bytes.len() - 2) * 8);
        u64::from(u16::from_le_bytes(*low)) | high
    } else if let [only] = *bytes {
        only.into()
    } else {
        0
    }
}

/// The lowest `width` bits set, for a width of 1 to 64.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn mask(width: u32) -> u64 {
    u64::MAX.wrapping_shr(64u32.wrapping_sub(width))
}

/// The lowest `width` bits with their bytes in the other order, for a width of 1 to 8 bytes.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn swap_bytes(bits: u64, width: u32) -> u64 {
    match width {
        16 => (bits as u16).swap_bytes().into(),
        32 => (bits as u32).swap_bytes().into(),
        _ => bits.swap_bytes().wrapping_shr(64u32.wrapping_sub(width)),
    }
}
