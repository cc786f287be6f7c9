//! Fixed arrays.

use core::marker::PhantomData;

use super::amount::{Literal, Measure};
use super::codec::{Codec, Element, EmptyHints, forward};
use super::items::{
    items_end, read_item, read_items, repeat_codec, visit_items, write_item, write_items,
};
use super::unrolled::unrolled;
use crate::reader::{Read, decoded};
use crate::{Reader, Result, Scope, Visitor, Writer};

/// `each(…)` on an array. It describes nothing else, whatever `F` does.
pub struct Array<F>(PhantomData<F>);

/// An array of up to this many fixed items, such as a vector, is part of the run around it.
const MOST_IN_RUN: usize = 4;

impl<'a, T, F: Codec<'a, T> + Element, const N: usize> Codec<'a, [T; N]> for F {
    forward!(Array<F>, [T; N]: SHAPE, PROBLEM, empty, empty_in, read, write, visit, end, demand);
}

impl<'a, T, F: Codec<'a, T>, const N: usize> Codec<'a, [T; N]> for Array<F> {
    repeat_codec!(T, Literal<N>, false, None);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> [T; N] {
        core::array::from_fn(|_| F::empty())
    }

    fn empty_in(hints: EmptyHints<'_, 'a>) -> [T; N] {
        core::array::from_fn(|index| F::empty_in(hints.item(index)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<[T; N]> {
        let mut items: [T; N] = Self::empty();
        if const { !F::EXTENT.fixed } {
            read_items::<T, F>(&mut items, reader, scope)?;
        } else if const { N <= MOST_IN_RUN } {
            reader.open(N * F::EXTENT.min_bits)?;
            unrolled!(k < N => items.as_mut_slice()[k] = read_item::<T, F>(k, reader, scope)?.value);
        } else {
            let mut part = reader.split_fixed(N * F::EXTENT.min_bits)?;
            read_items::<T, F>(&mut items, &mut part, scope)?;
            reader.keep_charges(&part);
        }
        decoded(items)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(items: &[T; N], writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        if const { F::EXTENT.fixed && N <= MOST_IN_RUN } {
            unrolled!(k < N => write_item::<T, F>(&items.as_slice()[k], k, writer, scope)?);
            Ok(())
        } else {
            write_items::<T, F>(items.as_slice(), false, writer, scope)
        }
    }

    fn visit(items: &[T; N], visitor: &mut dyn Visitor, scope: Scope<'_>) {
        visit_items::<T, F>(items.as_slice(), visitor, scope);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(items: &[T; N], start: usize, scope: Scope<'_>) -> usize {
        items_end::<T, F>(items.as_slice(), start, scope)
    }

    /// A size that the items share is that of the first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(items: &[T; N], input: usize, scope: Scope<'_>) -> Option<i128> {
        F::demand(items.first()?, input, scope.at(0))
    }
}
