//! Where a connection's payloads and warnings leave.
//!
//! A capture has other traffic too. So unless it is on the server's port, what a connection gives is
//! held back until it has shown itself to be of the protocol.

use std::{
    collections::{BTreeMap, HashMap},
    mem::{self, Discriminant},
    net::SocketAddr,
    time::Duration,
};

use wire_core::Direction;

use super::{
    context::Context,
    event::{Content, Ends, Event, Notice, Observer, Side, Skipped, Stamp},
};
use crate::{failure::Result, output};

/// A connection that has given this many payloads or bytes, and no message, is of another protocol.
const MAX_HELD: usize = 64;
const MAX_HELD_BYTES: usize = 1 << 20;
/// The most warnings of one kind that are printed.
const MAX_WARNINGS: usize = 20;

/// Where all connections report.
pub(super) struct Sink<'o, 'a> {
    observer: &'o mut dyn Observer<'a>,
    /// After the observer's first failure, nothing more is passed on.
    outcome: Result,
    pub began: Option<Duration>,
    pub events: u64,
    pub skipped: BTreeMap<Skipped, usize>,
    warnings: HashMap<Discriminant<Notice>, usize>,
}

impl<'o, 'a> Sink<'o, 'a> {
    pub(super) fn new(observer: &'o mut dyn Observer<'a>) -> Self {
        let (skipped, warnings) = Default::default();
        Self { observer, outcome: Ok(()), began: None, events: 0, skipped, warnings }
    }

    pub(super) fn skip(&mut self, why: Skipped) {
        *self.skipped.entry(why).or_default() += 1;
    }

    /// Gives the observer's failure, or else has it write out what it has.
    pub(super) fn flush(&mut self) -> Result {
        mem::replace(&mut self.outcome, Ok(()))?;
        self.observer.flush()
    }

    fn take(&mut self, stamp: Stamp, ends: Ends, item: Item<'a>) {
        match item {
            _ if self.outcome.is_err() => {}
            Item::Content(dir, content) => {
                let began = self.began.unwrap_or_default();
                self.events += 1;
                self.outcome = self.observer.event(Event { stamp, began, ends, dir, content });
            }
            Item::Notice(notice) => {
                let count = self.warnings.entry(mem::discriminant(&notice)).or_default();
                *count += 1;
                if *count > MAX_WARNINGS {
                    return self.skip(Skipped::Warnings);
                }
                self.outcome = self.observer.flush();
                output::warn(format_args!("packet {}, {ends}: {notice}", stamp.packet));
            }
        }
    }
}

enum Item<'a> {
    Content(Direction, Content<'a>),
    Notice(Notice),
}

/// Whether a connection is of the protocol.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Open,
    Ours,
    Ignored,
}

/// What is known of a connection, whatever its transport.
pub(super) struct Flow<'a> {
    addresses: [SocketAddr; 2],
    pub client: Side,
    /// Otherwise `client` is a guess from the port numbers.
    pub is_client_known: bool,
    pub verdict: Verdict,
    held: Vec<(Stamp, Item<'a>)>,
    held_bytes: usize,
    reported: Vec<(Discriminant<Notice>, Option<Direction>)>,
}

impl Flow<'_> {
    pub(super) fn new(addresses: [SocketAddr; 2], server_ports: &[u16]) -> Self {
        let ports = addresses.map(|address| address.port());
        let named = ports.map(|port| server_ports.contains(&port));
        // Systems give clients high ports.
        let is_lower_server = if named[0] == named[1] { ports[0] < ports[1] } else { named[0] };
        Self {
            addresses,
            client: if is_lower_server { Side::Higher } else { Side::Lower },
            is_client_known: named[0] != named[1],
            verdict: if named.contains(&true) { Verdict::Ours } else { Verdict::Open },
            held: Vec::new(),
            held_bytes: 0,
            reported: Vec::new(),
        }
    }

    /// The sides that may be the client, the likelier first.
    pub(super) fn possible_clients(&self) -> impl Iterator<Item = Side> + Clone + use<> {
        [self.client, self.client.other()].into_iter().take(2 - usize::from(self.is_client_known))
    }

    pub(super) fn set_client(&mut self, client: Side) {
        (self.client, self.is_client_known) = (client, true);
    }

    pub(super) fn memory(&self) -> usize {
        self.held_bytes + self.held.capacity() * size_of::<(Stamp, Item<'_>)>()
    }
}

/// One connection, with all that is needed to read it and to report on it.
pub(super) struct Outlet<'c, 'o, 'a> {
    pub context: &'c Context<'a>,
    pub flow: &'c mut Flow<'a>,
    pub sink: &'c mut Sink<'o, 'a>,
}

impl<'a> Outlet<'_, '_, 'a> {
    pub(super) fn dir(&self, from: Side) -> Direction {
        from.sends(self.flow.client)
    }

    pub(super) fn emit(&mut self, stamp: Stamp, dir: Direction, content: Content<'a>) {
        if let (Verdict::Open, Content::Payload { bytes, .. }) = (self.flow.verdict, &content) {
            self.flow.held_bytes += bytes.len();
            if content.is_message() {
                self.accept();
            }
        }
        self.pass(stamp, Item::Content(dir, content));
    }

    pub(super) fn notify(&mut self, stamp: Stamp, notice: Notice) {
        let kind = (mem::discriminant(&notice), notice.dir());
        if !self.flow.reported.contains(&kind) {
            self.flow.reported.push(kind);
            self.pass(stamp, Item::Notice(notice));
        }
    }

    /// Takes the connection to be of the protocol, and passes on what was held.
    pub(super) fn accept(&mut self) {
        if self.flow.verdict == Verdict::Open {
            (self.flow.verdict, self.flow.held_bytes) = (Verdict::Ours, 0);
            for (stamp, item) in mem::take(&mut self.flow.held) {
                self.pass(stamp, item);
            }
        }
    }

    /// Takes it to be of another, unless it has been accepted.
    pub(super) fn reject(&mut self) {
        if self.flow.verdict == Verdict::Open {
            self.ignore(Skipped::Foreign);
        }
    }

    /// Reads no more of it.
    pub(super) fn ignore(&mut self, why: Skipped) {
        (self.flow.verdict, self.flow.held, self.flow.held_bytes) = (Verdict::Ignored, vec![], 0);
        self.sink.skip(why);
    }

    fn pass(&mut self, stamp: Stamp, item: Item<'a>) {
        let Flow { addresses, client, verdict, held, held_bytes, .. } = self.flow;
        match verdict {
            Verdict::Ours => {
                let ends = Ends { client: addresses[*client], server: addresses[client.other()] };
                self.sink.take(stamp, ends, item);
            }
            Verdict::Open if held.len() < MAX_HELD && *held_bytes < MAX_HELD_BYTES => {
                held.push((stamp, item));
            }
            Verdict::Open | Verdict::Ignored => self.reject(),
        }
    }
}
