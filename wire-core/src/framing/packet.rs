//! A received message that is yet to be decoded, whichever transport it came from.

use alloc::sync::Arc;
use core::{fmt, ops::Range};

use super::address::{PacketAddress, Space};
use super::body::{Body, Ending, Options};
use super::compile_time::NameHash;
use super::dispatch::Dispatch;
use super::key::Key;
use super::role::Role;
use crate::layout::Verified;
use crate::{Address, Arena, Error, Layout, Result, Version};

/// What a transport found out about a packet from the bytes around its body.
pub trait Origin: Copy {
    /// What the packets of one link share. A packet borrows it, and an owned packet has a clone.
    type Shared: Clone + 'static;

    fn address<'a>(&'a self, shared: &'a Self::Shared) -> PacketAddress<'a>;

    fn options<'a>(&self, shared: &'a Self::Shared) -> Options<'a>;

    /// The level below which its link refuses a message.
    fn least_verified(&self, _shared: &Self::Shared) -> Verified {
        Verified::No
    }

    /// Names the packet in its `Debug`.
    fn describe(&self, shared: &Self::Shared, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#06X}", self.address(shared).number)
    }
}

/// A received message that is yet to be decoded. Links give them, and [`Packet::new`] makes one from
/// what a transport of your own delivered.
pub struct Packet<'a, O: Origin = Delivered> {
    pub(super) shared: &'a O::Shared,
    pub(super) origin: O,
    /// Its header and then its body.
    pub(super) bytes: &'a [u8],
    body: &'a [u8],
    error: Option<&'a Error>,
}

impl<'a, O: Origin> Packet<'a, O> {
    /// `body` is the end of `bytes`.
    #[inline]
    pub(super) fn from_parts(
        shared: &'a O::Shared,
        origin: O,
        bytes: &'a [u8],
        body: &'a [u8],
    ) -> Self {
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
        let Some(position) = D::__position(self.address()) else { return Ok(None) };
        if self.least_verified() > Verified::No {
            D::__level(position).require(self.least_verified())?;
        }
        D::__read(position, self.readable_body(), arena)
    }

    /// A copy that borrows nothing, to be decoded later or on another thread.
    pub fn into_owned(self) -> OwnedPacket<O> {
        let Self { shared, origin, bytes, body, error } = self;
        let (shared, error) = (shared.clone(), error.cloned());
        let body = bytes.len() - body.len()..bytes.len();
        OwnedPacket { shared, origin, bytes: bytes.into(), body, error }
    }

    /// Whether it is the message that has this address.
    #[doc(hidden)]
    pub fn is_addressed_to(&self, address: &Address<'_>) -> bool {
        self.address().matches(*address, None)
    }

    /// Reads the body with a reader such as the interpreter's, which gives a value and the bytes after
    /// it. Those are an error unless they are padding, or the layout allows them.
    #[doc(hidden)]
    pub fn read_with<T>(
        &self,
        layout: &Layout<'_>,
        read_prefix: impl FnMut(&'a [u8]) -> Result<(T, &'a [u8])>,
    ) -> Result<T> {
        self.check()?;
        self.readable_body().read_with(&Ending::of(layout), read_prefix)
    }

    #[inline]
    pub(super) fn least_verified(&self) -> Verified {
        self.origin.least_verified(self.shared)
    }

    /// The bytes before its body.
    pub(super) fn head(&self) -> &'a [u8] {
        &self.bytes[..self.bytes.len() - self.body.len()]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn address(&self) -> PacketAddress<'_> {
        self.origin.address(self.shared)
    }

    #[inline]
    pub(super) fn readable_body(&self) -> Body<'a> {
        Body { bytes: self.body, options: self.origin.options(self.shared) }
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
pub struct OwnedPacket<O: Origin = Delivered> {
    pub(super) shared: O::Shared,
    pub(super) origin: O,
    /// Its header, its body, and then anything. A framer uses it again once the packet is dropped.
    pub(super) bytes: Arc<[u8]>,
    pub(super) body: Range<usize>,
    pub(super) error: Option<Error>,
}

impl<O: Origin> OwnedPacket<O> {
    /// The packet, borrowed from this.
    pub fn packet(&self) -> Packet<'_, O> {
        let Self { ref shared, origin, ref bytes, ref body, ref error } = *self;
        let bytes = &bytes[..body.end];
        Packet { shared, origin, bytes, body: &bytes[body.start..], error: error.as_ref() }
    }

    /// [`Packet::decode`].
    pub fn decode<'a, D: Dispatch<'a>>(&'a self, arena: &'a Arena) -> Result<Option<D>> {
        self.packet().decode(arena)
    }
}

impl<O: Origin> fmt::Debug for OwnedPacket<O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.packet().fmt(f)
    }
}

/// The origin of a packet that a transport of your own delivered.
#[derive(Clone, Copy)]
pub struct Delivered {
    number: u32,
    reader: Role,
    on: Option<(NameHash, Version)>,
}

impl<'a> Packet<'a> {
    /// A body that this end received under this opcode.
    pub fn new(reader: Role, number: u32, body: &'a [u8]) -> Self {
        Self::from_parts(Key::NONE, Delivered { number, reader, on: None }, body, body)
    }

    /// The same packet, for messages with revisions: its number is a command on this channel.
    pub fn on(mut self, channel: &str, version: Version) -> Self {
        self.origin.on = Some((NameHash::of(channel), version));
        self
    }

    /// The same packet, with the key of its enciphered fields.
    pub fn with_key(self, key: &'a Key) -> Self {
        Self { shared: key, ..self }
    }
}

impl Origin for Delivered {
    type Shared = Key;

    #[inline]
    fn address<'a>(&'a self, _: &'a Key) -> PacketAddress<'a> {
        let space = self.on.as_ref().map(|(channel, version)| Space::of(version, *channel));
        PacketAddress { number: self.number, reader: self.reader, space }
    }

    #[inline]
    fn options<'a>(&self, key: &'a Key) -> Options<'a> {
        Options { key, padding: 0 }
    }
}
