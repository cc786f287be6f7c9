//! Maps, zones and instances.

use wire_core::Wire;

use crate::wildstar::Pose;
use crate::wildstar::support::flags;

/// Has the client load a map, and says where the player will be.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00AD, to_client, verified = meaning)]
pub struct ChangeWorld {
    #[wire(u15)]
    pub world_id: u16,
    pub pose: Pose,
}

/// The client has loaded the map.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F2, to_server, verified = meaning)]
pub struct WorldLoaded {
    #[wire(u15)]
    pub zone_id: u16,
}

/// The player is in the world, and the loading screen can go.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0061, to_client, verified = meaning)]
pub struct WorldEntered;

/// The rules of the instance that the player is in.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F1, to_client, verified = meaning)]
pub struct InstanceSettings {
    #[wire(u2)]
    pub difficulty: u8,
    #[wire(u32)]
    pub prime_level: u32,
    #[wire(u8)]
    pub options: InstanceOptions,
    /// As in `UpdateInterval`, which it overrides.
    #[wire(u32)]
    pub update_interval_ms: u32,
}

flags! {
    /// The switches of an instance.
    InstanceOptions: u8 {
        const SCALES_LEVELS = 1 << 0;
        const TRANSMAT_TELEPORT = 1 << 2;
        const HOLOCRYPT_TELEPORT = 1 << 3;
    }
}

/// The player has moved from one zone to another.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x063A, to_client, to_server, verified = meaning)]
pub struct ZoneCrossed {
    #[wire(u15)]
    pub from_zone_id: u16,
    #[wire(u15)]
    pub to_zone_id: u16,
}

/// The parts of a zone's map that the character has uncovered.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01B4, to_client, verified = meaning)]
pub struct ZoneMapExplored<'a> {
    #[wire(u32)]
    pub zone_map_id: u32,
    /// A bit for each cell, lowest first.
    #[wire(u8, count = u32)]
    pub cells: &'a [u8],
}

/// Sets the game's clock.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0845, to_client, verified = meaning)]
pub struct TimeOfDay {
    /// Since midnight in the game.
    #[wire(u32)]
    pub seconds: u32,
    #[wire(u32)]
    pub season: u32,
    /// The real seconds that a day lasts.
    #[wire(u32)]
    pub day_length: u32,
}

/// Warns that the player is about to be put out of the map.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0689, to_client, verified = meaning)]
pub struct RemovalPending {
    #[wire(u3)]
    pub reason: RemovalReason,
}

/// Why a player may not stay on a map.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum RemovalReason {
    NotInGroup = 0,
    KickedFromCommunity = 1,
    CommunityDisbanded = 2,
    LeftCommunity = 3,
    #[wire(other)]
    Other(u8),
}

/// Withdraws a `RemovalPending`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0688, to_client, verified = meaning)]
pub struct RemovalCancelled;

/// Asks to be taken straight to a taxi stop.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0141, to_server, verified = meaning)]
pub struct RapidTransport {
    #[wire(u14)]
    pub taxi_node_id: u16,
    #[wire(u32)]
    pub unknown0: u32,
}

/// Updates the taxi routes.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0188, to_client, verified = layout)]
pub struct FlightPaths<'a> {
    #[wire(u32, count = u32)]
    pub unknown0: &'a [u32],
}

/// The player is being moved within the same map.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x083C, to_client, verified = meaning)]
pub struct LocalTeleport;
