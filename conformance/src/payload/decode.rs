//! Reads a payload, through generated code where there is any.

use wire_core::{
    Arena, Cause, Error, Layout, Value,
    framing::{AnyMessage, channels::Packet},
    interpreter::Interpreter,
};

use super::{
    catalog::MessageType,
    codec::{ChannelEnds, PayloadCodec},
    destination::Destination,
    error::PayloadError,
};
use crate::json::Object;

/// All that could be read of a payload.
#[derive(Clone, Debug)]
pub struct Decoded<'a> {
    /// Whether it is a container.
    pub is_container: bool,
    /// Its one message, or each entry.
    pub messages: Vec<Received<'a>>,
    /// Why nothing after those could be told apart or recognised.
    pub fault: Option<PayloadError>,
}

/// A message that was recognised. Its body may yet be bad.
#[derive(Clone, Debug)]
pub struct Received<'a> {
    /// Which message it is.
    pub ty: MessageType<'a>,
    /// Its header, on a channel. An entry of a container has the one that it would have had alone.
    pub header: Option<DecodedHeader<'a>>,
    /// Its body as it came, with any padding.
    pub raw_body: Vec<u8>,
    /// What its body reads as.
    pub body: wire_core::Result<DecodedBody>,
}

/// A family's header, as one message has it.
#[derive(Clone, Debug)]
pub struct DecodedHeader<'a> {
    /// The family's layout.
    pub layout: &'a Layout<'a>,
    /// Its fields.
    pub value: Value,
    /// Its bytes.
    pub bytes: Vec<u8>,
}

/// A body that has been read.
#[derive(Clone, Debug)]
pub struct DecodedBody {
    /// Its fields.
    pub value: Value,
    /// The value, written again.
    pub written: Vec<u8>,
}

/// A payload, or an entry of one, that is no declared message.
pub(crate) struct Unread<'p> {
    pub error: PayloadError,
    /// What there is to read, if all that it lacks is a declaration of its command.
    pub unknown: Option<Box<UnknownCommand<'p>>>,
}

/// A packet whose command nothing declares.
pub(crate) struct UnknownCommand<'p> {
    pub command: u16,
    packet: Packet<'p>,
}

impl<E: Into<PayloadError>> From<E> for Unread<'_> {
    fn from(error: E) -> Self {
        Self { error: error.into(), unknown: None }
    }
}

impl UnknownCommand<'_> {
    pub(crate) fn body(&self) -> &[u8] {
        self.packet.body()
    }
}

impl Decoded<'_> {
    /// The first thing that is wrong with the payload.
    pub fn error(&self) -> Option<PayloadError> {
        let mut bodies = self.messages.iter().enumerate();
        let bad_body = bodies.find_map(|(index, message)| {
            let error = PayloadError::from(message.body.as_ref().err()?.clone());
            Some(if self.is_container { error.in_entry(index) } else { error })
        });
        bad_body.or_else(|| self.fault.clone())
    }
}

impl Received<'_> {
    /// The header's fields and then the body's, in the form of the vectors. Secrets are shown.
    pub fn fields(&self) -> Result<Object, PayloadError> {
        let form = self.ty.form();
        let header = self.header.as_ref().map(|header| form.to_json(header.layout, &header.value));
        let mut fields = header.transpose()?.unwrap_or_default();
        fields.extend(form.to_json(self.ty.layout, &self.good_body()?.value)?);
        Ok(fields)
    }

    /// The message written again, as a payload of its own.
    pub fn written(&self) -> Result<Vec<u8>, PayloadError> {
        let header = self.header.as_ref().map_or(&[][..], |header| &header.bytes);
        Ok([header, &self.good_body()?.written].concat())
    }

    /// What its body reads as, if it does.
    pub fn good_body(&self) -> Result<&DecodedBody, PayloadError> {
        self.body.as_ref().map_err(|error| error.clone().into())
    }
}

impl<'a> PayloadCodec<'a> {
    /// Reads as much of a payload as can be read, up to the first part that is no declared message.
    pub fn inspect(&self, payload: &[u8]) -> Decoded<'a> {
        let (is_container, parts) = self.read_each(payload);
        let mut decoded = Decoded { is_container, messages: Vec::new(), fault: None };
        for (index, part) in parts.into_iter().enumerate() {
            match part {
                Ok(received) => decoded.messages.push(received),
                Err(Unread { error, unknown }) => {
                    let is_entry = is_container && unknown.is_some();
                    let fault = if is_entry { error.in_entry(index) } else { error };
                    return Decoded { fault: Some(fault), ..decoded };
                }
            }
        }
        decoded
    }

    /// A payload's one message, or each of its entries. One that is no declared message gives why, and
    /// its body if that is known.
    pub fn messages<'p>(
        &'p self,
        payload: &'p [u8],
    ) -> impl Iterator<Item = Result<Received<'a>, (PayloadError, &'p [u8])>> {
        let whole = if self.channel.is_none() { payload } else { &[] };
        self.read_each(payload).1.into_iter().map(move |part| {
            part.map_err(|it| (it.error, it.unknown.map_or(whole, |it| it.packet.body())))
        })
    }

    /// Whether a payload is a container, and its one message or each of its entries.
    pub(crate) fn read_each<'p>(
        &'p self,
        payload: &'p [u8],
    ) -> (bool, Vec<Result<Received<'a>, Unread<'p>>>) {
        let Some(channel) = &self.channel else {
            let received = self.opcode_type().map(|ty| self.read_body(ty, payload));
            return (false, vec![received.map_err(Unread::from)]);
        };
        let packets = channel.receiver.packets(channel.id, payload);
        (packets.is_container(), packets.map(|it| self.read_packet(channel, it?)).collect())
    }

    /// Holds a message to writing back as it came, and gives how many bytes after it were ignored as
    /// padding or trailing bytes.
    pub(crate) fn check_rewritten(&self, message: &Received<'_>) -> wire_core::Result<usize> {
        let Received { ty, raw_body, body, .. } = message;
        let written = &body.as_ref().map_err(Clone::clone)?.written;
        if written == raw_body {
            return Ok(0);
        }
        // A list that reads to the end may fail on the padding, which decoding has then left out.
        let read = self.interpreter(ty).decode_prefix(raw_body);
        let len = read.map_or(written.len(), |(_, rest)| raw_body.len() - rest.len());
        if raw_body.get(..len) == Some(written) {
            return Ok(raw_body.len() - len);
        }
        let same = raw_body.iter().zip(written).take_while(|(read, written)| read == written);
        let cause = Cause::Invalid("other bytes are written back".into());
        Err(Error::new(cause, same.count() * 8).in_type(ty.layout.name.to_owned()))
    }

    /// Whether the body of an unknown command reads as this type, and writes back the same.
    pub(crate) fn fits(&self, ty: MessageType<'a>, unknown: &UnknownCommand<'_>) -> bool {
        let body = self.interpret(&ty, &unknown.packet);
        let message = Received { ty, header: None, raw_body: unknown.body().into(), body };
        // Any body would fit a layout that takes trailing bytes.
        self.check_rewritten(&message)
            .is_ok_and(|ignored| ignored == 0 || !ty.layout.trailing_bytes)
    }

    /// Reads a payload, all of which must be good.
    pub fn decode(&self, payload: &[u8]) -> Result<Decoded<'a>, PayloadError> {
        let decoded = self.inspect(payload);
        decoded.error().map_or(Ok(decoded), Err)
    }

    pub(super) fn opcode_type(&self) -> Result<MessageType<'a>, PayloadError> {
        let found = match self.destination {
            Destination::Opcode { op, dir } => {
                self.find_type(op, |ty| ty.opcode() == Some(op) && ty.direction().overlaps(dir))
            }
            Destination::Channel { .. } => None,
        };
        found.ok_or_else(|| PayloadError::Undeclared(self.destination.clone()))
    }

    fn read_body(&self, ty: MessageType<'a>, bytes: &[u8]) -> Received<'a> {
        let body = match ty.compiled {
            Some(entry) => {
                entry.decode(bytes, &Arena::new(), self.cipher(), |it| self.rewrite(it)).flatten()
            }
            None => {
                self.interpreter(&ty).decode(bytes).and_then(|value| self.reinterpret(&ty, value))
            }
        };
        Received { ty, header: None, raw_body: bytes.into(), body }
    }

    fn read_packet<'p>(
        &self,
        channel: &ChannelEnds<'a>,
        packet: Packet<'p>,
    ) -> Result<Received<'a>, Unread<'p>> {
        let command = packet.command();
        let ty = self.find_type(command, |ty| packet.is_addressed_to(&ty.address));
        let ty = ty.ok_or_else(|| Unread {
            error: PayloadError::UnknownCommand { command, destination: self.destination.clone() },
            unknown: Some(Box::new(UnknownCommand { command, packet })),
        })?;
        let header = DecodedHeader {
            layout: channel.receiver.family(channel.id)?.header,
            value: channel.receiver.header_fields(&packet)?,
            bytes: packet.header_bytes().into(),
        };
        let body = match ty.compiled {
            Some(entry) => {
                entry.decode_packet(&packet, &Arena::new(), |it| self.rewrite(it)).flatten()
            }
            None => self.interpret(&ty, &packet),
        };
        Ok(Received { ty, header: Some(header), raw_body: packet.body().into(), body })
    }

    fn interpret(
        &self,
        ty: &MessageType<'_>,
        packet: &Packet<'_>,
    ) -> wire_core::Result<DecodedBody> {
        let value =
            packet.read_with(ty.layout, |bytes| self.interpreter(ty).decode_prefix(bytes))?;
        self.reinterpret(ty, value)
    }

    fn rewrite(&self, message: &dyn AnyMessage) -> wire_core::Result<DecodedBody> {
        let mut written = Vec::new();
        message.append_with(&mut written, self.cipher())?;
        Ok(DecodedBody { value: message.to_value(), written })
    }

    fn reinterpret(&self, ty: &MessageType<'_>, value: Value) -> wire_core::Result<DecodedBody> {
        Ok(DecodedBody { written: self.interpreter(ty).encode(&value)?, value })
    }

    /// The interpreter of a message's body, with this codec's key.
    pub fn interpreter<'s>(&'s self, ty: &MessageType<'s>) -> Interpreter<'s> {
        Interpreter::new(ty.layout).with_cipher(self.cipher())
    }
}
