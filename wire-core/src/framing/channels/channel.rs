//! A channel with its family, resolved for one version: reads its headers, and checks those to write.

use alloc::{boxed::Box, string::String};

use super::container::ContainerRule;
use super::header::{Header, RegularHeader, WireCommand};
use crate::framing::by_layout;
use crate::framing::compile_time::NameHash;
use crate::framing::{Channel, Family, Fault};
use crate::{Error, Result, Value};

/// All that a packet needs of the tables, so that it looks at no name or layout.
#[derive(Clone)]
pub(super) struct ResolvedChannel {
    pub id: u8,
    pub name: Box<str>,
    pub hash: NameHash,
    /// `None` for a header that is left to the interpreter.
    pub regular: Option<RegularHeader>,
    pub containers: Option<ContainerRule>,
    /// Every command below this travels as itself, which is nearly all of them.
    plain_below: u32,
    reserved: Box<[u16]>,
    escape: Option<u16>,
}

/// What a header was found to say.
pub(super) struct IncomingHeader {
    pub command: WireCommand,
    pub object: u32,
    pub len: usize,
}

/// A header that has been checked against the channel that it goes on.
#[derive(Clone, Copy)]
pub(super) struct OutgoingHeader<'l> {
    pub channel: &'l ResolvedChannel,
    pub regular: &'l RegularHeader,
    pub command: WireCommand,
    pub header: Header,
}

impl ResolvedChannel {
    pub fn new(
        channel: &Channel<'_>,
        family: &Family<'_>,
        regular: Option<RegularHeader>,
        containers: Option<ContainerRule>,
    ) -> Self {
        let reserved = family.command.map_or(&[][..], |command| command.reserved);
        let escape = family.command.and_then(|command| command.escape).map(|escape| escape.value);
        let capacity = regular.map_or(u16::MAX.into(), |it| it.plain.command.max()) + 1;
        let special = reserved.iter().chain(&escape);
        Self {
            id: channel.id,
            name: channel.name.into(),
            hash: NameHash::of(channel.name),
            regular,
            containers,
            plain_below: special.map(|&value| value.into()).fold(capacity, u32::min),
            reserved: reserved.into(),
            escape,
        }
    }

    /// Whether this value of the command field is the escape. A reserved one is an error.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_escape(&self, value: u16) -> Result<bool> {
        if u32::from(value) < self.plain_below { Ok(false) } else { self.is_high_escape(value) }
    }

    #[inline(never)]
    fn is_high_escape(&self, value: u16) -> Result<bool> {
        match self.escape {
            Some(escape) if escape == value => Ok(true),
            _ if self.reserved.contains(&value) => Err(self.bad_command(value.into())),
            _ => Ok(false),
        }
    }

    /// Reads the header of a payload that is one message. Only an irregular one needs the family.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read_header<'t>(
        &self,
        payload: &[u8],
        family: impl FnOnce() -> Result<&'t Family<'t>>,
    ) -> Result<IncomingHeader> {
        let Some(regular) = &self.regular else { return self.interpret(family()?, payload) };
        let has = payload.len();
        let cut =
            |needed| self.fault(move |channel| Fault::HeaderCutShort { channel, needed, has });
        let first =
            regular.plain.command.read(payload).ok_or_else(|| cut(regular.plain.len))? as u16;
        let escaped = self.is_escape(first)?;
        let offsets = regular.offsets(escaped);
        let head = payload.get(..offsets.len).ok_or_else(|| cut(offsets.len))?;
        let number =
            if escaped { offsets.extended.read(head).unwrap_or_default() as u16 } else { first };
        let object = offsets.object.read(head).unwrap_or_default();
        Ok(IncomingHeader { command: WireCommand { number, escaped }, object, len: offsets.len })
    }

    #[cold]
    fn interpret(&self, family: &Family<'_>, payload: &[u8]) -> Result<IncomingHeader> {
        let (value, body) = by_layout::decode_prefix(family.header, payload, None)?;
        let number = |name: &str| {
            let position = family.header.fields().iter().position(|field| field.name == name)?;
            let Value::Record(values) = &value else { return None };
            let Some(&Value::Number(number)) = values.get(position) else { return None };
            Some(number)
        };
        let command_in = |field| {
            let command = number(field).ok_or_else(|| self.no_room("its command"))?;
            u16::try_from(command).map_err(|_| self.bad_command(command))
        };
        let mut command = WireCommand { number: 0, escaped: false };
        if let Some(rule) = family.command {
            command.number = command_in(rule.field)?;
            if let (true, Some(escape)) = (self.is_escape(command.number)?, rule.escape) {
                command = WireCommand { number: command_in(escape.field)?, escaped: true };
            }
        }
        let object = family.object.and_then(number).unwrap_or_default().try_into();
        let object = object.map_err(|_| self.fault(|channel| Fault::ObjectTooWide { channel }))?;
        Ok(IncomingHeader { command, object, len: payload.len() - body.len() })
    }

    /// Checks that a header can say all this. A command travels as itself wherever it fits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn outgoing(&self, number: u16, header: Header) -> Result<OutgoingHeader<'_>> {
        let regular = self.regular.as_ref().ok_or_else(|| self.irregular())?;
        let escaped = match u32::from(number) {
            wide if wide < self.plain_below => false,
            _ if self.is_escape(number)? => return Err(self.bad_command(number.into())),
            wide if wide <= regular.plain.command.max() => false,
            wide if self.escape.is_some() && wide <= regular.escaped.extended.max() => true,
            _ => return Err(self.bad_command(number.into())),
        };
        if header.object > regular.plain.object.max() {
            let names_none = regular.plain.object.bytes == 0;
            Err(self.no_room(if names_none {
                "an object: give `Header::NONE`"
            } else {
                "that object"
            }))
        } else if header.extra_len() > regular.plain.extra_len {
            Err(self.no_room("those extra bytes"))
        } else {
            Ok(OutgoingHeader {
                channel: self,
                regular,
                command: WireCommand { number, escaped },
                header,
            })
        }
    }

    /// The rule for containers, if the payload begins as one does.
    #[inline]
    pub fn container_rule(&self, payload: &[u8]) -> Option<ContainerRule> {
        self.containers.filter(|rule| payload.first() == Some(&rule.marker))
    }

    /// Refuses a lone message that would be read as a container.
    #[inline]
    pub fn check_alone(&self, payload: &[u8]) -> Result<()> {
        let Some(ContainerRule { marker, .. }) = self.container_rule(payload) else {
            return Ok(());
        };
        Err(self.fault(move |channel| Fault::ReadsAsContainer { channel, marker }))
    }

    /// An error that names this channel.
    #[cold]
    #[inline(never)]
    pub fn fault(&self, fault: impl FnOnce(String) -> Fault) -> Error {
        fault(String::from(&*self.name)).into()
    }

    pub fn irregular(&self) -> Error {
        self.fault(|channel| Fault::IrregularHeader { channel })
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
