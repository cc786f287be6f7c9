//! The values of an entity's metadata, before their types had names. These layouts end with 1.19.2 or earlier.

use super::*;

/// The value of an entry of metadata.
#[cfg(all(since = "1.19.2", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_19_2<'a> {
    #[wire(case = 0)]
    Case0(#[wire(i8)] i8),
    #[wire(case = 1)]
    Case1(#[wire(var_i32)] i32),
    #[wire(case = 2)]
    Case2(#[wire(f32)] f32),
    #[wire(case = 3)]
    Case3(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 4)]
    Case4(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    Case5(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 6)]
    Case6(SlotV1_13_2<'a>),
    #[wire(case = 7)]
    Case7(#[wire(u8)] bool),
    #[wire(case = 8)]
    Case8 {
        #[wire(f32)]
        pitch: f32,
        #[wire(f32)]
        yaw: f32,
        #[wire(f32)]
        roll: f32,
    },
    #[wire(case = 9)]
    Case9(Position),
    #[wire(case = 10)]
    Case10(#[wire(when = u8)] Option<Position>),
    #[wire(case = 11)]
    Case11(#[wire(var_i32)] i32),
    #[wire(case = 12)]
    Case12(#[wire(when = u8)] Option<Uuid>),
    #[wire(case = 13)]
    Case13(#[wire(var_i32)] i32),
    #[wire(case = 14)]
    Case14(NbtEntry<'a>),
    #[wire(case = 15)]
    Case15(ParticleV1_19<'a>),
    #[wire(case = 16)]
    Case16 {
        #[wire(var_i32)]
        villager_type: i32,
        #[wire(var_i32)]
        villager_profession: i32,
        #[wire(var_i32)]
        level: i32,
    },
    #[wire(case = 17)]
    Case17(#[wire(var_i32)] i32),
    #[wire(case = 18)]
    Case18(#[wire(var_i32)] i32),
    #[wire(case = 19)]
    Case19(#[wire(var_i32)] i32),
    #[wire(case = 20)]
    Case20(#[wire(var_i32)] i32),
    #[wire(case = 21)]
    Case21(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 22)]
    Case22(#[wire(var_i32)] i32),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The value of an entry of metadata.
#[cfg(all(since = "1.19", before = "1.19.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_19<'a> {
    #[wire(case = 0)]
    Case0(#[wire(i8)] i8),
    #[wire(case = 1)]
    Case1(#[wire(var_i32)] i32),
    #[wire(case = 2)]
    Case2(#[wire(f32)] f32),
    #[wire(case = 3)]
    Case3(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 4)]
    Case4(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    Case5(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 6)]
    Case6(SlotV1_13_2<'a>),
    #[wire(case = 7)]
    Case7(#[wire(u8)] bool),
    #[wire(case = 8)]
    Case8 {
        #[wire(f32)]
        pitch: f32,
        #[wire(f32)]
        yaw: f32,
        #[wire(f32)]
        roll: f32,
    },
    #[wire(case = 9)]
    Case9(Position),
    #[wire(case = 10)]
    Case10(#[wire(when = u8)] Option<Position>),
    #[wire(case = 11)]
    Case11(#[wire(var_i32)] i32),
    #[wire(case = 12)]
    Case12(#[wire(when = u8)] Option<Uuid>),
    #[wire(case = 13)]
    Case13(#[wire(var_i32)] i32),
    #[wire(case = 14)]
    Case14(NbtEntry<'a>),
    #[wire(case = 15)]
    Case15(ParticleV1_19<'a>),
    #[wire(case = 16)]
    Case16 {
        #[wire(var_i32)]
        villager_type: i32,
        #[wire(var_i32)]
        villager_profession: i32,
        #[wire(var_i32)]
        level: i32,
    },
    #[wire(case = 17)]
    Case17(#[wire(var_i32)] i32),
    #[wire(case = 18)]
    Case18(#[wire(var_i32)] i32),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The value of an entry of metadata.
#[cfg(all(since = "1.18", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_18<'a> {
    #[wire(case = 0)]
    Case0(#[wire(i8)] i8),
    #[wire(case = 1)]
    Case1(#[wire(var_i32)] i32),
    #[wire(case = 2)]
    Case2(#[wire(f32)] f32),
    #[wire(case = 3)]
    Case3(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 4)]
    Case4(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    Case5(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 6)]
    Case6(SlotV1_13_2<'a>),
    #[wire(case = 7)]
    Case7(#[wire(u8)] bool),
    #[wire(case = 8)]
    Case8 {
        #[wire(f32)]
        pitch: f32,
        #[wire(f32)]
        yaw: f32,
        #[wire(f32)]
        roll: f32,
    },
    #[wire(case = 9)]
    Case9(Position),
    #[wire(case = 10)]
    Case10(#[wire(when = u8)] Option<Position>),
    #[wire(case = 11)]
    Case11(#[wire(var_i32)] i32),
    #[wire(case = 12)]
    Case12(#[wire(when = u8)] Option<Uuid>),
    #[wire(case = 13)]
    Case13(#[wire(var_i32)] i32),
    #[wire(case = 14)]
    Case14(NbtEntry<'a>),
    #[wire(case = 15)]
    Case15(ParticleV1_18<'a>),
    #[wire(case = 16)]
    Case16 {
        #[wire(var_i32)]
        villager_type: i32,
        #[wire(var_i32)]
        villager_profession: i32,
        #[wire(var_i32)]
        level: i32,
    },
    #[wire(case = 17)]
    Case17(#[wire(var_i32)] i32),
    #[wire(case = 18)]
    Case18(#[wire(var_i32)] i32),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The value of an entry of metadata.
#[cfg(all(since = "1.17", before = "1.18"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_17<'a> {
    #[wire(case = 0)]
    Case0(#[wire(i8)] i8),
    #[wire(case = 1)]
    Case1(#[wire(var_i32)] i32),
    #[wire(case = 2)]
    Case2(#[wire(f32)] f32),
    #[wire(case = 3)]
    Case3(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 4)]
    Case4(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    Case5(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 6)]
    Case6(SlotV1_13_2<'a>),
    #[wire(case = 7)]
    Case7(#[wire(u8)] bool),
    #[wire(case = 8)]
    Case8 {
        #[wire(f32)]
        pitch: f32,
        #[wire(f32)]
        yaw: f32,
        #[wire(f32)]
        roll: f32,
    },
    #[wire(case = 9)]
    Case9(Position),
    #[wire(case = 10)]
    Case10(#[wire(when = u8)] Option<Position>),
    #[wire(case = 11)]
    Case11(#[wire(var_i32)] i32),
    #[wire(case = 12)]
    Case12(#[wire(when = u8)] Option<Uuid>),
    #[wire(case = 13)]
    Case13(#[wire(var_i32)] i32),
    #[wire(case = 14)]
    Case14(NbtEntry<'a>),
    #[wire(case = 15)]
    Case15(ParticleV1_17<'a>),
    #[wire(case = 16)]
    Case16 {
        #[wire(var_i32)]
        villager_type: i32,
        #[wire(var_i32)]
        villager_profession: i32,
        #[wire(var_i32)]
        level: i32,
    },
    #[wire(case = 17)]
    Case17(#[wire(var_i32)] i32),
    #[wire(case = 18)]
    Case18(#[wire(var_i32)] i32),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The value of an entry of metadata.
#[cfg(all(since = "1.16", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_16<'a> {
    #[wire(case = 0)]
    Case0(#[wire(i8)] i8),
    #[wire(case = 1)]
    Case1(#[wire(var_i32)] i32),
    #[wire(case = 2)]
    Case2(#[wire(f32)] f32),
    #[wire(case = 3)]
    Case3(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 4)]
    Case4(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    Case5(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 6)]
    Case6(SlotV1_13_2<'a>),
    #[wire(case = 7)]
    Case7(#[wire(u8)] bool),
    #[wire(case = 8)]
    Case8 {
        #[wire(f32)]
        pitch: f32,
        #[wire(f32)]
        yaw: f32,
        #[wire(f32)]
        roll: f32,
    },
    #[wire(case = 9)]
    Case9(Position),
    #[wire(case = 10)]
    Case10(#[wire(when = u8)] Option<Position>),
    #[wire(case = 11)]
    Case11(#[wire(var_i32)] i32),
    #[wire(case = 12)]
    Case12(#[wire(when = u8)] Option<Uuid>),
    #[wire(case = 13)]
    Case13(#[wire(var_i32)] i32),
    #[wire(case = 14)]
    Case14(NbtEntry<'a>),
    #[wire(case = 15)]
    Case15(ParticleV1_16<'a>),
    #[wire(case = 16)]
    Case16 {
        #[wire(var_i32)]
        villager_type: i32,
        #[wire(var_i32)]
        villager_profession: i32,
        #[wire(var_i32)]
        level: i32,
    },
    #[wire(case = 17)]
    Case17(#[wire(var_i32)] i32),
    #[wire(case = 18)]
    Case18(#[wire(var_i32)] i32),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The value of an entry of metadata.
#[cfg(all(since = "1.14", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_14<'a> {
    #[wire(case = 0)]
    Case0(#[wire(i8)] i8),
    #[wire(case = 1)]
    Case1(#[wire(var_i32)] i32),
    #[wire(case = 2)]
    Case2(#[wire(f32)] f32),
    #[wire(case = 3)]
    Case3(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 4)]
    Case4(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    Case5(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 6)]
    Case6(SlotV1_13_2<'a>),
    #[wire(case = 7)]
    Case7(#[wire(u8)] bool),
    #[wire(case = 8)]
    Case8 {
        #[wire(f32)]
        pitch: f32,
        #[wire(f32)]
        yaw: f32,
        #[wire(f32)]
        roll: f32,
    },
    #[wire(case = 9)]
    Case9(Position),
    #[wire(case = 10)]
    Case10(#[wire(when = u8)] Option<Position>),
    #[wire(case = 11)]
    Case11(#[wire(var_i32)] i32),
    #[wire(case = 12)]
    Case12(#[wire(when = u8)] Option<Uuid>),
    #[wire(case = 13)]
    Case13(#[wire(var_i32)] i32),
    #[wire(case = 14)]
    Case14(NbtEntry<'a>),
    #[wire(case = 15)]
    Case15(ParticleV1_14<'a>),
    #[wire(case = 16)]
    Case16 {
        #[wire(var_i32)]
        villager_type: i32,
        #[wire(var_i32)]
        villager_profession: i32,
        #[wire(var_i32)]
        level: i32,
    },
    #[wire(case = 17)]
    Case17(#[wire(var_i32)] i32),
    #[wire(case = 18)]
    Case18(#[wire(var_i32)] i32),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The value of an entry of metadata.
#[cfg(all(since = "1.13.2", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_13_2<'a> {
    #[wire(case = 0)]
    Case0(#[wire(i8)] i8),
    #[wire(case = 1)]
    Case1(#[wire(var_i32)] i32),
    #[wire(case = 2)]
    Case2(#[wire(f32)] f32),
    #[wire(case = 3)]
    Case3(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 4)]
    Case4(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    Case5(#[wire(utf8, size = var_i32, when = u8)] Option<&'a str>),
    #[wire(case = 6)]
    Case6(SlotV1_13_2<'a>),
    #[wire(case = 7)]
    Case7(#[wire(u8)] bool),
    #[wire(case = 8)]
    Case8 {
        #[wire(f32)]
        pitch: f32,
        #[wire(f32)]
        yaw: f32,
        #[wire(f32)]
        roll: f32,
    },
    #[wire(case = 9)]
    Case9(PositionV1_8),
    #[wire(case = 10)]
    Case10(#[wire(when = u8)] Option<PositionV1_8>),
    #[wire(case = 11)]
    Case11(#[wire(var_i32)] i32),
    #[wire(case = 12)]
    Case12(#[wire(when = u8)] Option<Uuid>),
    #[wire(case = 13)]
    Case13(#[wire(var_i32)] i32),
    #[wire(case = 14)]
    Case14(NbtEntry<'a>),
    #[wire(case = 15)]
    Case15(ParticleV1_13_2<'a>),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
