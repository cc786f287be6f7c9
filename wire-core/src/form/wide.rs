//! Text of 16-bit units.

#[cfg(alloc)]
use alloc::{string::String, vec::Vec};

use core::marker::PhantomData;

use super::amount::Measure;
use super::code::{Code, ShortOrLong};
use super::codec::{Codec, Element, Problem, first_problem, problem_if};
use super::marks::{is_mark, mark};
use super::text::{terminator_problem, text_codec, without_terminator};
use super::utf16;
use crate::layout::{Amount, Fit, MOST_PADDED, Sugar, Text, TextEncoding};
use crate::reader::{Read, Resize, Span, decoded};
use crate::writer::Sink;
use crate::{Arena, Cause, Error, Governed, Reader, Result, Scope, Visitor, Writer, arena};

/// The 16-bit count includes the terminator.
const MOST_TERMINATED: usize = 0xfffe;

/// Holds wide text.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not hold wide text",
    label = "this needs a `&str`, a `String`, a `&[u16]` or a `Vec<u16>`",
    note = "a list of texts needs a `count`"
)]
pub trait WideStorage<'a>: Default {
    /// It keeps any units.
    const RAW: bool;

    fn from_span(span: Span<'a>, arena: Option<&'a Arena>) -> Result<Self>;
    fn source(&self) -> WideSource<'_>;
}

/// Wide text that is about to be written.
#[derive(Clone, Copy)]
pub enum WideSource<'t> {
    Ascii(&'t [u8]),
    Unicode(&'t str),
    Units(&'t [u16]),
}

impl<'t> WideSource<'t> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of(text: &'t str) -> Self {
        if utf16::is_ascii(text) { Self::Ascii(text.as_bytes()) } else { Self::Unicode(text) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn len(self) -> usize {
        match self {
            Self::Ascii(bytes) => bytes.len(),
            Self::Unicode(text) => utf16::count_units(text),
            Self::Units(units) => units.len(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(self, sink: &mut Sink<'_>) {
        match self {
            Self::Ascii(bytes) => utf16::write_ascii(bytes, sink),
            Self::Unicode(text) => sink.lend(|sink| utf16::write_unicode(text, sink)),
            Self::Units(units) => units.iter().for_each(|&unit| sink.bits(unit.into(), 16)),
        }
    }

    /// Writes a unit into each of these places, and gives their bytes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fill<const BIG_ENDIAN: bool>(self, places: &mut [[u8; 2]]) -> usize {
        let put = |(place, unit): (&mut [u8; 2], u16)| {
            *place = if BIG_ENDIAN { unit.to_be_bytes() } else { unit.to_le_bytes() };
        };
        let each = places.iter_mut();
        match self {
            Self::Ascii(bytes) => each.zip(bytes.iter().map(|&byte| byte.into())).for_each(put),
            Self::Unicode(text) => each.zip(text.encode_utf16()).for_each(put),
            Self::Units(units) => each.zip(units.iter().copied()).for_each(put),
        }
        places.len() * 2
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn units(self) -> impl Iterator<Item = u16> {
        let (bytes, text, units) = match self {
            Self::Ascii(bytes) => (bytes, "", &[][..]),
            Self::Unicode(text) => (&[][..], text, &[][..]),
            Self::Units(units) => (&[][..], "", units),
        };
        bytes
            .iter()
            .map(|&byte| byte.into())
            .chain(text.encode_utf16())
            .chain(units.iter().copied())
    }
}

impl<'a: 'b, 'b> WideStorage<'a> for &'b str {
    const RAW: bool = false;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_span(span: Span<'a>, arena: Option<&'a Arena>) -> Result<Self> {
        utf16::read_str(span, arena::required(arena)?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn source(&self) -> WideSource<'_> {
        WideSource::of(self)
    }
}

#[cfg(alloc)]
impl<'a> WideStorage<'a> for String {
    const RAW: bool = false;

    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        utf16::read_string(span)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn source(&self) -> WideSource<'_> {
        WideSource::of(self)
    }
}

impl<'a: 'b, 'b> WideStorage<'a> for &'b [u16] {
    const RAW: bool = true;

    fn from_span(span: Span<'a>, arena: Option<&'a Arena>) -> Result<Self> {
        let mut units = span.units();
        Ok(arena::required(arena)?.alloc(units.len(), |_| units.next().unwrap_or(0))?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn source(&self) -> WideSource<'_> {
        WideSource::Units(self)
    }
}

#[cfg(alloc)]
impl<'a> WideStorage<'a> for Vec<u16> {
    const RAW: bool = true;

    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        Ok(span.units().collect())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn source(&self) -> WideSource<'_> {
        WideSource::Units(self)
    }
}

/// `wide`, or with `TERMINATED`, `wide_terminated`.
pub struct WideText<const TERMINATED: bool>;
pub type Wide = WideText<false>;
pub type WideTerminated = WideText<true>;

impl<const TERMINATED: bool> WideText<TERMINATED> {
    /// One copy for each type of text, however many fields have it.
    #[inline(never)]
    fn write_text<'a, T: WideStorage<'a>>(text: &T, sink: &mut Sink<'_>) -> Result<()> {
        sink.lend(|sink| {
            let source = text.source();
            let len = source.len();
            if !TERMINATED {
                sink.bits(ShortOrLong::header(len)?, ShortOrLong::bits(len as i128));
            } else if len <= MOST_TERMINATED {
                sink.bits(len as u64 + 1, 16);
            } else {
                return Err(Cause::TextTooLong { length: len, limit: MOST_TERMINATED }.into());
            }
            source.write(sink);
            if TERMINATED {
                sink.bits(0, 16);
            }
            Ok(())
        })
    }
}

impl<const TERMINATED: bool> Element for WideText<TERMINATED> {}

impl<'a, T: WideStorage<'a>, const TERMINATED: bool> Codec<'a, T> for WideText<TERMINATED> {
    text_codec!(
        if TERMINATED { Text::WIDE_TERMINATED } else { Text::WIDE },
        Some(if TERMINATED { Sugar::WideTerminated } else { Sugar::Wide })
    );

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, _: Scope<'_>) -> Read<T> {
        let start = reader.position();
        let len = if TERMINATED { reader.unsigned(16)? } else { ShortOrLong::read(reader)? as u64 };
        let mut span = reader.span(len * 2)?;
        if TERMINATED && len == 0 {
            reader.require_resize(Resize::Freely)?;
        } else if TERMINATED {
            span = without_terminator(span, 2, start)?;
        }
        decoded(T::from_span(span, reader.arena()).map_err(|error| error.at_bit(start))?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(text: &T, writer: &mut Writer<'_>, _: Scope<'_>) -> Result<()> {
        let start = writer.position();
        writer.outlined(|sink| Self::write_text(text, sink)).map_err(|error| error.at_bit(start))
    }

    fn visit(text: &T, visitor: &mut dyn Visitor, _: Scope<'_>) {
        visitor.units(&mut text.source().units());
    }

    #[inline]
    fn end(text: &T, start: usize, _: Scope<'_>) -> usize {
        let len = text.source().len();
        start + len * 16 + if TERMINATED { 32 } else { ShortOrLong::bits(len as i128) }
    }
}

/// `utf16`, with a measure of its units. With `TERMINATED`, that counts a last zero.
pub struct Utf16<Count, const BIG_ENDIAN: bool, const TERMINATED: bool>(PhantomData<Count>);

impl<Count: Measure, const BIG_ENDIAN: bool, const TERMINATED: bool>
    Utf16<Count, BIG_ENDIAN, TERMINATED>
{
    const IS_PADDED: bool = matches!(Count::FIT, Fit::Stated);
    const MARK: u16 = mark(Count::AMOUNT) as u16;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn put(writer: &mut Writer<'_>, unit: u16) {
        writer.put_bytes(if BIG_ENDIAN { unit.swap_bytes() } else { unit }.into(), 16);
        writer.close();
    }

    /// The units that text of this length takes, with any padding or terminator.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count(len: usize, scope: Scope<'_>) -> usize {
        match Count::stated(scope) {
            Some(count) if Self::IS_PADDED && (0..=MOST_PADDED as i128).contains(&count) => {
                count as usize
            }
            _ => len + (TERMINATED || is_mark(Count::AMOUNT)) as usize,
        }
    }
}

impl<Count, const BIG_ENDIAN: bool, const TERMINATED: bool> Element
    for Utf16<Count, BIG_ENDIAN, TERMINATED>
{
}

impl<'a, T: WideStorage<'a>, Count: Measure, const BIG_ENDIAN: bool, const TERMINATED: bool>
    Codec<'a, T> for Utf16<Count, BIG_ENDIAN, TERMINATED>
{
    const PROBLEM: Problem = first_problem(&[
        terminator_problem(TERMINATED, Count::FIT),
        problem_if(
            mark(Count::AMOUNT) != Self::MARK as i128,
            "the terminator of this text is one unit",
        ),
    ]);

    text_codec!(
        Text {
            counts_terminator: TERMINATED,
            ..Text::new(
                if BIG_ENDIAN { TextEncoding::Utf16Be } else { TextEncoding::Utf16 },
                Count::AMOUNT
            )
        },
        None
    );

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T> {
        let start = reader.position();
        let span = if const { is_mark(Count::AMOUNT) } {
            let rest = reader.peek_rest()?.with_order(BIG_ENDIAN);
            let len = rest.units().position(|unit| unit == Self::MARK);
            Count::check_max(len.unwrap_or(rest.len() / 2) as i128, Governed::Count, start)?;
            let Some(len) = len else {
                return Err(reader.error(Cause::unterminated(Self::MARK.into())).needing(8));
            };
            reader.span(len as u64 * 2 + 2)?.first(len * 2)
        } else {
            let count = Count::read_length(reader, scope, Governed::Count, 16)?;
            let whole = reader.span(count.saturating_mul(2))?;
            let span = match (Self::IS_PADDED, T::RAW) {
                _ if TERMINATED => without_terminator(whole, 2, start)?,
                (false, _) => whole,
                (true, true) => whole.first(whole.trim_zeros().len().next_multiple_of(2)),
                (true, false) => whole
                    .units()
                    .position(|unit| unit == 0)
                    .map_or(whole, |len| whole.first(len * 2)),
            };
            if Self::IS_PADDED && whole.len() / 2 > MOST_PADDED.max(span.len() / 2) {
                return Err(Error::new(Cause::TooMuchPadding, start));
            }
            span
        };
        let text = T::from_span(span.with_order(BIG_ENDIAN), reader.arena());
        decoded(text.map_err(|error| error.at_bit(start))?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(text: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let source = text.source();
        let (len, has_mark) = (source.len(), const { is_mark(Count::AMOUNT) });
        let is_cut = match (Self::IS_PADDED, T::RAW) {
            (true, true) => source.units().last() == Some(0),
            _ => (Self::IS_PADDED || has_mark) && source.units().any(|unit| unit == Self::MARK),
        };
        let count = Self::count(len, scope);
        if is_cut || count < len {
            let too_long = Cause::TextTooLong { length: len, limit: count };
            return Err(writer.error(if is_cut {
                Cause::has_terminator(Self::MARK.into())
            } else {
                too_long
            }));
        }
        Count::write((count - usize::from(has_mark)) as i128, Governed::Count, writer, scope)?;

        let is_written = writer.bytes_in_place(|room| {
            Some(source.fill::<BIG_ENDIAN>(room.as_chunks_mut().0.get_mut(..len)?))
        });
        if !is_written && (BIG_ENDIAN || writer.msb) {
            for unit in source.units() {
                Self::put(writer, unit);
            }
        } else if !is_written {
            writer.outlined(|sink| source.write(sink));
        }
        for _ in len..count {
            Self::put(writer, Self::MARK);
        }
        if const { matches!(Count::AMOUNT, Amount::Remaining) } {
            writer.note_end(16);
        }
        Ok(())
    }

    fn visit(text: &T, visitor: &mut dyn Visitor, _: Scope<'_>) {
        visitor.units(&mut text.source().units());
    }

    #[inline]
    fn end(text: &T, start: usize, scope: Scope<'_>) -> usize {
        let count = Self::count(text.source().len(), scope);
        start + Count::bits(count as i128) + count * 16
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(text: &T, input: usize, _: Scope<'_>) -> Option<i128> {
        Count::demand(input, || text.source().len() as i128 + TERMINATED as i128)
    }
}
