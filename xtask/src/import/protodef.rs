//! Imports a ProtoDef folder: its packets as a schema's messages are, and a module for each release.

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use wire_conformance::protodef::{PacketName, ProtoDef};

use super::dialect::Dialect;
use super::folder::{Folder, TypeInfo};
use super::names::pascal_case;
use super::schema::declare;

const DIALECT: Dialect = Dialect { has_names: true, has_unions: true, has_states: true };

/// Declares what the reference has and `out` lacks.
pub(crate) fn import(reference: &ProtoDef<'_>, out: &Path) -> Result<String> {
    let mut folder = Folder::open(out, DIALECT)?;
    let packets = reference.schema.messages.iter().filter_map(|it| PacketName::of(it.name));
    let namesakes = packets.into_group_map_by(|packet| packet.name);
    declare(&reference.schema, &mut folder, |message| {
        let packet = PacketName::of(message.name);
        let packet = packet.unwrap_or(PacketName { state: "", way: "", name: message.name });
        let PacketName { state, way, name } = packet;
        let doc =
            format!("Packets of the state {state:?} that travel {}.", way.replace('_', " the "));
        let name = type_name(packet, namesakes.get(name).map_or(&[], Vec::as_slice));
        TypeInfo::new(&format!("{state}_{way}"), &doc, name)
    })?;
    folder.add_releases(&reference.releases);
    folder.write()
}

/// A packet's name, with its state and its direction where others have that name too.
fn type_name(
    PacketName { state, way, name }: PacketName<'_>,
    namesakes: &[PacketName<'_>],
) -> String {
    let way = if namesakes.iter().any(|it| it.state == state && it.way != way) { way } else { "" };
    let state = if namesakes.iter().any(|it| it.state != state) { state } else { "" };
    pascal_case(&format!("{state} {name} {way}"))
}
