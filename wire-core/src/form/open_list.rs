//! Lists whose end shows only among their items.

use core::{borrow::Borrow, mem::needs_drop};

use super::amount::Measure;
use super::code::FixedBits;
use super::codec::Codec;
use super::items::{grow, push, read_item, write_item};
use super::marks;
use super::storage::{Draft, Items, ListStorage};
use crate::layout::Amount;
use crate::{Arena, Cause, Governed, Reader, Result, Scope, Writer};

/// Items whose number is known only once they are read.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read_open<'a, L: ListStorage<'a>, Count: Measure, F: Codec<'a, L::Item>>(
    reader: &mut Reader<'a>,
    scope: Scope<'_>,
) -> Result<L> {
    let (mut draft, mut len, mut continues) = (L::Draft::default(), 0, true);
    let first = reader.position();
    reader.close();
    loop {
        let start = reader.position();
        let has_item = if const { marks::is_mark(Count::AMOUNT) } {
            !marks::take::<L::Item, Count, F>(reader)?
        } else if const { matches!(Count::AMOUNT, Amount::Continued) } {
            continues && {
                continues = reader.bits(1, reader.msb)? != 0;
                true
            }
        } else {
            reader.left() >= F::EXTENT.item_threshold()
        };
        if !has_item {
            reader.close();
            return Ok(L::finish(draft, len));
        }
        Count::check_max(len as i128 + 1, Governed::Count, first)?;
        let resize = reader.limit_resize(const { marks::resize(Count::AMOUNT, F::SHAPE.lead()) });
        if const { needs_drop::<L::Item>() } {
            reader.charge(L::Draft::heap_per_item(len + 1))?;
            push::<L, F>(&mut draft, reader, scope)?;
        } else {
            if draft.is_empty() {
                let room = const { first_room::<L>() };
                reader.charge(room * L::Draft::heap_per_item(room))?;
                grow::<L, F>(&mut draft, room, reader)?;
            } else if len == draft.len() {
                let longer = (len * 2).min(L::Draft::CAPACITY).max(len + 1);
                reader.charge((longer - len) * L::Draft::heap_per_item(longer))?;
                draft = lengthened::<L, F>(draft, longer, reader.arena, start)?;
            }
            draft[len] = read_item::<L::Item, F>(len, reader, scope)?.value;
        }
        reader.resize = resize;
        if const { F::EXTENT.min_bits == 0 } && reader.position() == start {
            return Err(reader.error(Cause::EmptyItem).in_item(len));
        }
        reader.close();
        len += 1;
    }
}

/// How many items a list has room for at first. Most lists then never move.
const fn first_room<'a, L: ListStorage<'a>>() -> usize {
    let usual = if size_of::<L::Item>() <= 64 { 8 } else { 4 };
    let capacity = L::Draft::CAPACITY;
    if 0 < capacity && capacity < usual { capacity } else { usual }
}

/// A draft with room for more items, the next of which is at this bit.
#[cold]
#[inline(never)]
fn lengthened<'a, L: ListStorage<'a>, F: Codec<'a, L::Item>>(
    mut draft: L::Draft,
    len: usize,
    arena: Option<&'a Arena>,
    bit: usize,
) -> Result<L::Draft> {
    draft.grow(len, |_| F::empty(), arena).map_err(|error| error.at_bit(bit))?;
    Ok(draft)
}

/// Items before a mark, or each after a bit that says whether another follows.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn write_open<'a, T, Count: Measure, F: Codec<'a, T>>(
    items: impl Items<T>,
    writer: &mut Writer<'_>,
    scope: Scope<'_>,
) -> Result<()> {
    let has_mark = const { marks::is_mark(Count::AMOUNT) };
    writer.close();
    for (index, item) in items.iter().enumerate() {
        let (start, msb) = (writer.position(), writer.msb);
        if !has_mark {
            FixedBits { bits: 1, big_endian: msb, msb }
                .write((index + 1 < items.len()).into(), writer);
        }
        write_item::<T, F>(item.borrow(), index, writer, scope)?;
        writer.close();
        if has_mark && let Err(error) = marks::check::<T, Count, F>(item.borrow(), start, writer) {
            return Err(error.in_item(index));
        }
    }
    match items.len() {
        _ if has_mark => marks::write::<T, Count, F>(writer),
        0 => Err(writer.error(Cause::NoItems)),
        _ => Ok(()),
    }
}
