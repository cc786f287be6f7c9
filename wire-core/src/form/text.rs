//! Text of 8-bit units: sized, terminated and narrow.

#[cfg(alloc)]
use alloc::{string::String, vec::Vec};
use core::marker::PhantomData;

use super::amount::Measure;
use super::codec::{Codec, Element, Problem, problem_if};
use super::marks::mark;
use crate::layout::{Amount, Code, Fit, MOST_PADDED, Sugar, Text, TextEncoding};
use crate::reader::{Read, Span, decoded, find_byte};
use crate::{Arena, Cause, Error, Governed, RawText, Reader, Result, Scope, Visitor, Writer};

/// Holds byte text.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not hold byte text",
    label = "this needs a `&str`, a `String`, a `RawText`, a `&[u8]` or a `Vec<u8>`",
    note = "a list of texts needs a `count`, and `each(…)` around a `size`"
)]
pub trait TextStorage<'a>: TextBytes + Default {
    /// It keeps any bytes.
    const RAW: bool = true;

    /// Whether every value of it is ASCII.
    const IS_ASCII: bool = false;

    fn from_span(span: Span<'a>, arena: Option<&'a Arena>) -> Result<Self>;
}

/// `AsRef<[u8]>`, which a `Cow<str>` lacks.
pub trait TextBytes {
    fn text_bytes(&self) -> &[u8];
}

macro_rules! text_bytes {
    ($([$($generics:tt)*] $text:ty),+) => {$(
        impl<$($generics)*> crate::form::text::TextBytes for $text {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn text_bytes(&self) -> &[u8] {
                self.as_ref()
            }
        }
    )+};
}
#[cfg(any(feature = "bytes", feature = "heapless"))]
pub(super) use text_bytes;

text_bytes!([] &str, [] &[u8], [] RawText<'_>);
#[cfg(alloc)]
text_bytes!([] String, [] Vec<u8>);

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

impl<'a: 'b, 'b> TextStorage<'a> for &'b [u8] {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_span(span: Span<'a>, arena: Option<&'a Arena>) -> Result<Self> {
        span.to_slice(arena)
    }
}

#[cfg(alloc)]
impl<'a> TextStorage<'a> for Vec<u8> {
    #[inline]
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        Ok(span.to_vec())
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

/// The text of a field that began at bit `start`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn store<'a, T: TextStorage<'a>, const ASCII: bool>(
    span: Span<'a>,
    start: usize,
    reader: &Reader<'a>,
) -> Read<T> {
    if ASCII && !T::RAW && !T::IS_ASCII && span.iter().fold(0, |all, byte| all | byte) > 0x7f {
        return Err(invalid("ASCII").at_bit(start));
    }
    decoded(T::from_span(span, reader.arena()).map_err(|error| error.at_bit(start))?)
}

/// The bytes of text that is about to be written.
#[cfg_attr(not(debug_assertions), inline(always))]
fn bytes_of<'a, 't, T: TextStorage<'a>, const ASCII: bool>(
    text: &'t T,
    writer: &Writer<'_>,
) -> Result<&'t [u8]> {
    if ASCII && !T::RAW && !T::IS_ASCII && !text.text_bytes().is_ascii() {
        return Err(invalid("ASCII").at_bit(writer.position()));
    }
    Ok(text.text_bytes())
}

pub(super) const fn terminator_problem(is_counted: bool, size: Fit) -> Problem {
    problem_if(
        is_counted && matches!(size, Fit::Stated),
        "text is padded to this size, which ends it: remove `terminated`, or derive the size",
    )
}

/// Text whose length counts a last zero of `unit` bytes, without that.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn without_terminator(whole: Span<'_>, unit: usize, start: usize) -> Result<Span<'_>> {
    match whole.len().checked_sub(unit) {
        Some(len) if whole.skip(len).iter().all(|byte| byte == 0) => Ok(whole.first(len)),
        _ => Err(Error::new(Cause::Unterminated, start)),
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

/// Those that every form of byte text shares.
macro_rules! byte_text_codec {
    ($length:expr, $counts_terminator:expr) => {
        text_codec!(
            Text {
                counts_terminator: $counts_terminator,
                ..Text::new(if ASCII { TextEncoding::Ascii } else { TextEncoding::Utf8 }, $length)
            },
            sugar($length)
        );

        fn visit(text: &T, visitor: &mut dyn Visitor, _: Scope<'_>) {
            visitor.bytes(text.text_bytes());
        }
    };
}

/// `utf8, size = …`, `ascii, size = …` and `narrow`
pub struct SizedText<Size, const ASCII: bool, const TERMINATED: bool = false>(PhantomData<Size>);

impl<Size: Measure, const ASCII: bool, const TERMINATED: bool> SizedText<Size, ASCII, TERMINATED> {
    const IS_PADDED: bool = matches!(Size::FIT, Fit::Stated);

    /// The bytes that text of this length takes, padding included.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn size(len: usize, scope: Scope<'_>) -> usize {
        match Size::stated(scope) {
            Some(size) if const { matches!(Size::AMOUNT, Amount::Literal(_)) } => size as usize,
            Some(size) if Self::IS_PADDED && (0..=MOST_PADDED as i128).contains(&size) => {
                size as usize
            }
            _ => len + TERMINATED as usize,
        }
    }
}

impl<Size, const ASCII: bool, const TERMINATED: bool> Element
    for SizedText<Size, ASCII, TERMINATED>
{
}

impl<'a, T: TextStorage<'a>, Size: Measure, const ASCII: bool, const TERMINATED: bool> Codec<'a, T>
    for SizedText<Size, ASCII, TERMINATED>
{
    const PROBLEM: Problem = terminator_problem(TERMINATED, Size::FIT);

    byte_text_codec!(Size::AMOUNT, TERMINATED);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T> {
        let start = reader.position();
        let whole = match Size::AMOUNT {
            Amount::Literal(size) => reader.split_fixed(size * 8)?.span(size as u64)?,
            _ => {
                let size = Size::read_length(reader, scope, Governed::Size, 8)?;
                reader.span(size)?
            }
        };
        let span = match (Self::IS_PADDED, T::RAW) {
            _ if const { TERMINATED } => without_terminator(whole, 1, start)?,
            (false, _) => whole,
            (true, true) => whole.trim_zeros(),
            (true, false) => whole.find(0).map_or(whole, |len| whole.first(len)),
        };
        if const { matches!(Size::AMOUNT, Amount::Expr(_)) }
            && whole.len() > MOST_PADDED.max(span.len())
        {
            return Err(Error::new(Cause::TooMuchPadding, start));
        }
        store::<T, ASCII>(span, start, reader)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(text: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let bytes = bytes_of::<T, ASCII>(text, writer)?;
        if Self::IS_PADDED
            && if T::RAW { bytes.last() == Some(&0) } else { find_byte(bytes, 0).is_some() }
        {
            return Err(writer.error(Cause::ZeroInText));
        }
        let size = Self::size(bytes.len(), scope);
        if Self::IS_PADDED && Size::stated_length(scope) > MOST_PADDED.max(size) {
            return Err(writer.error(Cause::TooMuchPadding));
        }
        let Some(padding) = size.checked_sub(bytes.len()) else {
            return Err(writer.error(Cause::TextTooLong { length: bytes.len(), limit: size }));
        };
        Size::write(size as i128, Governed::Size, writer, scope)?;
        writer.padded_bytes(bytes, padding);
        if const { matches!(Size::AMOUNT, Amount::Remaining) } {
            writer.note_end(8);
        }
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(text: &T, start: usize, scope: Scope<'_>) -> usize {
        let size = Self::size(text.text_bytes().len(), scope);
        start + Size::bits(size as i128) + size * 8
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(text: &T, input: usize, _: Scope<'_>) -> Option<i128> {
        Size::demand(input, || text.text_bytes().len() as i128 + TERMINATED as i128)
    }
}

/// `size = terminated`, or `until = …`
pub struct TerminatedText<End, const ASCII: bool>(PhantomData<End>);

impl<End: Measure, const ASCII: bool> TerminatedText<End, ASCII> {
    const MARK: u8 = mark(End::AMOUNT) as u8;
}

impl<End, const ASCII: bool> Element for TerminatedText<End, ASCII> {}

impl<'a, T: TextStorage<'a>, End: Measure, const ASCII: bool> Codec<'a, T>
    for TerminatedText<End, ASCII>
{
    const PROBLEM: Problem = problem_if(
        mark(End::AMOUNT) != Self::MARK as i128,
        "the terminator of this text is one byte",
    );

    byte_text_codec!(End::AMOUNT, false);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, _: Scope<'_>) -> Read<T> {
        let start = reader.position();
        let rest = reader.peek_rest()?;
        let len = rest.find(Self::MARK);
        End::check_max(len.unwrap_or(rest.len()) as i128, Governed::Size, start)?;
        let Some(len) = len else {
            return Err(reader.error(Cause::unterminated(Self::MARK.into())).needing(8));
        };
        store::<T, ASCII>(reader.span(len as u64 + 1)?.first(len), start, reader)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(text: &T, writer: &mut Writer<'_>, _: Scope<'_>) -> Result<()> {
        let bytes = bytes_of::<T, ASCII>(text, writer)?;
        if find_byte(bytes, Self::MARK).is_some() {
            return Err(writer.error(Cause::has_terminator(Self::MARK.into())));
        }
        End::check_max(bytes.len() as i128, Governed::Size, writer.position())?;
        writer.bytes(bytes);
        writer.put_bytes(Self::MARK.into(), 8);
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(text: &T, start: usize, _: Scope<'_>) -> usize {
        start + (text.text_bytes().len() + 1) * 8
    }
}
