//! Imports a ProtoDef folder: its packets as a schema's messages are, and a module for each release.

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use wire_conformance::protodef::{Packet, ProtoDef};

use super::folder::{Filing, Folder};
use super::names::pascal_case;
use super::schema::declare;
use crate::target::ReferenceKind;

/// Declares what the reference has and `out` lacks.
pub(crate) fn import(reference: &ProtoDef<'_>, out: &Path) -> Result<String> {
    let mut folder = Folder::open(out, ReferenceKind::ProtoDef)?;
    let packets = reference.schema.messages.iter().filter_map(|it| Packet::of(it.name));
    let namesakes = packets.into_group_map_by(|packet| packet.name);
    declare(&reference.schema, &mut folder, |message| {
        let packet = Packet::of(message.name);
        let packet = packet.unwrap_or(Packet { state: "", way: "", name: message.name });
        let Packet { state, way, name } = packet;
        let doc =
            format!("Packets of the state {state:?} that travel {}.", way.replace('_', " the "));
        let name = type_name(packet, namesakes.get(name).map_or(&[], Vec::as_slice));
        Filing::new(&format!("{state}_{way}"), &doc).named(name, None)
    })?;
    folder.add_releases(&reference.releases);
    folder.write()
}

/// A packet's name, with its state and its direction where others have that name too.
fn type_name(Packet { state, way, name }: Packet<'_>, namesakes: &[Packet<'_>]) -> String {
    let way = if namesakes.iter().any(|it| it.state == state && it.way != way) { way } else { "" };
    let state = if namesakes.iter().any(|it| it.state != state) { state } else { "" };
    pascal_case(&format!("{state} {name} {way}"))
}
