//! What a reference format knows beyond its layouts.

use wire_core::normal::Node;

use crate::import::folder::Filing;

pub(in crate::import) trait Hints {
    /// The struct that this record is, if several messages can hold it.
    fn shared(&self, _record: Node<'_>) -> Option<Filing> {
        None
    }

    /// The structs and arrays that the reference has dissolved into these fields, in order, each with
    /// the indices of its own.
    fn groups(&self, _fields: &[Node<'_>], _whole: Whole) -> Vec<(std::ops::Range<usize>, Group)> {
        Vec::new()
    }
}

/// What a sequence of fields is the whole of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::import) enum Whole {
    Body,
    Item,
    Arm,
    Shared,
}

/// Neighbouring fields that are declared as one.
pub(in crate::import) enum Group {
    Struct(Filing),
    /// An array, each item of which is this many of the fields.
    Array(usize),
}
