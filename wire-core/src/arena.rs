//! Memory for what has to be unpacked from a payload.

use alloc::string::String;
use bumpalo::Bump;
use core::{cell::Cell, fmt};

use crate::{Cause, Error, Result};

/// Every allocation starts on a word, so that few need to be aligned at run time.
const ALIGN: usize = 8;

/// Holds the lists and text that decoded messages borrow, up to a budget.
///
/// Call [`reset`](Self::reset) once a packet or a tick. It keeps its memory, so once it has held
/// the largest load, decoding never touches the heap.
///
/// A payload that is refused gives its share of the budget back. The `Vec`s and `Box`es of one
/// message may take as much again as the budget.
pub struct Arena {
    bump: Bump<ALIGN>,
    pub(crate) budget: usize,
    left: Cell<usize>,
    /// Bytes that refused payloads took. Their charge is given back, but their memory is not free
    /// until the next reset.
    wasted: Cell<usize>,
    /// The part of the budget that is held back because of that waste.
    withheld: Cell<usize>,
    /// Where text is put together. No `str` can be built in place without checking it again.
    scratch: Cell<String>,
}

/// How much of an arena was in use before a payload was read.
#[derive(Clone, Copy)]
pub(crate) struct Checkpoint<'a> {
    arena: Option<&'a Arena>,
    left: usize,
}

impl<'a> Checkpoint<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn of(arena: Option<&'a Arena>) -> Self {
        Self { arena, left: if let Some(arena) = arena { arena.left.get() } else { 0 } }
    }

    /// Refunds what a refused payload has taken since the checkpoint.
    ///
    /// So that a flood of them cannot take all memory, later payloads may use only half of what
    /// remains of three budgets of waste, though never less than a 256th of one.
    #[cold]
    #[inline(never)]
    pub(crate) fn give_back(self) {
        let Some(arena) = self.arena else { return };
        // A nested refund may already have withheld some of what the checkpoint had.
        let before = self.left.min(arena.budget - arena.withheld.get()).max(arena.left.get());
        arena.wasted.update(|wasted| wasted.saturating_add(before - arena.left.get()));
        let headroom = arena.budget.saturating_mul(3).saturating_sub(arena.wasted.get());
        let left = before.min((headroom / 2).max(arena.budget / 256));
        arena.withheld.update(|withheld| withheld + before - left);
        arena.left.set(left);
    }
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
        Self {
            bump: Bump::with_min_align(),
            budget,
            left: Cell::new(budget),
            wasted: Cell::new(0),
            withheld: Cell::new(0),
            scratch: Cell::default(),
        }
    }

    /// Bytes handed out since the last reset.
    #[inline]
    pub fn used(&self) -> usize {
        self.budget - self.left.get() - self.withheld.get()
    }

    /// Forgets all that it holds, and keeps the memory.
    #[inline]
    pub fn reset(&mut self) {
        if self.left.get() != self.budget || self.wasted.get() != 0 {
            self.rewind();
        }
    }

    /// Not inlined, so that a caller whose messages need no arena saves no registers for it.
    #[inline(never)]
    fn rewind(&mut self) {
        let used = self.used();
        self.left.set(self.budget);
        self.bump.reset();
        self.withheld.set(0);
        if self.wasted.take() > self.budget || self.bump.chunk_capacity() < used {
            self.regrow(used);
        }
    }

    /// A reset keeps only the newest chunk. Where the load spanned several, or refused payloads made
    /// that one huge, make one that fits the load.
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
        self.charge(len.saturating_mul(size_of::<T>()))?;
        self.bump.try_alloc_slice_fill_with(len, fill).map_err(|_| self.full())
    }

    /// Keeps the text that `build` adds to an empty string.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn build_str(&self, build: impl FnOnce(&mut String) -> Result<()>) -> Result<&str> {
        let mut scratch = self.scratch.take();
        scratch.clear();
        let built = build(&mut scratch).and_then(|()| self.charge(scratch.len()));
        let kept = built.and_then(|()| self.bump.try_alloc_str(&scratch).map_err(|_| self.full()));
        self.scratch.set(scratch);
        Ok(kept?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn charge(&self, size: usize) -> Result<()> {
        let size = size.saturating_add(ALIGN - 1) & !(ALIGN - 1);
        self.left.set(self.left.get().checked_sub(size).ok_or_else(|| self.full())?);
        Ok(())
    }

    #[cold]
    fn full(&self) -> Error {
        Cause::ArenaFull { budget: self.budget }.into()
    }
}

impl fmt::Debug for Arena {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Arena");
        fields.field("used", &self.used()).field("budget", &self.budget).finish_non_exhaustive()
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
