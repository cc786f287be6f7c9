//! Works out where a payload travels from what a row says of it.

use std::{borrow::Cow, collections::BTreeSet};

use wire_core::{
    Direction, Version,
    framing::{Role, channels::Link},
};

use super::{
    catalog::{Catalog, MessageType},
    destination::Destination,
    error::PayloadError,
    row::Row,
};

impl MessageType<'_> {
    /// Where it travels: at this version and on its own channel, if it has revisions.
    pub fn destinations(&self, version: Option<Version>) -> Vec<Destination> {
        if let Some(op) = self.opcode() {
            return self.direction().ways().map(|dir| Destination::Opcode { op, dir }).collect();
        }
        let found = version.and_then(|version| Some((version, self.revision_at(version)?)));
        let destinations = found.into_iter().flat_map(|(version, revision)| {
            let channel = revision.route.channel;
            revision.direction.ways().map(move |dir| Destination::Channel {
                version,
                channel: channel.into(),
                dir,
            })
        });
        destinations.collect()
    }
}

impl<'a> Catalog<'a> {
    /// The one destination that a row describes. What the row leaves out comes from its `message`.
    pub fn destination(&self, row: &Row) -> Result<Destination, PayloadError> {
        let row = &*self.completed(row);
        if row.op.is_none() && row.channel.is_none() && row.message.is_none() {
            let has_opcodes = self.types.iter().any(|ty| ty.opcode().is_some());
            let missing = match row.version {
                None if has_opcodes => "op",
                None => "version",
                Some(_) => "channel",
            };
            return Err(PayloadError::Missing(missing));
        }
        let destinations = self.destinations(row)?;
        // A message that travels both ways reads the same in either.
        let is_one_message = match row.op {
            Some(_) => self.types.iter().filter(|ty| ty.opcode() == row.op).count() == 1,
            None => row.message.is_some() && self.named(row)?.len() == 1,
        };
        let is_clear = destinations.len() == 1 || is_one_message;
        destinations.into_iter().next().filter(|_| is_clear).ok_or(PayloadError::Missing("dir"))
    }

    /// Every destination that a row leaves open. There is at least one.
    pub fn destinations(&self, row: &Row) -> Result<Vec<Destination>, PayloadError> {
        let row = &*self.completed(row);
        // A name that the catalog lacks is no conflict: a facts table has none of a vector's names.
        if let (Some(op), Ok(named)) = (row.op, self.named(row))
            && named.iter().all(|ty| ty.opcode() != Some(op))
        {
            let destination = Destination::Opcode { op, dir: row.dir.unwrap_or(Direction::Both) };
            return Err(PayloadError::Misaddressed { message: named[0].name.into(), destination });
        }
        let mut open = match (row.op, &row.channel, row.dir, &row.message) {
            (Some(_), Some(_), ..) => return Err(PayloadError::Conflict("op", "channel")),
            (Some(op), _, Some(dir), _) => vec![Destination::Opcode { op, dir }],
            (Some(op), _, None, _) => {
                let types = self.types.iter().filter(|ty| ty.opcode() == Some(op));
                let open: Vec<_> = types.flat_map(|ty| ty.destinations(None)).collect();
                let undeclared = Destination::Opcode { op, dir: Direction::Both };
                if open.is_empty() {
                    return Err(PayloadError::Undeclared(undeclared));
                }
                open
            }
            (None, Some(_), Some(_), _) | (None, Some(_), None, None) => self.channels(row)?,
            (None, _, _, Some(_)) => self.of_message(row)?,
            (None, None, _, None) if row.version.is_some() => self.channels(row)?,
            (None, None, _, None) => {
                self.types.iter().flat_map(|ty| ty.destinations(None)).collect()
            }
        };
        let first = open.first().cloned().ok_or(PayloadError::Missing("version"))?;
        open.retain(|it| row.dir.is_none_or(|stated| stated == it.dir()));
        match (open.is_empty(), row.dir) {
            (true, Some(stated)) => Err(PayloadError::Misaddressed {
                message: row.message.clone().unwrap_or_else(|| self.name.into()),
                destination: first.travelling(stated),
            }),
            _ => Ok(open),
        }
    }

    /// The types of a message, or the type of that name, oldest first. A version leaves those that it
    /// has. There is at least one.
    pub fn find(
        &self,
        name: &str,
        version: Option<Version>,
    ) -> Result<Vec<MessageType<'a>>, PayloadError> {
        let mut types = Vec::from_iter(self.types.iter().copied().filter(|ty| ty.name == name));
        if types.is_empty() {
            types.extend(self.types.iter().filter(|ty| ty.layout.name == name));
        }
        // The end of a qualified name will do, if only one message has it.
        let is_end = |ty: &&MessageType<'_>| {
            ty.name.strip_suffix(name).is_some_and(|start| start.ends_with('.'))
                && version.is_none_or(|version| ty.exists_at(version))
        };
        let ends = BTreeSet::from_iter(self.types.iter().filter(is_end).map(|ty| ty.name));
        match Vec::from_iter(ends)[..] {
            [] => {}
            _ if types.iter().any(|ty| ty.name == name) => {}
            [whole] => return self.find(whole, version),
            ref several => {
                return Err(PayloadError::Ambiguous {
                    name: name.into(),
                    among: several.join(", "),
                });
            }
        }
        if types.is_empty() {
            return Err(PayloadError::UnknownMessage(name.into()));
        }
        types.sort_by_key(|ty| ty.revisions().first().map(|revision| revision.versions));
        let Some(version) = version else { return Ok(types) };
        types.retain(|ty| ty.exists_at(version));
        if types.is_empty() {
            return Err(PayloadError::NotInVersion { message: name.into(), version });
        }
        Ok(types)
    }

    /// The row, which need not state a version where all are alike.
    fn completed<'r>(&self, row: &'r Row) -> Cow<'r, Row> {
        match (row.version, row.op) {
            (None, None) if let [only, _] = self.boundaries()[..] => {
                Cow::Owned(Row { version: Some(only), ..row.clone() })
            }
            _ => Cow::Borrowed(row),
        }
    }

    fn named(&self, row: &Row) -> Result<Vec<MessageType<'a>>, PayloadError> {
        self.find(row.message.as_ref().ok_or(PayloadError::Missing("message"))?, row.version)
    }

    fn of_message(&self, row: &Row) -> Result<Vec<Destination>, PayloadError> {
        let types = self.named(row)?;
        let mut open: Vec<_> = types.iter().flat_map(|ty| ty.destinations(row.version)).collect();
        for destination in &mut open {
            if let (Destination::Channel { version, channel, .. }, Some(stated)) =
                (destination, &row.channel)
            {
                *channel = self.channel_name(*version, stated)?;
            }
        }
        Ok(open)
    }

    /// The row's channel, or else each of its version's, both ways.
    fn channels(&self, row: &Row) -> Result<Vec<Destination>, PayloadError> {
        let tables = self.tables.as_ref().ok_or(PayloadError::NotVersioned)?;
        let version = row.version.ok_or(PayloadError::Missing("version"))?;
        let names = match &row.channel {
            Some(stated) => vec![self.channel_name(version, stated)?],
            None => {
                Link::new(tables, version, Role::Server)?;
                let channels = tables.channels_at(version).into_iter().flat_map(|at| at.channels);
                channels.map(|channel| channel.name.into()).collect()
            }
        };
        let both_ways = |channel: &String| {
            let channel = channel.clone();
            Direction::Both.ways().map(move |dir| Destination::Channel {
                version,
                channel: channel.clone(),
                dir,
            })
        };
        Ok(names.iter().flat_map(both_ways).collect())
    }

    /// The name of a channel that is given by its name or its id.
    pub fn channel_name(&self, version: Version, stated: &str) -> Result<String, PayloadError> {
        let tables = self.tables.as_ref().ok_or(PayloadError::NotVersioned)?;
        let link = Link::new(tables, version, Role::Server)?;
        let name =
            stated.parse().or_else(|_| link.channel(stated)).and_then(|id| link.channel_name(id));
        name.map(String::from)
            .map_err(|_| PayloadError::UnknownChannel { channel: stated.into(), version })
    }
}
