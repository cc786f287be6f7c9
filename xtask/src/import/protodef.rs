//! Imports a ProtoDef folder: its packets as a schema's messages are, and a module for each release.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use wire_conformance::protodef::{Packet, ProtoDef};
use wire_facts::FileError;

use super::folder::{Folder, Module, Spelling};
use super::names::pascal_case;
use super::schema::{Filing, declare};
use super::summary::Summary;

/// Declares what the reference has and `out` lacks.
pub(crate) fn import(reference: &ProtoDef<'_>, out: &Path) -> Result<Summary, FileError> {
    let mut folder = Folder::open(out, Spelling::States)?;
    let mut namesakes = HashMap::<_, Vec<_>>::new();
    for packet in reference.schema.messages.iter().filter_map(|it| Packet::of(it.name)) {
        namesakes.entry(packet.name).or_default().push(packet);
    }
    declare(&reference.schema, &mut folder, |message| {
        let packet =
            Packet::of(message.name).unwrap_or(Packet { state: "", way: "", name: message.name });
        let Packet { state, way, name } = packet;
        let doc =
            format!("Packets of the state {state:?} that travel {}.", way.replace('_', " the "));
        Filing {
            module: Module::new(&format!("{state}_{way}"), &doc),
            name: type_name(packet, namesakes.get(name).map_or(&[], Vec::as_slice)),
        }
    })?;
    folder.add_releases(&reference.releases);
    folder.write()
}

/// A packet's name, with its state and its direction where others have that name too.
fn type_name(packet: Packet<'_>, namesakes: &[Packet<'_>]) -> String {
    let states = BTreeSet::from_iter(namesakes.iter().map(|it| it.state));
    let goes_both_ways =
        namesakes.iter().any(|it| it.state == packet.state && it.way != packet.way);
    let state = if states.len() > 1 { packet.state } else { "" };
    pascal_case(&format!(
        "{state} {} {}",
        packet.name,
        if goes_both_ways { packet.way } else { "" }
    ))
}
