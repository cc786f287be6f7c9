//! The tables resolved for one end at one version, and where a message goes by them.

use alloc::{format, string::ToString, vec::Vec};

use super::channel::{OutgoingHeader, ResolvedChannel};
use super::header::Header;
use crate::framing::any_message::Identity;
use crate::framing::body::read_padded;
use crate::framing::compile_time::NameHash;
use crate::framing::end::{End, check_verified};
use crate::framing::outgoing::{Fill, Outgoing};
use crate::framing::{Channel, Family, Fault, Key, Role, Tables, by_layout};
use crate::layout::Verified;
use crate::{Address, Arena, Delivery, Error, Result, Version};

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
        for channel @ &Channel { name, id, family } in listed.channels {
            let family = families.get(family).ok_or_else(|| {
                bad(format!("channel `{name}` carries `{family}`, which is not a family"))
            })?;
            if let Some(field) = family.missing_field() {
                Err(bad(format!("the header of `{}` has no field `{field}`", family.name)))?;
            }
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

    /// A message's header: on the channel with this id, or else on its revision's own.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn address(
        &self,
        identity: &Identity,
        id: Option<u8>,
        header: Header,
    ) -> Result<OutgoingHeader<'_>> {
        check_verified(identity.layout, self.end.least_verified)?;
        let (channel, command, delivery) =
            self.route(identity.address, identity.channel, id).map_err(|it| identity.blame(it))?;
        channel.outgoing(command, header, delivery).map_err(|it| identity.blame(it))
    }

    /// A message's channel, command and delivery. `own` is the channel of all its revisions, where the
    /// caller knows it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn route(
        &self,
        address: Address<'_>,
        own: Option<NameHash>,
        id: Option<u8>,
    ) -> Result<(&ResolvedChannel, u16, Delivery)> {
        let revision = self.end.revision(address)?;
        let own = own.unwrap_or_else(|| NameHash::of(revision.route.channel));
        let channel = match id {
            Some(id) => self.channel(id)?,
            None => self.channel_named(own, revision.route.channel)?,
        };
        let route = match channel.hash == own {
            true => Some(&revision.route),
            false => revision.also_on.iter().find(|route| *route.channel == *channel.name),
        };
        let fault = |channel| Fault::WrongChannel { channel, version: self.end.version };
        Ok((channel, revision.command, route.ok_or_else(|| channel.fault(fault))?.delivery))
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
