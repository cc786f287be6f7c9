//! A received message that is yet to be decoded, whichever transport it came from.

use alloc::{sync::Arc, vec::Vec};
use core::fmt;

use super::body::{PacketBody, read_padded};
use super::compile_time::NameHash;
use super::dispatch::Dispatch;
use super::end::check_verified;
use super::key::Key;
use super::packet_address::{PacketAddress, Space};
use super::role::Role;
use crate::layout::Verified;
use crate::{Address, Arena, Error, Layout, Result, Version};

/// What a transport found out about a packet from the bytes around its body.
pub trait Origin: Copy {
    /// What the packets of one link share. A packet borrows it, and an owned packet has a clone.
    type Shared: Clone + 'static;

    fn arrival<'a>(&self, shared: &'a Self::Shared) -> Arrival<'a>;

    /// Names the packet in its `Debug`.
    fn describe(&self, shared: &Self::Shared, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#06X}", self.arrival(shared).address.number)
    }
}

/// Which message a packet is, and what its link says of reading it.
pub struct Arrival<'a> {
    pub(super) address: PacketAddress<'a>,
    pub(super) key: &'a Key,
    /// Up to this many of the body's last bytes may be padding.
    pub(super) padding: u8,
    pub(super) least_verified: Verified,
}

/// A received message that is yet to be decoded. Links give them, and [`Packet::new`] makes one from
/// what a transport of your own delivered.
pub struct Packet<'a, O: Origin = PacketAddress<'static>> {
    pub(super) shared: &'a O::Shared,
    pub(super) origin: O,
    /// Its header and then its body.
    pub(super) bytes: &'a [u8],
    /// The end of `bytes`.
    pub(super) body: &'a [u8],
    pub(super) error: Option<&'a Error>,
}

impl<'a, O: Origin> Packet<'a, O> {
    #[inline]
    pub(super) fn of(shared: &'a O::Shared, origin: O, bytes: &'a [u8], body: &'a [u8]) -> Self {
        Self { shared, origin, bytes, body, error: None }
    }

    /// The bytes after its header, with any padding.
    #[inline]
    pub fn body(&self) -> &'a [u8] {
        self.body
    }

    /// The error of a frame whose content cannot be read. A link or a framer gives that error in place
    /// of the packet. The tokio codec gives a packet that holds it, so that its stream goes on.
    #[inline]
    pub fn check(&self) -> Result<()> {
        self.error.map_or(Ok(()), |error| Err(error.clone()))
    }

    /// Decodes it, or gives `None` if it is not one of `D`'s messages.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn decode<D: Dispatch<'a>>(&self, arena: &'a Arena) -> Result<Option<D>> {
        self.check()?;
        let Arrival { address, key, padding, least_verified } = self.arrival();
        let Some(position) = D::__position(address) else { return Ok(None) };
        if least_verified > Verified::No {
            check_verified(D::__MEMBERS[position].layout, least_verified)?;
        }
        D::__read(position, &PacketBody { bytes: self.body, key, padding, arena })
    }

    /// A copy that borrows nothing, to be decoded later or on another thread.
    pub fn into_owned(self) -> OwnedPacket<O> {
        let Self { shared, origin, bytes, body, error } = self;
        let (shared, bytes, error) = (shared.clone(), bytes.into(), error.cloned());
        OwnedPacket(Arc::new(PacketParts { shared, origin, bytes, body_len: body.len(), error }))
    }

    /// Whether it is the message that has this address.
    #[doc(hidden)]
    pub fn is_addressed_to(&self, address: &Address<'_>) -> bool {
        self.arrival().address.matches(*address, None)
    }

    /// Reads the body with a reader such as the interpreter's, and accepts the padding that its link does.
    #[doc(hidden)]
    pub fn read_with<T>(
        &self,
        layout: &Layout<'_>,
        read_prefix: impl FnMut(&'a [u8]) -> Result<(T, &'a [u8])>,
    ) -> Result<T> {
        self.check()?;
        read_padded(self.body, self.arrival().padding, layout, read_prefix)
    }

    /// The bytes before its body.
    pub(super) fn head(&self) -> &'a [u8] {
        &self.bytes[..self.bytes.len() - self.body.len()]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn arrival(&self) -> Arrival<'a> {
        self.origin.arrival(self.shared)
    }
}

// Deriving these would ask them of what is only borrowed.
impl<O: Origin> Copy for Packet<'_, O> {}

impl<O: Origin> Clone for Packet<'_, O> {
    fn clone(&self) -> Self {
        *self
    }
}

/// It leaves the body out, as a field may be secret.
impl<O: Origin> fmt::Debug for Packet<'_, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Packet(")?;
        self.origin.describe(self.shared, f)?;
        write!(f, ", {} bytes)", self.body.len())
    }
}

/// A [`Packet`] that owns its bytes, so that it can cross threads. It shares its link's key.
#[derive(Clone)]
pub struct OwnedPacket<O: Origin = PacketAddress<'static>>(
    pub(super) Arc<PacketParts<O, O::Shared>>,
);

/// The parts of an [`OwnedPacket`]. They are behind one pointer, so that a packet is cheap to move, and a
/// framer can use them again once it is dropped.
pub(super) struct PacketParts<O, S> {
    pub shared: S,
    pub origin: O,
    pub bytes: Vec<u8>,
    pub body_len: usize,
    pub error: Option<Error>,
}

impl<O: Origin> OwnedPacket<O> {
    /// The packet, borrowed from this.
    #[inline]
    pub fn packet(&self) -> Packet<'_, O> {
        let PacketParts { shared, origin, bytes, body_len, error } = &*self.0;
        let body = &bytes[bytes.len() - body_len..];
        Packet { shared, origin: *origin, bytes, body, error: error.as_ref() }
    }

    /// [`Packet::decode`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn decode<'a, D: Dispatch<'a>>(&'a self, arena: &'a Arena) -> Result<Option<D>> {
        self.packet().decode(arena)
    }
}

impl<O: Origin> fmt::Debug for OwnedPacket<O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.packet().fmt(f)
    }
}

/// A transport of your own knows a packet's address, and nothing else.
impl Origin for PacketAddress<'static> {
    type Shared = Key;

    #[inline]
    fn arrival<'a>(&self, key: &'a Key) -> Arrival<'a> {
        Arrival { address: *self, key, padding: 0, least_verified: Verified::No }
    }
}

impl<'a> Packet<'a> {
    /// A body that this end received under this opcode.
    pub fn new(reader: Role, number: u32, body: &'a [u8]) -> Self {
        Self::of(Key::NONE, PacketAddress { number, reader, space: None }, body, body)
    }

    /// The same packet, for messages with revisions: its number is a command on this channel.
    pub fn on(mut self, channel: &str, version: Version) -> Self {
        self.origin.space = Some(Space { version, channel: NameHash::of(channel), families: &[] });
        self
    }

    /// The same packet, with the key of its enciphered fields.
    pub fn with_key(self, key: &'a Key) -> Self {
        Self { shared: key, ..self }
    }
}
