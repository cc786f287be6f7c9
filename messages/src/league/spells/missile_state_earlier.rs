//! `MissileState` before 3.9.0.491.

use wire_core::{Derived, Wire};

use crate::league::{MissileHit, SpellCastV1_0_0_119, SpellCastV3_8_0_226};

/// [`MissileState`](crate::league::MissileState) from 3.8.0.226 until 3.9.0.491, without
/// `speed_change` and `speed_change_time`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MissileState, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.8.0.226".."3.9.0.491", command = 58))]
pub struct MissileStateV3_8_0_226<'a> {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub caster_at_x: f32,
    #[wire(f32)]
    pub caster_at_y: f32,
    #[wire(f32)]
    pub caster_at_z: f32,
    #[wire(f32)]
    pub facing_x: f32,
    #[wire(f32)]
    pub facing_y: f32,
    #[wire(f32)]
    pub facing_z: f32,
    #[wire(f32)]
    pub velocity_x: f32,
    #[wire(f32)]
    pub velocity_y: f32,
    #[wire(f32)]
    pub velocity_z: f32,
    #[wire(f32)]
    pub start_x: f32,
    #[wire(f32)]
    pub start_y: f32,
    #[wire(f32)]
    pub start_z: f32,
    #[wire(f32)]
    pub end_x: f32,
    #[wire(f32)]
    pub end_y: f32,
    #[wire(f32)]
    pub end_z: f32,
    #[wire(f32)]
    pub unit_at_x: f32,
    #[wire(f32)]
    pub unit_at_y: f32,
    #[wire(f32)]
    pub unit_at_z: f32,
    #[wire(f32)]
    pub age: f32,
    #[wire(f32)]
    pub speed: f32,
    #[wire(f32)]
    pub life_spent: f32,
    #[wire(u1, group = how)]
    pub bounced: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    pub cast: SpellCastV3_8_0_226<'a>,
}

/// [`MissileState`](crate::league::MissileState) from 1.0.0.154 until 3.8.0.226, without
/// `speed_change` and `speed_change_time`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MissileState, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.8.0.226", command = 58))]
pub struct MissileStateV1_0_0_154<'a> {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub caster_at_x: f32,
    #[wire(f32)]
    pub caster_at_y: f32,
    #[wire(f32)]
    pub caster_at_z: f32,
    #[wire(f32)]
    pub facing_x: f32,
    #[wire(f32)]
    pub facing_y: f32,
    #[wire(f32)]
    pub facing_z: f32,
    #[wire(f32)]
    pub velocity_x: f32,
    #[wire(f32)]
    pub velocity_y: f32,
    #[wire(f32)]
    pub velocity_z: f32,
    #[wire(f32)]
    pub start_x: f32,
    #[wire(f32)]
    pub start_y: f32,
    #[wire(f32)]
    pub start_z: f32,
    #[wire(f32)]
    pub end_x: f32,
    #[wire(f32)]
    pub end_y: f32,
    #[wire(f32)]
    pub end_z: f32,
    #[wire(f32)]
    pub unit_at_x: f32,
    #[wire(f32)]
    pub unit_at_y: f32,
    #[wire(f32)]
    pub unit_at_z: f32,
    #[wire(f32)]
    pub age: f32,
    #[wire(f32)]
    pub speed: f32,
    #[wire(f32)]
    pub life_spent: f32,
    #[wire(u1, group = how)]
    pub bounced: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    pub cast: SpellCastV1_0_0_119<'a>,
}

/// [`MissileState`](crate::league::MissileState) from 1.0.0.126 until 1.0.0.127.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MissileState, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 65))]
pub struct MissileStateV1_0_0_126<'a> {
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub caster_at_x: f32,
    #[wire(f32)]
    pub caster_at_y: f32,
    #[wire(f32)]
    pub caster_at_z: f32,
    #[wire(f32)]
    pub facing_x: f32,
    #[wire(f32)]
    pub facing_y: f32,
    #[wire(f32)]
    pub facing_z: f32,
    #[wire(f32)]
    pub velocity_x: f32,
    #[wire(f32)]
    pub velocity_y: f32,
    #[wire(f32)]
    pub velocity_z: f32,
    #[wire(f32)]
    pub start_x: f32,
    #[wire(f32)]
    pub start_y: f32,
    #[wire(f32)]
    pub start_z: f32,
    #[wire(f32)]
    pub end_x: f32,
    #[wire(f32)]
    pub end_y: f32,
    #[wire(f32)]
    pub end_z: f32,
    #[wire(f32)]
    pub unit_at_x: f32,
    #[wire(f32)]
    pub unit_at_y: f32,
    #[wire(f32)]
    pub unit_at_z: f32,
    #[wire(f32)]
    pub age: f32,
    #[wire(f32)]
    pub speed: f32,
    #[wire(u1, group = how)]
    pub bounced: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    #[wire(u16, group = cast)]
    pub size: u16,
    #[wire(u32, group = cast)]
    pub spell: u32,
    #[wire(u32, group = cast)]
    pub cast_id: u32,
    #[wire(u8, group = cast)]
    pub level: u8,
    #[wire(f32, group = cast)]
    pub attack_speed: f32,
    #[wire(u32, group = cast)]
    pub caster: u32,
    #[wire(u32, group = cast)]
    pub chain_owner: u32,
    #[wire(f32, group = cast)]
    pub target_x: f32,
    #[wire(f32, group = cast)]
    pub target_y: f32,
    #[wire(f32, group = cast)]
    pub target_z: f32,
    #[wire(f32, group = cast)]
    pub target_end_x: f32,
    #[wire(f32, group = cast)]
    pub target_end_y: f32,
    #[wire(f32, group = cast)]
    pub target_end_z: f32,
    #[wire(u8, group = cast)]
    pub hit_count: Derived,
    #[wire(count = hit_count, group = cast)]
    pub hits: &'a [MissileHit],
    #[wire(f32, group = cast)]
    pub cast_time: f32,
    #[wire(f32, group = cast)]
    pub extra_cast_time: f32,
    #[wire(f32, group = cast)]
    pub total_time: f32,
    #[wire(f32, group = cast)]
    pub cooldown: f32,
    #[wire(f32, group = cast)]
    pub started_at: f32,
    #[wire(u1, group = cast.cast_how)]
    pub basic_attack: bool,
    #[wire(u1, group = cast.cast_how)]
    pub second_basic_attack: bool,
    #[wire(u1, group = cast.cast_how)]
    pub forced: bool,
    #[wire(u1, group = cast.cast_how)]
    pub override_cast_position: bool,
    #[wire(u4, group = cast.cast_how, name = "unused")]
    pub cast_how_unused: u8,
    #[wire(u8, group = cast)]
    pub slot: u8,
    #[wire(f32, group = cast)]
    pub cost: f32,
    #[wire(f32, group = cast)]
    pub launch_x: f32,
    #[wire(f32, group = cast)]
    pub launch_y: f32,
    #[wire(f32, group = cast)]
    pub launch_z: f32,
}
