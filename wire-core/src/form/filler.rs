//! Fields that have no value: padding, alignment and magic.

use core::marker::PhantomData;

use super::code::{Code, FixedBits, Within};
use super::codec::{Codec, Problem, problem_if};
use super::number::{Num, Slot};
use crate::layout::{Leaf, Shape};
use crate::reader::{Read, Span, decoded, load_short};
use crate::{Cause, Error, Reader, Result, Scope, Visitor, Writer};

/// `pad = 5`
pub struct Pad<const BITS: usize>;

impl<'a, const BITS: usize> Codec<'a, ()> for Pad<BITS> {
    const SHAPE: Shape<'static> = Shape::Leaf(&Leaf::Padding(BITS), None);
    const PROBLEM: Problem = problem_if(!matches!(BITS, 1..=65535), "padding is 1 to 65535 bits");

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() {}

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, _: Scope<'_>) -> Read<()> {
        reader.split_fixed(BITS)?;
        decoded(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write((): &(), writer: &mut Writer<'_>, _: Scope<'_>) -> Result<()> {
        if const { BITS > 64 } {
            writer.zeros(BITS);
        } else if writer.msb {
            writer.put_msb(0, BITS as u32);
        } else {
            writer.put(0, BITS as u32);
        }
        Ok(())
    }

    fn visit((): &(), visitor: &mut dyn Visitor, _: Scope<'_>) {
        visitor.absent();
    }
}

/// `align = 4`
pub struct Align<const BYTES: usize>;

impl<const BYTES: usize> Align<BYTES> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn gap(start: usize) -> usize {
        start.next_multiple_of(BYTES.max(1) * 8) - start
    }
}

impl<'a, const BYTES: usize> Codec<'a, ()> for Align<BYTES> {
    const SHAPE: Shape<'static> = Shape::Leaf(&Leaf::Align(BYTES), None);
    const PROBLEM: Problem = problem_if(!matches!(BYTES, 1..=65536), "`align` is 1 to 65536 bytes");

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() {}

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, _: Scope<'_>) -> Read<()> {
        decoded(reader.skip(Self::gap(reader.position()))?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write((): &(), writer: &mut Writer<'_>, _: Scope<'_>) -> Result<()> {
        writer.zeros(Self::gap(writer.position()));
        writer.close();
        Ok(())
    }

    fn visit((): &(), visitor: &mut dyn Visitor, _: Scope<'_>) {
        visitor.positional();
        visitor.absent();
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end((): &(), start: usize, scope: Scope<'_>) -> usize {
        scope.note_align();
        start + Self::gap(start)
    }
}

/// `u8, magic = 7`
pub struct Magic<C, const VALUE: i128>(PhantomData<C>);

type Only<C, const VALUE: i128> = Within<C, VALUE, VALUE>;

impl<'a, C: Code, const VALUE: i128> Codec<'a, ()> for Magic<C, VALUE> {
    const SHAPE: Shape<'static> = Shape::Int(Only::<C, VALUE>::INT);
    const PROBLEM: Problem = <Num<Only<C, VALUE>> as Codec<'a, Slot>>::PROBLEM;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() {}

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, _: Scope<'_>) -> Read<()> {
        Only::<C, VALUE>::read(reader)?;
        decoded(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write((): &(), writer: &mut Writer<'_>, _: Scope<'_>) -> Result<()> {
        C::write(VALUE, writer)
    }

    fn visit((): &(), visitor: &mut dyn Visitor, _: Scope<'_>) {
        visitor.number(VALUE);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end((): &(), start: usize, _: Scope<'_>) -> usize {
        start + C::bits(VALUE)
    }
}

/// Bytes as a type. The derive declares one for each `magic` that has no width.
pub trait Signature {
    const BYTES: &'static [u8];
}

/// `magic = b"RIFF"`
pub struct MagicBytes<S>(PhantomData<S>);

impl<'a, S: Signature> Codec<'a, ()> for MagicBytes<S> {
    const SHAPE: Shape<'static> = Shape::Leaf(&Leaf::Magic(S::BYTES), None);
    const PROBLEM: Problem = problem_if(S::BYTES.is_empty(), "a `magic` has at least one byte");

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() {}

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, _: Scope<'_>) -> Read<()> {
        let (start, len) = (reader.position(), S::BYTES.len());
        if const { matches!(S::BYTES.len(), 1..=8) } {
            let (word, expected) = (
                FixedBits { bits: len as u32 * 8, big_endian: false, msb: reader.msb },
                load_short(S::BYTES),
            );
            return match word.read(reader)? {
                found if found == expected => decoded(()),
                found => compare(Span::new(&found.to_le_bytes(), 0, false), S::BYTES, start),
            };
        }
        let span = reader.split_fixed(len * 8)?.span(len as u64)?;
        if span.aligned() == Some(S::BYTES) { decoded(()) } else { compare(span, S::BYTES, start) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write((): &(), writer: &mut Writer<'_>, _: Scope<'_>) -> Result<()> {
        if const { matches!(S::BYTES.len(), 1..=8) } {
            writer.put_bytes(load_short(S::BYTES), S::BYTES.len() as u32 * 8);
        } else {
            writer.bytes(S::BYTES);
        }
        Ok(())
    }

    fn visit((): &(), visitor: &mut dyn Visitor, _: Scope<'_>) {
        visitor.absent();
    }
}

#[cold]
#[inline(never)]
fn compare(span: Span<'_>, magic: &[u8], start: usize) -> Read<()> {
    match span.iter().zip(magic).enumerate().find(|(_, (found, expected))| found != *expected) {
        Some((index, (found, &expected))) => {
            Err(Error::new(Cause::WrongMagic { index, found, expected }, start))
        }
        None => decoded(()),
    }
}
