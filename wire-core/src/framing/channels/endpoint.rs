//! The tables resolved for one end at one version, and where a message goes by them.

use alloc::{format, string::ToString, vec::Vec};

use super::channel::{OutgoingHeader, ResolvedChannel};
use super::header::Header;
use crate::framing::any_message::Identity;
use crate::framing::body::read_padded;
use crate::framing::compile_time::NameHash;
use crate::framing::end::{End, Routing, Via};
use crate::framing::outgoing::{Fill, Outgoing};
use crate::framing::{AnyMessage, Channel, Family, Fault, Key, Role, Tables, by_layout};
use crate::layout::Verified;
use crate::{Arena, Error, Result, Version};

/// The bytes of a [`Cipher`](crate::Cipher)'s block.
const BLOCK: usize = 8;

/// The part of a link that borrows nothing, so that an owned packet or an outbox can keep it.
#[derive(Clone)]
pub struct Endpoint {
    pub(super) end: End,
    pub(super) key: Key,
    /// The channels of each family that has commands.
    pub(super) families: Vec<Vec<NameHash>>,
    /// Whether what it sends is padded to a whole block, and whether what it receives is.
    pads: bool,
    is_padded: bool,
    /// By id.
    channels: Vec<Option<ResolvedChannel>>,
}

impl Endpoint {
    pub(super) fn new(tables: &Tables<'_>, version: Version, role: Role) -> Result<Self> {
        let (Some(protocol), Some(listed), Some(families)) =
            (tables.protocol_at(version), tables.channels_at(version), tables.families_at(version))
        else {
            let ranges = || tables.protocol.iter().map(|revision| revision.versions);
            let from = ranges().map(|range| range.from).min().unwrap_or(version);
            let until = ranges().map(|range| range.until).max().unwrap_or(version);
            return Err(Fault::UnknownVersion { version, known: (from..until).into() }.into());
        };
        let bad = |problem| Fault::BadTables { version, problem };
        let mut channels = Vec::<Option<ResolvedChannel>>::new();
        for channel @ &Channel { name, id, .. } in listed.channels {
            let family = tables.checked_family(version, name).map_err(|it| bad(it.concat()))?;
            let hash = NameHash::of(name);
            if let Some(twin) = channels.iter().flatten().find(|it| it.id == id || it.hash == hash)
            {
                Err(bad(format!("channels `{}` and `{name}` share an id or a name", twin.name)))?;
            }
            channels.resize(channels.len().max(usize::from(id) + 1), None);
            channels[usize::from(id)] =
                Some(ResolvedChannel::new(tables, version, channel, family));
        }
        let families = families.families.iter().filter(|it| it.command.is_some()).map(|family| {
            let carriers = listed.channels.iter().filter(|it| it.family == family.name);
            carriers.map(|it| NameHash::of(it.name)).collect()
        });
        let [pads, is_padded] = [role.outgoing(), role.incoming()]
            .map(|way| protocol.padded.is_some_and(|it| it.overlaps(way)));
        let (end, key) = (End { role, version, least_verified: Verified::No }, Key::NONE.clone());
        Ok(Self { end, key, families: families.collect(), pads, is_padded, channels })
    }

    #[inline]
    pub(super) fn find_channel(&self, id: u8) -> Option<&ResolvedChannel> {
        self.channels.get(usize::from(id))?.as_ref()
    }

    #[inline]
    pub(super) fn channel(&self, id: u8) -> Result<&ResolvedChannel> {
        self.find_channel(id).ok_or_else(move || self.no_channel(id))
    }

    /// `name` is only for the error.
    #[inline]
    pub(super) fn channel_named(&self, hash: NameHash, name: &str) -> Result<&ResolvedChannel> {
        let found = self.channels.iter().flatten().find(|channel| channel.hash == hash);
        found.ok_or_else(|| self.no_channel(format_args!("`{name}`")))
    }

    /// A channel's family, in the tables that this was resolved from.
    #[inline(never)]
    pub(super) fn family<'t>(&self, tables: &Tables<'t>, id: u8) -> Result<&'t Family<'t>> {
        let family = tables.family_of(self.end.version, &self.channel(id)?.name);
        family.ok_or_else(|| self.no_channel(id))
    }

    #[cold]
    fn no_channel(&self, channel: impl ToString) -> Error {
        Fault::UnknownChannel { channel: channel.to_string(), version: self.end.version }.into()
    }

    /// Where a message goes and its body: on the channel with this id, or else on its revision's own.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn outgoing<'a, M: AnyMessage + ?Sized>(
        &'a self,
        message: &'a M,
        id: Option<u8>,
    ) -> Result<(Routing<'static>, Outgoing<impl Fill + use<'a, M>>)> {
        let channel = id.map(|id| self.channel(id)).transpose();
        let channel = channel.map_err(|error| message.__identity().blame(error))?;
        self.end.outgoing(message, &self.key, channel.map_or(Via::OwnChannel, ResolvedChannel::via))
    }

    /// The header of a message that goes there, if its channel's has room for all of it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn header(&self, to: Routing<'_>, header: Header) -> Result<OutgoingHeader<'_>> {
        self.channel_named(to.hash, to.route.channel)?.outgoing(
            to.number,
            header,
            to.route.delivery,
        )
    }

    /// Appends a payload of one message, unless the other end would read it as something else.
    #[inline]
    pub(super) fn write_alone(
        &self,
        &OutgoingHeader { channel, offsets, command, header, .. }: &OutgoingHeader<'_>,
        body: &Outgoing<impl Fill>,
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        let start = out.len();
        let len = body.append(out, offsets.len, |room| offsets.write(room, command, header))?;
        let checked = channel.check_alone(&out[start..]).and_then(|()| match body.identity {
            Some(identity) if identity.read_back.is_some() && self.padding_to_add(len) > 0 => {
                self.check_padding(identity, &out[start + offsets.len..], self.padding_to_add(len))
            }
            _ => Ok(()),
        });
        checked.inspect_err(|_| out.truncate(start)).map(|()| len)
    }

    #[inline]
    pub(super) fn padding_to_add(&self, len: usize) -> usize {
        if self.pads { len.wrapping_neg() % BLOCK } else { 0 }
    }

    /// How many of a received payload's last bytes may be padding.
    #[inline]
    pub(super) fn padding_to_accept(&self, payload: &[u8]) -> u8 {
        if self.is_padded && payload.len().is_multiple_of(BLOCK) { BLOCK as u8 - 1 } else { 0 }
    }

    /// Reads a body as the other end will, once it is padded, and refuses it if that changes it.
    #[cold]
    fn check_padding(&self, identity: &Identity, body: &[u8], padding: usize) -> Result<()> {
        let (padded, cipher) = (&[body, &[0; BLOCK][..padding]].concat(), self.key.cipher());
        // The sender made this body, so there is no budget to hold it to.
        let (arena, layout) = (&Arena::with_budget(usize::MAX), identity.layout);
        let read = |it| by_layout::decode_prefix(layout, identity.read_back, it, arena, cipher);
        let (sent, _) = read(body)?;
        match read_padded(padded, BLOCK as u8 - 1, layout, read) {
            Ok(arrived) if arrived == sent => Ok(()),
            _ => Err(identity.blame(Fault::ChangedByPadding { padding })),
        }
    }
}
