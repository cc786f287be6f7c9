//! Converting between `str` and UTF-16 units at any bit offset, with a fast path for ASCII.

use super::text::invalid;
use crate::reader::{Span, load_short};
use crate::writer::Sink;
use crate::{Arena, Result};

/// The bits of four units that ASCII leaves clear.
const NOT_ASCII: u64 = 0xff80_ff80_ff80_ff80;

/// The standard library checks ASCII in blocks of this size, and what is left byte by byte.
const BLOCK: usize = 16;

pub(super) fn read_str<'a>(span: Span<'_>, arena: &'a Arena) -> Result<&'a str> {
    let mut len = span.len() / 2;
    let mut bytes = arena.alloc(len.next_multiple_of(BLOCK), |_| 0)?;
    if !read_ascii(span, &mut bytes[..len]) {
        bytes = arena.alloc(utf8_room(span), |_| 0)?;
        len = read_unicode(span, bytes)?;
        bytes = &mut bytes[..len];
    }
    let text = str::from_utf8(bytes).ok().and_then(|padded| padded.get(..len));
    text.ok_or_else(|| invalid("UTF-16"))
}

/// Narrows each unit into `out`, four at a time, and says whether all were ASCII.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read_ascii(span: Span<'_>, out: &mut [u8]) -> bool {
    let (quads, tail) = out.as_chunks_mut::<4>();
    let mut seen = 0;
    for (quad, word) in quads.iter_mut().zip(span.words()) {
        seen |= word;
        let pairs = (word | word >> 8) & 0x0000_ffff_0000_ffff;
        *quad = ((pairs | pairs >> 16) as u32).to_le_bytes();
    }
    for (byte, unit) in tail.iter_mut().zip(span.skip(quads.len() * 8).units()) {
        seen |= u64::from(unit);
        *byte = unit as u8;
    }
    seen & NOT_ASCII == 0
}

/// Enough bytes for these units as UTF-8.
pub(super) fn utf8_room(span: Span<'_>) -> usize {
    span.len() / 2 * 3
}

/// Converts the units into `out`, which has [`utf8_room`], and returns the length.
pub(super) fn read_unicode(span: Span<'_>, out: &mut [u8]) -> Result<usize> {
    let mut len = 0;
    for character in char::decode_utf16(span.units()) {
        let character = character.map_err(|_| invalid("UTF-16: it has a lone surrogate"))?;
        len += character.encode_utf8(&mut out[len..]).len();
    }
    Ok(len)
}

/// `str::is_ascii`, without its set-up cost on short text.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn is_ascii(text: &str) -> bool {
    let (words, tail) = text.as_bytes().as_chunks();
    let seen = words.iter().fold(load_short(tail), |seen, word| seen | u64::from_le_bytes(*word));
    seen & 0x8080_8080_8080_8080 == 0
}

/// How many units the text has: one for each character, and another for each of four bytes.
pub(super) fn count_units(text: &str) -> usize {
    text.bytes().map(|byte| usize::from(byte & 0xc0 != 0x80) + usize::from(byte >= 0xf0)).sum()
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn write_ascii(bytes: &[u8], sink: &mut Sink<'_>) {
    let (quads, tail) = bytes.as_chunks();
    for quad in quads {
        sink.word(widen(u32::from_le_bytes(*quad).into()));
    }
    if !tail.is_empty() {
        sink.bits(widen(load_short(tail)), tail.len() * 16);
    }
}

/// Four bytes as four units.
#[cfg_attr(not(debug_assertions), inline(always))]
fn widen(quad: u64) -> u64 {
    let pairs = (quad | quad << 16) & 0x0000_ffff_0000_ffff;
    (pairs | pairs << 8) & 0x00ff_00ff_00ff_00ff
}

pub(super) fn write_unicode(text: &str, sink: &mut Sink<'_>) {
    sink.lend(|sink| {
        for character in text.chars() {
            match *character.encode_utf16(&mut [0; 2]) {
                [high, low] => sink.bits(u64::from(high) | u64::from(low) << 16, 32),
                _ => sink.bits(character.into(), 16),
            }
        }
    });
}
