//! A small versioned protocol, for the other modules.
//!
//! | Version | Game header | Containers | Else |
//! |---|---|---|---|
//! | 1 | echo, 16-bit command, object | | clients pad |
//! | 2 | command, padding, object | ignored | clients pad |
//! | 3 | command, object | on `events` | |
//! | 4 | the same | on any channel | |
//! | 5 | the same, and the escape | on any channel | `chat` joins the session family |

use wire_core::Direction::{ToClient, ToServer};
use wire_core::framing::channels::{self, Protocol};
use wire_core::framing::{
    Channel, ChannelsRevision, Command, ContainerRevision, Escape, FamiliesRevision, Family, Gate,
    ProtocolRevision, Tables,
};
use wire_core::{Dispatch, Layout, Version, Versions, Wire};

pub const REQUESTS: u8 = 1;
pub const EVENTS: u8 = 3;
pub const TRANSIENT: u8 = 4;
pub const CHAT: u8 = 5;
pub const WHISPERS: u8 = 6;
pub const LOBBY: u8 = 7;

pub const fn version(major: u32) -> Version {
    Version::new(major, 0, 0, 0)
}

pub const fn between(from: u32, until: u32) -> Versions {
    Versions { from: version(from), until: version(until) }
}

pub struct Versioned;

impl Protocol for Versioned {
    const TABLES: Tables<'static> = TABLES;
}

pub type Link = channels::Link<'static, Versioned>;

pub fn server(major: u32) -> Link {
    Link::server(version(major)).unwrap()
}

pub fn client(major: u32) -> Link {
    Link::client(version(major)).unwrap()
}

#[derive(Wire)]
struct EchoHeader {
    #[wire(u16)]
    echo: u16,
    #[wire(u16)]
    command: u16,
    #[wire(u32)]
    object: u32,
}

#[derive(Wire)]
struct PaddedHeader {
    #[wire(u8)]
    command: u8,
    #[wire(bytes)]
    padding: [u8; 3],
    #[wire(u32)]
    object: u32,
}

#[derive(Wire)]
struct GameHeader {
    #[wire(u8)]
    command: u8,
    #[wire(u32)]
    object: u32,
}

#[derive(Wire)]
struct ExtendedHeader {
    #[wire(u8)]
    command: u8,
    #[wire(u32)]
    object: u32,
    #[wire(u16, when = command, equals = 254)]
    extended: Option<u16>,
}

#[derive(Wire)]
struct CommandHeader {
    #[wire(u8)]
    command: u8,
}

#[derive(Wire)]
struct NoHeader;

pub const PLAIN: Command = Command { field: "command", reserved: &[], escape: None };
const RESERVING: Command = Command { reserved: &[255], ..PLAIN };
pub const ESCAPING: Command = Command {
    reserved: &[250, 254, 255],
    escape: Some(Escape { value: 254, field: "extended" }),
    ..PLAIN
};

pub const fn families(
    header: &'static Layout<'static>,
    command: Command<'static>,
) -> [Family<'static>; 3] {
    [
        Family { name: "game", header, command: Some(command), object: Some("object") },
        Family {
            name: "session",
            header: CommandHeader::LAYOUT,
            command: Some(PLAIN),
            object: None,
        },
        Family { name: "chat", header: NoHeader::LAYOUT, command: None, object: None },
    ]
}

const fn channels(chat_family: &'static str) -> [Channel<'static>; 6] {
    [
        Channel { name: "requests", id: REQUESTS, family: "game" },
        Channel { name: "events", id: EVENTS, family: "game" },
        Channel { name: "transient", id: TRANSIENT, family: "game" },
        Channel { name: "chat", id: CHAT, family: chat_family },
        Channel { name: "whispers", id: WHISPERS, family: "chat" },
        Channel { name: "lobby", id: LOBBY, family: "session" },
    ]
}

const fn containers(versions: Versions, gate: Gate<'static>) -> ContainerRevision<'static> {
    ContainerRevision { versions, family: "game", marker: 255, direction: ToClient, gate }
}

pub const TABLES: Tables = Tables {
    protocol: &[
        ProtocolRevision::new(between(1, 3)).padded(ToServer),
        ProtocolRevision::new(between(3, 6)).transport::<GameHeader>(),
    ],
    channels: &[
        ChannelsRevision { versions: between(1, 5), channels: &channels("chat") },
        ChannelsRevision { versions: between(5, 6), channels: &channels("session") },
    ],
    families: &[
        FamiliesRevision {
            versions: between(1, 2),
            families: &families(EchoHeader::LAYOUT, PLAIN),
        },
        FamiliesRevision {
            versions: between(2, 3),
            families: &families(PaddedHeader::LAYOUT, RESERVING),
        },
        FamiliesRevision {
            versions: between(3, 5),
            families: &families(GameHeader::LAYOUT, RESERVING),
        },
        FamiliesRevision {
            versions: between(5, 6),
            families: &families(ExtendedHeader::LAYOUT, ESCAPING),
        },
    ],
    containers: &[
        containers(between(1, 3), Gate::Ignored),
        containers(between(3, 4), Gate::Only(&["events"])),
        containers(between(4, 6), Gate::Any),
    ],
};

#[derive(Wire, Debug, PartialEq)]
#[wire(message = Hit, to_client, channel = events, reliable)]
#[wire(revision("1.0.0.0".."3.0.0.0", command = 0x10))]
pub struct OldHit {
    #[wire(u8)]
    pub amount: u8,
}

#[derive(Wire, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable)]
#[wire(revision("3.0.0.0".."5.0.0.0", command = 0x10))]
#[wire(revision("5.0.0.0".."6.0.0.0", command = 0x11))]
pub struct Hit {
    #[wire(u16)]
    pub amount: u32,
}

/// Shares its command with [`Hit`], the other way.
#[derive(Wire, Debug, PartialEq)]
#[wire(revision("1.0.0.0".."6.0.0.0", command = 0x10, to_server, channel = requests, reliable))]
pub struct Buy {
    #[wire(u16)]
    pub item: u16,
}

#[derive(Wire, Debug, PartialEq)]
#[wire(revision("1.0.0.0".."6.0.0.0", command = 0x20, to_client, channel = events, reliable))]
pub struct Data<'a> {
    #[wire(size = remaining)]
    pub bytes: &'a [u8],
}

#[derive(Wire, Debug, PartialEq)]
#[wire(revision("5.0.0.0".."6.0.0.0", command = 0x0123, to_client, channel = events, reliable))]
pub struct Wide<'a> {
    #[wire(size = remaining)]
    pub bytes: &'a [u8],
}

#[derive(Wire, Debug, PartialEq)]
#[wire(to_client, command = 0x30)]
#[wire(revision("1.0.0.0".."3.0.0.0", channel = events, reliable))]
#[wire(revision("3.0.0.0".."6.0.0.0", channel = transient, unreliable, also_on(events, reliable)))]
pub struct Path {
    #[wire(u8)]
    pub to: u8,
}

#[derive(Wire, Debug, PartialEq)]
#[wire(revision("1.0.0.0".."6.0.0.0", command = 0x31, to_client, channel = events, unsequenced))]
pub struct Spark;

#[derive(Wire, Debug, PartialEq)]
#[wire(revision("1.0.0.0".."6.0.0.0", command = 0x40, to_server, channel = requests, reliable))]
pub struct Select<'a> {
    #[wire(u32, count = remaining)]
    pub units: &'a [u32],
}

#[derive(Wire, Debug, PartialEq)]
#[wire(to_client, to_server, channel = chat, reliable)]
#[wire(revision("1.0.0.0".."5.0.0.0", command = 0))]
#[wire(revision("5.0.0.0".."6.0.0.0", command = 0x68))]
pub struct Chat<'a> {
    #[wire(utf8, size = terminated)]
    pub text: &'a str,
}

/// In one headerless family with [`Chat`], on a channel of its own.
#[derive(Wire, Debug, PartialEq)]
#[wire(revision("1.0.0.0".."6.0.0.0", command = 0, to_server, channel = whispers, reliable))]
pub struct Whisper {
    #[wire(u8)]
    pub to: u8,
}

/// Shares its command with [`Buy`], in another family.
#[derive(Wire, Debug, PartialEq)]
#[wire(revision("1.0.0.0".."6.0.0.0", command = 0x10, to_server, channel = lobby, reliable))]
pub struct Join {
    #[wire(u64, be, enciphered)]
    pub proof: u64,
}

#[derive(Wire, Debug, PartialEq)]
#[wire(revision("1.0.0.0".."6.0.0.0", command = 0x10, to_client, channel = lobby, reliable))]
#[wire(trailing_bytes)]
pub struct Joined {
    #[wire(u8)]
    pub seat: u8,
}

#[derive(Dispatch, Debug, PartialEq)]
pub enum Any<'a> {
    OldHit(OldHit),
    Hit(Hit),
    Buy(Buy),
    Data(Data<'a>),
    Wide(Wide<'a>),
    Path(Path),
    Select(Select<'a>),
    Chat(Chat<'a>),
    Whisper(Whisper),
    Join(Join),
    Joined(Joined),
}

wire_core::registry! {
    pub static REGISTRY for TABLES =
        [OldHit, Hit, Buy, Data, Wide, Path, Spark, Select, Chat, Whisper, Join, Joined];
}

/// A container at version 3, with each of the four ways that a later entry can begin.
pub const FOUR_WAYS: &str =
    "ff 05  06 20 00010000 a1  04 30 00020000 09  05 00030000 08  06 20 7f a2  03 80";

/// What a link makes of a payload: each packet's object and message, or its error.
pub fn read(link: &Link, channel: u8, payload: &[u8]) -> Vec<String> {
    let arena = wire_core::Arena::new();
    let describe = |packet: wire_core::Result<channels::Packet>| {
        let packet = packet?;
        let message = packet.decode::<Any>(&arena)?;
        let message = message.map_or("unknown".into(), |message| format!("{message:?}"));
        Ok(format!("{:x} {message}", packet.object()))
    };
    let packets = link.packets(channel, payload).map(describe);
    packets.map(|line| line.unwrap_or_else(|error: wire_core::Error| error.to_string())).collect()
}
