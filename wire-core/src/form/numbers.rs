//! Lists of numbers that take whole bytes, in a loop with no early exit, which the compiler vectorises.

use super::code::Word;
use super::codec::Codec;
use super::storage::ListStorage;
use crate::layout::{Endian, Int};
use crate::{Reader, Result};

/// Its bytes, if it is a number of a fixed width in whole bytes, or else 0.
const fn bytes_of(number: Option<Int<'_>>) -> usize {
    match number {
        Some(int) if int.is_fixed() && int.bits() % 8 == 0 => int.min_bits() / 8,
        _ => 0,
    }
}

/// Fills an empty draft with `count` items, if they are such numbers on a byte boundary and all are
/// valid. Otherwise nothing is read, though the draft may have grown.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read_numbers<'a, L: ListStorage<'a>, F: Codec<'a, L::Item>>(
    draft: &mut L::Draft,
    count: usize,
    reader: &mut Reader<'a>,
) -> Result<bool> {
    if const { bytes_of(F::NUMBER) == 1 } {
        read_each::<L, F, 1>(draft, count, reader)
    } else if const { bytes_of(F::NUMBER) == 2 } {
        read_each::<L, F, 2>(draft, count, reader)
    } else if const { bytes_of(F::NUMBER) == 4 } {
        read_each::<L, F, 4>(draft, count, reader)
    } else if const { bytes_of(F::NUMBER) == 8 } {
        read_each::<L, F, 8>(draft, count, reader)
    } else {
        Ok(false)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn read_each<'a, L: ListStorage<'a>, F: Codec<'a, L::Item>, const BYTES: usize>(
    draft: &mut L::Draft,
    count: usize,
    reader: &mut Reader<'a>,
) -> Result<bool> {
    let (start, mut after) = (reader.position(), *reader);
    let (Some(int), Some(bytes)) = (F::NUMBER, after.span((count * BYTES) as u64)?.aligned())
    else {
        return Ok(false);
    };
    let big_endian = matches!(int.endian(), Endian::Big);
    let word = Word { bits: BYTES as u32 * 8, big_endian, msb: false };
    let (numbers, mut are_valid) = (bytes.as_chunks::<BYTES>().0, true);
    let item = |index: usize| {
        let mut bits = [0; 8];
        bits[..BYTES].copy_from_slice(&numbers[index]);
        let bits = word.reorder(u64::from_le_bytes(bits));
        let item = F::from_number(word.value(bits.into(), int.signed));
        are_valid &= item.is_some();
        item.unwrap_or_else(F::empty)
    };
    L::grow(draft, numbers.len(), item, reader.arena()).map_err(|error| error.at_bit(start))?;
    if are_valid {
        *reader = after;
    }
    Ok(are_valid)
}
