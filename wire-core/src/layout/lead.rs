//! The number that a value starts with, which the mark of an `until` or an `unless` stands in place of.

use super::int::Int;

/// The number, prefix or selector that every value of a shape starts with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead<'a> {
    /// The integer. Text and bytes with no prefix start with a unit.
    pub int: Int<'a>,
    pub(super) rewrite: Rewrite,
}

/// How the number that was read may differ from the one that is written back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rewrite {
    Never,
    /// It is a length of text. This one has no room for the terminator, and is written as the next.
    Grows(i128),
    /// It is a size, which falls no lower than this where its content takes a shorter form.
    Shrinks(i128),
}

impl Lead<'_> {
    /// Whether this first number would be written back as the mark.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn grows_to(&self, first: i128, mark: i128) -> bool {
        matches!(self.rewrite, Rewrite::Grows(short) if short == first && short + 1 == mark)
    }

    /// Whether content that shrinks could bring it down to the mark.
    pub(crate) const fn may_shrink_to(&self, mark: i128) -> bool {
        matches!(self.rewrite, Rewrite::Shrinks(least) if least <= mark)
    }
}
