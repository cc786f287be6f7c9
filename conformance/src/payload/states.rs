//! The tables of a stream protocol with states. Each state is a channel with a family of its own, and a
//! payload is an opcode and a body.

use std::collections::{BTreeMap, BTreeSet};

use wire_core::framing::{
    Channel, ChannelsRevision, Command, FamiliesRevision, Family, ProtocolRevision, Tables,
    stream::Format,
};
use wire_core::layout::{Field, Store};
use wire_core::{Layout, Versions};

use super::catalog::Catalog;

impl<'a> Catalog<'a> {
    /// The catalog with the tables that a format implies, if it has states and no tables.
    pub fn framed_by(self, format: Option<&Format>, store: &'a Store) -> Self {
        let format = format.filter(|it| it.first_state.is_some() && self.tables.is_none());
        let Some(header) = format.map(Format::header) else { return self };
        let opcode = header.fields()[header.opcode_index];
        let header = store.keep(Layout::new(
            "Header",
            store.slice(&[Field::new(opcode.name, 0, opcode.int().into())]),
        ));
        let revisions = self.types.iter().flat_map(|ty| ty.revisions());
        let states = BTreeSet::from_iter(revisions.map(|revision| revision.route.channel));
        let families = store.slice(&Vec::from_iter(states.into_iter().map(|it| state(it, header))));
        let always = FamiliesRevision { versions: Versions::since([0; 4]), families };
        Self { tables: Some(tables_of_states(&[always], store)), ..self }
    }
}

/// The family of a state, whose header is only the opcode.
pub(crate) fn state<'a>(name: &'a str, header: &'a Layout<'a>) -> Family<'a> {
    let command =
        header.fields().first().map(|it| Command { field: it.name, reserved: &[], escape: None });
    Family { name, header, command, object: None }
}

/// A state's id is its place among all that have been seen.
pub(crate) fn tables_of_states<'a>(rows: &[FamiliesRevision<'a>], store: &'a Store) -> Tables<'a> {
    let (mut ids, mut protocol, mut channels) = (BTreeMap::new(), Vec::new(), Vec::new());
    for &FamiliesRevision { versions, families } in rows {
        let own = Vec::from_iter(families.iter().map(|&Family { name, .. }| {
            let next = ids.len() as u8;
            Channel { name, id: *ids.entry(name).or_insert(next), family: name }
        }));
        channels.push(ChannelsRevision { versions, channels: store.slice(&own) });
        protocol.push(ProtocolRevision::new(versions));
    }
    let (protocol, channels) = (store.slice(&protocol), store.slice(&channels));
    Tables { protocol, channels, families: store.slice(rows), containers: &[] }
}
