//! Writes a payload from its fields. The interpreter writes them, and then the generated code reads
//! them and writes them again, so that the result has passed through both.

use wire_core::framing::channels::Fit;
use wire_core::{Value, normal::Node};

use super::catalog::MessageType;
use super::codec::{ChannelEnds, PayloadCodec};
use super::decode::Received;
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
            (Some(_), _, Some(channel)) => self.pack(channel, row),
        }
    }

    /// The payload of a body that is already written, under a header that names no object.
    pub fn payload(&self, ty: &MessageType<'a>, body: &[u8]) -> Result<Vec<u8>> {
        let Some(channel) = &self.channel else { return Ok(body.into()) };
        // The link writes only a header of a fixed size. Any other, such as a varint, is written as
        // for a row that gives none of its fields.
        channel.write_plain(channel.route(ty)?.0, body).or_else(|refusal| {
            let header = self.take_header(ty, &mut Object::new()).or(Err(refusal))?;
            self.join(ty, header.as_ref(), body.into())
        })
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
        let (header, json) = (self.take_header(ty, &mut fields)?, self.json(ty));
        let body = match header {
            Some(_) => json.read_with_prefixes(fields, &self.interpreter(ty))?,
            None => json.body.read(fields)?,
        };
        self.write(ty, header.as_ref(), &body)
    }

    /// The payload of a header's value and a body's.
    pub(crate) fn write(
        &self,
        ty: &MessageType<'a>,
        header: Option<&Value>,
        body: &Value,
    ) -> Result<Vec<u8>> {
        let decoded = self.decode(&self.join(ty, header, self.interpreter(ty).encode(body)?)?)?;
        Ok(decoded.messages().map(Received::written).collect::<Result<Vec<_>>>()?.concat())
    }

    /// Puts a header, which must state the message's command, in front of a body.
    fn join(&self, ty: &MessageType<'_>, header: Option<&Value>, body: Vec<u8>) -> Result<Vec<u8>> {
        let Some((channel, header)) = self.channel.as_ref().zip(header) else { return Ok(body) };
        let ((command, _), mut payload) = (channel.route(ty)?, Vec::new());
        match channel.sender.write_fields(channel.id, header, &body, &mut payload)? {
            stated if stated == command => Ok(payload),
            stated => Err(PayloadError::WrongCommand { message: ty.name.into(), command, stated }),
        }
    }

    /// Takes the fields of a message's header, if it has one, out of the message's. Those that hold
    /// the command may be left out.
    pub(crate) fn take_header(
        &self,
        ty: &MessageType<'a>,
        fields: &mut Object,
    ) -> Result<Option<Value>> {
        let json = self.json(ty);
        let Some((channel, json)) = self.channel.as_ref().zip(json.header.as_ref()) else {
            return Ok(None);
        };
        let (command, _) = channel.route(ty)?;
        let at_version = self.catalog.tables.zip(self.destination.version());
        let echo = at_version.and_then(|(tables, version)| tables.protocol_at(version)?.echo);
        let supplies = |node: Node<'_>| {
            let (rule, name) = (channel.family.command?, node.path());
            let carriers = [Some(rule.field), rule.escape.map(|it| it.field), echo];
            let plain =
                carriers.contains(&Some(&name)).then(|| channel.write_plain(command, &[]))?;
            match plain.and_then(|bytes| json.interpreter.decode(&bytes)) {
                Ok(Value::Record(values)) => values.into_iter().nth(node.position()),
                // In a header of no fixed size, only the command itself is known.
                _ => (name == rule.field).then_some(Value::Number(command.into())),
            }
        };
        Ok(Some(json.take_from(fields, &supplies)?))
    }

    /// Whether all that an entry says of where it travels is true of this codec.
    fn is_at(&self, id: u8, entry: &Row) -> bool {
        entry.version.is_none_or(|stated| Some(stated) == self.destination.version())
            && entry.dir.is_none_or(|stated| stated == self.destination.dir())
            && entry.channel.iter().all(|it| self.destination.is_on(it) || it.parse() == Ok(id))
            && entry.op.is_none()
    }

    fn pack(&self, channel: &ChannelEnds<'_>, row: &Row) -> Result<Vec<u8>> {
        let mut container = Vec::new();
        let mut packer = channel.sender.packer(channel.id, usize::MAX, &mut container)?;
        let mut push = |entry: &Row| {
            let has_other_key = entry.key.is_some() && entry.key != row.key;
            if !self.is_at(channel.id, entry) || has_other_key || entry.messages.is_some() {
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
        for (index, entry) in row.messages.iter().flatten().enumerate() {
            push(entry).map_err(|error| error.in_entry(index))?;
        }
        packer.finish().ok_or(PayloadError::Missing("messages[0]"))?;
        Ok(container)
    }
}
