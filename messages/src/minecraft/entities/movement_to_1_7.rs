//! Where entities are. These layouts end with 1.7 or earlier.

use super::*;

/// An entity turns.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityLook", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 22))]
pub struct EntityLookV1_7 {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub yaw: i8,
    #[wire(i8)]
    pub pitch: i8,
}

/// An entity moves a short way, and turns.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMoveLook", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 23))]
pub struct EntityMoveLookV1_7 {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub d_x: i8,
    #[wire(i8)]
    pub d_y: i8,
    #[wire(i8)]
    pub d_z: i8,
    #[wire(i8)]
    pub yaw: i8,
    #[wire(i8)]
    pub pitch: i8,
}

/// An entity turns its head.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.EntityHeadRotation",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.7".."1.8", command = 25))]
pub struct EntityHeadRotationV1_7 {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub head_yaw: i8,
}

/// An entity is at a new place.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityTeleport", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 24))]
pub struct EntityTeleportV1_7 {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub y: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(i8)]
    pub yaw: i8,
    #[wire(i8)]
    pub pitch: i8,
}

/// An entity's velocity.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityVelocity", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 18))]
pub struct EntityVelocityV1_7 {
    #[wire(i32)]
    pub entity_id: i32,
    pub velocity: Vec3i16,
}
