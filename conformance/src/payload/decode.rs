//! Reads a payload, through generated code where there is any.

use std::rc::Rc;

use serde::Serialize;
use wire_core::framing::AnyMessage;
use wire_core::framing::channels::{OwnedPacket, Packet};
use wire_core::{Arena, Cause, Error, Layout, Value};

use super::catalog::MessageType;
use super::codec::{ChannelEnds, PayloadCodec};
use super::destination::Destination;
use super::error::{PayloadError, Result};
use super::fields::MessageJson;
use crate::json::Hides;

/// All that could be read of a payload.
pub struct Decoded<'a> {
    pub is_container: bool,
    /// Its one message, or each entry of the container.
    pub entries: Vec<Result<Received<'a>, Unread>>,
}

/// A message that was recognised. Its body may yet be bad.
pub struct Received<'a> {
    pub ty: MessageType<'a>,
    /// Its header, on a channel. An entry of a container has the one that it would have had alone.
    pub header: Option<DecodedHeader<'a>>,
    /// Its body as it came, with any padding.
    pub raw_body: Vec<u8>,
    pub body: wire_core::Result<DecodedBody>,
    json: Rc<MessageJson<'a>>,
}

/// A family's header, as one message has it.
pub struct DecodedHeader<'a> {
    pub layout: &'a Layout<'a>,
    pub value: Value,
    pub bytes: Vec<u8>,
}

/// A body that has been read.
pub struct DecodedBody {
    pub value: Value,
    /// The value, written again.
    pub written: Vec<u8>,
}

/// A payload, or an entry of one, that is no declared message.
pub struct Unread {
    pub error: PayloadError,
    /// Its body, if all that it lacks is a declaration.
    pub body: Option<Vec<u8>>,
    /// Its packet then, on a channel.
    pub(crate) packet: Option<OwnedPacket>,
}

impl From<Error> for Unread {
    fn from(error: Error) -> Self {
        Self { error: error.into(), body: None, packet: None }
    }
}

impl<'a> Decoded<'a> {
    /// Its messages, up to the first entry that is none.
    pub fn messages(&self) -> impl Iterator<Item = &Received<'a>> {
        self.entries.iter().map_while(|entry| entry.as_ref().ok())
    }

    /// The first thing that is wrong with the payload.
    pub fn error(&self) -> Option<PayloadError> {
        self.entries.iter().enumerate().find_map(|(index, entry)| {
            let error = match entry {
                Ok(message) => message.good_body().err()?,
                Err(Unread { error, body: Some(_), .. }) => error.clone(),
                // An error of the framing says where it is.
                Err(Unread { error, .. }) => return Some(error.clone()),
            };
            Some(if self.is_container { error.in_entry(index) } else { error })
        })
    }
}

impl Received<'_> {
    /// The header's fields and then the body's, as JSON. `hides` picks the secret fields of each of
    /// the two.
    pub fn fields<'s>(&'s self, hides: [Hides<'s>; 2]) -> Result<impl Serialize> {
        self.json.show(self.header.as_ref().map(|it| &it.value), &self.good_body()?.value, hides)
    }

    /// The message written again, as a payload of its own.
    pub fn written(&self) -> Result<Vec<u8>> {
        let header = self.header.as_ref().map_or(&[][..], |header| &header.bytes);
        Ok([header, &self.good_body()?.written].concat())
    }

    /// What its body reads as, if it does.
    pub fn good_body(&self) -> Result<&DecodedBody> {
        self.body.as_ref().map_err(|error| error.clone().into())
    }
}

impl<'a> PayloadCodec<'a> {
    /// Reads a payload, all of which must be good.
    pub fn decode(&self, payload: &[u8]) -> Result<Decoded<'a>> {
        let decoded = self.inspect(payload);
        decoded.error().map_or(Ok(decoded), Err)
    }

    /// Reads as much of a payload as can be read.
    pub fn inspect(&self, payload: &[u8]) -> Decoded<'a> {
        let Some(channel) = &self.channel else {
            let unread = |error| Unread { error, body: Some(payload.into()), packet: None };
            let received = self.opcode_type().map(|ty| self.read_body(ty, payload, None));
            return Decoded { is_container: false, entries: vec![received.map_err(unread)] };
        };
        let packets = channel.receiver.packets(channel.id, payload);
        let is_container = packets.is_container();
        Decoded {
            is_container,
            entries: packets.map(|it| self.read_packet(channel, it?)).collect(),
        }
    }

    /// How many bytes after a message were ignored as padding or trailing bytes. It is an error if
    /// the others are not written back as they came.
    pub(crate) fn check_rewritten(&self, message: &Received<'a>) -> wire_core::Result<usize> {
        let Received { ty, raw_body, body, .. } = message;
        let (written, ignored) =
            (&body.as_ref().map_err(Clone::clone)?.written, self.ignored(message));
        if *written == raw_body[..raw_body.len() - ignored] {
            return Ok(ignored);
        }
        let same = raw_body.iter().zip(written).take_while(|(read, written)| read == written);
        let cause = Cause::Invalid("other bytes are written back".into());
        Err(Error::new(cause, same.count() * 8).in_type(ty.layout.name.to_owned()))
    }

    /// How many bytes after a good body were ignored as padding or trailing bytes.
    pub(crate) fn ignored(&self, Received { ty, raw_body, body, .. }: &Received<'a>) -> usize {
        let Some(body) = body.as_ref().ok().filter(|it| it.written != *raw_body) else { return 0 };
        // A list that reads to the end may fail on the padding, which decoding has then left out.
        let unwritten = raw_body.len().saturating_sub(body.written.len());
        self.interpreter(ty).decode_prefix(raw_body).map_or(unwritten, |(_, rest)| rest.len())
    }

    pub(super) fn opcode_type(&self) -> Result<MessageType<'a>> {
        let undeclared = || PayloadError::Undeclared(self.destination.clone());
        let Destination::Opcode { op, dir } = self.destination else { return Err(undeclared()) };
        self.find_type(op, |ty| ty.has_side(op, dir)).ok_or_else(undeclared)
    }

    fn read_packet(
        &self,
        channel: &ChannelEnds<'a>,
        packet: Packet<'_>,
    ) -> Result<Received<'a>, Unread> {
        let command = packet.command();
        let ty = self.find_type(command, |ty| packet.is_addressed_to(&ty.address));
        let ty = ty.ok_or_else(|| Unread {
            error: PayloadError::UnknownCommand { command, destination: self.destination.clone() },
            body: Some(packet.body().into()),
            packet: Some(packet.into_owned()),
        })?;
        let mut message = self.read_body(ty, packet.body(), Some(&packet));
        if let Some(json) = &message.json.header {
            let (layout, bytes) = (channel.family.header, packet.header_bytes());
            let (value, _) = json.interpreter.decode_prefix(&bytes)?;
            message.header = Some(DecodedHeader { layout, value, bytes: bytes.into() });
        }
        Ok(message)
    }

    /// Reads a body. Its packet, if it has one, knows what padding may follow it.
    pub(crate) fn read_body(
        &self,
        ty: MessageType<'a>,
        bytes: &[u8],
        packet: Option<&Packet<'_>>,
    ) -> Received<'a> {
        let rewrite = |message: &dyn AnyMessage| {
            let mut written = Vec::with_capacity(bytes.len());
            message.append_with(&mut written, self.cipher())?;
            Ok(DecodedBody { value: message.to_value(), written })
        };
        let interpret = || {
            let interpreter = self.interpreter(&ty);
            let value = match packet {
                Some(packet) => packet.read_with(ty.layout, |it| interpreter.decode_prefix(it))?,
                None => interpreter.decode(bytes)?,
            };
            Ok(DecodedBody { written: interpreter.encode(&value)?, value })
        };
        let (arena, json) = (Arena::new(), self.json(&ty));
        let compiled = ty.compiled.map(|entry| match packet {
            Some(packet) => entry.decode_packet(packet, &arena, rewrite).flatten(),
            None => entry.decode(bytes, &arena, self.cipher(), rewrite).flatten(),
        });
        // Unoptimised code meets the limit on stack long before the limit on levels.
        let is_too_deep = |error: &Error| *error.cause() == Cause::TooDeep;
        let body = compiled.filter(|it| !it.as_ref().is_err_and(is_too_deep));
        let body = body.unwrap_or_else(interpret);
        Received { ty, header: None, raw_body: bytes.into(), body, json }
    }
}
