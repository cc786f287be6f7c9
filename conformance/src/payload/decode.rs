//! Reads a payload, through generated code where there is any.

use std::rc::Rc;

use serde::Serialize;
use wire_core::framing::{AnyMessage, channels::Packet};
use wire_core::{Arena, Cause, Error, Layout, Value};

use super::catalog::MessageType;
use super::codec::{ChannelEnds, PayloadCodec};
use super::destination::Destination;
use super::error::{PayloadError, Result};
use crate::json::{Hides, JsonLayout, Shown};

/// All that could be read of a payload.
pub struct Decoded<'a> {
    pub is_container: bool,
    /// Its one message, or each entry.
    pub messages: Vec<Received<'a>>,
    /// Why nothing after those could be told apart or recognised.
    pub fault: Option<PayloadError>,
}

/// A message that was recognised. Its body may yet be bad.
pub struct Received<'a> {
    pub ty: MessageType<'a>,
    /// Its header, on a channel. An entry of a container has the one that it would have had alone.
    pub header: Option<DecodedHeader<'a>>,
    /// Its body as it came, with any padding.
    pub raw_body: Vec<u8>,
    pub body: wire_core::Result<DecodedBody>,
    json: Rc<JsonLayout<'a>>,
}

/// A family's header, as one message has it.
pub struct DecodedHeader<'a> {
    pub layout: &'a Layout<'a>,
    pub value: Value,
    pub bytes: Vec<u8>,
    json: Rc<JsonLayout<'a>>,
}

/// A body that has been read.
pub struct DecodedBody {
    pub value: Value,
    /// The value, written again.
    pub written: Vec<u8>,
}

/// A payload, or an entry of one, that is no declared message.
pub struct Unread<'p> {
    pub error: PayloadError,
    /// Its body, if all that it lacks is a declaration.
    pub body: Option<&'p [u8]>,
    /// Its packet then, on a channel.
    pub(crate) packet: Option<Box<Packet<'p>>>,
}

type Part<'a, 'p> = Result<Received<'a>, Unread<'p>>;

/// Two objects as one.
#[derive(Serialize)]
struct Fields<'s> {
    #[serde(flatten)]
    header: Option<Shown<'s>>,
    #[serde(flatten)]
    body: Shown<'s>,
}

impl From<Error> for Unread<'_> {
    fn from(error: Error) -> Self {
        Self { error: error.into(), body: None, packet: None }
    }
}

impl Decoded<'_> {
    /// The first thing that is wrong with the payload.
    pub fn error(&self) -> Option<PayloadError> {
        let bad_body = self.messages.iter().enumerate().find_map(|(index, message)| {
            let error = message.good_body().err()?;
            Some(if self.is_container { error.in_entry(index) } else { error })
        });
        bad_body.or_else(|| self.fault.clone())
    }
}

impl Received<'_> {
    /// The header's fields and then the body's, as JSON. `hides` has the test of which fields are
    /// secret for each of the two.
    pub fn fields<'s>(&'s self, hides: [Hides<'s>; 2]) -> Result<impl Serialize> {
        let header = self.header.as_ref().map(|it| it.json.show(&it.value, hides[0]));
        let body = self.json.show(&self.good_body()?.value, hides[1])?;
        Ok(Fields { header: header.transpose()?, body })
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

    /// Reads as much of a payload as can be read, up to the first part that is no declared message.
    pub fn inspect(&self, payload: &[u8]) -> Decoded<'a> {
        let ((is_container, parts), mut messages) = (self.read_each(payload), Vec::new());
        let unread = parts.into_iter().find_map(|part| part.map(|it| messages.push(it)).err());
        let fault = unread.map(|Unread { error, body, .. }| {
            if is_container && body.is_some() { error.in_entry(messages.len()) } else { error }
        });
        Decoded { is_container, messages, fault }
    }

    /// Whether a payload is a container, and its one message or each of its entries.
    pub fn read_each<'p>(&'p self, payload: &'p [u8]) -> (bool, Vec<Part<'a, 'p>>) {
        let Some(channel) = &self.channel else {
            let unread = |error| Unread { error, body: Some(payload), packet: None };
            let received = self.opcode_type().map(|ty| self.read_body(ty, payload, None));
            return (false, vec![received.map_err(unread)]);
        };
        let packets = channel.receiver.packets(channel.id, payload);
        (packets.is_container(), packets.map(|it| self.read_packet(channel, it?)).collect())
    }

    /// Holds a message to writing back as it came, and gives how many bytes after it were ignored as
    /// padding or trailing bytes.
    pub(crate) fn check_rewritten(&self, message: &Received<'a>) -> wire_core::Result<usize> {
        let Received { ty, raw_body, body, .. } = message;
        let written = &body.as_ref().map_err(Clone::clone)?.written;
        if written == raw_body {
            return Ok(0);
        }
        // A list that reads to the end may fail on the padding, which decoding has then left out.
        let read = self.interpreter(ty.layout).decode_prefix(raw_body);
        let len = read.map_or(written.len(), |(_, rest)| raw_body.len() - rest.len());
        if raw_body.get(..len) == Some(written) {
            return Ok(raw_body.len() - len);
        }
        let same = raw_body.iter().zip(written).take_while(|(read, written)| read == written);
        let cause = Cause::Invalid("other bytes are written back".into());
        Err(Error::new(cause, same.count() * 8).in_type(ty.layout.name.to_owned()))
    }

    pub(super) fn opcode_type(&self) -> Result<MessageType<'a>> {
        let undeclared = || PayloadError::Undeclared(self.destination.clone());
        let Destination::Opcode { op, dir } = self.destination else { return Err(undeclared()) };
        let has_it =
            |ty: &&MessageType<'_>| ty.opcode() == Some(op) && ty.direction().overlaps(dir);
        self.find_type(op, has_it).ok_or_else(undeclared)
    }

    fn read_packet<'p>(&self, channel: &ChannelEnds<'a>, packet: Packet<'p>) -> Part<'a, 'p> {
        let command = packet.command();
        let ty = self.find_type(command, |ty| packet.is_addressed_to(&ty.address));
        let ty = ty.ok_or_else(|| Unread {
            error: PayloadError::UnknownCommand { command, destination: self.destination.clone() },
            body: Some(packet.body()),
            packet: Some(Box::new(packet)),
        })?;
        let (layout, bytes) = (channel.receiver.family(channel.id)?.header, packet.header_bytes());
        let json = self.json(layout);
        let (value, _) = json.interpreter.decode_prefix(&bytes)?;
        let header = DecodedHeader { layout, value, bytes: bytes.into(), json };
        Ok(Received { header: Some(header), ..self.read_body(ty, packet.body(), Some(&packet)) })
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
            let interpreter = self.interpreter(ty.layout);
            let value = match packet {
                Some(packet) => packet.read_with(ty.layout, |it| interpreter.decode_prefix(it))?,
                None => interpreter.decode(bytes)?,
            };
            Ok(DecodedBody { written: interpreter.encode(&value)?, value })
        };
        let (arena, json) = (Arena::new(), self.json(ty.layout));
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
