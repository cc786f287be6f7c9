//! What a field or a type says of itself, besides its shape.

use super::custom::Algorithm;

/// Neighbouring fields of a layout, by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldRange {
    /// The first.
    pub start: usize,
    /// The one after the last.
    pub end: usize,
}

impl FieldRange {
    /// Whether the field with this index is one of them.
    pub const fn contains(self, field: usize) -> bool {
        self.start <= field && field < self.end
    }
}

/// What a field is the checksum of. It holds as many of the hash's low bits as it has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Checksum {
    /// The hash.
    pub algorithm: Algorithm,
    /// The fields whose bytes are hashed. The checksum's own count as zeros.
    pub over: FieldRange,
}

/// The order that a type states for its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// `le`
    Little,
    /// `be`
    Big,
    /// `msb_first`: bits fill each byte from the top, and numbers are big endian.
    MsbFirst,
    /// A tuple's, which is that of the type that holds it.
    Inherited,
}

/// How much a shape depends on an order that nothing in it states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrderUse {
    /// It is the same in every order.
    None,
    /// It has a number of less than a byte, which `msb_first` would change.
    Bits,
    /// It has a number of more than a byte, which `be` would change too.
    Bytes,
}

impl OrderUse {
    /// The greater of the two.
    pub const fn or(self, other: Self) -> Self {
        if other as u8 > self as u8 { other } else { self }
    }
}

/// What is known of a shape without the layout of any type in it, which might be its holder's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Inside any lists, options and layers it is a struct, a tuple or a union.
    pub is_type: bool,
    /// How much it depends on an order. Types in that type's own lists and boxes do not count.
    pub order_use: OrderUse,
}

impl Summary {
    /// The same, under a prefix that depends on an order this much.
    pub const fn under(self, prefix: OrderUse) -> Self {
        Self { order_use: self.order_use.or(prefix), ..self }
    }
}

/// Where a run sits in a big-endian word. The word's runs are neighbouring fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    /// The word's size, 1 to 8.
    pub bytes: u8,
    /// Bits of the word below this run.
    pub offset: u8,
}

/// A side of a presence rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unseen {
    /// The field has never been seen present.
    Present,
    /// The field has never been seen absent.
    Absent,
}

/// How far a declaration has been checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verified {
    /// Nobody has said.
    No,
    /// Its bits match the client's.
    Layout,
    /// What they mean is established too.
    Meaning,
    /// It has been used with a real client.
    Live,
}

impl core::fmt::Display for Verified {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(match self {
            Self::No => "no",
            Self::Layout => "layout",
            Self::Meaning => "meaning",
            Self::Live => "live",
        })
    }
}
