//! What a schema folder says, once it is loaded.

use wire_core::{Layout, Revision, framing::Tables};

use super::dated::Dated;

/// A schema that keeps every rule of the format.
///
/// In its layouts, fields are named in snake case. A struct's layout has the struct's name, which
/// starts with a capital. That of a record, a bit word or an item has the schema's name for it, which
/// does not.
#[derive(Clone, Debug)]
pub struct Schema<'s> {
    /// The messages, by name. There is at least one.
    pub messages: Vec<SchemaMessage<'s>>,
    /// The layouts of the structs. Those of one name are oldest first.
    pub structs: Vec<Dated<&'s Layout<'s>>>,
    pub tables: Tables<'s>,
}

/// One message of a [`Schema`].
#[derive(Clone, Debug)]
pub struct SchemaMessage<'s> {
    pub name: &'s str,
    /// The part of the game that it belongs to, if the schema says.
    pub system: Option<&'s str>,
    /// Its revisions, oldest first.
    pub revisions: Vec<SchemaRevision<'s>>,
}

/// One revision of a [`SchemaMessage`].
#[derive(Clone, Debug)]
pub struct SchemaRevision<'s> {
    /// Its range, command, direction and channels.
    pub address: Revision<'s>,
    /// Its layouts, oldest first. There are several where a nested struct or the byte order changes.
    pub bodies: Vec<Dated<&'s Layout<'s>>>,
}

/// A message as one range of versions has it.
#[derive(Clone, Copy, Debug)]
pub struct RevisionLayout<'s> {
    pub message: &'s str,
    /// Its revision, narrowed to the versions that have this layout.
    pub revision: Revision<'s>,
    pub layout: &'s Layout<'s>,
}

impl<'s> Schema<'s> {
    /// The message with this name.
    pub fn message(&self, name: &str) -> Option<&SchemaMessage<'s>> {
        let index = self.messages.binary_search_by_key(&name, |message| message.name);
        self.messages.get(index.ok()?)
    }

    /// Each layout of each revision of each message.
    pub fn layouts(&self) -> impl Iterator<Item = RevisionLayout<'s>> {
        self.messages.iter().flat_map(SchemaMessage::layouts)
    }
}

impl<'s> SchemaMessage<'s> {
    /// Each layout of each revision.
    pub fn layouts(&self) -> impl Iterator<Item = RevisionLayout<'s>> {
        self.revisions.iter().flat_map(|SchemaRevision { address, bodies }| {
            bodies.iter().map(|&Dated { versions, value: layout }| RevisionLayout {
                message: self.name,
                revision: Revision { versions, ..*address },
                layout,
            })
        })
    }
}
