//! Opcodes 0x0000 to 0x00AF.

use wire_core::{Derived, Wire};

use crate::wildstar::{Pair, Vector3};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0003, to_client, to_server, verified = layout)]
pub struct Message0003 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u64)]
    pub unknown4: u64,
    #[wire(u16)]
    pub unknown5: u16,
    #[wire(u5)]
    pub unknown6: u8,
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(u32)]
    pub unknown8: u32,
    #[wire(u64)]
    pub unknown9: u64,
    #[wire(u32)]
    pub unknown10: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0015, to_client, verified = layout)]
pub struct Server0015 {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0036, to_client, verified = layout)]
pub struct Server0036 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x003D, to_client, to_server, verified = layout)]
pub struct Message003D<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(u64)]
    pub unknown3: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0061, to_client, verified = layout)]
pub struct Server0061;

/// Its body also travels inside 0x025E.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0068, to_client, verified = layout)]
pub struct Server0068 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u5)]
    pub unknown2: u8,
    #[wire(u5)]
    pub unknown3: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0070, to_client, verified = layout)]
pub struct Server0070 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0072, to_server, verified = layout)]
pub struct Client0072<'a> {
    #[wire(u32)]
    pub count: Derived,
    #[wire(u32, count = count)]
    pub unknown0: &'a [u32],
    #[wire(u8, count = count)]
    pub unknown1: &'a [u8],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0073, to_server, verified = layout)]
pub struct Client0073 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x007E, to_client, verified = layout)]
pub struct Server007E<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(count = u32)]
    pub unknown1: &'a [Pair],
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0091, to_client, verified = layout)]
pub struct Server0091 {
    #[wire(f32)]
    pub unknown0: f32,
    #[wire(f32)]
    pub unknown1: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0092, to_client, verified = layout)]
pub struct Server0092 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(bytes)]
    pub unknown4: [u8; 272],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0093, to_server, verified = layout)]
pub struct Client0093 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0094, to_server, verified = layout)]
pub struct Client0094 {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u64)]
    pub unknown1: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0096, to_server, verified = layout)]
pub struct Client0096 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u4)]
    pub unknown1: u8,
    #[wire(u4)]
    pub unknown2: u8,
    #[wire(u32)]
    pub unknown3: u32,
    pub unknown4: Vector3,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0097, to_server, verified = layout)]
pub struct Client0097 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0098, to_server, verified = layout)]
pub struct Client0098 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0099, to_server, verified = layout)]
pub struct Client0099 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u2)]
    pub unknown1: u8,
    #[wire(u14)]
    pub unknown2: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x009A, to_server, verified = layout)]
pub struct Client009A {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u16)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u1)]
    pub unknown3: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x009B, to_server, verified = layout)]
pub struct Client009B {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u16)]
    pub unknown1: u16,
    pub unknown2: Vector3,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x009D, to_server, verified = layout)]
pub struct Client009D {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    pub unknown3: Vector3,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00A9, to_client, verified = layout)]
pub struct Server00A9 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00AA, to_client, verified = layout)]
pub struct Server00AA {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00AD, to_client, verified = layout)]
pub struct Server00AD {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(f32)]
    pub unknown1: [f32; 5],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00AE, to_client, verified = layout)]
pub struct Server00AE<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Record00AE],
}

/// Part of 0x00AE and 0x00AF.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record00AE {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u64)]
    pub unknown3: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00AF, to_client, verified = layout)]
pub struct Server00AF<'a> {
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(count = u32)]
    pub unknown1: &'a [Record00AE],
}
