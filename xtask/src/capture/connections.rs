//! Sorts packets into connections, and keeps those within a budget of memory.

use std::net::SocketAddr;

use hashlink::LinkedHashMap;

use super::{
    context::Context,
    datagrams::Datagrams,
    event::{Side, Skipped, Stamp},
    network::Packet,
    outlet::{Flow, Outlet, Sink, Verdict},
    stream::Stream,
    tcp::Reassembly,
};

/// What all connections together may hold. Past it, the one that has been idle longest is dropped.
const MAX_MEMORY: usize = 40 << 20;
/// What a connection's place in the table costs.
const ENTRY_OVERHEAD: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    /// In ascending order.
    addresses: [SocketAddr; 2],
    is_tcp: bool,
}

struct Connection<'a> {
    flow: Flow<'a>,
    transport: Transport,
    has_data: bool,
    /// What it added to the total when it was last counted.
    counted: usize,
}

enum Transport {
    Tcp(Reassembly, Box<Stream>),
    Udp(Box<Datagrams>),
    Ignored,
}

pub(super) struct Connections<'a> {
    context: Context<'a>,
    /// The one that was last active is at the back.
    table: LinkedHashMap<Key, Connection<'a>>,
    memory: usize,
}

impl<'a> Connections<'a> {
    pub(super) fn new(context: Context<'a>) -> Self {
        Self { context, table: LinkedHashMap::new(), memory: 0 }
    }

    pub(super) fn add(&mut self, stamp: Stamp, packet: &Packet<'_>, sink: &mut Sink<'_, 'a>) {
        let (ports, Packet { source, target, tcp, .. }) = (&self.context.options.ports, packet);
        if !ports.is_empty() && !ports.contains(&source.port()) && !ports.contains(&target.port()) {
            return;
        }
        let from = if source < target { Side::Lower } else { Side::Higher };
        let key =
            Key { addresses: [*source.min(target), *source.max(target)], is_tcp: tcp.is_some() };
        if self.table.to_back(&key).is_none_or(|it| it.is_reopened_by(from, packet)) {
            if let Some(earlier) = self.table.remove(&key) {
                self.close(earlier, sink);
            }
            self.table.insert(key, Connection::new(key, &self.context));
        }
        if let Some(connection) = self.table.get_mut(&key) {
            connection.add(from, stamp, packet, &self.context, sink);
            self.memory -= connection.counted;
            connection.counted = connection.memory();
            self.memory += connection.counted;
        }
        while self.memory > MAX_MEMORY
            && let Some((_, idle)) = self.table.pop_front()
        {
            if idle.has_data && idle.flow.verdict == Verdict::Ours && !idle.has_ended() {
                sink.skip(Skipped::Evicted);
            }
            self.close(idle, sink);
        }
    }

    /// Reads what every connection still holds.
    pub(super) fn finish(mut self, sink: &mut Sink<'_, 'a>) {
        while let Some((_, connection)) = self.table.pop_front() {
            self.close(connection, sink);
        }
    }

    fn close(&mut self, mut connection: Connection<'a>, sink: &mut Sink<'_, 'a>) {
        self.memory -= connection.counted;
        let out = &mut Outlet { context: &self.context, flow: &mut connection.flow, sink };
        match connection.transport {
            Transport::Tcp(mut reassembly, mut stream) => {
                reassembly.finish(&mut |from, stamp, piece| stream.add(from, stamp, piece, out));
                stream.finish(out);
            }
            Transport::Udp(datagrams) => datagrams.finish(out),
            Transport::Ignored => return,
        }
        if connection.has_data {
            out.reject();
        }
    }
}

impl<'a> Connection<'a> {
    fn new(key: Key, context: &Context<'a>) -> Self {
        let transport = match key.is_tcp {
            true => Stream::new(context).map(|it| Transport::Tcp(Reassembly::default(), it.into())),
            false => Datagrams::new(context).map(|it| Transport::Udp(it.into())),
        };
        Self {
            flow: Flow::new(key.addresses, &context.server_ports),
            transport: transport.unwrap_or(Transport::Ignored),
            has_data: false,
            counted: 0,
        }
    }

    fn is_reopened_by(&self, from: Side, packet: &Packet<'_>) -> bool {
        packet.tcp.is_some_and(|header| match &self.transport {
            Transport::Tcp(reassembly, _) => reassembly.is_reopened_by(from, header),
            Transport::Udp(_) | Transport::Ignored => header.syn && header.ack.is_none(),
        })
    }

    fn has_ended(&self) -> bool {
        matches!(&self.transport, Transport::Tcp(reassembly, _) if reassembly.has_ended())
    }

    fn add(
        &mut self,
        from: Side,
        stamp: Stamp,
        packet: &Packet<'_>,
        context: &Context<'a>,
        sink: &mut Sink<'_, 'a>,
    ) {
        let out = &mut Outlet { context, flow: &mut self.flow, sink };
        match (&mut self.transport, packet.tcp) {
            (Transport::Tcp(reassembly, stream), Some(header)) => {
                if header.syn && !self.has_data {
                    stream.open(if header.ack.is_some() { from.other() } else { from }, out);
                }
                reassembly.add(from, stamp, header, packet, &mut |from, stamp, piece| {
                    stream.add(from, stamp, piece, out);
                });
            }
            (Transport::Udp(datagrams), _) => datagrams.add(from, stamp, packet, out),
            (Transport::Tcp(..) | Transport::Ignored, _) => {}
        }
        self.has_data |= !packet.payload.is_empty();
        if self.flow.verdict == Verdict::Ignored {
            self.transport = Transport::Ignored;
        }
    }

    fn memory(&self) -> usize {
        let transport = match &self.transport {
            Transport::Tcp(reassembly, stream) => reassembly.memory() + stream.memory(),
            Transport::Udp(datagrams) => datagrams.memory(),
            Transport::Ignored => 0,
        };
        ENTRY_OVERHEAD + size_of::<Self>() + self.flow.memory() + transport
    }
}
