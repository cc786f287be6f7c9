//! Writes a payload from its fields. The interpreter writes them, and then the generated code reads
//! them and writes them again, so that the result has passed through both.

use wire_core::framing::channels::{Fit, Header};
use wire_core::{Value, framing::Family, layout::Field};

use super::catalog::MessageType;
use super::codec::{ChannelEnds, PayloadCodec};
use super::error::{PayloadError, Result};
use super::row::Row;
use crate::json::Object;

impl<'a> PayloadCodec<'a> {
    /// The payload of a row's `message` and `fields`, or the container of its `messages`.
    pub fn encode(&self, row: &Row) -> Result<Vec<u8>> {
        match (&row.messages, &row.fields, &self.channel) {
            (None, ..) => self.encode_message(&self.message_type(row)?, row),
            (_, Some(_), _) => Err(PayloadError::Conflict("messages", "fields")),
            (_, _, None) => Err(PayloadError::Conflict("messages", "op")),
            (Some(entries), _, Some(channel)) => self.pack(channel, entries),
        }
    }

    /// The payload of a body that is already written, under a header that names no object.
    pub fn payload(&self, ty: &MessageType<'_>, body: &[u8]) -> Result<Vec<u8>> {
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
    fn message_type(&self, row: &Row) -> Result<MessageType<'a>> {
        let found = match (self.destination.version(), &row.message) {
            (None, name) => {
                Some(self.opcode_type()?).filter(|ty| name.iter().all(|it| it == ty.name))
            }
            (_, None) => return Err(PayloadError::Missing("message")),
            (version, Some(name)) => {
                self.catalog.find(name, version)?.into_iter().find(|ty| ty.opcode().is_none())
            }
        };
        found.ok_or_else(|| PayloadError::Misaddressed {
            message: row.message.clone().unwrap_or_default(),
            destination: self.destination.clone(),
        })
    }

    fn encode_message(&self, ty: &MessageType<'a>, row: &Row) -> Result<Vec<u8>> {
        let fields = row.fields.clone().or_else(|| ty.layout.fields().is_empty().then(Object::new));
        let mut fields = fields.ok_or(PayloadError::Missing("fields"))?;
        let (interpreter, mut payload) = (self.interpreter(ty.layout), Vec::new());
        if let Some(channel @ &ChannelEnds { id, ref sender, .. }) = self.channel.as_ref() {
            let (command, _) = channel.route(ty)?;
            let header = self.take_header(sender.family(id)?, ty, &mut fields)?;
            let body = interpreter.encode(&self.read_with_prefixes(ty, &fields)?)?;
            let stated = sender.write_fields(id, &header, &body, &mut payload)?;
            if stated != command {
                let message = ty.name.into();
                return Err(PayloadError::WrongCommand { message, command, stated });
            }
        } else {
            payload = interpreter.encode(&self.json(ty.layout).read(fields)?)?;
        }
        let written = self.decode(&payload)?.messages.into_iter().map(|it| it.written());
        Ok(written.collect::<Result<Vec<_>>>()?.concat())
    }

    /// Takes the header's fields out of a message's. Those that hold the command may be left out.
    fn take_header(
        &self,
        family: &Family<'a>,
        ty: &MessageType<'_>,
        fields: &mut Object,
    ) -> Result<Value> {
        let at_version = self.catalog.tables.zip(self.destination.version());
        let echo = at_version.and_then(|(tables, version)| tables.protocol_at(version)?.echo);
        let (json, rule) = (self.json(family.header), family.command.iter());
        let carriers = rule.flat_map(|it| [Some(it.field), it.escape.map(|it| it.field), echo]);
        let is_carrier = |field: &&Field<'_>| carriers.clone().any(|it| it == Some(field.name));
        for key in family.header.fields().iter().filter(is_carrier).map(Field::wire_name) {
            // An irregular header cannot be written from its command alone, so it must be given whole.
            if let Some(Ok(header)) = (!fields.contains_key(&key)).then(|| self.payload(ty, &[])) {
                fields.extend(json.to_json(&json.interpreter.decode(&header)?)?.remove_entry(&key));
            }
        }
        Ok(json.take_from(fields)?)
    }

    /// Whether all that an entry says of where it travels is true of this codec.
    fn is_at(&self, id: u8, entry: &Row) -> bool {
        entry.version.is_none_or(|stated| Some(stated) == self.destination.version())
            && entry.dir.is_none_or(|stated| stated == self.destination.dir())
            && entry.channel.iter().all(|it| self.destination.is_on(it) || it.parse() == Ok(id))
            && (entry.key.is_none() || entry.key == self.key)
            && entry.op.is_none()
    }

    fn pack(&self, channel: &ChannelEnds<'_>, entries: &[Row]) -> Result<Vec<u8>> {
        let mut container = Vec::new();
        let mut packer = channel.sender.packer(channel.id, usize::MAX, &mut container)?;
        let mut push = |entry: &Row| {
            if !self.is_at(channel.id, entry) || entry.messages.is_some() {
                return Err(PayloadError::EntryElsewhere);
            }
            let ty = self.message_type(entry)?;
            let ((_, delivery), payload) = (channel.route(&ty)?, self.encode_message(&ty, entry)?);
            channel.receiver.packets(channel.id, &payload).try_for_each(|packet| {
                let it = packet?;
                let fit = packer.push_body(it.header(), it.command(), delivery, it.body())?;
                if fit == Fit::Packed { Ok(()) } else { Err(PayloadError::DoesNotPack) }
            })
        };
        for (index, entry) in entries.iter().enumerate() {
            push(entry).map_err(|error| error.in_entry(index))?;
        }
        packer.finish().ok_or(PayloadError::Missing("messages[0]"))?;
        Ok(container)
    }
}
