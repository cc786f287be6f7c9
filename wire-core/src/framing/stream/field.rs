//! One number of a frame's header, read and written with no generated code.

use crate::fault::Fault;
use crate::layout::{Accepts, Code, Endian, Field, Int, MAX_CODE_LEN};

/// One number of a [`Header`](super::Header). Its value is the unsigned reading of its bits.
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
        let bits = Int { code, ..Int::unsigned(1) }.bits();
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

    /// Reads it at this bit, and moves on. `None` if the bytes end first.
    #[inline]
    pub(super) fn read(
        &self,
        bytes: &[u8],
        at: &mut usize,
        msb_first: bool,
    ) -> Result<Option<u64>, Fault> {
        let Self { name: field, code, least, most } = *self;
        let rest = bytes.get(*at / 8..).unwrap_or_default();
        let value = if let Code::Fixed { bits, endian } = code {
            let run = BitRun::new(*at, bits, endian, msb_first);
            let Some(bytes) = rest.get(..run.bytes) else { return Ok(None) };
            *at += bits as usize;
            run.read(bytes)
        } else {
            let (mut bytes, mut is_short) = (rest.iter(), false);
            let mut next = || {
                is_short = bytes.len() == 0;
                bytes.next().copied()
            };
            let value = match code {
                Code::Custom(code) => (code.read)(&mut next).and_then(|it| it.try_into().ok()),
                _ => read_varint(Int { code, ..Int::unsigned(1) }.bits(), next),
            };
            if is_short && rest.len() < MAX_CODE_LEN {
                return Ok(None);
            }
            *at += 8 * (rest.len() - bytes.len());
            value.ok_or(Fault::MalformedHeader { field, most })?
        };
        match (least..=most).contains(&value) {
            true => Ok(Some(value)),
            false => Err(Fault::HeaderOutOfRange { field, value, least, most }),
        }
    }

    /// Writes it at this bit of zeroed bytes, and moves on. With no room it only moves on.
    #[inline]
    pub(super) fn write(
        &self,
        value: u64,
        out: &mut [u8],
        at: &mut usize,
        msb_first: bool,
    ) -> Result<(), Fault> {
        let Self { name: field, code, least, most } = *self;
        let out_of_range = || Fault::HeaderOutOfRange { field, value, least, most };
        if !(least..=most).contains(&value) {
            return Err(out_of_range());
        }
        let (out, mut spelt) = (out.get_mut(*at / 8..).unwrap_or_default(), [0; MAX_CODE_LEN]);
        *at += match code {
            Code::Fixed { bits, endian } => {
                spelt = BitRun::new(*at, bits, endian, msb_first).spell(value);
                bits as usize
            }
            Code::Custom(code) => {
                8 * (code.write)(value.into(), &mut spelt).ok_or_else(out_of_range)?
            }
            _ => {
                let last = (value | 1).ilog2() as usize / 7;
                for (index, byte) in spelt[..=last].iter_mut().enumerate() {
                    *byte = (value >> (7 * index)) as u8 & 0x7f | u8::from(index < last) << 7;
                }
                8 * (last + 1)
            }
        };
        out.iter_mut().zip(spelt).for_each(|(byte, spelt)| *byte |= spelt);
        Ok(())
    }
}

/// `None` if it has more bits than these, or the bytes end.
#[inline]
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

/// Where a fixed number lies in the bytes that it touches, when those are taken as one word.
struct BitRun {
    bytes: usize,
    shift: u32,
    bits: u32,
    msb_first: bool,
    /// Its bytes are in the other order from the word's.
    is_swapped: bool,
}

impl BitRun {
    #[inline]
    fn new(at: usize, bits: u32, endian: Endian, msb_first: bool) -> Self {
        let before = at as u32 % 8;
        Self {
            bytes: (before + bits).div_ceil(8) as usize,
            shift: if msb_first { 128 - before - bits } else { before },
            bits,
            msb_first,
            is_swapped: bits.is_multiple_of(8) && (endian == Endian::Big) != msb_first,
        }
    }

    #[inline]
    fn reorder(&self, value: u64) -> u64 {
        if self.is_swapped { value.swap_bytes() >> (64 - self.bits) } else { value }
    }

    #[inline]
    fn read(&self, bytes: &[u8]) -> u64 {
        let word = bytes.iter().rev().fold(0, |word, &byte| word << 8 | u128::from(byte));
        let word = if self.msb_first { word.swap_bytes() } else { word };
        self.reorder((word >> self.shift) as u64 & u64::MAX >> (64 - self.bits))
    }

    #[inline]
    fn spell(&self, value: u64) -> [u8; 16] {
        let word = u128::from(self.reorder(value)) << self.shift;
        if self.msb_first { word.to_be_bytes() } else { word.to_le_bytes() }
    }
}
