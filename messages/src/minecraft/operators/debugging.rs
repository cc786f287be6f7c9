//! Values for the debug screen.

use super::*;

/// A sample of the server's timings.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DebugSample", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21.5", command = 27))]
#[wire(revision("1.21.5".."1.21.9", command = 26))]
#[wire(revision("1.21.9".."26.2", command = 30))]
pub struct DebugSample<'a> {
    #[wire(i64, count = var_i32)]
    pub sample: &'a [i64],
    #[wire(var_i32)]
    pub r#type: i32,
}

/// Asks for samples of timings.
#[cfg(all(since = "1.20.5", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.DebugSampleSubscription",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.20.5".."1.21.2", command = 19))]
#[wire(revision("1.21.3".."1.21.6", command = 21))]
#[wire(revision("1.21.6".."1.21.9", command = 22))]
pub struct DebugSampleSubscription {
    #[wire(var_i32)]
    pub r#type: i32,
}

/// Asks for kinds of debug values.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.DebugSubscriptionRequest",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.21.9".."1.22", command = 22))]
#[wire(revision("26.1".."26.2", command = 23))]
pub struct DebugSubscriptionRequest<'a> {
    #[wire(var_i32, count = var_i32)]
    pub subscriptions: &'a [DebugSubscriptionDataType],
}

/// A debug value of a block.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DebugBlockValue", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."26.2", command = 26))]
pub struct DebugBlockValue<'a> {
    pub block_pos: Position,
    pub update: DebugSubscriptionUpdate<'a>,
}

/// A debug value of a chunk.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DebugChunkValue", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."26.2", command = 27))]
pub struct DebugChunkValue<'a> {
    pub chunk_pos: PackedChunkPos,
    pub update: DebugSubscriptionUpdate<'a>,
}

/// A debug value of an entity.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DebugEntityValue", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."26.2", command = 28))]
pub struct DebugEntityValue<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    pub update: DebugSubscriptionUpdate<'a>,
}

/// A debug event.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DebugEvent", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."26.2", command = 29))]
pub struct DebugEvent<'a> {
    pub event: DebugSubscriptionEvent<'a>,
}

/// The bounds of a structure and its pieces.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DebugStructureInfo<'a> {
    pub bounding_box_min: Position,
    pub bounding_box_max: Position,
    #[wire(count = var_i32)]
    pub pieces: &'a [DebugStructureInfoPieces],
}

#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DebugStructureInfoPieces {
    pub bounding_box_min: Position,
    pub bounding_box_max: Position,
    #[wire(u8)]
    pub is_start: bool,
}

/// A kind of debug value.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DebugSubscriptionDataType {
    #[wire(value = 0)]
    DedicatedServerTickTime,
    #[wire(value = 1)]
    Bees,
    #[wire(value = 2)]
    Brains,
    #[wire(value = 3)]
    Breezes,
    #[wire(value = 4)]
    GoalSelectors,
    #[wire(value = 5)]
    EntityPaths,
    #[wire(value = 6)]
    EntityBlockIntersections,
    #[wire(value = 7)]
    BeeHives,
    #[wire(value = 8)]
    Pois,
    #[wire(value = 9)]
    RedstoneWireOrientations,
    #[wire(value = 10)]
    VillageSections,
    #[wire(value = 11)]
    Raids,
    #[wire(value = 12)]
    Structures,
    #[wire(value = 13)]
    GameEventListeners,
    #[wire(value = 14)]
    NeighborUpdates,
    #[wire(value = 15)]
    GameEvents,
    #[wire(other)]
    Other(i32),
}

/// The path that a mob follows.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct Path<'a> {
    #[wire(u8)]
    pub reached: bool,
    #[wire(i32)]
    pub next_node_index: i32,
    pub target: Position,
    #[wire(count = var_i32)]
    pub nodes: &'a [Node],
    pub debug_data: PathDebugData<'a>,
}

/// The nodes that a search for a path tried.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PathDebugData<'a> {
    #[wire(count = var_i32)]
    pub open_set: &'a [Node],
    #[wire(count = var_i32)]
    pub closed_set: &'a [Node],
    #[wire(count = var_i32)]
    pub target_nodes: &'a [Node],
}

/// A node of a path.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct Node {
    pub position: Vec3i32,
    #[wire(f32)]
    pub walked_distance: f32,
    #[wire(f32)]
    pub cost_malus: f32,
    #[wire(u8)]
    pub closed: bool,
    #[wire(var_i32)]
    pub r#type: NodeType,
    #[wire(f32)]
    pub f: f32,
}

#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeType {
    #[wire(value = 0)]
    Blocked,
    #[wire(value = 1)]
    Open,
    #[wire(value = 2)]
    Walkable,
    #[wire(value = 3)]
    WalkableDoor,
    #[wire(value = 4)]
    Trapdoor,
    #[wire(value = 5)]
    PowderSnow,
    #[wire(value = 6)]
    DangerPowderSnow,
    #[wire(value = 7)]
    Fence,
    #[wire(value = 8)]
    Lava,
    #[wire(value = 9)]
    Water,
    #[wire(value = 10)]
    WaterBorder,
    #[wire(value = 11)]
    Rail,
    #[wire(value = 12)]
    UnpassableRail,
    #[wire(value = 13)]
    DangerFire,
    #[wire(value = 14)]
    DamageFire,
    #[wire(value = 15)]
    DangerOther,
    #[wire(value = 16)]
    DamageOther,
    #[wire(value = 17)]
    DoorOpen,
    #[wire(value = 18)]
    DoorWoodClosed,
    #[wire(value = 19)]
    DoorIronClosed,
    #[wire(value = 20)]
    Breach,
    #[wire(value = 21)]
    Leaves,
    #[wire(value = 22)]
    StickyHoney,
    #[wire(value = 23)]
    Cocoa,
    #[wire(value = 24)]
    DamageCautious,
    #[wire(value = 25)]
    DangerTrapdoor,
    #[wire(other)]
    Other(i32),
}
