//! Opcodes 0x03C1 to 0x041E.

use wire_core::Wire;

use crate::wildstar::{Pair, Record041F};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C1, to_server, verified = layout)]
pub struct Client03C1 {
    pub unknown0: Pair,
    #[wire(u4)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C2, to_server, verified = layout)]
pub struct Client03C2<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u4)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C3, to_client, verified = layout)]
pub struct Server03C3 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C4, to_client, verified = layout)]
pub struct Server03C4<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(u6)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C6, to_client, verified = layout)]
pub struct Server03C6 {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C7, to_server, verified = layout)]
pub struct Client03C7<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C8, to_server, verified = layout)]
pub struct Client03C8<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C9, to_client, verified = layout)]
pub struct Server03C9<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03CA, to_client, verified = layout)]
pub struct Server03CA {
    pub unknown0: Pair,
    #[wire(f32)]
    pub unknown1: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03CB, to_client, verified = layout)]
pub struct Server03CB {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u4)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03CD, to_server, verified = layout)]
pub struct Client03CD {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03CF, to_client, verified = layout)]
pub struct Server03CF {
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(u1)]
    pub unknown2: bool,
    #[wire(u1)]
    pub unknown3: bool,
    #[wire(u1)]
    pub unknown4: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03D0, to_client, verified = layout)]
pub struct Server03D0 {
    #[wire(u3)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03D1, to_client, verified = layout)]
pub struct Server03D1 {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u2)]
    pub unknown1: u8,
    #[wire(u2)]
    pub unknown2: u8,
    #[wire(u2)]
    pub unknown3: u8,
    #[wire(bytes)]
    pub unknown4: [u8; 12],
    #[wire(u1)]
    pub unknown5: bool,
    #[wire(u1)]
    pub unknown6: bool,
    #[wire(u1)]
    pub unknown7: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03D2, to_client, verified = layout)]
pub struct Server03D2<'a> {
    #[wire(u32, count = u32)]
    pub unknown0: &'a [u32],
    #[wire(count = u32)]
    pub unknown1: &'a [Server03D2Entry],
    #[wire(u32, count = u32)]
    pub unknown2: &'a [u32],
    #[wire(u32, count = u32)]
    pub unknown3: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server03D2Entry {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03D3, to_server, verified = layout)]
pub struct Client03D3;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03D4, to_server, verified = layout)]
pub struct Client03D4;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03E6, to_server, verified = layout)]
pub struct Client03E6 {
    #[wire(u18)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03E7, to_server, verified = layout)]
pub struct Client03E7;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03E8, to_server, verified = layout)]
pub struct Client03E8;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03EC, to_server, verified = layout)]
pub struct Client03EC;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03ED, to_server, verified = layout)]
pub struct Client03ED;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03EE, to_server, verified = layout)]
pub struct Client03EE {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03EF, to_client, verified = layout)]
pub struct Server03EF<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u8, count = u32)]
    pub unknown1: &'a [u8],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03F0, to_server, verified = layout)]
pub struct Client03F0;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03F1, to_server, verified = layout)]
pub struct Client03F1<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u32)]
    pub unknown2: u32,
    pub unknown3: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03F2, to_server, verified = layout)]
pub struct Client03F2<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    pub unknown1: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0405, to_client, verified = layout)]
pub struct Server0405<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Record0405<'a>,
}

/// Part of 0x0405, 0x0424 and 0x0427.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0405<'a> {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Record041F<'a>,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0406, to_server, verified = layout)]
pub struct Client0406 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0408, to_server, verified = layout)]
pub struct Client0408 {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0410, to_client, verified = layout)]
pub struct Server0410 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0411, to_server, verified = layout)]
pub struct Client0411 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0412, to_server, verified = layout)]
pub struct Client0412 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u2)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0414, to_client, verified = layout)]
pub struct Server0414 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u2)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0416, to_server, verified = layout)]
pub struct Client0416<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x041A, to_server, verified = layout)]
pub struct Client041A {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x041D, to_client, verified = layout)]
pub struct Server041D<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u5)]
    pub unknown2: u8,
}
