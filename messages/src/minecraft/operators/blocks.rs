//! Blocks that only operators can edit.

use super::*;

/// Sets a command block.
#[cfg(since = "1.14")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.UpdateCommandBlock",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.14".."1.16", command = 36))]
#[wire(revision("1.16".."1.16.2", command = 37))]
#[wire(revision("1.16.2".."1.19", command = 38))]
#[wire(revision("1.19".."1.19.1", command = 40))]
#[wire(revision("1.19.2".."1.20.2", command = 41))]
#[wire(revision("1.20.2".."1.20.3", command = 44))]
#[wire(revision("1.20.3".."1.20.5", command = 45))]
#[wire(revision("1.20.5".."1.21.2", command = 48))]
#[wire(revision("1.21.3".."1.21.4", command = 50))]
#[wire(revision("1.21.4".."1.21.6", command = 52))]
#[wire(revision("1.21.6".."1.22", command = 53))]
#[wire(revision("26.1".."26.2", command = 54))]
pub struct UpdateCommandBlock<'a> {
    pub location: Position,
    #[wire(utf8, size = var_i32)]
    pub command: &'a str,
    #[wire(var_i32)]
    pub mode: i32,
    #[wire(u8)]
    pub flags: u8,
}

/// Sets the command block of a minecart.
#[cfg(since = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.UpdateCommandBlockMinecart",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.13".."1.14", command = 35))]
#[wire(revision("1.14".."1.16", command = 37))]
#[wire(revision("1.16".."1.16.2", command = 38))]
#[wire(revision("1.16.2".."1.19", command = 39))]
#[wire(revision("1.19".."1.19.1", command = 41))]
#[wire(revision("1.19.2".."1.20.2", command = 42))]
#[wire(revision("1.20.2".."1.20.3", command = 45))]
#[wire(revision("1.20.3".."1.20.5", command = 46))]
#[wire(revision("1.20.5".."1.21.2", command = 49))]
#[wire(revision("1.21.3".."1.21.4", command = 51))]
#[wire(revision("1.21.4".."1.21.6", command = 53))]
#[wire(revision("1.21.6".."1.22", command = 54))]
#[wire(revision("26.1".."26.2", command = 55))]
pub struct UpdateCommandBlockMinecart<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(utf8, size = var_i32)]
    pub command: &'a str,
    #[wire(u8, name = "track_output")]
    pub track_output: bool,
}

/// Sets a jigsaw block.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UpdateJigsawBlock", to_server, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 48))]
#[wire(revision("1.20.5".."1.21.2", command = 51))]
#[wire(revision("1.21.3".."1.21.4", command = 53))]
#[wire(revision("1.21.4".."1.21.6", command = 55))]
#[wire(revision("1.21.6".."1.22", command = 56))]
#[wire(revision("26.1".."26.2", command = 58))]
pub struct UpdateJigsawBlock<'a> {
    pub location: Position,
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(utf8, size = var_i32)]
    pub target: &'a str,
    #[wire(utf8, size = var_i32)]
    pub pool: &'a str,
    #[wire(utf8, size = var_i32)]
    pub final_state: &'a str,
    #[wire(utf8, size = var_i32)]
    pub joint_type: &'a str,
    #[wire(var_i32, name = "selection_priority")]
    pub selection_priority: i32,
    #[wire(var_i32, name = "placement_priority")]
    pub placement_priority: i32,
}

/// Sets a jigsaw block.
#[cfg(all(since = "1.16", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UpdateJigsawBlock", to_server, state = play, msb_first)]
#[wire(revision("1.16".."1.16.2", command = 40))]
#[wire(revision("1.16.2".."1.19", command = 41))]
#[wire(revision("1.19".."1.19.1", command = 43))]
#[wire(revision("1.19.2".."1.20.2", command = 44))]
#[wire(revision("1.20.2".."1.20.3", command = 47))]
pub struct UpdateJigsawBlockV1_16<'a> {
    pub location: Position,
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(utf8, size = var_i32)]
    pub target: &'a str,
    #[wire(utf8, size = var_i32)]
    pub pool: &'a str,
    #[wire(utf8, size = var_i32)]
    pub final_state: &'a str,
    #[wire(utf8, size = var_i32)]
    pub joint_type: &'a str,
}

/// Sets a structure block.
#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.UpdateStructureBlock",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.21.5".."1.21.6", command = 56))]
#[wire(revision("1.21.6".."1.22", command = 57))]
#[wire(revision("26.1".."26.2", command = 59))]
pub struct UpdateStructureBlock<'a> {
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
    #[wire(var_i32)]
    pub seed: i32,
    #[wire(u8)]
    pub flags: UpdateStructureBlockFlags,
}

#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpdateStructureBlockFlags {
    #[wire(value = 0)]
    IgnoreEntities,
    #[wire(value = 1)]
    ShowAir,
    #[wire(value = 2)]
    ShowBoundingBox,
    #[wire(value = 3)]
    Strict,
    #[wire(other)]
    Other(u8),
}

/// Sets a structure block.
#[cfg(all(since = "1.19", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.UpdateStructureBlock",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.19".."1.19.1", command = 44))]
#[wire(revision("1.19.2".."1.20.2", command = 45))]
#[wire(revision("1.20.2".."1.20.3", command = 48))]
#[wire(revision("1.20.3".."1.20.5", command = 49))]
#[wire(revision("1.20.5".."1.21.2", command = 52))]
#[wire(revision("1.21.3".."1.21.4", command = 54))]
#[wire(revision("1.21.4".."1.21.5", command = 56))]
pub struct UpdateStructureBlockV1_19<'a> {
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
    #[wire(var_i32)]
    pub seed: i32,
    #[wire(u8)]
    pub flags: u8,
}

/// Builds from a jigsaw block.
#[cfg(since = "1.16")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.GenerateStructure", to_server, state = play, msb_first)]
#[wire(revision("1.16".."1.17", command = 15))]
#[wire(revision("1.17".."1.19", command = 14))]
#[wire(revision("1.19".."1.19.1", command = 16))]
#[wire(revision("1.19.2".."1.19.3", command = 17))]
#[wire(revision("1.19.3".."1.19.4", command = 16))]
#[wire(revision("1.19.4".."1.20.2", command = 17))]
#[wire(revision("1.20.2".."1.20.3", command = 19))]
#[wire(revision("1.20.3".."1.20.5", command = 20))]
#[wire(revision("1.20.5".."1.21.2", command = 23))]
#[wire(revision("1.21.3".."1.21.6", command = 25))]
#[wire(revision("1.21.6".."1.22", command = 26))]
#[wire(revision("26.1".."26.2", command = 27))]
pub struct GenerateStructure {
    pub location: Position,
    #[wire(var_i32)]
    pub levels: i32,
    #[wire(u8)]
    pub keep_jigsaws: bool,
}

/// Sets a test block.
#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetTestBlock", to_server, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 57))]
#[wire(revision("1.21.6".."1.22", command = 58))]
#[wire(revision("26.1".."26.2", command = 60))]
pub struct SetTestBlock<'a> {
    pub position: Position,
    #[wire(var_i32)]
    pub mode: i32,
    #[wire(utf8, size = var_i32)]
    pub message: &'a str,
}

/// Runs or changes a test.
#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.TestInstanceBlockAction",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.21.5".."1.21.6", command = 60))]
#[wire(revision("1.21.6".."1.22", command = 62))]
#[wire(revision("26.1".."26.2", command = 65))]
pub struct TestInstanceBlockAction<'a> {
    pub pos: Position,
    #[wire(var_i32)]
    pub action: i32,
    pub data: TestInstanceBlockActionData<'a>,
}

#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TestInstanceBlockActionData<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub test: Option<&'a str>,
    pub size: Vec3i,
    #[wire(var_i32)]
    pub rotation: i32,
    #[wire(u8)]
    pub ignore_entities: bool,
    #[wire(var_i32)]
    pub status: i32,
    #[wire(select = u8, when = u8)]
    pub error_message: Option<NbtValue<'a>>,
}

/// How a test stands.
#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.TestInstanceBlockStatus",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.5".."1.21.9", command = 119))]
#[wire(revision("1.21.9".."1.22", command = 124))]
#[wire(revision("26.1".."26.2", command = 126))]
pub struct TestInstanceBlockStatus<'a> {
    #[wire(select = u8)]
    pub status: NbtValue<'a>,
    #[wire(when = u8)]
    pub size: Option<Vec3i>,
}

/// Marks a block for a test.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.GameTestHighlightPos",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.9".."1.22", command = 39))]
#[wire(revision("26.1".."26.2", command = 40))]
pub struct GameTestHighlightPos {
    pub absolute_pos: Position,
    pub relative_pos: Position,
}

/// Asks for a block entity's NBT.
#[cfg(since = "1.14")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.QueryBlockNbt", to_server, state = play, msb_first)]
#[wire(revision("1.14".."1.22", command = 1))]
#[wire(revision("26.1".."26.2", command = 2))]
pub struct QueryBlockNbt {
    #[wire(var_i32)]
    pub transaction_id: i32,
    pub location: Position,
}

/// Asks for an entity's NBT.
#[cfg(since = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.QueryEntityNbt", to_server, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 12))]
#[wire(revision("1.14".."1.17", command = 13))]
#[wire(revision("1.17".."1.19", command = 12))]
#[wire(revision("1.19".."1.19.1", command = 14))]
#[wire(revision("1.19.2".."1.19.3", command = 15))]
#[wire(revision("1.19.3".."1.19.4", command = 14))]
#[wire(revision("1.19.4".."1.20.2", command = 15))]
#[wire(revision("1.20.2".."1.20.3", command = 17))]
#[wire(revision("1.20.3".."1.20.5", command = 18))]
#[wire(revision("1.20.5".."1.21.2", command = 21))]
#[wire(revision("1.21.3".."1.21.6", command = 23))]
#[wire(revision("1.21.6".."1.22", command = 24))]
#[wire(revision("26.1".."26.2", command = 25))]
pub struct QueryEntityNbt {
    #[wire(var_i32)]
    pub transaction_id: i32,
    #[wire(var_i32)]
    pub entity_id: i32,
}

/// The NBT that was asked for.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.NbtQueryResponse", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.3", command = 105))]
#[wire(revision("1.20.3".."1.20.5", command = 107))]
#[wire(revision("1.20.5".."1.21.2", command = 110))]
#[wire(revision("1.21.3".."1.21.5", command = 117))]
#[wire(revision("1.21.5".."1.21.9", command = 116))]
#[wire(revision("1.21.9".."1.22", command = 121))]
#[wire(revision("26.1".."26.2", command = 123))]
pub struct NbtQueryResponse<'a> {
    #[wire(var_i32)]
    pub transaction_id: i32,
    #[wire(select = u8, unless = 0)]
    pub nbt: Option<NbtValue<'a>>,
}

/// The NBT that was asked for.
#[cfg(all(since = "1.13", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.NbtQueryResponse", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 29))]
#[wire(revision("1.14".."1.15", command = 84))]
#[wire(revision("1.15".."1.16", command = 85))]
#[wire(revision("1.16".."1.17", command = 84))]
#[wire(revision("1.17".."1.18", command = 95))]
#[wire(revision("1.18".."1.19", command = 96))]
#[wire(revision("1.19".."1.19.1", command = 97))]
#[wire(revision("1.19.2".."1.19.3", command = 100))]
#[wire(revision("1.19.3".."1.19.4", command = 98))]
#[wire(revision("1.19.4".."1.20.2", command = 102))]
pub struct NbtQueryResponseV1_13<'a> {
    #[wire(var_i32)]
    pub transaction_id: i32,
    #[wire(unless = 0)]
    pub nbt: Option<NbtEntry<'a>>,
}
