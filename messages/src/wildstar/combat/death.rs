//! Dying and coming back.

use wire_core::Wire;

use crate::wildstar::Vector3;
use crate::wildstar::support::flags;

/// A unit has died, or come back to life.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x088C, to_client, verified = meaning)]
pub struct DeathStateChanged {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u1)]
    pub dead: bool,
    #[wire(u5)]
    pub reason: u8,
    /// What it comes back with.
    #[wire(u32)]
    pub health: u32,
}

/// Shows a dead player the ways to come back.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01B3, to_client, verified = meaning)]
pub struct ShowRevival {
    #[wire(u32)]
    pub ghost: u32,
    #[wire(u32)]
    pub cost: u32,
    #[wire(u32)]
    pub wait_ms: u32,
    #[wire(u1)]
    pub dead: bool,
    #[wire(u8)]
    pub options: RevivalOptions,
    /// Whether a `RevivalOffered` is waiting.
    #[wire(u1)]
    pub has_offer: bool,
    #[wire(u32)]
    pub wake_here_wait_ms: u32,
    #[wire(u32)]
    pub forced_after_ms: u32,
}

/// The ways to come back have changed.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01AB, to_client, verified = meaning)]
pub struct RevivalOptionsChanged {
    #[wire(u8)]
    pub options: RevivalOptions,
    #[wire(u1)]
    pub has_offer: bool,
}

flags! {
    /// Ways to come back to life.
    RevivalOptions: u8 {
        const WAKE_HERE = 1 << 0;
        const HOLOCRYPT = 1 << 1;
        const AT_CASTER = 1 << 2;
        const EXIT_INSTANCE = 1 << 5;
        const WAKE_HERE_FOR_TOKENS = 1 << 6;
    }
}

/// The player picks a way to come back.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x015A, to_server, verified = meaning)]
pub struct AcceptRevival {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u7)]
    pub choice: RevivalOptions,
    #[wire(u32)]
    pub unknown0: u32,
}

/// Whether the player may bring others back.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0100, to_client, verified = meaning)]
pub struct RevivalAbility {
    #[wire(u1)]
    pub forbidden: bool,
    #[wire(u8)]
    pub options: RevivalOptions,
}

/// Offers to bring the player's target back.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E4, to_server, verified = meaning)]
pub struct OfferRevival;

/// Another unit offers to bring the player back.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x015B, to_client, verified = meaning)]
pub struct RevivalOffered {
    #[wire(u32)]
    pub caster: u32,
    #[wire(u18)]
    pub spell_id: u32,
    #[wire(u32)]
    pub wait: u32,
    #[wire(f32)]
    pub health_percent: f32,
    #[wire(f32)]
    pub energy_percent: f32,
    pub position: Vector3,
    #[wire(u1)]
    pub unknown0: bool,
}
