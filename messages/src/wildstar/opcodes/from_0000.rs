//! Opcodes 0x0000 to 0x00D9.

use wire_core::{Derived, Wire};

use crate::wildstar::{Pair, Vector3};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0015, to_client, verified = layout)]
pub struct Server0015 {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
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
#[wire(opcode = 0x00B0, to_client, verified = layout)]
pub struct Server00B0 {
    #[wire(u18)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00B2, to_client, verified = layout)]
pub struct Server00B2 {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00B5, to_server, verified = layout)]
pub struct Client00B5 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00B6, to_server, verified = layout)]
pub struct Client00B6 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00B7, to_client, verified = layout)]
pub struct Server00B7;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00B8, to_server, verified = layout)]
pub struct Client00B8 {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00B9, to_server, verified = layout)]
pub struct Client00B9 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00C1, to_client, verified = layout)]
pub struct Server00C1;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00C2, to_server, verified = layout)]
pub struct Client00C2 {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00C3, to_server, verified = layout)]
pub struct Client00C3 {
    #[wire(u8)]
    pub unknown0: u8,
    #[wire(u8)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00C4, to_client, verified = layout)]
pub struct Server00C4 {
    #[wire(u8)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00C5, to_server, verified = layout)]
pub struct Client00C5 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00C6, to_client, verified = layout)]
pub struct Server00C6 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00C7, to_client, to_server, verified = layout)]
pub struct Message00C7<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Message00C7Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Message00C7Entry {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u4)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: [u32; 9],
    #[wire(u1)]
    pub unknown3: bool,
    #[wire(u1)]
    pub unknown4: bool,
    #[wire(u1)]
    pub unknown5: bool,
    #[wire(u1)]
    pub unknown6: bool,
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(u32)]
    pub unknown8: u32,
    #[wire(u32)]
    pub unknown9: u32,
    #[wire(u32)]
    pub unknown10: u32,
    #[wire(u32)]
    pub unknown11: u32,
    #[wire(u32)]
    pub unknown12: u32,
    #[wire(bytes)]
    pub unknown13: [u8; 12],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00C8, to_server, verified = layout)]
pub struct Client00C8 {
    #[wire(u5)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00CA, to_client, verified = layout)]
pub struct Server00CA {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00CB, to_client, verified = layout)]
pub struct Server00CB;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00CC, to_client, verified = layout)]
pub struct Server00CC {
    #[wire(u15)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00CD, to_client, verified = layout)]
pub struct Server00CD {
    #[wire(u15)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00CE, to_client, verified = layout)]
pub struct Server00CE<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00D1, to_client, verified = layout)]
pub struct Server00D1;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00D2, to_server, verified = layout)]
pub struct Client00D2 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00D3, to_client, verified = layout)]
pub struct Server00D3 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00D5, to_server, verified = layout)]
pub struct Client00D5 {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u14)]
    pub unknown2: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00D7, to_server, verified = layout)]
pub struct Client00D7 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u64)]
    pub unknown2: u64,
}
