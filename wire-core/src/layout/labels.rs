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

/// The order that a type states for its numbers. It displays as its attribute.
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

impl core::fmt::Display for Order {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(match self {
            Self::Little => "le",
            Self::Big => "be",
            Self::MsbFirst => "msb_first",
            Self::Inherited => "",
        })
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
