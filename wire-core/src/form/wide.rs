//! Text of 16-bit units.

#[cfg(alloc)]
use alloc::{string::String, vec::Vec};
use core::{marker::PhantomData, ops::Deref};

use super::amount::Measure;
use super::code::{Code, ShortOrLong};
use super::codec::{Codec, Element, Problem};
use super::text::text_codec;
use super::text_length::{TextLength, without_terminator};
use super::utf16;
use crate::layout::{Amount, Sugar, Text, TextEncoding};
use crate::reader::{Read, Resize, Span, decoded};
use crate::writer::Sink;
use crate::{Arena, Cause, Reader, Result, Scope, Visitor, Writer, arena};

/// The 16-bit count includes the terminator.
const MOST_TERMINATED: usize = 0xfffe;

/// Holds wide text.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not hold wide text",
    label = "this needs a `&str`, a `String`, a `&[u16]` or a `Vec<u16>`",
    note = "a list of texts needs a `count`"
)]
pub trait WideStorage<'a>: Deref<Target: WideSlice> + Default {
    const RAW: bool = <Self::Target>::RAW;

    fn from_span(span: Span<'a>, arena: Option<&'a Arena>) -> Result<Self>;
}

/// What wide text is borrowed as: `str` or `[u16]`.
pub trait WideSlice {
    /// It keeps any units.
    const RAW: bool;

    fn source(&self) -> WideSource<'_>;
}

impl WideSlice for str {
    const RAW: bool = false;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn source(&self) -> WideSource<'_> {
        use WideSource::{Ascii, Unicode};
        if utf16::is_ascii(self) { Ascii(self.as_bytes()) } else { Unicode(self) }
    }
}

impl WideSlice for [u16] {
    const RAW: bool = true;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn source(&self) -> WideSource<'_> {
        WideSource::Units(self)
    }
}

/// Wide text that is about to be written.
#[derive(Clone, Copy)]
pub enum WideSource<'t> {
    Ascii(&'t [u8]),
    Unicode(&'t str),
    Units(&'t [u16]),
}

impl WideSource<'_> {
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
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_span(span: Span<'a>, arena: Option<&'a Arena>) -> Result<Self> {
        utf16::read_str(span, arena::required(arena)?)
    }
}

#[cfg(alloc)]
impl<'a> WideStorage<'a> for String {
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        utf16::read_string(span)
    }
}

impl<'a: 'b, 'b> WideStorage<'a> for &'b [u16] {
    fn from_span(span: Span<'a>, arena: Option<&'a Arena>) -> Result<Self> {
        let mut units = span.units();
        Ok(arena::required(arena)?.alloc(units.len(), |_| units.next().unwrap_or(0))?)
    }
}

#[cfg(alloc)]
impl<'a> WideStorage<'a> for Vec<u16> {
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        Ok(span.units().collect())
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
        decoded(T::from_span(span, reader.arena).map_err(|error| error.at_bit(start))?)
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

#[cfg_attr(not(debug_assertions), inline(always))]
fn put_unit<const BIG_ENDIAN: bool>(unit: u16, writer: &mut Writer<'_>) {
    writer.put_bytes(if BIG_ENDIAN { unit.swap_bytes() } else { unit }.into(), 16);
    writer.close();
}

impl<Count, const BIG_ENDIAN: bool, const TERMINATED: bool> Element
    for Utf16<Count, BIG_ENDIAN, TERMINATED>
{
}

impl<'a, T: WideStorage<'a>, Count: Measure, const BIG_ENDIAN: bool, const TERMINATED: bool>
    Codec<'a, T> for Utf16<Count, BIG_ENDIAN, TERMINATED>
{
    const PROBLEM: Problem = TextLength::<Count, 2, TERMINATED>::PROBLEM;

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
        let span = TextLength::<Count, 2, TERMINATED>::read(reader, scope, T::RAW, BIG_ENDIAN)?;
        let text = T::from_span(span.with_order(BIG_ENDIAN), reader.arena);
        decoded(text.map_err(|error| error.at_bit(start))?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(text: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let source = text.source();
        let (len, mark) = (source.len(), TextLength::<Count, 2, TERMINATED>::MARK);
        let is_cut = if const { T::RAW && TextLength::<Count, 2, TERMINATED>::IS_PADDED } {
            source.units().last() == Some(0)
        } else {
            TextLength::<Count, 2, TERMINATED>::STOPS_AT_MARK
                && source.units().any(|unit| unit == mark)
        };
        if is_cut {
            return Err(writer.error(Cause::has_terminator(mark.into())));
        }
        let marks = TextLength::<Count, 2, TERMINATED>::write(len, writer, scope)?;
        let is_written = writer.bytes_in_place(|room| {
            Some(source.fill::<BIG_ENDIAN>(room.as_chunks_mut().0.get_mut(..len)?))
        });
        if !is_written && (BIG_ENDIAN || writer.msb) {
            for unit in source.units() {
                put_unit::<BIG_ENDIAN>(unit, writer);
            }
        } else if !is_written {
            writer.outlined(|sink| source.write(sink));
        }
        for _ in 0..marks {
            put_unit::<BIG_ENDIAN>(mark, writer);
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
        start + TextLength::<Count, 2, TERMINATED>::bits(text.source().len(), scope)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(text: &T, input: usize, _: Scope<'_>) -> Option<i128> {
        Count::demand(input, || text.source().len() as i128 + TERMINATED as i128)
    }
}
