//! The graph of commands.

use super::*;

/// A root, a literal word or an argument, in the graph of commands.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct CommandNode<'a> {
    pub flags: CommandNodeFlags,
    #[wire(var_i32, count = var_i32)]
    pub children: &'a [i32],
    #[wire(var_i32, when = flags.has_redirect_node)]
    pub redirect_node: Option<i32>,
    #[wire(
        select = flags.command_node_type,
        pass(has_custom_suggestions = flags.has_custom_suggestions)
    )]
    pub extra_node_data: CommandNodeExtraNodeData<'a>,
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct CommandNodeFlags {
    #[wire(u2)]
    pub unused: u8,
    #[wire(u1, name = "allows_restricted")]
    pub allows_restricted: bool,
    #[wire(u1, name = "has_custom_suggestions")]
    pub has_custom_suggestions: bool,
    #[wire(u1, name = "has_redirect_node")]
    pub has_redirect_node: bool,
    #[wire(u1, name = "has_command")]
    pub has_command: bool,
    #[wire(u2, name = "command_node_type")]
    pub command_node_type: u8,
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, given(has_custom_suggestions))]
pub enum CommandNodeExtraNodeData<'a> {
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
        properties: CommandNodeProperties<'a>,
        #[wire(utf8, size = var_i32, when = has_custom_suggestions)]
        suggestion_type: Option<&'a str>,
    },
    #[wire(default)]
    Other(#[wire(selector)] u8),
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum CommandNodeProperties<'a> {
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
    HexColor,
    #[wire(case = 18)]
    Component,
    #[wire(case = 19)]
    Style,
    #[wire(case = 20)]
    Message,
    #[wire(case = 21)]
    Nbt,
    #[wire(case = 22)]
    NbtTag,
    #[wire(case = 23)]
    NbtPath,
    #[wire(case = 24)]
    Objective,
    #[wire(case = 25)]
    ObjectiveCriteria,
    #[wire(case = 26)]
    Operation,
    #[wire(case = 27)]
    Particle,
    #[wire(case = 28)]
    Angle,
    #[wire(case = 29)]
    Rotation,
    #[wire(case = 30)]
    ScoreboardSlot,
    #[wire(case = 31)]
    ScoreHolder {
        #[wire(u7)]
        unused: u8,
        #[wire(u1)]
        allow_multiple: bool,
    },
    #[wire(case = 32)]
    Swizzle,
    #[wire(case = 33)]
    Team,
    #[wire(case = 34)]
    ItemSlot,
    #[wire(case = 35)]
    ItemSlots,
    #[wire(case = 36)]
    ResourceLocation,
    #[wire(case = 37)]
    Function,
    #[wire(case = 38)]
    EntityAnchor,
    #[wire(case = 39)]
    IntRange,
    #[wire(case = 40)]
    FloatRange,
    #[wire(case = 41)]
    Dimension,
    #[wire(case = 42)]
    Gamemode,
    #[wire(case = 43)]
    Time {
        #[wire(i32)]
        min: i32,
    },
    #[wire(case = 44)]
    ResourceOrTag {
        #[wire(utf8, size = var_i32)]
        registry: &'a str,
    },
    #[wire(case = 45)]
    ResourceOrTagKey {
        #[wire(utf8, size = var_i32)]
        registry: &'a str,
    },
    #[wire(case = 46)]
    Resource {
        #[wire(utf8, size = var_i32)]
        registry: &'a str,
    },
    #[wire(case = 47)]
    ResourceKey {
        #[wire(utf8, size = var_i32)]
        registry: &'a str,
    },
    #[wire(case = 48)]
    ResourceSelector {
        #[wire(utf8, size = var_i32)]
        registry: &'a str,
    },
    #[wire(case = 49)]
    TemplateMirror,
    #[wire(case = 50)]
    TemplateRotation,
    #[wire(case = 51)]
    Heightmap,
    #[wire(case = 52)]
    LootTable,
    #[wire(case = 53)]
    LootPredicate,
    #[wire(case = 54)]
    LootModifier,
    #[wire(case = 55)]
    Dialog,
    #[wire(case = 56)]
    Uuid,
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

#[cfg(since = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct CommandNodeFloatFlags {
    #[wire(u6)]
    pub unused: u8,
    #[wire(u1, name = "max_present")]
    pub max_present: bool,
    #[wire(u1, name = "min_present")]
    pub min_present: bool,
}

#[cfg(since = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommandNodeString {
    #[wire(value = 0)]
    SingleWord,
    #[wire(value = 1)]
    QuotablePhrase,
    #[wire(value = 2)]
    GreedyPhrase,
    #[wire(other)]
    Other(i32),
}
