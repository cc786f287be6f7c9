//! Reads the file of each release, and gathers what they have in common into revisions.

use std::collections::BTreeMap;
use std::path::Path;

use heck::{ToSnakeCase, ToUpperCamelCase};
use serde_json::Value as Json;
use wire_core::framing::{FamiliesRevision, Family};
use wire_core::layout::{Int, NamedValue, Store};
use wire_core::{Delivery, Direction, Layout, Revision, Route, Version, Versions};
use wire_facts::{FileError, refuse_misspelt_keys};

use super::builtin::Reader;
use super::lower::Lowering;
use super::parse::{Namespace, Parser};
use super::releases::{self, INDEX, PROTOCOL, Release, read_json};
use super::types::{Checked, Member, Type};
use crate::json::{JsonError, Object};
use crate::payload::states::{self, tables_of_states};
use crate::schema::{
    DatedLayout, RevisionLayout, Schema, SchemaMessage, SchemaRevision, SchemaStruct,
};

const NATIVES: &str = "natives.json";
/// The state of packets that the file puts in none.
const ONLY_STATE: &str = "main";
const WAYS: [(&str, Direction); 2] =
    [("toClient", Direction::ToClient), ("toServer", Direction::ToServer)];

/// A ProtoDef folder.
#[derive(Clone, Debug)]
pub struct ProtoDef<'s> {
    /// Its packets, each named as [`Packet`] displays. A state is a channel with a family of its own.
    pub schema: Schema<'s>,
    /// Its releases, oldest first.
    pub releases: Vec<Release>,
}

/// The parts of a packet's name. It displays as `play.to_server.KeepAlive`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Packet<'n> {
    pub state: &'n str,
    /// `to_client` or `to_server`.
    pub way: &'n str,
    pub name: &'n str,
}

impl<'n> Packet<'n> {
    /// The parts of a message's name, if it has them.
    pub fn of(message: &'n str) -> Option<Self> {
        let mut parts = message.rsplitn(3, '.');
        Some(Self { name: parts.next()?, way: parts.next()?, state: parts.next()? })
    }
}

impl std::fmt::Display for Packet<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}.{}.{}", self.state, self.way, self.name)
    }
}

/// What one `protocol.json` says.
#[derive(Default)]
struct File<'s> {
    /// Each state, with the header of its packets.
    states: Vec<Family<'s>>,
    packets: Vec<RevisionLayout<'s>>,
    structs: Vec<&'s Layout<'s>>,
}

impl<'s> ProtoDef<'s> {
    /// Whether a folder is laid out as one.
    pub fn is_in(folder: &Path) -> bool {
        let is_schema = folder.join("messages").exists();
        !is_schema && [INDEX, PROTOCOL].iter().any(|file| folder.join(file).exists())
    }

    /// Reads a folder.
    pub fn load(folder: impl AsRef<Path>, store: &'s Store) -> Result<Self, FileError> {
        let folder = folder.as_ref();
        let releases = releases::list(folder)?;
        let mut natives: Object = serde_json::from_str(include_str!("natives.json"))
            .map_err(|error| FileError::json(NATIVES, &error))?;
        if folder.join(NATIVES).exists() {
            natives.extend(read_json::<Object>(&folder.join(NATIVES))?);
        }

        let mut messages = BTreeMap::<_, Vec<_>>::new();
        let mut structs = BTreeMap::<_, Vec<DatedLayout<'s>>>::new();
        let (mut families, mut previous_end) = (Vec::<FamiliesRevision<'s>>::new(), None);
        let is_same =
            |a: &Release, b: &Release| a.file == b.file && a.versions.until == b.versions.from;
        for same in releases.chunk_by(is_same) {
            let versions =
                Versions { until: same[same.len() - 1].versions.until, ..same[0].versions };
            let file = File::read(&read_json(&same[0].file)?, &natives, versions, store)
                .map_err(|fault| FileError::new(&same[0].file, fault))?;
            for it in file.packets {
                add_revision(messages.entry(it.message).or_default(), it, previous_end);
            }
            for layout in file.structs {
                let bodies = structs.entry(layout.name).or_default();
                match bodies.last_mut() {
                    Some(last) if last.layout == layout => last.versions.until = versions.until,
                    _ => bodies.push(DatedLayout { versions, layout }),
                }
            }
            match families.last_mut() {
                Some(last) if last.families == file.states => last.versions.until = versions.until,
                _ => families
                    .push(FamiliesRevision { versions, families: store.slice(&file.states) }),
            }
            previous_end = Some(versions.until);
        }
        let system = |name| Packet::of(name).map(|it| it.state);
        let message = |(name, revisions)| SchemaMessage { name, system: system(name), revisions };
        let messages = messages.into_iter().map(message).collect();
        let structs =
            structs.into_iter().map(|(name, bodies)| SchemaStruct { name, bodies }).collect();
        let schema = Schema { messages, structs, tables: tables_of_states(&families, store) };
        Ok(Self { schema, releases })
    }
}

/// Lengthens the last revision, if the release before has it too. It then covers any version between
/// the two. Equal layouts share their memory.
fn add_revision<'s>(
    all: &mut Vec<SchemaRevision<'s>>,
    RevisionLayout { revision: address, layout, .. }: RevisionLayout<'s>,
    previous_end: Option<Version>,
) {
    let known = all.last().map(|last| last.bodies[0].layout).filter(|last| *last == layout);
    let goes_on = |last: &&mut SchemaRevision<'_>| {
        known.is_some()
            && last.address.command == address.command
            && Some(last.address.versions.until) == previous_end
    };
    if let Some(last) = all.last_mut().filter(goes_on) {
        last.address.versions.until = address.versions.until;
        last.bodies[0].versions.until = address.versions.until;
    } else {
        let body = DatedLayout { versions: address.versions, layout: known.unwrap_or(layout) };
        all.push(SchemaRevision { address, bodies: vec![body] });
    }
}

/// The packets that travel one way in one state.
struct Side<'s> {
    state: &'s str,
    way: &'static str,
    direction: Direction,
    ids: Int<'s>,
    bodies: Vec<Type<'s>>,
}

impl<'s> File<'s> {
    fn read(json: &Json, natives: &Object, versions: Versions, store: &'s Store) -> Checked<Self> {
        fn namespace<'j>(qualifier: &'j str, types: Option<&'j Json>) -> Option<Namespace<'j>> {
            Some(Namespace { qualifier, types: types?.as_object()? })
        }
        let (mut parser, mut sides) = (Parser::new(store, natives), Vec::new());
        let states = json.as_object().into_iter().flatten().map(|(state, ways)| (&**state, ways));
        for (state, ways) in states.chain([(ONLY_STATE, json)]) {
            if state != "types" {
                let misspelt = refuse_misspelt_keys(ways, &["types", "toClient", "toServer"]);
                misspelt.map_err(|cause| JsonError::new(cause).in_key(state))?;
            }
            for (way, direction) in WAYS {
                let Some(own) = namespace(state, ways[way].get("types")) else { continue };
                let outer = [namespace(state, ways.get("types")), namespace("", json.get("types"))];
                parser.namespaces = [own].into_iter().chain(outer.into_iter().flatten()).collect();
                let (ids, bodies) =
                    packets(&mut parser).map_err(|it| it.in_key(way).in_key(state))?;
                sides.push(Side { state: store.text(state), way, direction, ids, bodies });
            }
        }
        if sides.iter().all(|side| side.bodies.is_empty()) || sides.len() > 256 {
            let cause = "expected 1 to 128 states, with a `packet` in `toClient` or `toServer`";
            return Err(JsonError::new(cause).in_key("types"));
        }

        let (mut file, mut lowering) = (Self::default(), Lowering::new(store, &parser.definitions));
        for side in &sides {
            let added = file.add(side, &mut lowering, versions, store);
            added.map_err(|fault| fault.in_key(side.way).in_key(side.state))?;
        }
        for name in lowering.held() {
            file.structs.push(lowering.structure(name)?);
        }
        Ok(file)
    }

    fn add(
        &mut self,
        side: &Side<'s>,
        lowering: &mut Lowering<'_, 's>,
        versions: Versions,
        store: &'s Store,
    ) -> Checked<()> {
        let &Side { state, direction, ids, .. } = side;
        let id = store.slice(&[Member::new("packetId", Type::Int(ids.width()))]);
        let header = lowering.body("packet", Type::Container(id))?;
        match self.states.iter().find(|family| family.name == state) {
            Some(family) if family.header != header => {
                return Err(JsonError::new("its ids have another type than the other direction's"));
            }
            Some(_) => {}
            None => self.states.push(states::state(state, header)),
        }
        for (&NamedValue { name: stated, value, .. }, &body) in ids.values.iter().zip(&side.bodies)
        {
            let name = store.text(&stated.to_upper_camel_case());
            let message =
                store.text(&Packet { state, way: &side.way.to_snake_case(), name }.to_string());
            let command = value.try_into().map_err(|_| {
                JsonError::new(format!("{value} is too large an id")).in_key(stated)
            })?;
            if self.packets.iter().any(|known| known.message == message) {
                return Err(JsonError::new("two packets have this name").in_key(stated));
            }
            let route = Route { channel: state, delivery: Delivery::Reliable };
            let revision =
                Revision { versions, command, direction, route, also_on: &[], basis: None };
            let layout = lowering.body(name, body).map_err(|it| it.in_key(stated))?;
            self.packets.push(RevisionLayout { message, revision, layout });
        }
        Ok(())
    }
}

/// The ids of a `packet`, and the body for each.
fn packets<'s>(parser: &mut Parser<'_, 's>) -> Checked<(Int<'s>, Vec<Type<'s>>)> {
    let packet = parser.ty(&"packet".into())?;
    let Some(&[Member { ty: Type::Int(ids), .. }, Member { ty: Type::Switch(bodies), .. }]) =
        parser.members(packet)
    else {
        return Err(
            JsonError::new("expected a container of a mapper and a switch").in_key("packet")
        );
    };
    let body = |id: &NamedValue<'_>| {
        let case = bodies.cases.iter().find(|case| case.key == id.name);
        case.map(|it| it.ty).or(bodies.default).unwrap_or(Type::Void)
    };
    Ok((ids, ids.values.iter().map(body).collect()))
}
