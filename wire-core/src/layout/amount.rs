//! Where counts, sizes, selectors and flags come from.

#[cfg(alloc)]
use alloc::{vec, vec::Vec};

use super::int::Int;

/// Text is padded to at most this many bytes. A larger size is taken for a mistake.
pub(crate) const MOST_PADDED: usize = 16 << 20;

/// A list may have more items than bits only up to this many.
pub(crate) const MOST_EMPTY_ITEMS: usize = 1 << 16;

/// Where a count, a size, a selector or a flag comes from.
///
/// `E` says which other number an expression names. In a layout it is an index into the field's
/// [inputs](super::Field::inputs), and the normal form resolves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount<'a, E = usize> {
    /// It is always this.
    Literal(usize),
    /// An unnamed integer just before the value.
    Prefix {
        /// The integer.
        int: Int<'a>,
        /// What is done to it.
        operation: Operation<'a>,
    },
    /// An earlier field, or a number that is handed down.
    Expr(E),
    /// As much as is left of the body, or of the nearest size around it.
    Remaining,
    /// Up to and including the first zero.
    Terminated,
}

impl<'a, E: Copy> Amount<'a, E> {
    /// A prefix that states the amount as it is.
    pub const fn prefixed(int: Int<'a>) -> Self {
        Self::Prefix { int, operation: Operation::Value }
    }

    /// Its integer, if it is a prefix.
    pub const fn prefix(self) -> Option<Int<'a>> {
        if let Self::Prefix { int, .. } = self { Some(int) } else { None }
    }

    /// The same amount, with its expression resolved.
    pub fn resolve<R>(self, resolve: impl FnOnce(E) -> Option<R>) -> Option<Amount<'a, R>> {
        Some(match self {
            Self::Literal(amount) => Amount::Literal(amount),
            Self::Prefix { int, operation } => Amount::Prefix { int, operation },
            Self::Expr(expr) => Amount::Expr(resolve(expr)?),
            Self::Remaining => Amount::Remaining,
            Self::Terminated => Amount::Terminated,
        })
    }
}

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

/// A number that a field takes from elsewhere. It is absent if what it names is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input<'a> {
    /// What it names.
    pub reference: Reference<'a>,
    /// What is done to that number.
    pub operation: Operation<'a>,
}

/// A number that is known by the time a field is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference<'a> {
    /// The earlier field of the same layout with this index.
    Field(usize),
    /// The layout's [`given`](field@super::Layout::given) number with this index.
    Given(usize),
    /// A field of one item of an earlier list: the item whose position is that of the item being
    /// read, in the outermost list of the field that has this input. A shorter list is an error.
    Peer {
        /// The earlier list's index in the same layout.
        list: usize,
        /// The [`name`](super::Field::name) of the field in its items, or nothing for the item itself.
        field: &'a str,
    },
    /// A number that only a reference can name, such as a run of an optional word.
    Path(&'a FieldPath<'a>),
}

/// The way to a number in an earlier field. It is absent if anything on the way is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldPath<'a> {
    /// How many holders out the layout with the earlier field is. 0 is the same layout.
    pub layouts_out: usize,
    /// The earlier field's index there.
    pub field: usize,
    /// If that field is a list, which of the lists being read gives the position of its item. 0 is
    /// the innermost.
    pub lists_out: Option<usize>,
    /// The [`name`](super::Field::name) of a field in each struct from there on.
    pub members: &'a [&'a str],
}

/// All that can be computed from a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation<'a> {
    /// The number itself.
    Value,
    /// The number less this.
    Minus(u64),
    /// The number less this, or zero where that would be negative.
    SaturatingMinus(u64),
    /// How many of its bits are set.
    CountOnes,
    /// 1 if it is one of these, else 0.
    Equals(&'a [i128]),
}

impl Operation<'_> {
    /// The result for this number.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn apply(self, number: i128) -> i128 {
        match self {
            Self::Value => number,
            Self::Minus(less) => number.saturating_sub(less.into()),
            Self::SaturatingMinus(less) => number.saturating_sub(less.into()).max(0),
            Self::CountOnes => (number as u64).count_ones().into(),
            Self::Equals(values) => values.contains(&number).into(),
        }
    }

    /// Some of the numbers that have this result.
    #[cfg(alloc)]
    pub fn undo(self, result: i128) -> Vec<i128> {
        match (self, result) {
            (Self::Value, _) => vec![result],
            (Self::SaturatingMinus(less @ 1..), 0) => vec![less.into(), 0],
            (Self::Minus(less) | Self::SaturatingMinus(less), _) => {
                vec![result.saturating_add(less.into())]
            }
            (Self::CountOnes, 0..=64) => vec![(1 << result) - 1],
            (Self::Equals(values), 0) => {
                (0..).find(|number| !values.contains(number)).into_iter().collect()
            }
            (Self::Equals(values), 1) => values.to_vec(),
            (Self::CountOnes | Self::Equals(_), _) => Vec::new(),
        }
    }
}
