//! Workload C. ASCII goes four units to a word, and other text a character at a time.

use super::stream::{Accumulator, word_at};
use super::{Fault, Result, low_bits, require};
use crate::codecs::workloads::Text;

/// In a word of four units, the bits that no ASCII character has.
const BEYOND_ASCII: u64 = 0xFF80_FF80_FF80_FF80;

/// Both forms of the header end this far into a byte, and so does every unit.
const SHIFT: usize = 6;

#[derive(Default)]
pub(super) struct Storage {
    ascii: Ascii,
    other: String,
}

/// Aligned, since the standard library checks UTF-8 sixteen aligned bytes at a time.
#[derive(Default)]
#[repr(align(16))]
struct Ascii([[u8; 4]; 32]);

#[inline]
pub(super) fn decode<'a>(bytes: &[u8], storage: &'a mut Storage) -> Result<Text<'a>> {
    let head = u64::from_le_bytes(*bytes.first_chunk().ok_or(Fault::Short)?);
    let length_width = if head >> 46 & 1 == 1 { 15 } else { 7 };
    let units = low_bits(head >> 47, length_width) as usize;
    let start = 47 + length_width;
    let end = start + units * 16;
    require(end + 64 <= bytes.len() * 8, Fault::Short)?;

    let from_text = &bytes[start / 8..];
    let text = match narrow(from_text, units, &mut storage.ascii) {
        Some(text) => text,
        None => transcode(from_text, units, &mut storage.other)?,
    };
    Ok(Text { a: low_bits(head, 14) as u16, b: (head >> 14) as u32, text, c: word_at(bytes, end) })
}

/// The text, if it is short and all ASCII. The last word may reach into the field after it.
#[inline(always)]
fn narrow<'a>(bytes: &[u8], units: usize, ascii: &'a mut Ascii) -> Option<&'a str> {
    // Most other text shows itself in its first unit.
    if (u32::from_le_bytes(*bytes.first_chunk()?) >> SHIFT) as u16 >= 0x80 {
        return None;
    }
    let words = units.div_ceil(4);
    let lows = bytes[..words * 8].as_chunks().0;
    let highs = bytes[1..=words * 8].as_chunks().0;
    let (mut earlier, mut last) = (0, 0);
    for ((four, &low), &high) in ascii.0.get_mut(..words)?.iter_mut().zip(lows).zip(highs) {
        earlier |= last;
        last = u64::from_le_bytes(low) >> SHIFT | u64::from_le_bytes(high) << (8 - SHIFT);
        // Only seven bits of each are kept, so that the storage is always valid UTF-8.
        let bytes = last & !BEYOND_ASCII;
        let pairs = (bytes | bytes >> 8) & 0x0000_FFFF_0000_FFFF;
        *four = ((pairs | pairs >> 16) as u32).to_le_bytes();
    }
    if (earlier | last << (16 * (words * 4 - units))) & BEYOND_ASCII != 0 {
        return None;
    }
    str::from_utf8(&ascii.0.as_flattened()[..units.next_multiple_of(16)]).ok()?.get(..units)
}

#[inline(never)]
fn transcode<'a>(bytes: &[u8], units: usize, text: &'a mut String) -> Result<&'a str> {
    let lows = bytes[..units * 2].as_chunks().0;
    let highs = bytes[1..=units * 2].as_chunks().0;
    let unit =
        |(&low, &high)| u16::from_le_bytes(low) >> SHIFT | u16::from_le_bytes(high) << (8 - SHIFT);
    text.clear();
    for character in char::decode_utf16(lows.iter().zip(highs).map(unit)) {
        text.push(character.or(Err(Fault::NotText))?);
    }
    Ok(text)
}

#[inline]
pub(super) fn encode(message: &Text<'_>, buffer: &mut [u8]) -> Result<usize> {
    let mut bits = Accumulator::new(buffer);
    if message.text.is_ascii() {
        put_head(&mut bits, message, message.text.len())?;
        let (fours, rest) = message.text.as_bytes().as_chunks();
        for &four in fours {
            let bytes = u64::from(u32::from_le_bytes(four));
            let pairs = (bytes | bytes << 16) & 0x0000_FFFF_0000_FFFF;
            bits.put(64, (pairs | pairs << 8) & 0x00FF_00FF_00FF_00FF)?;
        }
        for &byte in rest {
            bits.put(16, byte)?;
        }
    } else {
        put_head(&mut bits, message, message.text.encode_utf16().count())?;
        for unit in message.text.encode_utf16() {
            bits.put(16, unit)?;
        }
    }
    bits.put(64, message.c)?;
    bits.finish()
}

#[inline(always)]
fn put_head(bits: &mut Accumulator<'_>, message: &Text<'_>, units: usize) -> Result<()> {
    require(message.a >> 14 == 0 && units >> 15 == 0, Fault::DoesNotFit)?;
    bits.put(14, message.a)?;
    bits.put(32, message.b)?;
    let length = (units as u64) << 1;
    if units < 128 { bits.put(8, length) } else { bits.put(16, length | 1) }
}
