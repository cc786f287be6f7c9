//! What is found in a capture.

use std::{
    fmt,
    net::SocketAddr,
    ops::{Index, IndexMut},
    rc::Rc,
    time::Duration,
};

use wire_conformance::payload::{PayloadCodec, PayloadError};
use wire_core::Direction;

use crate::failure::Result;

/// Takes what is found, in the order that each connection has it.
pub(crate) trait Observer<'a> {
    fn event(&mut self, event: Event<'a>) -> Result;

    /// Writes out what it has buffered, before a warning or a wait for more of the capture.
    fn flush(&mut self) -> Result {
        Ok(())
    }
}

/// A payload, or a frame that has none.
pub(crate) struct Event<'a> {
    /// The packet that completed it.
    pub stamp: Stamp,
    /// The time of the capture's first packet.
    pub began: Duration,
    pub ends: Ends,
    pub dir: Direction,
    pub content: Content<'a>,
}

pub(crate) enum Content<'a> {
    /// Deciphered, inflated, and out of any envelopes.
    Payload { codec: Rc<PayloadCodec<'a>>, bytes: Vec<u8> },
    /// It cannot be opened or addressed.
    Broken(PayloadError),
}

impl Content<'_> {
    /// Whether it is a good message.
    pub(super) fn is_message(&self) -> bool {
        matches!(self, Self::Payload { codec, bytes } if codec.decode(bytes).is_ok())
    }
}

/// Which packet of the capture something is in.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stamp {
    /// Counted from 1, as Wireshark does.
    pub packet: u64,
    /// Since the Unix epoch.
    pub time: Duration,
}

#[derive(Clone, Copy)]
pub(crate) struct Ends {
    pub client: SocketAddr,
    pub server: SocketAddr,
}

impl fmt::Display for Ends {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.client, self.server)
    }
}

/// One end of a connection, by the order of the two addresses. Either may turn out to be the client.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Lower,
    Higher,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Lower, Self::Higher];

    pub(super) fn other(self) -> Self {
        if self == Self::Lower { Self::Higher } else { Self::Lower }
    }

    /// The way of what this side sends, given which side is the client.
    pub(super) fn sends(self, client: Self) -> Direction {
        if self == client { Direction::ToServer } else { Direction::ToClient }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// Why a part of a connection is not read. A connection reports each kind once for each direction.
#[derive(Debug, thiserror::Error)]
pub(super) enum Notice {
    #[error("the capture starts mid-stream, so each way is read from its first whole message")]
    MidStream,
    #[error("it states no version that is declared, and is read as of the latest")]
    UnknownVersion,
    #[error("a gap of {0} bytes in {1}; reading goes on at the next whole message")]
    Gap(u64, Direction),
    #[error("no whole message was found in the last {0} bytes of {1}")]
    NoMessage(usize, Direction),
    #[error("the capture ends {0} bytes into a frame in {1}")]
    Unfinished(usize, Direction),
    #[error("it is enciphered from here on, and is not read without --key")]
    NoKey,
    #[error(
        "its payloads seem to be enciphered or of another version, and need --key or --version"
    )]
    SeemsEnciphered,
    #[error("a message with an enciphered field is not read without --key")]
    EncipheredField,
    #[error("what its sealed envelopes hold is enciphered, and is not read")]
    Sealed,
    #[error("a gap of {0} reliable ENet commands in {1}")]
    MissingCommands(u64, Direction),
    #[error("a datagram in {0} does not hold what the others do, and is skipped")]
    StrayDatagram(Direction),
    #[error("a datagram in {0} is cut short by the capture's snap length, and is skipped")]
    Snapped(Direction),
}

impl Notice {
    pub(super) fn dir(&self) -> Option<Direction> {
        match *self {
            Self::Gap(_, dir)
            | Self::NoMessage(_, dir)
            | Self::Unfinished(_, dir)
            | Self::MissingCommands(_, dir)
            | Self::StrayDatagram(dir)
            | Self::Snapped(dir) => Some(dir),
            _ => None,
        }
    }
}

/// Why something is passed over. These are counted, and reported at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub(super) enum Skipped {
    #[error("packets of link type {0}, which is not Ethernet, loopback, Linux cooked or raw IP")]
    Link(i32),
    #[error("packets with a malformed header")]
    BadHeader,
    #[error("packets whose headers or fragments are cut short by the capture's snap length")]
    Snapped,
    #[error("datagrams that lack a fragment")]
    Fragmented,
    #[error("connections that seem to be of another protocol (--port reads them regardless)")]
    Foreign,
    #[error("connections that need --version, being over UDP or joined mid-stream")]
    Unversioned,
    #[error("connections that were dropped for want of memory, and resume as if mid-stream")]
    Evicted,
    #[error("more warnings like those above")]
    Warnings,
}
