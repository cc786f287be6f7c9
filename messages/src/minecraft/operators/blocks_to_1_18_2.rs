//! Blocks that only operators can edit. These layouts end with 1.18.2 or earlier.

use super::*;

/// Sets a command block.
#[cfg(all(since = "1.13", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.UpdateCommandBlock",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.13".."1.14", command = 34))]
pub struct UpdateCommandBlockV1_13<'a> {
    pub location: PositionV1_8,
    #[wire(utf8, size = var_i32)]
    pub command: &'a str,
    #[wire(var_i32)]
    pub mode: i32,
    #[wire(u8)]
    pub flags: u8,
}

/// Sets a jigsaw block.
#[cfg(all(since = "1.14", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UpdateJigsawBlock", to_server, state = play, msb_first)]
#[wire(revision("1.14".."1.16", command = 39))]
pub struct UpdateJigsawBlockV1_14<'a> {
    pub location: Position,
    #[wire(utf8, size = var_i32)]
    pub attachment_type: &'a str,
    #[wire(utf8, size = var_i32)]
    pub target_pool: &'a str,
    #[wire(utf8, size = var_i32)]
    pub final_state: &'a str,
}

/// Sets a structure block.
#[cfg(all(since = "1.14", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.UpdateStructureBlock",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.14".."1.16", command = 40))]
#[wire(revision("1.16".."1.16.2", command = 41))]
#[wire(revision("1.16.2".."1.19", command = 42))]
pub struct UpdateStructureBlockV1_14<'a> {
    pub location: Position,
    #[wire(var_i32)]
    pub action: i32,
    #[wire(var_i32)]
    pub mode: i32,
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(i8, name = "offset_x")]
    pub offset_x: i8,
    #[wire(i8, name = "offset_y")]
    pub offset_y: i8,
    #[wire(i8, name = "offset_z")]
    pub offset_z: i8,
    #[wire(i8, name = "size_x")]
    pub size_x: i8,
    #[wire(i8, name = "size_y")]
    pub size_y: i8,
    #[wire(i8, name = "size_z")]
    pub size_z: i8,
    #[wire(var_i32)]
    pub mirror: i32,
    #[wire(var_i32)]
    pub rotation: i32,
    #[wire(utf8, size = var_i32)]
    pub metadata: &'a str,
    #[wire(f32)]
    pub integrity: f32,
    #[wire(var_i64)]
    pub seed: i64,
    #[wire(u8)]
    pub flags: u8,
}

/// Sets a structure block.
#[cfg(all(since = "1.13", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.UpdateStructureBlock",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.13".."1.14", command = 37))]
pub struct UpdateStructureBlockV1_13<'a> {
    pub location: PositionV1_8,
    #[wire(var_i32)]
    pub action: i32,
    #[wire(var_i32)]
    pub mode: i32,
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(i8, name = "offset_x")]
    pub offset_x: i8,
    #[wire(i8, name = "offset_y")]
    pub offset_y: i8,
    #[wire(i8, name = "offset_z")]
    pub offset_z: i8,
    #[wire(i8, name = "size_x")]
    pub size_x: i8,
    #[wire(i8, name = "size_y")]
    pub size_y: i8,
    #[wire(i8, name = "size_z")]
    pub size_z: i8,
    #[wire(var_i32)]
    pub mirror: i32,
    #[wire(var_i32)]
    pub rotation: i32,
    #[wire(utf8, size = var_i32)]
    pub metadata: &'a str,
    #[wire(f32)]
    pub integrity: f32,
    #[wire(var_i64)]
    pub seed: i64,
    #[wire(u8)]
    pub flags: u8,
}

/// Asks for a block entity's NBT.
#[cfg(all(since = "1.13", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.QueryBlockNbt", to_server, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 1))]
pub struct QueryBlockNbtV1_13 {
    #[wire(var_i32)]
    pub transaction_id: i32,
    pub location: PositionV1_8,
}
