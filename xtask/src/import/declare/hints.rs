//! What a reference format knows beyond its layouts.

use std::ops::Range;

use wire_core::normal::Node;

use crate::import::folder::{Module, Wish};

pub(in crate::import) trait Hints {
    /// Whether the reference names its fields and records. If not, fields are named for their roles,
    /// and one that only governs the next becomes a prefix.
    fn has_names(&self) -> bool;

    /// Whether its layouts already have the unions that a person would declare, and names with a
    /// capital for the unions and enums that several messages hold.
    fn is_idiomatic(&self) -> bool {
        false
    }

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

impl Shared {
    /// One that the reference names.
    pub fn named(wish: Wish) -> Self {
        let module = Module::new("structs", "The structures that messages hold.");
        Self { module, wish, doc: "", field_names: &[] }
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
