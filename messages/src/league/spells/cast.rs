//! The record of a cast, which `SpellCastAnswer` and `MissileState` hold.

use wire_core::{Derived, Wire};

use crate::league::{SpellHit, SpellHitV1_0_0_119};

/// One cast: the spell, its caster and targets, its timing and its cost.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellCast<'a> {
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
    #[wire(u32)]
    pub package: u32,
    #[wire(u32)]
    pub missile: u32,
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
    #[wire(i32)]
    pub ammo_used: i32,
    #[wire(f32)]
    pub ammo_recharge: f32,
}

/// [`SpellCast`] from 3.13.0.399 until 4.17.0.233.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellCastV3_13_0_399<'a> {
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
    #[wire(u32)]
    pub package: u32,
    #[wire(u32)]
    pub missile: u32,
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
    #[wire(i32)]
    pub ammo_used: i32,
    #[wire(f32)]
    pub ammo_recharge: f32,
}

/// [`SpellCast`] from 3.11.0.306 until 3.13.0.399, without `missile`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellCastV3_11_0_306<'a> {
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
    #[wire(u32)]
    pub package: u32,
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
    #[wire(i32)]
    pub ammo_used: i32,
    #[wire(f32)]
    pub ammo_recharge: f32,
}

/// [`SpellCast`] from 3.8.0.226 until 3.11.0.306.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellCastV3_8_0_226<'a> {
    /// Not the record's size in these versions, so it is kept as it came. The one known example has
    /// 98, for a record of 95 bytes.
    #[wire(u16)]
    pub size: u16,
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
    #[wire(i32)]
    pub ammo_used: i32,
    #[wire(f32)]
    pub ammo_recharge: f32,
    #[wire(u8)]
    pub apply_recharge: u8,
}
