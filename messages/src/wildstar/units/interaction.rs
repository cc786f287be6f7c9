//! Selecting and using units.

use wire_core::Wire;

/// The player has picked a target.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0185, to_server, verified = meaning)]
pub struct SelectUnit {
    /// 0 for none.
    #[wire(u32)]
    pub unit: u32,
}

/// The player has opened a dealing with a unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07EA, to_server, verified = meaning)]
pub struct Interact {
    #[wire(u32)]
    pub unit: u32,
    /// 37 for a quest giver, 49 for a vendor and 68 for a mailbox, among others.
    #[wire(u7)]
    pub event: u8,
}

/// Uses a unit, such as a lever.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00B3, to_server, verified = meaning)]
pub struct ActivateUnit {
    #[wire(u32)]
    pub unit: u32,
}

/// Uses a unit by casting its spell.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0097, to_server, verified = meaning)]
pub struct ActivateUnitWithCast {
    #[wire(u32)]
    pub request_id: u32,
    #[wire(u32)]
    pub unit: u32,
}

/// Uses a unit whose spell starts a `CastPrompt`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0098, to_server, verified = meaning)]
pub struct ActivateUnitWithPrompt {
    #[wire(u32)]
    pub request_id: u32,
    #[wire(u32)]
    pub unit: u32,
}

/// Whether someone is using a unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0755, to_client, verified = meaning)]
pub struct UnitInUse {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u1)]
    pub in_use: bool,
}

/// Asks to sit on a unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x014E, to_server, verified = meaning)]
pub struct SitInChair {
    #[wire(u32)]
    pub chair: u32,
    #[wire(u1)]
    pub get_up: bool,
}

/// A unit has sat down on a chair, or got up.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08CF, to_client, verified = meaning)]
pub struct UnitSeated {
    #[wire(u32)]
    pub unit: u32,
    /// 0 when it gets up.
    #[wire(u32)]
    pub chair: u32,
    #[wire(u1)]
    pub wait_for_unit: bool,
}
