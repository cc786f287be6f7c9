//! What reading and writing the payloads of one destination share.

use std::{
    cell::RefCell,
    collections::{BTreeMap, btree_map::Entry},
};

use wire_core::{
    Blowfish, Cipher, Delivery,
    framing::{Role, channels::Link},
};

use super::{
    catalog::{Catalog, MessageType},
    destination::Destination,
    error::PayloadError,
    row::Row,
};

/// Reads and writes the payloads of one [`Destination`].
pub struct PayloadCodec<'a> {
    pub(super) catalog: &'a Catalog<'a>,
    pub(super) destination: Destination,
    pub(super) key: Option<Vec<u8>>,
    cipher: Option<Blowfish>,
    /// Only a versioned destination has one.
    pub(super) channel: Option<ChannelEnds<'a>>,
    /// Where the catalog has each opcode or command that has been met.
    positions: RefCell<BTreeMap<u16, usize>>,
}

/// A channel, with both ends of the link that has it.
pub(super) struct ChannelEnds<'a> {
    pub(super) id: u8,
    pub(super) sender: Link<'a>,
    pub(super) receiver: Link<'a>,
    /// The field of a header that repeats the command, if this version has one.
    pub(super) echo: Option<&'a str>,
}

impl ChannelEnds<'_> {
    /// The command and the delivery of a message, if it may be sent here.
    pub(super) fn route(&self, ty: &MessageType<'_>) -> wire_core::Result<(u16, Delivery)> {
        self.sender.route(&ty.address, self.id).map_err(|error| error.in_type(ty.name.to_owned()))
    }
}

impl<'a> PayloadCodec<'a> {
    /// The codec of a destination. `key` is for messages that have an enciphered field.
    pub fn new(
        catalog: &'a Catalog<'a>,
        destination: Destination,
        key: Option<&[u8]>,
    ) -> Result<Self, PayloadError> {
        let cipher = key.map(Blowfish::new).transpose()?;
        let channel = match &destination {
            Destination::Opcode { .. } => None,
            Destination::Channel { version, channel, dir } => {
                let tables = catalog.tables.as_ref().ok_or(PayloadError::NotVersioned)?;
                let sender = Link::new(tables, *version, Role::sending(*dir))?;
                let mut receiver = Link::new(tables, *version, Role::receiving(*dir))?;
                if let Some(cipher) = &cipher {
                    receiver = receiver.with_cipher(cipher.clone());
                }
                let echo = tables.protocol_at(*version).and_then(|protocol| protocol.echo);
                Some(ChannelEnds { id: sender.channel(channel)?, sender, receiver, echo })
            }
        };
        Ok(Self {
            catalog,
            destination,
            key: key.map(Vec::from),
            cipher,
            channel,
            positions: RefCell::default(),
        })
    }

    /// The codec of the one destination that a row describes, with the row's key.
    pub fn for_row(catalog: &'a Catalog<'a>, row: &Row) -> Result<Self, PayloadError> {
        Self::new(catalog, catalog.destination(row)?, row.key.as_deref())
    }

    /// The type of an opcode or a command. The catalog is searched only until that is found.
    pub(super) fn find_type(
        &self,
        number: u16,
        has_it: impl Fn(&MessageType<'_>) -> bool,
    ) -> Option<MessageType<'a>> {
        let types = &self.catalog.types;
        let position = match self.positions.borrow_mut().entry(number) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(unknown) => *unknown.insert(types.iter().position(has_it)?),
        };
        Some(types[position])
    }

    /// Where its payloads travel.
    pub fn destination(&self) -> &Destination {
        &self.destination
    }

    /// Whether a message may be sent here. A reader is more lenient: it takes a command on any
    /// channel of its family.
    pub fn carries(&self, ty: &MessageType<'_>) -> bool {
        self.channel.as_ref().is_none_or(|channel| channel.route(ty).is_ok())
    }

    /// The cipher of its key.
    pub fn cipher(&self) -> Option<&dyn Cipher> {
        self.cipher.as_ref().map(|cipher| cipher as &dyn Cipher)
    }
}
