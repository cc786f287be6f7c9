//! Memory for what has to be unpacked from a payload.

use bumpalo::Bump;
use core::cell::Cell;

use crate::{Cause, Error, Result};

/// Every allocation starts on a word, where the standard library checks UTF-8 fastest.
const ALIGN: usize = 8;

/// Holds the lists and text that decoded messages borrow, up to a budget.
///
/// Call [`reset`](Self::reset) once a packet or a tick. It keeps its memory, so once it has held
/// the largest load, decoding never touches the heap.
#[derive(Debug)]
pub struct Arena {
    bump: Bump<ALIGN>,
    budget: usize,
    left: Cell<usize>,
}

impl Arena {
    /// The budget of [`Arena::new`]: 16 MiB.
    pub const DEFAULT_BUDGET: usize = 16 << 20;

    /// An empty arena with the default budget. It allocates nothing until it is used.
    pub fn new() -> Self {
        Self::with_budget(Self::DEFAULT_BUDGET)
    }

    /// An empty arena that hands out at most this many bytes between resets.
    pub fn with_budget(budget: usize) -> Self {
        Self { bump: Bump::with_min_align(), budget, left: Cell::new(budget) }
    }

    /// Bytes handed out since the last reset.
    #[inline]
    pub fn used(&self) -> usize {
        self.budget - self.left.get()
    }

    /// Forgets all that it holds, and keeps the memory.
    #[inline]
    pub fn reset(&mut self) {
        let used = self.used();
        self.left.set(self.budget);
        self.bump.reset();
        if self.bump.chunk_capacity() < used {
            self.regrow(used);
        }
    }

    /// A reset keeps only the newest chunk. Where the load spanned several, make one that holds it.
    #[cold]
    fn regrow(&mut self, capacity: usize) {
        if let Ok(bump) = Bump::try_with_min_align_and_capacity(capacity) {
            self.bump = bump;
        }
    }

    /// Room for `len` items, each made by `fill` from its index. They are never dropped.
    ///
    /// # Errors
    /// If they would go over the budget.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn alloc<T>(&self, len: usize, fill: impl FnMut(usize) -> T) -> Result<&mut [T]> {
        let size = len.saturating_mul(size_of::<T>()).saturating_add(ALIGN - 1) & !(ALIGN - 1);
        let Some(left) = self.left.get().checked_sub(size) else { return Err(self.full()) };
        self.left.set(left);
        self.bump.try_alloc_slice_fill_with(len, fill).map_err(|_| self.full())
    }

    #[cold]
    fn full(&self) -> Error {
        Cause::ArenaFull { budget: self.budget }.into()
    }
}

impl Default for Arena {
    fn default() -> Self {
        Self::new()
    }
}

/// The arena, for a value that cannot do without.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn required(arena: Option<&Arena>) -> Result<&Arena> {
    arena.ok_or_else(|| Cause::NoArena.into())
}
