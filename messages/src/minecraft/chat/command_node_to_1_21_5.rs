//! The graph of commands. These layouts end with 1.21.5 or earlier.

use super::*;

/// A root, a literal word or an argument, in the graph of commands.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct CommandNodeV1_21_5<'a> {
    pub flags: CommandNodeFlagsV1_21_5,
    #[wire(var_i32, count = var_i32)]
    pub children: &'a [i32],
    #[wire(var_i32, when = flags.has_redirect_node)]
    pub redirect_node: Option<i32>,
    #[wire(
        select = flags.command_node_type,
        pass(has_custom_suggestions = flags.has_custom_suggestions)
    )]
    pub extra_node_data: CommandNodeExtraNodeDataV1_21_5<'a>,
}

#[cfg(all(since = "1.13", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct CommandNodeFlagsV1_21_5 {
    #[wire(u3)]
    pub unused: u8,
    #[wire(u1, name = "has_custom_suggestions")]
    pub has_custom_suggestions: bool,
    #[wire(u1, name = "has_redirect_node")]
    pub has_redirect_node: bool,
    #[wire(u1, name = "has_command")]
    pub has_command: bool,
    #[wire(u2, name = "command_node_type")]
    pub command_node_type: u8,
}

#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, given(has_custom_suggestions))]
pub enum CommandNodeExtraNodeDataV1_21_5<'a> {
    #[wire(case = 0)]
    Root,
    #[wire(case = 1)]
    Literal {
        #[wire(utf8, size = var_i32)]
        name: &'a str,
    },
    #[wire(case = 2)]
    Argument {
        #[wire(utf8, size = var_i32)]
        name: &'a str,
        #[wire(select = var_i32)]
        properties: CommandNodePropertiesV1_21_5<'a>,
        #[wire(utf8, size = var_i32, when = has_custom_suggestions)]
        suggestion_type: Option<&'a str>,
    },
    #[wire(default)]
    Other(#[wire(selector)] u8),
}

#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum CommandNodePropertiesV1_21_5<'a> {
    #[wire(case = 0)]
    Bool,
    #[wire(case = 1)]
    Float {
        flags: CommandNodeFloatFlags,
        #[wire(f32, when = flags.min_present)]
        min: Option<f32>,
        #[wire(f32, when = flags.max_present)]
        max: Option<f32>,
    },
    #[wire(case = 2)]
    Double {
        flags: CommandNodeFloatFlags,
        #[wire(f64, when = flags.min_present)]
        min: Option<f64>,
        #[wire(f64, when = flags.max_present)]
        max: Option<f64>,
    },
    #[wire(case = 3)]
    Integer {
        flags: CommandNodeFloatFlags,
        #[wire(i32, when = flags.min_present)]
        min: Option<i32>,
        #[wire(i32, when = flags.max_present)]
        max: Option<i32>,
    },
    #[wire(case = 4)]
    Long {
        flags: CommandNodeFloatFlags,
        #[wire(i64, when = flags.min_present)]
        min: Option<i64>,
        #[wire(i64, when = flags.max_present)]
        max: Option<i64>,
    },
    #[wire(case = 5)]
    String(#[wire(var_i32)] CommandNodeString),
    #[wire(case = 6)]
    Entity {
        #[wire(u6)]
        unused: u8,
        #[wire(u1)]
        only_allow_players: bool,
        #[wire(u1)]
        only_allow_entities: bool,
    },
    #[wire(case = 7)]
    GameProfile,
    #[wire(case = 8)]
    BlockPos,
    #[wire(case = 9)]
    ColumnPos,
    #[wire(case = 10)]
    Vec3,
    #[wire(case = 11)]
    Vec2,
    #[wire(case = 12)]
    BlockState,
    #[wire(case = 13)]
    BlockPredicate,
    #[wire(case = 14)]
    ItemStack,
    #[wire(case = 15)]
    ItemPredicate,
    #[wire(case = 16)]
    Color,
    #[wire(case = 17)]
    Component,
    #[wire(case = 18)]
    Style,
    #[wire(case = 19)]
    Message,
    #[wire(case = 20)]
    Nbt,
    #[wire(case = 21)]
    NbtTag,
    #[wire(case = 22)]
    NbtPath,
    #[wire(case = 23)]
    Objective,
    #[wire(case = 24)]
    ObjectiveCriteria,
    #[wire(case = 25)]
    Operation,
    #[wire(case = 26)]
    Particle,
    #[wire(case = 27)]
    Angle,
    #[wire(case = 28)]
    Rotation,
    #[wire(case = 29)]
    ScoreboardSlot,
    #[wire(case = 30)]
    ScoreHolder {
        #[wire(u7)]
        unused: u8,
        #[wire(u1)]
        allow_multiple: bool,
    },
    #[wire(case = 31)]
    Swizzle,
    #[wire(case = 32)]
    Team,
    #[wire(case = 33)]
    ItemSlot,
    #[wire(case = 34)]
    ItemSlots,
    #[wire(case = 35)]
    ResourceLocation,
    #[wire(case = 36)]
    Function,
    #[wire(case = 37)]
    EntityAnchor,
    #[wire(case = 38)]
    IntRange,
    #[wire(case = 39)]
    FloatRange,
    #[wire(case = 40)]
    Dimension,
    #[wire(case = 41)]
    Gamemode,
    #[wire(case = 42)]
    Time {
        #[wire(i32)]
        min: i32,
    },
    #[wire(case = 43)]
    ResourceOrTag {
        #[wire(utf8, size = var_i32)]
        registry: &'a str,
    },
    #[wire(case = 44)]
    ResourceOrTagKey {
        #[wire(utf8, size = var_i32)]
        registry: &'a str,
    },
    #[wire(case = 45)]
    Resource {
        #[wire(utf8, size = var_i32)]
        registry: &'a str,
    },
    #[wire(case = 46)]
    ResourceKey {
        #[wire(utf8, size = var_i32)]
        registry: &'a str,
    },
    #[wire(case = 47)]
    ResourceSelector {
        #[wire(utf8, size = var_i32)]
        registry: &'a str,
    },
    #[wire(case = 48)]
    TemplateMirror,
    #[wire(case = 49)]
    TemplateRotation,
    #[wire(case = 50)]
    Heightmap,
    #[wire(case = 51)]
    LootTable,
    #[wire(case = 52)]
    LootPredicate,
    #[wire(case = 53)]
    LootModifier,
    #[wire(case = 54)]
    Uuid,
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
