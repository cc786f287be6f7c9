//! The messages of a protocol, whether they are compiled or were read from a file.

use std::collections::{BTreeMap, BTreeSet};

use wire_core::framing::{Entry, Registry, Tables};
use wire_core::{Address, Direction, Layout, Revision, Version, Versions, layout::Store};
use wire_facts::{Side, SideKind, Subject, Table, parse_tree};

use crate::schema::{RevisionLayout, Schema};

/// Every message of one protocol.
#[derive(Clone, Debug)]
pub struct Catalog<'a> {
    /// What to call the protocol.
    pub name: &'a str,
    /// Each layout of each message.
    pub types: Vec<MessageType<'a>>,
    /// The framing of a versioned protocol.
    pub tables: Option<Tables<'a>>,
}

/// One layout of a message.
#[derive(Clone, Copy, Debug)]
pub struct MessageType<'a> {
    pub name: &'a str,
    pub address: Address<'a>,
    pub layout: &'a Layout<'a>,
    /// Its generated code. Without any, the interpreter reads it.
    pub compiled: Option<&'static Entry>,
}

impl From<&Registry> for Catalog<'_> {
    fn from(registry: &Registry) -> Self {
        let types =
            registry.entries().iter().map(|entry @ &Entry { name, address, layout, .. }| {
                MessageType { name, address, layout, compiled: Some(entry) }
            });
        Self { name: "the protocol", types: types.collect(), tables: registry.tables().copied() }
    }
}

impl<'a> Catalog<'a> {
    /// The messages of a schema. Revisions that have the same layout share a type.
    pub fn of_schema(name: &'a str, schema: &Schema<'a>, store: &'a Store) -> Self {
        let mut types = Vec::new();
        for message in &schema.messages {
            let layouts: Vec<_> = message.layouts().collect();
            for alike in layouts.chunk_by(|earlier, later| earlier.layout == later.layout) {
                let revisions: Vec<_> = alike.iter().map(|it| it.revision).collect();
                let address = Address::Revisions(store.slice(&revisions));
                let layout = alike[0].layout;
                types.push(MessageType { name: message.name, address, layout, compiled: None });
            }
        }
        Self { name, types, tables: Some(schema.tables) }
    }

    /// The sides of a facts table whose whole layout it states, named as the importer names them.
    pub fn of_table(name: &'a str, table: &Table, store: &'a Store) -> Self {
        let types = table.sides().iter().filter_map(|side| {
            let layout = side_layout(side, store)?;
            let address = Address::Opcode { opcode: side.op, direction: side.dir };
            Some(MessageType { name: layout.name, address, layout, compiled: None })
        });
        Self { name, types: types.collect(), tables: None }
    }

    /// The types of each message, by name, oldest first.
    pub fn messages(&self) -> BTreeMap<&'a str, Vec<MessageType<'a>>> {
        let mut types = self.types.clone();
        types.sort_by_key(|ty| ty.revisions().first().map(|revision| revision.versions));
        let mut messages = BTreeMap::<_, Vec<_>>::new();
        for ty in types {
            messages.entry(ty.name).or_default().push(ty);
        }
        messages
    }

    /// The revisions of each message that has any, oldest first.
    pub(crate) fn revisions(&self) -> BTreeMap<&'a str, Vec<RevisionLayout<'a>>> {
        let mut messages = BTreeMap::<_, Vec<_>>::new();
        for &MessageType { name: message, address, layout, .. } in &self.types {
            for &revision in address.revisions() {
                let own = RevisionLayout { message, revision, layout };
                messages.entry(message).or_default().push(own);
            }
        }
        messages.values_mut().for_each(|all| all.sort_by_key(|it| it.revision.versions));
        messages
    }

    /// The versions at which any revision begins or ends, ascending.
    pub fn boundaries(&self) -> Vec<Version> {
        let revisions = self.types.iter().flat_map(MessageType::revisions);
        let versions = revisions.flat_map(|it| [it.versions.from, it.versions.until]);
        Vec::from_iter(BTreeSet::from_iter(versions))
    }
}

fn side_layout<'a>(side: &Side, store: &'a Store) -> Option<&'a Layout<'a>> {
    let sender = if side.dir == Direction::ToServer { "Client" } else { "Server" };
    let name = format!("{sender}{:04X}", side.op);
    if side.tree.is_some() || side.kind != SideKind::Fixed {
        return side.layout(&name, store);
    }
    let widths: Vec<_> = side.widths.as_ref()?.iter().map(u32::to_string).collect();
    parse_tree(&widths.join(" "), &name, store).ok()
}

impl<'a> MessageType<'a> {
    /// From the first version that has any of these types to the first after them, if they have versions.
    pub fn span(types: &[Self]) -> Option<Versions> {
        let ranges = || types.iter().flat_map(Self::revisions).map(|it| it.versions);
        Some((ranges().map(|it| it.from).min()?..ranges().map(|it| it.until).max()?).into())
    }

    /// Its opcode, unless it has revisions.
    pub fn opcode(&self) -> Option<u16> {
        self.address.opcode()
    }

    /// Whether it has this opcode, and travels this way.
    pub fn has_side(&self, op: u16, dir: Direction) -> bool {
        self.opcode() == Some(op) && self.direction().overlaps(dir)
    }

    /// What reports call each of its sides or revisions.
    pub fn subjects(&self) -> impl Iterator<Item = Subject> {
        let sides = self
            .direction()
            .ways()
            .filter_map(|dir| Some(Subject::Side { op: self.opcode()?, dir }));
        sides.chain(self.revisions().iter().map(|revision| self.subject_of(revision)))
    }

    /// What reports call one of its revisions.
    pub fn subject_of(&self, revision: &Revision<'_>) -> Subject {
        Subject::Revision { message: self.name.into(), from: revision.versions.from }
    }

    /// Its revisions: none, if it has an opcode.
    pub fn revisions(&self) -> &'a [Revision<'a>] {
        self.address.revisions()
    }

    /// The revision that covers a version.
    pub fn revision_at(&self, version: Version) -> Option<&'a Revision<'a>> {
        self.address.revision_at(version)
    }

    /// Whether a version has it. Every version has a message with an opcode.
    pub fn exists_at(&self, version: Version) -> bool {
        self.opcode().is_some() || self.revision_at(version).is_some()
    }

    /// Which ways it travels, at any version.
    pub fn direction(&self) -> Direction {
        match self.address {
            Address::Opcode { direction, .. } => direction,
            Address::Revisions(revisions) => {
                let directions = revisions.iter().map(|revision| revision.direction);
                directions.reduce(Direction::or).unwrap_or(Direction::Both)
            }
        }
    }
}
