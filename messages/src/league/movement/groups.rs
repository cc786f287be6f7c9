//! The paths of several units in one message.

use wire_core::{Derived, Wire};

use crate::league::{Movement, MovementAtSpeed, MovementAtSpeedV1_0_0_126, MovementV1_0_0_126};

/// New paths for some units.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = transient, unreliable, verified = live)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 94))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 96))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 97))]
pub struct WaypointGroup<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(u16)]
    pub movement_count: Derived,
    #[wire(count = movement_count)]
    pub movements: &'a [Movement<'a>],
}

/// [`WaypointGroup`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = WaypointGroup, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 100))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 101, channel = transient, unreliable, basis = traffic))]
pub struct WaypointGroupV1_0_0_126<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(u16)]
    pub movement_count: Derived,
    #[wire(count = movement_count)]
    pub movements: &'a [MovementV1_0_0_126<'a>],
}

/// New paths for some units that dash, jump or are thrown.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 97))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 99))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 100))]
pub struct WaypointGroupAtSpeed<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(u16)]
    pub movement_count: Derived,
    #[wire(count = movement_count)]
    pub movements: &'a [MovementAtSpeed<'a>],
}

/// [`WaypointGroupAtSpeed`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = WaypointGroupAtSpeed, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 103))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 104, basis = traffic))]
pub struct WaypointGroupAtSpeedV1_0_0_126<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(u16)]
    pub movement_count: Derived,
    #[wire(count = movement_count)]
    pub movements: &'a [MovementAtSpeedV1_0_0_126<'a>],
}

/// Confirms the paths with this number, and the teleports among them.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, unsequenced, verified = live)]
#[wire(revision("1.0.0.79".."1.0.0.82", command = 124))]
#[wire(revision("1.0.0.82".."1.0.0.96", command = 128))]
#[wire(revision("1.0.0.96".."1.0.0.97", command = 128))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 129))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 131))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 132))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 133))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 115))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 116))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 117))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 118))]
#[wire(revision("1.0.0.124".."1.0.0.126", command = 122))]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 122))]
#[wire(revision("1.0.0.127".."1.0.0.128", command = 122))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 122))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 123))]
#[wire(revision("1.0.0.138".."1.0.0.140", command = 125))]
#[wire(revision("1.0.0.140".."1.0.0.141", command = 125))]
#[wire(revision("1.0.0.141".."1.0.0.144", command = 125))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 119))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 116))]
#[wire(revision("3.1.0.1".."3.10.0.237", command = 118))]
#[wire(revision("3.10.0.237".."3.11.0.306", command = 118))]
#[wire(revision("3.11.0.306".."4.11.0.386", command = 118))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 119))]
#[wire(revision("4.18.0.271".."4.20.0.315", command = 119))]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 119))]
pub struct WaypointAck<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(u8)]
    pub relocation_count: Derived,
    #[wire(count = relocation_count)]
    pub relocations: &'a [Relocation],
}

/// [`WaypointAck`] from 0.9.22.14 until 1.0.0.79, without `relocation_count` and `relocations`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = WaypointAck, to_server, channel = requests, unsequenced, verified = layout)]
#[wire(revision("0.9.22.14".."1.0.0.58", command = 120))]
#[wire(revision("1.0.0.58".."1.0.0.61", command = 120))]
#[wire(revision("1.0.0.61".."1.0.0.63", command = 120))]
#[wire(revision("1.0.0.63".."1.0.0.74", command = 123))]
#[wire(revision("1.0.0.74".."1.0.0.79", command = 124))]
pub struct WaypointAckV0_9_22_14 {
    #[wire(u32)]
    pub sync_id: u32,
}

/// A teleport that the client has seen.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Relocation {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub token: u8,
}
