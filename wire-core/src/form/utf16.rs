//! Converting between `str` and UTF-16 units at any bit offset, with a fast path for ASCII.

#[cfg(alloc)]
use alloc::{string::String, vec};

use super::text::invalid;
use crate::reader::{Span, load_short};
use crate::writer::Sink;
use crate::{Arena, Result};

const HIGH_BITS: u64 = 0x8080_8080_8080_8080;

/// The bits of four units that ASCII leaves clear.
const NOT_ASCII: u64 = 0xff80_ff80_ff80_ff80;

/// Text of up to this many units gets room for all of them.
const MOST_SHORT: usize = 32;

pub(super) fn read_str<'a>(span: Span<'_>, arena: &'a Arena) -> Result<&'a str> {
    let (low, high) = span.halves();
    if span.joins() && is_long_ascii(low, high, span.shift) {
        narrow_into_arena(low, span.shift, arena)
    } else {
        unicode_into_arena(span, arena)
    }
}

#[cfg(alloc)]
pub(super) fn read_string(span: Span<'_>) -> Result<String> {
    if let Some(bytes) = span.ascii_units() {
        return String::from_utf8(bytes.collect()).map_err(|_| invalid("UTF-16"));
    }
    let (low, high) = span.halves();
    if !span.joins() || !is_long_ascii(low, high, span.shift) {
        let mut text = String::new();
        return read_unicode(span, &mut text).map(|()| text);
    }
    let mut bytes = vec![0; low.len() / 2];
    narrow(low, span.shift, &mut bytes);
    String::from_utf8(bytes).map_err(|_| invalid("UTF-16"))
}

/// Whether these [halves](Span::halves) make eight or more units, all ASCII.
#[cfg_attr(not(debug_assertions), inline(always))]
fn is_long_ascii(low: &[u8], high: &[u8], shift: usize) -> bool {
    let (Some(last_low), Some(last_high)) = (low.last_chunk(), high.last_chunk()) else {
        return false;
    };
    let is_ascii = |(low, high): (&[u8; 16], &[u8; 16])| {
        let fold = |half: &[u8; 16]| {
            let both = u128::from_le_bytes(*half);
            both as u64 | (both >> 64) as u64
        };
        Span::join(fold(low), fold(high), shift) & NOT_ASCII == 0
    };
    is_ascii((last_low, last_high))
        && low.as_chunks().0.iter().zip(high.as_chunks().0).all(is_ascii)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn narrow_into_arena<'a>(low: &[u8], shift: usize, arena: &'a Arena) -> Result<&'a str> {
    let len = low.len() / 2;
    // A call to clear a few bytes costs more than clearing a few too many.
    let room = if len <= MOST_SHORT {
        arena.alloc(1, |_| [0; MOST_SHORT])?.as_flattened_mut()
    } else {
        arena.alloc(len, |_| 0)?
    };
    narrow(low, shift, &mut room[..len]);
    smoothutf8::from_utf8(&room[..len]).ok_or_else(|| invalid("UTF-16"))
}

/// Fills `out` from eight or more ASCII units, each of which lies wholly in the low half.
#[cfg_attr(not(debug_assertions), inline(always))]
fn narrow(low: &[u8], shift: usize, out: &mut [u8]) {
    let eight = |units: &[[u8; 2]; 8], out: &mut [u8; 8]| {
        let units = *units;
        for (byte, unit) in out.iter_mut().zip(units) {
            *byte = (u16::from_le_bytes(unit) >> (shift % 8)) as u8;
        }
    };
    let units = low.as_chunks().0;
    for (units, out) in units.as_chunks().0.iter().zip(out.as_chunks_mut().0) {
        eight(units, out);
    }
    // The last eight overlap those before them, so that there is no tail to loop over.
    if let (Some(units), Some(out)) = (units.last_chunk(), out.last_chunk_mut()) {
        eight(units, out);
    }
}

#[cfg(not(alloc))]
fn unicode_into_arena<'a>(span: Span<'_>, _: &'a Arena) -> Result<&'a str> {
    if span.len() == 0 { Ok("") } else { Err(crate::Cause::NoAllocator.into()) }
}

#[cfg(alloc)]
#[inline(never)]
fn unicode_into_arena<'a>(span: Span<'_>, arena: &'a Arena) -> Result<&'a str> {
    let Some(bytes) = span.ascii_units() else {
        return arena.build_str(|text| read_unicode(span, text));
    };
    let text = arena.alloc(bytes.len(), |_| 0)?;
    text.iter_mut().zip(bytes).for_each(|(out, byte)| *out = byte);
    smoothutf8::from_utf8(text).ok_or_else(|| invalid("UTF-16"))
}

#[cfg(alloc)]
#[inline(never)]
fn read_unicode(span: Span<'_>, text: &mut String) -> Result<()> {
    text.reserve(span.len() / 2 * 3);
    match span.joined_units() {
        Some(units) => push_units(units, text),
        None => push_units(span.units(), text),
    }
}

#[cfg(alloc)]
#[cfg_attr(not(debug_assertions), inline(always))]
fn push_units(units: impl Iterator<Item = u16>, text: &mut String) -> Result<()> {
    for character in char::decode_utf16(units) {
        text.push(character.map_err(|_| invalid("UTF-16: it has a lone surrogate"))?);
    }
    Ok(())
}

/// `str::is_ascii`, without its set-up cost on short text.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn is_ascii(text: &str) -> bool {
    let bytes = text.as_bytes();
    let last =
        bytes.last_chunk().map_or_else(|| load_short(bytes), |word| u64::from_le_bytes(*word));
    let mut words = bytes.as_chunks().0.iter();
    last & HIGH_BITS == 0 && words.all(|word| u64::from_le_bytes(*word) & HIGH_BITS == 0)
}

/// How many units the text has: one for each character, and another for each of four bytes.
pub(super) fn count_units(text: &str) -> usize {
    let (words, tail) = text.as_bytes().as_chunks();
    let words = words.iter().map(|word| u64::from_le_bytes(*word)).chain([load_short(tail)]);
    let sum = |flags: u64| (((flags & HIGH_BITS) >> 7).wrapping_mul(HIGH_BITS >> 7) >> 56) as usize;
    words.fold(text.len(), |units, word| {
        let continuing = word & !(word << 1);
        let leading_four = word & word << 1 & word << 2 & word << 3;
        units + sum(leading_four) - sum(continuing)
    })
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn write_ascii(bytes: &[u8], sink: &mut Sink<'_>) {
    let Some(last) = bytes.last_chunk() else {
        return sink.bits(widen(load_short(bytes)), bytes.len() * 16);
    };
    // A shifted unit of ASCII stays within its own two bytes, so no word waits for the one before.
    sink.shifted(bytes.len() * 2, |room, shift| {
        let four =
            |quad: &[u8; 4]| (widen(u32::from_le_bytes(*quad).into()) << shift).to_le_bytes();
        for (quad, out) in bytes.as_chunks().0.iter().zip(room.as_chunks_mut().0) {
            *out = four(quad);
        }
        if let Some(out) = room.last_chunk_mut() {
            *out = four(last);
        }
    });
}

/// Four bytes as four units.
#[cfg_attr(not(debug_assertions), inline(always))]
fn widen(quad: u64) -> u64 {
    let pairs = (quad | quad << 16) & 0x0000_ffff_0000_ffff;
    (pairs | pairs << 8) & 0x00ff_00ff_00ff_00ff
}

pub(super) fn write_unicode(text: &str, sink: &mut Sink<'_>) {
    sink.lend(|sink| {
        let mut rest = text.chars();
        while let Some(character) = rest.next() {
            match *character.encode_utf16(&mut [0; 2]) {
                [high, low] => sink.bits(u64::from(high) | u64::from(low) << 16, 32),
                _ => sink.bits(character.into(), 16),
            }
            // More ASCII usually follows ASCII.
            while character.is_ascii()
                && let Some((quad, later)) = rest.as_str().split_at_checked(4)
                && let bytes = load_short(quad.as_bytes())
                && bytes & HIGH_BITS == 0
            {
                sink.word(widen(bytes));
                rest = later.chars();
            }
        }
    });
}
