//! The trait that every form implements.

use crate::layout::{Extent, Int, Shape, Summary};
use crate::reader::Read;
use crate::scalar::AsBytes;
use crate::{Arena, Reader, Result, Scope, Visitor, Writer};

/// A rule that a declaration breaks, in words that say how to mend it.
pub type Problem = Option<&'static str>;

/// How a form reads and writes a `T`.
#[diagnostic::on_unimplemented(
    message = "this field's `#[wire(…)]` attributes do not describe a `{T}`",
    label = "its attributes and its type disagree",
    note = "`count` needs a `&[T]`, `Vec<T>` or `SmallVec`, `when` an `Option`, and `pad` a `()`",
    note = "a list needs `count` or `size`, and an `Option` needs `when`"
)]
pub trait Codec<'a, T> {
    const SHAPE: Shape<'static>;
    const EXTENT: Extent = Self::SHAPE.extent();
    const PROBLEM: Problem = None;
    /// The shape inside any lists, options and layers, which `SHAPE` may hold only lazily.
    const INNERMOST: Shape<'static> = Self::SHAPE;
    /// What is known of that without the layout of any type in it.
    const SUMMARY: Summary = Summary { is_type: false, order_use: Self::SHAPE.order_use() };
    /// Its width, if it is a number. Unlike its shape, this never depends on another type's.
    const NUMBER: Option<Int<'static>> = None;
    /// Present where a `T` is a `u8` that takes eight bits.
    const AS_BYTES: Option<AsBytes<T>> = None;

    fn empty() -> T;
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T>;
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()>;
    fn visit(value: &T, visitor: &mut dyn Visitor, scope: Scope<'_>);

    /// The empty value that agrees with these inputs.
    fn empty_in(_hints: EmptyHints<'_, 'a>) -> T {
        Self::empty()
    }

    /// The empty value of a field that governs another, which needs this number of it.
    fn empty_as(_number: Option<i128>) -> T {
        Self::empty()
    }

    /// The bit at which the value ends. The default serves a fixed shape.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(_value: &T, start: usize, _scope: Scope<'_>) -> usize {
        start + Self::EXTENT.min_bits
    }

    /// The value as a number that governs another field.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn number(_value: &T) -> Option<i128> {
        None
    }

    /// Whether it is a [number](Self::NUMBER) that writing accepts.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_valid_number(_value: &T) -> bool {
        false
    }

    /// The value that reading gives for this number, if it is a [number](Self::NUMBER) and that is valid.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_number(_number: i128) -> Option<T> {
        None
    }

    /// What this input must be for the value to be written: its count, size, selector or presence.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(_value: &T, _input: usize, _scope: Scope<'_>) -> Option<i128> {
        None
    }
}

/// `Some(message)` where a rule is broken.
pub(super) const fn problem_if(broken: bool, message: &'static str) -> Problem {
    if broken { Some(message) } else { None }
}

/// The first of these that is a problem.
pub(super) const fn first_problem(mut problems: &[Problem]) -> Problem {
    while let [problem, rest @ ..] = problems {
        if problem.is_some() {
            return *problem;
        }
        problems = rest;
    }
    None
}

/// What an empty value must agree with, and where it can keep its items.
#[derive(Clone, Copy)]
pub struct EmptyHints<'s, 'a> {
    pub(super) scope: Scope<'s>,
    pub(super) arena: Option<&'a Arena>,
    /// The bytes that a list which runs to the end must fill.
    pub(super) room: usize,
}

impl<'s, 'a> EmptyHints<'s, 'a> {
    pub fn new(scope: Scope<'s>, arena: Option<&'a Arena>) -> Self {
        Self { scope, arena, room: 0 }
    }

    pub(super) fn item(self, index: usize) -> Self {
        Self::new(self.scope.at(index), self.arena)
    }
}

/// A form that also describes an array of what it describes: `u8` on a `[u8; 16]`.
pub trait Element {}

/// The named items of [`Codec`] for a `$ty`, each of which hands over to the form `$inner`.
///
/// Some bring others with them: `PROBLEM` brings `INNERMOST`, which brings `SUMMARY`; `empty` brings
/// `empty_as`; and `visit` brings `number`.
macro_rules! forward {
    ($inner:ty, $ty:ty: $($item:ident),+) => {
        $(forward!(@$item $inner, $ty);)+
    };
    (@SHAPE $inner:ty, $ty:ty) => {
        const SHAPE: crate::layout::Shape<'static> = <$inner as Codec<'a, $ty>>::SHAPE;
    };
    (@PROBLEM $inner:ty, $ty:ty) => {
        const PROBLEM: crate::form::codec::Problem = <$inner as Codec<'a, $ty>>::PROBLEM;
        forward!(@INNERMOST $inner, $ty);
    };
    (@INNERMOST $inner:ty, $ty:ty) => {
        const INNERMOST: crate::layout::Shape<'static> = <$inner as Codec<'a, $ty>>::INNERMOST;
        const SUMMARY: crate::layout::Summary = <$inner as Codec<'a, $ty>>::SUMMARY;
    };
    (@empty $inner:ty, $ty:ty) => {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn empty() -> $ty {
            <$inner>::empty()
        }

        fn empty_as(number: Option<i128>) -> $ty {
            <$inner>::empty_as(number)
        }
    };
    (@empty_in $inner:ty, $ty:ty) => {
        fn empty_in(hints: super::codec::EmptyHints<'_, 'a>) -> $ty {
            <$inner>::empty_in(hints)
        }
    };
    (@read $inner:ty, $ty:ty) => {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn read(reader: &mut crate::Reader<'a>, scope: crate::Scope<'_>) -> crate::reader::Read<$ty> {
            <$inner>::read(reader, scope)
        }
    };
    (@write $inner:ty, $ty:ty) => {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn write(value: &$ty, writer: &mut crate::Writer<'_>, scope: crate::Scope<'_>) -> crate::Result<()> {
            <$inner>::write(value, writer, scope)
        }
    };
    (@visit $inner:ty, $ty:ty) => {
        fn visit(value: &$ty, visitor: &mut dyn crate::Visitor, scope: crate::Scope<'_>) {
            <$inner>::visit(value, visitor, scope);
        }

        #[cfg_attr(not(debug_assertions), inline(always))]
        fn number(value: &$ty) -> Option<i128> {
            <$inner>::number(value)
        }
    };
    (@end $inner:ty, $ty:ty) => {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn end(value: &$ty, start: usize, scope: crate::Scope<'_>) -> usize {
            <$inner>::end(value, start, scope)
        }
    };
    (@demand $inner:ty, $ty:ty) => {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn demand(value: &$ty, input: usize, scope: crate::Scope<'_>) -> Option<i128> {
            <$inner>::demand(value, input, scope)
        }
    };
}
pub(super) use forward;
