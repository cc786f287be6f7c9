//! Splits a payload into its packets.

use alloc::{borrow::Cow, sync::Arc, vec};
use core::{fmt, iter::FusedIterator};

use super::channel::{Incoming, ResolvedChannel};
use super::container::EntryReader;
use super::endpoint::Endpoint;
use super::header::{Header, Offsets};
use super::link::Link;
use crate::framing::compile_time::NameHash;
use crate::framing::end::End;
use crate::framing::packet::{self, Arrival, Origin};
use crate::framing::packet_address::{PacketAddress, Space};
use crate::framing::{Tables, by_layout};
use crate::{Arena, Result, Value};

/// A packet from a channel: a whole payload, or an entry of a container.
pub type Packet<'a> = packet::Packet<'a, OnChannel>;

/// A [`Packet`] that owns its bytes.
pub type OwnedPacket = packet::OwnedPacket<OnChannel>;

/// The origin of a packet from a channel.
#[derive(Clone, Copy)]
pub struct OnChannel {
    id: u8,
    hash: NameHash,
    command: u16,
    is_escaped: bool,
    object: u32,
    /// Up to this many of the body's last bytes may be padding.
    padding: u8,
}

impl Origin for OnChannel {
    type Shared = Arc<Endpoint>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn arrival<'a>(&self, endpoint: &'a Self::Shared) -> Arrival<'a> {
        let End { role: reader, version, least_verified } = endpoint.end;
        let space = Some(Space { version, channel: self.hash, families: &endpoint.families });
        let address = PacketAddress { number: self.command.into(), reader, space };
        Arrival { address, key: &endpoint.key, padding: self.padding, least_verified }
    }

    fn describe(&self, endpoint: &Self::Shared, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let channel = endpoint.find_channel(self.id).map_or("", |channel| &channel.name);
        write!(f, "{} on {channel}", self.command)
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
        self.origin.command
    }

    /// The object that its header names, or 0.
    #[inline]
    pub fn object(&self) -> u32 {
        self.origin.object
    }

    /// Its header, which writes back as it came.
    #[inline]
    pub fn header(&self) -> Header {
        let extra = self.offsets().map(|it| it.read_extra(self.head(), self.command()));
        Header { object: self.object(), extra: extra.unwrap_or_default() }
    }

    /// Its header's bytes. For an entry of a container, those that it would have had alone.
    pub fn header_bytes(&self) -> Cow<'a, [u8]> {
        let ([], Some(offsets)) = (self.head(), self.offsets()) else { return self.head().into() };
        let mut bytes = vec![0; offsets.len];
        offsets.write(&mut bytes, self.command(), self.header());
        bytes.into()
    }

    #[inline]
    fn offsets(&self) -> Option<&Offsets> {
        let offsets = self.shared.find_channel(self.origin.id)?.offsets.as_ref()?;
        Some(&offsets[usize::from(self.origin.is_escaped)])
    }
}

impl<P> Link<'_, P> {
    /// The packets of a deciphered payload that came on the channel with this id.
    #[inline]
    pub fn packets<'a>(&'a self, channel: u8, payload: &'a [u8]) -> Packets<'a> {
        let Self { endpoint, tables, .. } = self;
        Packets { endpoint, tables, channel, payload, has_begun: false, entries: None }
    }

    /// A packet's header, with a value for each field of its family's. It needs the feature `tools`.
    pub fn header_fields(&self, packet: &Packet<'_>) -> Result<Value> {
        let (layout, bytes) = (self.family(packet.channel())?.header, packet.header_bytes());
        Ok(by_layout::decode_prefix(layout, None, &bytes, &Arena::new(), None)?.0)
    }
}

/// The packets of one payload: one, or each entry of a container. It goes on after an entry with a
/// bad header, and ends where the next entry cannot be found.
#[must_use = "packets are read only as they are taken"]
pub struct Packets<'a> {
    endpoint: &'a Arc<Endpoint>,
    tables: &'a Tables<'a>,
    channel: u8,
    payload: &'a [u8],
    has_begun: bool,
    entries: Option<EntryReader<'a>>,
}

impl<'a> Packets<'a> {
    /// Whether the payload begins as a container does.
    pub fn is_container(&self) -> bool {
        self.endpoint.find_channel(self.channel).is_some_and(|it| it.is_container(self.payload))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(&mut self) -> Result<Option<Packet<'a>>> {
        let Self { endpoint, tables, channel: id, payload, .. } = *self;
        // An entry has no bytes of a header.
        let packet = |channel: &ResolvedChannel, incoming, padding, bytes: Option<_>| {
            let Incoming { command, is_escaped, object, body } = incoming;
            let origin = OnChannel { id, hash: channel.hash, command, is_escaped, object, padding };
            Packet::of(endpoint, origin, bytes.unwrap_or(body), body)
        };
        if !core::mem::replace(&mut self.has_begun, true) {
            let (channel, padding) = (endpoint.channel(id)?, endpoint.padding_to_accept(payload));
            if !channel.is_container(payload) {
                let incoming = channel.read_header(payload, || endpoint.family(tables, id))?;
                return Ok(Some(packet(channel, incoming, padding, Some(payload))));
            } else if !channel.ignores_containers {
                channel.check_packs(endpoint.end.role.incoming())?;
                self.entries = Some(EntryReader::new(channel, payload, padding)?);
            }
        }
        let Some(entries) = &mut self.entries else { return Ok(None) };
        Ok(entries.next()?.map(|incoming| packet(entries.channel, incoming, 0, None)))
    }
}

impl<'a> Iterator for Packets<'a> {
    type Item = Result<Packet<'a>>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

impl FusedIterator for Packets<'_> {}
