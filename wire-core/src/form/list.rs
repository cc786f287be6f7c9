//! Lists with a count.

use core::{marker::PhantomData, mem::needs_drop};

use super::amount::Measure;
use super::codec::{Blank, Codec, Problem, first_problem};
use super::items::{
    item_problem, items_end, read_item, read_items, visit_items, write_item, write_items,
};
use super::storage::ListStorage;
use crate::layout::{Amount, Extent, MOST_EMPTY_ITEMS, Repeat, Shape};
use crate::{Cause, Error, Governed, Reader, Result, Scope, Visitor, Writer};

/// `count = …`, with `F` for each item.
pub struct List<Count, F, const BIT_ARRAY: bool>(PhantomData<(Count, F)>);

impl<'a, L, Count, F, const BIT_ARRAY: bool> Codec<'a, L> for List<Count, F, BIT_ARRAY>
where
    L: ListStorage<'a>,
    Count: Measure,
    F: Codec<'a, L::Item>,
{
    const SHAPE: Shape<'static> =
        Shape::Repeat(&Repeat { count: Count::AMOUNT, bit_array: BIT_ARRAY }, &F::SHAPE);
    const PROBLEM: Problem = first_problem(&[item_problem(F::EXTENT, F::PROBLEM), L::PROBLEM]);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> L {
        if const { matches!(Count::AMOUNT, Amount::Literal(_)) } {
            return Self::empty_in(Blank::new(Scope::EMPTY, None));
        }
        L::finish(L::Draft::default(), 0)
    }

    fn empty_in(blank: Blank<'_, 'a>) -> L {
        let item = |index| F::empty_in(blank.item(index));
        let len = match Count::AMOUNT {
            Amount::Remaining if blank.room > 0 => {
                blank.room * 8 / F::end(&item(0), 0, blank.scope.at(0)).max(1)
            }
            _ => Count::stated_length(blank.scope),
        };
        // With no arena a borrowed list stays short, and writing it says so.
        let mut draft = L::Draft::default();
        _ = L::grow(&mut draft, len, F::empty, blank.arena);
        draft.iter_mut().enumerate().for_each(|(index, slot)| *slot = item(index));
        L::finish(draft, len)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<L> {
        if const { matches!(Count::AMOUNT, Amount::Remaining) && !F::EXTENT.fixed } {
            let start = reader.position();
            let list = read_to_end::<L, F>(reader, scope)?;
            return if BIT_ARRAY {
                read_spare_bits(start, reader).map(|()| list)
            } else {
                Ok(list)
            };
        }
        let is_limited = const { counts_empty_items(Count::AMOUNT, F::EXTENT) };
        let least = const { F::EXTENT.min_bits };
        let count = Count::read_length(reader, scope, least.max(1))?;
        reader.close();
        let start = reader.position();
        if count.saturating_mul(least as u64) > reader.left() as u64 {
            return Err(too_many(count, least, reader.left(), start));
        }
        if let Err(error) = check_empty_items(is_limited, count, reader.left(), start) {
            return Err(error.needing((count - reader.left() as u64).into()));
        }
        let list = read_counted::<L, F>(count as usize, reader, scope)?;
        check_empty_items(is_limited, count, reader.position() - start, start)?;
        if const { BIT_ARRAY } {
            read_spare_bits(start, reader)?;
        }
        Ok(list)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(list: &L, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        Count::write(list.items().len() as i128, Governed::Count, writer, scope)?;
        let start = writer.position();
        if const { matches!(Count::AMOUNT, Amount::Remaining) && F::EXTENT.min_bits == 0 } {
            write_to_end::<L::Item, F>(list.items(), writer, scope)?;
        } else {
            write_items::<L::Item, F>(list.items(), writer, scope)?;
        }
        let is_limited = const { counts_empty_items(Count::AMOUNT, F::EXTENT) };
        let (count, end) = (list.items().len() as u64, writer.position());
        check_empty_items(is_limited, count, end - start, start)?;
        if const { matches!(Count::AMOUNT, Amount::Remaining) } {
            writer.note_end(const { F::EXTENT.room_for_item() });
        }
        if const { BIT_ARRAY } {
            writer.zeros(start.wrapping_sub(end) % 8);
        }
        if const { matches!(Count::AMOUNT, Amount::Remaining) } && writer.is_past_end() {
            let spare = writer.position() - end + writer.spare_bits();
            return Err(writer.error(Cause::SpareBitsReadAsItem { spare }));
        }
        Ok(())
    }

    fn visit(list: &L, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        visit_items::<L::Item, F>(list.items(), visitor, scope);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(list: &L, start: usize, scope: Scope<'_>) -> usize {
        let start = start + Count::bits(list.items().len() as i128);
        let end = items_end::<L::Item, F>(list.items(), start, scope);
        if BIT_ARRAY { start + (end - start).next_multiple_of(8) } else { end }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(list: &L, input: usize, _: Scope<'_>) -> Option<i128> {
        Count::demand(input, || list.items().len() as i128)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn read_counted<'a, L: ListStorage<'a>, F: Codec<'a, L::Item>>(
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
        reader.charge(count.saturating_mul(L::heap_per_item(count)))?;
    }
    if const { needs_drop::<L::Item>() } {
        // An empty item may own memory that nothing has been charged for, so each is made in turn.
        for index in 0..count {
            grow::<L, F>(&mut draft, index + 1, reader)?;
            read_item::<L::Item, F>(&mut draft[index], index, reader, scope)?;
            reader.close();
        }
    } else {
        grow::<L, F>(&mut draft, count, reader)?;
        read_items::<L::Item, F>(&mut draft, reader, scope)?;
    }
    Ok(L::finish(draft, count))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn grow<'a, L: ListStorage<'a>, F: Codec<'a, L::Item>>(
    draft: &mut L::Draft,
    len: usize,
    reader: &Reader<'a>,
) -> Result<()> {
    match L::grow(draft, len, F::empty, reader.arena()) {
        Ok(()) => Ok(()),
        Err(error) => Err(error.at_bit(reader.position())),
    }
}

/// Items that take no bits cost a sender nothing, so a list may have only so many.
#[cfg_attr(not(debug_assertions), inline(always))]
fn check_empty_items(is_limited: bool, count: u64, bits: usize, at: usize) -> Result<()> {
    if is_limited && count > bits.max(MOST_EMPTY_ITEMS) as u64 {
        return Err(Error::new(Cause::TooManyEmptyItems { count }, at));
    }
    Ok(())
}

/// Whether the payload counts items that may take no bits.
const fn counts_empty_items(count: Amount<'_>, item: Extent) -> bool {
    item.min_bits == 0 && !matches!(count, Amount::Literal(_))
}

/// Items of no fixed size, whose number is known only once they are read.
#[cfg_attr(not(debug_assertions), inline(always))]
fn read_to_end<'a, L: ListStorage<'a>, F: Codec<'a, L::Item>>(
    reader: &mut Reader<'a>,
    scope: Scope<'_>,
) -> Result<L> {
    let (mut draft, mut len) = (L::Draft::default(), 0);
    reader.close();
    while reader.left() >= F::EXTENT.item_threshold() {
        if len == draft.len() {
            let longer = if needs_drop::<L::Item>() { len + 1 } else { (len * 2).max(4) };
            let longer = longer.min(L::CAPACITY).max(len + 1);
            reader.charge((longer - len) * L::heap_per_item(longer))?;
            grow::<L, F>(&mut draft, longer, reader)?;
        }
        let start = reader.position();
        read_item::<L::Item, F>(&mut draft[len], len, reader, scope)?;
        if const { F::EXTENT.min_bits == 0 } && reader.position() == start {
            return Err(reader.error(Cause::EmptyItem).in_item(len));
        }
        reader.close();
        len += 1;
    }
    Ok(L::finish(draft, len))
}

/// Items that run to the end, and might take no bits. A reader would never get past such an item.
fn write_to_end<'a, T, F: Codec<'a, T>>(
    items: &[T],
    writer: &mut Writer<'_>,
    scope: Scope<'_>,
) -> Result<()> {
    for (index, item) in items.iter().enumerate() {
        let start = writer.position();
        write_item::<T, F>(item, index, writer, scope)?;
        if writer.position() == start {
            return Err(writer.error(Cause::EmptyItem).in_item(index));
        }
    }
    Ok(())
}

/// Reads the rest of the last byte of a bit array that began at `start`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn read_spare_bits(start: usize, reader: &mut Reader<'_>) -> Result<()> {
    let end = reader.position();
    let spare = start.wrapping_sub(end) % 8;
    if spare != 0 && reader.unsigned(spare as u32)? != 0 {
        return Err(Error::new(Cause::SpareBitsSet, end));
    }
    reader.close();
    Ok(())
}

#[cold]
#[inline(never)]
fn too_many(count: u64, least: usize, left: usize, bit: usize) -> Error {
    Error::new(Cause::CountTooLarge { count, needed: u128::from(count) * least as u128, left }, bit)
}
