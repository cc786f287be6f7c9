//! Calls that are never inlined, for a crate that is not optimised though this one is.
//!
//! A release build forces inlining here, and a crate at level 0 obeys. Nothing folds there, so each field
//! would be a copy of its form's whole code, with stack for all of its variables. The derive uses these
//! calls where a build script sets `WIRE_SHARED_CALLS`.

use core::marker::PhantomData;

use super::codec::{Codec, forward};
use crate::reader::Read;
use crate::{Layout, Reader, Result, Scope, Writer};

/// `F`, compiled once for each type that it describes.
pub struct Shared<F>(PhantomData<F>);

impl<'a, T, F: Codec<'a, T>> Codec<'a, T> for Shared<F> {
    const EXTENT: crate::layout::Extent = F::EXTENT;

    forward!(F, T: SHAPE, PROBLEM, empty, empty_in, visit, demand);

    #[inline(never)]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T> {
        F::read(reader, scope)
    }

    #[inline(never)]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        F::write(value, writer, scope)
    }

    #[inline(never)]
    fn end(value: &T, start: usize, scope: Scope<'_>) -> usize {
        F::end(value, start, scope)
    }
}

/// [`Reader::open_at`]
#[inline(never)]
pub fn open_at(
    reader: &mut Reader<'_>,
    bits: usize,
    layout: &Layout<'static>,
    field: usize,
) -> Result<()> {
    reader.open_at(bits, layout, field)
}
