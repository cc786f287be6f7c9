//! What a layout depends on at a version: the revision of each struct, and the byte order.

use std::collections::HashMap;

use wire_core::layout::{Endian, Store};
use wire_core::{Layout, Version, Versions, framing::Tables};

use super::document::{Checked, JsonNode, JsonObject};
use super::revisions::{Dated, File, at};
use super::words::ENDIANS;

/// How deep fields may nest, through records, arrays and structs.
const MAX_DEPTH: usize = 32;
/// The most fields and runs in one layout, with every struct that it holds written out.
const MAX_FIELDS: usize = 10_000;

/// The fields of one revision of a message, a struct or a header.
#[derive(Clone, Copy)]
pub(super) struct Body<'s> {
    pub name: &'s str,
    pub versions: Versions,
    /// The one of those whose layout is wanted.
    pub at: Version,
    /// Where its layout is said to be declared.
    pub place: JsonNode<'s>,
    pub fields: JsonNode<'s>,
    /// Each struct that it holds directly must span its whole range with one revision.
    pub is_message: bool,
}

impl<'s> Body<'s> {
    pub fn new(name: &'s str, versions: Versions, fields: JsonNode<'s>) -> Self {
        Self { name, versions, at: versions.from, place: fields, fields, is_message: false }
    }

    pub fn of_revision(name: &'s str, revision: Dated<JsonObject<'s>>) -> Checked<Self> {
        let fields = revision.value.required("fields")?;
        Ok(Self { place: *revision.value, ..Self::new(name, revision.versions, fields) })
    }
}

/// What the files of a schema are read against.
pub(super) struct Resolver<'s> {
    pub store: &'s Store,
    /// Those that have been read so far.
    pub tables: Tables<'s>,
    structs: HashMap<&'s str, File<'s>>,
    /// In as few ranges as it takes.
    pub byte_orders: Vec<Dated<Endian>>,
    /// The layouts of each struct so far, so that all who hold one share it.
    pub built: HashMap<&'s str, Vec<Built<'s>>>,
}

pub(super) type Built<'s> = (&'s Layout<'s>, Tally);

/// What has gone into a layout.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    /// The versions at which all of it is the same.
    pub versions: Versions,
    pub fields: usize,
    pub depth: usize,
}

impl<'s> Resolver<'s> {
    pub fn new(protocol: File<'s>, structs: &[File<'s>]) -> Checked<Self> {
        let mut byte_orders = Vec::<Dated<_>>::new();
        for &Dated { versions, value } in protocol.revisions {
            let value = value.required("endian")?.word(ENDIANS)?;
            match byte_orders.last_mut() {
                Some(last) if (last.value, last.versions.until) == (value, versions.from) => {
                    last.versions.until = versions.until;
                }
                _ => byte_orders.push(Dated { versions, value }),
            }
        }
        let structs = structs.iter().map(|&file| (file.name, file)).collect();
        let tables = Tables { protocol: &[], channels: &[], families: &[], containers: &[] };
        Ok(Self {
            store: protocol.root.store(),
            tables,
            structs,
            byte_orders,
            built: HashMap::new(),
        })
    }

    /// The revision of the struct that a field holds.
    pub fn structure(&self, field: JsonObject<'s>, version: Version) -> Checked<Body<'s>> {
        let name = field.text("struct")?;
        let undefined = || field.fault(format_args!("types/ defines no struct `{name}`"));
        let file = self.structs.get(name).ok_or_else(undefined)?;
        let lacking = || field.fault(format_args!("`{name}` has no revision at {version}"));
        let revision = at(file.revisions, version).ok_or_else(lacking)?;
        Ok(Body { at: version, ..Body::of_revision(name, revision)? })
    }
}

impl Tally {
    /// Counts fields that reach a depth against the limits, which keep structs of structs from multiplying.
    pub fn add(&mut self, fields: usize, depth: usize, place: JsonNode<'_>) -> Checked<()> {
        (self.fields, self.depth) = (self.fields + fields, self.depth.max(depth));
        let cause = format_args!("fields nest more than {MAX_DEPTH} deep");
        place.require(depth <= MAX_DEPTH, cause)?;
        let cause =
            format_args!("with its structs written out, the layout has over {MAX_FIELDS} fields");
        place.require(self.fields <= MAX_FIELDS, cause)
    }
}
