//! Blocks that change. These layouts end with 1.7 or earlier.

use super::*;

/// Several blocks of a chunk change.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MultiBlockChange", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 34))]
pub struct MultiBlockChangeV1_7<'a> {
    #[wire(i32)]
    pub chunk_x: i32,
    #[wire(i32)]
    pub chunk_z: i32,
    #[wire(i16)]
    pub record_count: Derived,
    #[wire(i32)]
    pub data_length: i32,
    #[wire(count = record_count)]
    pub records: &'a [MultiBlockChangeRecordsV1_7],
}

#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MultiBlockChangeRecordsV1_7 {
    #[wire(u4)]
    pub metadata: u8,
    #[wire(u12)]
    pub block_id: u16,
    #[wire(u8)]
    pub y: u8,
    #[wire(u4)]
    pub z: u8,
    #[wire(u4)]
    pub x: u8,
}

/// A block does something, as a piston or a chest does.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.BlockAction", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 36))]
pub struct BlockActionV1_7 {
    pub location: PositionIsi,
    #[wire(u8)]
    pub byte1: u8,
    #[wire(u8)]
    pub byte2: u8,
    #[wire(var_i32)]
    pub block_id: i32,
}

/// How far a block has cracked.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.BlockBreakAnimation",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.7".."1.8", command = 37))]
pub struct BlockBreakAnimationV1_7 {
    #[wire(var_i32)]
    pub entity_id: i32,
    pub location: PositionIii,
    #[wire(i8)]
    pub destroy_stage: i8,
}

/// A block entity's NBT.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TileEntityData", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 53))]
pub struct TileEntityDataV1_7<'a> {
    pub location: PositionIsi,
    #[wire(u8)]
    pub action: u8,
    #[wire(size = i16, unless = -1)]
    pub nbt_data: Option<&'a [u8]>,
}

/// A sign's text.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UpdateSign", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 51))]
pub struct UpdateSignToClientV1_7<'a> {
    pub location: PositionIsi,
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
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UpdateSign", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 18))]
pub struct UpdateSignToServerV1_7<'a> {
    pub location: PositionIsi,
    #[wire(utf8, size = var_i32)]
    pub text1: &'a str,
    #[wire(utf8, size = var_i32)]
    pub text2: &'a str,
    #[wire(utf8, size = var_i32)]
    pub text3: &'a str,
    #[wire(utf8, size = var_i32)]
    pub text4: &'a str,
}
