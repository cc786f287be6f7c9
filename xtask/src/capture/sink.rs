//! Where all connections report: their payloads, their warnings, and what was passed over.

use std::{
    collections::{BTreeMap, HashMap},
    mem::{self, Discriminant},
};

use anyhow::Result;
use wire_core::Direction;

use super::event::Event;
use crate::output;

/// The most warnings of one kind that are printed.
const MAX_WARNINGS: usize = 20;

pub(super) struct Sink<'c> {
    observer: &'c mut dyn FnMut(Event<'_>) -> Result<()>,
    /// After the observer's first failure, nothing more is passed on.
    pub outcome: Result<()>,
    pub has_events: bool,
    pub skipped: BTreeMap<Skipped, usize>,
    warnings: HashMap<Discriminant<Notice>, usize>,
}

impl<'c> Sink<'c> {
    pub(super) fn new(observer: &'c mut dyn FnMut(Event<'_>) -> Result<()>) -> Self {
        let (skipped, warnings) = Default::default();
        Self { observer, outcome: Ok(()), has_events: false, skipped, warnings }
    }

    pub(super) fn event(&mut self, event: Event<'_>) {
        if self.outcome.is_ok() {
            (self.has_events, self.outcome) = (true, (self.observer)(event));
        }
    }

    pub(super) fn warn(&mut self, place: &str, notice: &Notice) {
        let count = self.warnings.entry(mem::discriminant(notice)).or_default();
        *count += 1;
        if *count > MAX_WARNINGS {
            self.skip(Skipped::Warnings);
        } else if self.outcome.is_ok() {
            output::warn(format_args!("{place}: {notice}"));
        }
    }

    pub(super) fn skip(&mut self, why: Skipped) {
        *self.skipped.entry(why).or_default() += 1;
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
