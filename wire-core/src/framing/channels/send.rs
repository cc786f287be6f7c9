//! Finds where a message goes at a link's version, and writes it alone.

use alloc::{format, string::ToString, vec::Vec};

use super::header::{Forms, Numbering};
use super::lane::{Lane, Resolved};
use super::packets::read_header;
use super::{Header, Link};
use crate::framing::any_message::{byte_len, fill};
use crate::framing::body::{Body, Ending, MOST_PADDING, Terms};
use crate::framing::buffer::Buffer;
use crate::framing::const_text::NameKey;
use crate::framing::{AnyMessage, Fault};
use crate::interpreter::Interpreter;
use crate::{Address, Delivery, Error, Layout, Result, Revision, Value};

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

/// A message's header, checked against the channel that it goes on.
#[derive(Clone, Copy)]
pub(super) struct Addressing<'l> {
    pub lane: &'l Lane,
    pub forms: &'l Forms,
    pub command: Numbering,
    pub header: Header,
}

impl<'l> Addressing<'l> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(lane: &'l Lane, command: u16, header: Header) -> Result<Self> {
        let forms = lane.regular()?;
        let command = lane.numbering(command, forms)?;
        if header.object > forms.plain.object.max() {
            let names_none = forms.plain.object.bytes == 0;
            Err(lane.no_room(if names_none {
                "an object: give `Header::NONE`"
            } else {
                "that object"
            }))
        } else if header.extra_len() > forms.plain.extra_len {
            Err(lane.no_room("those extra bytes"))
        } else {
            Ok(Self { lane, forms, command, header })
        }
    }

    /// Appends the header and a body, and says how many bytes they took.
    #[inline]
    pub fn write_alone(
        &self,
        body_len: usize,
        write_body: impl FnOnce(&mut [u8]) -> Result<()>,
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        let form = self.forms.pick(self.command.escaped);
        out.append_with(form.len + body_len, |room| {
            let (header, body) = room.split_at_mut(form.len);
            form.write(header, self.command, &self.header);
            write_body(body)?;
            self.lane.check_opening(room)
        })?;
        Ok(form.len + body_len)
    }
}

impl Resolved {
    /// Where a message goes: on this channel, or else on its revision's own.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn address(
        &self,
        message: &(impl AnyMessage + ?Sized),
        channel: Option<u8>,
        header: Header,
    ) -> Result<(Addressing<'_>, Delivery)> {
        let identity = message.__identity();
        let address = || {
            let revision = self.revision(&identity.address)?;
            let own = identity.channel.unwrap_or_else(|| NameKey::of(revision.route.channel));
            let (lane, delivery) = self.route(revision, own, channel)?;
            Ok((Addressing::new(lane, revision.command, header)?, delivery))
        };
        address().map_err(|error: Error| identity.blame(error))
    }

    /// The revision that this end may send.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn revision<'a>(&self, address: &Address<'a>) -> Result<&'a Revision<'a>> {
        let Address::Revisions(revisions) = *address else {
            return Err(Fault::WrongAddress { has: "an opcode", needs: "revision" }.into());
        };
        let (version, direction) = (self.version, self.role.outgoing());
        match self.revision_of(revisions) {
            None => Err(Fault::NotInVersion { version }.into()),
            Some(revision) if revision.direction.overlaps(direction) => Ok(revision),
            Some(_) => Err(Fault::WrongDirection { direction }.into()),
        }
    }

    /// `own` stands for the name of the revision's own channel.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn route(
        &self,
        revision: &Revision<'_>,
        own: NameKey,
        channel: Option<u8>,
    ) -> Result<(&Lane, Delivery)> {
        let lane = match channel {
            Some(id) => self.lane(id)?,
            None => self.lane_named(own).ok_or_else(|| self.no_own_channel(revision))?,
        };
        if lane.key == own {
            return Ok((lane, revision.route.delivery));
        }
        let other = revision.also_on.iter().find(|route| *route.channel == *lane.name);
        Ok((lane, other.ok_or_else(|| self.wrong_channel(lane))?.delivery))
    }

    #[cold]
    fn no_own_channel(&self, revision: &Revision<'_>) -> Error {
        self.no_channel(format!("`{}`", revision.route.channel))
    }

    #[cold]
    fn wrong_channel(&self, lane: &Lane) -> Error {
        Fault::WrongChannel { channel: lane.name.to_string(), version: self.version }.into()
    }

    /// Writes the body of a message that is a whole payload, and so may be padded.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn fill_alone(
        &self,
        addressing: &Addressing<'_>,
        message: &(impl AnyMessage + ?Sized),
        body: &mut [u8],
    ) -> Result<()> {
        fill(message, body, self.cipher())?;
        let identity = message.__identity();
        if identity.open_ended && self.pads(self.role.outgoing()) {
            let header_len = addressing.forms.pick(addressing.command.escaped).len;
            self.check_padding(message.__layout(), header_len, body)
                .map_err(|error| identity.blame(error))?;
        }
        Ok(())
    }

    /// Reads a body as the other end will, after its padding, and refuses it if that changes it.
    #[cold]
    fn check_padding(&self, layout: &Layout<'_>, header_len: usize, body: &[u8]) -> Result<()> {
        let len = header_len + body.len();
        let padding = len.next_multiple_of(8) - len;
        if padding == 0 {
            return Ok(());
        }
        let bytes = &[body, &[0; 8][..padding]].concat();
        let padded = Body { bytes, terms: Terms { key: &self.key, padding: MOST_PADDING.into() } };
        let interpreter = Interpreter::new(layout).with_cipher(self.cipher());
        let read = |bytes| interpreter.decode_prefix(bytes);
        match padded.read_with(Ending::of(layout), |error| error, read) {
            Ok(arrived) if arrived == interpreter.decode(body)? => Ok(()),
            _ => Err(Fault::ChangedByPadding { padding }.into()),
        }
    }

    #[inline]
    fn write(
        &self,
        channel: Option<u8>,
        header: Header,
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<Sent> {
        let (addressing, delivery) = self.address(message, channel, header)?;
        let body = |body: &mut [u8]| self.fill_alone(&addressing, message, body);
        let len = addressing.write_alone(byte_len(message), body, out)?;
        Ok(Sent { channel: addressing.lane.id, delivery, len })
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
        self.resolved.write(None, header.into(), message, out)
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
        self.resolved.write(Some(channel), header.into(), message, out)
    }

    /// The command and the delivery of a message on a channel, if this end may send it there.
    pub fn route(&self, address: &Address<'_>, channel: u8) -> Result<(u16, Delivery)> {
        let revision = self.resolved.revision(address)?;
        let own = NameKey::of(revision.route.channel);
        Ok((revision.command, self.resolved.route(revision, own, Some(channel))?.1))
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
        let addressing = Addressing::new(self.resolved.lane(channel)?, command, header.into())?;
        addressing.write_alone(body.len(), copy_of(body), out)
    }

    /// Appends a header, given a value for each field of its layout, and a body that is already
    /// encoded. It gives the command that those fields state.
    pub fn write_fields(
        &self,
        channel: u8,
        header: &Value,
        body: &[u8],
        out: &mut Vec<u8>,
    ) -> Result<u16> {
        let mut payload = Interpreter::new(self.family(channel)?.header).encode(header)?;
        let (lane, header_len) = (self.resolved.lane(channel)?, payload.len());
        payload.extend_from_slice(body);
        lane.check_opening(&payload)?;
        let reading = read_header(&self.resolved, &self.tables, lane, &payload)?;
        if reading.len != header_len {
            return Err(lane.no_room("fields that are absent, as the body would be read as them"));
        }
        out.append(&mut payload);
        Ok(reading.command.command)
    }
}

/// Writes a body that is already encoded.
pub(super) fn copy_of(body: &[u8]) -> impl FnOnce(&mut [u8]) -> Result<()> {
    |room| {
        room.copy_from_slice(body);
        Ok(())
    }
}
