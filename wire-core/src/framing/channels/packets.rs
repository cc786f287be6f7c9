//! Splits a payload into its packets.

use alloc::sync::Arc;
use core::iter::FusedIterator;

use super::container::{Broken, Entry, take_entry};
use super::header::Numbering;
use super::lane::{Lane, Resolved};
use super::{Link, Packet};
use crate::framing::{Family, Fault};
use crate::interpreter::Interpreter;
use crate::{Error, Result, Value};

/// A cipher block, less one byte.
const MOST_PADDING: u8 = 7;

/// The packets of one payload: one, or each entry of a container. It ends after an error.
#[must_use = "packets are read only as they are taken"]
pub struct Packets<'a> {
    state: State<'a>,
    is_container: bool,
}

enum State<'a> {
    Last(Option<Result<Packet<'a>>>),
    Entries(Entries<'a>),
}

struct Entries<'a> {
    link: &'a Arc<Resolved>,
    lane: &'a Lane,
    rest: &'a [u8],
    previous: Option<Entry>,
    count: u8,
    taken: u8,
    padding: u8,
}

impl<P> Link<'_, P> {
    /// The packets of a deciphered payload that came on the channel with this id.
    #[inline]
    pub fn packets<'a>(&'a self, channel: u8, payload: &'a [u8]) -> Packets<'a> {
        let link = &self.resolved;
        let last = |packet, is_container| Packets { state: State::Last(packet), is_container };
        let lane = match link.lane(channel) {
            Ok(lane) => lane,
            Err(error) => return last(Some(Err(error)), false),
        };
        let incoming = link.role.incoming();
        let padded = link.pads(incoming) && payload.len().is_multiple_of(8);
        let padding = if padded { MOST_PADDING } else { 0 };
        match lane.containers.filter(|containers| payload.first() == Some(&containers.marker)) {
            None => last(Some(self.alone(lane, payload, padding)), false),
            Some(containers) if containers.ignored => last(None, true),
            Some(containers) if !containers.travel(incoming) => {
                last(Some(Err(link.no_containers(lane, incoming))), true)
            }
            Some(_) => match *payload {
                [_, count, ref rest @ ..] => {
                    let entries =
                        Entries { link, lane, rest, previous: None, count, taken: 0, padding };
                    Packets { state: State::Entries(entries), is_container: true }
                }
                _ => last(Some(Err(Fault::NoCount.into())), true),
            },
        }
    }

    /// A payload that is one message.
    #[inline]
    fn alone<'a>(&'a self, lane: &'a Lane, payload: &'a [u8], padding: u8) -> Result<Packet<'a>> {
        let Reading { command, object, len } = self.read_header(lane, payload)?;
        let (head, body) = payload.split_at(len);
        Ok(Packet { link: &self.resolved, lane, command, object, head: Some(head), body, padding })
    }

    #[inline]
    pub(super) fn read_header(&self, lane: &Lane, payload: &[u8]) -> Result<Reading> {
        let Some(forms) = &lane.forms else {
            return read_irregular(self.family(lane.id)?, lane, payload);
        };
        let leading = forms.plain.command.read(payload);
        let leading = leading.ok_or_else(|| lane.cut_short(forms.plain.len, payload.len()))? as u16;
        let escaped = lane.escapes(leading)?;
        let form = forms.pick(escaped);
        let head =
            payload.get(..form.len).ok_or_else(|| lane.cut_short(form.len, payload.len()))?;
        let extended = escaped.then(|| form.extended.read(head).unwrap_or_default() as u16);
        let object = form.object.read(head).unwrap_or_default();
        Ok(Reading { command: Numbering { leading, extended }, object, len: form.len })
    }
}

/// What a header was found to say.
pub(super) struct Reading {
    pub command: Numbering,
    object: u32,
    pub len: usize,
}

/// Reads a header that has no fixed offsets.
#[cold]
fn read_irregular(family: &Family<'_>, lane: &Lane, payload: &[u8]) -> Result<Reading> {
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
    let mut command = Numbering { leading: 0, extended: None };
    if let Some(rule) = family.command {
        command.leading = command_in(rule.field)?;
        if let (true, Some(escape)) = (lane.escapes(command.leading)?, rule.escape) {
            command.extended = Some(command_in(escape.field)?);
        }
    }
    let object = family.object.and_then(number).and_then(|object| object.try_into().ok());
    Ok(Reading { command, object: object.unwrap_or_default(), len: payload.len() - body.len() })
}

impl Packets<'_> {
    /// Whether the payload begins as a container does.
    pub fn is_container(&self) -> bool {
        self.is_container
    }
}

impl<'a> Iterator for Packets<'a> {
    type Item = Result<Packet<'a>>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.state {
            State::Last(packet) => packet.take(),
            State::Entries(entries) if entries.taken < entries.count => {
                let packet = entries.take();
                if packet.is_err() {
                    (entries.count, entries.rest) = (0, &[]);
                }
                Some(packet)
            }
            State::Entries(entries) => {
                let (count, bytes) = (entries.count, core::mem::take(&mut entries.rest).len());
                (bytes > entries.padding.into())
                    .then(|| Err(Fault::UncountedEntries { count, bytes }.into()))
            }
        }
    }
}

impl FusedIterator for Packets<'_> {}

impl<'a> Entries<'a> {
    #[inline]
    fn take(&mut self) -> Result<Packet<'a>> {
        let Self { link, lane, count, taken, .. } = *self;
        let forms = lane.regular()?;
        let (entry, mut body) = take_entry(&mut self.rest, self.previous, forms)
            .map_err(|broken| broken_entry(&broken, taken, count))?;
        let mut command = Numbering { leading: entry.command.into(), extended: None };
        if lane.escapes(command.leading)? {
            let slot = forms.escaped.extended.at_start();
            let extended = slot.read(body);
            let extended = extended.ok_or_else(|| broken_entry(&Broken::TooSmall, taken, count))?;
            (command.extended, body) = (Some(extended as u16), &body[slot.end()..]);
        }
        (self.previous, self.taken) = (Some(entry), taken + 1);
        Ok(Packet { link, lane, command, object: entry.object, head: None, body, padding: 0 })
    }
}

#[cold]
fn broken_entry(broken: &Broken, index: u8, count: u8) -> Error {
    Error::from(match broken {
        Broken::CutShort => Fault::MissingEntries { count, whole: index },
        Broken::TooSmall => Fault::EntryTooSmall { entry: index },
    })
}
