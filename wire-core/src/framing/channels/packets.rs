//! Splits a payload into its packets.

use alloc::sync::Arc;
use core::iter::FusedIterator;

use super::channel::{IncomingHeader, ResolvedChannel};
use super::container::{EntryHeader, take_entry};
use super::header::{RegularHeader, WireCommand};
use super::link::{Endpoint, Link};
use super::packet::{OnChannel, Packet};
use crate::framing::{Fault, Tables};
use crate::{Error, Result};

/// The packets of one payload: one, or each entry of a container. It goes on after an entry with a
/// bad header, and ends where the next entry cannot be found.
#[must_use = "packets are read only as they are taken"]
pub struct Packets<'a> {
    endpoint: &'a Arc<Endpoint>,
    next: Next<'a>,
    rest: &'a [u8],
    padding: u8,
    is_container: bool,
    /// How many entries a container says that it has, and how many have been read.
    count: u8,
    taken: u8,
    entry: EntryHeader,
}

/// What the rest of the payload is. It owns no error, or the iterator would have to live in memory.
#[derive(Clone, Copy)]
enum Next<'a> {
    Alone(&'a ResolvedChannel, &'a Tables<'a>),
    Entries(&'a ResolvedChannel, &'a RegularHeader),
    /// A payload on the channel with this id, none of which can be read.
    Refused(u8),
    Nothing,
}

impl<P> Link<'_, P> {
    /// The packets of a deciphered payload that came on the channel with this id.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn packets<'a>(&'a self, channel: u8, payload: &'a [u8]) -> Packets<'a> {
        let mut packets = Packets {
            endpoint: &self.endpoint,
            next: Next::Nothing,
            rest: payload,
            padding: self.endpoint.padding_to_accept(payload),
            is_container: false,
            count: 0,
            taken: 0,
            entry: EntryHeader { command: 0, object: 0 },
        };
        packets.next = packets.begin(channel, &self.tables).unwrap_or(Next::Refused(channel));
        packets
    }
}

impl<'a> Packets<'a> {
    /// Whether the payload begins as a container does.
    pub fn is_container(&self) -> bool {
        self.is_container
    }

    /// `None` for a payload that is refused: [`refusal`] says why.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn begin(&mut self, id: u8, tables: &'a Tables<'a>) -> Option<Next<'a>> {
        let channel = self.endpoint.find_channel(id)?;
        let Some(rule) = channel.container_rule(self.rest) else {
            return Some(Next::Alone(channel, tables));
        };
        self.is_container = true;
        match *self.rest {
            _ if rule.ignored => Some(Next::Nothing),
            [_, count, ref entries @ ..] if rule.allows(self.endpoint.role.incoming()) => {
                let regular = channel.regular.as_ref()?;
                (self.count, self.rest) = (count, entries);
                Some(Next::Entries(channel, regular))
            }
            _ => None,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn alone(&self, channel: &ResolvedChannel, tables: &Tables<'_>) -> Result<Packet<'a>> {
        let (&ResolvedChannel { id, hash, .. }, &Self { endpoint, rest, padding, .. }) =
            (channel, self);
        let IncomingHeader { command, object, len } =
            channel.read_header(rest, || endpoint.family(tables, id))?;
        let origin = OnChannel { id, hash, command, object, padding };
        Ok(Packet::from_parts(endpoint, origin, rest, &rest[len..]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn entry(&mut self, channel: &ResolvedChannel, regular: &RegularHeader) -> Result<Packet<'a>> {
        let (&ResolvedChannel { id, hash, .. }, count, taken) = (channel, self.count, self.taken);
        let mut body = take_entry(&mut self.rest, &mut self.entry, taken, count, regular)
            .inspect_err(|_| self.next = Next::Nothing)?;
        self.taken += 1;
        let number = self.entry.command.into();
        let mut command = WireCommand { number, escaped: channel.is_escape(number)? };
        if command.escaped {
            let slot = regular.escaped.extended.at_start();
            let Some(extended) = slot.read(body) else {
                return Err(Fault::EntryTooSmall { entry: taken }.into());
            };
            (command.number, body) = (extended as u16, &body[slot.end()..]);
        }
        let origin = OnChannel { id, hash, command, object: self.entry.object, padding: 0 };
        Ok(Packet::from_parts(self.endpoint, origin, body, body))
    }
}

impl<'a> Iterator for Packets<'a> {
    type Item = Result<Packet<'a>>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<Self::Item> {
        if let Next::Entries(channel, regular) = self.next
            && self.taken < self.count
        {
            return Some(self.entry(channel, regular));
        }
        match core::mem::replace(&mut self.next, Next::Nothing) {
            Next::Alone(channel, tables) => Some(self.alone(channel, tables)),
            Next::Entries(..) if self.rest.len() > self.padding.into() => {
                let (count, bytes) = (self.count, self.rest.len());
                Some(Err(Fault::UncountedEntries { count, bytes }.into()))
            }
            Next::Refused(id) => Some(Err(refusal(self.endpoint, id, self.rest))),
            Next::Entries(..) | Next::Nothing => None,
        }
    }
}

impl FusedIterator for Packets<'_> {}

#[cold]
fn refusal(endpoint: &Endpoint, id: u8, payload: &[u8]) -> Error {
    let way = endpoint.role.incoming();
    match endpoint.channel(id) {
        Err(error) => error,
        Ok(it) if !it.containers.is_some_and(|it| it.allows(way)) => {
            endpoint.no_containers(it, way)
        }
        Ok(_) if payload.len() < 2 => Fault::NoCount.into(),
        Ok(channel) => channel.irregular(),
    }
}
