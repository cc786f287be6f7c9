//! The number that a value starts with, which the mark of an `until` or an `unless` stands in place of.

use super::int::Int;

/// The number, prefix or selector that every value of a shape starts with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead<'a> {
    /// The integer. Text and bytes with no prefix start with a unit.
    pub int: Int<'a>,
    /// For a length of text: the one that has no room for the terminator, and is written back as the next.
    pub(super) grows: Option<i128>,
    /// For a size: the least that it can fall to, where its content is written back in a shorter form.
    pub(super) least: Option<i128>,
}

impl Lead<'_> {
    /// Whether this first number would be written back as the mark.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn grows_to(&self, first: i128, mark: i128) -> bool {
        matches!(self.grows, Some(short) if short == first && short + 1 == mark)
    }

    /// Whether content that shrinks could bring it down to the mark.
    pub(crate) const fn may_shrink_to(&self, mark: i128) -> bool {
        matches!(self.least, Some(least) if least <= mark)
    }
}
