//! What is known while a schema's files are read, one after another.

use std::collections::HashMap;

use wire_core::layout::{Endian, Store};
use wire_core::{Layout, Version, Versions, framing::Tables};

use super::dated::Dated;
use super::document::{Checked, JsonNode, JsonObject};
use super::file::SchemaFile;
use super::words::ENDIANS;

pub(super) struct SchemaReader<'s> {
    pub store: &'s Store,
    /// Those that have been read so far.
    pub tables: Tables<'s>,
    /// The file of each struct.
    pub structs: HashMap<&'s str, SchemaFile<'s>>,
    /// In as few ranges as it takes.
    pub byte_orders: Vec<Dated<Endian>>,
    /// The layouts of each struct so far, so that all who hold one share it.
    pub lowered: HashMap<&'s str, Vec<(&'s Layout<'s>, Totals)>>,
}

/// The fields of one revision of a message, a struct or a header.
#[derive(Clone, Copy)]
pub(super) struct BodyDef<'s> {
    pub name: &'s str,
    pub versions: Versions,
    /// The one of those whose layout is wanted.
    pub at: Version,
    /// The structs that it is inside, and how many fields are around it there.
    pub holders: &'s [&'s str],
    pub depth: usize,
    /// Where its layout is said to be declared.
    pub place: JsonNode<'s>,
    pub fields: JsonNode<'s>,
    /// Each struct that it holds directly must span its whole range with one revision.
    pub is_message: bool,
}

/// What is true of a layout with all its structs written out.
#[derive(Clone, Copy)]
pub(super) struct Totals {
    /// The versions at which all of it is the same.
    pub versions: Versions,
    pub fields: usize,
    pub depth: usize,
}

impl<'s> SchemaReader<'s> {
    pub fn new(protocol: SchemaFile<'s>, structs: &[SchemaFile<'s>]) -> Checked<Self> {
        let mut byte_orders = Vec::new();
        for &Dated { versions, value } in protocol.revisions {
            byte_orders.push(Dated { versions, value: value.required("endian")?.word(ENDIANS)? });
        }
        byte_orders.dedup_by(|b, a| a.versions.until == b.versions.from && Dated::join(b, a));
        let structs = structs.iter().map(|&file| (file.name, file)).collect();
        let tables = Tables { protocol: &[], channels: &[], families: &[], containers: &[] };
        Ok(Self { store: protocol.root.store(), tables, structs, byte_orders, lowered: [].into() })
    }
}

impl<'s> BodyDef<'s> {
    pub fn new(name: &'s str, versions: Versions, fields: JsonNode<'s>) -> Self {
        let (at, place) = (versions.from, fields);
        Self { name, versions, at, holders: &[], depth: 0, place, fields, is_message: false }
    }

    pub fn of_revision(name: &'s str, revision: Dated<JsonObject<'s>>) -> Checked<Self> {
        let fields = revision.value.required("fields")?;
        Ok(Self { place: *revision.value, ..Self::new(name, revision.versions, fields) })
    }
}
