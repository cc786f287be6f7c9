//! Who moves a unit, and the messages that carry its commands.

use wire_core::Wire;

use crate::wildstar::MoveCommand;

/// The client's commands for the unit that it controls.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0637, to_client, to_server, verified = meaning)]
pub struct Move<'a> {
    #[wire(u32)]
    pub time: u32,
    #[wire(count = u32)]
    pub commands: &'a [MoveCommand<'a>],
}

/// The commands of a unit that the player can see.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0638, to_client, to_server, verified = meaning)]
pub struct UnitMoved<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub time: u32,
    #[wire(u1)]
    pub reset_time: bool,
    #[wire(u1)]
    pub server_controlled: bool,
    #[wire(count = u5)]
    pub commands: &'a [MoveCommand<'a>],
}

/// Lets the client move a unit: its character, or a vehicle.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0636, to_client, to_server, verified = meaning)]
pub struct ControlGranted {
    #[wire(u32)]
    pub ticket: u32,
    #[wire(u1)]
    pub immediate: bool,
    #[wire(u32)]
    pub unit: u32,
}

/// The client may no longer move its unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0639, to_client, to_server, verified = meaning)]
pub struct ControlRevoked;

/// Sets how often the client sends `Move`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0070, to_client, verified = meaning)]
pub struct UpdateInterval {
    /// The client keeps it between 25 and 1,000.
    #[wire(u32)]
    pub interval_ms: u32,
}

/// The client reports on its speed of movement.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x063B, to_server, verified = layout)]
pub struct SpeedReport {
    #[wire(u32)]
    pub unknown0: u32,
}
