//! Resolves fields by version: which revision of each struct they hold, and in which byte order.

use std::collections::{BTreeMap, HashMap};

use wire_core::{
    Version, Versions,
    layout::{Endian, Layout, Store},
};

use super::{
    document::JsonNode,
    error::{Checked, JsonPlace},
    model::DatedLayout,
    revisions::{Dated, at},
};

/// How deep fields may nest, through records, arrays and structs.
const MAX_DEPTH: usize = 32;
/// The most fields and runs in one layout, with every struct that it holds written out.
const MAX_FIELDS: usize = 10_000;

/// The fields of one revision of a message, a struct or a header.
pub(super) type Fields<'s> = Dated<'s, JsonNode<'s>>;

/// Builds the layout of a struct with this name and these fields.
type Lower<'s> = fn(&mut Resolver<'_, 's>, &'s str, &Fields<'s>) -> Checked<&'s Layout<'s>>;

/// The revisions of each struct, by name.
pub(super) type StructRevisions<'s> = BTreeMap<&'s str, Vec<Fields<'s>>>;

/// Builds layouts, sharing each struct between all that hold it.
pub(super) struct Resolver<'d, 's> {
    pub store: &'s Store,
    structs: &'d StructRevisions<'s>,
    byte_orders: &'d [Dated<'s, Endian>],
    built: HashMap<&'s str, Vec<Built<'s>>>,
    /// The structs that are being built, outermost first.
    open: Vec<&'s str>,
    /// The range that a struct which is held directly must span with one revision.
    holder: Option<Versions>,
    version: Version,
    depth: usize,
    tally: Tally,
}

/// What has gone into the layout that is being built.
#[derive(Clone, Copy)]
struct Tally {
    /// The versions at which all of it is the same.
    versions: Versions,
    fields: usize,
    deepest: usize,
}

#[derive(Clone, Copy)]
struct Built<'s> {
    layout: &'s Layout<'s>,
    tally: Tally,
}

impl<'d, 's> Resolver<'d, 's> {
    pub fn new(
        store: &'s Store,
        structs: &'d StructRevisions<'s>,
        byte_orders: &'d [Dated<'s, Endian>],
    ) -> Self {
        let version = Version::new(0, 0, 0, 0);
        let tally = Tally { versions: (version..version).into(), fields: 0, deepest: 0 };
        let (built, open) = Default::default();
        Self { store, structs, byte_orders, built, open, holder: None, version, depth: 0, tally }
    }

    /// Builds a layout at the start of `versions`, and says how far into them it lasts. With a
    /// `holder`, each struct that it holds directly must span that range with one revision.
    pub fn first_body(
        &mut self,
        versions: Versions,
        holder: Option<Versions>,
        build: impl FnOnce(&mut Self) -> Checked<&'s Layout<'s>>,
    ) -> Checked<DatedLayout<'s>> {
        self.open.clear();
        (self.version, self.holder, self.depth) = (versions.from, holder, 0);
        self.tally = Tally { versions, fields: 0, deepest: 0 };
        build(self).map(|layout| DatedLayout { versions: self.tally.versions, layout })
    }

    /// The byte order of a field that states none.
    pub fn byte_order(&mut self, place: &JsonPlace<'s>) -> Checked<Endian> {
        let order = at(self.byte_orders, self.version).ok_or_else(|| {
            place.fault(format_args!("protocol.json gives no byte order at {}", self.version))
        })?;
        self.tally.versions = self.tally.versions.intersection(order.versions);
        Ok(order.value)
    }

    /// The layout of the struct that the field at `place` holds.
    pub fn structure(
        &mut self,
        name: &str,
        place: &JsonPlace<'s>,
        lower: Lower<'s>,
    ) -> Checked<&'s Layout<'s>> {
        let version = self.version;
        let undefined = || place.fault(format_args!("types/ defines no struct `{name}`"));
        let (&name, revisions) = self.structs.get_key_value(name).ok_or_else(undefined)?;
        let missing = || place.fault(format_args!("`{name}` has no revision at {version}"));
        let revision = at(revisions, version).ok_or_else(missing)?;
        if let Some(holder) = self.holder.filter(|_| self.open.is_empty()) {
            let held = revision.versions;
            place.require(
                holder.until <= held.until,
                format_args!(
                    "{holder} does not lie within one revision of `{name}`, which has {held}"
                ),
            )?;
        }

        let mut known = self.built.get(name).into_iter().flatten();
        let built = match known.find(|built| built.tally.versions.contains(version)) {
            Some(built) => *built,
            None => {
                place.require(!self.open.contains(&name), format_args!("`{name}` holds itself"))?;
                self.build(name, revision, lower)?
            }
        };
        self.tally.versions = self.tally.versions.intersection(built.tally.versions);
        self.reach(self.depth + built.tally.deepest, place)?;
        self.count(built.tally.fields, place)?;
        Ok(built.layout)
    }

    fn build(
        &mut self,
        name: &'s str,
        revision: &Fields<'s>,
        lower: Lower<'s>,
    ) -> Checked<Built<'s>> {
        let fresh = Tally { versions: revision.versions, fields: 0, deepest: self.depth };
        let holder = std::mem::replace(&mut self.tally, fresh);
        self.open.push(name);
        let layout = lower(self, name, revision)?;
        self.open.pop();
        let tally = std::mem::replace(&mut self.tally, holder);
        let built = Built { layout, tally: Tally { deepest: tally.deepest - self.depth, ..tally } };
        self.built.entry(name).or_default().push(built);
        Ok(built)
    }

    /// Counts fields against the limit, which keeps structs of structs from multiplying.
    pub fn count(&mut self, fields: usize, place: &JsonPlace<'s>) -> Checked<()> {
        self.tally.fields += fields;
        place.require(
            self.tally.fields <= MAX_FIELDS,
            format_args!("with its structs written out, the layout has over {MAX_FIELDS} fields"),
        )
    }

    /// Goes inside the field at `place`.
    pub fn descend(&mut self, place: &JsonPlace<'s>) -> Checked<()> {
        self.depth += 1;
        self.reach(self.depth, place)
    }

    /// Comes out of a field.
    pub fn ascend(&mut self) {
        self.depth -= 1;
    }

    fn reach(&mut self, depth: usize, place: &JsonPlace<'s>) -> Checked<()> {
        self.tally.deepest = self.tally.deepest.max(depth);
        place.require(depth <= MAX_DEPTH, format_args!("fields nest more than {MAX_DEPTH} deep"))
    }
}
