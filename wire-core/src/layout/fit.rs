//! Who decides a size: the value that it measures, or something else.

use super::{Amount, Field, Layout, Reference, Shape};

/// Text is padded to at most this many bytes. A larger size is taken for a mistake.
pub(crate) const MOST_PADDED: usize = 16 << 20;

/// A list may have more items than bits only up to this many.
pub(crate) const MOST_EMPTY_ITEMS: usize = 1 << 16;

/// How a size and the value that it measures are made to agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// The writer derives the size from this value alone, so there is never any padding.
    Follows,
    /// The writer derives the size, and other fields must agree with it. There is no padding.
    Shared,
    /// A literal or a plain number states the size, and text is padded to it.
    Stated,
}

impl Layout<'_> {
    /// The fit of a size in one of its fields. `in_list`: it is the size of each item of a list.
    pub fn fit(&self, field: &Field<'_>, size: Amount, in_list: bool) -> Fit {
        let input = match size {
            Amount::Prefix(_) | Amount::Remaining => return Fit::Follows,
            Amount::Literal(_) => return Fit::Stated,
            Amount::Input(index) => field.inputs.get(index),
        };
        let Some(named @ Reference::Field(index)) = input.map(|input| input.reference) else {
            return Fit::Stated;
        };
        let inputs = self.fields().iter().flat_map(|field| field.inputs);
        match self.fields().get(index) {
            Some(Field { derived: true, spans: None, .. })
                if !in_list && inputs.filter(|input| input.reference == named).count() == 1 =>
            {
                Fit::Follows
            }
            Some(Field { derived: true, .. }) => Fit::Shared,
            _ => Fit::Stated,
        }
    }
}

impl Shape<'_> {
    /// Whether it is a struct with `trailing_bytes`, which a size around it need not fit exactly.
    pub const fn accepts_trailing_bytes(&self) -> bool {
        matches!(self, Shape::Struct(layout) if layout.trailing_bytes)
    }
}
