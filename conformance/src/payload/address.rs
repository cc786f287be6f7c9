//! Works out where a payload travels from what a row says of it.

use std::collections::BTreeSet;

use wire_core::framing::{Role, channels::Link};
use wire_core::{Direction, Version};
use wire_facts::Subject;

use super::catalog::{Catalog, MessageType};
use super::destination::Destination;
use super::error::{PayloadError, Result};
use super::row::Row;

impl MessageType<'_> {
    /// Where it travels: at this version and on its own channel, if it has revisions.
    pub fn destinations(&self, version: Option<Version>) -> Vec<Destination> {
        if let Some(op) = self.opcode() {
            return self.direction().ways().map(|dir| Destination::Opcode { op, dir }).collect();
        }
        let at = |version| {
            self.revision_at(version).map(|it| on_channel(version, it.route.channel, it.direction))
        };
        version.and_then(at).unwrap_or_default()
    }

    /// The side or the revision of it that a destination has.
    pub(crate) fn subject_at(&self, destination: &Destination) -> Option<Subject> {
        match *destination {
            Destination::Opcode { op, dir } => Some(Subject::Side { op, dir }),
            Destination::Channel { version, .. } => {
                Some(self.subject_of(self.revision_at(version)?))
            }
        }
    }
}

fn on_channel(version: Version, channel: &str, ways: Direction) -> Vec<Destination> {
    ways.ways().map(|dir| Destination::Channel { version, channel: channel.into(), dir }).collect()
}

impl<'a> Catalog<'a> {
    /// The one destination that a row describes. What the row leaves out comes from its `message`.
    pub fn destination(&self, row: &Row) -> Result<Destination> {
        let version = self.version(row);
        if row.op.is_none() && row.channel.is_none() && row.message.is_none() {
            return Err(PayloadError::Missing(match version {
                None if self.types.iter().any(|ty| ty.opcode().is_some()) => "op",
                None => "version",
                Some(_) => "channel",
            }));
        }
        let mut open = self.destinations(row)?;
        // A message that travels both ways reads the same in either.
        let is_clear = match (row.op, &row.message) {
            _ if open.len() == 1 => true,
            (Some(op), _) => self.with_opcode(op).count() == 1,
            (_, Some(name)) => self.find(name, version)?.len() == 1,
            (None, None) => false,
        };
        if is_clear { Ok(open.swap_remove(0)) } else { Err(PayloadError::Missing("dir")) }
    }

    /// Every destination that a row leaves open. There is at least one.
    pub fn destinations(&self, row: &Row) -> Result<Vec<Destination>> {
        let version = self.version(row);
        let mut open = match (row.op, &row.channel, &row.message) {
            (Some(op), ..) => self.of_opcode(op, row)?,
            (_, stated, Some(name)) if stated.is_none() || row.dir.is_none() => {
                let types = self.find(name, version)?;
                let mut open = Vec::from_iter(types.iter().flat_map(|ty| ty.destinations(version)));
                for destination in &mut open {
                    if let (Destination::Channel { version, channel, .. }, Some(stated)) =
                        (destination, stated)
                    {
                        *channel = self.channel_name(*version, stated)?;
                    }
                }
                open
            }
            (_, None, _) if version.is_none() => {
                self.types.iter().flat_map(|ty| ty.destinations(None)).collect()
            }
            (_, stated, _) => self.of_channels(version, stated.as_deref())?,
        };
        let first = open.first().cloned().ok_or(PayloadError::Missing("version"))?;
        open.retain(|it| row.dir.is_none_or(|stated| stated == it.dir()));
        let Some(stated) = row.dir.filter(|_| open.is_empty()) else { return Ok(open) };
        let message = row.message.as_deref().unwrap_or(self.name).into();
        Err(PayloadError::Misaddressed { message, destination: first.travelling(stated) })
    }

    /// The types of a message, or the type of that name, oldest first. A version leaves those that it
    /// has. There is at least one.
    pub fn find(&self, name: &str, version: Option<Version>) -> Result<Vec<MessageType<'a>>> {
        let exists = |ty: &MessageType<'_>| version.is_none_or(|version| ty.exists_at(version));
        let mut types = Vec::from_iter(self.types.iter().filter(|ty| ty.name == name).copied());
        if types.is_empty() {
            // The end of a qualified name will do, if only one message has it.
            let is_end =
                |whole: &&str| whole.strip_suffix(name).is_some_and(|it| it.ends_with('.'));
            let ends = self.types.iter().filter(|ty| exists(ty)).map(|ty| ty.name).filter(is_end);
            match Vec::from_iter(BTreeSet::from_iter(ends))[..] {
                [] => types.extend(self.types.iter().filter(|ty| ty.layout.name == name)),
                [whole] => return self.find(whole, version),
                ref all => return Err(PayloadError::Ambiguous(name.into(), all.join(", "))),
            }
        }
        if types.is_empty() {
            return Err(PayloadError::UnknownMessage(name.into()));
        }
        types.retain(exists);
        types.sort_by_key(|ty| ty.revisions().first().map(|revision| revision.versions));
        let lacking = version.filter(|_| types.is_empty());
        lacking.map_or(Ok(types), |version| {
            Err(PayloadError::NotInVersion { message: name.into(), version })
        })
    }

    /// The row's version, which it need not state where all revisions have the same range.
    fn version(&self, row: &Row) -> Option<Version> {
        if row.version.is_some() || row.op.is_some() {
            return row.version;
        }
        let mut ranges = self.types.iter().flat_map(MessageType::revisions).map(|it| it.versions);
        ranges.next().filter(|&first| ranges.all(|it| it == first)).map(|only| only.from)
    }

    fn with_opcode(&self, op: u16) -> impl Iterator<Item = &MessageType<'a>> {
        self.types.iter().filter(move |ty| ty.opcode() == Some(op))
    }

    fn of_opcode(&self, op: u16, row: &Row) -> Result<Vec<Destination>> {
        let destination = Destination::Opcode { op, dir: row.dir.unwrap_or(Direction::Both) };
        // A name that the catalog lacks is no conflict: a facts table has none of a vector's names.
        let named = row.message.as_ref().and_then(|name| self.find(name, row.version).ok());
        match named.filter(|all| all.iter().all(|ty| ty.opcode() != Some(op))) {
            Some(all) => {
                Err(PayloadError::Misaddressed { message: all[0].name.into(), destination })
            }
            _ if row.channel.is_some() => Err(PayloadError::Conflict("op", "channel")),
            _ if row.dir.is_some() => Ok(vec![destination]),
            _ if self.with_opcode(op).next().is_none() => {
                Err(PayloadError::Undeclared(destination))
            }
            _ => Ok(self.with_opcode(op).flat_map(|ty| ty.destinations(None)).collect()),
        }
    }

    /// The channel that is stated, or else each of the version's, both ways.
    fn of_channels(
        &self,
        version: Option<Version>,
        stated: Option<&str>,
    ) -> Result<Vec<Destination>> {
        let tables = self.tables.ok_or(PayloadError::NotVersioned)?;
        let version = version.ok_or(PayloadError::Missing("version"))?;
        if let Some(stated) = stated {
            return Ok(on_channel(version, &self.channel_name(version, stated)?, Direction::Both));
        }
        self.link(version, Role::Server)?;
        let channels = tables.channels_at(version).into_iter().flat_map(|at| at.channels);
        Ok(channels.flat_map(|it| on_channel(version, it.name, Direction::Both)).collect())
    }

    /// The name of a channel that is given by its name or its id.
    pub fn channel_name(&self, version: Version, stated: &str) -> Result<String> {
        let link = self.link(version, Role::Server)?;
        let id = stated.parse().or_else(|_| link.channel(stated));
        let unknown = |_| PayloadError::UnknownChannel { channel: stated.into(), version };
        id.and_then(|id| link.channel_name(id)).map(String::from).map_err(unknown)
    }

    pub(super) fn link(&self, version: Version, role: Role) -> Result<Link<'a>> {
        Ok(Link::new(self.tables.as_ref().ok_or(PayloadError::NotVersioned)?, version, role)?)
    }
}
