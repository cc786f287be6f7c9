//! What a packet from a channel says of its channel and its header.

use alloc::{borrow::Cow, sync::Arc, vec};
use core::fmt;

use super::header::{Header, Offsets, WireCommand};
use super::link::{Endpoint, Link};
use crate::framing::address::{PacketAddress, Space};
use crate::framing::body::Options;
use crate::framing::by_layout;
use crate::framing::compile_time::NameHash;
use crate::framing::packet::{self, Origin};
use crate::layout::Verified;
use crate::{Result, Value};

/// A packet from a channel: a whole payload, or an entry of a container.
pub type Packet<'a> = packet::Packet<'a, OnChannel>;

/// A [`Packet`] that owns its bytes.
pub type OwnedPacket = packet::OwnedPacket<OnChannel>;

/// The origin of a packet from a channel.
#[derive(Clone, Copy)]
pub struct OnChannel {
    pub(super) id: u8,
    pub(super) hash: NameHash,
    pub(super) command: WireCommand,
    pub(super) object: u32,
    /// Up to this many of the body's last bytes may be padding.
    pub(super) padding: u8,
}

impl Origin for OnChannel {
    type Shared = Arc<Endpoint>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn address<'a>(&'a self, endpoint: &'a Self::Shared) -> PacketAddress<'a> {
        let Endpoint { ref version, role, ref spaces, .. } = **endpoint;
        let space = Space { version, channel: self.hash, link: Some(spaces) };
        PacketAddress { number: self.command.number.into(), reader: role, space: Some(space) }
    }

    #[inline]
    fn options<'a>(&self, endpoint: &'a Self::Shared) -> Options<'a> {
        Options { key: &endpoint.key, padding: self.padding.into() }
    }

    #[inline]
    fn least_verified(&self, endpoint: &Self::Shared) -> Verified {
        endpoint.least_verified
    }

    fn describe(&self, endpoint: &Self::Shared, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let channel = endpoint.find_channel(self.id).map_or("", |channel| &channel.name);
        write!(f, "{} on {channel}", self.command.number)
    }
}

impl<'a> Packet<'a> {
    /// The id of the channel that it came on.
    #[inline]
    pub fn channel(&self) -> u8 {
        self.origin.id
    }

    /// Its command, and never the escape. 0 in a family that has none.
    #[inline]
    pub fn command(&self) -> u16 {
        self.origin.command.number
    }

    /// The object that its header names, or 0.
    #[inline]
    pub fn object(&self) -> u32 {
        self.origin.object
    }

    /// Its header, which writes back as it came.
    #[inline]
    pub fn header(&self) -> Header {
        let extra = self.offsets().map(|it| it.read_extra(self.head(), self.origin.command));
        Header { object: self.object(), extra: extra.unwrap_or_default() }
    }

    /// Its header's bytes. For an entry of a container, those that it would have had alone.
    pub fn header_bytes(&self) -> Cow<'a, [u8]> {
        let ([], Some(offsets)) = (self.head(), self.offsets()) else { return self.head().into() };
        let mut bytes = vec![0; offsets.len];
        offsets.write(&mut bytes, self.origin.command, &self.header());
        bytes.into()
    }

    #[inline]
    fn offsets(&self) -> Option<&Offsets> {
        let regular = self.shared.find_channel(self.origin.id)?.regular.as_ref()?;
        Some(regular.offsets(self.origin.command.escaped))
    }
}

impl<P> Link<'_, P> {
    /// A packet's header, with a value for each field of its family's. It needs the feature `tools`.
    pub fn header_fields(&self, packet: &Packet<'_>) -> Result<Value> {
        let layout = self.family(packet.channel())?.header;
        Ok(by_layout::decode_prefix(layout, &packet.header_bytes(), None)?.0)
    }
}
