//! A missile in flight, for a client that has only now come to see it.

use wire_core::Wire;

use crate::league::{SpellCast, SpellCastV3_8_0_226, SpellCastV3_11_0_306, SpellCastV3_13_0_399};

/// Where a missile is, how it is moving, and the cast that made it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.17.0.233".."4.18.0.271", command = 59))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 59))]
pub struct MissileState<'a> {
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
    #[wire(f32)]
    pub speed_change: f32,
    #[wire(f32)]
    pub speed_change_time: f32,
    #[wire(u1, group = how)]
    pub bounced: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    pub cast: SpellCast<'a>,
}

/// [`MissileState`] from 3.13.0.399 until 4.17.0.233.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MissileState, to_client, channel = events, reliable, verified = live)]
#[wire(revision("3.13.0.399".."4.11.0.386", command = 58))]
#[wire(revision("4.11.0.386".."4.17.0.233", command = 59))]
pub struct MissileStateV3_13_0_399<'a> {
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
    #[wire(f32)]
    pub speed_change: f32,
    #[wire(f32)]
    pub speed_change_time: f32,
    #[wire(u1, group = how)]
    pub bounced: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    pub cast: SpellCastV3_13_0_399<'a>,
}

/// [`MissileState`] from 3.11.0.306 until 3.13.0.399.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MissileState, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.11.0.306".."3.13.0.399", command = 58))]
pub struct MissileStateV3_11_0_306<'a> {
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
    #[wire(f32)]
    pub speed_change: f32,
    #[wire(f32)]
    pub speed_change_time: f32,
    #[wire(u1, group = how)]
    pub bounced: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    pub cast: SpellCastV3_11_0_306<'a>,
}

/// [`MissileState`] from 3.9.0.491 until 3.11.0.306.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MissileState, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.9.0.491".."3.11.0.306", command = 58))]
pub struct MissileStateV3_9_0_491<'a> {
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
    #[wire(f32)]
    pub speed_change: f32,
    #[wire(f32)]
    pub speed_change_time: f32,
    #[wire(u1, group = how)]
    pub bounced: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    pub cast: SpellCastV3_8_0_226<'a>,
}
