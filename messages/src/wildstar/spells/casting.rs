//! The life of a cast.

use wire_core::Wire;

use crate::wildstar::{CastOrigin, CastResult, Missile, SpellTarget, Telegraph, Vector3};

/// Casts an ability.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x009A, to_server, verified = meaning)]
pub struct CastSpell {
    #[wire(u32)]
    pub request_id: u32,
    /// Where it is in the `ItemContainer` of abilities.
    #[wire(u16)]
    pub slot: u16,
    #[wire(u32)]
    pub caster: u32,
    /// Whether its button went down or came up.
    #[wire(u1)]
    pub pressed: bool,
}

/// Casts an ability for as long as its button is held.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04DB, to_server, verified = meaning)]
pub struct CastContinuously {
    /// Where it is in the `ItemContainer` of abilities.
    #[wire(u16)]
    pub slot: u16,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u1)]
    pub pressed: bool,
}

/// A spell could not be cast.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07FC, to_client, verified = meaning)]
pub struct CastRefused {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u18)]
    pub spell_id: u32,
    #[wire(u9)]
    pub reason: CastResult,
}

/// A unit has begun to cast.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07FF, to_client, verified = meaning)]
pub struct CastStarted<'a> {
    #[wire(u32)]
    pub cast_id: u32,
    #[wire(u18)]
    pub spell_id: u32,
    #[wire(u18)]
    pub root_spell_id: u32,
    /// The spell that set this one off. The root is the first of that chain.
    #[wire(u18)]
    pub parent_spell_id: u32,
    #[wire(u32)]
    pub caster: u32,
    #[wire(u16)]
    pub unknown0: u16,
    #[wire(u32)]
    pub target: u32,
    pub position: Vector3,
    #[wire(f32)]
    pub yaw: f32,
    #[wire(count = u8)]
    pub origins: &'a [CastOrigin],
    #[wire(count = u8)]
    pub telegraphs: &'a [Telegraph],
    #[wire(u1)]
    pub by_player: bool,
    #[wire(u1)]
    pub use_creature_overrides: bool,
}

/// Begins a cast in which the player must do something, and report it in `CastPromptResult`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07FD, to_client, verified = meaning)]
pub struct CastPrompt<'a> {
    #[wire(u32)]
    pub request_id: u32,
    #[wire(u32)]
    pub cast_id: u32,
    #[wire(u32)]
    pub caster: u32,
    pub position: Vector3,
    #[wire(f32)]
    pub yaw: f32,
    #[wire(count = u8)]
    pub origins: &'a [CastOrigin],
    #[wire(count = u8)]
    pub telegraphs: &'a [Telegraph],
}

/// How the player fared with a `CastPrompt`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0805, to_server, verified = meaning)]
pub struct CastPromptResult {
    #[wire(u32)]
    pub cast_id: u32,
    #[wire(u3)]
    pub result: u8,
    #[wire(u32)]
    pub validation: u32,
}

/// A cast has gone off, with what it did to each target.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07F4, to_client, verified = meaning)]
pub struct CastLanded<'a> {
    #[wire(u32)]
    pub cast_id: u32,
    #[wire(u1)]
    pub skip_cooldown: bool,
    pub destination: Vector3,
    #[wire(count = u8)]
    pub targets: &'a [SpellTarget<'a>],
    #[wire(count = u8)]
    pub origins: &'a [CastOrigin],
    #[wire(count = u8)]
    pub telegraphs: &'a [Telegraph],
    #[wire(count = u8)]
    pub missiles: &'a [Missile],
    #[wire(u8, unsigned = "as in the table")]
    pub phase: i8,
}

/// The player breaks off a cast.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0801, to_server, verified = meaning)]
pub struct StopCast {
    #[wire(u32)]
    pub cast_id: u32,
    #[wire(u9)]
    pub reason: CastResult,
    #[wire(u1)]
    pub unknown0: bool,
}

/// A cast was broken off.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07F9, to_client, verified = meaning)]
pub struct CastStopped {
    #[wire(u32)]
    pub cast_id: u32,
    #[wire(u9)]
    pub reason: CastResult,
    #[wire(u32)]
    pub caster: u32,
    #[wire(u1)]
    pub cancelled: bool,
}

/// A cast and all its effects are over.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07FE, to_client, verified = meaning)]
pub struct CastEnded {
    #[wire(u32)]
    pub cast_id: u32,
}

/// Begins a spell that goes through stages as it is held or tapped.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0816, to_client, verified = meaning)]
pub struct ThresholdStarted {
    #[wire(u18)]
    pub spell_id: u32,
    #[wire(u18)]
    pub root_spell_id: u32,
    #[wire(u18)]
    pub parent_spell_id: u32,
    #[wire(u32)]
    pub cast_id: u32,
}

/// A staged spell has come to another stage.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0817, to_client, verified = meaning)]
pub struct ThresholdReached {
    #[wire(u18)]
    pub spell_id: u32,
    #[wire(i8)]
    pub stage: i8,
}

/// A staged spell is over.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0814, to_client, verified = meaning)]
pub struct ThresholdCleared {
    #[wire(u18)]
    pub spell_id: u32,
    #[wire(u1)]
    pub unknown0: bool,
}

/// Starts or changes one cooldown.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0804, to_client, verified = meaning)]
pub struct CooldownChanged {
    pub cooldown: Cooldown,
}

/// All the cooldowns that are running.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x091B, to_client, verified = meaning)]
pub struct CooldownList<'a> {
    #[wire(count = u32)]
    pub cooldowns: &'a [Cooldown],
}

/// The wait before something can be cast again.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Cooldown {
    /// NexusForever sends 1 for a spell's own cooldown.
    #[wire(u3)]
    pub kind: u8,
    #[wire(u18)]
    pub spell_id: u32,
    /// What is cooling down. For kind 1, the spell again.
    #[wire(u32)]
    pub subject_id: u32,
    #[wire(u32)]
    pub remaining_ms: u32,
}

/// How many more times an ability can be cast before it must recharge.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0914, to_client, verified = meaning)]
pub struct ChargesChanged {
    #[wire(u18)]
    pub ability_id: u32,
    #[wire(u32)]
    pub charges: u32,
}
