//! Splits a payload into its packets.

use alloc::{string::ToString, sync::Arc};
use core::iter::FusedIterator;

use super::container::{Broken, Entry, take_entry};
use super::header::{Forms, Numbering};
use super::lane::{Lane, Resolved};
use super::{Link, Packet};
use crate::framing::body::MOST_PADDING;
use crate::framing::{Fault, Tables};
use crate::interpreter::Interpreter;
use crate::{Error, Result, Value};

/// The packets of one payload: one, or each entry of a container. It goes on after an entry with a
/// bad header, and ends where the next entry cannot be found.
#[must_use = "packets are read only as they are taken"]
pub struct Packets<'a> {
    link: &'a Arc<Resolved>,
    next: Next<'a>,
    rest: &'a [u8],
    padding: u8,
    is_container: bool,
    /// How many entries a container says that it has, and how many have been read.
    count: u8,
    taken: u8,
    entry: Entry,
}

/// What the rest of the payload is. It owns no error, or the iterator would have to live in memory.
#[derive(Clone, Copy)]
enum Next<'a> {
    Alone { lane: &'a Lane, tables: &'a Tables<'a> },
    Entries { lane: &'a Lane, forms: &'a Forms },
    Refused(Refusal<'a>),
    Nothing,
}

/// Why none of a payload can be read.
#[derive(Clone, Copy)]
enum Refusal<'a> {
    UnknownChannel(u8),
    NoContainers(&'a Lane),
    IrregularHeader(&'a Lane),
    NoCount,
}

impl Refusal<'_> {
    #[cold]
    fn error(self, link: &Resolved) -> Error {
        match self {
            Self::UnknownChannel(id) => link.no_channel(id),
            Self::NoContainers(lane) => link.no_containers(lane, link.role.incoming()),
            Self::IrregularHeader(lane) => lane.irregular(),
            Self::NoCount => Fault::NoCount.into(),
        }
    }
}

impl<P> Link<'_, P> {
    /// The packets of a deciphered payload that came on the channel with this id.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn packets<'a>(&'a self, channel: u8, payload: &'a [u8]) -> Packets<'a> {
        let link = &self.resolved;
        let padded = link.pads(link.role.incoming()) && payload.len().is_multiple_of(8);
        let mut packets = Packets {
            link,
            next: Next::Nothing,
            rest: payload,
            padding: if padded { MOST_PADDING } else { 0 },
            is_container: false,
            count: 0,
            taken: 0,
            entry: Entry { command: 0, object: 0 },
        };
        packets.next = packets.begin(channel, &self.tables).unwrap_or_else(Next::Refused);
        packets
    }
}

impl<'a> Packets<'a> {
    /// Whether the payload begins as a container does.
    pub fn is_container(&self) -> bool {
        self.is_container
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn begin(&mut self, channel: u8, tables: &'a Tables<'a>) -> Result<Next<'a>, Refusal<'a>> {
        let lane = self.link.find_lane(channel).ok_or(Refusal::UnknownChannel(channel))?;
        let marked = lane.containers.filter(|it| self.rest.first() == Some(&it.marker));
        let Some(containers) = marked else { return Ok(Next::Alone { lane, tables }) };
        self.is_container = true;
        match *self.rest {
            _ if containers.ignored => Ok(Next::Nothing),
            _ if !containers.travel(self.link.role.incoming()) => Err(Refusal::NoContainers(lane)),
            [_, count, ref entries @ ..] => {
                (self.count, self.rest) = (count, entries);
                let forms = lane.forms.as_ref().ok_or(Refusal::IrregularHeader(lane))?;
                Ok(Next::Entries { lane, forms })
            }
            _ => Err(Refusal::NoCount),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn alone(&self, lane: &'a Lane, tables: &Tables<'_>) -> Result<Packet<'a>> {
        let Self { link, rest, padding, .. } = *self;
        let Reading { command, object, len } = read_header(link, tables, lane, rest)?;
        let (head, body) = rest.split_at(len);
        Ok(Packet { link, lane, command, object, head: Some(head), body, padding })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn entry(&mut self, lane: &'a Lane, forms: &Forms) -> Result<Packet<'a>> {
        let Self { link, count, taken, .. } = *self;
        let body = take_entry(&mut self.rest, &mut self.entry, taken == 0, forms);
        let mut body = body.map_err(|broken| {
            self.next = Next::Nothing;
            broken_entry(broken, taken, count)
        })?;
        self.taken += 1;
        let leading = self.entry.command.into();
        let mut command = Numbering { command: leading, escaped: lane.escapes(leading)? };
        if command.escaped {
            let slot = forms.escaped.extended.at_start();
            let extended = slot.read(body);
            let extended = extended.ok_or_else(|| broken_entry(Broken::TooSmall, taken, count))?;
            (command.command, body) = (extended as u16, &body[slot.end()..]);
        }
        Ok(Packet { link, lane, command, object: self.entry.object, head: None, body, padding: 0 })
    }
}

impl<'a> Iterator for Packets<'a> {
    type Item = Result<Packet<'a>>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<Self::Item> {
        if let Next::Entries { lane, forms } = self.next
            && self.taken < self.count
        {
            return Some(self.entry(lane, forms));
        }
        match core::mem::replace(&mut self.next, Next::Nothing) {
            Next::Alone { lane, tables } => Some(self.alone(lane, tables)),
            Next::Entries { .. } if self.rest.len() > self.padding.into() => {
                let (count, bytes) = (self.count, self.rest.len());
                Some(Err(Fault::UncountedEntries { count, bytes }.into()))
            }
            Next::Refused(refusal) => Some(Err(refusal.error(self.link))),
            Next::Entries { .. } | Next::Nothing => None,
        }
    }
}

impl FusedIterator for Packets<'_> {}

#[cold]
fn broken_entry(broken: Broken, index: u8, count: u8) -> Error {
    Error::from(match broken {
        Broken::CutShort => Fault::MissingEntries { count, whole: index },
        Broken::TooSmall => Fault::EntryTooSmall { entry: index },
    })
}

/// Reads the header of a payload that is one message.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read_header(
    link: &Resolved,
    tables: &Tables<'_>,
    lane: &Lane,
    payload: &[u8],
) -> Result<Reading> {
    let Some(forms) = &lane.forms else { return read_irregular(link, tables, lane, payload) };
    let leading = forms.plain.command.read(payload);
    let leading = leading.ok_or_else(|| lane.cut_short(forms.plain.len, payload.len()))? as u16;
    let escaped = lane.escapes(leading)?;
    let form = forms.pick(escaped);
    let head = payload.get(..form.len).ok_or_else(|| lane.cut_short(form.len, payload.len()))?;
    let command =
        if escaped { form.extended.read(head).unwrap_or_default() as u16 } else { leading };
    let object = form.object.read(head).unwrap_or_default();
    Ok(Reading { command: Numbering { command, escaped }, object, len: form.len })
}

/// What a header was found to say.
pub(super) struct Reading {
    pub command: Numbering,
    object: u32,
    pub len: usize,
}

/// Reads a header that has no fixed offsets.
#[cold]
fn read_irregular(
    link: &Resolved,
    tables: &Tables<'_>,
    lane: &Lane,
    payload: &[u8],
) -> Result<Reading> {
    let family = link.family(tables, lane)?;
    let (value, body) = Interpreter::new(family.header).decode_prefix(payload)?;
    let number = |name: &str| {
        let position = family.header.fields().iter().position(|field| field.name == name)?;
        let Value::Record(values) = &value else { return None };
        let Some(&Value::Number(number)) = values.get(position) else { return None };
        Some(number)
    };
    let command_in = |field| {
        let command = number(field).ok_or_else(|| lane.no_room("its command"))?;
        u16::try_from(command).map_err(|_| lane.bad_command(command))
    };
    let mut command = Numbering { command: 0, escaped: false };
    if let Some(rule) = family.command {
        command.command = command_in(rule.field)?;
        if let (true, Some(escape)) = (lane.escapes(command.command)?, rule.escape) {
            command = Numbering { command: command_in(escape.field)?, escaped: true };
        }
    }
    let object = family.object.and_then(number).unwrap_or_default().try_into();
    let object = object.map_err(|_| Fault::ObjectTooWide { channel: lane.name.to_string() })?;
    Ok(Reading { command, object, len: payload.len() - body.len() })
}
