//! What a versioned protocol says about everything around its message bodies.
//!
//! The tables borrow, so that a protocol can build them in a `const` and a loader can build them in
//! a [`Store`](crate::layout::Store).

use alloc::vec::Vec;

use super::compile_time::{each, find, same};
use crate::layout::{Field, Layout};
use crate::{Arena, Direction, Result, Revision, Value, Version, Versions, Wire};

/// The framing of a versioned protocol. Within `protocol`, `channels` and `families`, ranges do not
/// overlap, and the protocol has the versions that all three describe.
#[derive(Clone, Copy, Debug)]
pub struct Tables<'a> {
    /// The cipher's padding and the transport's header.
    pub protocol: &'a [ProtocolRevision<'a>],
    /// The channels.
    pub channels: &'a [ChannelsRevision<'a>],
    /// The families that they carry.
    pub families: &'a [FamiliesRevision<'a>],
    /// Where several messages may share a payload.
    pub containers: &'a [ContainerRevision<'a>],
}

/// What lies below the channels, over a range of versions.
#[derive(Clone, Copy, Debug)]
pub struct ProtocolRevision<'a> {
    /// The range.
    pub versions: Versions,
    /// Which way payloads are padded to a whole cipher block, with arbitrary bytes.
    pub padded: Option<Direction>,
    /// A header field that repeats the command, in each family that has a field of this name.
    pub echo: Option<&'a str>,
    /// The header of the transport's datagrams.
    pub transport_header: Option<&'a Layout<'a>>,
    /// That header's generated code, where it is a declared type.
    #[doc(hidden)]
    pub transport_codec: Option<HeaderCodec>,
    /// The library that the transport is a variant of.
    pub base: Option<TransportBase<'a>>,
    /// The numbers that the transport is built with.
    pub constants: &'a [TransportConstant<'a>],
    /// The bytes of the cipher's key.
    pub key_size: Option<u16>,
    /// What a client is given as its key, such as `text`.
    pub key_form: Option<&'a str>,
}

/// The library that a transport is a variant of. Links do not use it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TransportBase<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its release.
    pub version: &'a str,
}

/// A number that a transport is built with. Links do not use it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TransportConstant<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its value in this protocol.
    pub value: i64,
    /// Its value in the unchanged library.
    pub stock: i64,
}

impl<'a> ProtocolRevision<'a> {
    /// A range that states nothing.
    pub const fn new(versions: Versions) -> Self {
        Self {
            versions,
            padded: None,
            echo: None,
            transport_header: None,
            transport_codec: None,
            base: None,
            constants: &[],
            key_size: None,
            key_form: None,
        }
    }

    /// Sets [`padded`](field@Self::padded).
    pub const fn padded(self, direction: Direction) -> Self {
        Self { padded: Some(direction), ..self }
    }

    /// Sets [`echo`](field@Self::echo).
    pub const fn echo(self, field: &'a str) -> Self {
        Self { echo: Some(field), ..self }
    }

    /// Sets [`base`](field@Self::base).
    pub const fn base(self, name: &'a str, version: &'a str) -> Self {
        Self { base: Some(TransportBase { name, version }), ..self }
    }

    /// Sets [`constants`](field@Self::constants).
    pub const fn constants(self, constants: &'a [TransportConstant<'a>]) -> Self {
        Self { constants, ..self }
    }

    /// Sets [`key_size`](field@Self::key_size).
    pub const fn key_size(self, bytes: u16) -> Self {
        Self { key_size: Some(bytes), ..self }
    }

    /// Sets [`key_form`](field@Self::key_form).
    pub const fn key_form(self, form: &'a str) -> Self {
        Self { key_form: Some(form), ..self }
    }

    /// Declares the transport's header.
    pub const fn transport<T: for<'w> Wire<'w>>(self) -> Self {
        let codec = HeaderCodec(|bytes| {
            let (arena, mut again) = (Arena::new(), Vec::new());
            let header = T::decode_in(bytes, &arena)?;
            header.append_to(&mut again)?;
            Ok((header.to_value(), again))
        });
        Self { transport_header: Some(T::LAYOUT), transport_codec: Some(codec), ..self }
    }
}

/// Runs a declared header through its generated code, for the checks.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct HeaderCodec(ReadAndWrite);

type ReadAndWrite = fn(&[u8]) -> Result<(Value, Vec<u8>)>;

impl HeaderCodec {
    /// Reads a whole header, and gives its fields and the bytes that it writes back.
    pub fn round_trip(self, bytes: &[u8]) -> Result<(Value, Vec<u8>)> {
        self.0(bytes)
    }
}

/// The channels of a range of versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChannelsRevision<'a> {
    /// The range.
    pub versions: Versions,
    /// Its channels.
    pub channels: &'a [Channel<'a>],
}

/// One of the transport's channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel<'a> {
    /// The name that revisions know it by.
    pub name: &'a str,
    /// The number that the transport knows it by.
    pub id: u8,
    /// The family that it carries.
    pub family: &'a str,
}

/// The families of a range of versions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FamiliesRevision<'a> {
    /// The range.
    pub versions: Versions,
    /// Its families.
    pub families: &'a [Family<'a>],
}

/// Messages that share a numbering and a header. Fields of the header are named as in
/// [`Field::name`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Family<'a> {
    /// Its name.
    pub name: &'a str,
    /// What comes before every body. It may have no fields.
    pub header: &'a Layout<'a>,
    /// Where the header has the command. A family without one has one message each way on each of
    /// its channels, numbered 0.
    pub command: Option<Command<'a>>,
    /// The field that names the object which a message concerns. A container's entries carry it.
    pub object: Option<&'a str>,
}

/// How a header carries the command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command<'a> {
    /// The field that holds it.
    pub field: &'a str,
    /// Values of that field which are kept for framing, and number no message.
    pub reserved: &'a [u16],
    /// How a command too wide for that field travels.
    pub escape: Option<Escape<'a>>,
}

/// A value of the command field which says that the command is in another field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Escape<'a> {
    /// The value.
    pub value: u16,
    /// The other field, which is present only after that value.
    pub field: &'a str,
}

/// Where one family has containers, over a range of versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContainerRevision<'a> {
    /// The range.
    pub versions: Versions,
    /// The family. The rule holds only at versions where the family reserves `marker`.
    pub family: &'a str,
    /// The first byte of a container.
    pub marker: u8,
    /// Which way containers travel.
    pub direction: Direction,
    /// Which channels they travel on.
    pub gate: Gate<'a>,
}

/// The channels that carry containers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gate<'a> {
    /// None: a reader yields no messages for a container, and a writer refuses to make one.
    Ignored,
    /// These. A container on any other is an error.
    Only(&'a [&'a str]),
    /// Every channel of the family.
    Any,
}

/// A family, or what is wrong with the tables: the parts of a sentence, which a `const` cannot join.
type FoundFamily<'a> = Result<&'a Family<'a>, [&'a str; 5]>;

impl<'a> Tables<'a> {
    /// The padding and the transport's header at a version.
    pub const fn protocol_at(&self, version: Version) -> Option<&'a ProtocolRevision<'a>> {
        find!(self.protocol, |revision| revision.versions.contains(version))
    }

    /// The channels at a version.
    pub const fn channels_at(&self, version: Version) -> Option<&'a ChannelsRevision<'a>> {
        find!(self.channels, |revision| revision.versions.contains(version))
    }

    /// The families at a version.
    pub const fn families_at(&self, version: Version) -> Option<&'a FamiliesRevision<'a>> {
        find!(self.families, |revision| revision.versions.contains(version))
    }

    /// The family that a channel carries at a version.
    pub const fn family_of(&self, version: Version, channel: &str) -> Option<&'a Family<'a>> {
        let Some(channels) = self.channels_at(version) else { return None };
        let Some(channel) = channels.get(channel) else { return None };
        let Some(families) = self.families_at(version) else { return None };
        families.get(channel.family)
    }

    /// As [`family_of`](Self::family_of), if that family's header has the fields that it names.
    pub(super) const fn checked_family(
        &self,
        version: Version,
        channel: &'a str,
    ) -> FoundFamily<'a> {
        if let Some(family) = self.family_of(version, channel) {
            let Some(field) = family.missing_field() else { return Ok(family) };
            Err(["the header of family `", family.name, "` has no field `", field, "`"])
        } else if let Some(channels) = self.channels_at(version)
            && let Some(found) = channels.get(channel)
        {
            Err(["channel `", channel, "` carries `", found.family, "`, which is not a family"])
        } else {
            Err(["there is no channel `", channel, "`", "", ""])
        }
    }

    /// The one family that all of a revision's channels carry at a version.
    #[doc(hidden)]
    pub const fn family_of_revision(&self, version: Version, of: &Revision<'a>) -> FoundFamily<'a> {
        let own = self.checked_family(version, of.route.channel);
        each!(of.also_on, |also| match (own, self.checked_family(version, also.channel)) {
            (Ok(own), Ok(other)) if !same(own.name, other.name) => {
                return Err([
                    "`",
                    of.route.channel,
                    "` and `",
                    also.channel,
                    "` carry different families",
                ]);
            }
            (Ok(_), Err(problem)) => return Err(problem),
            _ => {}
        });
        own
    }

    /// The next version at which the channels or the families may change, if both describe this one.
    pub const fn next_change(&self, version: Version) -> Option<Version> {
        let Some(channels) = self.channels_at(version) else { return None };
        let Some(families) = self.families_at(version) else { return None };
        Some(channels.versions.intersection(families.versions).until)
    }
}

impl<'a> ChannelsRevision<'a> {
    /// The channel with this name.
    pub const fn get(&self, name: &str) -> Option<&'a Channel<'a>> {
        find!(self.channels, |channel| same(channel.name, name))
    }
}

impl<'a> FamiliesRevision<'a> {
    /// The family with this name.
    pub const fn get(&self, name: &str) -> Option<&'a Family<'a>> {
        find!(self.families, |family| same(family.name, name))
    }
}

impl<'a> Family<'a> {
    /// Whether a message of this family can have this command: the header has room for it, and it
    /// is not kept for framing.
    pub const fn can_number(&self, command: u16) -> bool {
        let Some(rule) = self.command else { return command == 0 };
        if find!(rule.reserved, |reserved| *reserved == command).is_some() {
            return false;
        }
        match rule.escape {
            Some(escape) if escape.value == command => false,
            Some(escape) if self.holds(escape.field, command) => true,
            _ => self.holds(rule.field, command),
        }
    }

    /// A field that the family names and its header lacks.
    const fn missing_field(&self) -> Option<&'a str> {
        let named = match self.command {
            Some(Command { field, escape: Some(escape), .. }) => {
                [Some(field), Some(escape.field), self.object]
            }
            Some(Command { field, .. }) => [Some(field), None, self.object],
            None => [None, None, self.object],
        };
        each!(&named, |name| if matches!(name, Some(name) if self.field(name).is_none()) {
            return *name;
        });
        None
    }

    /// Whether the header has a number of this name that is wide enough for the command.
    const fn holds(&self, field: &str, command: u16) -> bool {
        let Some(field) = self.field(field) else { return false };
        matches!(field.shape.int(), Some(number) if number.holds(command as i128))
    }

    const fn field(&self, name: &str) -> Option<&'a Field<'a>> {
        find!(self.header.fields(), |field| same(field.name, name))
    }
}
