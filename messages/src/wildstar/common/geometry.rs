//! Points, directions and rotations.

use wire_core::Wire;

/// A point or a direction in the world.
#[derive(Wire, Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector3 {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
}

/// A vector of three packed floats, of 16 bits each.
#[derive(Wire, Clone, Copy, Debug, Default, PartialEq)]
pub struct PackedVector3 {
    #[wire(packed_float)]
    pub x: f32,
    #[wire(packed_float)]
    pub y: f32,
    #[wire(packed_float)]
    pub z: f32,
}

/// A rotation.
#[derive(Wire, Clone, Copy, Debug, Default, PartialEq)]
pub struct Quaternion {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub w: f32,
}

/// Where something stands, and which way it looks.
#[derive(Wire, Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub position: Vector3,
    #[wire(f32)]
    pub yaw: f32,
    #[wire(f32)]
    pub pitch: f32,
}
