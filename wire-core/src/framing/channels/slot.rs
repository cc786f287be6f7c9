//! A whole-byte number at a known place in a header.

use crate::layout::{Code, Endian, Field};

/// Where a header has an unsigned number of up to four bytes. The default has no bytes, and holds 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    pub at: u8,
    pub bytes: u8,
    pub is_big_endian: bool,
}

impl Slot {
    /// The slot of a field at this bit, if it is an unsigned number of whole bytes on a byte boundary.
    pub fn of(field: &Field<'_>, at_bit: usize, most_bytes: u32) -> Option<Self> {
        let int = field.shape.int().filter(|int| !int.signed && field.word.is_none())?;
        let Code::Fixed { bits, endian } = int.code else { return None };
        let fits = at_bit.is_multiple_of(8) && bits.is_multiple_of(8) && bits <= 8 * most_bytes;
        let at = u8::try_from(at_bit / 8).ok().filter(|_| fits)?;
        Some(Self { at, bytes: (bits / 8) as u8, is_big_endian: endian == Endian::Big })
    }

    #[inline]
    pub fn range(self) -> core::ops::Range<usize> {
        self.at.into()..usize::from(self.at) + usize::from(self.bytes)
    }

    #[inline]
    pub fn max(self) -> u32 {
        ((1_u64 << (8 * self.bytes)) - 1) as u32
    }

    /// Turns the value into the little-endian reading of its bytes, and back.
    #[inline]
    pub fn reorder(self, value: u32) -> u32 {
        let swapped = || (u64::from(value.swap_bytes()) >> (32 - 8 * self.bytes)) as u32;
        if self.is_big_endian { swapped() } else { value }
    }

    /// `None` if the header ends before the slot does.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read(self, header: &[u8]) -> Option<u32> {
        Some(self.reorder(match *header.get(self.range())? {
            [a, b, c, d] => u32::from_le_bytes([a, b, c, d]),
            [a] => return Some(a.into()),
            [a, b] => u16::from_le_bytes([a, b]).into(),
            [a, b, c] => u32::from_le_bytes([a, b, c, 0]),
            _ => 0,
        }))
    }

    /// Writes as many of the value's low bytes as it has room for.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn write(self, header: &mut [u8], value: u32) {
        let [w, x, y, z] = self.reorder(value).to_le_bytes();
        match header.get_mut(self.range()) {
            Some([a, b, c, d]) => [*a, *b, *c, *d] = [w, x, y, z],
            Some([a]) => *a = w,
            Some([a, b]) => [*a, *b] = [w, x],
            Some([a, b, c]) => [*a, *b, *c] = [w, x, y],
            _ => {}
        }
    }
}
