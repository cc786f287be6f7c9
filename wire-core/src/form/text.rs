//! Text of 8-bit units: sized, terminated and narrow.

#[cfg(alloc)]
use alloc::string::String;
use core::{marker::PhantomData, ops::Deref};

use super::amount::{Measure, Prefixed};
use super::bytes::ByteStorage;
use super::code::ShortOrLong;
use super::codec::{Codec, Element, Problem};
use super::marks::is_mark;
use super::text_length::TextLength;
use crate::layout::{Amount, Code, Sugar, Text, TextEncoding};
use crate::reader::{Read, Span, decoded, find_byte};
use crate::{Arena, Cause, Error, RawText, Reader, Result, Scope, Visitor, Writer};

/// Holds byte text.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not hold byte text",
    label = "this needs a `&str`, a `String`, a `RawText`, a `&[u8]` or a `Vec<u8>`",
    note = "a list of texts needs a `count`, and `each(…)` around a `size`"
)]
pub trait TextStorage<'a>: Deref<Target: AsRef<[u8]>> + Default {
    /// It keeps any bytes.
    const RAW: bool = true;

    /// Whether every value of it is ASCII.
    const IS_ASCII: bool = false;

    fn from_span(span: Span<'a>, arena: Option<&'a Arena>) -> Result<Self>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn text_bytes(&self) -> &[u8] {
        (**self).as_ref()
    }
}

impl<'a: 'b, 'b> TextStorage<'a> for &'b str {
    const RAW: bool = false;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_span(span: Span<'a>, arena: Option<&'a Arena>) -> Result<Self> {
        smoothutf8::from_utf8(span.to_slice(arena)?).ok_or_else(|| invalid("UTF-8"))
    }
}

#[cfg(alloc)]
impl<'a> TextStorage<'a> for String {
    const RAW: bool = false;

    #[inline]
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        match span.aligned() {
            Some(_) => <&str>::from_span(span, None).map(Self::from),
            None => Self::from_utf8(span.to_vec()).map_err(|_| invalid("UTF-8")),
        }
    }
}

impl<'a: 'b, 'b> TextStorage<'a> for RawText<'b> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_span(span: Span<'a>, arena: Option<&'a Arena>) -> Result<Self> {
        span.to_slice(arena).map(RawText::new)
    }
}

/// Whatever holds any number of bytes holds them as text too.
#[diagnostic::do_not_recommend]
impl<'a, B: ByteStorage<'a> + Deref<Target = [u8]> + Default> TextStorage<'a> for B {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_span(span: Span<'a>, arena: Option<&'a Arena>) -> Result<Self> {
        ByteStorage::from_span(span, arena)
    }
}

#[cold]
#[inline(never)]
pub(super) fn invalid(expected: &'static str) -> Error {
    Cause::InvalidText { expected }.into()
}

/// The word for text of this length, if there is one.
const fn sugar(length: Amount<'_>) -> Option<Sugar> {
    match length.prefix() {
        Some(int) if matches!(int.code, Code::ShortOrLong) => Some(Sugar::Narrow),
        _ => None,
    }
}

/// The items of [`Codec`] that every form of text shares.
macro_rules! text_codec {
    ($text:expr, $sugar:expr) => {
        const SHAPE: crate::layout::Shape<'static> = crate::layout::Shape::Leaf(
            &crate::layout::Leaf::Text(Text { raw: T::RAW, ..$text }),
            $sugar,
        );

        #[cfg_attr(not(debug_assertions), inline(always))]
        fn empty() -> T {
            T::default()
        }
    };
}
pub(super) use text_codec;

/// `utf8` or `ascii` with a `size` or an `until`, and `narrow`.
pub struct ByteText<Size, const ASCII: bool, const TERMINATED: bool = false>(PhantomData<Size>);
pub type Narrow = ByteText<Prefixed<ShortOrLong>, true>;

impl<Size, const ASCII: bool, const TERMINATED: bool> Element
    for ByteText<Size, ASCII, TERMINATED>
{
}

impl<'a, T: TextStorage<'a>, Size: Measure, const ASCII: bool, const TERMINATED: bool> Codec<'a, T>
    for ByteText<Size, ASCII, TERMINATED>
{
    const PROBLEM: Problem = TextLength::<Size, 1, TERMINATED>::PROBLEM;

    text_codec!(
        Text {
            counts_terminator: TERMINATED,
            ..Text::new(if ASCII { TextEncoding::Ascii } else { TextEncoding::Utf8 }, Size::AMOUNT)
        },
        sugar(Size::AMOUNT)
    );

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T> {
        let start = reader.position();
        let span = TextLength::<Size, 1, TERMINATED>::read(reader, scope, T::RAW, false)?;
        if ASCII && !T::RAW && !T::IS_ASCII && span.iter().fold(0, |all, byte| all | byte) > 0x7f {
            return Err(invalid("ASCII").at_bit(start));
        }
        decoded(T::from_span(span, reader.arena).map_err(|error| error.at_bit(start))?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(text: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let (bytes, mark) = (text.text_bytes(), TextLength::<Size, 1, TERMINATED>::MARK as u8);
        if ASCII && !T::RAW && !T::IS_ASCII && !bytes.is_ascii() {
            return Err(invalid("ASCII").at_bit(writer.position()));
        }
        let is_cut = if const { T::RAW && TextLength::<Size, 1, TERMINATED>::IS_PADDED } {
            bytes.last() == Some(&0)
        } else {
            TextLength::<Size, 1, TERMINATED>::STOPS_AT_MARK && find_byte(bytes, mark).is_some()
        };
        if is_cut {
            return Err(writer.error(Cause::has_terminator(mark.into())));
        }
        let padding = TextLength::<Size, 1, TERMINATED>::write(bytes.len(), writer, scope)?;
        if const { is_mark(Size::AMOUNT) } {
            writer.bytes(bytes);
            writer.put_bytes(mark.into(), 8);
        } else {
            writer.padded_bytes(bytes, padding);
        }
        if const { matches!(Size::AMOUNT, Amount::Remaining) } {
            writer.note_end(8);
        }
        Ok(())
    }

    fn visit(text: &T, visitor: &mut dyn Visitor, _: Scope<'_>) {
        visitor.bytes(text.text_bytes());
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(text: &T, start: usize, scope: Scope<'_>) -> usize {
        start + TextLength::<Size, 1, TERMINATED>::bits(text.text_bytes().len(), scope)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(text: &T, input: usize, _: Scope<'_>) -> Option<i128> {
        Size::demand(input, || text.text_bytes().len() as i128 + TERMINATED as i128)
    }
}
