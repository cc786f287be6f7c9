//! The values of an entity's metadata, before their types had names.

use super::*;

/// The value of an entry of metadata.
#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItem<'a> {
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
    ItemStack(SlotV1_20_2<'a>),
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
    Particle(ParticleV1_20_3),
    #[wire(case = 18)]
    VillagerData {
        #[wire(var_i32)]
        villager_type: i32,
        #[wire(var_i32)]
        villager_profession: i32,
        #[wire(var_i32)]
        level: i32,
    },
    #[wire(case = 19)]
    OptionalUnsignedInt(#[wire(var_i32)] i32),
    #[wire(case = 20)]
    Pose(#[wire(var_i32)] i32),
    #[wire(case = 21)]
    CatVariant(#[wire(var_i32)] i32),
    #[wire(case = 22)]
    FrogVariant(#[wire(var_i32)] i32),
    #[wire(case = 23)]
    OptionalGlobalPos(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 24)]
    PaintingVariant(#[wire(var_i32)] i32),
    #[wire(case = 25)]
    SnifferState(#[wire(var_i32)] i32),
    #[wire(case = 26)]
    Vector3(Vec3f),
    #[wire(case = 27)]
    Quaternion(Vec4f),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The value of an entry of metadata.
#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_20_2<'a> {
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
    Component(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 6)]
    OptionalComponent(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 7)]
    ItemStack(SlotV1_20_2<'a>),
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
    Particle(ParticleV1_20_2<'a>),
    #[wire(case = 18)]
    VillagerData {
        #[wire(var_i32)]
        villager_type: i32,
        #[wire(var_i32)]
        villager_profession: i32,
        #[wire(var_i32)]
        level: i32,
    },
    #[wire(case = 19)]
    OptionalUnsignedInt(#[wire(var_i32)] i32),
    #[wire(case = 20)]
    Pose(#[wire(var_i32)] i32),
    #[wire(case = 21)]
    CatVariant(#[wire(var_i32)] i32),
    #[wire(case = 22)]
    FrogVariant(#[wire(var_i32)] i32),
    #[wire(case = 23)]
    OptionalGlobalPos(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 24)]
    PaintingVariant(#[wire(var_i32)] i32),
    #[wire(case = 25)]
    SnifferState(#[wire(var_i32)] i32),
    #[wire(case = 26)]
    Vector3(Vec3f),
    #[wire(case = 27)]
    Quaternion(Vec4f),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The value of an entry of metadata.
#[cfg(all(since = "1.20", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_20<'a> {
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
    Component(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 6)]
    OptionalComponent(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 7)]
    ItemStack(SlotV1_13_2<'a>),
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
    CompoundTag(NbtEntry<'a>),
    #[wire(case = 17)]
    Particle(ParticleV1_20<'a>),
    #[wire(case = 18)]
    VillagerData {
        #[wire(var_i32)]
        villager_type: i32,
        #[wire(var_i32)]
        villager_profession: i32,
        #[wire(var_i32)]
        level: i32,
    },
    #[wire(case = 19)]
    OptionalUnsignedInt(#[wire(var_i32)] i32),
    #[wire(case = 20)]
    Pose(#[wire(var_i32)] i32),
    #[wire(case = 21)]
    CatVariant(#[wire(var_i32)] i32),
    #[wire(case = 22)]
    FrogVariant(#[wire(var_i32)] i32),
    #[wire(case = 23)]
    OptionalGlobalPos(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 24)]
    PaintingVariant(#[wire(var_i32)] i32),
    #[wire(case = 25)]
    SnifferState(#[wire(var_i32)] i32),
    #[wire(case = 26)]
    Vector3(Vec3f),
    #[wire(case = 27)]
    Quaternion(Vec4f),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The value of an entry of metadata.
#[cfg(all(since = "1.19.4", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_19_4<'a> {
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
    Component(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 6)]
    OptionalComponent(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 7)]
    ItemStack(SlotV1_13_2<'a>),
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
    CompoundTag(NbtEntry<'a>),
    #[wire(case = 17)]
    Particle(ParticleV1_19_4<'a>),
    #[wire(case = 18)]
    VillagerData {
        #[wire(var_i32)]
        villager_type: i32,
        #[wire(var_i32)]
        villager_profession: i32,
        #[wire(var_i32)]
        level: i32,
    },
    #[wire(case = 19)]
    OptionalUnsignedInt(#[wire(var_i32)] i32),
    #[wire(case = 20)]
    Pose(#[wire(var_i32)] i32),
    #[wire(case = 21)]
    CatVariant(#[wire(var_i32)] i32),
    #[wire(case = 22)]
    FrogVariant(#[wire(var_i32)] i32),
    #[wire(case = 23)]
    OptionalGlobalPos(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 24)]
    PaintingVariant(#[wire(var_i32)] i32),
    #[wire(case = 25)]
    SnifferState(#[wire(var_i32)] i32),
    #[wire(case = 26)]
    Vector3(Vec3f),
    #[wire(case = 27)]
    Quaternion(Vec4f),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The value of an entry of metadata.
#[cfg(all(since = "1.19.3", before = "1.19.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_19_3<'a> {
    #[wire(case = 0)]
    Case0(#[wire(i8)] i8),
    #[wire(case = 1)]
    Case1(#[wire(var_i32)] i32),
    #[wire(case = 2)]
    Case2(#[wire(var_i64)] i64),
    #[wire(case = 3)]
    Case3(#[wire(f32)] f32),
    #[wire(case = 4)]
    Case4(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    Case5(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 6)]
    Case6(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 7)]
    Case7(SlotV1_13_2<'a>),
    #[wire(case = 8)]
    Case8(#[wire(u8)] bool),
    #[wire(case = 9)]
    Case9 {
        #[wire(f32)]
        pitch: f32,
        #[wire(f32)]
        yaw: f32,
        #[wire(f32)]
        roll: f32,
    },
    #[wire(case = 10)]
    Case10(Position),
    #[wire(case = 11)]
    Case11(#[wire(when = u8)] Option<Position>),
    #[wire(case = 12)]
    Case12(#[wire(var_i32)] i32),
    #[wire(case = 13)]
    Case13(#[wire(when = u8)] Option<Uuid>),
    #[wire(case = 14)]
    Case14(#[wire(var_i32)] i32),
    #[wire(case = 15)]
    Case15(NbtEntry<'a>),
    #[wire(case = 16)]
    Case16(ParticleV1_19<'a>),
    #[wire(case = 17)]
    Case17 {
        #[wire(var_i32)]
        villager_type: i32,
        #[wire(var_i32)]
        villager_profession: i32,
        #[wire(var_i32)]
        level: i32,
    },
    #[wire(case = 18)]
    Case18(#[wire(var_i32)] i32),
    #[wire(case = 19)]
    Case19(#[wire(var_i32)] i32),
    #[wire(case = 20)]
    Case20(#[wire(var_i32)] i32),
    #[wire(case = 21)]
    Case21(#[wire(var_i32)] i32),
    #[wire(case = 22)]
    Case22(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 23)]
    Case23(#[wire(var_i32)] i32),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
