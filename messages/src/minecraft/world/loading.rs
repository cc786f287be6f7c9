//! Which chunks the client has, and their light.

use super::*;

/// The client may forget a column of chunks.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UnloadChunk", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.5", command = 31))]
#[wire(revision("1.20.5".."1.21.2", command = 33))]
#[wire(revision("1.21.3".."1.21.5", command = 34))]
#[wire(revision("1.21.5".."1.21.9", command = 33))]
#[wire(revision("1.21.9".."26.2", command = 37))]
pub struct UnloadChunk {
    #[wire(i32)]
    pub chunk_z: i32,
    #[wire(i32)]
    pub chunk_x: i32,
}

/// The client may forget a column of chunks.
#[cfg(all(since = "1.9", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UnloadChunk", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.13", command = 29))]
#[wire(revision("1.13".."1.14", command = 31))]
#[wire(revision("1.14".."1.15", command = 29))]
#[wire(revision("1.15".."1.16", command = 30))]
#[wire(revision("1.16".."1.16.2", command = 29))]
#[wire(revision("1.16.2".."1.17", command = 28))]
#[wire(revision("1.17".."1.19", command = 29))]
#[wire(revision("1.19".."1.19.1", command = 26))]
#[wire(revision("1.19.2".."1.19.3", command = 28))]
#[wire(revision("1.19.3".."1.19.4", command = 27))]
#[wire(revision("1.19.4".."1.20.2", command = 30))]
pub struct UnloadChunkV1_9 {
    #[wire(i32)]
    pub chunk_x: i32,
    #[wire(i32)]
    pub chunk_z: i32,
}

/// Starts a batch of chunks.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ChunkBatchStart", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.21.5", command = 13))]
#[wire(revision("1.21.5".."26.2", command = 12))]
pub struct ChunkBatchStart;

/// Ends a batch of chunks.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.ChunkBatchFinished",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.20.2".."1.21.5", command = 12))]
#[wire(revision("1.21.5".."26.2", command = 11))]
pub struct ChunkBatchFinished {
    #[wire(var_i32)]
    pub batch_size: i32,
}

/// How many chunks a tick the client can take.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.ChunkBatchReceived",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.20.2".."1.20.5", command = 7))]
#[wire(revision("1.20.5".."1.21.2", command = 8))]
#[wire(revision("1.21.3".."1.21.6", command = 9))]
#[wire(revision("1.21.6".."1.22", command = 10))]
#[wire(revision("26.1".."26.2", command = 11))]
pub struct ChunkBatchReceived {
    #[wire(f32)]
    pub chunks_per_tick: f32,
}

/// New biomes for columns of chunks.
#[cfg(since = "1.19.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ChunkBiomes", to_client, state = play, msb_first)]
#[wire(revision("1.19.4".."1.20.2", command = 13))]
#[wire(revision("1.20.2".."1.21.5", command = 14))]
#[wire(revision("1.21.5".."26.2", command = 13))]
pub struct ChunkBiomes<'a> {
    #[wire(count = var_i32)]
    pub biomes: &'a [ChunkBiomesEntry<'a>],
}

#[cfg(since = "1.19.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ChunkBiomesEntry<'a> {
    pub position: PackedChunkPos,
    #[wire(size = var_i32)]
    pub data: &'a [u8],
}

/// The light of a column of chunks.
#[cfg(since = "1.20")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UpdateLight", to_client, state = play, msb_first)]
#[wire(revision("1.20".."1.20.2", command = 39))]
#[wire(revision("1.20.2".."1.20.5", command = 40))]
#[wire(revision("1.20.5".."1.21.2", command = 42))]
#[wire(revision("1.21.3".."1.21.5", command = 43))]
#[wire(revision("1.21.5".."1.21.9", command = 42))]
#[wire(revision("1.21.9".."1.22", command = 47))]
#[wire(revision("26.1".."26.2", command = 48))]
pub struct UpdateLight<'a> {
    #[wire(var_i32)]
    pub chunk_x: i32,
    #[wire(var_i32)]
    pub chunk_z: i32,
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

/// The light of a column of chunks.
#[cfg(all(since = "1.17", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UpdateLight", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.19", command = 37))]
#[wire(revision("1.19".."1.19.1", command = 34))]
#[wire(revision("1.19.2".."1.19.3", command = 36))]
#[wire(revision("1.19.3".."1.19.4", command = 35))]
#[wire(revision("1.19.4".."1.20", command = 39))]
pub struct UpdateLightV1_17<'a> {
    #[wire(var_i32)]
    pub chunk_x: i32,
    #[wire(var_i32)]
    pub chunk_z: i32,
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

/// The light of a column of chunks.
#[cfg(all(since = "1.16", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UpdateLight", to_client, state = play, msb_first)]
#[wire(revision("1.16".."1.16.2", command = 36))]
#[wire(revision("1.16.2".."1.17", command = 35))]
pub struct UpdateLightV1_16<'a> {
    #[wire(var_i32)]
    pub chunk_x: i32,
    #[wire(var_i32)]
    pub chunk_z: i32,
    #[wire(u8)]
    pub trust_edges: bool,
    #[wire(var_i32)]
    pub sky_light_mask: i32,
    #[wire(var_i32)]
    pub block_light_mask: i32,
    #[wire(var_i32)]
    pub empty_sky_light_mask: i32,
    #[wire(var_i32)]
    pub empty_block_light_mask: i32,
    #[wire(size = remaining)]
    pub data: &'a [u8],
}

/// The light of a column of chunks.
#[cfg(all(since = "1.14", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UpdateLight", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 36))]
#[wire(revision("1.15".."1.16", command = 37))]
pub struct UpdateLightV1_14<'a> {
    #[wire(var_i32)]
    pub chunk_x: i32,
    #[wire(var_i32)]
    pub chunk_z: i32,
    #[wire(var_i32)]
    pub sky_light_mask: i32,
    #[wire(var_i32)]
    pub block_light_mask: i32,
    #[wire(var_i32)]
    pub empty_sky_light_mask: i32,
    #[wire(var_i32)]
    pub empty_block_light_mask: i32,
    #[wire(size = remaining)]
    pub data: &'a [u8],
}

/// How far the server sends chunks.
#[cfg(since = "1.14")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.UpdateViewDistance",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.14".."1.15", command = 65))]
#[wire(revision("1.15".."1.16", command = 66))]
#[wire(revision("1.16".."1.17", command = 65))]
#[wire(revision("1.17".."1.19", command = 74))]
#[wire(revision("1.19".."1.19.1", command = 73))]
#[wire(revision("1.19.2".."1.19.3", command = 76))]
#[wire(revision("1.19.3".."1.19.4", command = 75))]
#[wire(revision("1.19.4".."1.20.2", command = 79))]
#[wire(revision("1.20.2".."1.20.3", command = 81))]
#[wire(revision("1.20.3".."1.20.5", command = 83))]
#[wire(revision("1.20.5".."1.21.2", command = 85))]
#[wire(revision("1.21.3".."1.21.5", command = 89))]
#[wire(revision("1.21.5".."1.21.9", command = 88))]
#[wire(revision("1.21.9".."1.22", command = 93))]
#[wire(revision("26.1".."26.2", command = 95))]
pub struct UpdateViewDistance {
    #[wire(var_i32)]
    pub view_distance: i32,
}

/// The chunk at the centre of the view.
#[cfg(since = "1.14")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.UpdateViewPosition",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.14".."1.15", command = 64))]
#[wire(revision("1.15".."1.16", command = 65))]
#[wire(revision("1.16".."1.17", command = 64))]
#[wire(revision("1.17".."1.19", command = 73))]
#[wire(revision("1.19".."1.19.1", command = 72))]
#[wire(revision("1.19.2".."1.19.3", command = 75))]
#[wire(revision("1.19.3".."1.19.4", command = 74))]
#[wire(revision("1.19.4".."1.20.2", command = 78))]
#[wire(revision("1.20.2".."1.20.3", command = 80))]
#[wire(revision("1.20.3".."1.20.5", command = 82))]
#[wire(revision("1.20.5".."1.21.2", command = 84))]
#[wire(revision("1.21.3".."1.21.5", command = 88))]
#[wire(revision("1.21.5".."1.21.9", command = 87))]
#[wire(revision("1.21.9".."1.22", command = 92))]
#[wire(revision("26.1".."26.2", command = 94))]
pub struct UpdateViewPosition {
    #[wire(var_i32)]
    pub chunk_x: i32,
    #[wire(var_i32)]
    pub chunk_z: i32,
}

/// How far the server runs the world.
#[cfg(since = "1.18")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SimulationDistance",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.18".."1.19.1", command = 87))]
#[wire(revision("1.19.2".."1.19.3", command = 90))]
#[wire(revision("1.19.3".."1.19.4", command = 88))]
#[wire(revision("1.19.4".."1.20.2", command = 92))]
#[wire(revision("1.20.2".."1.20.3", command = 94))]
#[wire(revision("1.20.3".."1.20.5", command = 96))]
#[wire(revision("1.20.5".."1.21.2", command = 98))]
#[wire(revision("1.21.3".."1.21.5", command = 105))]
#[wire(revision("1.21.5".."1.21.9", command = 104))]
#[wire(revision("1.21.9".."1.22", command = 109))]
#[wire(revision("26.1".."26.2", command = 111))]
pub struct SimulationDistance {
    #[wire(var_i32)]
    pub distance: i32,
}
