//! Gathers a tick's messages into as few payloads as the protocol allows.

use alloc::{sync::Arc, vec::Vec};
use core::fmt;

use super::channel::OutgoingHeader;
use super::header::Header;
use super::link::{Endpoint, Link};
use super::packer::{Fit, OpenContainer};
use crate::framing::AnyMessage;
use crate::framing::outgoing::{self, Fill, Outgoing, is_oversized};
use crate::{Delivery, Result};

/// Takes messages for any channel, and gives payloads to send.
///
/// A message goes into a container where the version, the channel and its size allow, and alone
/// otherwise, so the same code serves every version. Each channel's messages keep their order. The
/// buffers are used again, so a warm outbox does not allocate. Over 64 KiB of them shrink at the first
/// [`take`](Self::take) that needs less than a quarter.
pub struct Outbox {
    endpoint: Arc<Endpoint>,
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
    channel: u8,
    payload: usize,
    container: OpenContainer,
}

impl<P> Link<'_, P> {
    /// An outbox whose containers have at most `max_len` bytes. A longer message goes alone, for the
    /// transport to split.
    pub fn outbox(&self, max_len: usize) -> Outbox {
        let endpoint = Arc::clone(&self.endpoint);
        Outbox { endpoint, max_len, payloads: Vec::new(), waiting: 0, open: Vec::new() }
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
        self.add(None, header.into(), message)
    }

    /// As [`push`](Self::push), for a channel that the revision names as its own or in `also_on`.
    #[inline]
    pub fn push_on(
        &mut self,
        channel: u8,
        header: impl Into<Header>,
        message: &(impl AnyMessage + ?Sized),
    ) -> Result<()> {
        self.add(Some(channel), header.into(), message)
    }

    /// Takes the payloads, in the order to send them. The outbox is then empty.
    pub fn take(&mut self) -> &mut [Payload] {
        self.open.clear();
        let waiting = core::mem::take(&mut self.waiting);
        let held = self.payloads.iter().map(|it| size_of::<Payload>() + it.bytes.capacity());
        let used = self.payloads[..waiting].iter().map(|it| size_of::<Payload>() + it.bytes.len());
        if is_oversized(held.sum(), used.sum()) {
            self.payloads = self.payloads[..waiting].to_vec();
        }
        &mut self.payloads[..waiting]
    }

    /// Whether no payload is waiting.
    pub fn is_empty(&self) -> bool {
        self.waiting == 0
    }

    #[inline]
    fn add(
        &mut self,
        channel: Option<u8>,
        header: Header,
        message: &(impl AnyMessage + ?Sized),
    ) -> Result<()> {
        let Self { ref endpoint, max_len, ref mut payloads, ref mut waiting, ref mut open } = *self;
        let (to, delivery) = endpoint.address(message, channel, header)?;
        let (channel, body) = (to.channel.id, outgoing::message(message, endpoint.key.cipher()));
        if let Some(OpenPayload { payload, container, .. }) =
            open.iter_mut().find(|it| it.channel == channel)
            && container.push(&to, delivery, &body, &mut payloads[*payload].bytes)? == Fit::Packed
        {
            return Ok(());
        }

        if payloads.len() == *waiting {
            payloads.push(Payload { channel, delivery, bytes: Vec::new() });
        }
        let payload = &mut payloads[*waiting];
        (payload.channel, payload.delivery) = (channel, delivery);
        let container = begin(endpoint, payload, max_len, &to, &body.erased())?;
        open.retain(|open| open.channel != channel);
        open.extend(container.map(|container| OpenPayload {
            channel,
            payload: *waiting,
            container,
        }));
        *waiting += 1;
        Ok(())
    }
}

/// Makes a message the first of a container if it can be, and else the whole payload.
// Not generic: this is the rare case, and every type that is sent would have a copy.
fn begin(
    endpoint: &Endpoint,
    Payload { delivery, bytes, .. }: &mut Payload,
    max_len: usize,
    to: &OutgoingHeader<'_>,
    body: &Outgoing<&dyn Fill>,
) -> Result<Option<OpenContainer>> {
    bytes.clear();
    if let Some(mut container) = OpenContainer::new(endpoint, to.channel, max_len)
        && container.push(to, *delivery, body, bytes)? == Fit::Packed
    {
        return Ok(Some(container));
    }
    endpoint.write_alone(to, body, bytes).map(|_| None)
}

impl fmt::Debug for Outbox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Outbox").field("waiting", &self.waiting).finish_non_exhaustive()
    }
}

/// It leaves the bytes out, as a field may be secret.
impl fmt::Debug for Payload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { channel, delivery, bytes } = self;
        write!(f, "Payload({delivery} on {channel}, {} bytes)", bytes.len())
    }
}
