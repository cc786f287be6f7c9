//! Creating and moving markers.

use wire_core::Wire;

/// Creates a marker at a position.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 256))]
pub struct SpawnMarker {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub sight_size: f32,
}

/// Moves a marker.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.15.0.244".."4.21.0.0", command = 276))]
pub struct MarkerMoved {
    #[wire(f32)]
    pub from_x: f32,
    #[wire(f32)]
    pub from_z: f32,
    #[wire(f32)]
    pub to_x: f32,
    #[wire(f32)]
    pub to_z: f32,
    #[wire(f32)]
    pub speed: f32,
    #[wire(u8)]
    pub face_goal: u8,
}

/// [`MarkerMoved`] from 3.12.0.251 until 3.15.0.244, without `face_goal`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MarkerMoved, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."3.15.0.244", command = 276))]
pub struct MarkerMovedV3_12_0_251 {
    #[wire(f32)]
    pub from_x: f32,
    #[wire(f32)]
    pub from_z: f32,
    #[wire(f32)]
    pub to_x: f32,
    #[wire(f32)]
    pub to_z: f32,
    #[wire(f32)]
    pub speed: f32,
}
