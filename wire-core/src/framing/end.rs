//! The two ends of a connection, and what each may send.

use crate::fault::Fault;
use crate::layout::Verified;
use crate::{Address, Direction, Error, Layout, Result, Revision, Version};

/// Which end of a connection a link is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Reads what clients send, and writes what they read.
    Server,
    /// Reads what servers send, and writes what they read.
    Client,
}

impl Role {
    /// The end that reads what travels this way. For [`Direction::Both`], the server.
    pub const fn receiving(direction: Direction) -> Self {
        if matches!(direction, Direction::ToClient) { Self::Client } else { Self::Server }
    }

    /// The end that writes what travels this way. For [`Direction::Both`], the client.
    pub const fn sending(direction: Direction) -> Self {
        if matches!(direction, Direction::ToClient) { Self::Server } else { Self::Client }
    }

    /// The one or two ends that read what travels this way.
    pub(super) const fn readers(direction: Direction) -> &'static [Self] {
        match direction {
            Direction::ToServer => &[Self::Server],
            Direction::ToClient => &[Self::Client],
            Direction::Both => &[Self::Server, Self::Client],
        }
    }

    /// The way of what this end reads.
    #[inline]
    pub const fn incoming(self) -> Direction {
        if matches!(self, Self::Server) { Direction::ToServer } else { Direction::ToClient }
    }

    /// The way of what this end writes.
    #[inline]
    pub const fn outgoing(self) -> Direction {
        if matches!(self, Self::Server) { Direction::ToClient } else { Direction::ToServer }
    }
}

/// What every link has, whatever its transport.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub role: Role,
    /// The version that messages are addressed at.
    pub version: Version,
    /// It refuses a message that is `verified` to less than this.
    pub least_verified: Verified,
}

impl End {
    /// A message's opcode, if this end may send it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn opcode(&self, address: Address<'_>) -> Result<u16> {
        let Address::Opcode { opcode, direction } = address else {
            return Err(Fault::WrongAddress { has: "revisions", needs: "opcode" }.into());
        };
        self.check_direction(direction).map(|()| opcode)
    }

    /// A message's revision at this version, if this end may send it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn revision<'a>(&self, address: Address<'a>) -> Result<&'a Revision<'a>> {
        match (address, address.revision_at(self.version)) {
            (_, Some(revision)) => self.check_direction(revision.direction).map(|()| revision),
            (Address::Revisions(_), _) => Err(Fault::NotInVersion { version: self.version }.into()),
            _ => Err(Fault::WrongAddress { has: "an opcode", needs: "revision" }.into()),
        }
    }

    #[inline]
    fn check_direction(&self, declared: Direction) -> Result<()> {
        match self.role.outgoing() {
            direction if direction.overlaps(declared) => Ok(()),
            direction => Err(Fault::WrongDirection { direction }.into()),
        }
    }
}

/// Refuses a message that is `verified` to less than a link needs.
#[inline]
pub(super) fn check_verified(layout: &Layout<'static>, needs: Verified) -> Result<()> {
    match layout.verified {
        has if has >= needs => Ok(()),
        has => Err(Error::from(Fault::Unverified { has, needs }).in_type(layout.name)),
    }
}
