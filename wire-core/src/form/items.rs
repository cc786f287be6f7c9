//! The loops over the items of a list or an array.

use core::mem::needs_drop;

use super::codec::{Codec, Problem, first_problem, problem_if};
use super::storage::ListStorage;
use crate::layout::{Extent, Tail};
use crate::{Cause, Container, Reader, Result, Scope, Visitor, Writer};

/// Eight items always end on a byte, so unrolling by eight makes every shift a constant. Past this
/// size an item has enough work of its own, and is not worth nine copies of its code.
const MOST_UNROLLED_BITS: usize = 192;

/// How many fixed items together take whole bytes, or 0 where they are best taken one by one.
const fn group_len(item: Extent) -> usize {
    match item.min_bits {
        bits if !item.fixed || bits == 0 => 0,
        bits if bits.is_multiple_of(8) => 1,
        ..=MOST_UNROLLED_BITS => 8,
        _ => 0,
    }
}

/// The constants of [`Codec`] for a list or an array of `$item`s, each of which `F` describes.
macro_rules! repeat_codec {
    ($item:ty, $count:ty, $bit_array:expr, $own_problem:expr) => {
        const SHAPE: crate::layout::Shape<'static> = crate::layout::Shape::Repeat(
            &crate::layout::Repeat { count: <$count>::AMOUNT, bit_array: $bit_array },
            &<<$count as Measure>::Item<'a, $item, F> as super::lazy::Held>::SHAPE,
        );
        const INNERMOST: crate::layout::Shape<'static> = F::INNERMOST;
        const SUMMARY: crate::layout::Summary = F::SUMMARY.under(<$count>::AMOUNT.lean());
        const PROBLEM: super::codec::Problem = super::codec::first_problem(&[
            super::items::item_problem(F::EXTENT, F::PROBLEM),
            $own_problem,
            super::marks::problem(<$count>::AMOUNT, F::SHAPE.lead()),
        ]);
    };
}
pub(super) use repeat_codec;

/// The rules for what a list or an array repeats.
pub(super) const fn item_problem(item: Extent, problem: Problem) -> Problem {
    first_problem(&[
        problem,
        problem_if(
            item.fixed && item.min_bits == 0,
            "the items of this list take no bits: give them a field, or send only the count",
        ),
        problem_if(
            !matches!(item.tail, Tail::Closed),
            "an item that uses `remaining` would take the items after it: give it `each(size = …)`",
        ),
    ])
}

/// Reads one item into its place.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read_item<'a, T, F: Codec<'a, T>>(
    slot: &mut T,
    index: usize,
    reader: &mut Reader<'a>,
    scope: Scope<'_>,
) -> Result<()> {
    *slot = take_item::<T, F>(index, reader, scope)?;
    Ok(())
}

/// Lengthens a draft with empty items.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn grow<'a, L: ListStorage<'a>, F: Codec<'a, L::Item>>(
    draft: &mut L::Draft,
    len: usize,
    reader: &Reader<'a>,
) -> Result<()> {
    match L::grow(draft, len, |_| F::empty(), reader.arena()) {
        Ok(()) => Ok(()),
        Err(error) => Err(error.at_bit(reader.position())),
    }
}

/// Reads an item onto the end of a draft.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn push<'a, L: ListStorage<'a>, F: Codec<'a, L::Item>>(
    draft: &mut L::Draft,
    reader: &mut Reader<'a>,
    scope: Scope<'_>,
) -> Result<()> {
    let (index, start) = (draft.len(), reader.position());
    let mut item = Some(take_item::<L::Item, F>(index, reader, scope)?);
    L::grow(draft, index + 1, |_| item.take().unwrap_or_else(F::empty), reader.arena())
        .map_err(|error| error.at_bit(start))
}

/// Reads one item that has no place yet.
#[cfg_attr(not(debug_assertions), inline(always))]
fn take_item<'a, T, F: Codec<'a, T>>(
    index: usize,
    reader: &mut Reader<'a>,
    scope: Scope<'_>,
) -> Result<T> {
    if index >= scope.items_with_peers() {
        return Err(reader.error(Cause::NoPeer).in_item(index));
    }
    F::read(reader, scope.at(index)).map_err(|error| error.in_item(index))
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn write_item<'a, T, F: Codec<'a, T>>(
    item: &T,
    index: usize,
    writer: &mut Writer<'_>,
    scope: Scope<'_>,
) -> Result<()> {
    if index >= scope.items_with_peers() {
        return Err(writer.error(Cause::NoPeer).in_item(index));
    }
    if let Err(error) = F::write(item, writer, scope.at(index)) {
        return Err(error.in_item(index));
    }
    Ok(())
}

/// Repeats the body with `$k` as each index below `$len`, which is a constant of at most 8. A loop
/// would be unrolled too late, if at all, for the offsets in it to fold.
macro_rules! unrolled {
    ($k:ident < $len:expr => $body:expr) => {
        unrolled!(@ $k, $len, $body, 0 1 2 3 4 5 6 7)
    };
    (@ $k:ident, $len:expr, $body:expr, $($index:literal)*) => {$(
        if const { $index < $len } {
            let $k: usize = $index;
            $body;
        }
    )*};
}
pub(super) use unrolled;

/// Fills every slot. If the items are fixed, the caller has checked that their bits are there.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read_items<'a, T, F: Codec<'a, T>>(
    slots: &mut [T],
    reader: &mut Reader<'a>,
    scope: Scope<'_>,
) -> Result<()> {
    if const { F::AS_BYTES.is_some() }
        && let Some(cast) = F::AS_BYTES
    {
        reader.span(slots.len() as u64)?.copy_to((cast.bytes_mut)(slots));
        return Ok(());
    }
    let mut done = 0;
    // An item that owns memory is charged to the reader, and a stride's reader is only a copy.
    if const { group_len(F::EXTENT) > 0 && !needs_drop::<T>() } {
        let len = const { group_len(F::EXTENT) };
        let strides = reader.strides(slots.len() / len, len * F::EXTENT.min_bits / 8);
        for (group, mut reader) in slots.chunks_exact_mut(len).zip(strides) {
            unrolled!(k < group_len(F::EXTENT) => {
                read_item::<T, F>(&mut group[k], done + k, &mut reader, scope)?
            });
            done += len;
        }
    }
    if const { group_len(F::EXTENT) != 1 || needs_drop::<T>() } {
        reader.close();
        for (index, slot) in (done..).zip(slots.get_mut(done..).unwrap_or_default()) {
            read_item::<T, F>(slot, index, reader, scope)?;
            reader.close();
        }
    }
    Ok(())
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn write_items<'a, T, F: Codec<'a, T>>(
    items: &[T],
    writer: &mut Writer<'_>,
    scope: Scope<'_>,
) -> Result<()> {
    if const { F::AS_BYTES.is_some() }
        && let Some(cast) = F::AS_BYTES
    {
        writer.bytes((cast.bytes)(items));
        return Ok(());
    }
    let mut done = 0;
    if const { group_len(F::EXTENT) > 0 } {
        let len = const { group_len(F::EXTENT) };
        if let Some(strides) = writer.strides(items.len() / len, len * F::EXTENT.min_bits / 8) {
            for (group, mut writer) in items.chunks_exact(len).zip(strides) {
                unrolled!(k < group_len(F::EXTENT) => {
                    write_item::<T, F>(&group[k], done + k, &mut writer, scope)?
                });
                writer.finish()?;
                done += len;
            }
        }
    }
    writer.close();
    for (index, item) in (done..).zip(items.get(done..).unwrap_or_default()) {
        write_item::<T, F>(item, index, writer, scope)?;
        writer.close();
    }
    Ok(())
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn items_end<'a, T, F: Codec<'a, T>>(
    items: &[T],
    start: usize,
    scope: Scope<'_>,
) -> usize {
    if const { F::EXTENT.fixed } {
        return start + items.len() * F::EXTENT.min_bits;
    }
    items.iter().enumerate().fold(start, |at, (index, item)| F::end(item, at, scope.at(index)))
}

pub(super) fn visit_items<'a, T, F: Codec<'a, T>>(
    items: &[T],
    visitor: &mut dyn Visitor,
    scope: Scope<'_>,
) {
    visitor.begin(Container::List);
    for (index, item) in items.iter().enumerate() {
        F::visit(item, visitor, scope.at(index));
    }
    visitor.end();
}
