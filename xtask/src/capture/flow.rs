//! What is known of a connection, whatever its transport. Its payloads and warnings leave through here.
//!
//! A capture has other traffic too. So unless it is on the server's port, what a connection gives is
//! held back until it has shown itself to be of the protocol.

use std::{
    mem::{self, Discriminant},
    net::SocketAddr,
};

use wire_core::Direction;

use super::{
    context::Context,
    event::{Content, Event, SentBy, Side, Stamp, is_message},
    sink::{Notice, Skipped},
};

/// A connection that has given this many payloads or bytes, and no message, is of another protocol.
const MAX_HELD: usize = 64;
const MAX_HELD_BYTES: usize = 1 << 20;

enum Item {
    Content(Direction, Content),
    Notice(Notice),
}

/// Whether a connection is of the protocol.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FlowVerdict {
    Open,
    Ours,
    Ignored,
}

pub(super) struct Flow<'c> {
    pub context: &'c Context<'c>,
    /// The address and the port of each side.
    ends: [String; 2],
    client: Side,
    /// Otherwise `client` is a guess from the port numbers.
    pub is_client_known: bool,
    pub verdict: FlowVerdict,
    held: Vec<(Stamp, Item)>,
    held_bytes: usize,
    reported: Vec<(Discriminant<Notice>, Option<Direction>)>,
}

impl<'c> Flow<'c> {
    pub(super) fn new(addresses: [SocketAddr; 2], context: &'c Context<'c>) -> Self {
        let ports = addresses.map(|address| address.port());
        let named = ports.map(|port| context.is_server_port(port));
        // Systems give clients high ports.
        let is_lower_server = if named[0] == named[1] { ports[0] < ports[1] } else { named[0] };
        Self {
            context,
            ends: addresses.map(|address| address.to_string()),
            client: if is_lower_server { Side::Higher } else { Side::Lower },
            is_client_known: named[0] != named[1],
            verdict: if named.contains(&true) { FlowVerdict::Ours } else { FlowVerdict::Open },
            held: Vec::new(),
            held_bytes: 0,
            reported: Vec::new(),
        }
    }

    /// The sides that may be the client, the likelier first.
    pub(super) fn possible_clients(&self) -> impl Iterator<Item = Side> + use<> {
        [self.client, self.client.other()].into_iter().take(2 - usize::from(self.is_client_known))
    }

    pub(super) fn set_client(&mut self, client: Side) {
        (self.client, self.is_client_known) = (client, true);
    }

    pub(super) fn dir(&self, from: Side) -> Direction {
        from.sends(self.client)
    }

    pub(super) fn memory(&self) -> usize {
        self.held_bytes + self.held.capacity() * size_of::<(Stamp, Item)>()
    }

    pub(super) fn emit(&mut self, SentBy { from, stamp }: SentBy, content: Content) {
        if self.verdict == FlowVerdict::Open {
            self.held_bytes += content.as_ref().map_or(0, |it| it.bytes.len());
            if is_message(&content) {
                self.accept();
            }
        }
        self.pass(stamp, Item::Content(self.dir(from), content));
    }

    pub(super) fn notify(&mut self, stamp: Stamp, notice: Notice) {
        let kind = (mem::discriminant(&notice), notice.dir());
        if !self.reported.contains(&kind) {
            self.reported.push(kind);
            self.pass(stamp, Item::Notice(notice));
        }
    }

    /// Takes the connection to be of the protocol, and passes on what was held.
    pub(super) fn accept(&mut self) {
        if self.verdict == FlowVerdict::Open {
            (self.verdict, self.held_bytes) = (FlowVerdict::Ours, 0);
            mem::take(&mut self.held).into_iter().for_each(|(stamp, it)| self.pass(stamp, it));
        }
    }

    /// Takes it to be of another, unless it has been accepted.
    pub(super) fn reject(&mut self) {
        if self.verdict == FlowVerdict::Open {
            self.ignore(Skipped::Foreign);
        }
    }

    /// Reads no more of it.
    pub(super) fn ignore(&mut self, why: Skipped) {
        (self.verdict, self.held, self.held_bytes) = (FlowVerdict::Ignored, Vec::new(), 0);
        self.context.sink.borrow_mut().skip(why);
    }

    fn pass(&mut self, stamp: Stamp, item: Item) {
        let (client, server) = (&self.ends[self.client], &self.ends[self.client.other()]);
        let sink = || self.context.sink.borrow_mut();
        match (self.verdict, item) {
            (FlowVerdict::Ours, Item::Content(dir, payload)) => {
                sink().event(Event { stamp, client, server, dir, payload });
            }
            (FlowVerdict::Ours, Item::Notice(notice)) => {
                sink().warn(&format!("packet {}, {client} to {server}", stamp.packet), &notice);
            }
            (FlowVerdict::Open, item)
                if self.held.len() < MAX_HELD && self.held_bytes < MAX_HELD_BYTES =>
            {
                self.held.push((stamp, item));
            }
            (FlowVerdict::Open | FlowVerdict::Ignored, _) => self.reject(),
        }
    }
}
