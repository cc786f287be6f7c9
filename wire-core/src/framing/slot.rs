//! A whole-byte number at a known place in a header, and how to find one in a declared header.

use crate::layout::{Amount, Code, Endian, Field, Operation, Reference};

/// Where a header has an unsigned number of up to four bytes. One of no bytes always holds 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub at: u8,
    pub bytes: u8,
    pub endian: Endian,
}

impl Slot {
    pub const NONE: Self = Self { at: 0, bytes: 0, endian: Endian::Little };

    /// The slot of a field at this bit, if it is an unsigned number of whole bytes on a byte boundary.
    pub fn of(field: &Field<'_>, at_bit: usize, most_bytes: u32) -> Option<Self> {
        let int = field.shape.int()?;
        let Code::Fixed { bits, endian } = int.code else { return None };
        let regular = !int.signed
            && field.word.is_none()
            && at_bit.is_multiple_of(8)
            && bits.is_multiple_of(8)
            && bits <= 8 * most_bytes;
        let at = u8::try_from(at_bit / 8).ok().filter(|_| regular)?;
        Some(Self { at, bytes: (bits / 8) as u8, endian })
    }

    /// The same number, at the start of some other bytes.
    #[inline]
    pub const fn at_start(self) -> Self {
        Self { at: 0, ..self }
    }

    #[inline]
    pub const fn end(self) -> usize {
        self.at as usize + self.bytes as usize
    }

    #[inline]
    pub const fn max(self) -> u32 {
        ((1_u64 << (8 * self.bytes)) - 1) as u32
    }

    /// Turns the value into the little-endian reading of its bytes, and back.
    #[inline]
    pub fn reorder(self, value: u32) -> u32 {
        match self.endian {
            Endian::Little => value,
            Endian::Big => (u64::from(value.swap_bytes()) >> (32 - 8 * self.bytes)) as u32,
        }
    }

    /// `None` if the header ends before the slot does.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read(self, header: &[u8]) -> Option<u32> {
        let value = match *header.get(self.at.into()..self.end())? {
            [a, b, c, d] => u32::from_le_bytes([a, b, c, d]),
            [a] => return Some(a.into()),
            ref two @ [_, _] => u16::from_le_bytes(*two.first_chunk()?).into(),
            [a, b, c] => u32::from_le_bytes([a, b, c, 0]),
            _ => 0,
        };
        Some(self.reorder(value))
    }

    /// The caller has checked that the value is at most [`max`](Self::max).
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn write(self, header: &mut [u8], value: u32) {
        let [w, x, y, z] = self.reorder(value).to_le_bytes();
        match header.get_mut(self.at.into()..self.end()) {
            Some([a, b, c, d]) => [*a, *b, *c, *d] = [w, x, y, z],
            Some([a]) => *a = w,
            Some([a, b]) => [*a, *b] = [w, x],
            Some([a, b, c]) => [*a, *b, *c] = [w, x, y],
            _ => {}
        }
    }
}

/// The position of the field whose having this value is the rule for this one's presence.
pub(super) fn present_when(field: &Field<'_>, value: u16) -> Option<usize> {
    let (Amount::Expr(index), _) = field.shape.option()? else { return None };
    let input = field.inputs.get(index)?;
    let Reference::Field(governor) = input.reference else { return None };
    (input.operation == Operation::Equals(&[value.into()])).then_some(governor)
}
