//! The Rust types that hold a list.

#[cfg(alloc)]
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::ops::{Deref, DerefMut};

use super::codec::{Problem, problem_if};
use crate::{Arena, Result};

/// A list that another runs beside, as in `flags[].far`.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a list", label = "`[]` needs a list")]
pub trait PeerList {
    type Item;

    fn items(&self) -> &[Self::Item];

    /// How many items can run beside it. Any number can beside a list that is absent.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn most_peers(&self) -> usize {
        self.items().len()
    }
}

/// The items of a list that is written, measured or shown: a slice, or the entries of a map.
pub(super) trait Items<T>: Copy {
    fn len(self) -> usize;
    fn iter(self) -> impl Iterator<Item: Borrow<T>>;

    /// Those of its first items that lie side by side, which can be written a group at a time.
    fn slice(&self) -> &[T] {
        &[]
    }

    /// All but the first items of the [slice](Self::slice).
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn after(self, _len: usize) -> impl Iterator<Item: Borrow<T>> {
        self.iter()
    }
}

impl<T> Items<T> for &[T] {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn len(self) -> usize {
        <[T]>::len(self)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn iter(self) -> impl Iterator<Item: Borrow<T>> {
        <[T]>::iter(self)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn slice(&self) -> &[T] {
        self
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn after(self, len: usize) -> impl Iterator<Item: Borrow<T>> {
        <[T]>::iter(&self[len..])
    }
}

/// A list while it is read: it is lengthened with empty items, and each is overwritten in its place.
pub trait Draft<'a, T>: DerefMut<Target = [T]> + Default {
    /// The most items that it can hold.
    const CAPACITY: usize = usize::MAX;

    /// The bytes of heap that each item of a list of `len` takes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn heap_per_item(_len: usize) -> usize {
        0
    }

    /// Makes room in an empty draft for `len` items that are added one by one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn reserve(&mut self, _len: usize) -> Result<()> {
        Ok(())
    }

    /// Lengthens it to `len` items. `item` makes each new one from its index.
    fn grow(
        &mut self,
        len: usize,
        item: impl FnMut(usize) -> T,
        arena: Option<&'a Arena>,
    ) -> Result<()>;
}

/// Holds a list.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list, so `count` does not describe it",
    label = "`count` needs a `&[T]`, a `Vec<T>` or a `SmallVec`",
    note = "an array `[T; N]` needs no count, and text and bytes take `size`"
)]
pub trait ListStorage<'a>: Deref<Target = [<Self as ListStorage<'a>>::Item]> + Sized {
    type Item;
    type Draft: Draft<'a, Self::Item>;

    const PROBLEM: Problem = None;

    /// The list of a draft's first `len` items.
    fn finish(draft: Self::Draft, len: usize) -> Self;

    /// The list of these bytes of the payload, if it can borrow them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn borrow(_bytes: &'a [u8], _cast: fn(&[u8]) -> &[Self::Item]) -> Option<Self> {
        None
    }
}

impl<'a: 'b, 'b, T> Draft<'a, T> for &'b mut [T] {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn grow(
        &mut self,
        len: usize,
        item: impl FnMut(usize) -> T,
        arena: Option<&'a Arena>,
    ) -> Result<()> {
        let longer = crate::arena::required(arena)?.alloc(len, item)?;
        longer.iter_mut().zip(self.iter_mut()).for_each(|(new, old)| core::mem::swap(new, old));
        *self = longer;
        Ok(())
    }
}

impl<'a: 'b, 'b, T> ListStorage<'a> for &'b [T] {
    type Item = T;
    type Draft = &'b mut [T];

    const PROBLEM: Problem = problem_if(
        core::mem::needs_drop::<T>(),
        "the arena never drops the items of a `&[T]`, so these would leak: use a `Vec`, or items that borrow",
    );

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn finish(draft: &'b mut [T], len: usize) -> Self {
        &draft[..len.min(draft.len())]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn borrow(bytes: &'a [u8], cast: fn(&[u8]) -> &[T]) -> Option<Self> {
        Some(cast(bytes))
    }
}

#[cfg(alloc)]
macro_rules! owned_list {
    ($list:ty $(, $inline:ident)?) => {
        impl<'a, T $(, const $inline: usize)?> Draft<'a, T> for $list {
            #[inline]
            fn heap_per_item(_len: usize) -> usize {
                $(if _len <= $inline {
                    return 0;
                })?
                size_of::<T>()
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn reserve(&mut self, len: usize) -> Result<()> {
                Ok(self.try_reserve_exact(len).map_err(|_| crate::Cause::OutOfMemory { items: len })?)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn grow(&mut self, len: usize, item: impl FnMut(usize) -> T, _: Option<&'a Arena>) -> Result<()> {
                let reserved = match self.len() {
                    0 => self.try_reserve_exact(len),
                    own => self.try_reserve(len.saturating_sub(own)),
                };
                reserved.map_err(|_| crate::Cause::OutOfMemory { items: len })?;
                self.extend((self.len()..len).map(item));
                Ok(())
            }
        }

        impl<'a, T $(, const $inline: usize)?> ListStorage<'a> for $list {
            type Item = T;
            type Draft = Self;

            #[inline]
            fn finish(mut draft: Self, len: usize) -> Self {
                draft.truncate(len);
                draft
            }
        }
    };
}

#[cfg(alloc)]
owned_list!(Vec<T>);
#[cfg(feature = "smallvec")]
owned_list!(smallvec::SmallVec<[T; N]>, N);

#[diagnostic::do_not_recommend]
impl<L: ListStorage<'static>> PeerList for L {
    type Item = L::Item;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn items(&self) -> &[L::Item] {
        self
    }
}

impl<T, const N: usize> PeerList for [T; N] {
    type Item = T;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn items(&self) -> &[T] {
        self
    }
}

impl<L: PeerList> PeerList for Option<L> {
    type Item = L::Item;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn items(&self) -> &[L::Item] {
        self.as_ref().map_or(&[], L::items)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn most_peers(&self) -> usize {
        self.as_ref().map_or(usize::MAX, L::most_peers)
    }
}
