//! The tables, resolved for one version so that no packet has to look at a name or a layout.

use alloc::{boxed::Box, format, string::ToString, vec::Vec};

use super::header::{Forms, Numbering};
use crate::framing::body::{Key, Terms};
use crate::framing::const_text::NameKey;
use crate::framing::lookup::Hints;
use crate::framing::{Channel, Family, Fault, Gate, Role, Tables};
use crate::{Cipher, Direction, Error, Result, Revision, Version};

/// All that a link's packets need of it. It borrows nothing, so that an owned packet can keep it.
#[derive(Clone)]
pub(super) struct Resolved {
    pub version: Version,
    pub role: Role,
    padded: Option<Direction>,
    lanes: Box<[Lane]>,
    /// The position of each channel's lane, by its id.
    positions: [u16; 256],
    pub hints: Hints,
    pub key: Key,
}

/// A channel with its family.
#[derive(Clone)]
pub(super) struct Lane {
    pub id: u8,
    pub name: Box<str>,
    pub key: NameKey,
    /// The other channels on which a command means the same.
    siblings: Box<[NameKey]>,
    pub forms: Option<Forms>,
    /// Every command below this travels as itself, which is nearly all of them.
    plain_below: u32,
    reserved: Box<[u16]>,
    escape: Option<u16>,
    pub containers: Option<Containers>,
}

/// What a channel does with a payload that begins with the marker.
#[derive(Clone, Copy)]
pub(super) struct Containers {
    pub marker: u8,
    /// Which way they may travel on this channel.
    direction: Option<Direction>,
    /// One that may not is dropped without an error.
    pub ignored: bool,
}

impl Containers {
    #[inline]
    pub fn travel(&self, way: Direction) -> bool {
        self.direction.is_some_and(|direction| direction.overlaps(way))
    }
}

impl Resolved {
    pub fn new(tables: &Tables<'_>, version: Version, role: Role) -> Result<Self> {
        let (Some(protocol), Some(channels), Some(families)) =
            (tables.protocol_at(version), tables.channels_at(version), tables.families_at(version))
        else {
            let ranges = || tables.protocol.iter().map(|revision| revision.versions);
            let from = ranges().map(|range| range.from).min().unwrap_or(version);
            let until = ranges().map(|range| range.until).max().unwrap_or(version);
            return Err(Fault::UnknownVersion { version, known: (from..until).into() }.into());
        };
        let bad = |problem| Fault::BadTables { version, problem };
        let (mut lanes, mut positions) = (Vec::<Lane>::new(), [u16::MAX; 256]);
        for channel in channels.channels {
            let Channel { name, id, family } = *channel;
            let family = families.get(family).ok_or_else(|| {
                bad(format!("channel `{name}` carries `{family}`, which is not a family"))
            })?;
            if let Some(field) = family.missing_field() {
                Err(bad(format!("the header of `{}` has no field `{field}`", family.name)))?;
            }
            if let Some(twin) = lanes.iter().find(|it| it.id == id || it.key == NameKey::of(name)) {
                Err(bad(format!("channels `{}` and `{name}` share an id or a name", twin.name)))?;
            }
            positions[usize::from(id)] = lanes.len() as u16;
            let containers = Containers::of(tables, version, channel, family);
            let forms = Forms::of(family, protocol.echo);
            lanes.push(Lane::new(channel, family, forms, channels.channels, containers));
        }
        let (padded, lanes) = (protocol.padded, lanes.into());
        Ok(Self { version, role, padded, lanes, positions, hints: Hints::new(), key: None })
    }

    #[inline]
    pub fn find_lane(&self, id: u8) -> Option<&Lane> {
        self.lanes.get(usize::from(self.positions[usize::from(id)]))
    }

    #[inline]
    pub fn lane(&self, id: u8) -> Result<&Lane> {
        self.find_lane(id).ok_or_else(move || self.no_channel(id))
    }

    #[inline]
    pub fn lane_named(&self, key: NameKey) -> Option<&Lane> {
        self.lanes.iter().find(|lane| lane.key == key)
    }

    /// The revision that covers this version. The newest is tried first, as most servers want that.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn revision_of<'a>(&self, revisions: &'a [Revision<'a>]) -> Option<&'a Revision<'a>> {
        let begun = |revision: &Revision<'_>| revision.versions.from <= self.version;
        let latest = match revisions.last()? {
            last if begun(last) => last,
            _ => revisions[..revisions.partition_point(begun)].last()?,
        };
        (self.version < latest.versions.until).then_some(latest)
    }

    /// A lane's family, in the tables that this was resolved from.
    pub fn family<'t>(&self, tables: &Tables<'t>, lane: &Lane) -> Result<&'t Family<'t>> {
        tables.family_of(self.version, &lane.name).ok_or_else(|| self.no_channel(lane.id))
    }

    #[inline]
    pub fn cipher(&self) -> Option<&dyn Cipher> {
        Terms { key: &self.key, padding: 0 }.cipher()
    }

    #[inline]
    pub fn pads(&self, way: Direction) -> bool {
        self.padded.is_some_and(|padded| padded.overlaps(way))
    }

    #[cold]
    pub fn no_channel(&self, channel: impl ToString) -> Error {
        Fault::UnknownChannel { channel: channel.to_string(), version: self.version }.into()
    }

    #[cold]
    pub fn no_containers(&self, lane: &Lane, direction: Direction) -> Error {
        Fault::NoContainers { channel: lane.name.to_string(), direction, version: self.version }
            .into()
    }
}

impl Containers {
    fn of(
        tables: &Tables<'_>,
        version: Version,
        channel: &Channel<'_>,
        family: &Family<'_>,
    ) -> Option<Self> {
        let reserved = family.command?.reserved;
        let rule = tables.containers.iter().find(|rule| {
            rule.versions.contains(version)
                && rule.family == family.name
                && reserved.contains(&rule.marker.into())
        })?;
        let open = match rule.gate {
            Gate::Ignored => false,
            Gate::Only(channels) => channels.contains(&channel.name),
            Gate::Any => true,
        };
        let (direction, ignored) = (open.then_some(rule.direction), rule.gate == Gate::Ignored);
        Some(Self { marker: rule.marker, direction, ignored })
    }
}

impl Lane {
    fn new(
        channel: &Channel<'_>,
        family: &Family<'_>,
        forms: Option<Forms>,
        all: &[Channel<'_>],
        containers: Option<Containers>,
    ) -> Self {
        let reserved = family.command.map_or(&[][..], |command| command.reserved);
        let escape = family.command.and_then(|command| command.escape).map(|escape| escape.value);
        let capacity = forms.map_or(u16::MAX.into(), |forms| forms.plain.command.max()) + 1;
        let special = reserved.iter().chain(&escape);
        let siblings = all.iter().filter(|other| {
            family.command.is_some() && other.family == family.name && other.id != channel.id
        });
        Self {
            id: channel.id,
            name: channel.name.into(),
            key: NameKey::of(channel.name),
            siblings: siblings.map(|other| NameKey::of(other.name)).collect(),
            forms,
            plain_below: special.map(|&value| value.into()).fold(capacity, u32::min),
            reserved: reserved.into(),
            escape,
            containers,
        }
    }

    /// Whether a command means the same here as on that channel.
    #[inline]
    pub fn numbers_like(&self, channel: NameKey) -> bool {
        self.key == channel || self.has_sibling(channel)
    }

    #[inline(never)]
    fn has_sibling(&self, channel: NameKey) -> bool {
        self.siblings.contains(&channel)
    }

    /// Whether this value of the command field is the escape. A reserved one is an error.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn escapes(&self, leading: u16) -> Result<bool> {
        if u32::from(leading) < self.plain_below { Ok(false) } else { self.high_escapes(leading) }
    }

    #[inline(never)]
    fn high_escapes(&self, leading: u16) -> Result<bool> {
        match self.escape {
            Some(escape) if escape == leading => Ok(true),
            _ if self.reserved.contains(&leading) => Err(self.bad_command(leading.into())),
            _ => Ok(false),
        }
    }

    /// How a command travels: as itself wherever it fits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn numbering(&self, command: u16, forms: &Forms) -> Result<Numbering> {
        let (plain, wide) = (Numbering { command, escaped: false }, u32::from(command));
        match self.escape {
            _ if wide < self.plain_below => Ok(plain),
            _ if self.escapes(command)? => Err(self.bad_command(command.into())),
            _ if wide <= forms.plain.command.max() => Ok(plain),
            Some(_) if wide <= forms.escaped.extended.max() => {
                Ok(Numbering { command, escaped: true })
            }
            _ => Err(self.bad_command(command.into())),
        }
    }

    /// Refuses a lone message whose first byte is that of a container.
    #[inline]
    pub fn check_opening(&self, payload: &[u8]) -> Result<()> {
        match self.containers {
            Some(Containers { marker, .. }) if payload.first() == Some(&marker) => {
                Err(self.reads_as_container(marker))
            }
            _ => Ok(()),
        }
    }

    #[cold]
    fn reads_as_container(&self, marker: u8) -> Error {
        Fault::ReadsAsContainer { channel: self.name.to_string(), marker }.into()
    }

    #[inline]
    pub fn regular(&self) -> Result<&Forms> {
        self.forms.as_ref().ok_or_else(|| self.irregular())
    }

    #[cold]
    pub fn irregular(&self) -> Error {
        Fault::IrregularHeader { channel: self.name.to_string() }.into()
    }

    #[cold]
    pub fn bad_command(&self, command: i128) -> Error {
        Fault::BadCommand { channel: self.name.to_string(), command }.into()
    }

    #[cold]
    pub fn cut_short(&self, needed: usize, has: usize) -> Error {
        Fault::HeaderCutShort { channel: self.name.to_string(), needed, has }.into()
    }

    #[cold]
    pub fn no_room(&self, what: &'static str) -> Error {
        Fault::HeaderDoesNotFit { channel: self.name.to_string(), what }.into()
    }
}
