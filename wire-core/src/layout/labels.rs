//! What a field or a type says of itself, besides its shape.

/// Neighbouring fields of a layout, by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldRange {
    /// The first.
    pub start: usize,
    /// The one after the last.
    pub end: usize,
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
