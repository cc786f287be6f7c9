//! What surrounds the demo's bodies: frames for those with an opcode, channels for the rest.

use wire_core::{
    Derived, Direction, Layout, Versions, Wire,
    framing::{
        Channel, ChannelsRevision, Command, ContainerRevision, Escape, FamiliesRevision, Family,
        Gate, ProtocolRevision, Tables, channels, stream,
    },
    layout::Endian,
};

/// Names the demo's framing in a type.
#[derive(Clone, Copy, Debug)]
pub struct Demo;

impl channels::Protocol for Demo {
    const TABLES: Tables<'static> = TABLES;
}

impl stream::Protocol for Demo {
    const FORMAT: stream::Format = stream::Format::new(2, 1, Endian::Big);
}

/// One end of a connection that carries the versioned messages.
pub type Link = channels::Link<'static, Demo>;

/// One end of a stream of the messages with an opcode. A frame is a big-endian 16-bit size of what
/// follows it, the opcode in a byte, and the body.
pub type StreamLink = stream::Link<Demo>;

/// The header of the transport's datagrams.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
#[wire(be)]
pub struct TransportHeader {
    /// The connection.
    #[wire(u15, group = peer, be_word)]
    pub peer_id: u16,
    /// Whether `sent_time` is there.
    #[wire(u1, group = peer, be_word)]
    pub timed: Derived,
    /// The sender's clock, in milliseconds.
    #[wire(u16, when = timed)]
    pub sent_time: Option<u16>,
}

#[derive(Wire)]
struct SessionHeader {
    #[wire(u8)]
    command: u8,
}

#[derive(Wire)]
struct NoHeader;

#[derive(Wire)]
#[wire(be)]
struct GameHeaderV1 {
    #[wire(u8)]
    command: u8,
    #[wire(bytes)]
    padding: [u8; 1],
    #[wire(u32)]
    ship_id: u32,
}

#[derive(Wire)]
struct GameHeaderV2 {
    #[wire(u8)]
    command: u8,
    #[wire(u32)]
    ship_id: u32,
}

#[derive(Wire)]
struct GameHeaderV3 {
    #[wire(u8)]
    command: u8,
    #[wire(u32)]
    ship_id: u32,
    #[wire(u16, when = command, equals = 254)]
    wide_command: Option<u16>,
}

/// The framing of the three versions: 1.0.0.0, 2.0.0.0 and 3.0.0.0, each up to the next.
pub const TABLES: Tables<'static> = Tables {
    protocol: &[
        ProtocolRevision::new(majors(1, 2))
            .padded(Direction::ToServer)
            .key_size(16)
            .transport::<TransportHeader>(),
        ProtocolRevision::new(majors(2, 4)).key_size(16).transport::<TransportHeader>(),
    ],
    channels: &[
        ChannelsRevision { versions: majors(1, 3), channels: &channels_with_radio_on(4) },
        ChannelsRevision { versions: majors(3, 4), channels: &channels_with_radio_on(7) },
    ],
    families: &[
        FamiliesRevision {
            versions: majors(1, 2),
            families: &families(GameHeaderV1::LAYOUT, &[CONTAINER as u16], None),
        },
        FamiliesRevision {
            versions: majors(2, 3),
            families: &families(GameHeaderV2::LAYOUT, &[CONTAINER as u16], None),
        },
        FamiliesRevision {
            versions: majors(3, 4),
            families: &families(
                GameHeaderV3::LAYOUT,
                &[ESCAPE.value, CONTAINER as u16],
                Some(ESCAPE),
            ),
        },
    ],
    containers: &[
        containers(majors(1, 2), Gate::Ignored),
        containers(majors(2, 3), Gate::Only(&["events"])),
        containers(majors(3, 4), Gate::Any),
    ],
};

const CONTAINER: u8 = 255;
const ESCAPE: Escape<'static> = Escape { value: 254, field: "wide_command" };

const fn majors(from: u32, until: u32) -> Versions {
    Versions::between([from, 0, 0, 0], [until, 0, 0, 0])
}

const fn channels_with_radio_on(id: u8) -> [Channel<'static>; 5] {
    [
        Channel { name: "gate", id: 0, family: "session" },
        Channel { name: "orders", id: 1, family: "game" },
        Channel { name: "events", id: 2, family: "game" },
        Channel { name: "drift", id: 3, family: "game" },
        Channel { name: "radio", id, family: "radio" },
    ]
}

const fn families(
    game_header: &'static Layout<'static>,
    reserved: &'static [u16],
    escape: Option<Escape<'static>>,
) -> [Family<'static>; 3] {
    let command = Command { field: "command", reserved: &[], escape: None };
    [
        Family {
            name: "game",
            header: game_header,
            command: Some(Command { reserved, escape, ..command }),
            object: Some("ship_id"),
        },
        Family {
            name: "session",
            header: SessionHeader::LAYOUT,
            command: Some(command),
            object: None,
        },
        Family { name: "radio", header: NoHeader::LAYOUT, command: None, object: None },
    ]
}

const fn containers(versions: Versions, gate: Gate<'static>) -> ContainerRevision<'static> {
    let direction = Direction::ToClient;
    ContainerRevision { versions, family: "game", marker: CONTAINER, direction, gate }
}
