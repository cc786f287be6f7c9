//! Text of 16-bit units.

#[cfg(alloc)]
use alloc::{string::String, vec::Vec};

use super::code::{Code, ShortOrLong};
use super::codec::{Codec, Element};
use super::utf16;
use crate::layout::{Leaf, Shape, Sugar, Text};
use crate::reader::{Resize, Span};
use crate::writer::Sink;
use crate::{Arena, Cause, Error, Reader, Result, Scope, Visitor, Writer, arena};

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

    fn visit(self, visitor: &mut dyn Visitor) {
        match self {
            Self::Ascii(bytes) => visitor.units(&mut bytes.iter().map(|&byte| byte.into())),
            Self::Unicode(text) => visitor.units(&mut text.encode_utf16()),
            Self::Units(units) => visitor.units(&mut units.iter().copied()),
        }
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
    const SHAPE: Shape<'static> = Shape::Leaf(
        &Leaf::Text(Text {
            raw: T::RAW,
            ..if TERMINATED { Text::WIDE_TERMINATED } else { Text::WIDE }
        }),
        Some(if TERMINATED { Sugar::WideTerminated } else { Sugar::Wide }),
    );

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> T {
        T::default()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, _: Scope<'_>) -> Result<T> {
        let start = reader.position();
        let len = if TERMINATED { reader.unsigned(16)? } else { ShortOrLong::read(reader)? as u64 };
        if TERMINATED && len == 0 {
            reader.require_resize(Resize::Freely)?;
        }
        let mut span = reader.span(len * 2)?;
        if TERMINATED && let Some(last) = span.units().next_back() {
            if last != 0 {
                return Err(Error::new(Cause::Unterminated, start));
            }
            span = span.first(span.len() - 2);
        }
        T::from_span(span, reader.arena()).map_err(|error| error.at_bit(start))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(text: &T, writer: &mut Writer<'_>, _: Scope<'_>) -> Result<()> {
        let start = writer.position();
        writer.outlined(|sink| Self::write_text(text, sink)).map_err(|error| error.at_bit(start))
    }

    fn visit(text: &T, visitor: &mut dyn Visitor, _: Scope<'_>) {
        text.source().visit(visitor);
    }

    #[inline]
    fn end(text: &T, start: usize, _: Scope<'_>) -> usize {
        let len = text.source().len();
        start + len * 16 + if TERMINATED { 32 } else { ShortOrLong::bits(len as i128) }
    }
}
