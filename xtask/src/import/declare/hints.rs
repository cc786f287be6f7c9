//! What a reference format knows beyond its layouts.

use std::ops::Range;

use wire_core::normal::Node;

use crate::import::folder::{Module, Wish};

pub(in crate::import) trait Hints {
    /// Whether the reference names its fields and records. If not, fields are named for their roles,
    /// and one that only governs the next becomes a prefix.
    fn has_names(&self) -> bool;

    /// The struct that this record is, if several messages can hold it.
    fn shared(&self, _record: Node<'_>) -> Option<Shared> {
        None
    }

    /// The structs and arrays that the reference has dissolved into these fields, in order.
    fn groups(&self, _fields: &[Node<'_>], _whole: Whole) -> Vec<Group> {
        Vec::new()
    }
}

/// A struct that is declared apart from the messages that hold it.
pub(in crate::import) struct Shared {
    pub module: Module,
    pub wish: Wish,
    pub doc: &'static str,
    /// Names for its fields, where the reference has none.
    pub field_names: &'static [&'static str],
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
pub(in crate::import) struct Group {
    pub fields: Range<usize>,
    pub kind: GroupKind,
}

pub(in crate::import) enum GroupKind {
    Struct(Shared),
    /// An array, each item of which is this many of the fields.
    Array {
        period: usize,
    },
}
