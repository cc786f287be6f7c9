//! Shapes that are looked up late, and the count of levels, which let a type hold itself.
//!
//! A derive cannot see a cycle that goes through other types. So the items of every list that can be
//! empty are lazy, and so is every field that has a `Box`.

use core::marker::PhantomData;

use super::codec::{Codec, forward};
use crate::layout::{self, Amount, Extent, Repeat, Shape};
use crate::reader::Read;
use crate::{Cause, Error, Reader, Result, Scope, Visitor, Writer};

/// How a list holds the shape of its items: as it is, or behind a function.
pub trait ItemShape {
    const SHAPE: Shape<'static>;
}

/// The shape itself, for a list whose count is fixed.
pub struct Now<'a, T, F>(PhantomData<(&'a (), T, F)>);
/// A function that gives the shape.
pub struct Later<'a, T, F>(PhantomData<(&'a (), T, F)>);

impl<'a, T, F: Codec<'a, T>> ItemShape for Now<'a, T, F> {
    const SHAPE: Shape<'static> = F::SHAPE;
}

impl<'a, T, F: Codec<'a, T>> Later<'a, T, F> {
    fn look_up() -> Shape<'static> {
        F::SHAPE
    }
}

impl<'a, T, F: Codec<'a, T>> ItemShape for Later<'a, T, F> {
    const SHAPE: Shape<'static> = Shape::Lazy(&layout::Lazy {
        shape: Self::look_up,
        id: core::any::type_name::<(T, F)>,
        summary: F::SUMMARY,
    });
}

/// The scope inside a lazy shape of this extent, unless that is too deep. One of a fixed size holds
/// nothing lazily, so it does not count.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn deeper(scope: Scope<'_>, is_fixed: bool, bit: usize) -> Result<Scope<'_>> {
    if is_fixed {
        return Ok(scope);
    }
    match scope.deeper() {
        Some(scope) => Ok(scope),
        None => Err(Error::new(Cause::TooDeep, bit)),
    }
}

/// Makes a call where a type may hold itself.
///
/// rustc inlines the plain call before any cycle is seen, and a cycle is then cut inside each item, with the
/// cursor in memory. With `CUT` the call goes through a pointer, which only LLVM sees through. That cuts a
/// cycle here, but may also leave a call where nothing recurs, so it is for what usually does.
#[cfg_attr(not(debug_assertions), inline(always))]
fn apart<const CUT: bool, T, F: FnOnce() -> T>(work: F) -> T {
    #[inline]
    fn call<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    if CUT { (call as fn(F) -> T)(work) } else { call(work) }
}

/// Reads [`apart`].
///
/// The reader crosses the call as a copy. So it stays in registers in the code around, and the code
/// inside knows that its run is closed.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read_apart<'a, const CUT: bool, T>(
    reader: &mut Reader<'a>,
    read: impl FnOnce(&mut Reader<'a>) -> T,
) -> T {
    reader.close();
    reader.lend(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |reader| {
            apart::<CUT, _, _>(
                #[cfg_attr(not(debug_assertions), inline(always))]
                move || reader.lend(read),
            )
        },
    )
}

/// The same for writing.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn write_apart<const CUT: bool, T>(
    writer: &mut Writer<'_>,
    write: impl FnOnce(&mut Writer<'_>) -> T,
) -> T {
    writer.close();
    writer.lend(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |writer| {
            apart::<CUT, _, _>(
                #[cfg_attr(not(debug_assertions), inline(always))]
                move || {
                    writer.lend(
                        #[cfg_attr(not(debug_assertions), inline(always))]
                        |writer| (write(writer), writer.close()).0,
                    )
                },
            )
        },
    )
}

/// `F` on a type that has a `Box`.
pub struct Lazy<F>(PhantomData<F>);

impl<'a, T, F: Codec<'a, T>> Codec<'a, T> for Lazy<F> {
    const SHAPE: Shape<'static> = Later::<'a, T, F>::SHAPE;
    const EXTENT: Extent = F::EXTENT;

    forward!(F, T: PROBLEM, empty, empty_in);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T> {
        let scope = deeper(scope, F::EXTENT.fixed, reader.position())?;
        read_apart::<false, _>(
            reader,
            #[cfg_attr(not(debug_assertions), inline(always))]
            move |reader| F::read(reader, scope),
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let scope = deeper(scope, F::EXTENT.fixed, writer.position())?;
        write_apart::<false, _>(
            writer,
            #[cfg_attr(not(debug_assertions), inline(always))]
            move |writer| F::write(value, writer, scope),
        )
    }

    fn visit(value: &T, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        match scope.deeper() {
            Some(scope) => F::visit(value, visitor, scope),
            None => visitor.absent(),
        }
    }

    #[inline]
    fn end(value: &T, start: usize, scope: Scope<'_>) -> usize {
        scope.deeper().map_or(start, |scope| F::end(value, start, scope))
    }

    #[inline]
    fn demand(value: &T, input: usize, scope: Scope<'_>) -> Option<i128> {
        F::demand(value, input, scope.deeper()?)
    }
}

/// Whether the empty value of this shape would be boxes inside boxes without end.
pub fn is_endless(shape: &Shape<'_>, boxes: usize) -> bool {
    match *shape {
        Shape::Lazy(lazy) => {
            boxes == crate::MAX_NESTING / 8 || is_endless(&(lazy.shape)(), boxes + 1)
        }
        Shape::Record(layout) => {
            layout.fields().iter().any(|field| is_endless(&field.shape, boxes))
        }
        Shape::Repeat(Repeat { count: Amount::Literal(1..), .. }, inner)
        | Shape::Layer(_, inner)
        | Shape::Bounded(_, inner) => is_endless(inner, boxes),
        _ => shape.arms().is_some_and(|arms| {
            let arm = arms.iter().find(|arm| arm.cases.contains(&0)).or(arms.first());
            arm.is_some_and(|arm| is_endless(&arm.shape, boxes))
        }),
    }
}
