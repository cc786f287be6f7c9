//! What generated code calls. Not a public interface: it changes with the derive.
//!
//! The derive turns a field's attributes into a type, its *form*: `#[wire(u18, count = u3)]` is
//! `List<Prefixed<3, false>, Num<Unsigned, 18, false>>`. A form implements [`Codec`] for each Rust
//! type that it can describe. So the derive need not understand types, aliases work, and the logic
//! is written once, here.

mod amount;
mod array;
mod bytes;
mod convert;
mod empty;
mod enciphered;
mod items;
mod labels;
mod list;
mod nested;
mod number;
mod optional;
mod rules;
mod sized;
mod spans;
mod storage;
mod text;
mod union;
mod utf16;
mod wide;
mod word;

pub use amount::{FromDerived, FromInput, Literal, Prefixed, Remaining};
pub use array::Array;
pub use bytes::{Blob, ByteArray, Bytes};
pub use convert::{Convert, With};
pub use empty::{Blank, SharedEmpty, least};
pub use enciphered::Enciphered;
pub use list::List;
pub use nested::Nested;
pub use number::{Float, Governor, Num, Packed, Pad, Reinterpreted, Signed, Slot, Unsigned};
pub use optional::{Flag, Optional};
pub use rules::{MISTAKEN, check, derivation_problem, refuse};
pub use sized::BySize;
pub use spans::check_spans;
pub use storage::PeerList;
pub use text::{Narrow, SizedText, TerminatedText};
pub use union::{SELECTOR_NOT_KEPT, Select, SignedPrefix, Union};
pub use wide::{Wide, WideTerminated};
pub use word::InWord;

pub use crate::layout::{Encoding, Field, Input, Operation, Reference};
pub use core::prelude::v1::{Default, Err, None, Ok, Option, Some};
pub use core::primitive::{bool, f32, f64, i8, i16, i32, i64, i128, str, u8, u16, u32, u64, usize};

use crate::layout::{Extent, Shape};
use crate::scalar::AsBytes;
use crate::{Reader, Result, Scope, Visitor, Writer};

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
    /// Present where a `T` is a `u8` that takes eight bits.
    const AS_BYTES: Option<AsBytes<T>> = None;

    fn empty() -> T;
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<T>;
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()>;
    fn visit(value: &T, visitor: &mut dyn Visitor, scope: Scope<'_>);

    /// The empty value that agrees with these inputs.
    fn empty_in(_blank: Blank<'_, 'a>) -> T {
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

    /// What this input must be for the value to be written: its count, size, selector or presence.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(_value: &T, _input: usize, _scope: Scope<'_>) -> Option<i128> {
        None
    }
}

/// `Some(message)` where a rule is broken.
const fn problem_if(broken: bool, message: &'static str) -> Problem {
    if broken { Some(message) } else { None }
}

/// The first of these that is a problem.
const fn first_problem(mut problems: &[Problem]) -> Problem {
    while let [problem, rest @ ..] = problems {
        if problem.is_some() {
            return *problem;
        }
        problems = rest;
    }
    None
}
