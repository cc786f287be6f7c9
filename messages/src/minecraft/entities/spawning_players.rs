//! Players that come into view, where they have a packet of their own.

use super::*;

/// A player comes into view.
#[cfg(all(since = "1.15", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.NamedEntitySpawn", to_client, state = play, msb_first)]
#[wire(revision("1.15".."1.16", command = 5))]
#[wire(revision("1.16".."1.19", command = 4))]
#[wire(revision("1.19".."1.19.4", command = 2))]
#[wire(revision("1.19.4".."1.20.2", command = 3))]
pub struct NamedEntitySpawn {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "playerUUID")]
    pub player_uuid: Uuid,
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
}

/// A player comes into view.
#[cfg(all(since = "1.14", before = "1.15"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.NamedEntitySpawn", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 5))]
pub struct NamedEntitySpawnV1_14<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "playerUUID")]
    pub player_uuid: Uuid,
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
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_14<'a>],
}

/// A player comes into view.
#[cfg(all(since = "1.13.2", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.NamedEntitySpawn", to_client, state = play, msb_first)]
#[wire(revision("1.13.2".."1.14", command = 5))]
pub struct NamedEntitySpawnV1_13_2<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "playerUUID")]
    pub player_uuid: Uuid,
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
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_13_2<'a>],
}

/// A player comes into view.
#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.NamedEntitySpawn", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.13.2", command = 5))]
pub struct NamedEntitySpawnV1_13<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "playerUUID")]
    pub player_uuid: Uuid,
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
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_13<'a>],
}

/// A player comes into view.
#[cfg(all(since = "1.12", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.NamedEntitySpawn", to_client, state = play, msb_first)]
#[wire(revision("1.12".."1.13", command = 5))]
pub struct NamedEntitySpawnV1_12<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "playerUUID")]
    pub player_uuid: Uuid,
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
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_12<'a>],
}

/// A player comes into view.
#[cfg(all(since = "1.9", before = "1.12"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.NamedEntitySpawn", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 5))]
pub struct NamedEntitySpawnV1_9<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "playerUUID")]
    pub player_uuid: Uuid,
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
    #[wire(until = 255)]
    pub metadata: &'a [EntityMetadataEntryV1_9<'a>],
}

/// A player comes into view.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.NamedEntitySpawn", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 12))]
pub struct NamedEntitySpawnV1_8<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(name = "playerUUID")]
    pub player_uuid: Uuid,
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
    #[wire(i16)]
    pub current_item: i16,
    #[wire(until = 127)]
    pub metadata: &'a [EntityMetadataEntryV1_8<'a>],
}

/// A player comes into view.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.NamedEntitySpawn", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 12))]
pub struct NamedEntitySpawnV1_7<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(utf8, size = var_i32, name = "playerUUID")]
    pub player_uuid: &'a str,
    #[wire(utf8, size = var_i32)]
    pub player_name: &'a str,
    #[wire(count = var_i32)]
    pub data: &'a [NamedEntitySpawnData<'a>],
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
    #[wire(i16)]
    pub current_item: i16,
    #[wire(until = 127)]
    pub metadata: &'a [EntityMetadataEntryV1_7<'a>],
}

#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct NamedEntitySpawnData<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(utf8, size = var_i32)]
    pub value: &'a str,
    #[wire(utf8, size = var_i32)]
    pub signature: &'a str,
}
