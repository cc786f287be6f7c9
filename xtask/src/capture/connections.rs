//! Sorts packets into connections, and keeps those within a budget of memory.

use std::{mem, net::SocketAddr};

use hashlink::LinkedHashMap;

use super::{
    context::Context,
    datagrams::Datagrams,
    event::{SentBy, Side, Stamp},
    flow::{Flow, FlowVerdict},
    network::IpPayload,
    sink::Skipped,
    stream::Stream,
    tcp::Reassembly,
};

/// What all connections together may hold. Past it, the one that has been idle longest is dropped.
const MAX_MEMORY: usize = 40 << 20;
/// What a connection's place in the table costs, and its addresses as text.
const ENTRY_OVERHEAD: usize = 384;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ConnectionId {
    /// In ascending order.
    addresses: [SocketAddr; 2],
    is_tcp: bool,
}

struct Connection<'c> {
    flow: Flow<'c>,
    transport: Transport,
    has_data: bool,
    /// What it added to the total when it was last counted.
    counted: usize,
}

enum Transport {
    /// There is no stream until the handshake, or else the first bytes.
    Tcp(Box<Reassembly>, Option<Box<Stream>>),
    Udp(Box<Datagrams>),
    Ignored,
}

pub(super) struct Connections<'c> {
    context: &'c Context<'c>,
    /// The one that was last active is at the back.
    table: LinkedHashMap<ConnectionId, Connection<'c>>,
    memory: usize,
}

impl<'c> Connections<'c> {
    pub(super) fn new(context: &'c Context<'c>) -> Self {
        Self { context, table: LinkedHashMap::new(), memory: 0 }
    }

    pub(super) fn add(&mut self, stamp: Stamp, packet: &IpPayload<'_>) {
        let (context, &IpPayload { source, target, .. }) = (self.context, packet);
        let is_wanted =
            |end: SocketAddr| context.ports.is_empty() || context.is_server_port(end.port());
        if !is_wanted(source) && !is_wanted(target) {
            return;
        }
        let from = if source < target { Side::Lower } else { Side::Higher };
        let key = ConnectionId {
            addresses: [source.min(target), source.max(target)],
            is_tcp: packet.tcp.is_some(),
        };
        // An entry moves to the back.
        let connection = self.table.entry(key).or_insert_with(|| Connection::new(key, context));
        self.memory -= connection.counted;
        if connection.is_reopened_by(from, packet) {
            mem::replace(connection, Connection::new(key, context)).close();
        }
        connection.add(SentBy { from, stamp }, packet);
        connection.counted = connection.memory();
        self.memory += connection.counted;
        while self.memory > MAX_MEMORY
            && let Some((_, idle)) = self.table.pop_front()
        {
            let has_ended = matches!(&idle.transport, Transport::Tcp(it, _) if it.has_ended());
            if idle.has_data && idle.flow.verdict == FlowVerdict::Ours && !has_ended {
                context.sink.borrow_mut().skip(Skipped::Evicted);
            }
            self.memory -= idle.counted;
            idle.close();
        }
    }

    /// Reads what every connection still holds.
    pub(super) fn finish(self) {
        self.table.into_iter().for_each(|(_, connection)| connection.close());
    }
}

impl<'c> Connection<'c> {
    fn new(key: ConnectionId, context: &'c Context<'c>) -> Self {
        let transport = match key.is_tcp {
            true => context.target.format.map(|_| Transport::Tcp(Box::default(), None)),
            false => Datagrams::new(context).map(|it| Transport::Udp(it.into())),
        };
        let flow = Flow::new(key.addresses, context);
        Self {
            flow,
            transport: transport.unwrap_or(Transport::Ignored),
            has_data: false,
            counted: 0,
        }
    }

    fn is_reopened_by(&self, from: Side, packet: &IpPayload<'_>) -> bool {
        packet.tcp.as_ref().is_some_and(|header| match &self.transport {
            Transport::Tcp(reassembly, _) => reassembly.is_reopened_by(from, header),
            Transport::Udp(_) | Transport::Ignored => header.syn() && !header.ack(),
        })
    }

    fn add(&mut self, sent: SentBy, packet: &IpPayload<'_>) {
        let flow = &mut self.flow;
        match (&mut self.transport, &packet.tcp) {
            (Transport::Tcp(reassembly, stream), Some(header)) => {
                if header.syn() && !self.has_data {
                    *stream = Stream::open(
                        if header.ack() { sent.from.other() } else { sent.from },
                        flow,
                    );
                }
                reassembly.add(sent, header, packet.snapped, &mut Stream::receiver(stream, flow));
            }
            (Transport::Udp(datagrams), _) => datagrams.add(sent, packet, flow),
            (Transport::Tcp(..) | Transport::Ignored, _) => {}
        }
        self.has_data |= !packet.payload.is_empty();
        if flow.verdict == FlowVerdict::Ignored {
            self.transport = Transport::Ignored;
        }
    }

    fn close(self) {
        let Self { mut flow, transport, has_data, .. } = self;
        match transport {
            Transport::Tcp(mut reassembly, mut stream) => {
                reassembly.finish(&mut Stream::receiver(&mut stream, &mut flow));
                stream.iter_mut().for_each(|stream| stream.finish(&mut flow));
            }
            Transport::Udp(datagrams) => datagrams.finish(&mut flow),
            Transport::Ignored => return,
        }
        if has_data {
            flow.reject();
        }
    }

    fn memory(&self) -> usize {
        let transport = match &self.transport {
            Transport::Tcp(it, stream) => it.memory() + stream.as_deref().map_or(0, Stream::memory),
            Transport::Udp(datagrams) => datagrams.memory(),
            Transport::Ignored => 0,
        };
        ENTRY_OVERHEAD + size_of::<Self>() + self.flow.memory() + transport
    }
}
