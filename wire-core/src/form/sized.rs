//! Lists and structs with a size in bytes.

#[cfg(alloc)]
use alloc::vec::Vec;
use core::marker::PhantomData;

use super::amount::{Literal, Measure, disagreement};
use super::bytes::Bytes;
use super::choice::{Select, Union};
use super::codec::{Codec, EmptyHints, Problem, first_problem, forward, problem_if};
use super::nested::Nested;
use super::spans::settle;
use crate::layout::{Amount, Fit, Layer, MOST_PADDED, Shape, Summary};
use crate::reader::{Read, Resize};
use crate::{Cause, Governed, Reader, Result, Scope, Wire, Writer};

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

impl<'a, U: Union<'a>, Size: Measure, On: Measure, const BY_TEXT: bool>
    Fills<'a, Size, Select<On, BY_TEXT>> for U
{
    type Form = Enclosed<Size, Select<On, BY_TEXT>>;
}

impl<'a, Size: Measure, const N: usize> Fills<'a, Size, Nested> for [u8; N] {
    type Form = Bytes<Size>;
}

/// In place of a size: `bytes` alone, on an array.
pub struct ByteArray;
pub type ArrayOfBytes = BySize<ByteArray, ByteArray>;

impl<'a, const N: usize> Fills<'a, ByteArray, ByteArray> for [u8; N] {
    type Form = Bytes<Literal<N>>;
}

macro_rules! fills_as_list {
    ($(#[$attribute:meta])? [$($generics:tt)*] $list:ty $(: $bound:ident)?, $bytes:ty) => {
        const _: () = {
            use crate::form::sized::{Enclosed, Fills};
            use crate::form::{Bytes, Codec, List, Nested, Remaining, amount::Measure};

            $(#[$attribute])?
            impl<$($generics)*, T $(: $bound)?, Size: Measure, Item: Codec<'a, T>> Fills<'a, Size, Item> for $list {
                type Form = Enclosed<Size, List<Remaining, Item, false>>;
            }

            $(#[$attribute])?
            impl<$($generics)*, Size: Measure> Fills<'a, Size, Nested> for $bytes {
                type Form = Bytes<Size>;
            }
        };
    };
}
#[cfg(any(alloc, feature = "heapless"))]
pub(super) use fills_as_list;

fills_as_list!(['a: 'b, 'b] &'b [T], &'b [u8]);
#[cfg(alloc)]
fills_as_list!(['a] Vec<T>, Vec<u8>);
#[cfg(feature = "smallvec")]
fills_as_list!(['a, const N: usize] smallvec::SmallVec<[T; N]>, smallvec::SmallVec<[u8; N]>);

impl<'a, T: Fills<'a, Size, Item>, Size, Item> Codec<'a, T> for BySize<Size, Item> {
    forward!(T::Form, T: SHAPE, PROBLEM, empty, empty_in, read, write, visit, end, demand);
}

/// `F` in an enclosure of its own.
pub struct Enclosed<Size, F>(PhantomData<(Size, F)>);

/// Under `remaining` a field shares the enclosure around it, unless it must skip trailing bytes.
const fn shares_enclosure<Size: Measure>(content: Shape<'_>) -> bool {
    matches!(Size::AMOUNT, Amount::Remaining)
        && Size::MAX.is_none()
        && !content.accepts_trailing_bytes()
}

/// Whether the size is best written after its content, into the bytes that were left for it. Measuring
/// first would go over nested content once more at each level.
const fn is_patched<Size: Measure>(innermost: Shape<'_>) -> bool {
    matches!(Size::AMOUNT.prefix(), Some(int) if int.is_fixed() && int.bits() % 8 == 0)
        && !innermost.extent().fixed
}

/// The bytes that the content takes, if it starts at this bit.
#[cfg_attr(not(debug_assertions), inline(always))]
fn size_from<'a, T, F: Codec<'a, T>>(value: &T, start: usize, scope: Scope<'_>) -> usize {
    (F::end(value, start, scope) - start).div_ceil(8)
}

/// The bytes that the content takes, with the zeros that stand for trailing bytes in a stated size.
#[cfg_attr(not(debug_assertions), inline(always))]
fn padded<'a, T, Size: Measure, F: Codec<'a, T>>(
    value: &T,
    start: usize,
    scope: Scope<'_>,
) -> usize {
    let prefix = |size: usize| Size::bits(size as i128);
    let own = if const { matches!(Size::AMOUNT.prefix(), Some(int) if !int.is_fixed()) } {
        settle(
            0,
            scope,
            |size, scope| size_from::<T, F>(value, start + prefix(size), scope),
            prefix,
        )
    } else {
        size_from::<T, F>(value, start + prefix(0), scope)
    };
    if const { F::SHAPE.accepts_trailing_bytes() && matches!(Size::FIT, Fit::Stated) }
        && let stated @ ..=MOST_PADDED = Size::stated_length(scope)
    {
        return own.max(stated);
    }
    own
}

impl<'a, T, Size: Measure, F: Codec<'a, T>> Codec<'a, T> for Enclosed<Size, F> {
    const SHAPE: Shape<'static> = match shares_enclosure::<Size>(F::SHAPE) {
        true => F::SHAPE,
        false => Shape::Layer(&Layer::Size(Size::AMOUNT), &F::SHAPE),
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
            F::SHAPE.arms().is_some() && matches!(F::SHAPE.amount(), Some(Amount::Prefix { .. })),
            "a type, a length and a value are a struct: declare one, with `select` and `size` on its field",
        ),
        problem_if(
            F::SHAPE.accepts_trailing_bytes() && matches!(Size::FIT, Fit::Shared),
            "this type drops trailing bytes, so its size cannot be shared, scaled or in a `range`: state it in a plain integer",
        ),
    ]);

    const INNERMOST: Shape<'static> = F::INNERMOST;
    const SUMMARY: Summary = F::SUMMARY.under(Size::AMOUNT.order_use());

    forward!(F, T: empty, visit);

    fn empty_in(hints: EmptyHints<'_, 'a>) -> T {
        F::empty_in(EmptyHints { room: Size::stated_length(hints.scope), ..hints })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T> {
        if const { shares_enclosure::<Size>(F::SHAPE) } {
            return F::read(reader, scope);
        }
        let size = Size::read_length(reader, scope, Governed::Size, 8)?;
        let mut enclosure = reader.enclose(size)?;
        let follows = const { matches!(Size::FIT, Fit::Follows) };
        enclosure.limit_resize(if follows { Resize::Shrink } else { Resize::Never });
        let value = match F::read(&mut enclosure, scope) {
            Ok(value) => value,
            Err(error) if const { matches!(Size::AMOUNT, Amount::Remaining) } => return Err(error),
            Err(error) => return Err(error.in_enclosure()),
        };
        reader.keep_charges(&enclosure);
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
        if const { shares_enclosure::<Size>(F::SHAPE) } {
            return F::write(value, writer, scope);
        }
        let at = writer.position();
        let size = if const { is_patched::<Size>(F::INNERMOST) } && writer.can_patch() {
            writer.put(0, Size::bits(0) as u32);
            writer.close();
            None
        } else {
            let size = padded::<T, Size, F>(value, at, scope);
            Size::write(size as i128, Governed::Size, writer, scope)?;
            if const { is_patched::<Size>(F::INNERMOST) } {
                writer.close();
            }
            Some(size)
        };
        let (start, outer) = (writer.position(), writer.enter());
        F::write(value, writer, scope)?;
        if const { F::SHAPE.accepts_trailing_bytes() }
            && let Some(size) = size
        {
            writer.zeros((start + size * 8).saturating_sub(writer.position()));
        }
        writer.leave(outer)?;
        let written = (writer.position() - start) / 8;
        let Some(size) = size else {
            return writer
                .patch(at, |place| Size::write(written as i128, Governed::Size, place, scope));
        };
        // A hand-written codec may write more or less than it measured.
        if written != size {
            return Err(disagreement(Governed::Size, written as i128, Some(size as i128), start));
        }
        if const { matches!(Size::AMOUNT, Amount::Remaining) } {
            writer.note_end(8);
        }
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(value: &T, start: usize, scope: Scope<'_>) -> usize {
        match Size::AMOUNT {
            _ if const { shares_enclosure::<Size>(F::SHAPE) } => F::end(value, start, scope),
            Amount::Literal(size) => start + size * 8,
            // Adding it up again would double the work at each level.
            Amount::Expr(_)
                if const { !matches!(Size::FIT, Fit::Stated) }
                    && let Some(size @ 0..) = Size::stated(scope) =>
            {
                start + size as usize * 8
            }
            _ => {
                let size = padded::<T, Size, F>(value, start, scope);
                start + Size::bits(size as i128) + size * 8
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(value: &T, input: usize, scope: Scope<'_>) -> Option<i128> {
        match Size::demand(input, || size_from::<T, F>(value, scope.start, scope) as i128) {
            None => F::demand(value, input, scope),
            own => own,
        }
    }
}

/// `pad_to = BYTES`
pub struct PaddedTo<F, const BYTES: usize>(PhantomData<F>);

impl<'a, T, F: Codec<'a, T>, const BYTES: usize> Codec<'a, T> for PaddedTo<F, BYTES> {
    const SHAPE: Shape<'static> = Shape::Layer(&Layer::PaddedTo(BYTES), &F::SHAPE);
    const PROBLEM: Problem = first_problem(&[
        F::PROBLEM,
        problem_if(
            !matches!(F::EXTENT.tail, crate::layout::Tail::Closed),
            "`remaining` would take the padding: state a `count` or a `size`",
        ),
        problem_if(
            F::EXTENT.min_bits.div_ceil(8) > BYTES || BYTES > MOST_PADDED,
            "`pad_to` is at least the bytes that the field always takes, and at most 16 MiB",
        ),
    ]);

    forward!(F, T: INNERMOST, empty, empty_in, visit, demand);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T> {
        let mut enclosure = reader.enclose(BYTES as u64)?;
        enclosure.limit_resize(Resize::Shrink);
        let value = F::read(&mut enclosure, scope).map_err(crate::Error::in_enclosure)?;
        reader.keep_charges(&enclosure);
        Ok(value)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let start = writer.position();
        F::write(value, writer, scope)?;
        let bits = writer.position() - start;
        let Some(padding) = (BYTES * 8).checked_sub(bits) else {
            return Err(disagreement(
                Governed::Size,
                bits.div_ceil(8) as i128,
                Some(BYTES as i128),
                start,
            ));
        };
        writer.zeros(padding);
        writer.close();
        Ok(())
    }
}
