//! Maps, which travel as a list of their entries. Any order is read, and ascending keys are written.

use alloc::{collections::BTreeMap, vec::Vec};
use core::{borrow::Borrow, marker::PhantomData, ops::Deref};

use super::tuple::Tuple;
use crate::form::amount::{Measure, Remaining};
use crate::form::codec::{Codec, forward};
use crate::form::list::List;
use crate::form::nested::Nested;
use crate::form::sized::{Enclosed, Fills};
use crate::form::storage::Items;
use crate::reader::{Read, decoded};
use crate::{Cause, Error, Reader, Result, Scope, Visitor, Writer};

const DUPLICATE_KEY: Cause = Cause::Unconvertible("its key is that of an earlier entry");

/// What the codec needs of a map to read it.
trait Map<K, V>: Default {
    /// The most heap that a map of one or more entries takes.
    fn heap(len: usize) -> usize;

    fn with_room(len: usize) -> Result<Self>;

    /// Whether the key was new.
    fn add(&mut self, key: K, value: V) -> bool;
}

impl<K: Ord, V> Map<K, V> for BTreeMap<K, V> {
    /// A node has room for 11 entries, 12 children and a header. All but the root hold 5 or more.
    fn heap(len: usize) -> usize {
        len.div_ceil(5).saturating_mul(11 * size_of::<(K, V)>() + 14 * size_of::<usize>())
    }

    fn with_room(_: usize) -> Result<Self> {
        Ok(Self::new())
    }

    fn add(&mut self, key: K, value: V) -> bool {
        self.insert(key, value).is_none()
    }
}

impl<'m, K, V> Items<Pair<'m, K, V>> for &'m BTreeMap<K, V> {
    fn len(self) -> usize {
        BTreeMap::len(self)
    }

    fn iter(self) -> impl Iterator<Item: Borrow<Pair<'m, K, V>>> {
        BTreeMap::iter(self).map(borrowed)
    }
}

#[cfg(feature = "std")]
impl<K, V, S> Map<K, V> for std::collections::HashMap<K, V, S>
where
    K: Ord + core::hash::Hash,
    S: core::hash::BuildHasher + Default,
{
    /// The table has a power of two of slots, at most seven eighths full, and a byte more for each.
    fn heap(len: usize) -> usize {
        let slots = (len + len / 7 + 1).next_power_of_two().max(16);
        slots.saturating_mul(size_of::<(K, V)>() + 1).saturating_add(32)
    }

    fn with_room(len: usize) -> Result<Self> {
        let mut map = Self::default();
        map.try_reserve(len).map_err(|_| Cause::OutOfMemory { items: len })?;
        Ok(map)
    }

    fn add(&mut self, key: K, value: V) -> bool {
        self.insert(key, value).is_none()
    }
}

#[cfg(feature = "std")]
impl<'m, K: Ord, V, S> Items<Pair<'m, K, V>> for &'m std::collections::HashMap<K, V, S> {
    fn len(self) -> usize {
        std::collections::HashMap::len(self)
    }

    fn iter(self) -> impl Iterator<Item: Borrow<Pair<'m, K, V>>> {
        let mut entries = Vec::from_iter(self);
        entries.sort_unstable_by_key(|&(key, _)| key);
        entries.into_iter().map(borrowed)
    }
}

/// The map of the entries that were read from bit `start` on.
#[cfg_attr(not(debug_assertions), inline(always))]
fn collect<K, V, M: Map<K, V>>(
    entries: Vec<(K, V)>,
    start: usize,
    reader: &mut Reader<'_>,
) -> Result<M> {
    if !entries.is_empty() {
        reader.charge(M::heap(entries.len()))?;
    }
    let mut map = M::with_room(entries.len()).map_err(|error| error.at_bit(start))?;
    for (index, (key, value)) in entries.into_iter().enumerate() {
        if !map.add(key, value) {
            return Err(Error::new(DUPLICATE_KEY, start).in_item(index));
        }
    }
    Ok(map)
}

/// A form that describes an entry.
pub trait EntryForm {
    type Key;
    type Value;
}

impl<K, V, const ENTRY: bool> EntryForm for Tuple<(K, V), ENTRY> {
    type Key = K;
    type Value = V;
}

impl EntryForm for Nested {
    type Key = Self;
    type Value = Self;
}

/// The form of an entry that is read.
type ReadEntry<F> = Tuple<(<F as EntryForm>::Key, <F as EntryForm>::Value), true>;

/// The form of an entry that is written from its place in a map.
type WrittenEntry<F> =
    Tuple<(ByReference<<F as EntryForm>::Key>, ByReference<<F as EntryForm>::Value>), true>;

macro_rules! map_codec {
    ($map:ty, $($bounds:tt)*) => {
        #[diagnostic::do_not_recommend]
        impl<'a, $($bounds)*, V, Count: Measure, F, const BIT_ARRAY: bool> Codec<'a, $map>
            for List<Count, F, BIT_ARRAY>
        where
            F: EntryForm<Key: Codec<'a, K>, Value: Codec<'a, V>>,
        {
            forward!(List<Count, ReadEntry<F>, BIT_ARRAY>, Vec<(K, V)>: SHAPE, PROBLEM);

            fn empty() -> $map {
                <$map>::default()
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<$map> {
                let start = reader.position();
                let entries = List::<Count, ReadEntry<F>, BIT_ARRAY>::read(reader, scope)?.value;
                decoded(collect(entries, start, reader)?)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn write(map: &$map, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
                List::<Count, WrittenEntry<F>, BIT_ARRAY>::write_list(map, writer, scope)
            }

            fn visit(map: &$map, visitor: &mut dyn Visitor, scope: Scope<'_>) {
                List::<Count, WrittenEntry<F>, BIT_ARRAY>::visit_list(map, visitor, scope);
            }

            fn end(map: &$map, start: usize, scope: Scope<'_>) -> usize {
                List::<Count, WrittenEntry<F>, BIT_ARRAY>::list_end(map, start, scope)
            }

            fn demand(map: &$map, input: usize, _: Scope<'_>) -> Option<i128> {
                Count::demand(input, || map.len() as i128)
            }
        }

        #[diagnostic::do_not_recommend]
        impl<'a, $($bounds)*, V, Size: Measure, F> Fills<'a, Size, F> for $map
        where
            F: EntryForm<Key: Codec<'a, K>, Value: Codec<'a, V>>,
        {
            type Form = Enclosed<Size, List<Remaining, F, false>>;
        }
    };
}

map_codec!(BTreeMap<K, V>, K: Ord);
#[cfg(feature = "std")]
map_codec!(
    std::collections::HashMap<K, V, S>,
    K: Ord + core::hash::Hash, S: core::hash::BuildHasher + Default
);

/// A key or a value that may still be in its map. A `Cow` would need it to be `Clone`.
enum MaybeOwned<'m, T> {
    Borrowed(&'m T),
    Owned(T),
}

type Pair<'m, K, V> = (MaybeOwned<'m, K>, MaybeOwned<'m, V>);

fn borrowed<'m, K, V>((key, value): (&'m K, &'m V)) -> Pair<'m, K, V> {
    (MaybeOwned::Borrowed(key), MaybeOwned::Borrowed(value))
}

impl<T> Deref for MaybeOwned<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        match self {
            Self::Borrowed(value) => value,
            Self::Owned(value) => value,
        }
    }
}

/// `F`, for a [`MaybeOwned`] value.
struct ByReference<F>(PhantomData<F>);

#[diagnostic::do_not_recommend]
impl<'a, 'm, T, F: Codec<'a, T>> Codec<'a, MaybeOwned<'m, T>> for ByReference<F> {
    forward!(F, T: SHAPE, INNERMOST);
    forward!(F, MaybeOwned<'m, T>: write, visit, end);

    fn empty() -> MaybeOwned<'m, T> {
        MaybeOwned::Owned(F::empty())
    }

    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<MaybeOwned<'m, T>> {
        decoded(MaybeOwned::Owned(F::read(reader, scope)?.value))
    }
}
