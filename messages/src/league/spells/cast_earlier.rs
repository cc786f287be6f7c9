//! `SpellCast` before 3.8.0.226.

use wire_core::{Derived, Wire};

use crate::league::{SpellHit, SpellHitV1_0_0_119};

/// [`SpellCast`](crate::league::SpellCast) from 1.0.0.119 until 3.8.0.226, without `package`,
/// `missile`, `ammo_used` and `ammo_recharge`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellCastV1_0_0_119<'a> {
    /// The whole record's size in bytes.
    #[wire(u16, spans = ..)]
    pub size: Derived,
    #[wire(u32)]
    pub spell: u32,
    #[wire(u32)]
    pub cast: u32,
    #[wire(u8)]
    pub level: u8,
    #[wire(f32)]
    pub attack_speed: f32,
    #[wire(u32)]
    pub caster: u32,
    #[wire(u32)]
    pub chain_owner: u32,
    #[wire(f32)]
    pub target_x: f32,
    #[wire(f32)]
    pub target_y: f32,
    #[wire(f32)]
    pub target_z: f32,
    #[wire(f32)]
    pub target_end_x: f32,
    #[wire(f32)]
    pub target_end_y: f32,
    #[wire(f32)]
    pub target_end_z: f32,
    #[wire(u8)]
    pub hit_count: Derived,
    #[wire(count = hit_count)]
    pub hits: &'a [SpellHitV1_0_0_119],
    #[wire(f32)]
    pub cast_time: f32,
    #[wire(f32)]
    pub extra_cast_time: f32,
    #[wire(f32)]
    pub total_time: f32,
    #[wire(f32)]
    pub cooldown: f32,
    #[wire(f32)]
    pub started_at: f32,
    #[wire(u1, group = how)]
    pub basic_attack: bool,
    #[wire(u1, group = how)]
    pub second_basic_attack: bool,
    #[wire(u1, group = how)]
    pub forced: bool,
    #[wire(u1, group = how)]
    pub override_cast_position: bool,
    #[wire(u1, group = how)]
    pub clicked: bool,
    #[wire(u3, group = how)]
    pub unused: u8,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub cost: f32,
    #[wire(f32)]
    pub launch_x: f32,
    #[wire(f32)]
    pub launch_y: f32,
    #[wire(f32)]
    pub launch_z: f32,
}

/// [`SpellCast`](crate::league::SpellCast) from 1.0.0.79 until 1.0.0.119, without `package`,
/// `missile`, `ammo_used` and `ammo_recharge`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellCastV1_0_0_79<'a> {
    /// The whole record's size in bytes.
    #[wire(u16, spans = ..)]
    pub size: Derived,
    #[wire(u32)]
    pub spell: u32,
    #[wire(u32)]
    pub cast: u32,
    #[wire(u8)]
    pub level: u8,
    #[wire(f32)]
    pub attack_speed: f32,
    #[wire(u32)]
    pub caster: u32,
    #[wire(u32)]
    pub chain_owner: u32,
    #[wire(f32)]
    pub target_x: f32,
    #[wire(f32)]
    pub target_y: f32,
    #[wire(f32)]
    pub target_z: f32,
    #[wire(f32)]
    pub target_end_x: f32,
    #[wire(f32)]
    pub target_end_y: f32,
    #[wire(f32)]
    pub target_end_z: f32,
    #[wire(u8)]
    pub hit_count: Derived,
    #[wire(count = hit_count)]
    pub hits: &'a [SpellHit],
    #[wire(f32)]
    pub cast_time: f32,
    #[wire(f32)]
    pub extra_cast_time: f32,
    #[wire(f32)]
    pub total_time: f32,
    #[wire(f32)]
    pub cooldown: f32,
    #[wire(f32)]
    pub started_at: f32,
    #[wire(u1, group = how)]
    pub basic_attack: bool,
    #[wire(u1, group = how)]
    pub second_basic_attack: bool,
    #[wire(u1, group = how)]
    pub forced: bool,
    #[wire(u1, group = how)]
    pub override_cast_position: bool,
    #[wire(u1, group = how)]
    pub clicked: bool,
    #[wire(u3, group = how)]
    pub unused: u8,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub cost: f32,
    #[wire(f32)]
    pub launch_x: f32,
    #[wire(f32)]
    pub launch_y: f32,
    #[wire(f32)]
    pub launch_z: f32,
}

/// [`SpellCast`](crate::league::SpellCast) from 1.0.0.72 until 1.0.0.79.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellCastV1_0_0_72<'a> {
    /// The whole record's size in bytes.
    #[wire(u16, spans = ..)]
    pub size: Derived,
    #[wire(u32)]
    pub spell: u32,
    #[wire(u32)]
    pub cast: u32,
    #[wire(u8)]
    pub level: u8,
    #[wire(f32)]
    pub attack_speed: f32,
    #[wire(u32)]
    pub caster: u32,
    #[wire(u32)]
    pub chain_owner: u32,
    #[wire(f32)]
    pub target_x: f32,
    #[wire(f32)]
    pub target_y: f32,
    #[wire(f32)]
    pub target_z: f32,
    #[wire(f32)]
    pub target_end_x: f32,
    #[wire(f32)]
    pub target_end_y: f32,
    #[wire(f32)]
    pub target_end_z: f32,
    #[wire(u8)]
    pub hit_count: Derived,
    #[wire(count = hit_count)]
    pub hits: &'a [SpellHit],
    #[wire(f32)]
    pub cast_time: f32,
    #[wire(f32)]
    pub extra_cast_time: f32,
    #[wire(f32)]
    pub total_time: f32,
    #[wire(f32)]
    pub cooldown: f32,
    #[wire(f32)]
    pub started_at: f32,
    #[wire(u1, group = how)]
    pub basic_attack: bool,
    #[wire(u1, group = how)]
    pub second_basic_attack: bool,
    #[wire(u1, group = how)]
    pub forced: bool,
    #[wire(u5, group = how)]
    pub unused: u8,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub cost: f32,
    #[wire(f32)]
    pub launch_x: f32,
    #[wire(f32)]
    pub launch_y: f32,
    #[wire(f32)]
    pub launch_z: f32,
}

/// [`SpellCast`](crate::league::SpellCast) from 1.0.0.61 until 1.0.0.72.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellCastV1_0_0_61<'a> {
    /// The whole record's size in bytes.
    #[wire(u16, spans = ..)]
    pub size: Derived,
    #[wire(u32)]
    pub spell: u32,
    #[wire(u32)]
    pub cast: u32,
    #[wire(u8)]
    pub level: u8,
    #[wire(f32)]
    pub attack_speed: f32,
    #[wire(u32)]
    pub caster: u32,
    #[wire(u32)]
    pub chain_owner: u32,
    #[wire(f32)]
    pub target_x: f32,
    #[wire(f32)]
    pub target_y: f32,
    #[wire(f32)]
    pub target_z: f32,
    #[wire(f32)]
    pub target_end_x: f32,
    #[wire(f32)]
    pub target_end_y: f32,
    #[wire(f32)]
    pub target_end_z: f32,
    #[wire(u8)]
    pub hit_count: Derived,
    #[wire(count = hit_count)]
    pub hits: &'a [SpellHit],
    #[wire(f32)]
    pub cast_time: f32,
    #[wire(f32)]
    pub extra_cast_time: f32,
    #[wire(f32)]
    pub total_time: f32,
    #[wire(f32)]
    pub cooldown: f32,
    #[wire(f32)]
    pub started_at: f32,
    #[wire(u1, group = how)]
    pub basic_attack: bool,
    #[wire(u1, group = how)]
    pub second_basic_attack: bool,
    #[wire(u6, group = how)]
    pub unused: u8,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub cost: f32,
    #[wire(f32)]
    pub launch_x: f32,
    #[wire(f32)]
    pub launch_y: f32,
    #[wire(f32)]
    pub launch_z: f32,
}

/// [`SpellCast`](crate::league::SpellCast) from 0.8.13.26 until 1.0.0.61.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellCastV0_8_13_26<'a> {
    /// The whole record's size in bytes.
    #[wire(u16, spans = ..)]
    pub size: Derived,
    #[wire(u32)]
    pub spell: u32,
    #[wire(u32)]
    pub cast: u32,
    #[wire(u8)]
    pub level: u8,
    #[wire(f32)]
    pub attack_speed: f32,
    #[wire(u32)]
    pub caster: u32,
    #[wire(u32)]
    pub chain_owner: u32,
    #[wire(f32)]
    pub target_x: f32,
    #[wire(f32)]
    pub target_y: f32,
    #[wire(f32)]
    pub target_z: f32,
    #[wire(f32)]
    pub target_end_x: f32,
    #[wire(f32)]
    pub target_end_y: f32,
    #[wire(f32)]
    pub target_end_z: f32,
    #[wire(u8)]
    pub hit_count: Derived,
    #[wire(count = hit_count)]
    pub hits: &'a [SpellHit],
    #[wire(f32)]
    pub cast_time: f32,
    #[wire(f32)]
    pub extra_cast_time: f32,
    #[wire(f32)]
    pub total_time: f32,
    #[wire(f32)]
    pub cooldown: f32,
    #[wire(u1, group = how)]
    pub basic_attack: bool,
    #[wire(u1, group = how)]
    pub second_basic_attack: bool,
    #[wire(u6, group = how)]
    pub unused: u8,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub cost: f32,
    #[wire(f32)]
    pub launch_x: f32,
    #[wire(f32)]
    pub launch_y: f32,
    #[wire(f32)]
    pub launch_z: f32,
}
