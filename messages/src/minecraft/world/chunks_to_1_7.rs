//! Chunks. These layouts end with 1.7 or earlier.

use super::*;

/// A column of chunks. Its sections stay bytes, since their layout depends on the world.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunk", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 33))]
pub struct MapChunkV1_7<'a> {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(u8)]
    pub ground_up: bool,
    #[wire(u16)]
    pub bit_map: u16,
    #[wire(u16)]
    pub add_bit_map: u16,
    #[wire(size = i32)]
    pub compressed_chunk_data: &'a [u8],
}

/// Several columns of chunks.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MapChunkBulk", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 38))]
pub struct MapChunkBulkV1_7<'a> {
    #[wire(i16)]
    pub chunk_column_count: Derived,
    #[wire(i32)]
    pub data_length: Derived,
    #[wire(u8)]
    pub sky_light_sent: bool,
    #[wire(size = data_length)]
    pub compressed_chunk_data: &'a [u8],
    #[wire(count = chunk_column_count)]
    pub meta: &'a [MapChunkBulkMetaV1_7],
}

#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MapChunkBulkMetaV1_7 {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(u16)]
    pub bit_map: u16,
    #[wire(u16)]
    pub add_bit_map: u16,
}
