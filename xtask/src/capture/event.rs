//! What is found in a capture, and where.

use std::{
    ops::{Index, IndexMut},
    time::Duration,
};

use wire_conformance::payload::PayloadError;
use wire_core::Direction;

use crate::target::Codec;

/// A payload, or a frame that has none.
pub(crate) struct Event<'e> {
    /// The packet that completed it.
    pub stamp: Stamp,
    /// The address and the port of each end.
    pub client: &'e str,
    pub server: &'e str,
    pub dir: Direction,
    pub payload: Content,
}

/// A payload, or why it cannot be opened or addressed.
pub(crate) type Content = Result<Payload, PayloadError>;

/// Deciphered, inflated, and out of any envelopes.
pub(crate) struct Payload {
    pub codec: Codec,
    pub bytes: Vec<u8>,
}

/// Whether it is a good message.
pub(super) fn is_message(content: &Content) -> bool {
    content.as_ref().is_ok_and(|it| it.codec.decode(&it.bytes).is_ok())
}

/// Which packet of the capture something is in.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stamp {
    /// Counted from 1, as Wireshark does.
    pub packet: u64,
    /// Since the Unix epoch.
    pub time: Duration,
    /// Since the first packet.
    pub elapsed: Duration,
}

/// Who sent something, and in which packet.
#[derive(Clone, Copy)]
pub(super) struct SentBy {
    pub from: Side,
    pub stamp: Stamp,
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
