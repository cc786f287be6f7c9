//! Uninterpreted bytes, and blobs.

#[cfg(alloc)]
use alloc::vec::Vec;
use core::marker::PhantomData;

use super::amount::Measure;
use super::codec::{Codec, EmptyHints, Problem, problem_if};
use crate::layout::{Amount, Leaf, Shape, Sugar};
use crate::reader::{Read, Span, decoded, load_short};
use crate::{Arena, Governed, Reader, Result, Scope, Visitor, Writer};

/// Holds bytes.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not hold bytes",
    label = "this needs a `&[u8]`, a `Vec<u8>` or a `[u8; N]`"
)]
pub trait ByteStorage<'a>: AsRef<[u8]> + Sized {
    /// The one length that it can have.
    const LEN: Option<usize> = None;

    /// This many zero bytes. A slice of more than 1,024 needs the arena, and is empty without one.
    fn zeros(len: usize, arena: Option<&'a Arena>) -> Self;
    fn from_span(span: Span<'a>, arena: Option<&'a Arena>) -> Result<Self>;
}

impl<'a: 'b, 'b> ByteStorage<'a> for &'b [u8] {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn zeros(len: usize, arena: Option<&'a Arena>) -> Self {
        static ZEROS: [u8; 1024] = [0; 1024];
        ZEROS.get(..len).or_else(|| Some(arena?.alloc(len, |_| 0).ok()?)).unwrap_or_default()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_span(span: Span<'a>, arena: Option<&'a Arena>) -> Result<Self> {
        span.to_slice(arena)
    }
}

#[cfg(alloc)]
impl<'a> ByteStorage<'a> for Vec<u8> {
    fn zeros(len: usize, _: Option<&'a Arena>) -> Self {
        core::iter::repeat_n(0, len).collect()
    }

    #[inline]
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        Ok(span.to_vec())
    }
}

#[cfg(feature = "smallvec")]
impl<'a, const N: usize> ByteStorage<'a> for smallvec::SmallVec<[u8; N]> {
    fn zeros(len: usize, _: Option<&'a Arena>) -> Self {
        core::iter::repeat_n(0, len).collect()
    }

    #[inline]
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        Ok(span.aligned().map_or_else(|| span.iter().collect(), Self::from_slice))
    }
}

impl<'a, const N: usize> ByteStorage<'a> for [u8; N] {
    const LEN: Option<usize> = Some(N);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn zeros(_: usize, _: Option<&'a Arena>) -> Self {
        [0; N]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        let mut bytes = [0; N];
        match span.aligned() {
            // As a number it stays in a register.
            Some(short) if N < 8 => bytes.copy_from_slice(&load_short(short).to_le_bytes()[..N]),
            _ => span.copy_to(&mut bytes),
        }
        Ok(bytes)
    }
}

const ARRAY_OF_OTHER_SIZE: &str =
    "an array has one length, and this size may be another: use a `&[u8]` or a `Vec<u8>`";

#[cfg_attr(not(debug_assertions), inline(always))]
fn read_stored<'a, B: ByteStorage<'a>>(len: u64, reader: &mut Reader<'a>) -> Read<B> {
    let start = reader.position();
    decoded(B::from_span(reader.span(len)?, reader.arena).map_err(|error| error.at_bit(start))?)
}

/// `size = …` on bytes, or `blob = …`.
pub struct Bytes<Size, const BLOB: bool = false>(PhantomData<Size>);
pub type Blob<Length> = Bytes<Length, true>;

impl<'a, B: ByteStorage<'a>, Size: Measure, const BLOB: bool> Codec<'a, B> for Bytes<Size, BLOB> {
    const SHAPE: Shape<'static> =
        Shape::Leaf(&Leaf::Bytes(Size::AMOUNT), if BLOB { Some(Sugar::Blob) } else { None });
    const PROBLEM: Problem = match (B::LEN, Size::AMOUNT) {
        (Some(len), Amount::Literal(size)) => problem_if(len != size, ARRAY_OF_OTHER_SIZE),
        (len, _) => problem_if(len.is_some(), ARRAY_OF_OTHER_SIZE),
    };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> B {
        B::zeros(Size::stated_length(Scope::EMPTY), None)
    }

    fn empty_in(hints: EmptyHints<'_, 'a>) -> B {
        B::zeros(Size::stated_length(hints.scope), hints.arena)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<B> {
        if let Amount::Literal(size) = Size::AMOUNT {
            return read_stored(size as u64, &mut reader.split_fixed(size * 8)?);
        }
        read_stored(Size::read_length(reader, scope, Governed::Size, 8)?, reader)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(bytes: &B, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let bytes = bytes.as_ref();
        Size::write(bytes.len() as i128, Governed::Size, writer, scope)?;
        if const { matches!(Size::AMOUNT, Amount::Literal(1..8)) } {
            let bits = <Self as Codec<B>>::EXTENT.min_bits;
            writer.put_bytes(load_short(bytes), bits as u32);
        } else {
            writer.bytes(bytes);
        }
        if const { matches!(Size::AMOUNT, Amount::Remaining) } {
            writer.note_end(8);
        }
        Ok(())
    }

    fn visit(bytes: &B, visitor: &mut dyn Visitor, _: Scope<'_>) {
        visitor.bytes(bytes.as_ref());
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(bytes: &B, start: usize, _: Scope<'_>) -> usize {
        let len = bytes.as_ref().len();
        start + Size::bits(len as i128) + len * 8
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(bytes: &B, input: usize, _: Scope<'_>) -> Option<i128> {
        Size::demand(input, || bytes.as_ref().len() as i128)
    }
}
