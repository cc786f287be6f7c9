//! Whole payloads to named fields and back, for any protocol.
//!
//! A [`Catalog`] lists a protocol's messages, compiled or not. A [`Row`] says what is known of a
//! payload, the catalog turns that into a [`Destination`], and the destination's [`Codec`] decodes
//! and encodes. Vectors and the commands are both built on this.

mod catalog;
mod decode;
mod destination;
mod encode;
mod prefixes;
mod row;

use wire_core::{
    Blowfish, Cipher, Delivery, Version,
    framing::{Role, channels::Link},
};

pub use catalog::{Catalog, MessageType};
pub use decode::{Body, Decoded, Header, Received};
pub use destination::Destination;
pub(crate) use prefixes::Prefixes;
pub(crate) use row::hex_bytes;
pub use row::{HexError, Row, after_0x, parse_direction, parse_hex, parse_opcode};

use crate::json::JsonError;

/// Why a payload cannot be addressed, read or written.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum PayloadError {
    #[error("`{0}` is missing")]
    Missing(&'static str),
    #[error("there is no message `{0}`")]
    UnknownMessage(String),
    #[error("version {version} has no {message}")]
    NotInVersion { message: String, version: Version },
    #[error("version {version} has no channel `{channel}`")]
    UnknownChannel { channel: String, version: Version },
    #[error("no message has {0}")]
    Undeclared(Destination),
    #[error("no message has command {command} on {destination}")]
    UnknownCommand { command: u16, destination: Destination },
    #[error("{message} does not have {destination}")]
    Misaddressed { message: String, destination: Destination },
    #[error("the header's fields state command {stated}, and {message} has {command}")]
    WrongCommand { message: String, command: u16, stated: u16 },
    #[error(
        "the protocol has no channels: one with revisions is declared as `REGISTRY for TABLES`"
    )]
    NotVersioned,
    #[error("it does not fit the container: it is too long, has another delivery, or is the 256th")]
    DoesNotPack,
    #[error("entry {index}: {error}")]
    InEntry { index: usize, error: Box<Self> },
    #[error("fields.{0}")]
    Fields(#[from] JsonError),
    #[error(transparent)]
    Wire(#[from] wire_core::Error),
}

impl PayloadError {
    fn in_entry(self, index: usize) -> Self {
        Self::InEntry { index, error: Box::new(self) }
    }
}

/// Reads and writes the payloads of one [`Destination`].
pub struct Codec<'a> {
    catalog: &'a Catalog<'a>,
    destination: Destination,
    cipher: Option<Blowfish>,
    /// Only a versioned destination has one.
    channel: Option<Channel<'a>>,
}

/// A channel, with both ends of the link that has it.
struct Channel<'a> {
    id: u8,
    sender: Link<'a>,
    receiver: Link<'a>,
}

impl Channel<'_> {
    /// The command and the delivery of a message, if it may be sent here.
    fn route(&self, ty: &MessageType<'_>) -> wire_core::Result<(u16, Delivery)> {
        self.sender.route(&ty.address, self.id).map_err(|error| error.in_type(ty.name.to_owned()))
    }
}

impl<'a> Codec<'a> {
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
                Some(Channel { id: sender.channel(channel)?, sender, receiver })
            }
        };
        Ok(Self { catalog, destination, cipher, channel })
    }

    /// The codec of the one destination that a row describes, with the row's key.
    pub fn for_row(catalog: &'a Catalog<'a>, row: &Row) -> Result<Self, PayloadError> {
        Self::new(catalog, catalog.destination(row)?, row.key.as_deref())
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
