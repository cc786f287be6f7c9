//! Resolves fields by version: which revision of each struct they hold, and in which byte order.

use std::collections::{BTreeMap, HashMap};

use wire_core::{
    Version, Versions,
    layout::{Endian, Layout, Store},
};

use super::{
    Body, MAX_DEPTH, MAX_FIELDS,
    error::{Checked, Place},
    field::FieldDef,
    lower::Lowering,
    revisions::{Dated, at},
};

/// The revisions of each struct, by name.
pub(super) type Structs<'s> = BTreeMap<&'s str, Vec<Dated<'s, Vec<FieldDef<'s>>>>>;

/// Builds layouts, sharing each struct between all that hold it.
pub(super) struct Resolver<'d, 's> {
    pub store: &'s Store,
    structs: &'d Structs<'s>,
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

impl Tally {
    fn narrow(&mut self, to: Versions) {
        let Versions { from, until } = self.versions;
        self.versions = Versions { from: from.max(to.from), until: until.min(to.until) };
    }
}

impl<'d, 's> Resolver<'d, 's> {
    pub fn new(
        store: &'s Store,
        structs: &'d Structs<'s>,
        byte_orders: &'d [Dated<'s, Endian>],
    ) -> Self {
        let version = Version::new(0, 0, 0, 0);
        let tally = Tally { versions: (version..version).into(), fields: 0, deepest: 0 };
        let (built, open) = Default::default();
        Self { store, structs, byte_orders, built, open, holder: None, version, depth: 0, tally }
    }

    /// The layouts of a message's revision, which lies within one revision of each struct it holds.
    pub fn message(
        &mut self,
        name: &'s str,
        fields: &Dated<'s, Vec<FieldDef<'s>>>,
    ) -> Checked<Vec<Body<'s>>> {
        self.holder = Some(fields.versions);
        let bodies = self.bodies(name, fields);
        self.holder = None;
        bodies
    }

    /// The layouts that these fields have over their range, oldest first.
    pub fn bodies(
        &mut self,
        name: &'s str,
        fields: &Dated<'s, Vec<FieldDef<'s>>>,
    ) -> Checked<Vec<Body<'s>>> {
        let (mut bodies, mut versions) = (Vec::new(), fields.versions);
        while versions.from < versions.until {
            let body = self.first_body(name, fields, versions)?;
            versions.from = body.versions.until;
            bodies.push(body);
        }
        Ok(bodies)
    }

    /// The layout that these fields have at the start of `versions`, and how far into them it lasts.
    pub fn first_body(
        &mut self,
        name: &'s str,
        fields: &Dated<'s, Vec<FieldDef<'s>>>,
        versions: Versions,
    ) -> Checked<Body<'s>> {
        self.open.clear();
        (self.version, self.depth) = (versions.from, 0);
        self.tally = Tally { versions, fields: 0, deepest: 0 };
        let layout = Lowering::layout(self, name, &fields.value, &fields.place)?;
        Ok(Body { versions: self.tally.versions, layout })
    }

    /// The byte order of a field that states none.
    pub fn byte_order(&mut self, place: &Place<'s>) -> Checked<Endian> {
        let order = at(self.byte_orders, self.version).ok_or_else(|| {
            place.fault(format_args!("protocol.json gives no byte order at {}", self.version))
        })?;
        self.tally.narrow(order.versions);
        Ok(order.value)
    }

    /// The layout of the struct that the field at `place` holds.
    pub fn structure(&mut self, name: &str, place: &Place<'s>) -> Checked<&'s Layout<'s>> {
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
                self.build(name, revision)?
            }
        };
        self.tally.narrow(built.tally.versions);
        self.reach(self.depth + built.tally.deepest, place)?;
        self.count(built.tally.fields, place)?;
        Ok(built.layout)
    }

    fn build(
        &mut self,
        name: &'s str,
        revision: &Dated<'s, Vec<FieldDef<'s>>>,
    ) -> Checked<Built<'s>> {
        let fresh = Tally { versions: revision.versions, fields: 0, deepest: self.depth };
        let holder = std::mem::replace(&mut self.tally, fresh);
        self.open.push(name);
        let layout = Lowering::layout(self, name, &revision.value, &revision.place)?;
        self.open.pop();
        let tally = std::mem::replace(&mut self.tally, holder);
        let built = Built { layout, tally: Tally { deepest: tally.deepest - self.depth, ..tally } };
        self.built.entry(name).or_default().push(built);
        Ok(built)
    }

    /// Counts fields against the limit, which keeps structs of structs from multiplying.
    pub fn count(&mut self, fields: usize, place: &Place<'s>) -> Checked<()> {
        self.tally.fields += fields;
        place.require(
            self.tally.fields <= MAX_FIELDS,
            format_args!("with its structs written out, the layout has over {MAX_FIELDS} fields"),
        )
    }

    /// Goes inside the field at `place`.
    pub fn descend(&mut self, place: &Place<'s>) -> Checked<()> {
        self.depth += 1;
        self.reach(self.depth, place)
    }

    /// Comes out of a field.
    pub fn ascend(&mut self) {
        self.depth -= 1;
    }

    fn reach(&mut self, depth: usize, place: &Place<'s>) -> Checked<()> {
        self.tally.deepest = self.tally.deepest.max(depth);
        place.require(depth <= MAX_DEPTH, format_args!("fields nest more than {MAX_DEPTH} deep"))
    }
}
