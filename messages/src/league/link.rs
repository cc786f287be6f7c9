//! League's channels, families and containers, by version.

use wire_core::Direction::{ToClient, ToServer};
use wire_core::framing::channels::{self, Protocol};
use wire_core::framing::{
    Channel, ChannelsRevision, Command, ContainerRevision, Escape, FamiliesRevision, Family, Gate,
    ProtocolRevision, Tables, TransportConstant,
};
use wire_core::{Layout, Versions, Wire};

use super::headers::{
    CheckedTransportHeader, CommandHeader, EchoHeader, ExtendedHeader, GameHeader, NoHeader,
    PaddedHeader, ShortTransportHeader, WideTransportHeader,
};

pub use wire_core::framing::channels::{Header, Outbox, OwnedPacket, Packet, Sent};

/// The protocol of clients 0.8.13.26 to 4.20.
#[derive(Clone, Copy, Debug)]
pub struct League;

impl Protocol for League {
    const TABLES: Tables<'static> = TABLES;
}

/// One end of a connection: `Link::server(version)?` or `Link::client(version)?`.
pub type Link = channels::Link<'static, League>;

/// The transport headers, channels, families and containers of every version.
pub const TABLES: Tables<'static> = Tables {
    protocol: &[
        enet(FIRST, [1, 0, 0, 111], &constants(32767, 4096, 8, 8))
            .transport::<WideTransportHeader>()
            .padded(ToServer)
            .echo("echo")
            .key_form("text"),
        enet([1, 0, 0, 111], [1, 0, 0, 116], &constants(32767, 4096, 8, 8))
            .transport::<WideTransportHeader>()
            .padded(ToServer),
        enet([1, 0, 0, 116], [1, 0, 0, 127], &constants(32767, 4096, 8, 8))
            .transport::<WideTransportHeader>(),
        enet([1, 0, 0, 127], [3, 3, 0, 198], &constants(32767, 996, 8, 8))
            .transport::<WideTransportHeader>(),
        enet([3, 3, 0, 198], [4, 20, 0, 315], &constants(127, 996, 4, 2))
            .transport::<ShortTransportHeader>(),
        enet([4, 20, 0, 315], END, &constants(127, 996, 8, 2))
            .transport::<CheckedTransportHeader>(),
    ],
    channels: &[
        ChannelsRevision {
            versions: Versions::between(FIRST, [1, 0, 0, 152]),
            channels: &channel_list("chat", 6),
        },
        ChannelsRevision {
            versions: Versions::between([1, 0, 0, 152], [3, 13, 0, 399]),
            channels: &channel_list("session", 6),
        },
        ChannelsRevision {
            versions: Versions::between([3, 13, 0, 399], END),
            channels: &channel_list("session", 7),
        },
    ],
    families: &[
        FamiliesRevision {
            versions: Versions::between(FIRST, [0, 9, 22, 14]),
            families: &[game(EchoHeader::LAYOUT, PLAIN), SESSION, REGISTRATION, CHAT],
        },
        FamiliesRevision {
            versions: Versions::between([0, 9, 22, 14], [1, 0, 0, 79]),
            families: &[game(PaddedHeader::LAYOUT, RESERVING), SESSION, REGISTRATION, CHAT],
        },
        FamiliesRevision {
            versions: Versions::between([1, 0, 0, 79], [1, 0, 0, 152]),
            families: &[game(GameHeader::LAYOUT, RESERVING), SESSION, REGISTRATION, CHAT],
        },
        FamiliesRevision {
            versions: Versions::between([1, 0, 0, 152], [3, 6, 0, 388]),
            families: &[game(GameHeader::LAYOUT, RESERVING), SESSION, REGISTRATION],
        },
        FamiliesRevision {
            versions: Versions::between([3, 6, 0, 388], END),
            families: &[game(ExtendedHeader::LAYOUT, ESCAPING), SESSION, REGISTRATION],
        },
    ],
    containers: &[
        containers(Versions::between([0, 9, 22, 14], [1, 0, 0, 96]), Gate::Ignored),
        containers(Versions::between([1, 0, 0, 96], [1, 0, 0, 126]), Gate::Only(&["events"])),
        containers(Versions::between([1, 0, 0, 126], END), Gate::Any),
    ],
};

/// The earliest client.
const FIRST: [u32; 4] = [0, 8, 13, 26];
/// The first version that is not covered.
const END: [u32; 4] = [4, 21, 0, 0];

/// Every value is a message.
const PLAIN: Command<'static> = Command { field: "command", reserved: &[], escape: None };
/// 255 marks a container.
const RESERVING: Command<'static> = Command { reserved: &[255], ..PLAIN };
/// 254 also says that the command is in `extended_command`.
const ESCAPING: Command<'static> = Command {
    reserved: &[254, 255],
    escape: Some(Escape { value: 254, field: "extended_command" }),
    ..PLAIN
};

const SESSION: Family<'static> =
    Family { name: "session", header: CommandHeader::LAYOUT, command: Some(PLAIN), object: None };
const REGISTRATION: Family<'static> = Family { name: "registration", ..SESSION };
const CHAT: Family<'static> =
    Family { name: "chat", header: NoHeader::LAYOUT, command: None, object: None };

/// Every version has a variant of ENet, and a key of 16 bytes.
const fn enet(
    from: [u32; 4],
    until: [u32; 4],
    constants: &'static [TransportConstant<'static>],
) -> ProtocolRevision<'static> {
    let revision = ProtocolRevision::new(Versions::between(from, until));
    revision.base("ENet", "1.2.5").constants(constants).key_size(16)
}

const fn constants(
    peer_id: i64,
    unit: i64,
    datagram: i64,
    stock_datagram: i64,
) -> [TransportConstant<'static>; 3] {
    [
        TransportConstant { name: "maximumPeerId", value: peer_id, stock: 32767 },
        TransportConstant { name: "maximumTransmissionUnit", value: unit, stock: 4096 },
        TransportConstant { name: "minimumDatagram", value: datagram, stock: stock_datagram },
    ]
}

const fn game(header: &'static Layout<'static>, command: Command<'static>) -> Family<'static> {
    Family { name: "game", header, command: Some(command), object: Some("net_id") }
}

/// The channels. Only the family of `chat` and the id of `roster` have ever changed.
const fn channel_list(chat_family: &'static str, roster_id: u8) -> [Channel<'static>; 7] {
    [
        Channel { name: "registration", id: 0, family: "registration" },
        Channel { name: "requests", id: 1, family: "game" },
        Channel { name: "clock", id: 2, family: "game" },
        Channel { name: "events", id: 3, family: "game" },
        Channel { name: "transient", id: 4, family: "game" },
        Channel { name: "chat", id: 5, family: chat_family },
        Channel { name: "roster", id: roster_id, family: "session" },
    ]
}

const fn containers(versions: Versions, gate: Gate<'static>) -> ContainerRevision<'static> {
    ContainerRevision { versions, family: "game", marker: 255, direction: ToClient, gate }
}
