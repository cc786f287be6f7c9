//! A channel with its family, resolved for one version: reads its headers, and checks those to write.

use alloc::{boxed::Box, string::String};

use super::header::{Header, Offsets};
use crate::framing::compile_time::NameHash;
use crate::framing::end::Via;
use crate::framing::{Channel, Family, Fault, Gate, Tables, by_layout};
use crate::{Arena, Delivery, Direction, Error, Result, Version};

/// What the tables say of one channel, worked out once so that no packet needs a name or a layout looked up.
#[derive(Clone)]
pub(super) struct ResolvedChannel {
    pub id: u8,
    pub name: Box<str>,
    pub hash: NameHash,
    version: Version,
    /// Without the escape, and with it. `None` for a header that is left to the interpreter.
    pub offsets: Option<[Offsets; 2]>,
    /// The first byte of a container.
    pub marker: Option<u8>,
    /// Which way containers may travel on it.
    containers: Option<Direction>,
    /// A container that arrives is dropped without an error.
    pub ignores_containers: bool,
    /// A command below this needs no escape and is not reserved. Nearly all are.
    pub plain_below: u32,
    reserved: Box<[u16]>,
    escape: Option<u16>,
}

/// What a header was found to say.
#[derive(Clone, Copy)]
pub(super) struct Incoming<'p> {
    pub command: u16,
    /// The command was in the extended field, after the escape.
    pub is_escaped: bool,
    pub object: u32,
    /// What follows the header.
    pub body: &'p [u8],
}

/// A header that has been checked against the channel that it goes on.
#[derive(Clone, Copy)]
pub(super) struct OutgoingHeader<'l> {
    pub channel: &'l ResolvedChannel,
    pub offsets: &'l Offsets,
    pub command: u16,
    pub header: Header,
    pub delivery: Delivery,
}

impl ResolvedChannel {
    pub fn new(
        tables: &Tables<'_>,
        version: Version,
        &Channel { name, id, .. }: &Channel<'_>,
        family: &Family<'_>,
    ) -> Self {
        let echo = tables.protocol_at(version).and_then(|protocol| protocol.echo);
        let offsets = Offsets::of(family, echo, false).zip(Offsets::of(family, echo, true));
        let reserved = family.command.map_or(&[][..], |command| command.reserved);
        let escape = family.command.and_then(|command| command.escape).map(|escape| escape.value);
        let capacity = offsets.as_ref().map_or(u16::MAX.into(), |it| it.0.command.max()) + 1;
        let special = reserved.iter().chain(&escape).map(|&value| value.into());

        let rule = tables.containers.iter().find(|rule| {
            rule.versions.contains(version)
                && rule.family == family.name
                && reserved.contains(&rule.marker.into())
        });
        let open = rule.filter(|rule| match rule.gate {
            Gate::Ignored => false,
            Gate::Only(channels) => channels.contains(&name),
            Gate::Any => true,
        });
        Self {
            id,
            name: name.into(),
            hash: NameHash::of(name),
            version,
            offsets: offsets.map(Into::into),
            marker: rule.map(|rule| rule.marker),
            containers: open.map(|rule| rule.direction),
            ignores_containers: rule.is_some_and(|rule| rule.gate == Gate::Ignored),
            plain_below: special.fold(capacity, u32::min),
            reserved: reserved.into(),
            escape,
        }
    }

    #[inline]
    pub fn via(&self) -> Via<'_> {
        Via::Channel(&self.name, self.hash)
    }

    /// The offsets of its header, which is an error if that is irregular.
    #[inline]
    pub fn regular(&self) -> Result<&[Offsets; 2]> {
        let fault = |channel| Fault::IrregularHeader { channel };
        self.offsets.as_ref().ok_or_else(|| self.fault(fault))
    }

    /// Whether this value of the command field is the escape. A reserved one is an error.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_escape(&self, value: u16) -> Result<bool> {
        match self.escape {
            _ if u32::from(value) < self.plain_below => Ok(false),
            Some(escape) if escape == value => Ok(true),
            _ if self.reserved.contains(&value) => Err(self.bad_command(value.into())),
            _ => Ok(false),
        }
    }

    /// Splits a payload that is one message into its header and its body. Only an irregular header needs
    /// the family.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read_header<'t, 'p>(
        &self,
        payload: &'p [u8],
        family: impl FnOnce() -> Result<&'t Family<'t>>,
    ) -> Result<Incoming<'p>> {
        let Some([plain, escaped]) = &self.offsets else {
            return self.interpret(family()?, payload);
        };
        let has = payload.len();
        let cut =
            |needed| self.fault(move |channel| Fault::HeaderCutShort { channel, needed, has });
        let mut command = plain.command.read(payload).ok_or_else(|| cut(plain.len))? as u16;
        let is_escaped = self.is_escape(command)?;
        let offsets = if is_escaped { escaped } else { plain };
        let (head, body) = payload.split_at_checked(offsets.len).ok_or_else(|| cut(offsets.len))?;
        if is_escaped {
            command = offsets.extended.read(head).unwrap_or_default() as u16;
        }
        let object = offsets.object.read(head).unwrap_or_default();
        Ok(Incoming { command, is_escaped, object, body })
    }

    #[cold]
    fn interpret<'p>(&self, family: &Family<'_>, payload: &'p [u8]) -> Result<Incoming<'p>> {
        let arena = Arena::new();
        let (value, body) = by_layout::decode_prefix(family.header, None, payload, &arena, None)?;
        let number = |field| by_layout::number(family.header, &value, field);
        let command_in = |field| {
            let command = number(field).ok_or_else(|| self.no_room("its command"))?;
            u16::try_from(command).map_err(|_| self.bad_command(command))
        };
        let mut command = family.command.map_or(Ok(0), |rule| command_in(rule.field))?;
        let is_escaped = self.is_escape(command)?;
        if let (true, Some(escape)) = (is_escaped, family.command.and_then(|rule| rule.escape)) {
            command = command_in(escape.field)?;
        }
        let object = family.object.and_then(number).unwrap_or_default().try_into();
        let object = object.map_err(|_| self.fault(|channel| Fault::ObjectTooWide { channel }))?;
        Ok(Incoming { command, is_escaped, object, body: &payload[payload.len() - body.len()..] })
    }

    /// Checks that the channel's header has room for all this. A command is escaped only if it must be.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn outgoing(
        &self,
        command: u16,
        header: Header,
        delivery: Delivery,
    ) -> Result<OutgoingHeader<'_>> {
        let [plain, escaped] = self.regular()?;
        let offsets = match u32::from(command) {
            wide if wide < self.plain_below => plain,
            _ if self.is_escape(command)? => return Err(self.bad_command(command.into())),
            wide if wide <= plain.command.max() => plain,
            wide if wide <= escaped.extended.max() => escaped,
            _ => return Err(self.bad_command(command.into())),
        };
        let lacks = match plain.object.max() {
            0 if header.object > 0 => "an object: give `Header::NONE`",
            max if header.object > max => "that object",
            _ if header.extra_len() > plain.extra.len() => "those extra bytes",
            _ => return Ok(OutgoingHeader { channel: self, offsets, command, header, delivery }),
        };
        Err(self.no_room(lacks))
    }

    /// Whether the payload begins as a container does.
    #[inline]
    pub fn is_container(&self, payload: &[u8]) -> bool {
        self.marker.is_some() && self.marker == payload.first().copied()
    }

    /// Whether containers may travel this way on it.
    #[inline]
    pub fn packs(&self, way: Direction) -> bool {
        self.containers.is_some_and(|direction| direction.overlaps(way))
    }

    /// Refuses a container that may not travel this way on it.
    #[inline]
    pub fn check_packs(&self, direction: Direction) -> Result<()> {
        let fault = |channel| Fault::NoContainers { channel, direction, version: self.version };
        if self.packs(direction) { Ok(()) } else { Err(self.fault(fault)) }
    }

    /// Refuses a lone message that would be read as a container.
    #[inline]
    pub fn check_alone(&self, payload: &[u8]) -> Result<()> {
        if !self.is_container(payload) {
            return Ok(());
        }
        Err(self.fault(|channel| Fault::ReadsAsContainer { channel, marker: payload[0] }))
    }

    /// An error that names this channel.
    #[cold]
    #[inline(never)]
    pub fn fault(&self, fault: impl FnOnce(String) -> Fault) -> Error {
        fault(String::from(&*self.name)).into()
    }

    #[cold]
    pub fn no_room(&self, what: &'static str) -> Error {
        self.fault(|channel| Fault::HeaderDoesNotFit { channel, what })
    }

    #[cold]
    fn bad_command(&self, command: i128) -> Error {
        self.fault(|channel| Fault::BadCommand { channel, command })
    }
}
