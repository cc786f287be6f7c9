//! Fixed arrays.

use core::marker::PhantomData;

use super::items::{
    item_problem, items_end, read_item, read_items, unrolled, visit_items, write_item, write_items,
};
use super::{Blank, Codec, Problem};
use crate::layout::{Amount, List, Shape};
use crate::{Reader, Result, Scope, Visitor, Writer};

/// A form that also describes an array of what it describes: `u8` on a `[u8; 16]`.
pub trait Element {}

/// `each(…)` on an array. It describes nothing else, whatever `F` does.
pub struct Array<F>(PhantomData<F>);

/// An array of up to this many fixed items, such as a vector, is part of the run around it.
const MOST_IN_RUN: usize = 4;

macro_rules! array_codec {
    ($form:ty $(, $bound:ident)?) => {
        impl<'a, T, F: Codec<'a, T> $(+ $bound)?, const N: usize> Codec<'a, [T; N]> for $form {
            const SHAPE: Shape<'static> = Shape::List(&List {
                count: Amount::Literal(N),
                item: <F as Codec<'a, T>>::SHAPE,
                bit_array: false,
            });
            const PROBLEM: Problem =
                item_problem(<F as Codec<'a, T>>::EXTENT, <F as Codec<'a, T>>::PROBLEM);

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn empty() -> [T; N] {
                empty::<T, F, N>()
            }

            fn empty_in(blank: Blank<'_, 'a>) -> [T; N] {
                core::array::from_fn(|index| F::empty_in(blank.item(index)))
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<[T; N]> {
                read::<T, F, N>(reader, scope)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn write(items: &[T; N], writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
                write::<T, F, N>(items, writer, scope)
            }

            fn visit(items: &[T; N], visitor: &mut dyn Visitor, scope: Scope<'_>) {
                visit_items::<T, F>(items, visitor, scope);
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn end(items: &[T; N], start: usize, scope: Scope<'_>) -> usize {
                items_end::<T, F>(items, start, scope)
            }
        }
    };
}

array_codec!(F, Element);
array_codec!(Array<F>);

#[cfg_attr(not(debug_assertions), inline(always))]
fn empty<'a, T, F: Codec<'a, T>, const N: usize>() -> [T; N] {
    core::array::from_fn(|_| F::empty())
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn read<'a, T, F: Codec<'a, T>, const N: usize>(
    reader: &mut Reader<'a>,
    scope: Scope<'_>,
) -> Result<[T; N]> {
    let (mut items, count) = (empty::<T, F, N>(), Amount::Literal(N));
    if const { !F::EXTENT.fixed } {
        read_items::<T, F>(&mut items, count, reader, scope)?;
    } else if const { N <= MOST_IN_RUN } {
        reader.open(N * F::EXTENT.min_bits)?;
        unrolled!(k < N => read_item::<T, F>(&mut items.as_mut_slice()[k], k, count, reader, scope)?);
    } else {
        let mut part = reader.split_fixed(N * F::EXTENT.min_bits)?;
        read_items::<T, F>(&mut items, count, &mut part, scope)?;
        reader.settle(&part);
    }
    Ok(items)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn write<'a, T, F: Codec<'a, T>, const N: usize>(
    items: &[T; N],
    writer: &mut Writer<'_>,
    scope: Scope<'_>,
) -> Result<()> {
    let count = Amount::Literal(N);
    if const { F::EXTENT.fixed && N <= MOST_IN_RUN } {
        unrolled!(k < N => write_item::<T, F>(&items.as_slice()[k], k, count, writer, scope)?);
        Ok(())
    } else {
        write_items::<T, F>(items, count, writer, scope)
    }
}
