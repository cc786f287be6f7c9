//! Where counts, sizes, selectors and flags come from.

use super::{Encoding, Endian, Number};

/// A count of items or of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    /// Always this many.
    Literal(usize),
    /// An unnamed number just before the value.
    Prefix(Prefix),
    /// The field's input with this index. One that is absent or negative is an error.
    Input(usize),
    /// Up to the end of the enclosure.
    Remaining,
}

/// An unnamed integer on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prefix {
    /// Its width, 1 to 64.
    pub bits: u32,
    /// Only a selector can be signed.
    pub signed: bool,
    /// Its byte order.
    pub endian: Endian,
}

impl Prefix {
    /// The same thing as a number.
    pub const fn number(self) -> Number<'static> {
        let encoding = if self.signed { Encoding::Signed } else { Encoding::Unsigned };
        Number { endian: self.endian, ..Number::new(encoding, self.bits) }
    }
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
}
