//! One number of a frame's header, read and written with no generated code.

use crate::fault::Fault;
use crate::layout::{Accepts, Code, Endian, Field, Int, MAX_CODE_LEN};
use crate::reader::{mask, swap_bytes};
use crate::{Error, Result};

/// One number of a [`FrameHeader`](super::FrameHeader). Its value is the unsigned reading of its bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeaderField {
    /// Its name. A field of over 64 bits is several of one name.
    pub name: &'static str,
    /// How it is written: [`Code::Fixed`], [`Code::Varint`] or [`Code::Custom`].
    pub code: Code,
    /// The least value that it may have, which is also what a link writes unless it is given another.
    pub least: u64,
    /// The greatest.
    pub most: u64,
}

impl HeaderField {
    /// A number that may have any value.
    pub(super) const fn new(name: &'static str, code: Code) -> Self {
        let bits = unsigned(code).bits();
        assert!(bits <= 64, "a number in a header has at most 64 bits");
        Self { name, code, least: 0, most: u64::MAX >> (64 - bits) }
    }

    /// A declared number. A size or an opcode is a `quantity`, and so is never negative.
    pub(super) const fn of(field: &Field<'static>, is_quantity: bool) -> Self {
        let Some(int) = field.shape.bare_int() else {
            panic!("a size or an opcode is a number that is always there")
        };
        match int.code {
            Code::Varint { zigzag, .. } => assert!(!(zigzag && is_quantity), "it cannot be zigzag"),
            Code::Fixed { .. } | Code::Custom(_) => {}
            Code::ShortOrLong | Code::Text => panic!("a header's numbers cannot have this code"),
        }
        let mut number = Self::new(field.name, int.code);
        if is_quantity {
            number.most = int.max() as u64;
        }
        if let Accepts::Within(range) = int.accepts
            && (range.first >= 0 || is_quantity || !int.signed)
            && !matches!(int.code, Code::Varint { zigzag: true, .. })
        {
            number.least = if range.first > 0 { range.first as u64 } else { 0 };
            number.most = if range.last < int.max() { range.last } else { int.max() } as u64;
        }
        number
    }

    /// The unsigned integer that a link reads it as.
    pub const fn int(&self) -> Int<'static> {
        unsigned(self.code)
    }

    /// Its bytes, if it is a fixed number of whole bytes that may have any value.
    #[inline]
    pub(super) const fn whole_bytes(&self) -> Option<usize> {
        let Code::Fixed { bits, .. } = self.code else { return None };
        let is_free = self.least == 0 && self.most.count_ones() == bits;
        if is_free && bits.is_multiple_of(8) { Some(bits as usize / 8) } else { None }
    }

    #[inline]
    fn check(&self, value: u64) -> Result<u64> {
        if (self.least..=self.most).contains(&value) { Ok(value) } else { Err(self.refuse(value)) }
    }

    #[cold]
    fn refuse(&self, value: u64) -> Error {
        let Self { name: field, least, most, .. } = *self;
        Fault::HeaderOutOfRange { field, value, least, most }.into()
    }

    /// Reads it at this bit, and moves on. `None` if the bytes end first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read(
        &self,
        bytes: &[u8],
        at: &mut usize,
        msb_first: bool,
    ) -> Result<Option<u64>> {
        let rest = bytes.get(*at / 8..).unwrap_or_default();
        let (value, bits) = match (self.code, rest) {
            (Code::Fixed { bits, endian }, _) => {
                let Some(raw) = read_bits(rest, *at as u32 % 8, bits, msb_first) else {
                    return Ok(None);
                };
                (reorder(raw, bits, endian, msb_first), bits as usize)
            }
            (Code::Varint { .. }, &[low @ ..0x80, ..]) => (low.into(), 8),
            (Code::Varint { .. }, &[low, high @ ..0x80, ..]) if self.most >= 1 << 13 => {
                (u64::from(low & 0x7f) | u64::from(high) << 7, 16)
            }
            _ => match self.read_coded(rest)? {
                Some(read) => read,
                None => return Ok(None),
            },
        };
        *at += bits;
        self.check(value).map(Some)
    }

    /// Reads a number of any length, and gives it with its bits.
    fn read_coded(&self, bytes: &[u8]) -> Result<Option<(u64, usize)>> {
        let (mut rest, mut is_short) = (bytes.iter(), false);
        let mut next = || {
            is_short = rest.len() == 0;
            rest.next().copied()
        };
        let value = match self.code {
            Code::Custom(code) => (code.read)(&mut next).and_then(|it| it.try_into().ok()),
            _ => read_varint(self.int().bits(), next),
        };
        if is_short && bytes.len() < MAX_CODE_LEN {
            return Ok(None);
        }
        let value = value.filter(|_| rest.len() < bytes.len());
        let value = value.ok_or(Fault::MalformedHeader { field: self.name, most: self.most })?;
        Ok(Some((value, 8 * (bytes.len() - rest.len()))))
    }

    /// Writes it at this bit of zeroed bytes, and moves on. With no room it only moves on.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write(
        &self,
        value: u64,
        out: &mut [u8],
        at: &mut usize,
        msb_first: bool,
    ) -> Result<()> {
        self.check(value)?;
        let out = out.get_mut(*at / 8..).unwrap_or_default();
        *at += match self.code {
            Code::Fixed { bits, endian } => {
                let raw = reorder(value, bits, endian, msb_first);
                write_bits(raw, out, *at as u32 % 8, bits, msb_first);
                bits as usize
            }
            Code::Custom(code) => {
                let mut spelt = [0; MAX_CODE_LEN];
                let len = (code.write)(value.into(), &mut spelt);
                let len = len.filter(|len| (1..=MAX_CODE_LEN).contains(len));
                let len = len.ok_or_else(|| self.refuse(value))?;
                out.iter_mut().zip(spelt).take(len).for_each(|(byte, spelt)| *byte = spelt);
                8 * len
            }
            _ => {
                let (mut rest, mut len) = (value, 0);
                while len == 0 || rest > 0 {
                    if let Some(byte) = out.get_mut(len) {
                        *byte = rest as u8 & 0x7f | u8::from(rest > 0x7f) << 7;
                    }
                    (rest, len) = (rest >> 7, len + 1);
                }
                8 * len
            }
        };
        Ok(())
    }
}

const fn unsigned(code: Code) -> Int<'static> {
    Int { code, ..Int::unsigned(1) }
}

/// `None` if it has more bits than these, or the bytes end.
fn read_varint(bits: u32, mut next: impl FnMut() -> Option<u8>) -> Option<u64> {
    let mut value = 0;
    for shift in (0..bits).step_by(7) {
        let byte = next()?;
        value |= u128::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return (value >> bits == 0).then_some(value as u64);
        }
    }
    None
}

/// Reads the bits that follow the first `skip` of some bytes. `None` if the bytes end first.
#[inline]
fn read_bits(bytes: &[u8], skip: u32, bits: u32, msb_first: bool) -> Option<u64> {
    let (mut word, len) = ([0; 16], (skip + bits).div_ceil(8) as usize);
    word[..len].copy_from_slice(bytes.get(..len)?);
    let raw = match msb_first {
        true => u128::from_be_bytes(word) >> (128 - skip - bits),
        false => u128::from_le_bytes(word) >> skip,
    };
    Some(raw as u64 & mask(bits))
}

/// Writes bits after the first `skip` of some bytes, if there is room.
#[inline]
fn write_bits(raw: u64, out: &mut [u8], skip: u32, bits: u32, msb_first: bool) {
    let word = match msb_first {
        true => (u128::from(raw) << (128 - skip - bits)).to_be_bytes(),
        false => (u128::from(raw) << skip).to_le_bytes(),
    };
    if let Some(room @ &mut [first, ..]) = out.get_mut(..(skip + bits).div_ceil(8) as usize) {
        room.copy_from_slice(&word[..room.len()]);
        room[0] |= if skip == 0 { 0 } else { first };
    }
}

/// Turns a value into its bits in wire order, and back.
#[inline]
fn reorder(value: u64, bits: u32, endian: Endian, msb_first: bool) -> u64 {
    let is_swapped = bits.is_multiple_of(8) && (endian == Endian::Big) != msb_first;
    if is_swapped { swap_bytes(value, bits) } else { value }
}
