//! Who is fighting whom, and how they fare.

use wire_core::Wire;

use crate::wildstar::support::{AsBytes, flags};

/// A unit has entered or left combat.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x089A, to_client, verified = meaning)]
pub struct CombatStateChanged {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u1)]
    pub in_combat: bool,
}

/// The health of the player's own character.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x092F, to_client, verified = meaning)]
pub struct OwnHealthChanged {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub health: u32,
    #[wire(u18)]
    pub causes: HealthCauses,
}

flags! {
    /// What has changed a player's health.
    HealthCauses: u32 {
        const FALL = 1 << 6;
        const SUFFOCATION = 1 << 9;
    }
}

/// The health of another unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0937, to_client, verified = meaning)]
pub struct UnitHealthChanged {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub health: u32,
    #[wire(u1)]
    pub unknown0: bool,
}

/// A unit has a new target, with its threat.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0908, to_client, verified = meaning)]
pub struct UnitTargetChanged {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub threat: u32,
}

/// A creature has turned on another unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0876, to_client, verified = meaning)]
pub struct AggroChanged {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub target: u32,
}

/// The threat between a unit and one target.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x090A, to_client, verified = meaning)]
pub struct ThreatChanged {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub threat: u32,
}

/// The five units with the most threat on this one. The client keeps it for its present target.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0909, to_client, verified = meaning)]
pub struct ThreatList {
    #[wire(u32)]
    pub unit: u32,
    #[wire(each(bytes, with = AsBytes))]
    pub attackers: [u32; 5],
    #[wire(each(bytes, with = AsBytes))]
    pub threats: [u32; 5],
}

/// A unit has come under a state such as a stun.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x087F, to_client, verified = layout)]
pub struct CrowdControlSet {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
}
