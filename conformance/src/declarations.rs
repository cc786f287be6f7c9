//! The declared messages that a schema can describe.

use std::collections::BTreeMap;

use wire_core::{
    Address, Layout, Revision,
    framing::{Entry, Registry, Tables},
};

/// The message types of a versioned protocol, and its framing.
#[derive(Clone, Debug, Default)]
pub struct Declarations<'a> {
    /// The types.
    pub types: Vec<Declaration<'a>>,
    /// The framing, if it is declared.
    pub tables: Option<Tables<'a>>,
}

/// One layout of a message, and the revisions that have it.
#[derive(Clone, Copy, Debug)]
pub struct Declaration<'a> {
    /// The message's name.
    pub message: &'a str,
    /// The revisions.
    pub revisions: &'a [Revision<'a>],
    /// The layout, under its type's name.
    pub layout: &'a Layout<'a>,
}

/// A registry's messages that have an opcode are left to the facts check.
impl From<&Registry> for Declarations<'static> {
    fn from(registry: &Registry) -> Self {
        let versioned = |entry: &Entry| match entry.address {
            Address::Revisions(revisions) => {
                Some(Declaration { message: entry.name, revisions, layout: entry.layout })
            }
            Address::Opcode { .. } => None,
        };
        let types = registry.entries().iter().filter_map(versioned).collect();
        Self { types, tables: registry.tables().copied() }
    }
}

/// One revision of a declared type.
#[derive(Clone, Copy)]
pub(crate) struct Declared<'a> {
    pub address: Revision<'a>,
    pub layout: &'a Layout<'a>,
}

impl<'a> Declarations<'a> {
    /// The revisions of each message, oldest first.
    pub(crate) fn by_message(&self) -> BTreeMap<&'a str, Vec<Declared<'a>>> {
        let mut messages = BTreeMap::<_, Vec<_>>::new();
        for &Declaration { message, revisions, layout } in &self.types {
            let declared = revisions.iter().map(|&address| Declared { address, layout });
            messages.entry(message).or_default().extend(declared);
        }
        messages.values_mut().for_each(|all| all.sort_by_key(|it| it.address.versions));
        messages
    }
}
