//! The entries of an entity's metadata.

use super::*;

/// An entry of an entity's metadata. What its key means depends on the kind of entity.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntry<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataEntryValue<'a>,
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum EntityMetadataEntryValue<'a> {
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
    ItemStack(Slot<'a>),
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
    Particle(Particle<'a>),
    #[wire(case = 17)]
    Particles(#[wire(count = var_i32)] &'a [Particle<'a>]),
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
    CatSoundVariant(#[wire(var_i32)] i32),
    #[wire(case = 23)]
    CowVariant(#[wire(var_i32)] i32),
    #[wire(case = 24)]
    CowSoundVariant(#[wire(var_i32)] i32),
    #[wire(case = 25)]
    WolfVariant(#[wire(var_i32)] i32),
    #[wire(case = 26)]
    WolfSoundVariant(#[wire(var_i32)] i32),
    #[wire(case = 27)]
    FrogVariant(#[wire(var_i32)] i32),
    #[wire(case = 28)]
    PigVariant(#[wire(var_i32)] i32),
    #[wire(case = 29)]
    PigSoundVariant(#[wire(var_i32)] i32),
    #[wire(case = 30)]
    ChickenVariant(#[wire(var_i32)] i32),
    #[wire(case = 31)]
    ChickenSoundVariant(#[wire(var_i32)] i32),
    #[wire(case = 32)]
    ZombieNautilusVariant(#[wire(var_i32)] i32),
    #[wire(case = 33)]
    OptionalGlobalPos(#[wire(when = u8)] Option<GlobalPos<'a>>),
    #[wire(case = 34)]
    PaintingVariant(#[wire(select = var_i32)] SlotComponentPaintingVariant<'a>),
    #[wire(case = 35)]
    SnifferState(#[wire(var_i32)] i32),
    #[wire(case = 36)]
    ArmadilloState(#[wire(var_i32)] i32),
    #[wire(case = 37)]
    CopperGolemState(#[wire(var_i32)] i32),
    #[wire(case = 38)]
    WeatheringCopperGolemState(#[wire(var_i32)] i32),
    #[wire(case = 39)]
    Vector3(Vec3f),
    #[wire(case = 40)]
    Quaternion(Vec4f),
    #[wire(case = 41)]
    ResolvableProfile(ResolvableProfile<'a>),
    #[wire(case = 42)]
    HumanoidArm(#[wire(var_i32)] EntityMetadataEntryHumanoidArm),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum SlotComponentPaintingVariant<'a> {
    #[wire(case = 0)]
    Inline(EntityMetadataPaintingVariant<'a>),
    #[wire(default)]
    IdPlusOne(#[wire(selector)] i32),
}

#[cfg(since = "1.21.11")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntityMetadataEntryHumanoidArm {
    #[wire(value = 0)]
    Left,
    #[wire(value = 1)]
    Right,
    #[wire(other)]
    Other(i32),
}

/// An entry of an entity's metadata. What its key means depends on the kind of entity.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_21_11<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataEntryValueV1_21_11<'a>,
}

#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum EntityMetadataEntryValueV1_21_11<'a> {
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
    ItemStack(SlotV1_21_11<'a>),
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
    Particle(ParticleV1_21_11<'a>),
    #[wire(case = 17)]
    Particles(#[wire(count = var_i32)] &'a [ParticleV1_21_11<'a>]),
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
    CowVariant(#[wire(var_i32)] i32),
    #[wire(case = 23)]
    WolfVariant(#[wire(var_i32)] i32),
    #[wire(case = 24)]
    WolfSoundVariant(#[wire(var_i32)] i32),
    #[wire(case = 25)]
    FrogVariant(#[wire(var_i32)] i32),
    #[wire(case = 26)]
    PigVariant(#[wire(var_i32)] i32),
    #[wire(case = 27)]
    ChickenVariant(#[wire(var_i32)] i32),
    #[wire(case = 28)]
    ZombieNautilusVariant(#[wire(var_i32)] i32),
    #[wire(case = 29)]
    OptionalGlobalPos(#[wire(when = u8)] Option<GlobalPos<'a>>),
    #[wire(case = 30)]
    PaintingVariant(#[wire(select = var_i32)] SlotComponentPaintingVariant<'a>),
    #[wire(case = 31)]
    SnifferState(#[wire(var_i32)] i32),
    #[wire(case = 32)]
    ArmadilloState(#[wire(var_i32)] i32),
    #[wire(case = 33)]
    CopperGolemState(#[wire(var_i32)] i32),
    #[wire(case = 34)]
    WeatheringCopperGolemState(#[wire(var_i32)] i32),
    #[wire(case = 35)]
    Vector3(Vec3f),
    #[wire(case = 36)]
    Quaternion(Vec4f),
    #[wire(case = 37)]
    ResolvableProfile(ResolvableProfile<'a>),
    #[wire(case = 38)]
    HumanoidArm(#[wire(var_i32)] EntityMetadataEntryHumanoidArm),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// An entry of an entity's metadata. What its key means depends on the kind of entity.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataEntryV1_21_9<'a> {
    #[wire(u8)]
    pub key: u8,
    #[wire(select = var_i32)]
    pub value: EntityMetadataEntryValueV1_21_9<'a>,
}

#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum EntityMetadataEntryValueV1_21_9<'a> {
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
    ItemStack(SlotV1_21_9<'a>),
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
    Particle(ParticleV1_21_9<'a>),
    #[wire(case = 17)]
    Particles(#[wire(count = var_i32)] &'a [ParticleV1_21_9<'a>]),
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
    CowVariant(#[wire(var_i32)] i32),
    #[wire(case = 23)]
    WolfVariant(#[wire(var_i32)] i32),
    #[wire(case = 24)]
    WolfSoundVariant(#[wire(var_i32)] i32),
    #[wire(case = 25)]
    FrogVariant(#[wire(var_i32)] i32),
    #[wire(case = 26)]
    PigVariant(#[wire(var_i32)] i32),
    #[wire(case = 27)]
    ChickenVariant(#[wire(var_i32)] i32),
    #[wire(case = 28)]
    OptionalGlobalPos(#[wire(when = u8)] Option<GlobalPos<'a>>),
    #[wire(case = 29)]
    PaintingVariant(#[wire(select = var_i32)] SlotComponentPaintingVariant<'a>),
    #[wire(case = 30)]
    SnifferState(#[wire(var_i32)] i32),
    #[wire(case = 31)]
    ArmadilloState(#[wire(var_i32)] i32),
    #[wire(case = 32)]
    CopperGolemState(#[wire(var_i32)] i32),
    #[wire(case = 33)]
    WeatheringCopperGolemState(#[wire(var_i32)] i32),
    #[wire(case = 34)]
    Vector3(Vec3f),
    #[wire(case = 35)]
    Quaternion(Vec4f),
    #[wire(case = 36)]
    ResolvableProfile(ResolvableProfile<'a>),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
