//! What has been written that depends on where the nearest enclosure ends.

use super::{bits::spare, rules::refuse};
use crate::{Cause, Result};

#[derive(Default)]
pub(super) struct Ending {
    /// Where the enclosure begins.
    pub start: usize,
    /// A field under `when = remaining` was absent.
    pub stopped: bool,
    /// The end must reach this bit, for such fields that were present to read back as present.
    reach: usize,
    /// The end must stay below this bit, or a field that runs to the end would read more.
    pub limit: Option<usize>,
    /// It is a range that the enclosure around it may cut short, so that one judges the limit.
    may_be_cut: bool,
}

impl Ending {
    pub fn at(start: usize) -> Self {
        Self { start, ..Self::default() }
    }

    /// The end of the enclosure's byte that has this position.
    pub fn byte_end(&self, position: usize) -> usize {
        position + spare(position - self.start)
    }

    pub fn keep_below(&mut self, limit: usize) {
        self.limit = Some(self.limit.map_or(limit, |earlier| earlier.min(limit)));
    }

    /// Whether an end at this position would make a reader go on where it should not.
    pub fn is_passed(&self, position: usize) -> bool {
        !self.may_be_cut && self.limit.is_some_and(|limit| self.byte_end(position) >= limit)
    }

    /// Checks that a reader would see an end at this position as it was meant.
    pub fn check(&self, position: usize) -> Result<()> {
        refuse(self.byte_end(position) < self.reach, Cause::Invisible)?;
        refuse(self.is_passed(position), Cause::Swallowed)
    }

    /// Notes a field under `when = remaining` that would start at this position.
    pub fn may_stop(&mut self, position: usize, is_present: bool) {
        self.stopped |= !is_present;
        if is_present { self.reach = position + 8 } else { self.keep_below(position + 8) }
    }

    /// Notes a field that ends at this position, and leaves so many bits for those after it. The
    /// fields that noted the `earlier` limit do not.
    pub fn hold(&mut self, position: usize, bits: usize, earlier: Option<usize>) {
        self.keep_below(position + 8);
        self.limit = self.limit.map(|it| it.saturating_add(bits)).into_iter().chain(earlier).min();
        self.reach += if self.reach == 0 { 0 } else { bits };
    }

    /// The ending of a range of fields that starts at this position, and bounds a `remaining`.
    pub fn range(&self, start: usize) -> Self {
        Self { may_be_cut: self.may_be_cut || self.byte_end(start) != start, ..Self::at(start) }
    }

    /// Takes on what such a range leaves undecided: its last byte may lie beyond the enclosure's end.
    pub fn absorb(&mut self, range: Self, position: usize) {
        self.reach = self.reach.max(range.reach);
        if let Some(limit) = range.limit.filter(|&limit| range.byte_end(position) >= limit) {
            self.keep_below(limit);
        }
    }
}
