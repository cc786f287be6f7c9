//! What a debug value holds.

use super::*;

/// A debug event of some kind.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
#[allow(clippy::large_enum_variant)]
pub enum DebugSubscriptionEvent<'a> {
    #[wire(case = 0)]
    DedicatedServerTickTime,
    #[wire(case = 1)]
    Bees {
        #[wire(when = u8)]
        hive_pos: Option<Position>,
        #[wire(when = u8)]
        flower_pos: Option<Position>,
        #[wire(var_i32)]
        travel_ticks: i32,
        #[wire(count = var_i32)]
        blacklisted_hives: &'a [Position],
    },
    #[wire(case = 2)]
    Brains {
        #[wire(utf8, size = var_i32)]
        name: &'a str,
        #[wire(utf8, size = var_i32)]
        profession: &'a str,
        #[wire(i32)]
        xp: i32,
        #[wire(f32)]
        health: f32,
        #[wire(f32)]
        max_health: f32,
        #[wire(utf8, size = var_i32)]
        inventory: &'a str,
        #[wire(u8)]
        wants_golem: bool,
        #[wire(i32)]
        anger_level: i32,
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        activities: &'a [&'a str],
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        behaviors: &'a [&'a str],
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        memories: &'a [&'a str],
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        gossips: &'a [&'a str],
        #[wire(count = var_i32)]
        pois: &'a [Position],
        #[wire(count = var_i32)]
        potential_pois: &'a [Position],
    },
    #[wire(case = 3)]
    Breezes {
        #[wire(var_i32, when = u8)]
        attack_target: Option<i32>,
        #[wire(when = u8)]
        jump_target: Option<Position>,
    },
    #[wire(case = 4)]
    GoalSelectors {
        #[wire(var_i32)]
        priority: i32,
        #[wire(u8)]
        running: bool,
        #[wire(utf8, size = var_i32)]
        name: &'a str,
    },
    #[wire(case = 5)]
    EntityPaths {
        path: Path<'a>,
        #[wire(f32)]
        max_node_distance: f32,
    },
    #[wire(case = 6)]
    EntityBlockIntersections {
        #[wire(var_i32)]
        id: i32,
    },
    #[wire(case = 7)]
    BeeHives {
        #[wire(var_i32)]
        r#type: i32,
        #[wire(var_i32)]
        occupant_count: i32,
        #[wire(var_i32)]
        honey_level: i32,
        #[wire(u8)]
        sedated: bool,
    },
    #[wire(case = 8)]
    Pois {
        pos: Position,
        #[wire(var_i32)]
        poi_type: i32,
        #[wire(var_i32)]
        free_ticket_count: i32,
    },
    #[wire(case = 9)]
    RedstoneWireOrientations {
        #[wire(var_i32)]
        index: i32,
    },
    #[wire(case = 10)]
    VillageSections,
    #[wire(case = 11)]
    Raids {
        #[wire(count = var_i32)]
        positions: &'a [Position],
    },
    #[wire(case = 12)]
    Structures(#[wire(count = var_i32)] &'a [DebugStructureInfo<'a>]),
    #[wire(case = 13)]
    GameEventListeners {
        #[wire(var_i32)]
        listener_radius: i32,
    },
    #[wire(case = 14)]
    NeighborUpdates { pos: Position },
    #[wire(case = 15)]
    GameEvents {
        #[wire(var_i32)]
        event: i32,
        pos: Vec3f64,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// A new debug value of some kind, or its end.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DebugSubscriptionUpdate<'a> {
    #[wire(var_i32)]
    pub r#type: DebugSubscriptionDataType,
    #[wire(select = r#type, pass(r#type))]
    pub data: DebugSubscriptionUpdateData<'a>,
}

#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, given(r#type))]
#[allow(clippy::large_enum_variant)]
pub enum DebugSubscriptionUpdateData<'a> {
    #[wire(case = 0)]
    DedicatedServerTickTime,
    #[wire(case = 1)]
    Bees {
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
    #[wire(case = 2)]
    Brains {
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
    #[wire(case = 3)]
    Breezes {
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
    #[wire(case = 4)]
    GoalSelectors {
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
    #[wire(case = 5)]
    EntityPaths {
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
    #[wire(case = 6)]
    EntityBlockIntersections {
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
    #[wire(case = 7)]
    BeeHives {
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
    #[wire(case = 8)]
    Pois {
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
    #[wire(case = 9)]
    RedstoneWireOrientations {
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
    #[wire(case = 10)]
    VillageSections {
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
    #[wire(case = 11)]
    Raids {
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
    #[wire(case = 12)]
    Structures {
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
    #[wire(case = 13)]
    GameEventListeners {
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
    #[wire(case = 14)]
    NeighborUpdates {
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
    #[wire(case = 15)]
    GameEvents {
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
    #[wire(default)]
    Present {
        #[wire(selector)]
        type_2: i32,
        #[wire(select = r#type, when = u8)]
        payload: Option<DebugSubscriptionUpdateBeesPayload<'a>>,
    },
}

#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum DebugSubscriptionUpdateBeesPayload<'a> {
    #[wire(case = 0)]
    DedicatedServerTickTime,
    #[wire(case = 1)]
    Bees {
        #[wire(when = u8)]
        hive_pos: Option<Position>,
        #[wire(when = u8)]
        flower_pos: Option<Position>,
        #[wire(var_i32)]
        travel_ticks: i32,
        #[wire(count = var_i32)]
        blacklisted_hives: &'a [Position],
    },
    #[wire(case = 2)]
    Brains {
        #[wire(utf8, size = var_i32)]
        name: &'a str,
        #[wire(utf8, size = var_i32)]
        profession: &'a str,
        #[wire(i32)]
        xp: i32,
        #[wire(f32)]
        health: f32,
        #[wire(f32)]
        max_health: f32,
        #[wire(utf8, size = var_i32)]
        inventory: &'a str,
        #[wire(u8)]
        wants_golem: bool,
        #[wire(i32)]
        anger_level: i32,
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        activities: &'a [&'a str],
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        behaviors: &'a [&'a str],
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        memories: &'a [&'a str],
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        gossips: &'a [&'a str],
        #[wire(count = var_i32)]
        pois: &'a [Position],
        #[wire(count = var_i32)]
        potential_pois: &'a [Position],
    },
    #[wire(case = 3)]
    Breezes {
        #[wire(var_i32, when = u8)]
        attack_target: Option<i32>,
        #[wire(when = u8)]
        jump_target: Option<Position>,
    },
    #[wire(case = 4)]
    GoalSelectors {
        #[wire(count = var_i32)]
        goals: &'a [DebugSubscriptionUpdateGoalSelectorsGoals<'a>],
    },
    #[wire(case = 5)]
    EntityPaths {
        path: Path<'a>,
        #[wire(f32)]
        max_node_distance: f32,
    },
    #[wire(case = 6)]
    EntityBlockIntersections {
        #[wire(var_i32)]
        id: i32,
    },
    #[wire(case = 7)]
    BeeHives {
        #[wire(var_i32)]
        r#type: i32,
        #[wire(var_i32)]
        occupant_count: i32,
        #[wire(var_i32)]
        honey_level: i32,
        #[wire(u8)]
        sedated: bool,
    },
    #[wire(case = 8)]
    Pois {
        pos: Position,
        #[wire(var_i32)]
        poi_type: i32,
        #[wire(var_i32)]
        free_ticket_count: i32,
    },
    #[wire(case = 9)]
    RedstoneWireOrientations {
        #[wire(var_i32)]
        index: i32,
    },
    #[wire(case = 10)]
    VillageSections,
    #[wire(case = 11)]
    Raids {
        #[wire(count = var_i32)]
        positions: &'a [Position],
    },
    #[wire(case = 12)]
    Structures(#[wire(count = var_i32)] &'a [DebugStructureInfo<'a>]),
    #[wire(case = 13)]
    GameEventListeners {
        #[wire(var_i32)]
        listener_radius: i32,
    },
    #[wire(case = 14)]
    NeighborUpdates { pos: Position },
    #[wire(case = 15)]
    GameEvents {
        #[wire(var_i32)]
        event: i32,
        pos: Vec3f64,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DebugSubscriptionUpdateGoalSelectorsGoals<'a> {
    #[wire(var_i32)]
    pub priority: i32,
    #[wire(u8)]
    pub running: bool,
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
}
