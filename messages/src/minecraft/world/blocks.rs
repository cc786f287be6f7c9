//! Blocks that change.

use super::*;

/// One block changes.
#[cfg(since = "1.14")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.BlockChange", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 11))]
#[wire(revision("1.15".."1.16", command = 12))]
#[wire(revision("1.16".."1.17", command = 11))]
#[wire(revision("1.17".."1.19", command = 12))]
#[wire(revision("1.19".."1.19.4", command = 9))]
#[wire(revision("1.19.4".."1.20.2", command = 10))]
#[wire(revision("1.20.2".."1.21.5", command = 9))]
#[wire(revision("1.21.5".."26.2", command = 8))]
pub struct BlockChange {
    pub location: Position,
    #[wire(var_i32)]
    pub r#type: i32,
}

/// One block changes.
#[cfg(all(since = "1.8", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.BlockChange", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 35))]
#[wire(revision("1.9".."1.14", command = 11))]
pub struct BlockChangeV1_8 {
    pub location: PositionV1_8,
    #[wire(var_i32)]
    pub r#type: i32,
}

/// One block changes.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.BlockChange", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 35))]
pub struct BlockChangeV1_7 {
    pub location: PositionIbi,
    #[wire(var_i32)]
    pub r#type: i32,
    #[wire(u8)]
    pub metadata: u8,
}

/// Several blocks of a chunk change.
#[cfg(since = "1.20")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MultiBlockChange", to_client, state = play, msb_first)]
#[wire(revision("1.20".."1.20.2", command = 67))]
#[wire(revision("1.20.2".."1.20.3", command = 69))]
#[wire(revision("1.20.3".."1.20.5", command = 71))]
#[wire(revision("1.20.5".."1.21.2", command = 73))]
#[wire(revision("1.21.3".."1.21.5", command = 78))]
#[wire(revision("1.21.5".."1.21.9", command = 77))]
#[wire(revision("1.21.9".."1.22", command = 82))]
#[wire(revision("26.1".."26.2", command = 84))]
pub struct MultiBlockChange<'a> {
    pub chunk_coordinates: MultiBlockChangeChunkCoordinates,
    #[wire(var_i32, count = var_i32)]
    pub records: &'a [i32],
}

#[cfg(since = "1.18")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MultiBlockChangeChunkCoordinates {
    #[wire(i22)]
    pub x: i32,
    #[wire(i22)]
    pub z: i32,
    #[wire(i20)]
    pub y: i32,
}

/// Several blocks of a chunk change.
#[cfg(all(since = "1.19.2", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MultiBlockChange", to_client, state = play, msb_first)]
#[wire(revision("1.19.2".."1.19.3", command = 64))]
#[wire(revision("1.19.3".."1.19.4", command = 63))]
#[wire(revision("1.19.4".."1.20", command = 67))]
pub struct MultiBlockChangeV1_19_2<'a> {
    pub chunk_coordinates: MultiBlockChangeChunkCoordinates,
    #[wire(u8)]
    pub suppress_light_updates: bool,
    #[wire(var_i32, count = var_i32)]
    pub records: &'a [i32],
}

/// Several blocks of a chunk change.
#[cfg(all(since = "1.19", before = "1.19.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MultiBlockChange", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 61))]
pub struct MultiBlockChangeV1_19<'a> {
    pub chunk_coordinates: MultiBlockChangeChunkCoordinates,
    #[wire(u8)]
    pub not_trust_edges: bool,
    #[wire(var_i32, count = var_i32)]
    pub records: &'a [i32],
}

/// Several blocks of a chunk change.
#[cfg(all(since = "1.18", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MultiBlockChange", to_client, state = play, msb_first)]
#[wire(revision("1.18".."1.19", command = 63))]
pub struct MultiBlockChangeV1_18<'a> {
    pub chunk_coordinates: MultiBlockChangeChunkCoordinates,
    #[wire(u8)]
    pub not_trust_edges: bool,
    #[wire(var_i64, count = var_i32)]
    pub records: &'a [i64],
}

/// Several blocks of a chunk change.
#[cfg(all(since = "1.16.2", before = "1.18"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MultiBlockChange", to_client, state = play, msb_first)]
#[wire(revision("1.16.2".."1.17", command = 59))]
#[wire(revision("1.17".."1.18", command = 63))]
pub struct MultiBlockChangeV1_16_2<'a> {
    pub chunk_coordinates: MultiBlockChangeChunkCoordinatesV1_16_2,
    #[wire(u8)]
    pub not_trust_edges: bool,
    #[wire(var_i64, count = var_i32)]
    pub records: &'a [i64],
}

#[cfg(all(since = "1.16.2", before = "1.18"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MultiBlockChangeChunkCoordinatesV1_16_2 {
    #[wire(i22)]
    pub x: i32,
    #[wire(i22)]
    pub z: i32,
    #[wire(u20)]
    pub y: u32,
}

/// Several blocks of a chunk change.
#[cfg(all(since = "1.8", before = "1.16.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MultiBlockChange", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 34))]
#[wire(revision("1.9".."1.13", command = 16))]
#[wire(revision("1.13".."1.15", command = 15))]
#[wire(revision("1.15".."1.16", command = 16))]
#[wire(revision("1.16".."1.16.2", command = 15))]
pub struct MultiBlockChangeV1_8<'a> {
    #[wire(i32)]
    pub chunk_x: i32,
    #[wire(i32)]
    pub chunk_z: i32,
    #[wire(count = var_i32)]
    pub records: &'a [MultiBlockChangeRecords],
}

#[cfg(all(since = "1.8", before = "1.16.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MultiBlockChangeRecords {
    #[wire(u8)]
    pub horizontal_pos: u8,
    #[wire(u8)]
    pub y: u8,
    #[wire(var_i32)]
    pub block_id: i32,
}

/// A block does something, as a piston or a chest does.
#[cfg(since = "1.14")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.BlockAction", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 10))]
#[wire(revision("1.15".."1.16", command = 11))]
#[wire(revision("1.16".."1.17", command = 10))]
#[wire(revision("1.17".."1.19", command = 11))]
#[wire(revision("1.19".."1.19.4", command = 8))]
#[wire(revision("1.19.4".."1.20.2", command = 9))]
#[wire(revision("1.20.2".."1.21.5", command = 8))]
#[wire(revision("1.21.5".."26.2", command = 7))]
pub struct BlockAction {
    pub location: Position,
    #[wire(u8)]
    pub byte1: u8,
    #[wire(u8)]
    pub byte2: u8,
    #[wire(var_i32)]
    pub block_id: i32,
}

/// A block does something, as a piston or a chest does.
#[cfg(all(since = "1.8", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.BlockAction", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 36))]
#[wire(revision("1.9".."1.14", command = 10))]
pub struct BlockActionV1_8 {
    pub location: PositionV1_8,
    #[wire(u8)]
    pub byte1: u8,
    #[wire(u8)]
    pub byte2: u8,
    #[wire(var_i32)]
    pub block_id: i32,
}

/// How far a block has cracked.
#[cfg(since = "1.14")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.BlockBreakAnimation",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.14".."1.15", command = 8))]
#[wire(revision("1.15".."1.16", command = 9))]
#[wire(revision("1.16".."1.17", command = 8))]
#[wire(revision("1.17".."1.19", command = 9))]
#[wire(revision("1.19".."1.19.4", command = 6))]
#[wire(revision("1.19.4".."1.20.2", command = 7))]
#[wire(revision("1.20.2".."1.21.5", command = 6))]
#[wire(revision("1.21.5".."26.2", command = 5))]
pub struct BlockBreakAnimation {
    #[wire(var_i32)]
    pub entity_id: i32,
    pub location: Position,
    #[wire(i8)]
    pub destroy_stage: i8,
}

/// How far a block has cracked.
#[cfg(all(since = "1.8", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.BlockBreakAnimation",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.8".."1.9", command = 37))]
#[wire(revision("1.9".."1.14", command = 8))]
pub struct BlockBreakAnimationV1_8 {
    #[wire(var_i32)]
    pub entity_id: i32,
    pub location: PositionV1_8,
    #[wire(i8)]
    pub destroy_stage: i8,
}

/// A block entity's NBT.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TileEntityData", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.21.5", command = 7))]
#[wire(revision("1.21.5".."26.2", command = 6))]
pub struct TileEntityData<'a> {
    pub location: Position,
    #[wire(var_i32)]
    pub action: i32,
    #[wire(select = u8, unless = 0)]
    pub nbt_data: Option<NbtValue<'a>>,
}

/// A block entity's NBT.
#[cfg(all(since = "1.18", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TileEntityData", to_client, state = play, msb_first)]
#[wire(revision("1.18".."1.19", command = 10))]
#[wire(revision("1.19".."1.19.4", command = 7))]
#[wire(revision("1.19.4".."1.20.2", command = 8))]
pub struct TileEntityDataV1_18<'a> {
    pub location: Position,
    #[wire(var_i32)]
    pub action: i32,
    #[wire(unless = 0)]
    pub nbt_data: Option<NbtEntry<'a>>,
}

/// A block entity's NBT.
#[cfg(all(since = "1.14", before = "1.18"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TileEntityData", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 9))]
#[wire(revision("1.15".."1.16", command = 10))]
#[wire(revision("1.16".."1.17", command = 9))]
#[wire(revision("1.17".."1.18", command = 10))]
pub struct TileEntityDataV1_14<'a> {
    pub location: Position,
    #[wire(u8)]
    pub action: u8,
    #[wire(unless = 0)]
    pub nbt_data: Option<NbtEntry<'a>>,
}

/// A block entity's NBT.
#[cfg(all(since = "1.8", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TileEntityData", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 53))]
#[wire(revision("1.9".."1.14", command = 9))]
pub struct TileEntityDataV1_8<'a> {
    pub location: PositionV1_8,
    #[wire(u8)]
    pub action: u8,
    #[wire(unless = 0)]
    pub nbt_data: Option<NbtEntry<'a>>,
}

/// A sign's text.
#[cfg(all(since = "1.8", before = "1.9.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UpdateSign", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 51))]
#[wire(revision("1.9".."1.9.3", command = 70))]
pub struct UpdateSignToClient<'a> {
    pub location: PositionV1_8,
    #[wire(utf8, size = var_i32)]
    pub text1: &'a str,
    #[wire(utf8, size = var_i32)]
    pub text2: &'a str,
    #[wire(utf8, size = var_i32)]
    pub text3: &'a str,
    #[wire(utf8, size = var_i32)]
    pub text4: &'a str,
}

/// The player has edited a sign.
#[cfg(since = "1.20")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UpdateSign", to_server, state = play, msb_first)]
#[wire(revision("1.20".."1.20.2", command = 46))]
#[wire(revision("1.20.2".."1.20.3", command = 49))]
#[wire(revision("1.20.3".."1.20.5", command = 50))]
#[wire(revision("1.20.5".."1.21.2", command = 53))]
#[wire(revision("1.21.3".."1.21.4", command = 55))]
#[wire(revision("1.21.4".."1.21.5", command = 57))]
#[wire(revision("1.21.5".."1.21.6", command = 58))]
#[wire(revision("1.21.6".."1.22", command = 59))]
#[wire(revision("26.1".."26.2", command = 61))]
pub struct UpdateSignToServer<'a> {
    pub location: Position,
    #[wire(u8)]
    pub is_front_text: bool,
    #[wire(utf8, size = var_i32)]
    pub text1: &'a str,
    #[wire(utf8, size = var_i32)]
    pub text2: &'a str,
    #[wire(utf8, size = var_i32)]
    pub text3: &'a str,
    #[wire(utf8, size = var_i32)]
    pub text4: &'a str,
}

/// The player has edited a sign.
#[cfg(all(since = "1.14", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UpdateSign", to_server, state = play, msb_first)]
#[wire(revision("1.14".."1.16", command = 41))]
#[wire(revision("1.16".."1.16.2", command = 42))]
#[wire(revision("1.16.2".."1.19", command = 43))]
#[wire(revision("1.19".."1.19.1", command = 45))]
#[wire(revision("1.19.2".."1.20", command = 46))]
pub struct UpdateSignToServerV1_14<'a> {
    pub location: Position,
    #[wire(utf8, size = var_i32)]
    pub text1: &'a str,
    #[wire(utf8, size = var_i32)]
    pub text2: &'a str,
    #[wire(utf8, size = var_i32)]
    pub text3: &'a str,
    #[wire(utf8, size = var_i32)]
    pub text4: &'a str,
}

/// The player has edited a sign.
#[cfg(all(since = "1.8", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UpdateSign", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 18))]
#[wire(revision("1.9".."1.12", command = 25))]
#[wire(revision("1.12".."1.13", command = 28))]
#[wire(revision("1.13".."1.14", command = 38))]
pub struct UpdateSignToServerV1_8<'a> {
    pub location: PositionV1_8,
    #[wire(utf8, size = var_i32)]
    pub text1: &'a str,
    #[wire(utf8, size = var_i32)]
    pub text2: &'a str,
    #[wire(utf8, size = var_i32)]
    pub text3: &'a str,
    #[wire(utf8, size = var_i32)]
    pub text4: &'a str,
}
