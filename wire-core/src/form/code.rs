//! How an integer is written, as a type. Fields, prefixes, selectors and flags all use these.

use crate::layout::{Endian, Int};
use crate::reader::{Resize, mask, sign_extend};
use crate::writer::does_not_fit;
use crate::{Cause, Reader, Result, Writer};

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
pub struct Fixed<const BITS: u32, const SIGNED: bool, const BIG_ENDIAN: bool>;

pub type U<const BITS: u32> = Fixed<BITS, false, false>;

impl<const BITS: u32, const SIGNED: bool, const BIG_ENDIAN: bool> Code
    for Fixed<BITS, SIGNED, BIG_ENDIAN>
{
    const INT: Int<'static> =
        Int::fixed(BITS, SIGNED, if BIG_ENDIAN { Endian::Big } else { Endian::Little });

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'_>) -> Result<i128> {
        let bits = reader.unsigned(BITS)?;
        let bits = if BIG_ENDIAN { bits.swap_bytes() >> (64 - BITS) } else { bits };
        Ok(if SIGNED { sign_extend(bits, BITS).into() } else { bits.into() })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(number: i128, writer: &mut Writer<'_>) -> Result<()> {
        if number < const { Self::INT.min() } || number > const { Self::INT.max() } {
            return Err(does_not_fit(number, SIGNED, BITS, writer.position()));
        }
        let bits = number as u64 & mask(BITS);
        writer.put(if BIG_ENDIAN { bits.swap_bytes() >> (64 - BITS) } else { bits }, BITS);
        Ok(())
    }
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
