//! What a reference format knows beyond its layouts.

use wire_core::{Version, normal::Node};

use crate::import::folder::TypeInfo;

pub(in crate::import) trait Hints {
    /// The struct that this record is, if several messages can hold it. `at` is a version of its holder.
    fn shared(&self, _record: Node<'_>, _at: Option<Version>) -> Option<TypeInfo> {
        None
    }

    /// The structs and arrays that the reference has dissolved into these fields, in order, each with
    /// the indices of its own.
    fn groups(
        &self,
        _fields: &[Node<'_>],
        _of: FieldsOf,
    ) -> Vec<(std::ops::Range<usize>, Grouping)> {
        Vec::new()
    }
}

/// What a sequence of fields makes up, as a whole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::import) enum FieldsOf {
    Body,
    Item,
    Arm,
    Shared,
}

/// Neighbouring fields that are declared as one.
pub(in crate::import) enum Grouping {
    Struct(TypeInfo),
    /// An array, each item of which is this many of the fields.
    Array(usize),
}
