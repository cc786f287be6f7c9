//! Writes one container.

use alloc::vec::Vec;

use super::channel::{OutgoingHeader, ResolvedChannel};
use super::container::{EntryHeader, EntryPrefix, OPENING};
use super::header::Header;
use super::link::{Endpoint, Link};
use super::send::Sent;
use crate::framing::AnyMessage;
use crate::framing::outgoing::{self, Fill, Outgoing};
use crate::{Delivery, Result};

/// What became of a message that was offered to a [`Packer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "unless it is `Packed`, the message has not been written"]
pub enum Fit {
    /// It is in the container.
    Packed,
    /// This container is full, or has another delivery. A new one will take it.
    NextContainer,
    /// No container of this size can begin with it, so it must be written alone.
    Alone,
}

/// A container at the end of a buffer. It has no bytes until it has an entry, and is whole after each.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenContainer {
    marker: u8,
    max_len: usize,
    len: usize,
    count: u8,
    /// The latest entry, and the delivery that all of them need.
    latest: Option<(EntryHeader, Delivery)>,
}

impl OpenContainer {
    /// `None` unless this end may send a container on the channel.
    #[inline]
    pub fn new(endpoint: &Endpoint, channel: &ResolvedChannel, max_len: usize) -> Option<Self> {
        let containers = channel.containers.filter(|it| it.allows(endpoint.role.outgoing()))?;
        Some(Self { marker: containers.marker, max_len, len: 0, count: 0, latest: None })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn push(
        &mut self,
        to: &OutgoingHeader<'_>,
        delivery: Delivery,
        body: &Outgoing<impl Fill>,
        out: &mut Vec<u8>,
    ) -> Result<Fit> {
        let &OutgoingHeader { regular, command, header, .. } = to;
        let open = self.count < u8::MAX && self.latest.is_none_or(|(_, it)| it == delivery);
        let previous = self.latest.map(|(entry, _)| entry);
        let opening = OPENING.saturating_sub(self.len);
        let prefix = EntryPrefix::new(previous, command, header.object, body.len, regular);
        let room = self.max_len - self.len;
        let fits = |prefix: &EntryPrefix| opening + prefix.len() + body.len <= room;
        let Some(prefix) = prefix.filter(|prefix| open && header.extra_len() == 0 && fits(prefix))
        else {
            return Ok(misfit(*to, body.len, self.max_len));
        };
        let start = out.len() - self.len;
        let write_prefix = |room: &mut [u8]| prefix.write(command, &mut room[opening..]);
        let added = body.append(out, opening + prefix.len(), write_prefix)?;
        (self.len, self.count) = (self.len + added, self.count + 1);
        self.latest = Some((prefix.entry, delivery));
        out[start..start + OPENING].copy_from_slice(&[self.marker, self.count]);
        Ok(Fit::Packed)
    }
}

/// Where a message that one container cannot take must go.
#[cold]
fn misfit(to: OutgoingHeader<'_>, body_len: usize, max_len: usize) -> Fit {
    let OutgoingHeader { regular, command, header, .. } = to;
    match EntryPrefix::new(None, command, header.object, body_len, regular) {
        Some(prefix) if header.extra_len() == 0 && OPENING + prefix.len() + body_len <= max_len => {
            Fit::NextContainer
        }
        _ => Fit::Alone,
    }
}

/// Appends one container to a buffer, each entry in its shortest form.
///
/// An [`Outbox`](super::Outbox) does this for a whole tick, and needs no answer to a [`Fit`].
pub struct Packer<'a> {
    endpoint: &'a Endpoint,
    channel: &'a ResolvedChannel,
    container: OpenContainer,
    out: &'a mut Vec<u8>,
}

impl<P> Link<'_, P> {
    /// Begins a container of at most `max_len` bytes. It is an error unless this end may send one on
    /// the channel at this version.
    pub fn packer<'a>(
        &'a self,
        channel: u8,
        max_len: usize,
        out: &'a mut Vec<u8>,
    ) -> Result<Packer<'a>> {
        let (endpoint, channel) = (&*self.endpoint, self.endpoint.channel(channel)?);
        let container = OpenContainer::new(endpoint, channel, max_len);
        let container =
            container.ok_or_else(|| endpoint.no_containers(channel, endpoint.role.outgoing()))?;
        Ok(Packer { endpoint, channel, container, out })
    }
}

impl Packer<'_> {
    /// Adds a message, whose revision must name the container's channel. Unless that gives
    /// [`Fit::Packed`], the container is as it was.
    #[inline]
    pub fn push(
        &mut self,
        header: impl Into<Header>,
        message: &(impl AnyMessage + ?Sized),
    ) -> Result<Fit> {
        let (to, delivery) =
            self.endpoint.address(message, Some(self.channel.id), header.into())?;
        let body = outgoing::message(message, self.endpoint.key.cipher());
        self.container.push(&to, delivery, &body, self.out)
    }

    /// As [`push`](Self::push), for a body that is already encoded.
    pub fn push_body(
        &mut self,
        header: impl Into<Header>,
        command: u16,
        delivery: Delivery,
        body: &[u8],
    ) -> Result<Fit> {
        let to = self.channel.outgoing(command, header.into())?;
        self.container.push(&to, delivery, &outgoing::bytes(body), self.out)
    }

    /// Says how to send the container. One with no entries has written nothing, and gives `None`.
    pub fn finish(self) -> Option<Sent> {
        let (_, delivery) = self.container.latest?;
        Some(Sent { channel: self.channel.id, delivery, len: self.container.len })
    }
}
