//! The larger parts of a `UnitKind`.

use wire_core::Wire;

use crate::wildstar::support::{AsBits, flags};
use crate::wildstar::{Class, GuildKind, Race, Sex, Vector3};

/// A player's character, as others see it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct PlayerUnit<'a> {
    #[wire(u64)]
    pub character_id: u64,
    #[wire(u14)]
    pub realm_id: u16,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u5)]
    pub race: Race,
    #[wire(u5)]
    pub class: Class,
    #[wire(u2)]
    pub sex: Sex,
    #[wire(u64)]
    pub group_id: u64,
    #[wire(u32, count = u8)]
    pub pets: &'a [u32],
    #[wire(wide)]
    pub guild_name: &'a str,
    #[wire(u4)]
    pub guild_kind: GuildKind,
    #[wire(u64, count = u5)]
    pub guild_ids: &'a [u64],
    /// The settings of the face's sliders.
    #[wire(u32, with = AsBits, count = u6)]
    pub bones: &'a [f32],
    #[wire(u3)]
    pub pvp: PvpFlags,
    #[wire(u8)]
    pub unknown0: u8,
    #[wire(u14)]
    pub title_id: u16,
}

flags! {
    /// Whether other players may attack a player.
    PvpFlags: u8 {
        const ENABLED = 1 << 0;
        const FORCED = 1 << 1;
    }
}

/// What a dead player goes about as.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct GhostUnit<'a> {
    #[wire(u64)]
    pub character_id: u64,
    #[wire(u14)]
    pub realm_id: u16,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u5)]
    pub race: Race,
    #[wire(u5)]
    pub class: Class,
    #[wire(u2)]
    pub sex: Sex,
    #[wire(u64)]
    pub group_id: u64,
    #[wire(wide)]
    pub guild_name: &'a str,
    #[wire(u4)]
    pub guild_kind: GuildKind,
    #[wire(u64, count = u5)]
    pub guild_ids: &'a [u64],
    #[wire(u32, with = AsBits, count = u6)]
    pub bones: &'a [f32],
    #[wire(u14)]
    pub title_id: u16,
}

/// One volume of a trigger.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct TriggerBounds {
    #[wire(u2)]
    pub shape: u8,
    pub min: Vector3,
    pub max: Vector3,
    #[wire(f32)]
    pub radius: f32,
}
