//! Lists with a count.

use core::marker::PhantomData;

use super::amount::Measure;
use super::items::{item_problem, items_end, read_item, read_items, visit_items, write_items};
use super::storage::ListStorage;
use super::{Codec, Problem, first_problem};
use crate::layout::{self, Amount, Shape};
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
        Shape::List(&layout::List { count: Count::AMOUNT, item: F::SHAPE, bit_array: BIT_ARRAY });
    const PROBLEM: Problem = first_problem(&[item_problem(F::EXTENT, F::PROBLEM), L::PROBLEM]);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> L {
        let mut draft = L::Draft::default();
        // With no arena a borrowed list stays short, and writing it says so.
        if let Amount::Literal(len) = Count::AMOUNT
            && L::grow(&mut draft, len, F::empty, None).is_ok()
        {
            return L::finish(draft, len);
        }
        L::finish(draft, 0)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<L> {
        if const { matches!(Count::AMOUNT, Amount::Remaining) && !F::EXTENT.fixed } {
            return read_to_end::<L, F>(reader, scope);
        }
        // Counting every item as a bit at least bounds the memory by the payload.
        let is_literal = matches!(Count::AMOUNT, Amount::Literal(_));
        let least = F::EXTENT.min_bits.max(usize::from(!is_literal));
        let count = Count::AMOUNT.read(reader, scope, least)?;
        reader.close();
        let start = reader.position();
        if count.saturating_mul(least as u64) > reader.left() as u64 {
            return Err(too_many(count, least, reader.left(), start));
        }
        let list = read_counted::<L, Count, F>(count as usize, reader, scope)?;
        if const { BIT_ARRAY } {
            read_spare_bits(start, reader)?;
        }
        Ok(list)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(list: &L, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        Count::AMOUNT.write(list.items().len(), Governed::Count, writer, scope)?;
        let start = writer.position();
        write_items::<L::Item, F>(list.items(), Count::AMOUNT, writer, scope)?;
        let end = writer.position();
        if const { BIT_ARRAY } {
            writer.zeros(start.wrapping_sub(end) % 8);
        }
        let spare = writer.position() - end + writer.spare_bits();
        if const { matches!(Count::AMOUNT, Amount::Remaining) }
            && spare >= F::EXTENT.item_threshold()
        {
            return Err(writer.error(Cause::SpareBitsReadAsItem { spare }));
        }
        Ok(())
    }

    fn visit(list: &L, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        visit_items::<L::Item, F>(list.items(), visitor, scope);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(list: &L, start: usize, scope: Scope<'_>) -> usize {
        let start = start + Count::AMOUNT.bits();
        let end = items_end::<L::Item, F>(list.items(), start, scope);
        if BIT_ARRAY { start + (end - start).next_multiple_of(8) } else { end }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(list: &L, input: usize, _: Scope<'_>) -> Option<i128> {
        Count::AMOUNT.is_input(input).then_some(list.items().len() as i128)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn read_counted<'a, L: ListStorage<'a>, Count: Measure, F: Codec<'a, L::Item>>(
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
    if let Err(error) = L::grow(&mut draft, count, F::empty, reader.arena()) {
        return Err(error.at_bit(reader.position()));
    }
    read_items::<L::Item, F>(&mut draft, Count::AMOUNT, reader, scope)?;
    Ok(L::finish(draft, count))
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
        if len == draft.len()
            && let Err(error) = L::grow(&mut draft, (len * 2).max(4), F::empty, reader.arena())
        {
            return Err(error.at_bit(reader.position()));
        }
        read_item::<L::Item, F>(&mut draft[len], len, Amount::Remaining, reader, scope)?;
        reader.close();
        len += 1;
    }
    Ok(L::finish(draft, len))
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
