//! One end of a connection, with the tables resolved for its version.

use alloc::{boxed::Box, format, string::ToString, sync::Arc, vec::Vec};
use core::{fmt, marker::PhantomData};

use super::channel::ResolvedChannel;
use super::container::ContainerRule;
use super::header::RegularHeader;
use crate::framing::address::Spaces;
use crate::framing::compile_time::NameHash;
use crate::framing::{Channel, Family, Fault, Key, Role, Tables};
use crate::layout::Verified;
use crate::{Direction, Error, Layout, Result, Version};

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
        Arc::make_mut(&mut self.endpoint).least_verified = level;
        self
    }

    /// The client's version.
    pub fn version(&self) -> Version {
        self.endpoint.version
    }

    /// Which end this is.
    pub fn role(&self) -> Role {
        self.endpoint.role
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

/// The part of a link that borrows nothing, so that an owned packet or an outbox can keep it.
#[derive(Clone)]
pub struct Endpoint {
    pub(super) version: Version,
    pub(super) role: Role,
    pub(super) padded: Option<Direction>,
    pub(super) key: Key,
    pub(super) least_verified: Verified,
    pub(super) spaces: Spaces,
    channels: Box<[ResolvedChannel]>,
    /// The position of each channel, by its id. That of an unused id is past the end.
    positions: [u16; 256],
}

impl Endpoint {
    fn new(tables: &Tables<'_>, version: Version, role: Role) -> Result<Self> {
        let (Some(protocol), Some(listed), Some(families)) =
            (tables.protocol_at(version), tables.channels_at(version), tables.families_at(version))
        else {
            let ranges = || tables.protocol.iter().map(|revision| revision.versions);
            let from = ranges().map(|range| range.from).min().unwrap_or(version);
            let until = ranges().map(|range| range.until).max().unwrap_or(version);
            return Err(Fault::UnknownVersion { version, known: (from..until).into() }.into());
        };
        let bad = |problem| Fault::BadTables { version, problem };
        let (mut channels, mut positions) = (Vec::<ResolvedChannel>::new(), [u16::MAX; 256]);
        let mut numbered = Vec::new();
        for channel @ &Channel { name, id, family } in listed.channels {
            let family = families.get(family).ok_or_else(|| {
                bad(format!("channel `{name}` carries `{family}`, which is not a family"))
            })?;
            if let Some(field) = family.missing_field() {
                Err(bad(format!("the header of `{}` has no field `{field}`", family.name)))?;
            }
            if let Some(twin) =
                channels.iter().find(|it| it.id == id || it.hash == NameHash::of(name))
            {
                Err(bad(format!("channels `{}` and `{name}` share an id or a name", twin.name)))?;
            }
            positions[usize::from(id)] = channels.len() as u16;
            numbered
                .extend(family.command.map(|_| (NameHash::of(name), NameHash::of(family.name))));
            let header = RegularHeader::of(family, protocol.echo);
            let containers = ContainerRule::of(tables, version, name, family);
            channels.push(ResolvedChannel::new(channel, family, header, containers));
        }
        let (padded, key, spaces) = (protocol.padded, Key::NONE.clone(), Spaces::new(numbered));
        let (least_verified, channels) = (Verified::No, channels.into());
        Ok(Self { version, role, padded, key, least_verified, spaces, channels, positions })
    }

    #[inline]
    pub(super) fn find_channel(&self, id: u8) -> Option<&ResolvedChannel> {
        self.channels.get(usize::from(self.positions[usize::from(id)]))
    }

    #[inline]
    pub(super) fn channel(&self, id: u8) -> Result<&ResolvedChannel> {
        self.find_channel(id).ok_or_else(move || self.no_channel(id))
    }

    /// `name` is only for the error.
    #[inline]
    pub(super) fn channel_named(&self, hash: NameHash, name: &str) -> Result<&ResolvedChannel> {
        let found = self.channels.iter().find(|channel| channel.hash == hash);
        found.ok_or_else(|| self.no_channel(format_args!("`{name}`")))
    }

    /// A channel's family, in the tables that this was resolved from.
    #[inline(never)]
    pub(super) fn family<'t>(&self, tables: &Tables<'t>, id: u8) -> Result<&'t Family<'t>> {
        tables.family_of(self.version, &self.channel(id)?.name).ok_or_else(|| self.no_channel(id))
    }

    #[cold]
    fn no_channel(&self, channel: impl ToString) -> Error {
        Fault::UnknownChannel { channel: channel.to_string(), version: self.version }.into()
    }

    #[cold]
    pub(super) fn no_containers(&self, channel: &ResolvedChannel, direction: Direction) -> Error {
        channel.fault(|channel| Fault::NoContainers { channel, direction, version: self.version })
    }
}
