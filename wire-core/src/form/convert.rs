//! Fields whose Rust type is not what travels.

use core::marker::PhantomData;

use super::codec::{Codec, forward};
use crate::reader::{Read, decoded};
use crate::{Cause, Error, Reader, Result, Scope, Visitor, Writer};

/// A conversion between a field's type `T` and what travels, for `#[wire(with = …)]`.
///
/// The field's other attributes describe [`Repr`](Self::Repr). Each direction refuses, with a
/// reason, what it cannot convert exactly.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not convert a `{T}`",
    note = "`with = {Self}` needs `impl Convert<{T}> for {Self}`"
)]
pub trait Convert<T> {
    /// What travels.
    type Repr;

    /// The field's value in [`Wire::empty`](crate::Wire::empty).
    fn empty() -> T;

    /// The field's value for what was read.
    ///
    /// # Errors
    /// Why there is none.
    fn from_wire(repr: Self::Repr) -> Result<T, &'static str>;

    /// What to write for the field's value.
    ///
    /// # Errors
    /// Why it cannot be written.
    fn to_wire(value: &T) -> Result<Self::Repr, &'static str>;
}

/// `with = C`
pub struct With<F, C>(PhantomData<(F, C)>);

impl<'a, T, C: Convert<T>, F: Codec<'a, C::Repr>> Codec<'a, T> for With<F, C> {
    forward!(F, C::Repr: SHAPE, PROBLEM);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> T {
        C::empty()
    }

    fn empty_as(number: Option<i128>) -> T {
        let converted = number.and_then(|_| C::from_wire(F::empty_as(number)).ok());
        converted.unwrap_or_else(C::empty)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T> {
        let start = reader.position();
        decoded(
            C::from_wire(F::read(reader, scope)?.value).map_err(|reason| refused(reason, start))?,
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let start = writer.position();
        F::write(&C::to_wire(value).map_err(|reason| refused(reason, start))?, writer, scope)
    }

    fn visit(value: &T, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        match C::to_wire(value) {
            Ok(repr) => F::visit(&repr, visitor, scope),
            Err(_) => visitor.absent(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(value: &T, start: usize, scope: Scope<'_>) -> usize {
        F::end(&C::to_wire(value).unwrap_or_else(|_| F::empty()), start, scope)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn number(value: &T) -> Option<i128> {
        F::number(&C::to_wire(value).ok()?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(value: &T, input: usize, scope: Scope<'_>) -> Option<i128> {
        F::demand(&C::to_wire(value).unwrap_or_else(|_| F::empty()), input, scope)
    }
}

#[cold]
#[inline(never)]
fn refused(reason: &'static str, bit: usize) -> Error {
    Error::new(Cause::Unconvertible(reason), bit)
}
