//! Reading a list whose number of items is known.

use core::mem::needs_drop;

use super::codec::Codec;
use super::items::{group_len, grow, push, read_item, read_items};
use super::numbers::{bytes_of, read_numbers};
use super::storage::{Draft, ListStorage};
use crate::{Reader, Result, Scope};

/// The caller has checked that the payload has the least bits of this many items.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read_counted<'a, L: ListStorage<'a>, F: Codec<'a, L::Item>>(
    count: usize,
    reader: &mut Reader<'a>,
    scope: Scope<'_>,
) -> Result<L> {
    if const { F::AS_BYTES.is_some() }
        && let Some(cast) = F::AS_BYTES
    {
        let mut after = *reader;
        if let Some(bytes) = after.span(count as u64)?.aligned()
            && let Some(list) = L::borrow(bytes, cast.from_bytes)
        {
            *reader = after;
            return Ok(list);
        }
    }
    let mut draft = L::Draft::default();
    // Bytes take no more memory than the payload does.
    if const { F::AS_BYTES.is_none() } {
        reader.charge(count.saturating_mul(L::Draft::heap_per_item(count)))?;
    }
    if const { needs_drop::<L::Item>() } {
        let start = reader.position();
        draft.reserve(count).map_err(|error| error.at_bit(start))?;
        for _ in 0..count {
            push::<L, F>(&mut draft, reader, scope)?;
            reader.close();
        }
    } else if count == 0 {
        // An empty list needs no arena.
    } else if const {
        let may_use_heap = needs_drop::<L>() && L::Draft::CAPACITY == usize::MAX;
        group_len(F::EXTENT) == 1 && bytes_of(F::NUMBER).is_none() && !may_use_heap
    } {
        read_whole_bytes::<L, F>(&mut draft, count, reader, scope)?;
    } else if !(const { bytes_of(F::NUMBER).is_some() }
        && read_numbers::<L, F>(&mut draft, count, reader)?)
    {
        if draft.len() < count {
            grow::<L, F>(&mut draft, count, reader)?;
        }
        read_items::<L::Item, F>(&mut draft, reader, scope)?;
    }
    Ok(L::finish(draft, count))
}

/// Fills an empty draft with items of whole bytes. Few of them can fail, so each is made in its place,
/// and no empty one is made first. That is slower for a `Vec`, whose loop is not inlined.
#[cfg_attr(not(debug_assertions), inline(always))]
fn read_whole_bytes<'a, L: ListStorage<'a>, F: Codec<'a, L::Item>>(
    draft: &mut L::Draft,
    count: usize,
    reader: &mut Reader<'a>,
    scope: Scope<'_>,
) -> Result<()> {
    let (start, arena, mut failure) = (reader.position(), reader.arena, None);
    let mut strides = reader.strides(count, F::EXTENT.min_bits / 8);
    let grown = draft.grow(
        count,
        #[cfg_attr(not(debug_assertions), inline(always))]
        |index| {
            if let (None, Some(mut reader)) = (&failure, strides.next()) {
                match read_item::<L::Item, F>(index, &mut reader, scope) {
                    Ok(item) => return item.value,
                    Err(error) => failure = Some(error),
                }
            }
            core::hint::cold_path();
            F::empty()
        },
        arena,
    );
    grown.map_err(|error| error.at_bit(start))?;
    failure.map_or(Ok(()), Err)
}
