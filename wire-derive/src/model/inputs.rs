//! The numbers that a field takes from other fields or from its holder.

use proc_macro2::Ident;

use crate::syntax::{Operation, Word};

/// A number that a field takes from elsewhere.
pub struct Input {
    pub reference: Reference,
    pub operation: Operation,
    pub role: Role,
    /// It governs the field itself, not each of its items. Only then can it be derived.
    pub direct: bool,
    /// The `Derived` field that it names, once the fields after it are known.
    pub derived: Option<Sharing>,
    /// The word that asks for it.
    pub word: Word,
}

/// Whether one value alone decides a `Derived` field.
#[derive(Clone, Copy, PartialEq)]
pub enum Sharing {
    Sole,
    Shared,
}

#[derive(Clone, PartialEq)]
pub enum Reference {
    /// By index among the fields that are on the wire.
    Field(usize),
    Given(usize),
    /// With no field, the item itself.
    Peer {
        list: usize,
        field: Option<Ident>,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Count,
    Size,
    Selector,
    Presence,
    Passed,
}
