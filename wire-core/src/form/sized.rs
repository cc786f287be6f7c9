//! Lists and structs with a size in bytes.

use alloc::vec::Vec;
use core::marker::PhantomData;

use super::amount::{Measure, Remaining, disagreement};
use super::{Bytes, Codec, List, Nested, Problem, first_problem, problem_if};
use crate::layout::{self, Amount, Shape};
use crate::{Governed, Reader, Result, Scope, Visitor, Wire, Writer};

/// `size = …`, which means something else for each kind of type. `Item` describes a list's item.
pub struct BySize<Size, Item>(PhantomData<(Size, Item)>);

/// Picks the form that `size` has on this type.
#[diagnostic::on_unimplemented(
    message = "`size` does not describe a `{Self}`",
    label = "`size` needs bytes, a list, or a struct that derives `Wire`",
    note = "text also needs `utf8` or `ascii`, and a list of numbers needs their width"
)]
pub trait Fills<'a, Size, Item>: Sized {
    type Form: Codec<'a, Self>;
}

impl<'a, T: Wire<'a>, Size: Measure> Fills<'a, Size, Nested> for T {
    type Form = Enclosed<Size, Nested>;
}

impl<'a, Size: Measure, const N: usize> Fills<'a, Size, Nested> for [u8; N] {
    type Form = Bytes<Size>;
}

macro_rules! fills_as_list {
    ([$($generics:tt)*] $list:ty, $bytes:ty) => {
        impl<$($generics)*, T, Size: Measure, Item: Codec<'a, T>> Fills<'a, Size, Item> for $list {
            type Form = Enclosed<Size, List<Remaining, Item, false>>;
        }

        impl<$($generics)*, Size: Measure> Fills<'a, Size, Nested> for $bytes {
            type Form = Bytes<Size>;
        }
    };
}

fills_as_list!(['a: 'b, 'b] &'b [T], &'b [u8]);
fills_as_list!(['a] Vec<T>, Vec<u8>);
#[cfg(feature = "smallvec")]
fills_as_list!(['a, const N: usize] smallvec::SmallVec<[T; N]>, smallvec::SmallVec<[u8; N]>);

impl<'a, T: Fills<'a, Size, Item>, Size, Item> Codec<'a, T> for BySize<Size, Item> {
    const SHAPE: Shape<'static> = T::Form::SHAPE;
    const PROBLEM: Problem = T::Form::PROBLEM;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> T {
        T::Form::empty()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<T> {
        T::Form::read(reader, scope)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        T::Form::write(value, writer, scope)
    }

    fn visit(value: &T, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        T::Form::visit(value, visitor, scope);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(value: &T, start: usize, scope: Scope<'_>) -> usize {
        T::Form::end(value, start, scope)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(value: &T, input: usize, scope: Scope<'_>) -> Option<i128> {
        T::Form::demand(value, input, scope)
    }
}

/// `F` in an enclosure of its own. Under `remaining` it shares the one around it.
pub struct Enclosed<Size, F>(PhantomData<(Size, F)>);

impl<'a, T, Size: Measure, F: Codec<'a, T>> Codec<'a, T> for Enclosed<Size, F> {
    const SHAPE: Shape<'static> = match Size::AMOUNT {
        Amount::Remaining => F::SHAPE,
        _ => Shape::Sized(&layout::Sized { size: Size::AMOUNT, shape: F::SHAPE }),
    };
    const PROBLEM: Problem = first_problem(&[
        F::PROBLEM,
        problem_if(
            matches!(Size::AMOUNT, Amount::Literal(size) if {
                let least = F::EXTENT.min_bits.div_ceil(8);
                size < least || F::EXTENT.fixed && size != least
            }),
            "this struct can never fill that size exactly: mend the size, or the struct's fields",
        ),
    ]);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> T {
        F::empty()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<T> {
        if const { matches!(Size::AMOUNT, Amount::Remaining) } {
            return F::read(reader, scope);
        }
        let size = Size::AMOUNT.read(reader, scope, 8)?;
        let mut enclosure = reader.enclose(size)?;
        let value = F::read(&mut enclosure, scope)?;
        enclosure.finish()?;
        Ok(value)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        if const { matches!(Size::AMOUNT, Amount::Remaining) } {
            return F::write(value, writer, scope);
        }
        let size = F::end(value, 0, scope).div_ceil(8);
        Size::AMOUNT.write(size, Governed::Size, writer, scope)?;
        let (start, outer) = (writer.position(), writer.enter());
        F::write(value, writer, scope)?;
        writer.leave(outer)?;
        // A hand-written codec may write more or less than it measured.
        let written = (writer.position() - start) / 8;
        if written != size {
            return Err(disagreement(Governed::Size, written as i128, size as i128, start));
        }
        Ok(())
    }

    fn visit(value: &T, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        F::visit(value, visitor, scope);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(value: &T, start: usize, scope: Scope<'_>) -> usize {
        match Size::AMOUNT {
            Amount::Remaining => F::end(value, start, scope),
            Amount::Literal(size) => start + size * 8,
            size => start + size.bits() + F::end(value, 0, scope).next_multiple_of(8),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(value: &T, input: usize, scope: Scope<'_>) -> Option<i128> {
        Size::AMOUNT.is_input(input).then(|| F::end(value, 0, scope).div_ceil(8) as i128)
    }
}
