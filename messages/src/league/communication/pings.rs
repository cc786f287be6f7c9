//! Marks that players put on the map.

use wire_core::Wire;

/// The player pings a position or a unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.148".."1.0.0.150", command = 87))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 84))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 86))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 87))]
pub struct MapPing {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u8)]
    pub kind: PingKind,
}

/// [`MapPing`] from 1.0.0.124 until 1.0.0.148, with `y`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MapPing, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 90))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 90))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 91))]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 93))]
#[wire(revision("1.0.0.144".."1.0.0.148", command = 87))]
pub struct MapPingV1_0_0_124 {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u8)]
    pub kind: PingKind,
}

/// [`MapPing`] from 1.0.0.123 until 1.0.0.124, with `y` and `unset`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MapPing, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.123".."1.0.0.124", command = 87))]
pub struct MapPingV1_0_0_123 {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u4, group = how)]
    pub kind: PingKind,
    #[wire(u4, group = how)]
    pub unset: u8,
}

/// [`MapPing`] from 1.0.0.119 until 1.0.0.123.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MapPing, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.119".."1.0.0.123", command = 87))]
pub struct MapPingV1_0_0_119 {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(u32)]
    pub target: u32,
    #[wire(bytes)]
    pub unset: [u8; 1],
}

/// [`MapPing`] from 0.9.22.14 until 1.0.0.119.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MapPing, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("0.9.22.14".."1.0.0.96", command = 25))]
#[wire(revision("1.0.0.96".."1.0.0.110", command = 25))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 85))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 86))]
pub struct MapPingV0_9_22_14 {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(u32)]
    pub target: u32,
}

/// [`MapPing`] from 0.8.13.26 until 0.9.22.14.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MapPing, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 25))]
pub struct MapPingV0_8_13_26 {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
}

/// What a ping means.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PingKind {
    #[wire(value = 0)]
    Here,
    #[wire(value = 1)]
    AttackDirection,
    #[wire(value = 2)]
    Danger,
    #[wire(value = 3)]
    TargetUnaccountedFor,
    #[wire(value = 4)]
    OnMyWay,
    #[wire(value = 5)]
    FallBack,
    #[wire(value = 6)]
    ComeHere,
    #[wire(other)]
    Other(u8),
}

/// Someone's ping, as the others are shown it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 64))]
pub struct PingPlaced {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub source: u32,
    #[wire(u8)]
    pub category: PingKind,
    #[wire(u1, group = does)]
    pub play_sound: bool,
    #[wire(u1, group = does)]
    pub show_in_chat: bool,
    #[wire(u1, group = does)]
    pub was_throttled: bool,
    #[wire(u1, group = does)]
    pub speak: bool,
    #[wire(u4, group = does)]
    pub unused: u8,
}

/// [`PingPlaced`] from 1.0.0.148 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = PingPlaced, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.148".."1.0.0.150", command = 66))]
#[wire(revision("1.0.0.150".."4.11.0.386", command = 63))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 64))]
pub struct PingPlacedV1_0_0_148 {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub source: u32,
    #[wire(u4, group = how)]
    pub category: u8,
    #[wire(u1, group = how)]
    pub play_sound: bool,
    #[wire(u1, group = how)]
    pub show_in_chat: bool,
    #[wire(u1, group = how)]
    pub throttled: bool,
    #[wire(u1, group = how)]
    pub speak: bool,
}

/// [`PingPlaced`] from 1.0.0.138 until 1.0.0.148.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = PingPlaced, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 71))]
#[wire(revision("1.0.0.144".."1.0.0.148", command = 66))]
pub struct PingPlacedV1_0_0_138 {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub source: u32,
    #[wire(u4, group = how)]
    pub category: u8,
    #[wire(u1, group = how)]
    pub play_sound: bool,
    #[wire(u1, group = how)]
    pub show_in_chat: bool,
    #[wire(u1, group = how)]
    pub throttled: bool,
    #[wire(u1, group = how)]
    pub speak: bool,
}

/// [`PingPlaced`] from 1.0.0.123 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = PingPlaced, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.123".."1.0.0.124", command = 68))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 70))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 70))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 71))]
pub struct PingPlacedV1_0_0_123 {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub source: u32,
    #[wire(u4, group = how)]
    pub category: u8,
    #[wire(u1, group = how)]
    pub play_sound: bool,
    #[wire(u1, group = how)]
    pub show_in_chat: bool,
    #[wire(u1, group = how)]
    pub throttled: bool,
    #[wire(u1, group = how)]
    pub unused: bool,
}

/// [`PingPlaced`] from 1.0.0.119 until 1.0.0.123.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = PingPlaced, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.119".."1.0.0.123", command = 68))]
pub struct PingPlacedV1_0_0_119 {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub source: u32,
    #[wire(u4, group = how)]
    pub unused_low: u8,
    #[wire(u1, group = how)]
    pub play_sound: bool,
    #[wire(u1, group = how)]
    pub show_in_chat: bool,
    #[wire(u2, group = how)]
    pub unused: u8,
}

/// [`PingPlaced`] from 1.0.0.104 until 1.0.0.119.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = PingPlaced, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.104".."1.0.0.110", command = 26))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 66))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 67))]
pub struct PingPlacedV1_0_0_104 {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub source: u32,
    #[wire(u1, group = how)]
    pub play_sound: bool,
    #[wire(u1, group = how)]
    pub show_in_chat: bool,
    #[wire(u6, group = how)]
    pub unused: u8,
}

/// [`PingPlaced`] from 0.8.13.26 until 1.0.0.104.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = PingPlaced, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 26))]
#[wire(revision("0.9.22.14".."1.0.0.104", command = 26))]
pub struct PingPlacedV0_8_13_26 {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub source: u32,
}
