//! The arena of a build with no allocator.

use core::marker::PhantomData;

use crate::{Cause, Result};

/// With no allocator an arena has no memory. It is there so that the same code builds with one and
/// without: what lies in the payload is borrowed, and what must be unpacked is an error.
#[derive(Debug, Default)]
pub struct Arena {
    pub(crate) budget: usize,
}

/// There is nothing to give back.
#[derive(Clone, Copy)]
pub(crate) struct Checkpoint<'a>(PhantomData<&'a Arena>);

impl Checkpoint<'_> {
    #[inline]
    pub(crate) fn of(_: Option<&Arena>) -> Self {
        Self(PhantomData)
    }

    #[inline]
    pub(crate) fn give_back(self) {}
}

impl Arena {
    /// The budget of [`Arena::new`]: nothing.
    pub const DEFAULT_BUDGET: usize = 0;

    /// An arena with no memory.
    pub const fn new() -> Self {
        Self { budget: Self::DEFAULT_BUDGET }
    }

    /// Bytes handed out: none.
    pub fn used(&self) -> usize {
        0
    }

    /// Does nothing.
    pub fn reset(&mut self) {}

    /// Room for no items.
    ///
    /// # Errors
    /// If `len` is not 0.
    #[inline]
    pub fn alloc<T>(&self, len: usize, _fill: impl FnMut(usize) -> T) -> Result<&mut [T]> {
        if len == 0 { Ok(&mut []) } else { Err(Cause::NoAllocator.into()) }
    }
}

/// The arena, for a value that cannot do without.
#[inline]
pub(crate) fn required(arena: Option<&Arena>) -> Result<&Arena> {
    arena.ok_or_else(|| Cause::NoAllocator.into())
}
