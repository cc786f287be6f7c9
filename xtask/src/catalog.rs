//! The messages that a command works on, whether they are compiled or were read from a file.

use std::collections::BTreeMap;

use wire_core::{
    Address, Direction, Layout, Revision, Version,
    framing::{Entry, Tables},
};

use crate::{
    Protocol,
    failure::{Failure, Result},
    input, suggest,
};

/// Every message of one protocol.
pub(crate) struct Catalog<'a> {
    /// What to call the protocol.
    pub name: &'a str,
    /// Each layout of each message.
    pub types: Vec<MessageType<'a>>,
    /// The framing of a versioned protocol.
    pub tables: Option<Tables<'a>>,
}

/// One layout of a message.
#[derive(Clone, Copy)]
pub(crate) struct MessageType<'a> {
    /// The message's name.
    pub name: &'a str,
    /// How it is addressed.
    pub address: Address<'a>,
    /// Its body.
    pub layout: &'a Layout<'a>,
    /// Its generated code. Without any, the interpreter reads it.
    pub compiled: Option<&'static Entry>,
}

impl<'a> Catalog<'a> {
    /// The declarations of a protocol.
    pub(crate) fn compiled(protocol: &Protocol) -> Self {
        let types = protocol.registry.entries().iter().map(|entry| MessageType {
            name: entry.name,
            address: entry.address,
            layout: entry.layout,
            compiled: Some(entry),
        });
        Self {
            name: protocol.name,
            types: types.collect(),
            tables: protocol.registry.tables().copied(),
        }
    }

    /// The types of each message, by name, oldest first.
    pub(crate) fn messages(&self) -> BTreeMap<&'a str, Vec<MessageType<'a>>> {
        let mut types = self.types.clone();
        types.sort_by_key(|ty| ty.revisions().first().map(|revision| revision.versions));
        let mut messages = BTreeMap::<_, Vec<_>>::new();
        for ty in types {
            messages.entry(ty.name).or_default().push(ty);
        }
        messages
    }

    /// The types that a message's name, a type's name or an opcode stands for, oldest first. A
    /// version leaves those that it has. There is always at least one.
    pub(crate) fn find(
        &self,
        name: &str,
        version: Option<Version>,
    ) -> Result<Vec<MessageType<'a>>> {
        let opcode = input::opcode(name).ok();
        let matching = |test: &dyn Fn(&MessageType<'_>) -> bool| {
            Some(self.types.iter().copied().filter(test).collect::<Vec<_>>())
                .filter(|types| !types.is_empty())
        };
        let types = matching(&|ty| ty.name == name)
            .or_else(|| matching(&|ty| ty.layout.name == name))
            .or_else(|| matching(&|ty| opcode.is_some() && ty.opcode() == opcode));
        let Some(mut types) = types else {
            let hint = suggest::hint(name, self.types.iter().map(|ty| ty.name));
            return Err(Failure::usage(format_args!(
                "{} has no message `{name}`{hint}",
                self.name
            )));
        };
        types.sort_by_key(|ty| ty.revisions().first().map(|revision| revision.versions));
        if let Some(version) = version {
            types.retain(|ty| ty.exists_at(version));
            if types.is_empty() {
                return Err(Failure::usage(format_args!("version {version} has no {name}")));
            }
        }
        Ok(types)
    }

    /// The versions at which any revision begins or ends, ascending.
    pub(crate) fn boundaries(&self) -> Vec<Version> {
        let ranges =
            self.types.iter().flat_map(|ty| ty.revisions()).map(|revision| revision.versions);
        let mut versions: Vec<_> = ranges.flat_map(|range| [range.from, range.until]).collect();
        versions.sort_unstable();
        versions.dedup();
        versions
    }

    /// Refuses a version that the protocol does not reach, which is most likely a slip.
    pub(crate) fn require(&self, version: Version) -> Result {
        let name = self.name;
        match self.boundaries()[..] {
            [first, .., end] if first <= version && version < end => Ok(()),
            [first, .., end] => Err(Failure::usage(format_args!(
                "{name} has no version {version}: its messages cover {first}..{end}"
            ))),
            _ => Err(Failure::usage(format_args!("{name} has no versions"))),
        }
    }
}

impl<'a> MessageType<'a> {
    /// Its opcode, unless it has revisions.
    pub(crate) fn opcode(&self) -> Option<u16> {
        match self.address {
            Address::Opcode { opcode, .. } => Some(opcode),
            Address::Revisions(_) => None,
        }
    }

    /// Its revisions: none, if it has an opcode.
    pub(crate) fn revisions(&self) -> &'a [Revision<'a>] {
        match self.address {
            Address::Opcode { .. } => &[],
            Address::Revisions(revisions) => revisions,
        }
    }

    /// The revision that covers a version.
    pub(crate) fn revision_at(&self, version: Version) -> Option<&'a Revision<'a>> {
        self.revisions().iter().find(|revision| revision.versions.contains(version))
    }

    /// Whether a version has it. Every version has a message with an opcode.
    pub(crate) fn exists_at(&self, version: Version) -> bool {
        self.opcode().is_some() || self.revision_at(version).is_some()
    }

    /// Which ways it travels, at any version.
    pub(crate) fn direction(&self) -> Direction {
        match self.address {
            Address::Opcode { direction, .. } => direction,
            Address::Revisions(revisions) => {
                let directions = revisions.iter().map(|revision| revision.direction);
                let either = |a, b| if a == b { a } else { Direction::Both };
                directions.reduce(either).unwrap_or(Direction::Both)
            }
        }
    }
}
