//! The entries of an entity's metadata. These layouts end with 1.21.1 or earlier.

use super::*;

/// An entry of an entity's metadata. What its key means depends on the kind of entity.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_21<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataEntryValueV1_21<'a>,
}

#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum EntityMetadataEntryValueV1_21<'a> {
    #[wire(case = 0)]
    Byte(#[wire(i8)] i8),
    #[wire(case = 1)]
    Int(#[wire(var_i32)] i32),
    #[wire(case = 2)]
    Long(#[wire(var_i64)] i64),
    #[wire(case = 3)]
    Float(#[wire(f32)] f32),
    #[wire(case = 4)]
    String(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    Component(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 6)]
    OptionalComponent(#[wire(select = u8, when = u8)] Option<NbtValue<'a>>),
    #[wire(case = 7)]
    ItemStack(SlotV1_21<'a>),
    #[wire(case = 8)]
    Boolean(#[wire(u8)] bool),
    #[wire(case = 9)]
    Rotations {
        #[wire(f32)]
        pitch: f32,
        #[wire(f32)]
        yaw: f32,
        #[wire(f32)]
        roll: f32,
    },
    #[wire(case = 10)]
    BlockPos(Position),
    #[wire(case = 11)]
    OptionalBlockPos(#[wire(when = u8)] Option<Position>),
    #[wire(case = 12)]
    Direction(#[wire(var_i32)] i32),
    #[wire(case = 13)]
    OptionalUuid(#[wire(when = u8)] Option<Uuid>),
    #[wire(case = 14)]
    BlockState(#[wire(var_i32)] i32),
    #[wire(case = 15)]
    OptionalBlockState(#[wire(var_i32)] i32),
    #[wire(case = 16)]
    CompoundTag(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 17)]
    Particle(ParticleV1_21<'a>),
    #[wire(case = 18)]
    Particles(#[wire(count = var_i32)] &'a [ParticleV1_21<'a>]),
    #[wire(case = 19)]
    VillagerData {
        #[wire(var_i32)]
        villager_type: i32,
        #[wire(var_i32)]
        villager_profession: i32,
        #[wire(var_i32)]
        level: i32,
    },
    #[wire(case = 20)]
    OptionalUnsignedInt(#[wire(var_i32)] i32),
    #[wire(case = 21)]
    Pose(#[wire(var_i32)] i32),
    #[wire(case = 22)]
    CatVariant(#[wire(var_i32)] i32),
    #[wire(case = 23)]
    WolfVariant(#[wire(select = var_i32)] EntityMetadataEntryWolfVariant<'a>),
    #[wire(case = 24)]
    FrogVariant(#[wire(var_i32)] i32),
    #[wire(case = 25)]
    OptionalGlobalPos(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 26)]
    PaintingVariant(#[wire(select = var_i32)] SlotComponentPaintingVariant<'a>),
    #[wire(case = 27)]
    SnifferState(#[wire(var_i32)] i32),
    #[wire(case = 28)]
    ArmadilloState(#[wire(var_i32)] i32),
    #[wire(case = 29)]
    Vector3(Vec3f),
    #[wire(case = 30)]
    Quaternion(Vec4f),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// An entry of an entity's metadata. What its key means depends on the kind of entity.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_20_5<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataEntryValueV1_20_5<'a>,
}

#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum EntityMetadataEntryValueV1_20_5<'a> {
    #[wire(case = 0)]
    Byte(#[wire(i8)] i8),
    #[wire(case = 1)]
    Int(#[wire(var_i32)] i32),
    #[wire(case = 2)]
    Long(#[wire(var_i64)] i64),
    #[wire(case = 3)]
    Float(#[wire(f32)] f32),
    #[wire(case = 4)]
    String(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    Component(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 6)]
    OptionalComponent(#[wire(select = u8, when = u8)] Option<NbtValue<'a>>),
    #[wire(case = 7)]
    ItemStack(SlotV1_20_5<'a>),
    #[wire(case = 8)]
    Boolean(#[wire(u8)] bool),
    #[wire(case = 9)]
    Rotations {
        #[wire(f32)]
        pitch: f32,
        #[wire(f32)]
        yaw: f32,
        #[wire(f32)]
        roll: f32,
    },
    #[wire(case = 10)]
    BlockPos(Position),
    #[wire(case = 11)]
    OptionalBlockPos(#[wire(when = u8)] Option<Position>),
    #[wire(case = 12)]
    Direction(#[wire(var_i32)] i32),
    #[wire(case = 13)]
    OptionalUuid(#[wire(when = u8)] Option<Uuid>),
    #[wire(case = 14)]
    BlockState(#[wire(var_i32)] i32),
    #[wire(case = 15)]
    OptionalBlockState(#[wire(var_i32)] i32),
    #[wire(case = 16)]
    CompoundTag(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 17)]
    Particle(ParticleV1_20_5<'a>),
    #[wire(case = 18)]
    Particles(#[wire(count = var_i32)] &'a [ParticleV1_20_5<'a>]),
    #[wire(case = 19)]
    VillagerData {
        #[wire(var_i32)]
        villager_type: i32,
        #[wire(var_i32)]
        villager_profession: i32,
        #[wire(var_i32)]
        level: i32,
    },
    #[wire(case = 20)]
    OptionalUnsignedInt(#[wire(var_i32)] i32),
    #[wire(case = 21)]
    Pose(#[wire(var_i32)] i32),
    #[wire(case = 22)]
    CatVariant(#[wire(var_i32)] i32),
    #[wire(case = 23)]
    WolfVariant(#[wire(select = var_i32)] EntityMetadataEntryWolfVariant<'a>),
    #[wire(case = 24)]
    FrogVariant(#[wire(var_i32)] i32),
    #[wire(case = 25)]
    OptionalGlobalPos(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 26)]
    PaintingVariant(#[wire(select = var_i32)] SlotComponentPaintingVariant<'a>),
    #[wire(case = 27)]
    SnifferState(#[wire(var_i32)] i32),
    #[wire(case = 28)]
    ArmadilloState(#[wire(var_i32)] i32),
    #[wire(case = 29)]
    Vector3(Vec3f),
    #[wire(case = 30)]
    Quaternion(Vec4f),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
