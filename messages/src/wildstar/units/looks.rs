//! How a unit looks.

use wire_core::Wire;

use crate::wildstar::support::AsBits;
use crate::wildstar::{Faction, ItemVisual, PlayerPath, Race, Sex};

/// Replaces the whole of a unit's look.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0905, to_client, verified = meaning)]
pub struct UnitLookChanged<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u5)]
    pub race: Race,
    #[wire(u2)]
    pub sex: Sex,
    #[wire(u18)]
    pub creature_id: u32,
    #[wire(u17)]
    pub display_id: u32,
    #[wire(u15)]
    pub outfit_id: u16,
    #[wire(f32)]
    pub unknown0: f32,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(count = u32)]
    pub visuals: &'a [ItemVisual],
}

/// Changes what a unit shows in some slots.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0933, to_client, verified = meaning)]
pub struct UnitVisualsChanged<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(count = u32)]
    pub visuals: &'a [ItemVisual],
}

/// Changes the settings of the sliders of a unit's face.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0931, to_client, verified = meaning)]
pub struct UnitBonesChanged<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32, with = AsBits, count = u32)]
    pub bones: &'a [f32],
}

/// A unit has changed sides.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0934, to_client, verified = meaning)]
pub struct UnitFactionChanged {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u14)]
    pub faction: Faction,
}

/// A player's unit now follows this path.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08B8, to_client, verified = meaning)]
pub struct UnitPathChanged {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u3)]
    pub path: PlayerPath,
}

/// Puts the character's weapons away, or draws them.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0177, to_server, verified = meaning)]
pub struct SheatheWeapons {
    #[wire(u1)]
    pub sheathed: bool,
}

/// Asks to play an emote.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x037E, to_server, verified = meaning)]
pub struct Emote {
    #[wire(u14)]
    pub emote_id: u16,
    #[wire(u32)]
    pub seed: u32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u1)]
    pub targeted: bool,
    #[wire(u1)]
    pub silent: bool,
}

/// A unit takes a posture, and may play an emote.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x093C, to_client, verified = meaning)]
pub struct UnitPostureChanged {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u4)]
    pub posture: Posture,
    #[wire(u14)]
    pub emote_id: u16,
}

/// How a unit holds itself.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Posture {
    Standing = 0,
    Sitting = 1,
    Lying = 2,
    State0 = 3,
    State1 = 4,
    State2 = 5,
    Looting = 6,
    Emoting = 7,
    Still = 8,
    Dead = 9,
    Burrowed = 10,
    State3 = 11,
    InChair = 12,
    Mannequin = 13,
    Land = 14,
    Water = 15,
    #[wire(other)]
    Other(u8),
}
