//! Gathers a tick's messages into as few payloads as the protocol allows.

use alloc::{sync::Arc, vec::Vec};
use core::fmt;

use super::container::{EntryHeader, OpenContainer};
use super::endpoint::Endpoint;
use super::header::Header;
use super::link::Link;
use crate::framing::AnyMessage;
use crate::framing::compile_time::NameHash;
use crate::framing::end::Routing;
use crate::framing::outgoing::{AnyOutgoing, is_oversized};
use crate::{Delivery, Result};

/// Takes messages for any channel, and gives payloads to send.
///
/// A message goes into a container where the version, the channel and its size allow, and alone
/// otherwise, so the same code serves every version. Each channel's messages keep their order. The
/// buffers are used again, so a warm outbox does not allocate. Over 64 KiB of them shrink at the first
/// [`take`](Self::take) that needs less than a quarter.
pub struct Outbox {
    endpoint: Arc<Endpoint>,
    queue: Queue,
}

#[derive(Default)]
struct Queue {
    max_len: usize,
    payloads: Vec<Payload>,
    /// How many of the payloads are waiting. The rest are spare buffers.
    waiting: usize,
    /// The containers that are the latest payload of their channel.
    open: Vec<OpenPayload>,
}

/// What an [`Outbox`] has for the transport.
#[derive(Clone, PartialEq, Eq)]
pub struct Payload {
    /// The id of the channel to send it on.
    pub channel: u8,
    /// The delivery that it needs there.
    pub delivery: Delivery,
    /// A container or one message, not yet enciphered.
    pub bytes: Vec<u8>,
}

struct OpenPayload {
    channel: NameHash,
    position: usize,
    container: OpenContainer,
}

impl<P> Link<'_, P> {
    /// An outbox whose containers have at most `max_len` bytes. A longer message goes alone, for the
    /// transport to split.
    pub fn outbox(&self, max_len: usize) -> Outbox {
        Outbox {
            endpoint: Arc::clone(&self.endpoint),
            queue: Queue { max_len, ..Queue::default() },
        }
    }
}

impl Outbox {
    /// Adds a message, as [`Link::write`] would write it. On an error, the outbox is as it was.
    #[inline]
    pub fn push(
        &mut self,
        header: impl Into<Header>,
        message: &(impl AnyMessage + ?Sized),
    ) -> Result<()> {
        self.send(None, header.into(), message)
    }

    /// As [`push`](Self::push), for a channel that the revision names as its own or in `also_on`.
    #[inline]
    pub fn push_on(
        &mut self,
        channel: u8,
        header: impl Into<Header>,
        message: &(impl AnyMessage + ?Sized),
    ) -> Result<()> {
        self.send(Some(channel), header.into(), message)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn send(
        &mut self,
        channel: Option<u8>,
        header: Header,
        message: &(impl AnyMessage + ?Sized),
    ) -> Result<()> {
        let Self { endpoint, queue } = self;
        let (to, body) = endpoint.outgoing(message, channel)?;
        // Most messages join the open container of their channel, which spares them finding the channel.
        if let Some((container, out)) = queue.open_on(to.hash) {
            let entry = container.plain_entry(to.number, header, to.route.delivery);
            if container.push(entry, &body, out)? {
                return Ok(());
            }
        }
        queue.add(endpoint, to, header, &body.erased())
    }

    /// Takes the payloads, in the order to send them. The outbox is then empty.
    pub fn take(&mut self) -> &mut [Payload] {
        let Queue { payloads, waiting, open, .. } = &mut self.queue;
        open.clear();
        let waiting = core::mem::take(waiting);
        let held = payloads.iter().map(|it| size_of::<Payload>() + it.bytes.capacity());
        let used = payloads[..waiting].iter().map(|it| size_of::<Payload>() + it.bytes.len());
        if is_oversized(held.sum(), used.sum()) {
            *payloads = payloads[..waiting].to_vec();
        }
        &mut payloads[..waiting]
    }

    /// Whether no payload is waiting.
    pub fn is_empty(&self) -> bool {
        self.queue.waiting == 0
    }
}

impl Queue {
    /// A channel's open container, and the buffer that it is in.
    #[inline]
    fn open_on(&mut self, channel: NameHash) -> Option<(&mut OpenContainer, &mut Vec<u8>)> {
        let open = self.open.iter_mut().find(|it| it.channel == channel)?;
        Some((&mut open.container, &mut self.payloads[open.position].bytes))
    }

    /// Adds any message: to its channel's open container, or else to a new one, or else alone.
    // Not generic: this is the rare case, and every type that is sent would have a copy.
    fn add(
        &mut self,
        endpoint: &Endpoint,
        to: Routing<'_>,
        header: Header,
        body: &AnyOutgoing<'_>,
    ) -> Result<()> {
        let to = endpoint.header(to, header).map_err(|error| body.blame(error))?;
        if let Some((container, out)) = self.open_on(to.channel.hash)
            && container.push(EntryHeader::of(&to), body, out)?
        {
            return Ok(());
        }
        let (position, channel, delivery) = (self.waiting, to.channel.id, to.delivery);
        if self.payloads.len() == position {
            self.payloads.push(Payload { channel, delivery, bytes: Vec::new() });
        }
        let payload = &mut self.payloads[position];
        (payload.channel, payload.delivery) = (channel, delivery);
        payload.bytes.clear();
        let container = match to.channel.packs(endpoint.end.role.outgoing()) {
            true => OpenContainer::begin(&to, body, self.max_len, &mut payload.bytes)?,
            false => None,
        };
        if container.is_none() {
            endpoint.write_alone(&to, body, &mut payload.bytes)?;
        }
        let channel = to.channel.hash;
        self.open.retain(|open| open.channel != channel);
        self.open.extend(container.map(|container| OpenPayload { channel, position, container }));
        self.waiting += 1;
        Ok(())
    }
}

impl fmt::Debug for Outbox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Outbox").field("waiting", &self.queue.waiting).finish_non_exhaustive()
    }
}

/// It leaves the bytes out, as a field may be secret.
impl fmt::Debug for Payload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { channel, delivery, bytes } = self;
        write!(f, "Payload({delivery} on {channel}, {} bytes)", bytes.len())
    }
}
