//! The two ends of a connection.

use crate::Direction;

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
