//! One end of a connection, at one version.

use alloc::{format, sync::Arc, vec::Vec};
use core::{fmt, marker::PhantomData};

use super::Packet;
use super::lane::Resolved;
use crate::framing::const_text::NameKey;
use crate::framing::{Family, Fault, Role, Tables};
use crate::interpreter::Interpreter;
use crate::{Cipher, Layout, Result, Value, Version};

/// Names a protocol's [`Tables`] in a type, which gives its [`Link`] `server` and `client`.
pub trait Protocol {
    /// Its framing.
    const TABLES: Tables<'static>;
}

/// One end of a connection, with the tables resolved for its version.
///
/// No call depends on an earlier one. A clone is cheap, and shares the tables and the key.
pub struct Link<'t, P = ()> {
    pub(super) tables: Tables<'t>,
    pub(super) resolved: Arc<Resolved>,
    protocol: PhantomData<fn() -> P>,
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
        let resolved = Arc::new(Resolved::new(tables, version, role)?);
        Ok(Self { tables: *tables, resolved, protocol: PhantomData })
    }

    /// The same end with a [`Blowfish`](crate::Blowfish) key, for payloads and enciphered fields.
    #[cfg(feature = "blowfish")]
    pub fn with_key(self, key: &[u8]) -> Result<Self> {
        Ok(self.with_cipher(crate::Blowfish::new(key)?))
    }

    /// The same end with a cipher, for payloads and enciphered fields.
    pub fn with_cipher(mut self, cipher: impl Cipher + Send + Sync + 'static) -> Self {
        Arc::make_mut(&mut self.resolved).key = Some(Arc::new(cipher));
        self
    }

    /// The client's version.
    pub fn version(&self) -> Version {
        self.resolved.version
    }

    /// Which end this is.
    pub fn role(&self) -> Role {
        self.resolved.role
    }

    /// Its cipher, if it has been given one.
    pub fn cipher(&self) -> Option<&dyn Cipher> {
        self.resolved.cipher()
    }

    /// The id that a channel has at this version.
    pub fn channel(&self, name: &str) -> Result<u8> {
        let lane = self.resolved.lane_named(NameKey::of(name)).filter(|lane| *lane.name == *name);
        lane.map(|lane| lane.id).ok_or_else(|| self.resolved.no_channel(format!("`{name}`")))
    }

    /// The name of the channel with this id.
    pub fn channel_name(&self, channel: u8) -> Result<&str> {
        Ok(&self.resolved.lane(channel)?.name)
    }

    /// The family that the channel with this id carries.
    pub fn family(&self, channel: u8) -> Result<&'t Family<'t>> {
        self.resolved.family(&self.tables, self.resolved.lane(channel)?)
    }

    /// The header of the transport's datagrams at this version.
    pub fn transport_header(&self) -> Option<&'t Layout<'t>> {
        self.tables.protocol_at(self.version())?.transport_header
    }

    /// A packet's header, with a value for each field of its [`Family::header`].
    pub fn header_fields(&self, packet: &Packet<'_>) -> Result<Value> {
        Interpreter::new(self.family(packet.channel())?.header).decode(&packet.header_bytes())
    }

    /// Enciphers one whole payload, first padding it with zeros where this end pads at this version.
    pub fn encipher(&self, payload: &mut Vec<u8>) -> Result<()> {
        let cipher = self.cipher().ok_or(Fault::NoKey)?;
        if self.resolved.pads(self.role().outgoing()) {
            payload.resize(payload.len().next_multiple_of(8), 0);
        }
        cipher.encipher(payload);
        Ok(())
    }

    /// Deciphers one whole payload, ready for [`packets`](Self::packets).
    pub fn decipher(&self, payload: &mut [u8]) -> Result<()> {
        self.cipher().ok_or(Fault::NoKey)?.decipher(payload);
        Ok(())
    }
}

// Deriving these would ask them of `P`, which is only a name.
impl<P> Clone for Link<'_, P> {
    fn clone(&self) -> Self {
        Self { resolved: Arc::clone(&self.resolved), ..*self }
    }
}

impl<P> fmt::Debug for Link<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut link = f.debug_struct("Link");
        link.field("role", &self.role()).field("version", &self.version()).finish_non_exhaustive()
    }
}
