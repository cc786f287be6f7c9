//! What the player does to blocks and entities. These layouts end with 1.18.2 or earlier.

use super::*;

/// The player digs, drops an item or stops using one.
#[cfg(all(since = "1.8", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.BlockDig", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 7))]
#[wire(revision("1.9".."1.12", command = 19))]
#[wire(revision("1.12".."1.13", command = 20))]
#[wire(revision("1.13".."1.14", command = 24))]
pub struct BlockDigV1_8 {
    #[wire(var_i32)]
    pub status: DigAction,
    pub location: PositionV1_8,
    #[wire(i8)]
    pub face: Face,
}

/// The player digs, drops an item or stops using one.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.BlockDig", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 7))]
pub struct BlockDigV1_7 {
    #[wire(i8)]
    pub status: DigAction,
    pub location: PositionIbi,
    #[wire(i8)]
    pub face: Face,
}

/// The server has handled the player's changes to blocks.
#[cfg(all(since = "1.14.4", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.AcknowledgePlayerDigging",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.14.4".."1.15", command = 92))]
#[wire(revision("1.15".."1.16", command = 8))]
#[wire(revision("1.16".."1.17", command = 7))]
#[wire(revision("1.17".."1.19", command = 8))]
pub struct AcknowledgePlayerDiggingV1_14_4 {
    pub location: Position,
    #[wire(var_i32)]
    pub block: i32,
    #[wire(var_i32)]
    pub status: i32,
    #[wire(u8)]
    pub successful: bool,
}

/// The player uses an item on a block.
#[cfg(all(since = "1.14", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.BlockPlace", to_server, state = play, msb_first)]
#[wire(revision("1.14".."1.16", command = 44))]
#[wire(revision("1.16".."1.16.2", command = 45))]
#[wire(revision("1.16.2".."1.19", command = 46))]
pub struct BlockPlaceV1_14 {
    #[wire(var_i32)]
    pub hand: Hand,
    pub location: Position,
    #[wire(var_i32)]
    pub direction: Face,
    #[wire(f32)]
    pub cursor_x: f32,
    #[wire(f32)]
    pub cursor_y: f32,
    #[wire(f32)]
    pub cursor_z: f32,
    #[wire(u8)]
    pub inside_block: bool,
}

/// The player uses an item on a block.
#[cfg(all(since = "1.11", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.BlockPlace", to_server, state = play, msb_first)]
#[wire(revision("1.11".."1.12", command = 28))]
#[wire(revision("1.12".."1.13", command = 31))]
#[wire(revision("1.13".."1.14", command = 41))]
pub struct BlockPlaceV1_11 {
    pub location: PositionV1_8,
    #[wire(var_i32)]
    pub direction: Face,
    #[wire(var_i32)]
    pub hand: Hand,
    #[wire(f32)]
    pub cursor_x: f32,
    #[wire(f32)]
    pub cursor_y: f32,
    #[wire(f32)]
    pub cursor_z: f32,
}

/// The player uses an item on a block.
#[cfg(all(since = "1.9", before = "1.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.BlockPlace", to_server, state = play, msb_first)]
#[wire(revision("1.9".."1.11", command = 28))]
pub struct BlockPlaceV1_9 {
    pub location: PositionV1_8,
    #[wire(var_i32)]
    pub direction: Face,
    #[wire(var_i32)]
    pub hand: Hand,
    #[wire(i8)]
    pub cursor_x: i8,
    #[wire(i8)]
    pub cursor_y: i8,
    #[wire(i8)]
    pub cursor_z: i8,
}

/// The player uses an item on a block.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.BlockPlace", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 8))]
pub struct BlockPlaceV1_8<'a> {
    pub location: PositionV1_8,
    #[wire(i8)]
    pub direction: Face,
    pub held_item: SlotV1_8<'a>,
    #[wire(i8)]
    pub cursor_x: i8,
    #[wire(i8)]
    pub cursor_y: i8,
    #[wire(i8)]
    pub cursor_z: i8,
}

/// The player uses an item on a block.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.BlockPlace", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 8))]
pub struct BlockPlaceV1_7<'a> {
    pub location: PositionIbi,
    #[wire(i8)]
    pub direction: Face,
    pub held_item: SlotV1_7<'a>,
    #[wire(i8)]
    pub cursor_x: i8,
    #[wire(i8)]
    pub cursor_y: i8,
    #[wire(i8)]
    pub cursor_z: i8,
}

/// The player uses the item in a hand.
#[cfg(all(since = "1.9", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UseItem", to_server, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 29))]
#[wire(revision("1.12".."1.13", command = 32))]
#[wire(revision("1.13".."1.14", command = 42))]
#[wire(revision("1.14".."1.16", command = 45))]
#[wire(revision("1.16".."1.16.2", command = 46))]
#[wire(revision("1.16.2".."1.19", command = 47))]
pub struct UseItemV1_9 {
    #[wire(var_i32)]
    pub hand: Hand,
}

/// The player attacks or uses an entity.
#[cfg(all(since = "1.9", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UseEntity", to_server, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 10))]
#[wire(revision("1.12".."1.12.1", command = 11))]
#[wire(revision("1.12.1".."1.13", command = 10))]
#[wire(revision("1.13".."1.14", command = 13))]
#[wire(revision("1.14".."1.16", command = 14))]
pub struct UseEntityV1_9 {
    #[wire(var_i32)]
    pub target: i32,
    #[wire(select = var_i32)]
    pub mouse: UseEntityMouse,
}

/// The player attacks or uses an entity.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UseEntity", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 2))]
pub struct UseEntityV1_8 {
    #[wire(var_i32)]
    pub target: i32,
    #[wire(select = var_i32)]
    pub mouse: UseEntityMouseV1_8,
}

#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum UseEntityMouseV1_8 {
    #[wire(case = 1)]
    Attack,
    #[wire(case = 2)]
    InteractAt {
        #[wire(f32)]
        x: f32,
        #[wire(f32)]
        y: f32,
        #[wire(f32)]
        z: f32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The player attacks or uses an entity.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UseEntity", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 2))]
pub struct UseEntityV1_7 {
    #[wire(i32)]
    pub target: i32,
    #[wire(select = i8)]
    pub mouse: UseEntityMouseV1_7,
}

#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum UseEntityMouseV1_7 {
    #[wire(case = 1)]
    Attack,
    #[wire(case = 2)]
    InteractAt {
        #[wire(f32)]
        x: f32,
        #[wire(f32)]
        y: f32,
        #[wire(f32)]
        z: f32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i8),
}

/// The player swings an arm.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ArmAnimation", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 10))]
pub struct ArmAnimationV1_8;

/// The player swings an arm.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ArmAnimation", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 10))]
pub struct ArmAnimationV1_7 {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub animation: i8,
}

/// The player sneaks, sprints, leaves a bed or jumps with a horse.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.EntityAction", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 11))]
pub struct EntityActionV1_8 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(var_i32)]
    pub action_id: EntityActionActionIdV1_8,
    #[wire(var_i32)]
    pub jump_boost: i32,
}

#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntityActionActionIdV1_8 {
    #[wire(value = 0)]
    StartSneaking,
    #[wire(value = 1)]
    StopSneaking,
    #[wire(value = 2)]
    StopSleeping,
    #[wire(value = 3)]
    StartSprinting,
    #[wire(value = 4)]
    StopSprinting,
    #[wire(value = 5)]
    StartRidingJump,
    #[wire(value = 6)]
    OpenInventory,
    #[wire(other)]
    Other(i32),
}

/// The player sneaks, sprints, leaves a bed or jumps with a horse.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.EntityAction", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 11))]
pub struct EntityActionV1_7 {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub action_id: EntityActionActionIdV1_7,
    #[wire(i32)]
    pub jump_boost: i32,
}

#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntityActionActionIdV1_7 {
    #[wire(value = 1)]
    StartSneaking,
    #[wire(value = 2)]
    StopSneaking,
    #[wire(value = 3)]
    StopSleeping,
    #[wire(value = 4)]
    StartSprinting,
    #[wire(value = 5)]
    StopSprinting,
    #[wire(value = 6)]
    StartRidingJump,
    #[wire(value = 7)]
    StopRidingJump,
    #[wire(value = 8)]
    OpenInventory,
    #[wire(other)]
    Other(i8),
}
