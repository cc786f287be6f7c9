//! `CreateNeutral` before 4.2.0.2718.

use wire_core::{RawText, Wire};

use crate::league::RoamingV1_0_0_126;

/// [`CreateNeutral`](crate::league::CreateNeutral) from 4.1.0.171 until 4.2.0.2718.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CreateNeutral, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.1.0.171".."4.2.0.2718", command = 98))]
pub struct CreateNeutralV4_1_0_171<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub camp_at_x: f32,
    #[wire(f32)]
    pub camp_at_y: f32,
    #[wire(f32)]
    pub camp_at_z: f32,
    #[wire(f32)]
    pub facing_x: f32,
    #[wire(f32)]
    pub facing_y: f32,
    #[wire(f32)]
    pub facing_z: f32,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub asset: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub unique_name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub camp_icon: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub proximity_animations: RawText<'a>,
    #[wire(u32)]
    pub side: u32,
    #[wire(i32)]
    pub damage_bonus: i32,
    #[wire(i32)]
    pub health_bonus: i32,
    #[wire(u32)]
    pub roaming: RoamingV1_0_0_126,
    #[wire(u32)]
    pub camp: u32,
    #[wire(u32)]
    pub effect_side: u32,
    #[wire(i32)]
    pub reveal_event: i32,
    #[wire(i32)]
    pub level: i32,
}

/// [`CreateNeutral`](crate::league::CreateNeutral) from 3.11.0.306 until 4.1.0.171.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CreateNeutral, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.11.0.306".."4.1.0.171", command = 98))]
pub struct CreateNeutralV3_11_0_306<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub camp_at_x: f32,
    #[wire(f32)]
    pub camp_at_y: f32,
    #[wire(f32)]
    pub camp_at_z: f32,
    #[wire(f32)]
    pub facing_x: f32,
    #[wire(f32)]
    pub facing_y: f32,
    #[wire(f32)]
    pub facing_z: f32,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub asset: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub unique_name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub camp_icon: RawText<'a>,
    #[wire(u32)]
    pub side: u32,
    #[wire(i32)]
    pub damage_bonus: i32,
    #[wire(i32)]
    pub health_bonus: i32,
    #[wire(u32)]
    pub roaming: RoamingV1_0_0_126,
    #[wire(u32)]
    pub camp: u32,
    #[wire(u32)]
    pub effect_side: u32,
    #[wire(i32)]
    pub reveal_event: i32,
    #[wire(i32)]
    pub level: i32,
}

/// [`CreateNeutral`](crate::league::CreateNeutral) from 1.0.0.154 until 3.11.0.306.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CreateNeutral, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 96))]
#[wire(revision("3.1.0.1".."3.11.0.306", command = 98))]
pub struct CreateNeutralV1_0_0_154<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub camp_at_x: f32,
    #[wire(f32)]
    pub camp_at_y: f32,
    #[wire(f32)]
    pub camp_at_z: f32,
    #[wire(f32)]
    pub facing_x: f32,
    #[wire(f32)]
    pub facing_y: f32,
    #[wire(f32)]
    pub facing_z: f32,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub asset: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub unique_name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub camp_icon: RawText<'a>,
    #[wire(u32)]
    pub side: u32,
    #[wire(i32)]
    pub damage_bonus: i32,
    #[wire(i32)]
    pub health_bonus: i32,
    #[wire(u32)]
    pub roaming: RoamingV1_0_0_126,
    #[wire(u32)]
    pub camp: u32,
    #[wire(u32)]
    pub effect_side: u32,
    #[wire(i32)]
    pub reveal_event: i32,
}

/// [`CreateNeutral`](crate::league::CreateNeutral) from 1.0.0.126 until 1.0.0.127.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CreateNeutral, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 102))]
pub struct CreateNeutralV1_0_0_126<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub camp_at_x: f32,
    #[wire(f32)]
    pub camp_at_y: f32,
    #[wire(f32)]
    pub camp_at_z: f32,
    #[wire(f32)]
    pub facing_x: f32,
    #[wire(f32)]
    pub facing_y: f32,
    #[wire(f32)]
    pub facing_z: f32,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub asset: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub unique_name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub spawn_animation: RawText<'a>,
    #[wire(u32)]
    pub side: u32,
    #[wire(i32)]
    pub damage_bonus: i32,
    #[wire(i32)]
    pub health_bonus: i32,
    #[wire(u32)]
    pub roaming: RoamingV1_0_0_126,
    #[wire(u32)]
    pub camp: u32,
}
