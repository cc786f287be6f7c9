//! Where counts, sizes, selectors and flags come from.

use super::int::Int;
use super::labels::OrderUse;
use super::operation::{Operation, Operator};

/// Text is padded to at most this many bytes. A larger size is taken for a mistake.
pub(crate) const MOST_PADDED: usize = 16 << 20;

/// A list may have more items than bits only up to this many.
pub(crate) const MOST_EMPTY_ITEMS: usize = 1 << 16;

/// Where a count, a size, a selector or a flag comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount<'a> {
    /// It is always this.
    Literal(usize),
    /// An unnamed integer just before the value.
    Prefix {
        /// The integer.
        int: Int<'a>,
        /// What is done to it.
        operation: Operation<'a>,
    },
    /// The field's [input](super::Field::inputs) with this index: an earlier field, a number that is
    /// handed down, or a formula.
    Expr(usize),
    /// As much as is left of the body, or of the nearest size around it.
    Remaining,
    /// Up to and including this mark: a unit of text, or the first number of a list's item. An option
    /// is absent where the mark stands in place of its value's first number.
    Terminated(i128),
    /// One item or more, each after a bit that says whether another follows.
    Continued,
}

impl<'a> Amount<'a> {
    /// A prefix that states the amount as it is.
    pub const fn prefixed(int: Int<'a>) -> Self {
        Self::Prefix { int, operation: Operation::Value }
    }

    /// Its integer, if it is a prefix.
    pub const fn prefix(self) -> Option<Int<'a>> {
        if let Self::Prefix { int, .. } = self { Some(int) } else { None }
    }

    /// How much its prefix depends on an order, if nothing states one.
    pub const fn order_use(self) -> OrderUse {
        if let Self::Prefix { int, .. } = self { int.order_use() } else { OrderUse::None }
    }
}

/// How a size and the value that it measures are made to agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// The writer derives the size from this value alone, so there is never any padding.
    Follows,
    /// The writer derives the size, and other fields must agree with it, or it cannot have every
    /// value. There is no padding.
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

impl Input<'_> {
    /// Whether it takes a number from the earlier field with this index, or from a part of that.
    pub const fn names(&self, field: usize) -> bool {
        match self.reference {
            Reference::Field(named) | Reference::Peer { list: named, .. } => named == field,
            Reference::Path(path) => path.layouts_out == 0 && path.field == field,
            Reference::Formula(formula) => formula.left.names(field) || formula.right.names(field),
            Reference::Given(_) | Reference::Constant(_) => false,
        }
    }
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
    /// A number inside an earlier field, such as `head.len`.
    Path(&'a FieldPath<'a>),
    /// This number.
    Constant(&'a i128),
    /// A number that is worked out from two others. The writer can check it, and cannot derive them.
    Formula(&'a Formula<Input<'a>>),
}

/// Two numbers, and what is done with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formula<N> {
    /// The first.
    pub left: N,
    /// What is done.
    pub operator: Operator,
    /// The second.
    pub right: N,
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
