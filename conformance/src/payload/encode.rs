//! Writes a payload from its fields. The interpreter writes them, and then the generated code reads
//! them and writes them again, so that the result has passed through both.

use wire_core::{
    Value,
    framing::channels::{Fit, Header},
    interpreter::Interpreter,
};

use super::{
    catalog::MessageType,
    codec::{ChannelEnds, PayloadCodec},
    destination::Destination,
    error::PayloadError,
    prefixes::Prefixes,
    row::Row,
};
use crate::json::{JsonError, JsonFault, Object};

impl<'a> PayloadCodec<'a> {
    /// The payload of a row's `message` and `fields`, or the container of its `messages`.
    pub fn encode(&self, row: &Row) -> Result<Vec<u8>, PayloadError> {
        match (&row.messages, &self.channel) {
            (Some(_), _) if row.fields.is_some() => {
                Err(PayloadError::Conflict("messages", "fields"))
            }
            (Some(_), None) => Err(PayloadError::Conflict("messages", "op")),
            (Some(entries), Some(channel)) => self.pack(channel, entries),
            (None, _) => self.encode_message(&self.message_type(row)?, row),
        }
    }

    /// The payload of a body that is already written, under a header that names no object.
    pub fn payload(&self, ty: &MessageType<'_>, body: &[u8]) -> Result<Vec<u8>, PayloadError> {
        let Some(channel) = &self.channel else { return Ok(body.into()) };
        let ((command, _), mut payload) = (channel.route(ty)?, Vec::new());
        let family = channel.sender.family(channel.id)?;
        // A link writes only headers of a fixed size by itself, and a lone command may be a varint.
        if family.command.is_some() && family.header.fields().len() == 1 {
            let header = Value::Record(vec![Value::Number(command.into())]);
            channel.sender.write_fields(channel.id, &header, body, &mut payload)?;
        } else {
            channel.sender.write_body(channel.id, Header::NONE, command, body, &mut payload)?;
        }
        Ok(payload)
    }

    /// The message that a row names. Beside an opcode, a name is only checked.
    fn message_type(&self, row: &Row) -> Result<MessageType<'a>, PayloadError> {
        let misaddressed = || PayloadError::Misaddressed {
            message: row.message.clone().unwrap_or_default(),
            destination: self.destination.clone(),
        };
        if let Destination::Channel { version, .. } = self.destination {
            let name = row.message.as_ref().ok_or(PayloadError::Missing("message"))?;
            let mut types = self.catalog.find(name, Some(version))?.into_iter();
            return types.find(|ty| ty.opcode().is_none()).ok_or_else(misaddressed);
        }
        let ty = self.opcode_type()?;
        if row.message.as_ref().is_none_or(|name| name == ty.name) {
            Ok(ty)
        } else {
            Err(misaddressed())
        }
    }

    fn encode_message(&self, ty: &MessageType<'_>, row: &Row) -> Result<Vec<u8>, PayloadError> {
        let none_needed = ty.layout.fields().is_empty().then(Object::new);
        let mut fields =
            row.fields.clone().or(none_needed).ok_or(PayloadError::Missing("fields"))?;
        let payload = match &self.channel {
            None => self.body(ty, fields)?,
            Some(channel) => {
                let ((command, _), mut payload) = (channel.route(ty)?, Vec::new());
                let header = self.take_header(channel, ty, &mut fields)?;
                let stated = channel.sender.write_fields(
                    channel.id,
                    &header,
                    &self.body(ty, fields)?,
                    &mut payload,
                )?;
                if stated != command {
                    return Err(PayloadError::WrongCommand {
                        message: ty.name.into(),
                        command,
                        stated,
                    });
                }
                payload
            }
        };
        let written = self.decode(&payload)?.messages.into_iter().map(|message| message.written());
        Ok(written.collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// A body's bytes. A number under a key that the layout lacks must be that of one of its prefixes.
    fn body(&self, ty: &MessageType<'_>, mut fields: Object) -> Result<Vec<u8>, PayloadError> {
        let (form, interpreter) = (ty.form(), self.interpreter(ty));
        let unknown = match form.from_json(ty.layout, &fields) {
            Ok(value) => return Ok(interpreter.encode(&value)?),
            Err(error) if error.fault == JsonFault::Unknown && ty.opcode().is_none() => error,
            Err(error) => return Err(error.into()),
        };
        let value = match form.skipping_unknown_numbers().from_json(ty.layout, &fields) {
            Err(JsonError { fault: JsonFault::Missing, .. }) => return Err(unknown.into()),
            value => value?,
        };
        let bytes = interpreter.encode(&value)?;
        let trace = interpreter.trace_with_secrets(&bytes);
        Prefixes::of(&trace).strip(&mut fields, &form.to_json(ty.layout, &trace.result?)?);
        form.from_json(ty.layout, &fields)?;
        Ok(bytes)
    }

    /// Takes the header's fields out of a message's. Those that hold the command may be left out.
    fn take_header(
        &self,
        channel: &ChannelEnds<'_>,
        ty: &MessageType<'_>,
        fields: &mut Object,
    ) -> Result<Value, PayloadError> {
        let family = channel.sender.family(channel.id)?;
        // An irregular header cannot be written from its command alone, so it has to be given whole.
        if let (Some(rule), Ok(header)) = (family.command, self.payload(ty, &[])) {
            let value = Interpreter::new(family.header).decode(&header)?;
            let mut implied = ty.form().to_json(family.header, &value)?;
            let names = [Some(rule.field), rule.escape.map(|escape| escape.field), channel.echo];
            let holds_command = |name| names.contains(&Some(name));
            for field in family.header.fields().iter().filter(|field| holds_command(field.name)) {
                if let Some((key, json)) = implied.remove_entry(&field.wire_name()) {
                    fields.entry(key).or_insert(json);
                }
            }
        }
        Ok(ty.form().take_from(family.header, fields)?)
    }

    /// Whether all that an entry says of where it travels is true of this codec.
    fn is_at(&self, own: &ChannelEnds<'_>, entry: &Row) -> bool {
        let Destination::Channel { version, channel, dir } = &self.destination else {
            return false;
        };
        entry.version.is_none_or(|stated| stated == *version)
            && entry.dir.is_none_or(|stated| stated == *dir)
            && entry.channel.as_ref().is_none_or(|it| it == channel || it.parse() == Ok(own.id))
            && entry.key.as_ref().is_none_or(|key| Some(key) == self.key.as_ref())
            && entry.op.is_none()
    }

    fn pack(&self, channel: &ChannelEnds<'_>, entries: &[Row]) -> Result<Vec<u8>, PayloadError> {
        let mut container = Vec::new();
        let mut packer = channel.sender.packer(channel.id, usize::MAX, &mut container)?;
        for (index, entry) in entries.iter().enumerate() {
            let mut push = || {
                if !self.is_at(channel, entry) || entry.messages.is_some() {
                    return Err(PayloadError::EntryElsewhere);
                }
                let ty = self.message_type(entry)?;
                let ((_, delivery), payload) =
                    (channel.route(&ty)?, self.encode_message(&ty, entry)?);
                for packet in channel.receiver.packets(channel.id, &payload) {
                    let packet = packet?;
                    let fit = packer.push_body(
                        packet.header(),
                        packet.command(),
                        delivery,
                        packet.body(),
                    )?;
                    if fit != Fit::Packed {
                        return Err(PayloadError::DoesNotPack);
                    }
                }
                Ok(())
            };
            push().map_err(|error| error.in_entry(index))?;
        }
        packer.finish().ok_or(PayloadError::Missing("messages[0]"))?;
        Ok(container)
    }
}
