//! Neutral monsters.

use wire_core::{RawText, Wire};

/// Creates a monster in its camp.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 99))]
pub struct CreateNeutral<'a> {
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
    pub roaming: Roaming,
    #[wire(u32)]
    pub camp: u32,
    #[wire(u32)]
    pub effect_side: u32,
    #[wire(i32)]
    pub reveal_event: i32,
    #[wire(i32)]
    pub level: i32,
    #[wire(f32)]
    pub spawn_duration: f32,
    #[wire(f32)]
    pub spawn_at: f32,
}

/// [`CreateNeutral`] from 4.12.0.356 until 4.18.0.271, with `behaviour`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CreateNeutral, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.12.0.356".."4.18.0.271", command = 99))]
pub struct CreateNeutralV4_12_0_356<'a> {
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
    #[wire(u32)]
    pub effect_side: u32,
    #[wire(i32)]
    pub reveal_event: i32,
    #[wire(i32)]
    pub level: i32,
    #[wire(f32)]
    pub spawn_duration: f32,
    #[wire(f32)]
    pub spawn_at: f32,
    #[wire(u8)]
    pub behaviour: u8,
}

/// [`CreateNeutral`] from 4.9.0.239 until 4.12.0.356.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CreateNeutral, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.9.0.239".."4.11.0.386", command = 98))]
#[wire(revision("4.11.0.386".."4.12.0.356", command = 99))]
pub struct CreateNeutralV4_9_0_239<'a> {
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
    #[wire(u32)]
    pub effect_side: u32,
    #[wire(i32)]
    pub reveal_event: i32,
    #[wire(i32)]
    pub level: i32,
    #[wire(f32)]
    pub spawn_duration: f32,
    #[wire(f32)]
    pub spawn_at: f32,
}

/// [`CreateNeutral`] from 4.2.0.2718 until 4.9.0.239.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CreateNeutral, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.2.0.2718".."4.9.0.239", command = 98))]
pub struct CreateNeutralV4_2_0_2718<'a> {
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
    #[wire(u32)]
    pub effect_side: u32,
    #[wire(i32)]
    pub reveal_event: i32,
    #[wire(i32)]
    pub level: i32,
    #[wire(f32)]
    pub spawn_duration: f32,
    #[wire(f32)]
    pub spawn_elapsed: f32,
}

/// How a monster behaves when left alone.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roaming {
    #[wire(value = 0)]
    Still,
    #[wire(value = 1)]
    Hostile,
    #[wire(value = 2)]
    Fleeing,
    #[wire(other)]
    Other(u32),
}

/// [`Roaming`] in some clients from 1.0.0.126 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoamingV1_0_0_126 {
    #[wire(value = 0)]
    Inactive,
    #[wire(value = 1)]
    Hostile,
    #[wire(value = 2)]
    Fleeing,
    #[wire(other)]
    Other(u32),
}
