//! What reading and writing the payloads of one destination share.

use std::{cell::RefCell, collections::hash_map::Entry, ptr, rc::Rc};

use foldhash::HashMap;
use wire_core::framing::{
    Family, Role,
    channels::{Header, Link},
};
use wire_core::{Blowfish, Cipher, Delivery, interpreter::Interpreter};

use super::catalog::{Catalog, MessageType};
use super::destination::Destination;
use super::error::Result;
use super::fields::MessageJson;
use super::row::Row;

/// Reads and writes the payloads of one [`Destination`]. It keeps what it works out for each
/// layout, so it pays to use it again.
pub struct PayloadCodec<'a> {
    pub(super) catalog: &'a Catalog<'a>,
    pub(super) destination: Destination,
    cipher: Option<Blowfish>,
    /// Only a versioned destination has one.
    pub(super) channel: Option<ChannelEnds<'a>>,
    /// The type of each opcode or command that has been met.
    types: RefCell<HashMap<u16, MessageType<'a>>>,
    /// The keys of each type that has been met, by the address of its layout.
    layouts: RefCell<HashMap<usize, Rc<MessageJson<'a>>>>,
}

/// A channel, with both ends of the link that has it.
pub(super) struct ChannelEnds<'a> {
    pub id: u8,
    pub family: &'a Family<'a>,
    pub sender: Link<'a>,
    pub receiver: Link<'a>,
}

impl ChannelEnds<'_> {
    /// The command and the delivery of a message, if it may be sent here.
    pub fn route(&self, ty: &MessageType<'_>) -> wire_core::Result<(u16, Delivery)> {
        self.sender.route(&ty.address, self.id).map_err(|error| error.in_type(ty.name.to_owned()))
    }

    /// A body under a header that has only this command. The header must be of a fixed size.
    pub fn write_plain(&self, command: u16, body: &[u8]) -> wire_core::Result<Vec<u8>> {
        let mut payload = Vec::new();
        self.sender.write_body(self.id, Header::NONE, command, body, &mut payload).and(Ok(payload))
    }
}

impl<'a> PayloadCodec<'a> {
    /// The codec of a destination. `key` is for messages that have an enciphered field.
    pub fn new(
        catalog: &'a Catalog<'a>,
        destination: Destination,
        key: Option<&[u8]>,
    ) -> Result<Self> {
        let (cipher, mut channel) = (key.map(Blowfish::new).transpose()?, None);
        if let Destination::Channel { version, channel: ref name, dir } = destination {
            let sender = catalog.link(version, Role::sending(dir))?;
            let mut receiver = catalog.link(version, Role::receiving(dir))?;
            if let Some(cipher) = &cipher {
                receiver = receiver.with_cipher(cipher.clone());
            }
            let id = sender.channel(name)?;
            channel = Some(ChannelEnds { id, family: sender.family(id)?, sender, receiver });
        }
        let (types, layouts) = Default::default();
        Ok(Self { catalog, destination, cipher, channel, types, layouts })
    }

    /// The codec of the one destination that a row describes, with the row's key.
    pub fn for_row(catalog: &'a Catalog<'a>, row: &Row) -> Result<Self> {
        Self::new(catalog, catalog.destination(row)?, row.key.as_deref())
    }

    /// The type of an opcode or a command. The catalog is searched only until that is found.
    pub(super) fn find_type(
        &self,
        number: u16,
        has_it: impl Fn(&&MessageType<'a>) -> bool,
    ) -> Option<MessageType<'a>> {
        Some(match self.types.borrow_mut().entry(number) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(*self.catalog.types.iter().find(has_it)?),
        })
    }

    pub(crate) fn json(&self, ty: &MessageType<'a>) -> Rc<MessageJson<'a>> {
        let header = self.channel.as_ref().map(|channel| channel.family.header);
        let (mut known, address) = (self.layouts.borrow_mut(), ptr::from_ref(ty.layout).addr());
        known.entry(address).or_insert_with(|| MessageJson::new(header, ty.layout).into()).clone()
    }

    /// The interpreter of a message's body, with this codec's key.
    pub(crate) fn interpreter(&self, ty: &MessageType<'a>) -> Rc<Interpreter<'_>> {
        let plain = self.json(ty).body.interpreter.clone();
        self.cipher().map(|it| (*plain).clone().with_cipher(Some(it)).into()).unwrap_or(plain)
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
