//! The small structures that turn up all over the protocol.

use wire_core::Wire;

/// A 128-bit identifier, in the four parts of a Windows GUID.
#[derive(Wire, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Guid {
    #[wire(u32)]
    pub data1: u32,
    #[wire(u16)]
    pub data2: u16,
    #[wire(u16)]
    pub data3: u16,
    #[wire(bytes)]
    pub data4: [u8; 8],
}

/// Fourteen bits and then sixty-four, which travel together in many messages.
#[derive(Wire, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pair {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u64)]
    pub unknown1: u64,
}

/// Three floats. A longer run does not show where its vectors start, and is declared as an array.
#[derive(Wire, Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector3 {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
}

/// Three packed floats, of 16 bits each.
#[derive(Wire, Clone, Copy, Debug, Default, PartialEq)]
pub struct PackedVector3 {
    #[wire(packed_float)]
    pub x: f32,
    #[wire(packed_float)]
    pub y: f32,
    #[wire(packed_float)]
    pub z: f32,
}
