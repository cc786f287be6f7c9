//! Opcodes 0x00D0 to 0x00FF.

use wire_core::Wire;

use crate::wildstar::{Pair, Server0137, Vector3};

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
#[wire(opcode = 0x00D6, to_client, verified = layout)]
pub struct Server00D6<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32, count = u5)]
    pub unknown4: &'a [u32],
    #[wire(count = u32)]
    pub unknown5: &'a [Server0137<'a>],
    #[wire(count = u32)]
    pub unknown6: &'a [Record00D6<'a>],
    #[wire(count = u32)]
    pub unknown7: &'a [Server00D6Entry],
    #[wire(u32)]
    pub unknown8: u32,
    #[wire(u32)]
    pub unknown9: u32,
    #[wire(bytes)]
    pub unknown10: [u8; 12],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server00D6Entry {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

/// Part of 0x00D6 and 0x0130.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record00D6<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Pair,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u32, count = u5)]
    pub unknown6: &'a [u32],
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

/// Its body also travels inside 0x00D9.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00D8, to_client, verified = layout)]
pub struct Server00D8 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u2)]
    pub unknown2: u8,
    #[wire(bytes)]
    pub unknown3: [u8; 56],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00D9, to_client, verified = layout)]
pub struct Server00D9<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server00D8],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00DA, to_server, verified = layout)]
pub struct Client00DA {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00DC, to_client, verified = layout)]
pub struct Server00DC {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u6)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00DD, to_client, verified = layout)]
pub struct Server00DD {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u64)]
    pub unknown2: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00DE, to_server, verified = layout)]
pub struct Client00DE {
    #[wire(u3)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00DF, to_client, verified = layout)]
pub struct Server00DF;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E0, to_client, verified = layout)]
pub struct Server00E0<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server00E0Entry],
    #[wire(count = u32)]
    pub unknown1: &'a [Server00E0Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server00E0Entry {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E1, to_client, verified = layout)]
pub struct Server00E1 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E2, to_client, verified = layout)]
pub struct Server00E2 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E3, to_server, verified = layout)]
pub struct Client00E3 {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E4, to_server, verified = layout)]
pub struct Client00E4;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E6, to_client, verified = layout)]
pub struct Server00E6 {
    #[wire(u6)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E7, to_client, verified = layout)]
pub struct Server00E7 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E8, to_server, verified = layout)]
pub struct Client00E8;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E9, to_server, verified = layout)]
pub struct Client00E9;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00EA, to_server, verified = layout)]
pub struct Client00EA;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00EB, to_client, verified = layout)]
pub struct Server00EB {
    #[wire(u5)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00EC, to_server, verified = layout)]
pub struct Client00EC;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00ED, to_server, verified = layout)]
pub struct Client00ED {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(bytes)]
    pub unknown1: [u8; 12],
    #[wire(u1)]
    pub unknown2: bool,
    #[wire(u1)]
    pub unknown3: bool,
    #[wire(u1)]
    pub unknown4: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00EE, to_client, verified = layout)]
pub struct Server00EE;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F0, to_server, verified = layout)]
pub struct Client00F0;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F1, to_client, verified = layout)]
pub struct Server00F1 {
    #[wire(u2)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u8)]
    pub unknown2: u8,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F2, to_server, verified = layout)]
pub struct Client00F2 {
    #[wire(u15)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F3, to_server, verified = layout)]
pub struct Client00F3 {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F4, to_client, verified = layout)]
pub struct Server00F4 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F5, to_client, verified = layout)]
pub struct Server00F5 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F6, to_client, verified = layout)]
pub struct Server00F6 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F7, to_client, verified = layout)]
pub struct Server00F7 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F8, to_client, verified = layout)]
pub struct Server00F8 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F9, to_server, verified = layout)]
pub struct Client00F9 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00FA, to_client, verified = layout)]
pub struct Server00FA {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00FB, to_server, verified = layout)]
pub struct Client00FB {
    #[wire(f32)]
    pub unknown0: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00FC, to_server, verified = layout)]
pub struct Client00FC {
    #[wire(u1)]
    pub unknown0: bool,
    pub unknown1: Vector3,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00FD, to_server, verified = layout)]
pub struct Client00FD;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00FE, to_client, verified = layout)]
pub struct Server00FE {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00FF, to_server, verified = layout)]
pub struct Client00FF<'a> {
    #[wire(u32, count = u32)]
    pub unknown0: &'a [u32],
}
