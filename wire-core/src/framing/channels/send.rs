//! Finds where a message goes at a link's version, and writes it alone.

use alloc::vec::Vec;

use super::channel::{OutgoingHeader, ResolvedChannel};
use super::header::Header;
use super::link::{Endpoint, Link};
use crate::framing::by_layout;
use crate::framing::compile_time::NameHash;
use crate::framing::outgoing::{self, Fill, Outgoing};
use crate::framing::{AnyMessage, Fault};
use crate::{Address, Delivery, Result, Value};

/// What the transport must do with a payload that has been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sent {
    /// The id of the channel to send it on.
    pub channel: u8,
    /// The delivery that it needs there.
    pub delivery: Delivery,
    /// How many bytes were appended.
    pub len: usize,
}

/// Where a message goes.
struct Routed<'l> {
    channel: &'l ResolvedChannel,
    command: u16,
    delivery: Delivery,
}

impl Endpoint {
    /// A message's header and delivery: on the channel with this id, or else on its revision's own.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn address(
        &self,
        message: &(impl AnyMessage + ?Sized),
        id: Option<u8>,
        header: Header,
    ) -> Result<(OutgoingHeader<'_>, Delivery)> {
        let identity = message.__identity();
        identity.level.require(self.least_verified)?;
        let Routed { channel, command, delivery } =
            self.route(identity.address, identity.channel, id).map_err(|it| identity.blame(it))?;
        Ok((channel.outgoing(command, header).map_err(|it| identity.blame(it))?, delivery))
    }

    /// `own` is the channel of all the message's revisions, where the caller knows it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn route(
        &self,
        address: Address<'_>,
        own: Option<NameHash>,
        id: Option<u8>,
    ) -> Result<Routed<'_>> {
        if address.opcode().is_some() {
            return Err(Fault::WrongAddress { has: "an opcode", needs: "revision" }.into());
        }
        let (version, direction) = (self.version, self.role.outgoing());
        let revision = match address.revision_at(version) {
            None => return Err(Fault::NotInVersion { version }.into()),
            Some(revision) if revision.direction.overlaps(direction) => revision,
            Some(_) => return Err(Fault::WrongDirection { direction }.into()),
        };
        let own = own.unwrap_or_else(|| NameHash::of(revision.route.channel));
        let channel = match id {
            Some(id) => self.channel(id)?,
            None => self.channel_named(own, revision.route.channel)?,
        };
        let route = if channel.hash == own {
            &revision.route
        } else {
            let other = revision.also_on.iter().find(|route| *route.channel == *channel.name);
            other.ok_or_else(|| {
                channel.fault(|channel| Fault::WrongChannel { channel, version: self.version })
            })?
        };
        Ok(Routed { channel, command: revision.command, delivery: route.delivery })
    }

    /// Appends a payload of one message, unless the other end would read it as something else.
    #[inline]
    pub(super) fn write_alone(
        &self,
        to: &OutgoingHeader<'_>,
        body: &Outgoing<impl Fill>,
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        let (start, offsets) = (out.len(), to.regular.offsets(to.command.escaped));
        let len =
            body.append(out, offsets.len, |room| offsets.write(room, to.command, &to.header))?;
        let checked = to.channel.check_alone(&out[start..]).and_then(|()| match body.open_ended {
            Some(open) if self.padding_to_add(len) > 0 => {
                self.check_padding(open, &out[start..], body.len)
            }
            _ => Ok(()),
        });
        checked.inspect_err(|_| out.truncate(start)).map(|()| len)
    }

    #[inline]
    fn write(
        &self,
        id: Option<u8>,
        header: Header,
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<Sent> {
        let (to, delivery) = self.address(message, id, header)?;
        let len = self.write_alone(&to, &outgoing::message(message, self.key.cipher()), out)?;
        Ok(Sent { channel: to.channel.id, delivery, len })
    }
}

impl<P> Link<'_, P> {
    /// Appends a message's payload, and says which channel and delivery it needs. On an error, `out`
    /// is as it was.
    ///
    /// `header` is an object's id, [`Header::NONE`], or a packet's [`header`](super::Packet::header).
    /// It is an error to send a type that this version, or this end, does not have.
    #[inline]
    pub fn write(
        &self,
        header: impl Into<Header>,
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<Sent> {
        self.endpoint.write(None, header.into(), message, out)
    }

    /// As [`write`](Self::write), for a channel that the revision names as its own or in `also_on`.
    #[inline]
    pub fn write_on(
        &self,
        channel: u8,
        header: impl Into<Header>,
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<Sent> {
        self.endpoint.write(Some(channel), header.into(), message, out)
    }

    /// The command and the delivery of a message on a channel, if this end may send it there.
    #[doc(hidden)]
    pub fn route(&self, address: &Address<'_>, channel: u8) -> Result<(u16, Delivery)> {
        self.endpoint.route(*address, None, Some(channel)).map(|it| (it.command, it.delivery))
    }

    /// Appends a header and a body that is already encoded, and says how many bytes they took.
    pub fn write_body(
        &self,
        channel: u8,
        header: impl Into<Header>,
        command: u16,
        body: &[u8],
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        let to = self.endpoint.channel(channel)?.outgoing(command, header.into())?;
        self.endpoint.write_alone(&to, &outgoing::bytes(body), out)
    }

    /// Appends a header, given a value for each field of its layout, and a body that is already
    /// encoded. It gives the command that those fields state. It needs the feature `tools`.
    pub fn write_fields(
        &self,
        channel: u8,
        header: &Value,
        body: &[u8],
        out: &mut Vec<u8>,
    ) -> Result<u16> {
        let (family, channel) = (self.family(channel)?, self.endpoint.channel(channel)?);
        let mut payload = by_layout::encode(family.header, header)?;
        let header_len = payload.len();
        payload.extend_from_slice(body);
        channel.check_alone(&payload)?;
        let read = channel.read_header(&payload, || Ok(family))?;
        if read.len != header_len {
            return Err(
                channel.no_room("fields that are absent, as the body would be read as them")
            );
        }
        out.append(&mut payload);
        Ok(read.command.number)
    }
}
