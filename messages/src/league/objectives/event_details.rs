//! What `WorldEvent`, `ClientEvent` and `DeathHistory` say about each kind of event.

use wire_core::Wire;

/// The script and the object that caused an event.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct EventSource {
    #[wire(u8)]
    pub by_parent: u8,
    #[wire(u32)]
    pub script: u32,
    #[wire(u8)]
    pub source_kind: EventSourceKind,
    #[wire(u32)]
    pub source_object: u32,
}

/// What sort of thing caused an event.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventSourceKind {
    #[wire(value = 0)]
    Spell,
    #[wire(value = 1)]
    Item,
    #[wire(value = 2)]
    Buff,
    #[wire(value = 3)]
    Character,
    #[wire(value = 4)]
    BasicAttack,
    #[wire(value = 5)]
    Cheat,
    #[wire(value = 6)]
    Unknown,
    #[wire(other)]
    Other(u8),
}

/// The cast that an event's source came from.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct EventParent {
    #[wire(u32)]
    pub parent_script: u32,
    #[wire(u32)]
    pub parent_caster: u32,
    #[wire(u4, group = parent)]
    pub source: u8,
    #[wire(u4, group = parent)]
    pub side: u8,
    #[wire(u4, group = parent)]
    pub category: u8,
    #[wire(u3, group = parent)]
    pub spell_level: u8,
    #[wire(u1, group = parent)]
    pub unused: bool,
}

/// Damage taken or dealt, by kind.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct DamageDetails {
    #[wire(flatten)]
    pub source: EventSource,
    #[wire(f32)]
    pub physical: f32,
    #[wire(f32)]
    pub magical: f32,
    #[wire(f32)]
    pub r#true: f32,
    #[wire(flatten)]
    pub parent: EventParent,
}

/// Health restored.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct HealDetails {
    #[wire(flatten)]
    pub source: EventSource,
    #[wire(f32)]
    pub amount: f32,
    #[wire(flatten)]
    pub parent: EventParent,
}

/// Where an effect came from.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct EffectDetails {
    #[wire(flatten)]
    pub source: EventSource,
    #[wire(flatten)]
    pub parent: EventParent,
}

/// The kind of a disabling effect, and how long it lasts.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct CrowdControlDetails {
    #[wire(i32)]
    pub buff_type: i32,
    #[wire(f32)]
    pub duration: f32,
}

/// A kill's bounty, and who helped. `assist_count` says how many of `assists` are in use.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct KillDetails {
    #[wire(f32)]
    pub gold: f32,
    #[wire(u32)]
    pub assist_count: u32,
    #[wire(u32)]
    pub assists: [u32; 12],
}

/// Which monster died.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct MonsterDetails {
    #[wire(u32)]
    pub skin_hash: u32,
    #[wire(i32)]
    pub skin: i32,
    #[wire(u32)]
    pub side: u32,
}

/// One champion's part in a kill.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct AssistDetails {
    #[wire(f32)]
    pub last_hit: f32,
    #[wire(f32)]
    pub physical: f32,
    #[wire(f32)]
    pub magical: f32,
    #[wire(f32)]
    pub r#true: f32,
    #[wire(f32)]
    pub share: f32,
    #[wire(f32)]
    pub gold: f32,
    #[wire(u32)]
    pub credited: u32,
}

/// Gold earned, and what for.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct IncomeDetails {
    #[wire(f32)]
    pub gold: f32,
    #[wire(u32)]
    pub detail: u32,
    #[wire(u32)]
    pub sub_detail: u32,
}

/// A purchase that was undone, the parts given back, and the refund.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct UndoDetails {
    #[wire(u32)]
    pub item: u32,
    #[wire(u32)]
    pub parts: [u32; 7],
    #[wire(f32)]
    pub refund: f32,
}

/// An item that a player has pointed out to the team.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct CalloutDetails {
    #[wire(u32)]
    pub item: u32,
    #[wire(u32)]
    pub quantity: u32,
    #[wire(bytes)]
    pub first: [u8; 24],
    #[wire(bytes)]
    pub second: [u8; 24],
    #[wire(u32)]
    pub side: u32,
}

/// An item that the shop offers in place of another.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SubstitutionDetails {
    #[wire(u8)]
    pub enabled: u8,
    #[wire(u32)]
    pub original: u32,
    #[wire(u32)]
    pub substitute: u32,
}
