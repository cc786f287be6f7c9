//! Mobs that come into view, where they have a packet of their own.

use super::*;

/// A mob comes into view.
#[cfg(all(since = "1.15", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnEntityLiving", to_client, state = play, msb_first)]
#[wire(revision("1.15".."1.16", command = 3))]
#[wire(revision("1.16".."1.19", command = 2))]
pub struct SpawnEntityLiving {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "entityUUID")]
    pub entity_uuid: Uuid,
    #[wire(var_i32)]
    pub r#type: i32,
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
    #[wire(i8)]
    pub head_pitch: i8,
    pub velocity: Vec3i16,
}

/// A mob comes into view.
#[cfg(all(since = "1.14", before = "1.15"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnEntityLiving", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 3))]
pub struct SpawnEntityLivingV1_14<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "entityUUID")]
    pub entity_uuid: Uuid,
    #[wire(var_i32)]
    pub r#type: i32,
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
    #[wire(i8)]
    pub head_pitch: i8,
    pub velocity: Vec3i16,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_14<'a>],
}

#[cfg(all(since = "1.14", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_14<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataItemV1_14<'a>,
}

/// A mob comes into view.
#[cfg(all(since = "1.13.2", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnEntityLiving", to_client, state = play, msb_first)]
#[wire(revision("1.13.2".."1.14", command = 3))]
pub struct SpawnEntityLivingV1_13_2<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "entityUUID")]
    pub entity_uuid: Uuid,
    #[wire(var_i32)]
    pub r#type: i32,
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
    #[wire(i8)]
    pub head_pitch: i8,
    pub velocity: Vec3i16,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_13_2<'a>],
}

#[cfg(all(since = "1.13.2", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_13_2<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataItemV1_13_2<'a>,
}

/// A mob comes into view.
#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnEntityLiving", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.13.2", command = 3))]
pub struct SpawnEntityLivingV1_13<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "entityUUID")]
    pub entity_uuid: Uuid,
    #[wire(var_i32)]
    pub r#type: i32,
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
    #[wire(i8)]
    pub head_pitch: i8,
    pub velocity: Vec3i16,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_13<'a>],
}

#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_13<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataItemV1_13<'a>,
}

/// A mob comes into view.
#[cfg(all(since = "1.12", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnEntityLiving", to_client, state = play, msb_first)]
#[wire(revision("1.12".."1.13", command = 3))]
pub struct SpawnEntityLivingV1_12<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "entityUUID")]
    pub entity_uuid: Uuid,
    #[wire(var_i32)]
    pub r#type: i32,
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
    #[wire(i8)]
    pub head_pitch: i8,
    pub velocity: Vec3i16,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_12<'a>],
}

#[cfg(all(since = "1.12", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_12<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = i8)]
    pub value: EntityMetadataItemV1_12<'a>,
}

/// A mob comes into view.
#[cfg(all(since = "1.11", before = "1.12"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnEntityLiving", to_client, state = play, msb_first)]
#[wire(revision("1.11".."1.12", command = 3))]
pub struct SpawnEntityLivingV1_11<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "entityUUID")]
    pub entity_uuid: Uuid,
    #[wire(var_i32)]
    pub r#type: i32,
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
    #[wire(i8)]
    pub head_pitch: i8,
    pub velocity: Vec3i16,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_9<'a>],
}

#[cfg(all(since = "1.9", before = "1.12"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_9<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = i8)]
    pub value: EntityMetadataItemV1_9<'a>,
}

/// A mob comes into view.
#[cfg(all(since = "1.9", before = "1.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnEntityLiving", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.11", command = 3))]
pub struct SpawnEntityLivingV1_9<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "entityUUID")]
    pub entity_uuid: Uuid,
    #[wire(u8)]
    pub r#type: u8,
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
    #[wire(i8)]
    pub head_pitch: i8,
    pub velocity: Vec3i16,
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_9<'a>],
}

/// A mob comes into view.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnEntityLiving", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 15))]
pub struct SpawnEntityLivingV1_8<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub r#type: u8,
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
    #[wire(i8)]
    pub head_pitch: i8,
    pub velocity: Vec3i16,
    #[wire(until = 127)]
    pub metadata: &'a [EntityMetadataEntryV1_8<'a>],
}

#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_8<'a> {
    #[wire(u8)]
    pub type_and_key: u8,
    #[wire(select = type_and_key & 0xe0)]
    pub value: EntityMetadataItemV1_8<'a>,
}

/// A mob comes into view.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnEntityLiving", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 15))]
pub struct SpawnEntityLivingV1_7<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub r#type: u8,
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
    #[wire(i8)]
    pub head_pitch: i8,
    pub velocity: Vec3i16,
    #[wire(until = 127)]
    pub metadata: &'a [EntityMetadataEntryV1_7<'a>],
}

#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_7<'a> {
    #[wire(u8)]
    pub type_and_key: u8,
    #[wire(select = type_and_key & 0xe0)]
    pub value: EntityMetadataItemV1_7<'a>,
}
