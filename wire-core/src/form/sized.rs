//! Lists and structs with a size in bytes.

use alloc::vec::Vec;
use core::marker::PhantomData;

use super::amount::{Measure, Remaining, disagreement};
use super::{Blank, Bytes, Codec, List, Nested, Problem, first_problem, problem_if};
use crate::layout::{self, Amount, Fit, MOST_PADDED, Shape};
use crate::reader::Resize;
use crate::{Cause, Governed, Reader, Result, Scope, Visitor, Wire, Writer};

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

    fn empty_in(blank: Blank<'_, 'a>) -> T {
        T::Form::empty_in(blank)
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

/// `F` in an enclosure of its own.
pub struct Enclosed<Size, F>(PhantomData<(Size, F)>);

/// Under `remaining` a field shares the enclosure around it, unless it must skip trailing bytes.
const fn shares_enclosure(size: Amount, content: Shape<'_>) -> bool {
    matches!(size, Amount::Remaining) && !content.accepts_trailing_bytes()
}

/// The bytes that the content takes, with the zeros that stand for trailing bytes in a stated size.
#[cfg_attr(not(debug_assertions), inline(always))]
fn padded<'a, T, Size: Measure, F: Codec<'a, T>>(value: &T, scope: Scope<'_>) -> usize {
    let own = F::end(value, 0, scope).div_ceil(8);
    if const { F::SHAPE.accepts_trailing_bytes() && matches!(Size::FIT, Fit::Stated) }
        && let stated @ ..=MOST_PADDED = Size::AMOUNT.of_empty(scope)
    {
        return own.max(stated);
    }
    own
}

impl<'a, T, Size: Measure, F: Codec<'a, T>> Codec<'a, T> for Enclosed<Size, F> {
    const SHAPE: Shape<'static> = match shares_enclosure(Size::AMOUNT, F::SHAPE) {
        true => F::SHAPE,
        false => Shape::Sized(&layout::Sized { size: Size::AMOUNT, shape: F::SHAPE }),
    };
    const PROBLEM: Problem = first_problem(&[
        F::PROBLEM,
        problem_if(
            matches!(Size::AMOUNT, Amount::Literal(size) if {
                let least = F::EXTENT.min_bits.div_ceil(8);
                size < least || F::EXTENT.fixed && size != least && !F::SHAPE.accepts_trailing_bytes()
            }),
            "this struct can never fill that size exactly: mend the size, or the struct's fields",
        ),
        problem_if(
            F::SHAPE.accepts_trailing_bytes() && matches!(Size::FIT, Fit::Shared),
            "this type drops trailing bytes, so it cannot share a `Derived` size: make that a plain integer",
        ),
    ]);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> T {
        F::empty()
    }

    fn empty_in(blank: Blank<'_, 'a>) -> T {
        F::empty_in(Blank { room: Size::AMOUNT.of_empty(blank.scope), ..blank })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<T> {
        if const { shares_enclosure(Size::AMOUNT, F::SHAPE) } {
            return F::read(reader, scope);
        }
        let size = Size::AMOUNT.read(reader, scope, 8)?;
        let mut enclosure = reader.enclose(size)?;
        let follows = const { matches!(Size::FIT, Fit::Follows) };
        enclosure.limit_resize(if follows { Resize::Shrink } else { Resize::Never });
        let value = F::read(&mut enclosure, scope)?;
        reader.settle(&enclosure);
        if const { !F::SHAPE.accepts_trailing_bytes() } {
            enclosure.finish()?;
        } else if enclosure.left() >= 8 && follows {
            enclosure.require_resize(Resize::Shrink)?;
            enclosure.finish_trailing()?;
        } else if enclosure.left() >= 8 && size > MOST_PADDED as u64 {
            return Err(enclosure.error(Cause::TooMuchPadding));
        }
        Ok(value)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        if const { shares_enclosure(Size::AMOUNT, F::SHAPE) } {
            return F::write(value, writer, scope);
        }
        let size = padded::<T, Size, F>(value, scope);
        Size::AMOUNT.write(size, Governed::Size, writer, scope)?;
        let (start, outer) = (writer.position(), writer.enter());
        F::write(value, writer, scope)?;
        if const { F::SHAPE.accepts_trailing_bytes() } {
            writer.zeros((start + size * 8).saturating_sub(writer.position()));
        }
        writer.leave(outer)?;
        // A hand-written codec may write more or less than it measured.
        let written = (writer.position() - start) / 8;
        if written != size {
            return Err(disagreement(Governed::Size, written as i128, size as i128, start));
        }
        if const { matches!(Size::AMOUNT, Amount::Remaining) } {
            writer.note_end(8);
        }
        Ok(())
    }

    fn visit(value: &T, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        F::visit(value, visitor, scope);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(value: &T, start: usize, scope: Scope<'_>) -> usize {
        match Size::AMOUNT {
            _ if const { shares_enclosure(Size::AMOUNT, F::SHAPE) } => F::end(value, start, scope),
            Amount::Literal(size) => start + size * 8,
            size => start + size.bits() + padded::<T, Size, F>(value, scope) * 8,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(value: &T, input: usize, scope: Scope<'_>) -> Option<i128> {
        Size::AMOUNT.is_input(input).then(|| F::end(value, 0, scope).div_ceil(8) as i128)
    }
}
