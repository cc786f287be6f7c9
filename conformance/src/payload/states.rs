//! The tables of a stream protocol with states, for a registry that lists only its messages.

use std::collections::BTreeSet;

use wire_core::{
    Layout, Versions,
    framing::{
        Channel, ChannelsRevision, Command, FamiliesRevision, Family, ProtocolRevision, Tables,
        stream::Format,
    },
    layout::{Field, Int, Store},
};

use super::catalog::Catalog;

impl<'a> Catalog<'a> {
    /// The catalog with the tables that a format implies, if it has states and no tables. Each state is a
    /// channel, and a payload is an opcode and a body.
    pub fn framed_by(self, format: Option<&Format>, store: &'a Store) -> Self {
        let format = format.filter(|it| it.first_state().is_some() && self.tables.is_none());
        let Some(header) = format.map(Format::header) else { return self };
        let opcode = header.fields()[header.opcode_index()];
        let int = Int { code: opcode.code, ..Int::unsigned(1) };
        let fields = store.slice(&[Field::new(opcode.name, 0, int.into())]);
        let header = store.keep(Layout::new("Header", fields));
        let command = Some(Command { field: opcode.name, reserved: &[], escape: None });

        let revisions = self.types.iter().flat_map(|ty| ty.revisions());
        let states = BTreeSet::from_iter(revisions.map(|revision| revision.route.channel));
        let channels =
            (0..=u8::MAX).zip(&states).map(|(id, name)| Channel { name, id, family: name });
        let families = states.iter().map(|name| Family { name, header, command, object: None });
        let channels = store.slice(&Vec::from_iter(channels));
        let families = store.slice(&Vec::from_iter(families));
        let versions = Versions::since([0; 4]);
        let tables = Tables {
            protocol: store.slice(&[ProtocolRevision::new(versions)]),
            channels: store.slice(&[ChannelsRevision { versions, channels }]),
            families: store.slice(&[FamiliesRevision { versions, families }]),
            containers: &[],
        };
        Self { tables: Some(tables), ..self }
    }
}
