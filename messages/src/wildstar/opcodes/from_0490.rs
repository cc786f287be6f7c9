//! Opcodes 0x0490 to 0x04BF.

use wire_core::{Derived, Wire};

use crate::wildstar::{Pair, Record04C5};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0490, to_server, verified = layout)]
pub struct Client0490 {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0491, to_client, verified = layout)]
pub struct Server0491<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u4)]
    pub unknown3: u8,
    #[wire(u64)]
    pub unknown4: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0493, to_client, verified = layout)]
pub struct Server0493<'a> {
    pub unknown0: Record0493<'a>,
    pub unknown1: Record04A0<'a>,
    pub unknown2: Record04A1,
    #[wire(u1)]
    pub unknown3: bool,
}

/// Part of 0x0493 and 0x0497.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0493<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u4)]
    pub unknown3: u8,
    pub unknown4: [Record04C5<'a>; 10],
    #[wire(u14)]
    pub unknown5: [u16; 12],
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(u32)]
    pub unknown8: u32,
    #[wire(u32)]
    pub unknown9: u32,
    #[wire(u64)]
    pub unknown10: u64,
    #[wire(u32)]
    pub unknown11: u32,
    #[wire(u32)]
    pub unknown12: u32,
    #[wire(wide)]
    pub unknown13: [&'a str; 10],
    #[wire(bytes)]
    pub unknown14: [u8; 16],
    #[wire(count = u32)]
    pub unknown15: &'a [Record0493Entry],
    #[wire(wide)]
    pub unknown16: &'a str,
    #[wire(wide)]
    pub unknown17: &'a str,
    #[wire(u3)]
    pub unknown18: u8,
    #[wire(u32)]
    pub unknown19: u32,
    #[wire(u32)]
    pub unknown20: u32,
    #[wire(u32)]
    pub unknown21: u32,
    #[wire(u32)]
    pub unknown22: u32,
    #[wire(u32)]
    pub unknown23: u32,
    #[wire(u32)]
    pub unknown24: u32,
    #[wire(f32)]
    pub unknown25: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0493Entry {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(f32)]
    pub unknown1: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0495, to_client, verified = layout)]
pub struct Server0495 {
    pub unknown0: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0497, to_client, verified = layout)]
pub struct Server0497<'a> {
    #[wire(u32)]
    pub count: Derived,
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(count = count)]
    pub unknown1: &'a [Record0493<'a>],
    #[wire(count = count)]
    pub unknown2: &'a [Record04A0<'a>],
    #[wire(count = count)]
    pub unknown3: &'a [Record04A1],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x049F, to_client, verified = layout)]
pub struct Server049F {
    pub unknown0: Pair,
    pub unknown1: Pair,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04A0, to_client, verified = layout)]
pub struct Server04A0<'a> {
    pub unknown0: Pair,
    #[wire(count = u32)]
    pub unknown1: &'a [Record04A0<'a>],
    #[wire(u1)]
    pub unknown2: bool,
}

/// Part of 0x0493, 0x0497, 0x04A0 and 0x04A3.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record04A0<'a> {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(u2)]
    pub unknown3: u8,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(f32)]
    pub unknown7: f32,
    #[wire(u32)]
    pub unknown8: u32,
    #[wire(u32)]
    pub unknown9: u32,
    #[wire(u32)]
    pub unknown10: u32,
    #[wire(wide)]
    pub unknown11: &'a str,
    #[wire(u32)]
    pub unknown12: u32,
    #[wire(u32)]
    pub unknown13: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04A1, to_client, verified = layout)]
pub struct Server04A1 {
    pub unknown0: Pair,
    pub unknown1: Record04A1,
}

/// Part of 0x0493, 0x0497 and 0x04A1.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record04A1 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(bytes)]
    pub unknown1: [u8; 40],
    #[wire(u64)]
    pub unknown2: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04A2, to_client, verified = layout)]
pub struct Server04A2 {
    pub unknown0: Pair,
    pub unknown1: Pair,
    #[wire(u16)]
    pub unknown2: u16,
    #[wire(u16)]
    pub unknown3: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04A3, to_client, verified = layout)]
pub struct Server04A3<'a> {
    pub unknown0: Pair,
    pub unknown1: Record04A0<'a>,
    #[wire(u16)]
    pub unknown2: u16,
    #[wire(u16)]
    pub unknown3: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04A5, to_client, verified = layout)]
pub struct Server04A5<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04A6, to_server, verified = layout)]
pub struct Client04A6 {
    pub unknown0: Pair,
    #[wire(u14)]
    pub unknown1: [u16; 12],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04A8, to_server, verified = layout)]
pub struct Client04A8 {
    pub unknown0: Pair,
    #[wire(u64)]
    pub unknown1: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04AC, to_client, verified = layout)]
pub struct Server04AC {
    pub unknown0: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04AE, to_client, verified = layout)]
pub struct Server04AE<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u4)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04AF, to_client, verified = layout)]
pub struct Server04AF<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04B1, to_server, verified = layout)]
pub struct Client04B1<'a> {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(u6)]
    pub unknown4: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04B2, to_server, verified = layout)]
pub struct Client04B2<'a> {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(u6)]
    pub unknown4: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04B3, to_server, verified = layout)]
pub struct Client04B3<'a> {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(u6)]
    pub unknown4: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04B6, to_client, verified = layout)]
pub struct Server04B6 {
    pub unknown0: Pair,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04BA, to_client, verified = layout)]
pub struct Server04BA {
    pub unknown0: Pair,
    #[wire(u14)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04BD, to_client, verified = layout)]
pub struct Server04BD {
    pub unknown0: Pair,
    #[wire(u14)]
    pub unknown1: u16,
}
