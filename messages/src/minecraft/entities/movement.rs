//! Where entities are.

use super::*;

/// An entity has not moved.
#[cfg(all(since = "1.8", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Entity", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 20))]
#[wire(revision("1.9".."1.12", command = 40))]
#[wire(revision("1.12".."1.13", command = 37))]
#[wire(revision("1.13".."1.14", command = 39))]
#[wire(revision("1.14".."1.15", command = 43))]
#[wire(revision("1.15".."1.16", command = 44))]
#[wire(revision("1.16".."1.16.2", command = 43))]
#[wire(revision("1.16.2".."1.17", command = 42))]
pub struct Entity {
    #[wire(var_i32)]
    pub entity_id: i32,
}

/// An entity has not moved.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Entity", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 20))]
pub struct EntityV1_7 {
    #[wire(i32)]
    pub entity_id: i32,
}

/// An entity moves a short way.
#[cfg(since = "1.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.RelEntityMove", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 37))]
#[wire(revision("1.12".."1.13", command = 38))]
#[wire(revision("1.13".."1.15", command = 40))]
#[wire(revision("1.15".."1.16", command = 41))]
#[wire(revision("1.16".."1.16.2", command = 40))]
#[wire(revision("1.16.2".."1.17", command = 39))]
#[wire(revision("1.17".."1.19", command = 41))]
#[wire(revision("1.19".."1.19.1", command = 38))]
#[wire(revision("1.19.2".."1.19.3", command = 40))]
#[wire(revision("1.19.3".."1.19.4", command = 39))]
#[wire(revision("1.19.4".."1.20.2", command = 43))]
#[wire(revision("1.20.2".."1.20.5", command = 44))]
#[wire(revision("1.20.5".."1.21.2", command = 46))]
#[wire(revision("1.21.3".."1.21.5", command = 47))]
#[wire(revision("1.21.5".."1.21.9", command = 46))]
#[wire(revision("1.21.9".."1.22", command = 51))]
#[wire(revision("26.1".."26.2", command = 53))]
pub struct RelEntityMove {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(i16)]
    pub d_x: i16,
    #[wire(i16)]
    pub d_y: i16,
    #[wire(i16)]
    pub d_z: i16,
    #[wire(u8)]
    pub on_ground: bool,
}

/// An entity moves a short way.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.RelEntityMove", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 21))]
pub struct RelEntityMoveV1_8 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub d_x: i8,
    #[wire(i8)]
    pub d_y: i8,
    #[wire(i8)]
    pub d_z: i8,
    #[wire(u8)]
    pub on_ground: bool,
}

/// An entity moves a short way.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.RelEntityMove", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 21))]
pub struct RelEntityMoveV1_7 {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub d_x: i8,
    #[wire(i8)]
    pub d_y: i8,
    #[wire(i8)]
    pub d_z: i8,
}

/// An entity turns.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityLook", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 22))]
#[wire(revision("1.9".."1.12", command = 39))]
#[wire(revision("1.12".."1.13", command = 40))]
#[wire(revision("1.13".."1.15", command = 42))]
#[wire(revision("1.15".."1.16", command = 43))]
#[wire(revision("1.16".."1.16.2", command = 42))]
#[wire(revision("1.16.2".."1.17", command = 41))]
#[wire(revision("1.17".."1.19", command = 43))]
#[wire(revision("1.19".."1.19.1", command = 40))]
#[wire(revision("1.19.2".."1.19.3", command = 42))]
#[wire(revision("1.19.3".."1.19.4", command = 41))]
#[wire(revision("1.19.4".."1.20.2", command = 45))]
#[wire(revision("1.20.2".."1.20.5", command = 46))]
#[wire(revision("1.20.5".."1.21.2", command = 48))]
#[wire(revision("1.21.3".."1.21.5", command = 50))]
#[wire(revision("1.21.5".."1.21.9", command = 49))]
#[wire(revision("1.21.9".."1.22", command = 54))]
#[wire(revision("26.1".."26.2", command = 56))]
pub struct EntityLook {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub yaw: i8,
    #[wire(i8)]
    pub pitch: i8,
    #[wire(u8)]
    pub on_ground: bool,
}

/// An entity moves a short way, and turns.
#[cfg(since = "1.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMoveLook", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 38))]
#[wire(revision("1.12".."1.13", command = 39))]
#[wire(revision("1.13".."1.15", command = 41))]
#[wire(revision("1.15".."1.16", command = 42))]
#[wire(revision("1.16".."1.16.2", command = 41))]
#[wire(revision("1.16.2".."1.17", command = 40))]
#[wire(revision("1.17".."1.19", command = 42))]
#[wire(revision("1.19".."1.19.1", command = 39))]
#[wire(revision("1.19.2".."1.19.3", command = 41))]
#[wire(revision("1.19.3".."1.19.4", command = 40))]
#[wire(revision("1.19.4".."1.20.2", command = 44))]
#[wire(revision("1.20.2".."1.20.5", command = 45))]
#[wire(revision("1.20.5".."1.21.2", command = 47))]
#[wire(revision("1.21.3".."1.21.5", command = 48))]
#[wire(revision("1.21.5".."1.21.9", command = 47))]
#[wire(revision("1.21.9".."1.22", command = 52))]
#[wire(revision("26.1".."26.2", command = 54))]
pub struct EntityMoveLook {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(i16)]
    pub d_x: i16,
    #[wire(i16)]
    pub d_y: i16,
    #[wire(i16)]
    pub d_z: i16,
    #[wire(i8)]
    pub yaw: i8,
    #[wire(i8)]
    pub pitch: i8,
    #[wire(u8)]
    pub on_ground: bool,
}

/// An entity moves a short way, and turns.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityMoveLook", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 23))]
pub struct EntityMoveLookV1_8 {
    #[wire(var_i32)]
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
    #[wire(u8)]
    pub on_ground: bool,
}

/// An entity turns its head.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.EntityHeadRotation",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.8".."1.9", command = 25))]
#[wire(revision("1.9".."1.12", command = 52))]
#[wire(revision("1.12".."1.12.1", command = 53))]
#[wire(revision("1.12.1".."1.13", command = 54))]
#[wire(revision("1.13".."1.14", command = 57))]
#[wire(revision("1.14".."1.15", command = 59))]
#[wire(revision("1.15".."1.16", command = 60))]
#[wire(revision("1.16".."1.16.2", command = 59))]
#[wire(revision("1.16.2".."1.17", command = 58))]
#[wire(revision("1.17".."1.19", command = 62))]
#[wire(revision("1.19".."1.19.1", command = 60))]
#[wire(revision("1.19.2".."1.19.3", command = 63))]
#[wire(revision("1.19.3".."1.19.4", command = 62))]
#[wire(revision("1.19.4".."1.20.2", command = 66))]
#[wire(revision("1.20.2".."1.20.3", command = 68))]
#[wire(revision("1.20.3".."1.20.5", command = 70))]
#[wire(revision("1.20.5".."1.21.2", command = 72))]
#[wire(revision("1.21.3".."1.21.5", command = 77))]
#[wire(revision("1.21.5".."1.21.9", command = 76))]
#[wire(revision("1.21.9".."1.22", command = 81))]
#[wire(revision("26.1".."26.2", command = 83))]
pub struct EntityHeadRotation {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub head_yaw: i8,
}

/// An entity is at a new place.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityTeleport", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.5", command = 119))]
#[wire(revision("1.21.5".."1.21.9", command = 118))]
#[wire(revision("1.21.9".."1.22", command = 123))]
#[wire(revision("26.1".."26.2", command = 125))]
pub struct EntityTeleport {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f64)]
    pub dx: f64,
    #[wire(f64)]
    pub dy: f64,
    #[wire(f64)]
    pub dz: f64,
    #[wire(f32)]
    pub yaw: f32,
    #[wire(f32)]
    pub pitch: f32,
    pub flags: PositionUpdateRelatives,
    #[wire(u8)]
    pub on_ground: bool,
}

/// An entity is at a new place.
#[cfg(all(since = "1.9", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityTeleport", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.9.3", command = 74))]
#[wire(revision("1.9.4".."1.12", command = 73))]
#[wire(revision("1.12".."1.12.1", command = 75))]
#[wire(revision("1.12.1".."1.13", command = 76))]
#[wire(revision("1.13".."1.14", command = 80))]
#[wire(revision("1.14".."1.15", command = 86))]
#[wire(revision("1.15".."1.16", command = 87))]
#[wire(revision("1.16".."1.17", command = 86))]
#[wire(revision("1.17".."1.18", command = 97))]
#[wire(revision("1.18".."1.19", command = 98))]
#[wire(revision("1.19".."1.19.1", command = 99))]
#[wire(revision("1.19.2".."1.19.3", command = 102))]
#[wire(revision("1.19.3".."1.19.4", command = 100))]
#[wire(revision("1.19.4".."1.20.2", command = 104))]
#[wire(revision("1.20.2".."1.20.3", command = 107))]
#[wire(revision("1.20.3".."1.20.5", command = 109))]
#[wire(revision("1.20.5".."1.21.2", command = 112))]
pub struct EntityTeleportV1_9 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(i8)]
    pub yaw: i8,
    #[wire(i8)]
    pub pitch: i8,
    #[wire(u8)]
    pub on_ground: bool,
}

/// An entity is at a new place.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityTeleport", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 24))]
pub struct EntityTeleportV1_8 {
    #[wire(var_i32)]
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
    #[wire(u8)]
    pub on_ground: bool,
}

/// An entity's exact place and velocity.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SyncEntityPosition",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.3".."1.21.5", command = 32))]
#[wire(revision("1.21.5".."1.21.9", command = 31))]
#[wire(revision("1.21.9".."26.2", command = 35))]
pub struct SyncEntityPosition {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f64)]
    pub dx: f64,
    #[wire(f64)]
    pub dy: f64,
    #[wire(f64)]
    pub dz: f64,
    #[wire(f32)]
    pub yaw: f32,
    #[wire(f32)]
    pub pitch: f32,
    #[wire(u8)]
    pub on_ground: bool,
}

/// An entity's velocity.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityVelocity", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.22", command = 99))]
#[wire(revision("26.1".."26.2", command = 101))]
pub struct EntityVelocity {
    #[wire(var_i32)]
    pub entity_id: i32,
    pub velocity: LpVec3,
}

/// An entity's velocity.
#[cfg(all(since = "1.8", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityVelocity", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 18))]
#[wire(revision("1.9".."1.12", command = 59))]
#[wire(revision("1.12".."1.12.1", command = 61))]
#[wire(revision("1.12.1".."1.13", command = 62))]
#[wire(revision("1.13".."1.14", command = 65))]
#[wire(revision("1.14".."1.15", command = 69))]
#[wire(revision("1.15".."1.17", command = 70))]
#[wire(revision("1.17".."1.19.1", command = 79))]
#[wire(revision("1.19.2".."1.19.3", command = 82))]
#[wire(revision("1.19.3".."1.19.4", command = 80))]
#[wire(revision("1.19.4".."1.20.2", command = 84))]
#[wire(revision("1.20.2".."1.20.3", command = 86))]
#[wire(revision("1.20.3".."1.20.5", command = 88))]
#[wire(revision("1.20.5".."1.21.2", command = 90))]
#[wire(revision("1.21.3".."1.21.5", command = 95))]
#[wire(revision("1.21.5".."1.21.9", command = 94))]
pub struct EntityVelocityV1_8 {
    #[wire(var_i32)]
    pub entity_id: i32,
    pub velocity: Vec3i16,
}

/// How a projectile speeds up.
#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SetProjectilePower",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21".."1.21.2", command = 121))]
#[wire(revision("1.21.3".."1.21.9", command = 128))]
#[wire(revision("1.21.9".."1.22", command = 133))]
#[wire(revision("26.1".."26.2", command = 135))]
pub struct SetProjectilePower {
    #[wire(var_i32)]
    pub id: i32,
    #[wire(f64)]
    pub acceleration_power: f64,
}

/// How a projectile speeds up.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SetProjectilePower",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.20.5".."1.21", command = 121))]
pub struct SetProjectilePowerV1_20_5 {
    #[wire(var_i32)]
    pub id: i32,
    pub power: Vec3f64,
}
