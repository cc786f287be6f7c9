//! One end of a connection: its channels, its cipher, and the writing of lone messages.

use alloc::{sync::Arc, vec::Vec};
use core::{fmt, marker::PhantomData};

use super::endpoint::Endpoint;
use super::header::Header;
use crate::framing::compile_time::NameHash;
use crate::framing::{AnyMessage, Family, Fault, Key, Role, Tables, by_layout, outgoing};
use crate::layout::Verified;
use crate::{Address, Cipher, Delivery, Layout, Result, Value, Version};

/// Names a protocol's [`Tables`] in a type, which gives its [`Link`] `server` and `client`.
pub trait Protocol {
    /// Its framing.
    const TABLES: Tables<'static>;
}

/// One end of a connection, at one version.
///
/// No call depends on an earlier one. A clone is cheap, and shares the tables and the key.
pub struct Link<'t, P = ()> {
    pub(super) tables: Tables<'t>,
    pub(super) endpoint: Arc<Endpoint>,
    protocol: PhantomData<fn() -> P>,
}

/// What the transport must do with a payload that has been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sent {
    /// The id of the channel to send it on.
    pub channel: u8,
    /// The delivery that it needs there.
    pub delivery: Delivery,
    /// How many bytes were appended.
    pub len: usize,
}

impl<P: Protocol> Link<'static, P> {
    /// The server's end of a connection to a client of this version.
    pub fn server(version: Version) -> Result<Self> {
        Self::resolve(&P::TABLES, version, Role::Server)
    }

    /// The end of a client of this version.
    pub fn client(version: Version) -> Result<Self> {
        Self::resolve(&P::TABLES, version, Role::Client)
    }
}

impl<'t> Link<'t> {
    /// Either end of any protocol, such as one whose tables were loaded from a schema.
    pub fn new(tables: &Tables<'t>, version: Version, role: Role) -> Result<Self> {
        Self::resolve(tables, version, role)
    }
}

impl<'t, P> Link<'t, P> {
    fn resolve(tables: &Tables<'t>, version: Version, role: Role) -> Result<Self> {
        let endpoint = Arc::new(Endpoint::new(tables, version, role)?);
        Ok(Self { tables: *tables, endpoint, protocol: PhantomData })
    }

    /// The same end, which refuses to read or write a message that is `verified` to less than this.
    pub fn requiring(mut self, level: Verified) -> Self {
        Arc::make_mut(&mut self.endpoint).end.least_verified = level;
        self
    }

    /// The same end with a [`Blowfish`](crate::Blowfish) key, for payloads and enciphered fields.
    #[cfg(feature = "blowfish")]
    pub fn with_key(self, key: &[u8]) -> Result<Self> {
        Ok(self.with_cipher(crate::Blowfish::new(key)?))
    }

    /// The same end with a cipher, for payloads and enciphered fields.
    pub fn with_cipher(mut self, cipher: impl Cipher + Send + Sync + 'static) -> Self {
        Arc::make_mut(&mut self.endpoint).key = Key::new(cipher);
        self
    }

    /// Its cipher, if it has been given one.
    pub fn cipher(&self) -> Option<&dyn Cipher> {
        self.endpoint.key.cipher()
    }

    /// The client's version.
    pub fn version(&self) -> Version {
        self.endpoint.end.version
    }

    /// Which end this is.
    pub fn role(&self) -> Role {
        self.endpoint.end.role
    }

    /// The id that a channel has at this version.
    pub fn channel(&self, name: &str) -> Result<u8> {
        Ok(self.endpoint.channel_named(NameHash::of(name), name)?.id)
    }

    /// The name of the channel with this id.
    pub fn channel_name(&self, channel: u8) -> Result<&str> {
        Ok(&self.endpoint.channel(channel)?.name)
    }

    /// The family that the channel with this id carries.
    pub fn family(&self, channel: u8) -> Result<&'t Family<'t>> {
        self.endpoint.family(&self.tables, channel)
    }

    /// The header of the transport's datagrams at this version.
    pub fn transport_header(&self) -> Option<&'t Layout<'t>> {
        self.tables.protocol_at(self.version())?.transport_header
    }

    /// Enciphers one whole payload, first padding it with zeros where this end pads at this version.
    pub fn encipher(&self, payload: &mut Vec<u8>) -> Result<()> {
        let cipher = self.cipher().ok_or(Fault::NoKey)?;
        payload.resize(payload.len() + self.endpoint.padding_to_add(payload.len()), 0);
        cipher.encipher(payload);
        Ok(())
    }

    /// Deciphers one whole payload, ready for [`packets`](Self::packets).
    pub fn decipher(&self, payload: &mut [u8]) -> Result<()> {
        self.cipher().ok_or(Fault::NoKey)?.decipher(payload);
        Ok(())
    }

    /// Appends a message's payload, and says which channel and delivery it needs. On an error, `out`
    /// is as it was.
    ///
    /// `header` is an object's id, [`Header::NONE`], or a packet's [`header`](super::Packet::header).
    /// It is an error to send a type that this version, or this end, does not have.
    #[inline]
    pub fn write(
        &self,
        header: impl Into<Header>,
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<Sent> {
        self.send(None, header.into(), message, out)
    }

    /// As [`write`](Self::write), for a channel that the revision names as its own or in `also_on`.
    #[inline]
    pub fn write_on(
        &self,
        channel: u8,
        header: impl Into<Header>,
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<Sent> {
        self.send(Some(channel), header.into(), message, out)
    }

    #[inline]
    fn send(
        &self,
        channel: Option<u8>,
        header: Header,
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<Sent> {
        let (to, body) = self.endpoint.outgoing(message, channel)?;
        let to = self.endpoint.header(to, header).map_err(|error| body.blame(error))?;
        let len = self.endpoint.write_alone(&to, &body, out)?;
        Ok(Sent { channel: to.channel.id, delivery: to.delivery, len })
    }

    /// The command and the delivery of a message on a channel, if this end may send it there.
    #[doc(hidden)]
    pub fn route(&self, address: &Address<'_>, channel: u8) -> Result<(u16, Delivery)> {
        let to = self.endpoint.end.route(*address, None, self.endpoint.channel(channel)?.via())?;
        Ok((to.number, to.route.delivery))
    }

    /// Appends a header and a body that is already encoded, and says how many bytes they took.
    pub fn write_body(
        &self,
        channel: u8,
        header: impl Into<Header>,
        command: u16,
        body: &[u8],
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        let channel = self.endpoint.channel(channel)?;
        let to = channel.outgoing(command, header.into(), Delivery::Reliable)?;
        self.endpoint.write_alone(&to, &outgoing::encoded(body), out)
    }

    /// Appends a header, given a value for each field of its layout, and a body that is already
    /// encoded. It gives the command that those fields state. It needs the feature `tools`.
    pub fn write_fields(
        &self,
        channel: u8,
        header: &Value,
        body: &[u8],
        out: &mut Vec<u8>,
    ) -> Result<u16> {
        let (family, channel) = (self.family(channel)?, self.endpoint.channel(channel)?);
        let payload = [&by_layout::encode(family.header, header)?, body].concat();
        channel.check_alone(&payload)?;
        let read = channel.read_header(&payload, || Ok(family))?;
        if read.body.len() != body.len() {
            Err(channel.no_room("fields that are absent, as the body would be read as them"))?;
        }
        out.extend(&payload);
        Ok(read.command)
    }
}

// Deriving these would ask them of `P`, which is only a name.
impl<P> Clone for Link<'_, P> {
    fn clone(&self) -> Self {
        Self { endpoint: Arc::clone(&self.endpoint), ..*self }
    }
}

impl<P> fmt::Debug for Link<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut link = f.debug_struct("Link");
        link.field("role", &self.role()).field("version", &self.version()).finish_non_exhaustive()
    }
}
