//! Writes one container.

use alloc::vec::Vec;

use super::channel::{OutgoingHeader, ResolvedChannel};
use super::container::{EntryHeader, OpenContainer};
use super::endpoint::Endpoint;
use super::header::Header;
use super::link::{Link, Sent};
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

/// Appends one container to a buffer, each entry in its shortest form.
///
/// An [`Outbox`](super::Outbox) does this for a whole tick, and needs no answer to a [`Fit`].
pub struct Packer<'a> {
    endpoint: &'a Endpoint,
    channel: &'a ResolvedChannel,
    max_len: usize,
    /// It has no bytes until it has an entry.
    container: Option<OpenContainer>,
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
        channel.check_packs(self.role().outgoing())?;
        Ok(Packer { endpoint, channel, max_len, container: None, out })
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
        let Endpoint { end, key, .. } = self.endpoint;
        let (to, body) = end.outgoing(message, key, self.channel.via())?;
        let to = self.channel.outgoing(to.number, header.into(), to.route.delivery);
        self.add(&to.map_err(|error| body.blame(error))?, &body)
    }

    /// As [`push`](Self::push), for a body that is already encoded.
    pub fn push_body(
        &mut self,
        header: impl Into<Header>,
        command: u16,
        delivery: Delivery,
        body: &[u8],
    ) -> Result<Fit> {
        self.add(
            &self.channel.outgoing(command, header.into(), delivery)?,
            &outgoing::encoded(body),
        )
    }

    #[inline]
    fn add(&mut self, to: &OutgoingHeader<'_>, body: &Outgoing<impl Fill>) -> Result<Fit> {
        let Some(container) = &mut self.container else {
            self.container = OpenContainer::begin(to, &body.erased(), self.max_len, self.out)?;
            return Ok(if self.container.is_some() { Fit::Packed } else { Fit::Alone });
        };
        if container.push(EntryHeader::of(to), body, self.out)? {
            return Ok(Fit::Packed);
        }
        let fits_another = OpenContainer::opening(to, body.len, self.max_len).is_some();
        Ok(if fits_another { Fit::NextContainer } else { Fit::Alone })
    }

    /// Says how to send the container. One with no entries has written nothing, and gives `None`.
    pub fn finish(self) -> Option<Sent> {
        let OpenContainer { start, last, .. } = self.container?;
        Some(Sent {
            channel: self.channel.id,
            delivery: last.delivery,
            len: self.out.len() - start,
        })
    }
}
