//! Lists of numbers of a fixed width, in loops with no early exit, which the compiler vectorises.
//!
//! Where an item is not valid they give up, and the loop for any item names it.

use super::code::FixedBits;
use super::codec::Codec;
use super::storage::{Draft, ListStorage};
use super::unrolled::unrolled;
use crate::layout::{Endian, Int};
use crate::{Reader, Result, Writer};

/// Its bytes, if it is a number of a fixed width of 1, 2, 4 or 8 bytes.
pub(super) const fn bytes_of(number: Option<Int<'_>>) -> Option<usize> {
    match number {
        Some(int) if int.is_fixed() && matches!(int.bits(), 8 | 16 | 32 | 64) => {
            Some(int.min_bits() / 8)
        }
        _ => None,
    }
}

const fn word(number: Option<Int<'_>>, msb: bool) -> FixedBits {
    let int = if let Some(int) = number { int } else { Int::unsigned(8) };
    FixedBits { bits: int.bits(), big_endian: matches!(int.endian(), Endian::Big), msb }
}

/// Fills an empty draft with `count` items, if they start on a byte boundary and all are valid.
/// Otherwise nothing is read, though the draft may have grown.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read_numbers<'a, L: ListStorage<'a>, F: Codec<'a, L::Item>>(
    draft: &mut L::Draft,
    count: usize,
    reader: &mut Reader<'a>,
) -> Result<bool> {
    if const { matches!(bytes_of(F::NUMBER), Some(1)) } {
        read_each::<L, F, 1>(draft, count, reader)
    } else if const { matches!(bytes_of(F::NUMBER), Some(2)) } {
        read_each::<L, F, 2>(draft, count, reader)
    } else if const { matches!(bytes_of(F::NUMBER), Some(4)) } {
        read_each::<L, F, 4>(draft, count, reader)
    } else {
        read_each::<L, F, 8>(draft, count, reader)
    }
}

/// The closure captures no constant, since it may not be inlined early enough for one to fold.
#[cfg_attr(not(debug_assertions), inline(always))]
fn read_each<'a, L: ListStorage<'a>, F: Codec<'a, L::Item>, const BYTES: usize>(
    draft: &mut L::Draft,
    count: usize,
    reader: &mut Reader<'a>,
) -> Result<bool> {
    let (start, mut after) = (reader.position(), *reader);
    let Some(bytes) = after.span((count * BYTES) as u64)?.aligned() else { return Ok(false) };
    let (numbers, mut are_valid) = (bytes.as_chunks::<BYTES>().0, true);
    let item = |index: usize| {
        let (word, mut bits) = (const { word(F::NUMBER, false) }, [0; 8]);
        bits[..BYTES].copy_from_slice(&numbers[index]);
        let is_signed = const { matches!(F::NUMBER, Some(int) if int.signed) };
        let item =
            F::from_number(word.value(word.reorder(u64::from_le_bytes(bits)).into(), is_signed));
        are_valid &= item.is_some();
        item.unwrap_or_else(F::empty)
    };
    draft.grow(numbers.len(), item, reader.arena).map_err(|error| error.at_bit(start))?;
    if are_valid {
        *reader = after;
    }
    Ok(are_valid)
}

/// Writes as many of the items as take whole bytes together, if they start on a byte boundary and all
/// are valid, and says how many that was.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn write_numbers<'a, T, F: Codec<'a, T>>(items: &[T], writer: &mut Writer<'_>) -> usize {
    if !items.iter().fold(true, |all, item| all & F::is_valid_number(item)) {
        return 0;
    }
    let number = |item| F::number(item).unwrap_or(0) as u64;
    if const { bytes_of(F::NUMBER).is_some() } {
        let word = const { word(F::NUMBER, false) };
        let len = word.bits as usize / 8;
        let Some(room) = writer.claim(items.len() * len) else { return 0 };
        for (out, item) in room.chunks_exact_mut(len).zip(items) {
            out.copy_from_slice(&word.reorder(number(item)).to_le_bytes()[..len]);
        }
        return items.len();
    }
    let (word, groups) = (word(F::NUMBER, writer.msb), items.as_chunks::<8>().0);
    let Some(strides) = writer.strides(groups.len(), word.bits as usize) else { return 0 };
    for (group, mut writer) in groups.iter().zip(strides) {
        unrolled!(k < 8 => word.write(number(&group[k]), &mut writer));
        writer.flush();
    }
    groups.len() * 8
}
