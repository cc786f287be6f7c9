//! Positions, vectors and sets of ids.

use super::*;

/// A block's position, in 64 bits.
#[cfg(since = "1.14")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct Position {
    #[wire(i26)]
    pub x: i32,
    #[wire(i26)]
    pub z: i32,
    #[wire(i12)]
    pub y: i16,
}

/// A block's position, in 64 bits.
#[cfg(all(since = "1.8", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PositionV1_8 {
    #[wire(i26)]
    pub x: i32,
    #[wire(i12)]
    pub y: i16,
    #[wire(i26)]
    pub z: i32,
}

/// A block's position, with a byte for its height.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PositionIbi {
    #[wire(i32)]
    pub x: i32,
    #[wire(u8)]
    pub y: u8,
    #[wire(i32)]
    pub z: i32,
}

/// A block's position, as three integers.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PositionIii {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub y: i32,
    #[wire(i32)]
    pub z: i32,
}

/// A block's position, with 16 bits for its height.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PositionIsi {
    #[wire(i32)]
    pub x: i32,
    #[wire(i16)]
    pub y: i16,
    #[wire(i32)]
    pub z: i32,
}

/// A block's position, and its dimension.
#[cfg(since = "1.19")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct GlobalPos<'a> {
    #[wire(utf8, size = var_i32)]
    pub dimension_name: &'a str,
    pub location: Position,
}

/// The position of a column of chunks.
#[cfg(since = "1.19.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PackedChunkPos {
    #[wire(i32)]
    pub z: i32,
    #[wire(i32)]
    pub x: i32,
}

/// A velocity, as three fractions of 15 bits and a scale. Zero takes one byte.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct LpVec3 {
    #[wire(u8)]
    pub low: u8,
    #[wire(u8, when = low)]
    pub middle: Option<u8>,
    #[wire(u32, when = low)]
    pub high: Option<u32>,
    #[wire(var_i32, when = low & 0x04)]
    pub scale: Option<i32>,
}

/// Two floats.
#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct Vec2f {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
}

/// Three floats.
#[cfg(since = "1.19.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct Vec3f {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
}

/// Three doubles.
#[cfg(since = "1.19.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct Vec3f64 {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
}

/// Three varints.
#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct Vec3i {
    #[wire(var_i32)]
    pub x: i32,
    #[wire(var_i32)]
    pub y: i32,
    #[wire(var_i32)]
    pub z: i32,
}

/// Three integers of 16 bits.
#[cfg(before = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct Vec3i16 {
    #[wire(i16)]
    pub x: i16,
    #[wire(i16)]
    pub y: i16,
    #[wire(i16)]
    pub z: i16,
}

/// Three integers of 32 bits.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct Vec3i32 {
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub y: i32,
    #[wire(i32)]
    pub z: i32,
}

/// Four floats.
#[cfg(since = "1.19.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct Vec4f {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub w: f32,
}

/// Entries of a registry: a tag's name where the count is 0, and else that many ids less one.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct IdSet<'a> {
    #[wire(var_i32)]
    pub count_plus_one: i32,
    #[wire(utf8, size = var_i32, when = count_plus_one, equals = 0)]
    pub name: Option<&'a str>,
    #[wire(var_i32, count = count_plus_one - 1, when = count_plus_one)]
    pub ids: Option<&'a [i32]>,
}

/// What comes before a body.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PacketHeader {
    #[wire(var_i32)]
    pub packet_id: i32,
}
