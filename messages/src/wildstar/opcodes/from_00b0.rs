//! Opcodes 0x00B0 to 0x00CF.

use wire_core::Wire;

use crate::wildstar::Pair;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00B0, to_client, verified = layout)]
pub struct Server00B0 {
    #[wire(u18)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00B1, to_server, verified = layout)]
pub struct Client00B1<'a> {
    #[wire(u32, count = u4)]
    pub unknown0: &'a [u32],
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(count = u5)]
    pub unknown2: &'a [Client00B1Entry],
    #[wire(u16, count = u7)]
    pub unknown3: &'a [u16],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Client00B1Entry {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u8)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00B2, to_client, verified = layout)]
pub struct Server00B2 {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00B3, to_server, verified = layout)]
pub struct Client00B3 {
    #[wire(u32)]
    pub unknown0: u32,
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

/// Its body also travels inside 0x00BC.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00BA, to_client, verified = layout)]
pub struct Server00BA {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u64)]
    pub unknown5: u64,
    #[wire(u64)]
    pub unknown6: u64,
    #[wire(u18)]
    pub unknown7: u32,
    #[wire(bytes)]
    pub unknown8: [u8; 52],
    #[wire(u64)]
    pub unknown9: u64,
    #[wire(u64)]
    pub unknown10: u64,
    #[wire(u4)]
    pub unknown11: u8,
    #[wire(u4)]
    pub unknown12: u8,
    #[wire(u32)]
    pub unknown13: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00BB, to_server, verified = layout)]
pub struct Client00BB {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00BC, to_client, verified = layout)]
pub struct Server00BC<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server00BA],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00BD, to_client, verified = layout)]
pub struct Server00BD {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00BE, to_server, verified = layout)]
pub struct Client00BE {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00BF, to_server, verified = layout)]
pub struct Client00BF {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00C0, to_server, verified = layout)]
pub struct Client00C0;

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
#[wire(opcode = 0x00C9, to_server, verified = layout)]
pub struct Client00C9 {
    #[wire(u32)]
    pub unknown0: u32,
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
