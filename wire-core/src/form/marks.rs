//! Marks: a value of the first number of what `F` describes, which stands in place of all of it.
//!
//! The measure `M` has the mark. It ends a list under `until`, and is the `None` of `unless`.

use super::amount::Measure;
use super::code::FixedBits;
use super::codec::{Codec, Problem, problem_if};
use super::varint;
use crate::layout::{Amount, Code, Endian, Int, Lead};
use crate::reader::Resize;
use crate::{Cause, Error, Reader, Result, Writer};

pub(super) const fn is_mark(amount: Amount<'_>) -> bool {
    matches!(amount, Amount::Terminated(_))
}

pub(super) const fn mark(amount: Amount<'_>) -> i128 {
    if let Amount::Terminated(mark) = amount { mark } else { 0 }
}

pub(super) const fn problem(amount: Amount<'_>, lead: Option<Lead<'_>>) -> Problem {
    match (amount, lead) {
        (Amount::Terminated(mark), Some(Lead { int, .. }))
            if int.bits() <= 64 && !matches!(int.code, Code::ShortOrLong) =>
        {
            problem_if(
                !int.holds(mark),
                "the mark does not fit the first number of what it stands in place of",
            )
        }
        (Amount::Terminated(_), _) => Some(
            "a mark stands in place of a first number, prefix or selector of up to 64 bits, and this has none",
        ),
        _ => None,
    }
}

const fn first(lead: Option<Lead<'static>>) -> Int<'static> {
    if let Some(lead) = lead { lead.int.width() } else { Int::unsigned(8) }
}

/// How a value that stands where the mark might may change its length. It must not shrink to the mark.
pub(super) const fn resize(amount: Amount<'_>, lead: Option<Lead<'_>>) -> Resize {
    match (amount, lead) {
        (Amount::Terminated(mark), Some(lead)) if lead.may_shrink_to(mark) => Resize::Never,
        _ => Resize::Freely,
    }
}

/// How a number of a fixed width travels here. One that splits a byte belongs to one bit order.
#[cfg_attr(not(debug_assertions), inline(always))]
fn word(int: &Int<'_>, msb: bool, bit: usize) -> Result<FixedBits> {
    let (bits, big_endian) = (int.bits().min(64), matches!(int.endian(), Endian::Big));
    if !bits.is_multiple_of(8) && big_endian != msb {
        return Err(Error::new(Cause::ORDER_OFF_BOUNDARY, bit));
    }
    Ok(FixedBits { bits, big_endian, msb })
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn read_int(int: &'static Int<'static>, reader: &mut Reader<'_>) -> Result<i128> {
    match int.code {
        Code::Varint { .. } => varint::read(int, reader),
        Code::Custom(code) => varint::read_custom(int, code.read, code.write, reader),
        Code::Fixed { bits: 8, .. } if !int.signed => Ok(reader.byte()?.into()),
        Code::Fixed { .. } | Code::ShortOrLong | Code::Text => {
            let word = word(int, reader.msb, reader.position())?;
            Ok(word.value(word.read(reader)?.into(), int.signed))
        }
    }
}

/// Reads the mark, if it is next.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn take<'a, T, M: Measure, F: Codec<'a, T>>(reader: &mut Reader<'a>) -> Result<bool> {
    reader.close();
    let mut ahead = *reader;
    let (next, mark) =
        (read_int(const { &first(F::SHAPE.lead()) }, &mut ahead)?, const { mark(M::AMOUNT) });
    if matches!(const { &F::SHAPE.lead() }, Some(lead) if lead.grows_to(next, mark)) {
        return Err(reader.error(Cause::ReadsAsMark { mark }));
    }
    let is_next = next == mark;
    if is_next {
        reader.resume(ahead);
    }
    Ok(is_next)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn write<'a, T, M: Measure, F: Codec<'a, T>>(writer: &mut Writer<'_>) -> Result<()> {
    let (int, mark) = (const { &first(F::SHAPE.lead()) }, const { mark(M::AMOUNT) });
    match int.code {
        Code::Varint { .. } => varint::write(int, mark, writer)?,
        Code::Custom(code) => varint::write_custom(int, code.write, mark, writer)?,
        Code::Fixed { .. } | Code::ShortOrLong | Code::Text => {
            word(int, writer.msb, writer.position())?.write(mark as u64, writer);
        }
    }
    writer.close();
    Ok(())
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn bits<'a, T, M: Measure, F: Codec<'a, T>>() -> usize {
    let (int, mark) = (const { &first(F::SHAPE.lead()) }, const { mark(M::AMOUNT) });
    match int.code {
        Code::Varint { .. } => varint::bits(int, mark),
        Code::Custom(code) => {
            varint::spell(int, code.write, mark, &mut [0; _]).map_or(1, <[u8]>::len) * 8
        }
        Code::Fixed { .. } | Code::ShortOrLong | Code::Text => int.min_bits(),
    }
}

/// Refuses a value that has just been written from bit `start`, if it begins with the mark.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn check<'a, T, M: Measure, F: Codec<'a, T>>(
    value: &T,
    start: usize,
    writer: &mut Writer<'_>,
) -> Result<()> {
    let (msb, mark) = (writer.msb, const { mark(M::AMOUNT) });
    writer.close();
    let number = if const { F::NUMBER.is_some() } {
        F::number(value)
    } else if let Some((written, base)) = writer.written() {
        let mut reader = Reader::new(written, None, None);
        reader.msb = msb;
        reader.skip(start - base)?;
        Some(read_int(const { &first(F::SHAPE.lead()) }, &mut reader)?)
    } else {
        None
    };
    if number == Some(mark) { Err(Error::new(Cause::ReadsAsMark { mark }, start)) } else { Ok(()) }
}
