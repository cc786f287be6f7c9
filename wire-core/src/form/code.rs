//! How an integer is written, as a type. Fields, prefixes, selectors and flags all use these.

use core::marker::PhantomData;

use super::varint;
use crate::layout::{self, Accepts, CustomCode, Endian, Int, Interval};
use crate::reader::{Resize, mask, sign_extend, swap_bytes};
use crate::writer::does_not_fit;
use crate::{Cause, Error, NumberCode, Reader, Result, Writer};

/// An [`Int`] as a type.
pub trait Code {
    const INT: Int<'static>;

    fn read(reader: &mut Reader<'_>) -> Result<i128>;
    fn write(number: i128, writer: &mut Writer<'_>) -> Result<()>;

    /// The bits that this number takes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bits(_number: i128) -> usize {
        const { Self::INT.min_bits() }
    }
}

/// `u14`, `i5`, and the bits of a float.
pub struct Fixed<
    const BITS: u32,
    const SIGNED: bool,
    const BIG_ENDIAN: bool,
    const MSB: bool = false,
>;

pub type U<const BITS: u32> = Fixed<BITS, false, false>;

impl<const BITS: u32, const SIGNED: bool, const BIG_ENDIAN: bool, const MSB: bool> Code
    for Fixed<BITS, SIGNED, BIG_ENDIAN, MSB>
{
    const INT: Int<'static> =
        Int::fixed(BITS, SIGNED, if BIG_ENDIAN { Endian::Big } else { Endian::Little });

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'_>) -> Result<i128> {
        let word = FixedBits { bits: BITS, big_endian: BIG_ENDIAN, msb: MSB };
        let bits =
            if const { BITS <= 64 } { word.read(reader)?.into() } else { word.read_long(reader)? };
        Ok(word.value(bits, SIGNED))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(number: i128, writer: &mut Writer<'_>) -> Result<()> {
        if number < const { Self::INT.min() } || number > const { Self::INT.max() } {
            return Err(does_not_fit(number, SIGNED, BITS, writer.position()));
        }
        let word = FixedBits { bits: BITS, big_endian: BIG_ENDIAN, msb: MSB };
        if const { BITS <= 64 } {
            word.write(number as u64, writer);
        } else {
            word.write_long(number, writer);
        }
        Ok(())
    }
}

/// How the bits of a number of a fixed width travel.
#[derive(Clone, Copy)]
pub(super) struct FixedBits {
    pub bits: u32,
    pub big_endian: bool,
    pub msb: bool,
}

impl FixedBits {
    /// Turns up to 64 bits as they travel into their value, and back.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn reorder(self, bits: u64) -> u64 {
        if self.big_endian == self.msb { bits } else { swap_bytes(bits, self.bits) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read(self, reader: &mut Reader<'_>) -> Result<u64> {
        Ok(self.reorder(reader.bits(self.bits, self.msb)?))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn write(self, number: u64, writer: &mut Writer<'_>) {
        let bits = self.reorder(number & mask(self.bits));
        if self.msb { writer.put_msb(bits, self.bits) } else { writer.put(bits, self.bits) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn value(self, bits: i128, signed: bool) -> i128 {
        match self.bits {
            _ if !signed => bits,
            ..=64 => sign_extend(bits as u64, self.bits).into(),
            _ => bits << (128 - self.bits) >> (128 - self.bits),
        }
    }

    /// The two parts of more than 64 bits as they travel, each with the bits that lie below it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn parts(self) -> [(Self, u32); 2] {
        let (low, high) =
            ((Self { bits: 64, ..self }, 0), (Self { bits: self.bits - 64, ..self }, 64));
        if self.big_endian { [high, low] } else { [low, high] }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_long(self, reader: &mut Reader<'_>) -> Result<i128> {
        reader.open(self.bits as usize)?;
        let [(first, below_first), (second, below_second)] = self.parts();
        let first = i128::from(first.read(reader)?) << below_first;
        Ok(first | i128::from(second.read(reader)?) << below_second)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_long(self, number: i128, writer: &mut Writer<'_>) {
        let [(first, below_first), (second, below_second)] = self.parts();
        first.write((number >> below_first) as u64, writer);
        second.write((number >> below_second) as u64, writer);
    }
}

/// `var_u32`, `var_i32` and `zigzag_i32`
pub struct Varint<const BITS: u32, const SIGNED: bool, const ZIGZAG: bool>;

impl<const BITS: u32, const SIGNED: bool, const ZIGZAG: bool> Code
    for Varint<BITS, SIGNED, ZIGZAG>
{
    const INT: Int<'static> = Int {
        code: layout::Code::Varint { bits: BITS, zigzag: ZIGZAG },
        signed: SIGNED,
        ..Int::unsigned(BITS)
    };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'_>) -> Result<i128> {
        varint::read(&Self::INT, reader)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(number: i128, writer: &mut Writer<'_>) -> Result<()> {
        varint::write(&Self::INT, number, writer)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bits(number: i128) -> usize {
        varint::bits(&Self::INT, number)
    }
}

/// `code = C`
pub struct Custom<C>(PhantomData<C>);

impl<C: NumberCode> Custom<C> {
    const CODE: CustomCode = {
        assert!(matches!(C::BITS, 1..=64), "the `BITS` of a `NumberCode` is 1 to 64");
        CustomCode { name: C::NAME, bits: C::BITS, read: C::read, write: C::write }
    };
}

impl<C: NumberCode> Code for Custom<C> {
    const INT: Int<'static> =
        Int { code: layout::Code::Custom(&Self::CODE), signed: C::SIGNED, ..Int::unsigned(1) };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'_>) -> Result<i128> {
        varint::read_custom(&Self::INT, C::read, C::write, reader)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(number: i128, writer: &mut Writer<'_>) -> Result<()> {
        varint::write_custom(&Self::INT, C::write, number, writer)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bits(number: i128) -> usize {
        varint::spell(&Self::INT, C::write, number, &mut [0; _]).map_or(8, |bytes| bytes.len() * 8)
    }
}

/// `range = FIRST..=LAST`
pub struct Within<C, const FIRST: i128, const LAST: i128>(PhantomData<C>);

impl<C, const FIRST: i128, const LAST: i128> Within<C, FIRST, LAST> {
    const RANGE: Interval = Interval::new(FIRST, LAST);
}

impl<C: Code, const FIRST: i128, const LAST: i128> Code for Within<C, FIRST, LAST> {
    const INT: Int<'static> = Int { accepts: Accepts::Within(&Self::RANGE), ..C::INT };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'_>) -> Result<i128> {
        let (start, number) = (reader.position(), C::read(reader)?);
        if Self::RANGE.contains(number) {
            Ok(number)
        } else {
            Err(outside(number, &Self::RANGE, start))
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(number: i128, writer: &mut Writer<'_>) -> Result<()> {
        if !Self::RANGE.contains(number) {
            return Err(outside(number, &Self::RANGE, writer.position()));
        }
        C::write(number, writer)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bits(number: i128) -> usize {
        C::bits(number)
    }
}

#[cold]
#[inline(never)]
fn outside(value: i128, range: &Interval, bit: usize) -> Error {
    Error::new(Cause::OutOfRange { value, range: *range }, bit)
}

/// The length of `wide` and `narrow` text: a flag bit, and then 7 bits, or 15 if the flag is set.
pub struct ShortOrLong;

impl ShortOrLong {
    const MOST_SHORT: i128 = 0x7f;

    /// The header for this length, which takes [`bits`](Code::bits).
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn header(length: usize) -> Result<u64, Cause> {
        match const { Self::INT.max() as usize } {
            limit if length > limit => Err(Cause::TextTooLong { length, limit }),
            _ => Ok((length as u64) << 1 | u64::from(length as i128 > Self::MOST_SHORT)),
        }
    }
}

impl Code for ShortOrLong {
    const INT: Int<'static> = Int::SHORT_OR_LONG;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'_>) -> Result<i128> {
        let first = reader.unsigned(8)?;
        reader.close();
        if first & 1 == 0 {
            return Ok((first >> 1).into());
        }
        let second = reader.unsigned(8)?;
        reader.close();
        if second == 0 {
            reader.require_resize(Resize::Shrink)?;
        }
        Ok((first >> 1 | second << 7).into())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(length: i128, writer: &mut Writer<'_>) -> Result<()> {
        let header = Self::header(length as usize).map_err(|cause| writer.error(cause))?;
        writer.outlined(|sink| sink.bits(header, Self::bits(length)));
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bits(length: i128) -> usize {
        if length <= Self::MOST_SHORT { 8 } else { 16 }
    }
}
