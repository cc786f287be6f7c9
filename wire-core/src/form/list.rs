//! Lists.

use core::{borrow::Borrow, marker::PhantomData};

use super::amount::Measure;
use super::codec::{Codec, EmptyHints};
use super::counted::read_counted;
use super::items::{items_end, repeat_codec, visit_items, write_items};
use super::lazy::{deeper, read_apart, write_apart};
use super::marks;
use super::open_list::{read_open, write_open};
use super::storage::{Draft, Items, ListStorage};
use crate::layout::{Amount, Extent, MOST_EMPTY_ITEMS};
use crate::reader::{Read, decoded};
use crate::{Cause, Error, Governed, Reader, Result, Scope, Visitor, Writer};

/// `count = …`, with `F` for each item.
pub struct List<Count, F, const BIT_ARRAY: bool>(PhantomData<(Count, F)>);

impl<'a, L, Count, F, const BIT_ARRAY: bool> Codec<'a, L> for List<Count, F, BIT_ARRAY>
where
    L: ListStorage<'a>,
    Count: Measure,
    F: Codec<'a, L::Item>,
{
    repeat_codec!(L::Item, Count, BIT_ARRAY, L::PROBLEM);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> L {
        if const { Count::LEAST > 0 } {
            return Self::empty_in(EmptyHints::new(Scope::EMPTY, None));
        }
        L::finish(L::Draft::default(), 0)
    }

    fn empty_in(hints: EmptyHints<'_, 'a>) -> L {
        let item = |index| F::empty_in(hints.item(index));
        let len = match Count::AMOUNT {
            Amount::Remaining if hints.room > 0 => {
                hints.room * 8 / F::end(&item(0), 0, hints.scope.at(0)).max(1)
            }
            _ => Count::stated_length(hints.scope),
        };
        // With no arena a borrowed list stays short, and writing it says so.
        let mut draft = L::Draft::default();
        _ = draft.grow(len, |_| F::empty(), hints.arena);
        draft.iter_mut().enumerate().for_each(|(index, slot)| *slot = item(index));
        L::finish(draft, len)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<L> {
        let scope = deeper(scope, const { is_flat(Count::AMOUNT, F::EXTENT) }, reader.position())?;
        if const {
            is_open(Count::AMOUNT) || matches!(Count::AMOUNT, Amount::Remaining) && !F::EXTENT.fixed
        } {
            let start = reader.position();
            let list = if const { F::EXTENT.may_recur } {
                read_apart::<true, _>(
                    reader,
                    #[cfg_attr(not(debug_assertions), inline(always))]
                    move |reader| read_open::<L, Count, F>(reader, for_items::<L::Item, F>(scope)),
                )
            } else {
                read_open::<L, Count, F>(reader, scope)
            }?;
            if const { BIT_ARRAY } {
                read_spare_bits(start, reader)?;
            }
            return decoded(list);
        }
        let is_limited = const { counts_empty_items(Count::AMOUNT, F::EXTENT) };
        let least = const { F::EXTENT.min_bits };
        let count = Count::read_length(reader, scope, Governed::Count, least.max(1))?;
        reader.close();
        let start = reader.position();
        if count.saturating_mul(least as u64) > reader.left() as u64 {
            return Err(too_many(count, least, reader.left(), start));
        }
        if let Err(error) = check_empty_items(is_limited, count, reader.left(), start) {
            return Err(error.needing((count - reader.left() as u64).into()));
        }
        let len = count as usize;
        let list = if const { !F::EXTENT.may_recur } {
            read_counted::<L, F>(len, reader, scope)?
        } else if len == 0 {
            L::finish(L::Draft::default(), 0)
        } else {
            read_apart::<false, _>(
                reader,
                #[cfg_attr(not(debug_assertions), inline(always))]
                move |reader| read_counted::<L, F>(len, reader, for_items::<L::Item, F>(scope)),
            )?
        };
        check_empty_items(is_limited, count, reader.position() - start, start)?;
        if const { BIT_ARRAY } {
            read_spare_bits(start, reader)?;
        }
        decoded(list)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(list: &L, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        Self::write_list::<L::Item>(&**list, writer, scope)
    }

    fn visit(list: &L, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        Self::visit_list::<L::Item>(&**list, visitor, scope);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(list: &L, start: usize, scope: Scope<'_>) -> usize {
        Self::list_end::<L::Item>(&**list, start, scope)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(list: &L, input: usize, scope: Scope<'_>) -> Option<i128> {
        match Count::demand(input, || list.len() as i128) {
            // A size that the items share is that of the first.
            None => F::demand(list.first()?, input, scope.deeper()?.at(0)),
            own => own,
        }
    }
}

impl<Count: Measure, F, const BIT_ARRAY: bool> List<Count, F, BIT_ARRAY> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write_list<'a, T>(
        items: impl Items<T>,
        writer: &mut Writer<'_>,
        scope: Scope<'_>,
    ) -> Result<()>
    where
        F: Codec<'a, T>,
    {
        let scope = deeper(scope, const { is_flat(Count::AMOUNT, F::EXTENT) }, writer.position())?;
        Count::write(items.len() as i128, Governed::Count, writer, scope)?;
        let start = writer.position();
        if const { !F::EXTENT.may_recur } {
            write_all::<T, Count, F>(items, writer, scope)?;
        } else if const { is_open(Count::AMOUNT) } {
            write_apart::<true, _>(
                writer,
                #[cfg_attr(not(debug_assertions), inline(always))]
                move |writer| write_all::<T, Count, F>(items, writer, for_items::<T, F>(scope)),
            )?;
        } else if items.len() != 0 {
            write_apart::<false, _>(
                writer,
                #[cfg_attr(not(debug_assertions), inline(always))]
                move |writer| write_all::<T, Count, F>(items, writer, for_items::<T, F>(scope)),
            )?;
        } else {
            writer.close();
        }
        let is_limited = const { counts_empty_items(Count::AMOUNT, F::EXTENT) };
        let (count, end) = (items.len() as u64, writer.position());
        check_empty_items(is_limited, count, end - start, start)?;
        if const { matches!(Count::AMOUNT, Amount::Remaining) } {
            writer.note_end(const { F::EXTENT.room_for_item() });
        }
        if const { BIT_ARRAY } {
            writer.pad_to_byte(start);
        }
        if const { matches!(Count::AMOUNT, Amount::Remaining) } && writer.is_past_end() {
            let spare = writer.position() - end + writer.spare_bits();
            return Err(writer.error(Cause::SpareBitsReadAsItem { spare }));
        }
        Ok(())
    }

    pub(super) fn visit_list<'a, T>(
        items: impl Items<T>,
        visitor: &mut dyn Visitor,
        scope: Scope<'_>,
    ) where
        F: Codec<'a, T>,
    {
        match deeper(scope, const { is_flat(Count::AMOUNT, F::EXTENT) }, 0) {
            Ok(scope) => visit_items::<T, F>(items, visitor, scope),
            Err(_) => visitor.absent(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn list_end<'a, T>(items: impl Items<T>, start: usize, scope: Scope<'_>) -> usize
    where
        F: Codec<'a, T>,
    {
        let start = start + Count::bits(items.len() as i128);
        let Ok(scope) = deeper(scope, const { is_flat(Count::AMOUNT, F::EXTENT) }, 0) else {
            return start;
        };
        let end = if const { matches!(Count::AMOUNT, Amount::Continued) } {
            let items = items.iter().enumerate();
            items.fold(start, |at, (index, item)| F::end(item.borrow(), at + 1, scope.at(index)))
        } else {
            items_end::<T, F>(items, start, scope)
        };
        if const { marks::is_mark(Count::AMOUNT) } {
            return end + marks::bits::<T, Count, F>();
        }
        if BIT_ARRAY { start + (end - start).next_multiple_of(8) } else { end }
    }
}

/// The scope, with no inputs where the items take none. Code across a call then knows that.
#[cfg_attr(not(debug_assertions), inline(always))]
fn for_items<'a, 's, T, F: Codec<'a, T>>(scope: Scope<'s>) -> Scope<'s> {
    if const { matches!(F::SHAPE.layout(), Some(layout) if layout.given.is_empty()) } {
        scope.inner(&[])
    } else {
        scope
    }
}

/// Whether its end shows only among its items.
const fn is_open(count: Amount<'_>) -> bool {
    matches!(count, Amount::Terminated(_) | Amount::Continued)
}

/// Whether it is no level of nesting, since its type cannot hold itself through it.
const fn is_flat(count: Amount<'_>, item: Extent) -> bool {
    item.fixed || matches!(count, Amount::Literal(_))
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

#[cfg_attr(not(debug_assertions), inline(always))]
fn write_all<'a, T, Count: Measure, F: Codec<'a, T>>(
    items: impl Items<T>,
    writer: &mut Writer<'_>,
    scope: Scope<'_>,
) -> Result<()> {
    if const { is_open(Count::AMOUNT) } {
        write_open::<T, Count, F>(items, writer, scope)
    } else {
        write_items::<T, F>(
            items,
            const { matches!(Count::AMOUNT, Amount::Remaining) },
            writer,
            scope,
        )
    }
}

/// Reads the rest of the last byte of a bit array that began at `start`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn read_spare_bits(start: usize, reader: &mut Reader<'_>) -> Result<()> {
    let end = reader.position();
    let spare = start.wrapping_sub(end) % 8;
    if spare != 0 && { *reader }.bits(spare as u32, reader.msb)? != 0 {
        return Err(Error::new(Cause::SpareBitsSet, end));
    }
    reader.skip_to_byte(start)
}

#[cold]
#[inline(never)]
fn too_many(count: u64, least: usize, left: usize, bit: usize) -> Error {
    Error::new(Cause::CountTooLarge { count, needed: u128::from(count) * least as u128, left }, bit)
}
