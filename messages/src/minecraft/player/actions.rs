//! What the player does to blocks and entities.

use super::*;

/// The player digs, drops an item or stops using one.
#[cfg(since = "1.19")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.BlockDig", to_server, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 28))]
#[wire(revision("1.19.2".."1.19.3", command = 29))]
#[wire(revision("1.19.3".."1.19.4", command = 28))]
#[wire(revision("1.19.4".."1.20.2", command = 29))]
#[wire(revision("1.20.2".."1.20.3", command = 32))]
#[wire(revision("1.20.3".."1.20.5", command = 33))]
#[wire(revision("1.20.5".."1.21.2", command = 36))]
#[wire(revision("1.21.3".."1.21.4", command = 38))]
#[wire(revision("1.21.4".."1.21.6", command = 39))]
#[wire(revision("1.21.6".."1.22", command = 40))]
#[wire(revision("26.1".."26.2", command = 41))]
pub struct BlockDig {
    #[wire(var_i32)]
    pub status: DigAction,
    pub location: Position,
    #[wire(i8)]
    pub face: Face,
    #[wire(var_i32)]
    pub sequence: i32,
}

/// The player digs, drops an item or stops using one.
#[cfg(all(since = "1.14", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.BlockDig", to_server, state = play, msb_first)]
#[wire(revision("1.14".."1.16", command = 26))]
#[wire(revision("1.16".."1.17", command = 27))]
#[wire(revision("1.17".."1.19", command = 26))]
pub struct BlockDigV1_14 {
    #[wire(var_i32)]
    pub status: DigAction,
    pub location: Position,
    #[wire(i8)]
    pub face: Face,
}

/// The server has handled the player's changes to blocks.
#[cfg(since = "1.19")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.AcknowledgePlayerDigging",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.19".."1.19.4", command = 5))]
#[wire(revision("1.19.4".."1.20.2", command = 6))]
#[wire(revision("1.20.2".."1.21.5", command = 5))]
#[wire(revision("1.21.5".."26.2", command = 4))]
pub struct AcknowledgePlayerDigging {
    #[wire(var_i32)]
    pub sequence_id: i32,
}

/// The player uses an item on a block.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.BlockPlace", to_server, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 66))]
pub struct BlockPlace {
    #[wire(var_i32)]
    pub hand: OpenBookHand,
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
    #[wire(u8)]
    pub world_border_hit: bool,
    #[wire(var_i32)]
    pub sequence: i32,
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenBookHand {
    #[wire(value = 0)]
    MainHand,
    #[wire(value = 1)]
    OffHand,
    #[wire(other)]
    Other(i32),
}

/// The player uses an item on a block.
#[cfg(all(since = "1.21.3", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.BlockPlace", to_server, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 58))]
#[wire(revision("1.21.4".."1.21.5", command = 60))]
#[wire(revision("1.21.5".."1.21.6", command = 62))]
#[wire(revision("1.21.6".."1.22", command = 63))]
pub struct BlockPlaceV1_21_3 {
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
    #[wire(u8)]
    pub world_border_hit: bool,
    #[wire(var_i32)]
    pub sequence: i32,
}

/// The player uses an item on a block.
#[cfg(all(since = "1.19", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.BlockPlace", to_server, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 48))]
#[wire(revision("1.19.2".."1.20.2", command = 49))]
#[wire(revision("1.20.2".."1.20.3", command = 52))]
#[wire(revision("1.20.3".."1.20.5", command = 53))]
#[wire(revision("1.20.5".."1.21.2", command = 56))]
pub struct BlockPlaceV1_19 {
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
    #[wire(var_i32)]
    pub sequence: i32,
}

/// The player uses the item in a hand.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UseItem", to_server, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 67))]
pub struct UseItem {
    #[wire(var_i32)]
    pub hand: OpenBookHand,
    #[wire(var_i32)]
    pub sequence: i32,
    pub rotation: Vec2f,
}

/// The player uses the item in a hand.
#[cfg(all(since = "1.21", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UseItem", to_server, state = play, msb_first)]
#[wire(revision("1.21".."1.21.2", command = 57))]
#[wire(revision("1.21.3".."1.21.4", command = 59))]
#[wire(revision("1.21.4".."1.21.5", command = 61))]
#[wire(revision("1.21.5".."1.21.6", command = 63))]
#[wire(revision("1.21.6".."1.22", command = 64))]
pub struct UseItemV1_21 {
    #[wire(var_i32)]
    pub hand: Hand,
    #[wire(var_i32)]
    pub sequence: i32,
    pub rotation: Vec2f,
}

/// The player uses the item in a hand.
#[cfg(all(since = "1.19", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UseItem", to_server, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 49))]
#[wire(revision("1.19.2".."1.20.2", command = 50))]
#[wire(revision("1.20.2".."1.20.3", command = 53))]
#[wire(revision("1.20.3".."1.20.5", command = 54))]
#[wire(revision("1.20.5".."1.21", command = 57))]
pub struct UseItemV1_19 {
    #[wire(var_i32)]
    pub hand: Hand,
    #[wire(var_i32)]
    pub sequence: i32,
}

/// The player attacks or uses an entity.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UseEntity", to_server, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 26))]
pub struct UseEntity {
    #[wire(var_i32)]
    pub target: i32,
    #[wire(var_i32)]
    pub hand: OpenBookHand,
    pub location: LpVec3,
    #[wire(u8)]
    pub sneaking: bool,
}

/// The player attacks or uses an entity.
#[cfg(all(since = "1.16", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.UseEntity", to_server, state = play, msb_first)]
#[wire(revision("1.16".."1.17", command = 14))]
#[wire(revision("1.17".."1.19", command = 13))]
#[wire(revision("1.19".."1.19.1", command = 15))]
#[wire(revision("1.19.2".."1.19.3", command = 16))]
#[wire(revision("1.19.3".."1.19.4", command = 15))]
#[wire(revision("1.19.4".."1.20.2", command = 16))]
#[wire(revision("1.20.2".."1.20.3", command = 18))]
#[wire(revision("1.20.3".."1.20.5", command = 19))]
#[wire(revision("1.20.5".."1.21.2", command = 22))]
#[wire(revision("1.21.3".."1.21.6", command = 24))]
#[wire(revision("1.21.6".."1.22", command = 25))]
pub struct UseEntityV1_16 {
    #[wire(var_i32)]
    pub target: i32,
    #[wire(select = var_i32)]
    pub mouse: UseEntityMouse,
    #[wire(u8)]
    pub sneaking: bool,
}

#[cfg(all(since = "1.9", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum UseEntityMouse {
    #[wire(case = 0)]
    Interact {
        #[wire(var_i32)]
        hand: Hand,
    },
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
        #[wire(var_i32)]
        hand: Hand,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The player attacks an entity.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Attack", to_server, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 1))]
pub struct Attack {
    #[wire(var_i32)]
    pub entity_id: i32,
}

/// The player swings an arm.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ArmAnimation", to_server, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 63))]
pub struct ArmAnimation {
    #[wire(var_i32)]
    pub hand: OpenBookHand,
}

/// The player swings an arm.
#[cfg(all(since = "1.9", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ArmAnimation", to_server, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 26))]
#[wire(revision("1.12".."1.13", command = 29))]
#[wire(revision("1.13".."1.14", command = 39))]
#[wire(revision("1.14".."1.16", command = 42))]
#[wire(revision("1.16".."1.16.2", command = 43))]
#[wire(revision("1.16.2".."1.19", command = 44))]
#[wire(revision("1.19".."1.19.1", command = 46))]
#[wire(revision("1.19.2".."1.20.2", command = 47))]
#[wire(revision("1.20.2".."1.20.3", command = 50))]
#[wire(revision("1.20.3".."1.20.5", command = 51))]
#[wire(revision("1.20.5".."1.21.2", command = 54))]
#[wire(revision("1.21.3".."1.21.4", command = 56))]
#[wire(revision("1.21.4".."1.21.5", command = 58))]
#[wire(revision("1.21.5".."1.21.6", command = 59))]
#[wire(revision("1.21.6".."1.22", command = 60))]
pub struct ArmAnimationV1_9 {
    #[wire(var_i32)]
    pub hand: Hand,
}

/// The player sneaks, sprints, leaves a bed or jumps with a horse.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.EntityAction", to_server, state = play, msb_first)]
#[wire(revision("1.21.6".."1.22", command = 41))]
#[wire(revision("26.1".."26.2", command = 42))]
pub struct EntityAction {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(var_i32)]
    pub action_id: EntityActionActionId,
    #[wire(var_i32)]
    pub jump_boost: i32,
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntityActionActionId {
    #[wire(value = 0)]
    StopSleeping,
    #[wire(value = 1)]
    StartSprinting,
    #[wire(value = 2)]
    StopSprinting,
    #[wire(value = 3)]
    StartRidingJump,
    #[wire(value = 4)]
    StopRidingJump,
    #[wire(value = 5)]
    OpenInventory,
    #[wire(value = 6)]
    StartFallFlying,
    #[wire(other)]
    Other(i32),
}

/// The player sneaks, sprints, leaves a bed or jumps with a horse.
#[cfg(all(since = "1.9", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.EntityAction", to_server, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 20))]
#[wire(revision("1.12".."1.13", command = 21))]
#[wire(revision("1.13".."1.14", command = 25))]
#[wire(revision("1.14".."1.16", command = 27))]
#[wire(revision("1.16".."1.17", command = 28))]
#[wire(revision("1.17".."1.19", command = 27))]
#[wire(revision("1.19".."1.19.1", command = 29))]
#[wire(revision("1.19.2".."1.19.3", command = 30))]
#[wire(revision("1.19.3".."1.19.4", command = 29))]
#[wire(revision("1.19.4".."1.20.2", command = 30))]
#[wire(revision("1.20.2".."1.20.3", command = 33))]
#[wire(revision("1.20.3".."1.20.5", command = 34))]
#[wire(revision("1.20.5".."1.21.2", command = 37))]
#[wire(revision("1.21.3".."1.21.4", command = 39))]
#[wire(revision("1.21.4".."1.21.6", command = 40))]
pub struct EntityActionV1_9 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(var_i32)]
    pub action_id: EntityActionActionIdV1_9,
    #[wire(var_i32)]
    pub jump_boost: i32,
}

#[cfg(all(since = "1.9", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntityActionActionIdV1_9 {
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
    StopRidingJump,
    #[wire(value = 7)]
    OpenInventory,
    #[wire(value = 8)]
    StartFallFlying,
    #[wire(other)]
    Other(i32),
}

/// A spectator goes to an entity.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Spectate", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 24))]
#[wire(revision("1.9".."1.12", command = 27))]
#[wire(revision("1.12".."1.13", command = 30))]
#[wire(revision("1.13".."1.14", command = 40))]
#[wire(revision("1.14".."1.16", command = 43))]
#[wire(revision("1.16".."1.16.2", command = 44))]
#[wire(revision("1.16.2".."1.19", command = 45))]
#[wire(revision("1.19".."1.19.1", command = 47))]
#[wire(revision("1.19.2".."1.20.2", command = 48))]
#[wire(revision("1.20.2".."1.20.3", command = 51))]
#[wire(revision("1.20.3".."1.20.5", command = 52))]
#[wire(revision("1.20.5".."1.21.2", command = 55))]
#[wire(revision("1.21.3".."1.21.4", command = 57))]
#[wire(revision("1.21.4".."1.21.5", command = 59))]
#[wire(revision("1.21.5".."1.22", command = 61))]
#[wire(revision("26.1".."26.2", command = 64))]
pub struct Spectate {
    pub target: Uuid,
}

/// A spectator looks through an entity's eyes.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SpectateEntity", to_server, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 62))]
pub struct SpectateEntity {
    #[wire(var_i32)]
    pub entity_id: i32,
}
