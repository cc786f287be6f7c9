//! Finds the payloads in a connection's UDP datagrams.
//!
//! Nothing says what surrounds a payload in a datagram. So the first few are tried in each way that the
//! protocol allows, and the way that makes most sense of them is kept.

use std::mem;

use wire_core::{Arena, Direction, interpreter::Interpreter};

use super::{
    cipher::{Deciphering, RawPayload},
    context::Context,
    enet::{self, EnetCommand, EnetRelease},
    event::{Content, SentBy, Side, Stamp, is_message},
    flow::{Flow, FlowVerdict},
    frames,
    network::IpPayload,
    sink::{Notice, Skipped},
};

/// The most datagrams that are tried before the best attempt so far is kept.
const MAX_TRIED: usize = 32;
/// What a datagram adds to an attempt's score if it has a good message.
const GOOD: i32 = 2;

/// What a connection's datagrams hold.
#[derive(Clone, Copy, PartialEq)]
enum Carrier {
    /// The transport's header, and then ENet's commands.
    Enet(EnetRelease),
    /// Whole frames, as a stream would have them.
    Frames,
    /// The transport's header, and then a payload.
    AfterHeader,
    /// A payload alone.
    Bare,
}

/// What one datagram holds.
enum Carried<'d> {
    Commands(Vec<EnetCommand<'d>>),
    Frames(Vec<Content>),
    Payload(RawPayload),
}

/// One way to read a connection's datagrams, and how well it has done.
#[derive(Clone, Copy)]
struct Attempt {
    carrier: Carrier,
    client: Side,
    score: i32,
}

#[derive(Default)]
pub(super) struct Datagrams {
    carrier: Option<Carrier>,
    /// Until there is a carrier, the datagrams so far and how each attempt has done on them.
    tried: Vec<(SentBy, Vec<u8>)>,
    attempts: Vec<Attempt>,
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
        let tried = self.tried.iter().map(|it| it.1.len() + 2 * size_of_val(it));
        let senders = self.senders.iter().map(enet::Sender::memory);
        size_of::<Self>() + tried.chain(senders).sum::<usize>() + self.deciphering.memory()
    }

    pub(super) fn add(&mut self, sent: SentBy, packet: &IpPayload<'_>, flow: &mut Flow<'_>) {
        self.last = sent.stamp;
        if packet.snapped > 0 {
            return flow.notify(sent.stamp, Notice::Snapped(flow.dir(sent.from)));
        } else if let Some(carrier) = self.carrier {
            return self.read(carrier, sent, packet.payload, flow);
        }
        if self.attempts.is_empty() {
            for carrier in carriers(flow.context) {
                let clients = flow.possible_clients();
                self.attempts.extend(clients.map(|client| Attempt { carrier, client, score: 0 }));
            }
        }
        for Attempt { carrier, client, score } in &mut self.attempts {
            *score += carrier.score(sent.from.sends(*client), packet.payload, flow.context);
        }
        self.tried.push((sent, packet.payload.into()));
        self.choose(self.tried.len() == MAX_TRIED, flow);
    }

    pub(super) fn finish(mut self, flow: &mut Flow<'_>) {
        self.choose(true, flow);
        self.end_session(flow);
    }

    /// Keeps the best attempt if it is good enough, or if there is no more to go by.
    fn choose(&mut self, is_last_chance: bool, flow: &mut Flow<'_>) {
        let Some(&best) = self.attempts.iter().rev().max_by_key(|it| it.score) else { return };
        let is_ours = flow.verdict == FlowVerdict::Ours;
        // Any bytes may happen to be one message, but hardly whole frames or ENet's commands.
        let is_telling = is_ours || matches!(best.carrier, Carrier::Enet(_) | Carrier::Frames);
        let needed = if is_telling { GOOD } else { 3 * GOOD };
        let lacks_version =
            flow.context.target.catalog.tables.is_some() && flow.context.revision.is_none();
        let will_do = best.score * 2 >= needed || is_ours && !lacks_version;
        if best.score >= needed || is_last_chance && will_do {
            (self.carrier, self.attempts) = (Some(best.carrier), Vec::new());
            flow.set_client(best.client);
            flow.accept();
            for (sent, bytes) in mem::take(&mut self.tried) {
                self.read(best.carrier, sent, &bytes, flow);
            }
        } else if is_last_chance {
            flow.ignore(if lacks_version { Skipped::Unversioned } else { Skipped::Foreign });
        }
    }

    fn read(&mut self, carrier: Carrier, sent: SentBy, datagram: &[u8], flow: &mut Flow<'_>) {
        let (dir, arena) = (flow.dir(sent.from), Arena::new());
        match carrier.open(dir, datagram, &arena, flow.context) {
            Some(Carried::Commands(commands)) => {
                for command in commands {
                    if command.is_from_client() == Some(true) {
                        self.end_session(flow);
                    }
                    if let Some(bytes) = self.senders[sent.from].add(&command) {
                        let payload = RawPayload { dir, channel: Some(command.channel), bytes };
                        self.deciphering.add(sent, payload, flow);
                    }
                }
            }
            Some(Carried::Frames(contents)) => {
                contents.into_iter().for_each(|it| flow.emit(sent, it))
            }
            Some(Carried::Payload(payload)) => self.deciphering.add(sent, payload, flow),
            None => flow.notify(sent.stamp, Notice::StrayDatagram(dir)),
        }
    }

    /// Reports what is missing, and forgets all. The same ports may then connect again.
    fn end_session(&mut self, flow: &mut Flow<'_>) {
        mem::take(&mut self.deciphering).finish(flow);
        for from in Side::BOTH {
            if let missing @ 1.. = mem::take(&mut self.senders[from]).missing() {
                flow.notify(self.last, Notice::MissingCommands(missing, flow.dir(from)));
            }
        }
    }
}

/// What the protocol's datagrams may hold, the likeliest first. One with states has only streams.
fn carriers(context: &Context<'_>) -> Vec<Carrier> {
    if context.busiest_state.is_some() {
        return Vec::new();
    }
    let protocol = context.revision;
    let has_header = protocol.is_some_and(|it| it.transport_header.is_some());
    let carriers = [
        protocol.and_then(|it| EnetRelease::of(it.base?)).map(Carrier::Enet),
        has_header.then_some(Carrier::AfterHeader),
        protocol.map(|_| Carrier::Bare),
        context.target.format.map(|_| Carrier::Frames),
    ];
    carriers.into_iter().flatten().collect()
}

impl Carrier {
    /// What a datagram holds, unless it is not of this kind.
    fn open<'d>(
        self,
        dir: Direction,
        mut bytes: &'d [u8],
        arena: &'d Arena,
        context: &Context<'_>,
    ) -> Option<Carried<'d>> {
        let header = context.revision.and_then(|it| it.transport_header);
        if let (Self::Enet(_) | Self::AfterHeader, Some(header)) = (self, header) {
            (_, bytes) = Interpreter::new(header).decode_prefix(bytes).ok()?;
        }
        Some(match self {
            Self::Enet(release) => Carried::Commands(enet::commands(release, bytes, arena)?),
            Self::Frames => Carried::Frames(frames::whole(bytes, dir, context)?),
            Self::AfterHeader | Self::Bare => {
                Carried::Payload(RawPayload { dir, channel: None, bytes: bytes.into() })
            }
        })
    }

    /// How much a datagram speaks for this carrier and this direction, or against them.
    fn score(self, dir: Direction, datagram: &[u8], context: &Context<'_>) -> i32 {
        let of_command = |it: &EnetCommand<'_>| match (it.is_from_client(), it.payload()) {
            (Some(is_from_client), _) if is_from_client == (dir == Direction::ToServer) => GOOD,
            (Some(_), _) => -GOOD,
            (None, Some(bytes)) => {
                let payload = RawPayload { dir, channel: Some(it.channel), bytes: bytes.into() };
                if payload.is_good(context) { GOOD } else { 1 }
            }
            (None, None) => 0,
        };
        match self.open(dir, datagram, &Arena::new(), context) {
            Some(Carried::Commands(commands)) => commands.iter().map(of_command).sum(),
            Some(Carried::Frames(contents)) => GOOD * i32::from(contents.iter().any(is_message)),
            Some(Carried::Payload(payload)) if payload.is_good(context) => GOOD,
            Some(Carried::Payload(_)) => -1,
            None => -GOOD,
        }
    }
}
