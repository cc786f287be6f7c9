//! The loops over the items of a list or an array.

use core::{borrow::Borrow, mem::needs_drop};

use super::codec::{Codec, Problem, first_problem, problem_if};
use super::numbers::write_numbers;
use super::storage::{Draft, Items, ListStorage};
use super::unrolled::unrolled;
use crate::layout::{Extent, Tail};
use crate::reader::Read;
use crate::{Cause, Container, Reader, Result, Scope, Visitor, Writer};

/// Eight items always end on a byte, so unrolling by eight makes every shift a constant. Past this
/// size an item has enough work of its own, and is not worth nine copies of its code.
const MOST_UNROLLED_BITS: usize = 192;

/// How many fixed items together take whole bytes, or 0 where they are best taken one by one.
pub(super) const fn group_len(item: Extent) -> usize {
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
            &<<$count as Measure>::Item<'a, $item, F> as super::lazy::ItemShape>::SHAPE,
        );
        const INNERMOST: crate::layout::Shape<'static> = F::INNERMOST;
        const SUMMARY: crate::layout::Summary = F::SUMMARY.under(<$count>::AMOUNT.order_use());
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

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read_item<'a, T, F: Codec<'a, T>>(
    index: usize,
    reader: &mut Reader<'a>,
    scope: Scope<'_>,
) -> Read<T> {
    if index >= scope.items_with_peers() {
        return Err(reader.error(Cause::NoPeer).in_item(index));
    }
    // A closure would be more to compile for every type of item.
    match F::read(reader, scope.at(index)) {
        Ok(item) => Ok(item),
        Err(error) => Err(error.in_item(index)),
    }
}

/// Lengthens a draft with empty items.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn grow<'a, L: ListStorage<'a>, F: Codec<'a, L::Item>>(
    draft: &mut L::Draft,
    len: usize,
    reader: &Reader<'a>,
) -> Result<()> {
    match draft.grow(len, |_| F::empty(), reader.arena) {
        Ok(()) => Ok(()),
        Err(error) => Err(error.at_bit(reader.position())),
    }
}

/// Reads an item onto the end of a draft. It is for items that own memory: an empty one in its place
/// might take some that nothing has been charged for.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn push<'a, L: ListStorage<'a>, F: Codec<'a, L::Item>>(
    draft: &mut L::Draft,
    reader: &mut Reader<'a>,
    scope: Scope<'_>,
) -> Result<()> {
    let (index, start) = (draft.len(), reader.position());
    let mut item = Some(read_item::<L::Item, F>(index, reader, scope)?.value);
    draft
        .grow(index + 1, |_| item.take().unwrap_or_else(F::empty), reader.arena)
        .map_err(|error| error.at_bit(start))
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
                group[k] = read_item::<T, F>(done + k, &mut reader, scope)?.value
            });
            done += len;
        }
    }
    if const { group_len(F::EXTENT) != 1 || needs_drop::<T>() } {
        reader.close();
        while done < slots.len() {
            slots[done] = read_item::<T, F>(done, reader, scope)?.value;
            reader.close();
            done += 1;
        }
    }
    Ok(())
}

/// In a list that `runs_to_end`, a reader would never get past an item that takes no bits.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn write_items<'a, T, F: Codec<'a, T>>(
    items: impl Items<T>,
    runs_to_end: bool,
    writer: &mut Writer<'_>,
    scope: Scope<'_>,
) -> Result<()> {
    if const { F::AS_BYTES.is_some() }
        && let Some(cast) = F::AS_BYTES
    {
        writer.bytes((cast.bytes)(items.slice()));
        return Ok(());
    }
    let (slice, mut done) = (items.slice(), 0);
    if const { matches!(F::NUMBER, Some(int) if int.is_fixed() && int.bits() <= 64) } {
        done = write_numbers::<T, F>(slice, writer);
    } else if const { group_len(F::EXTENT) > 0 } {
        let len = const { group_len(F::EXTENT) };
        if let Some(strides) = writer.strides(slice.len() / len, len * F::EXTENT.min_bits / 8) {
            for (group, mut writer) in slice.chunks_exact(len).zip(strides) {
                unrolled!(k < group_len(F::EXTENT) => {
                    write_item::<T, F>(&group[k], done + k, &mut writer, scope)?
                });
                writer.flush();
                done += len;
            }
        }
    }
    writer.close();
    for item in items.after(done) {
        let start = writer.position();
        write_item::<T, F>(item.borrow(), done, writer, scope)?;
        if const { F::EXTENT.min_bits == 0 } && runs_to_end && writer.position() == start {
            return Err(writer.error(Cause::EmptyItem).in_item(done));
        }
        writer.close();
        done += 1;
    }
    Ok(())
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn items_end<'a, T, F: Codec<'a, T>>(
    items: impl Items<T>,
    start: usize,
    scope: Scope<'_>,
) -> usize {
    if const { F::EXTENT.fixed } {
        return start + items.len() * F::EXTENT.min_bits;
    }
    items
        .iter()
        .enumerate()
        .fold(start, |at, (index, item)| F::end(item.borrow(), at, scope.at(index)))
}

pub(super) fn visit_items<'a, T, F: Codec<'a, T>>(
    items: impl Items<T>,
    visitor: &mut dyn Visitor,
    scope: Scope<'_>,
) {
    visitor.begin(Container::List);
    for (index, item) in items.iter().enumerate() {
        F::visit(item.borrow(), visitor, scope.at(index));
    }
    visitor.end();
}
