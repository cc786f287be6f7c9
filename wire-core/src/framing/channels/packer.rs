//! Writes one container.

use alloc::vec::Vec;

use super::container::{Entry, Lead, OPENING};
use super::lane::{Lane, Resolved};
use super::send::{Addressing, copy_of};
use super::{Header, Link, Sent};
use crate::framing::AnyMessage;
use crate::framing::any_message::{byte_len, fill};
use crate::framing::buffer::Buffer;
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
pub(super) struct Packing {
    marker: u8,
    max_len: usize,
    len: usize,
    count: u8,
    /// The latest entry, and the delivery that all of them need.
    latest: Option<(Entry, Delivery)>,
}

impl Packing {
    /// `None` unless this end may send a container on the channel.
    #[inline]
    pub fn new(link: &Resolved, lane: &Lane, max_len: usize) -> Option<Self> {
        let containers = lane.containers.filter(|it| it.travel(link.role.outgoing()))?;
        Some(Self { marker: containers.marker, max_len, len: 0, count: 0, latest: None })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn push(
        &mut self,
        addressing: &Addressing<'_>,
        delivery: Delivery,
        body_len: usize,
        write_body: impl FnOnce(&mut [u8]) -> Result<()>,
        out: &mut Vec<u8>,
    ) -> Result<Fit> {
        let &Addressing { forms, command, header, .. } = addressing;
        let open = self.count < u8::MAX && self.latest.is_none_or(|(_, it)| it == delivery);
        let previous = self.latest.map(|(entry, _)| entry);
        let opening = OPENING.saturating_sub(self.len);
        let lead = Lead::new(previous, command, header.object, body_len, forms);
        let room = self.max_len - self.len;
        let fits = |lead: &Lead| opening + lead.len() + body_len <= room;
        let Some(lead) = lead.filter(|lead| open && header.extra_len() == 0 && fits(lead)) else {
            return Ok(misfit(*addressing, body_len, self.max_len));
        };
        let (start, added) = (out.len() - self.len, opening + lead.len() + body_len);
        out.append_with(added, |room| {
            lead.write(command, &mut room[opening..]);
            write_body(&mut room[added - body_len..])
        })?;
        (self.len, self.count) = (self.len + added, self.count + 1);
        self.latest = Some((lead.entry, delivery));
        out[start..start + OPENING].copy_from_slice(&[self.marker, self.count]);
        Ok(Fit::Packed)
    }
}

/// Where a message that one container cannot take must go.
#[cold]
fn misfit(addressing: Addressing<'_>, body_len: usize, max_len: usize) -> Fit {
    let Addressing { forms, command, header, .. } = addressing;
    match Lead::new(None, command, header.object, body_len, forms) {
        Some(lead) if header.extra_len() == 0 && OPENING + lead.len() + body_len <= max_len => {
            Fit::NextContainer
        }
        _ => Fit::Alone,
    }
}

/// Appends one container to a buffer, each entry in its shortest form.
///
/// An [`Outbox`](super::Outbox) does this for a whole tick, and needs no answer to a [`Fit`].
pub struct Packer<'a> {
    link: &'a Resolved,
    lane: &'a Lane,
    packing: Packing,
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
        let (link, lane) = (&*self.resolved, self.resolved.lane(channel)?);
        let packing = Packing::new(link, lane, max_len);
        let packing = packing.ok_or_else(|| link.no_containers(lane, link.role.outgoing()))?;
        Ok(Packer { link, lane, packing, out })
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
        let link = self.link;
        let (addressing, delivery) = link.address(message, Some(self.lane.id), header.into())?;
        let body = |body: &mut [u8]| fill(message, body, link.cipher());
        self.packing.push(&addressing, delivery, byte_len(message), body, self.out)
    }

    /// As [`push`](Self::push), for a body that is already encoded.
    pub fn push_body(
        &mut self,
        header: impl Into<Header>,
        command: u16,
        delivery: Delivery,
        body: &[u8],
    ) -> Result<Fit> {
        let addressing = Addressing::new(self.lane, command, header.into())?;
        self.packing.push(&addressing, delivery, body.len(), copy_of(body), self.out)
    }

    /// Says how to send the container. One with no entries has written nothing, and gives `None`.
    pub fn finish(self) -> Option<Sent> {
        let (_, delivery) = self.packing.latest?;
        Some(Sent { channel: self.lane.id, delivery, len: self.packing.len })
    }
}
