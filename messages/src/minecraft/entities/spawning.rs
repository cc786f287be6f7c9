//! Entities that come and go.

use super::*;

/// An entity comes into view.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnEntity", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."26.2", command = 1))]
pub struct SpawnEntity {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "objectUUID")]
    pub object_uuid: Uuid,
    #[wire(var_i32)]
    pub r#type: i32,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    pub velocity: LpVec3,
    #[wire(i8)]
    pub pitch: i8,
    #[wire(i8)]
    pub yaw: i8,
    #[wire(i8)]
    pub head_pitch: i8,
    #[wire(var_i32)]
    pub object_data: i32,
}

/// An entity comes into view.
#[cfg(all(since = "1.19", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnEntity", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.4", command = 0))]
#[wire(revision("1.19.4".."1.21.9", command = 1))]
pub struct SpawnEntityV1_19 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "objectUUID")]
    pub object_uuid: Uuid,
    #[wire(var_i32)]
    pub r#type: i32,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(i8)]
    pub pitch: i8,
    #[wire(i8)]
    pub yaw: i8,
    #[wire(i8)]
    pub head_pitch: i8,
    #[wire(var_i32)]
    pub object_data: i32,
    pub velocity: Vec3i16,
}

/// An entity comes into view.
#[cfg(all(since = "1.14", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnEntity", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.19", command = 0))]
pub struct SpawnEntityV1_14 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "objectUUID")]
    pub object_uuid: Uuid,
    #[wire(var_i32)]
    pub r#type: i32,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(i8)]
    pub pitch: i8,
    #[wire(i8)]
    pub yaw: i8,
    #[wire(i32)]
    pub object_data: i32,
    pub velocity: Vec3i16,
}

/// An entity comes into view.
#[cfg(all(since = "1.9", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnEntity", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.14", command = 0))]
pub struct SpawnEntityV1_9 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "objectUUID")]
    pub object_uuid: Uuid,
    #[wire(i8)]
    pub r#type: i8,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(i8)]
    pub pitch: i8,
    #[wire(i8)]
    pub yaw: i8,
    #[wire(i32)]
    pub object_data: i32,
    pub velocity: Vec3i16,
}

/// An entity comes into view.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnEntity", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 14))]
pub struct SpawnEntityV1_8 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub r#type: i8,
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub y: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(i8)]
    pub pitch: i8,
    #[wire(i8)]
    pub yaw: i8,
    #[wire(i32)]
    pub object_data: i32,
    #[wire(when = object_data)]
    pub velocity: Option<Vec3i16>,
}

/// An entity comes into view.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnEntity", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 14))]
pub struct SpawnEntityV1_7 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub r#type: i8,
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub y: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(i8)]
    pub pitch: i8,
    #[wire(i8)]
    pub yaw: i8,
    pub object_data: SpawnEntityObjectData,
}

#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = i32)]
pub enum SpawnEntityObjectData {
    #[wire(case = 0)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        int_field: i32,
        #[wire(i16)]
        velocity_x: i16,
        #[wire(i16)]
        velocity_y: i16,
        #[wire(i16)]
        velocity_z: i16,
    },
}

/// An experience orb comes into view.
#[cfg(all(since = "1.9", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SpawnEntityExperienceOrb",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.9".."1.19.4", command = 1))]
#[wire(revision("1.19.4".."1.21.5", command = 2))]
pub struct SpawnEntityExperienceOrb {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(i16)]
    pub count: i16,
}

/// An experience orb comes into view.
#[cfg(before = "1.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SpawnEntityExperienceOrb",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.7".."1.9", command = 17))]
pub struct SpawnEntityExperienceOrbV1_7 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub y: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(i16)]
    pub count: i16,
}

/// A painting comes into view.
#[cfg(all(since = "1.14", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SpawnEntityPainting",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.14".."1.16", command = 4))]
#[wire(revision("1.16".."1.19", command = 3))]
pub struct SpawnEntityPainting {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "entityUUID")]
    pub entity_uuid: Uuid,
    #[wire(var_i32)]
    pub title: i32,
    pub location: Position,
    #[wire(u8)]
    pub direction: u8,
}

/// A painting comes into view.
#[cfg(all(since = "1.13", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SpawnEntityPainting",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.13".."1.14", command = 4))]
pub struct SpawnEntityPaintingV1_13 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "entityUUID")]
    pub entity_uuid: Uuid,
    #[wire(var_i32)]
    pub title: i32,
    pub location: PositionV1_8,
    #[wire(u8)]
    pub direction: u8,
}

/// A painting comes into view.
#[cfg(all(since = "1.9", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SpawnEntityPainting",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.9".."1.13", command = 4))]
pub struct SpawnEntityPaintingV1_9<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "entityUUID")]
    pub entity_uuid: Uuid,
    #[wire(utf8, size = var_i32)]
    pub title: &'a str,
    pub location: PositionV1_8,
    #[wire(u8)]
    pub direction: u8,
}

/// A painting comes into view.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SpawnEntityPainting",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.8".."1.9", command = 16))]
pub struct SpawnEntityPaintingV1_8<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(utf8, size = var_i32)]
    pub title: &'a str,
    pub location: PositionV1_8,
    #[wire(u8)]
    pub direction: u8,
}

/// A painting comes into view.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SpawnEntityPainting",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.7".."1.8", command = 16))]
pub struct SpawnEntityPaintingV1_7<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(utf8, size = var_i32)]
    pub title: &'a str,
    pub location: PositionIii,
    #[wire(i32)]
    pub direction: i32,
}

/// Lightning strikes.
#[cfg(all(since = "1.9", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SpawnEntityWeather",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.9".."1.16", command = 2))]
pub struct SpawnEntityWeather {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub r#type: i8,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
}

/// Lightning strikes.
#[cfg(before = "1.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SpawnEntityWeather",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.7".."1.9", command = 44))]
pub struct SpawnEntityWeatherV1_7 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub r#type: i8,
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub y: i32,
    #[wire(i32)]
    pub z: i32,
}

/// Entities leave the view.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityDestroy", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 19))]
#[wire(revision("1.9".."1.12", command = 48))]
#[wire(revision("1.12".."1.12.1", command = 49))]
#[wire(revision("1.12.1".."1.13", command = 50))]
#[wire(revision("1.13".."1.14", command = 53))]
#[wire(revision("1.14".."1.15", command = 55))]
#[wire(revision("1.15".."1.16", command = 56))]
#[wire(revision("1.16".."1.16.2", command = 55))]
#[wire(revision("1.16.2".."1.17", command = 54))]
#[wire(revision("1.17.1".."1.19", command = 58))]
#[wire(revision("1.19".."1.19.1", command = 56))]
#[wire(revision("1.19.2".."1.19.3", command = 59))]
#[wire(revision("1.19.3".."1.19.4", command = 58))]
#[wire(revision("1.19.4".."1.20.2", command = 62))]
#[wire(revision("1.20.2".."1.20.5", command = 64))]
#[wire(revision("1.20.5".."1.21.2", command = 66))]
#[wire(revision("1.21.3".."1.21.5", command = 71))]
#[wire(revision("1.21.5".."1.21.9", command = 70))]
#[wire(revision("1.21.9".."1.22", command = 75))]
#[wire(revision("26.1".."26.2", command = 77))]
pub struct EntityDestroy<'a> {
    #[wire(var_i32, count = var_i32)]
    pub entity_ids: &'a [i32],
}

/// Entities leave the view.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityDestroy", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 19))]
pub struct EntityDestroyV1_7<'a> {
    #[wire(i32, count = i8)]
    pub entity_ids: &'a [i32],
}

/// An entity leaves the view.
#[cfg(all(since = "1.17", before = "1.17.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DestroyEntity", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.17.1", command = 58))]
pub struct DestroyEntity {
    #[wire(var_i32)]
    pub entity_id: i32,
}
