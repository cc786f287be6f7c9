//! The values of an entity's metadata, before their types had names. These layouts end with 1.13.1 or earlier.

use super::*;

/// The value of an entry of metadata.
#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_13<'a> {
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
    Case6(SlotV1_13<'a>),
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
    Case15(ParticleV1_13<'a>),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The value of an entry of metadata.
#[cfg(all(since = "1.12", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_12<'a> {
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
    Case5(SlotV1_8<'a>),
    #[wire(case = 6)]
    Case6(#[wire(u8)] bool),
    #[wire(case = 7)]
    Case7 {
        #[wire(f32)]
        pitch: f32,
        #[wire(f32)]
        yaw: f32,
        #[wire(f32)]
        roll: f32,
    },
    #[wire(case = 8)]
    Case8(PositionV1_8),
    #[wire(case = 9)]
    Case9(#[wire(when = u8)] Option<PositionV1_8>),
    #[wire(case = 10)]
    Case10(#[wire(var_i32)] i32),
    #[wire(case = 11)]
    Case11(#[wire(when = u8)] Option<Uuid>),
    #[wire(case = 12)]
    Case12(#[wire(var_i32)] i32),
    #[wire(case = 13)]
    Case13(NbtEntry<'a>),
    #[wire(default)]
    Other(#[wire(selector)] i8),
}

/// The value of an entry of metadata.
#[cfg(all(since = "1.9", before = "1.12"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_9<'a> {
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
    Case5(SlotV1_8<'a>),
    #[wire(case = 6)]
    Case6(#[wire(u8)] bool),
    #[wire(case = 7)]
    Case7 {
        #[wire(f32)]
        pitch: f32,
        #[wire(f32)]
        yaw: f32,
        #[wire(f32)]
        roll: f32,
    },
    #[wire(case = 8)]
    Case8(PositionV1_8),
    #[wire(case = 9)]
    Case9(#[wire(when = u8)] Option<PositionV1_8>),
    #[wire(case = 10)]
    Case10(#[wire(var_i32)] i32),
    #[wire(case = 11)]
    Case11(#[wire(when = u8)] Option<Uuid>),
    #[wire(case = 12)]
    Case12(#[wire(var_i32)] i32),
    #[wire(default)]
    Other(#[wire(selector)] i8),
}

/// The value of an entry of metadata.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_8<'a> {
    #[wire(case = 0)]
    Case0(#[wire(i8)] i8),
    #[wire(case = 32)]
    Case32(#[wire(i16)] i16),
    #[wire(case = 64)]
    Case64(#[wire(i32)] i32),
    #[wire(case = 96)]
    Case96(#[wire(f32)] f32),
    #[wire(case = 128)]
    Case128(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 160)]
    Case160(SlotV1_8<'a>),
    #[wire(case = 192)]
    Case192 {
        #[wire(i32)]
        x: i32,
        #[wire(i32)]
        y: i32,
        #[wire(i32)]
        z: i32,
    },
    #[wire(case = 224)]
    Case224 {
        #[wire(f32)]
        pitch: f32,
        #[wire(f32)]
        yaw: f32,
        #[wire(f32)]
        roll: f32,
    },
    #[wire(default)]
    Other(#[wire(selector)] u8),
}

/// The value of an entry of metadata.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EntityMetadataItemV1_7<'a> {
    #[wire(case = 0)]
    Case0(#[wire(i8)] i8),
    #[wire(case = 32)]
    Case32(#[wire(i16)] i16),
    #[wire(case = 64)]
    Case64(#[wire(i32)] i32),
    #[wire(case = 96)]
    Case96(#[wire(f32)] f32),
    #[wire(case = 128)]
    Case128(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 160)]
    Case160(SlotV1_7<'a>),
    #[wire(case = 192)]
    Case192 {
        #[wire(i32)]
        x: i32,
        #[wire(i32)]
        y: i32,
        #[wire(i32)]
        z: i32,
    },
    #[wire(case = 224)]
    Case224 {
        #[wire(f32)]
        pitch: f32,
        #[wire(f32)]
        yaw: f32,
        #[wire(f32)]
        roll: f32,
    },
    #[wire(default)]
    Other(#[wire(selector)] u8),
}
