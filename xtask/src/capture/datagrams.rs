//! Finds the payloads in a connection's UDP datagrams.
//!
//! Nothing says what surrounds a payload in a datagram. So the first few are tried in each way that the
//! protocol allows, and the way that makes most sense of them is kept.

use std::mem;

use wire_core::{Arena, Direction, interpreter::Interpreter};

use super::{
    cipher::{Deciphering, Fit, Payload},
    context::Context,
    enet::{self, Release},
    event::{Notice, Side, Skipped, Stamp},
    frames,
    network::Packet,
    outlet::{Outlet, Verdict},
};

/// The most datagrams that are tried before the best reading so far is kept.
const MAX_TRIED: usize = 32;
/// What a datagram adds to a reading's score if it has a good message.
const GOOD: i32 = 2;

/// What a datagram holds.
#[derive(Clone, Copy, PartialEq)]
enum Carrier {
    /// The transport's header, and then ENet's commands.
    Enet(Release),
    /// Whole frames, as a stream would have them.
    Frames,
    /// The transport's header, and then a payload.
    AfterHeader,
    /// A payload alone.
    Bare,
}

#[derive(Clone, Copy)]
struct Reading {
    carrier: Carrier,
    client: Side,
    score: i32,
}

struct Datagram {
    from: Side,
    stamp: Stamp,
    bytes: Vec<u8>,
}

#[derive(Default)]
pub(super) struct Datagrams {
    carrier: Option<Carrier>,
    /// Until there is a carrier, the datagrams so far and how each reading has done on them.
    tried: Vec<Datagram>,
    readings: Vec<Reading>,
    senders: [enet::Sender; 2],
    deciphering: Deciphering,
    last: Stamp,
}

impl Datagrams {
    /// It is `None` if there is no way to read any.
    pub(super) fn new(context: &Context<'_>) -> Option<Self> {
        (!carriers(context).is_empty()).then(Self::default)
    }

    pub(super) fn memory(&self) -> usize {
        let tried = self.tried.iter().map(|it| it.bytes.len() + 2 * size_of::<Datagram>());
        let senders = self.senders.iter().map(enet::Sender::memory);
        size_of::<Self>() + tried.chain(senders).sum::<usize>() + self.deciphering.memory()
    }

    pub(super) fn add(
        &mut self,
        from: Side,
        stamp: Stamp,
        packet: &Packet<'_>,
        out: &mut Outlet<'_, '_, '_>,
    ) {
        self.last = stamp;
        if packet.snapped > 0 {
            return out.notify(stamp, Notice::Snapped(out.dir(from)));
        } else if let Some(carrier) = self.carrier {
            return self.read(carrier, from, stamp, packet.payload, out);
        }
        if self.readings.is_empty() {
            for carrier in carriers(out.context) {
                let clients = out.flow.possible_clients();
                self.readings.extend(clients.map(|client| Reading { carrier, client, score: 0 }));
            }
        }
        for Reading { carrier, client, score } in &mut self.readings {
            *score += carrier.score(from.sends(*client), packet.payload, out.context);
        }
        self.tried.push(Datagram { from, stamp, bytes: packet.payload.into() });
        self.choose(self.tried.len() == MAX_TRIED, out);
    }

    pub(super) fn finish(mut self, out: &mut Outlet<'_, '_, '_>) {
        self.choose(true, out);
        self.end_session(out);
    }

    /// Keeps the best reading if it is good enough, or if there is no more to go by.
    fn choose(&mut self, is_last_chance: bool, out: &mut Outlet<'_, '_, '_>) {
        let Some(&best) = self.readings.iter().rev().max_by_key(|it| it.score) else { return };
        let is_ours = out.flow.verdict == Verdict::Ours;
        // Any bytes may happen to be one message, but hardly whole frames or ENet's commands.
        let is_telling = is_ours || matches!(best.carrier, Carrier::Enet(_) | Carrier::Frames);
        let needed = if is_telling { GOOD } else { 3 * GOOD };
        let lacks_version =
            out.context.catalog.tables.is_some() && out.context.revision().is_none();
        let will_do = best.score * 2 >= needed || is_ours && !lacks_version;
        if best.score >= needed || is_last_chance && will_do {
            (self.carrier, self.readings) = (Some(best.carrier), Vec::new());
            out.flow.set_client(best.client);
            out.accept();
            for Datagram { from, stamp, bytes } in mem::take(&mut self.tried) {
                self.read(best.carrier, from, stamp, &bytes, out);
            }
        } else if is_last_chance {
            out.ignore(if lacks_version { Skipped::Unversioned } else { Skipped::Foreign });
        }
    }

    fn read(
        &mut self,
        carrier: Carrier,
        from: Side,
        stamp: Stamp,
        datagram: &[u8],
        out: &mut Outlet<'_, '_, '_>,
    ) {
        let (dir, arena) = (out.dir(from), Arena::new());
        let Some(bytes) = carrier.after_header(datagram, out.context) else {
            return out.notify(stamp, Notice::StrayDatagram(dir));
        };
        match carrier {
            Carrier::Enet(release) => {
                let Some(commands) = enet::commands(release, bytes, &arena) else {
                    return out.notify(stamp, Notice::StrayDatagram(dir));
                };
                for command in commands {
                    if command.is_from_client() == Some(true) {
                        self.end_session(out);
                    }
                    self.senders[from].add(&command, |channel, bytes| {
                        let payload = Payload { dir, channel: Some(channel), bytes: bytes.into() };
                        self.deciphering.add(stamp, payload, out);
                    });
                }
            }
            Carrier::Frames => match frames::whole(bytes, dir, out.context) {
                Some(contents) => contents.into_iter().for_each(|it| out.emit(stamp, dir, it)),
                None => out.notify(stamp, Notice::StrayDatagram(dir)),
            },
            Carrier::AfterHeader | Carrier::Bare => {
                self.deciphering.add(
                    stamp,
                    Payload { dir, channel: None, bytes: bytes.into() },
                    out,
                );
            }
        }
    }

    /// Reports what is missing, and forgets all. The same ports may then connect again.
    fn end_session(&mut self, out: &mut Outlet<'_, '_, '_>) {
        mem::take(&mut self.deciphering).finish(out);
        for from in Side::BOTH {
            if let missing @ 1.. = mem::take(&mut self.senders[from]).missing() {
                out.notify(self.last, Notice::MissingCommands(missing, out.dir(from)));
            }
        }
    }
}

/// What the protocol's datagrams may hold, the likeliest first. One with states has only streams.
fn carriers(context: &Context<'_>) -> Vec<Carrier> {
    if context.busiest_state.is_some() {
        return Vec::new();
    }
    let protocol = context.revision();
    let has_header = protocol.is_some_and(|it| it.transport_header.is_some());
    let carriers = [
        protocol.and_then(|it| Release::of(it.base?)).map(Carrier::Enet),
        has_header.then_some(Carrier::AfterHeader),
        protocol.map(|_| Carrier::Bare),
        context.format.map(|_| Carrier::Frames),
    ];
    carriers.into_iter().flatten().collect()
}

impl Carrier {
    fn after_header<'d>(self, datagram: &'d [u8], context: &Context<'_>) -> Option<&'d [u8]> {
        let header = context.revision().and_then(|it| it.transport_header);
        match (self, header) {
            (Self::Enet(_) | Self::AfterHeader, Some(header)) => {
                Interpreter::new(header).decode_prefix(datagram).ok().map(|(_, rest)| rest)
            }
            (_, None) | (Self::Frames | Self::Bare, _) => Some(datagram),
        }
    }

    /// How much a datagram speaks for this carrier and this direction, or against them.
    fn score(self, dir: Direction, datagram: &[u8], context: &Context<'_>) -> i32 {
        let Some(bytes) = self.after_header(datagram, context) else { return -GOOD };
        let is_good = |channel, bytes: &[u8]| {
            Payload { dir, channel, bytes: bytes.into() }.best_fit(context) == Fit::Good
        };
        match self {
            Self::Enet(release) => {
                let arena = Arena::new();
                let Some(commands) = enet::commands(release, bytes, &arena) else { return -GOOD };
                let scores = commands.iter().map(|it| match (it.is_from_client(), it.payload()) {
                    (Some(is_from_client), _) if is_from_client == (dir == Direction::ToServer) => {
                        GOOD
                    }
                    (Some(_), _) => -GOOD,
                    (None, Some((channel, bytes))) if is_good(Some(channel), bytes) => GOOD,
                    (None, payload) => payload.is_some().into(),
                });
                scores.sum()
            }
            Self::Frames => match frames::whole(bytes, dir, context) {
                Some(contents) if contents.iter().any(|it| it.is_message()) => GOOD,
                Some(_) => 0,
                None => -GOOD,
            },
            Self::AfterHeader | Self::Bare if is_good(None, bytes) => GOOD,
            Self::AfterHeader | Self::Bare => -1,
        }
    }
}
