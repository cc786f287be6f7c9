//! Reads the file of each release, and gathers what they have in common into revisions.

use std::collections::BTreeMap;
use std::path::Path;

use heck::{ToSnakeCase, ToUpperCamelCase};
use serde_json::Value as Json;
use wire_core::framing::{FamiliesRevision, Family};
use wire_core::layout::{Int, NamedValue, Store};
use wire_core::{Delivery, Direction, Layout, Revision, Route, Version, Versions};
use wire_facts::{FileError, refuse_misspelt_keys};

use super::lower::TypeLowering;
use super::parse::{Namespace, TypeParser};
use super::releases::{self, INDEX, PROTOCOL, ReleaseFile, read_json};
use super::switch::Outcomes;
use super::types::{Checked, Member, Type};
use crate::json::{JsonError, Object};
use crate::payload::states::{self, tables_of_states};
use crate::schema::{Dated, Schema, SchemaMessage, SchemaRevision};

const NATIVES: &str = "natives.json";
/// The state of packets that the file puts in none.
const ONLY_STATE: &str = "main";
const WAYS: [(&str, Direction); 2] =
    [("toClient", Direction::ToClient), ("toServer", Direction::ToServer)];

/// A ProtoDef folder.
#[derive(Clone, Debug)]
pub struct ProtoDef<'s> {
    /// Its packets, each named as [`PacketName`] displays. A state is a channel with a family of its own.
    pub schema: Schema<'s>,
    /// Its releases, oldest first.
    pub releases: Vec<ReleaseFile>,
}

/// The parts of a packet's name. It displays as `play.to_server.KeepAlive`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PacketName<'n> {
    pub state: &'n str,
    /// `to_client` or `to_server`.
    pub way: &'n str,
    pub name: &'n str,
}

impl<'n> PacketName<'n> {
    /// The parts of a message's name, if it has them.
    pub fn of(message: &'n str) -> Option<Self> {
        let mut parts = message.rsplitn(3, '.');
        Some(Self { name: parts.next()?, way: parts.next()?, state: parts.next()? })
    }
}

impl std::fmt::Display for PacketName<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}.{}.{}", self.state, self.way, self.name)
    }
}

/// What one `protocol.json` says.
#[derive(Default)]
struct ProtocolFile<'s> {
    /// Each state, with the header of its packets.
    states: Vec<Family<'s>>,
    packets: BTreeMap<&'s str, (Revision<'s>, &'s Layout<'s>)>,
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
        let (mut structs, mut states, mut previous_end) = (Vec::new(), Vec::new(), None);
        let is_same = |a: &ReleaseFile, b: &ReleaseFile| {
            a.file == b.file && a.versions.until == b.versions.from
        };
        for same in releases.chunk_by(is_same) {
            let versions =
                Versions { until: same[same.len() - 1].versions.until, ..same[0].versions };
            let file = ProtocolFile::read(&read_json(&same[0].file)?, &natives, versions, store)
                .map_err(|fault| FileError::new(&same[0].file, fault))?;
            for (name, packet) in file.packets {
                add_revision(messages.entry(name).or_default(), packet, previous_end);
            }
            structs.extend(file.structs.into_iter().map(|value| Dated { versions, value }));
            states.push(Dated { versions, value: store.slice(&file.states) });
            previous_end = Some(versions.until);
        }
        structs.sort_by_key(|it| it.value.name);
        structs.dedup_by(Dated::join);
        states.dedup_by(Dated::join);
        let row = |Dated { versions, value }| FamiliesRevision { versions, families: value };
        let tables = tables_of_states(&Vec::from_iter(states.into_iter().map(row)), store);
        let system = |name| PacketName::of(name).map(|it| it.state);
        let message = |(name, revisions)| SchemaMessage { name, system: system(name), revisions };
        let messages = messages.into_iter().map(message).collect();
        Ok(Self { schema: Schema { messages, structs, tables }, releases })
    }
}

/// Lengthens the last revision, if the release before has it too. It then covers any version between
/// the two. Equal layouts share their memory.
fn add_revision<'s>(
    all: &mut Vec<SchemaRevision<'s>>,
    (address, layout): (Revision<'s>, &'s Layout<'s>),
    previous_end: Option<Version>,
) {
    let known = all.last().map(|last| last.bodies[0].value).filter(|last| *last == layout);
    let goes_on = |last: &&mut SchemaRevision<'_>| {
        known.is_some()
            && last.address.command == address.command
            && Some(last.address.versions.until) == previous_end
    };
    if let Some(last) = all.last_mut().filter(goes_on) {
        last.address.versions.until = address.versions.until;
        last.bodies[0].versions.until = address.versions.until;
    } else {
        let body = Dated { versions: address.versions, value: known.unwrap_or(layout) };
        all.push(SchemaRevision { address, bodies: vec![body] });
    }
}

/// The packets that travel one way in one state.
struct PacketSet<'s> {
    state: &'s str,
    way: &'static str,
    direction: Direction,
    ids: Int<'s>,
    bodies: Outcomes<'s>,
}

impl<'s> ProtocolFile<'s> {
    fn read(json: &Json, natives: &Object, versions: Versions, store: &'s Store) -> Checked<Self> {
        fn namespace<'j>(qualifier: &'j str, types: Option<&'j Json>) -> Option<Namespace<'j>> {
            Some(Namespace { qualifier, types: types?.as_object()? })
        }
        let (mut parser, mut sides) = (TypeParser::new(store, natives), Vec::new());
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
                sides.push(PacketSet { state: store.text(state), way, direction, ids, bodies });
            }
        }
        if sides.iter().all(|side| side.ids.values.is_empty()) || sides.len() > 256 {
            let cause = "expected 1 to 128 states, with a `packet` in `toClient` or `toServer`";
            return Err(JsonError::new(cause).in_key("types"));
        }

        let (mut file, mut lowering) =
            (Self::default(), TypeLowering::new(store, &parser.definitions));
        for side in &sides {
            let added = file.add(side, &mut lowering, versions, store);
            added.map_err(|fault| fault.in_key(side.way).in_key(side.state))?;
        }
        for name in lowering.scope.held.clone() {
            file.structs.push(lowering.structure(name)?);
        }
        Ok(file)
    }

    fn add(
        &mut self,
        side: &PacketSet<'s>,
        lowering: &mut TypeLowering<'_, 's>,
        versions: Versions,
        store: &'s Store,
    ) -> Checked<()> {
        let &PacketSet { state, direction, ids, .. } = side;
        let id = store.slice(&[Member::new("packetId", Type::Int(ids.width()))]);
        let header = lowering.body("packet", Type::Container(id))?;
        match self.states.iter().find(|family| family.name == state) {
            Some(family) if family.header != header => {
                return Err(JsonError::new("its ids have another type than the other direction's"));
            }
            Some(_) => {}
            None => self.states.push(states::state(state, header)),
        }
        for &NamedValue { name: stated, value, .. } in ids.values {
            let name = store.text(&stated.to_upper_camel_case());
            let message =
                store.text(&PacketName { state, way: &side.way.to_snake_case(), name }.to_string());
            let command = value.try_into().map_err(|_| {
                JsonError::new(format!("{value} is too large an id")).in_key(stated)
            })?;
            let route = Route { channel: state, delivery: Delivery::Reliable };
            let revision =
                Revision { versions, command, direction, route, also_on: &[], basis: None };
            let body = side.bodies.outcome(Some(value)).unwrap_or(Type::Void);
            let layout = lowering.body(name, body).map_err(|it| it.in_key(stated))?;
            if self.packets.insert(message, (revision, layout)).is_some() {
                return Err(JsonError::new("two packets have this name").in_key(stated));
            }
        }
        Ok(())
    }
}

/// The ids of a `packet`, and the body for each.
fn packets<'s>(parser: &mut TypeParser<'_, 's>) -> Checked<(Int<'s>, Outcomes<'s>)> {
    let packet = parser.ty(&"packet".into())?;
    let Some(&[Member { ty: Type::Int(ids), .. }, Member { ty: Type::Switch(bodies), .. }]) =
        parser.definitions.members(packet)
    else {
        return Err(
            JsonError::new("expected a container of a mapper and a switch").in_key("packet")
        );
    };
    Ok((ids, Outcomes::new(None, bodies, ids, None)))
}
