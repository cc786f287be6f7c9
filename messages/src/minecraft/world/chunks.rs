//! Chunks.

use super::*;

/// A column of chunks. Its sections stay bytes, since their layout depends on the world.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunk", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 39))]
#[wire(revision("1.21.9".."1.22", command = 44))]
#[wire(revision("26.1".."26.2", command = 45))]
pub struct MapChunk<'a> {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(count = var_i32)]
    pub heightmaps: &'a [MapChunkHeightmaps<'a>],
    #[wire(size = var_i32)]
    pub chunk_data: &'a [u8],
    #[wire(count = var_i32)]
    pub block_entities: &'a [ChunkBlockEntity<'a>],
    #[wire(i64, count = var_i32)]
    pub sky_light_mask: &'a [i64],
    #[wire(i64, count = var_i32)]
    pub block_light_mask: &'a [i64],
    #[wire(i64, count = var_i32)]
    pub empty_sky_light_mask: &'a [i64],
    #[wire(i64, count = var_i32)]
    pub empty_block_light_mask: &'a [i64],
    #[wire(count = var_i32, each(u8, count = var_i32))]
    pub sky_light: &'a [&'a [u8]],
    #[wire(count = var_i32, each(u8, count = var_i32))]
    pub block_light: &'a [&'a [u8]],
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MapChunkHeightmaps<'a> {
    #[wire(var_i32)]
    pub r#type: MapChunkType,
    #[wire(i64, count = var_i32)]
    pub data: &'a [i64],
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapChunkType {
    #[wire(value = 0)]
    WorldSurfaceWg,
    #[wire(value = 1)]
    WorldSurface,
    #[wire(value = 2)]
    OceanFloorWg,
    #[wire(value = 3)]
    OceanFloor,
    #[wire(value = 4)]
    MotionBlocking,
    #[wire(value = 5)]
    MotionBlockingNoLeaves,
    #[wire(other)]
    Other(i32),
}

/// A column of chunks. Its sections stay bytes, since their layout depends on the world.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunk", to_client, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 39))]
pub struct MapChunkV1_21_5<'a> {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(count = var_i32)]
    pub heightmaps: &'a [MapChunkHeightmapsV1_21_5<'a>],
    #[wire(size = var_i32)]
    pub chunk_data: &'a [u8],
    #[wire(count = var_i32)]
    pub block_entities: &'a [ChunkBlockEntity<'a>],
    #[wire(i64, count = var_i32)]
    pub sky_light_mask: &'a [i64],
    #[wire(i64, count = var_i32)]
    pub block_light_mask: &'a [i64],
    #[wire(i64, count = var_i32)]
    pub empty_sky_light_mask: &'a [i64],
    #[wire(i64, count = var_i32)]
    pub empty_block_light_mask: &'a [i64],
    #[wire(count = var_i32, each(u8, count = var_i32))]
    pub sky_light: &'a [&'a [u8]],
    #[wire(count = var_i32, each(u8, count = var_i32))]
    pub block_light: &'a [&'a [u8]],
}

#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MapChunkHeightmapsV1_21_5<'a> {
    #[wire(var_i32)]
    pub r#type: i32,
    #[wire(i64, count = var_i32)]
    pub data: &'a [i64],
}

/// A column of chunks. Its sections stay bytes, since their layout depends on the world.
#[cfg(all(since = "1.20.2", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunk", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.5", command = 37))]
#[wire(revision("1.20.5".."1.21.2", command = 39))]
#[wire(revision("1.21.3".."1.21.5", command = 40))]
pub struct MapChunkV1_20_2<'a> {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(select = u8)]
    pub heightmaps: NbtValue<'a>,
    #[wire(size = var_i32)]
    pub chunk_data: &'a [u8],
    #[wire(count = var_i32)]
    pub block_entities: &'a [ChunkBlockEntity<'a>],
    #[wire(i64, count = var_i32)]
    pub sky_light_mask: &'a [i64],
    #[wire(i64, count = var_i32)]
    pub block_light_mask: &'a [i64],
    #[wire(i64, count = var_i32)]
    pub empty_sky_light_mask: &'a [i64],
    #[wire(i64, count = var_i32)]
    pub empty_block_light_mask: &'a [i64],
    #[wire(count = var_i32, each(u8, count = var_i32))]
    pub sky_light: &'a [&'a [u8]],
    #[wire(count = var_i32, each(u8, count = var_i32))]
    pub block_light: &'a [&'a [u8]],
}

/// A column of chunks. Its sections stay bytes, since their layout depends on the world.
#[cfg(all(since = "1.20", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunk", to_client, state = play, msb_first)]
#[wire(revision("1.20".."1.20.2", command = 36))]
pub struct MapChunkV1_20<'a> {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    pub heightmaps: NbtEntry<'a>,
    #[wire(size = var_i32)]
    pub chunk_data: &'a [u8],
    #[wire(count = var_i32)]
    pub block_entities: &'a [ChunkBlockEntityV1_18<'a>],
    #[wire(i64, count = var_i32)]
    pub sky_light_mask: &'a [i64],
    #[wire(i64, count = var_i32)]
    pub block_light_mask: &'a [i64],
    #[wire(i64, count = var_i32)]
    pub empty_sky_light_mask: &'a [i64],
    #[wire(i64, count = var_i32)]
    pub empty_block_light_mask: &'a [i64],
    #[wire(count = var_i32, each(u8, count = var_i32))]
    pub sky_light: &'a [&'a [u8]],
    #[wire(count = var_i32, each(u8, count = var_i32))]
    pub block_light: &'a [&'a [u8]],
}

/// A column of chunks. Its sections stay bytes, since their layout depends on the world.
#[cfg(all(since = "1.18", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunk", to_client, state = play, msb_first)]
#[wire(revision("1.18".."1.19", command = 34))]
#[wire(revision("1.19".."1.19.1", command = 31))]
#[wire(revision("1.19.2".."1.19.3", command = 33))]
#[wire(revision("1.19.3".."1.19.4", command = 32))]
#[wire(revision("1.19.4".."1.20", command = 36))]
pub struct MapChunkV1_18<'a> {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    pub heightmaps: NbtEntry<'a>,
    #[wire(size = var_i32)]
    pub chunk_data: &'a [u8],
    #[wire(count = var_i32)]
    pub block_entities: &'a [ChunkBlockEntityV1_18<'a>],
    #[wire(u8)]
    pub trust_edges: bool,
    #[wire(i64, count = var_i32)]
    pub sky_light_mask: &'a [i64],
    #[wire(i64, count = var_i32)]
    pub block_light_mask: &'a [i64],
    #[wire(i64, count = var_i32)]
    pub empty_sky_light_mask: &'a [i64],
    #[wire(i64, count = var_i32)]
    pub empty_block_light_mask: &'a [i64],
    #[wire(count = var_i32, each(u8, count = var_i32))]
    pub sky_light: &'a [&'a [u8]],
    #[wire(count = var_i32, each(u8, count = var_i32))]
    pub block_light: &'a [&'a [u8]],
}

/// A column of chunks. Its sections stay bytes, since their layout depends on the world.
#[cfg(all(since = "1.17", before = "1.18"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunk", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.18", command = 34))]
pub struct MapChunkV1_17<'a> {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(i64, count = var_i32)]
    pub bit_map: &'a [i64],
    pub heightmaps: NbtEntry<'a>,
    #[wire(var_i32, count = var_i32)]
    pub biomes: &'a [i32],
    #[wire(size = var_i32)]
    pub chunk_data: &'a [u8],
    #[wire(count = var_i32)]
    pub block_entities: &'a [NbtEntry<'a>],
}

/// A column of chunks. Its sections stay bytes, since their layout depends on the world.
#[cfg(all(since = "1.16.2", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunk", to_client, state = play, msb_first)]
#[wire(revision("1.16.2".."1.17", command = 32))]
pub struct MapChunkV1_16_2<'a> {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(u8)]
    pub ground_up: Derived,
    #[wire(var_i32)]
    pub bit_map: i32,
    pub heightmaps: NbtEntry<'a>,
    #[wire(var_i32, count = var_i32, when = ground_up)]
    pub biomes: Option<&'a [i32]>,
    #[wire(size = var_i32)]
    pub chunk_data: &'a [u8],
    #[wire(count = var_i32)]
    pub block_entities: &'a [NbtEntry<'a>],
}

/// A column of chunks. Its sections stay bytes, since their layout depends on the world.
#[cfg(all(since = "1.16", before = "1.16.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunk", to_client, state = play, msb_first)]
#[wire(revision("1.16".."1.16.2", command = 33))]
pub struct MapChunkV1_16<'a> {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(u8)]
    pub ground_up: Derived,
    #[wire(u8)]
    pub ignore_old_data: bool,
    #[wire(var_i32)]
    pub bit_map: i32,
    pub heightmaps: NbtEntry<'a>,
    #[wire(i32, when = ground_up)]
    pub biomes: Option<[i32; 1024]>,
    #[wire(size = var_i32)]
    pub chunk_data: &'a [u8],
    #[wire(count = var_i32)]
    pub block_entities: &'a [NbtEntry<'a>],
}

/// A column of chunks. Its sections stay bytes, since their layout depends on the world.
#[cfg(all(since = "1.15", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunk", to_client, state = play, msb_first)]
#[wire(revision("1.15".."1.16", command = 34))]
pub struct MapChunkV1_15<'a> {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(u8)]
    pub ground_up: Derived,
    #[wire(var_i32)]
    pub bit_map: i32,
    pub heightmaps: NbtEntry<'a>,
    #[wire(i32, when = ground_up)]
    pub biomes: Option<[i32; 1024]>,
    #[wire(size = var_i32)]
    pub chunk_data: &'a [u8],
    #[wire(count = var_i32)]
    pub block_entities: &'a [NbtEntry<'a>],
}

/// A column of chunks. Its sections stay bytes, since their layout depends on the world.
#[cfg(all(since = "1.14", before = "1.15"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunk", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 33))]
pub struct MapChunkV1_14<'a> {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(u8)]
    pub ground_up: bool,
    #[wire(var_i32)]
    pub bit_map: i32,
    pub heightmaps: NbtEntry<'a>,
    #[wire(size = var_i32)]
    pub chunk_data: &'a [u8],
    #[wire(count = var_i32)]
    pub block_entities: &'a [NbtEntry<'a>],
}

/// A column of chunks. Its sections stay bytes, since their layout depends on the world.
#[cfg(all(since = "1.9.4", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunk", to_client, state = play, msb_first)]
#[wire(revision("1.9.4".."1.13", command = 32))]
#[wire(revision("1.13".."1.14", command = 34))]
pub struct MapChunkV1_9_4<'a> {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(u8)]
    pub ground_up: bool,
    #[wire(var_i32)]
    pub bit_map: i32,
    #[wire(size = var_i32)]
    pub chunk_data: &'a [u8],
    #[wire(count = var_i32)]
    pub block_entities: &'a [NbtEntry<'a>],
}

/// A column of chunks. Its sections stay bytes, since their layout depends on the world.
#[cfg(all(since = "1.9", before = "1.9.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunk", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.9.3", command = 32))]
pub struct MapChunkV1_9<'a> {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(u8)]
    pub ground_up: bool,
    #[wire(var_i32)]
    pub bit_map: i32,
    #[wire(size = var_i32)]
    pub chunk_data: &'a [u8],
}

/// A column of chunks. Its sections stay bytes, since their layout depends on the world.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunk", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 33))]
pub struct MapChunkV1_8<'a> {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(u8)]
    pub ground_up: bool,
    #[wire(u16)]
    pub bit_map: u16,
    #[wire(size = var_i32)]
    pub chunk_data: &'a [u8],
}

/// Several columns of chunks.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunkBulk", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 38))]
pub struct MapChunkBulk<'a> {
    #[wire(u8)]
    pub sky_light_sent: bool,
    #[wire(count = var_i32)]
    pub meta: &'a [MapChunkBulkMeta],
    #[wire(size = remaining)]
    pub data: &'a [u8],
}

#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MapChunkBulkMeta {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(u16)]
    pub bit_map: u16,
}

/// A block entity in a column of chunks.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ChunkBlockEntity<'a> {
    #[wire(u4)]
    pub x: u8,
    #[wire(u4)]
    pub z: u8,
    #[wire(i16)]
    pub y: i16,
    #[wire(var_i32)]
    pub r#type: i32,
    #[wire(select = u8, unless = 0)]
    pub nbt_data: Option<NbtValue<'a>>,
}

/// A block entity in a column of chunks.
#[cfg(all(since = "1.18", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ChunkBlockEntityV1_18<'a> {
    #[wire(u4)]
    pub x: u8,
    #[wire(u4)]
    pub z: u8,
    #[wire(i16)]
    pub y: i16,
    #[wire(var_i32)]
    pub r#type: i32,
    #[wire(unless = 0)]
    pub nbt_data: Option<NbtEntry<'a>>,
}
