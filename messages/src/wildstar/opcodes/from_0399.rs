//! Opcodes 0x0399 to 0x03C0.

use wire_core::{Derived, Wire};

use crate::wildstar::Pair;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0399, to_client, verified = layout)]
pub struct Server0399<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(count = u32)]
    pub unknown2: &'a [Record0399<'a>],
}

/// Part of 0x0399 and 0x03A3.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0399<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    pub unknown1: Pair,
    #[wire(u14)]
    pub unknown2: u16,
    #[wire(u14)]
    pub unknown3: u16,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u15)]
    pub unknown6: u16,
    #[wire(u14)]
    pub unknown7: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x039A, to_client, verified = layout)]
pub struct Server039A {
    #[wire(u32)]
    pub unknown0: u32,
    pub unknown1: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x039B, to_server, verified = layout)]
pub struct Client039B<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x039C, to_client, verified = layout)]
pub struct Server039C<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x039D, to_server, verified = layout)]
pub struct Client039D<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x039E, to_server, verified = layout)]
pub struct Client039E {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x039F, to_client, verified = layout)]
pub struct Server039F<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(count = u32)]
    pub unknown1: &'a [Server039FEntry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server039FEntry<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u2)]
    pub unknown1: u8,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(f32)]
    pub unknown4: f32,
    #[wire(u32)]
    pub unknown5: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03A0, to_client, verified = layout)]
pub struct Server03A0 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u64)]
    pub unknown1: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03A1, to_server, verified = layout)]
pub struct Client03A1 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03A2, to_server, verified = layout)]
pub struct Client03A2 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03A3, to_client, verified = layout)]
pub struct Server03A3<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server03A3Entry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server03A3Entry<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(f32)]
    pub unknown3: f32,
    #[wire(wide)]
    pub unknown4: &'a str,
    #[wire(wide)]
    pub unknown5: &'a str,
    #[wire(u3)]
    pub unknown6: u8,
    #[wire(count = u32)]
    pub unknown7: &'a [Record0399<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03A4, to_client, verified = layout)]
pub struct Server03A4<'a> {
    #[wire(count = u16)]
    pub unknown0: &'a [Server03A4Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server03A4Entry {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(u15)]
    pub unknown2: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03A5, to_client, verified = layout)]
pub struct Server03A5 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03A6, to_client, verified = layout)]
pub struct Server03A6<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u3)]
    pub unknown2: u8,
    #[wire(u1)]
    pub unknown3: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03A7, to_server, verified = layout)]
pub struct Client03A7 {
    #[wire(u3)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03AA, to_client, verified = layout)]
pub struct Server03AA {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u3)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03AC, to_server, verified = layout)]
pub struct Client03AC<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03AD, to_client, verified = layout)]
pub struct Server03AD<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03AE, to_client, verified = layout)]
pub struct Server03AE<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03AF, to_server, verified = layout)]
pub struct Client03AF {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03B0, to_client, verified = layout)]
pub struct Server03B0 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03B1, to_client, verified = layout)]
pub struct Server03B1 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(f32)]
    pub unknown1: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03B2, to_client, verified = layout)]
pub struct Server03B2 {
    #[wire(u32)]
    pub unknown0: u32,
    pub unknown1: Pair,
    #[wire(u8)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03B3, to_server, verified = layout)]
pub struct Client03B3<'a> {
    pub unknown0: Pair,
    #[wire(u4)]
    pub unknown1: u8,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03B4, to_server, verified = layout)]
pub struct Client03B4<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u4)]
    pub unknown2: u8,
    #[wire(wide)]
    pub unknown3: &'a str,
}

/// Its body also travels inside 0x03BE.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03B5, to_client, verified = layout)]
pub struct Server03B5<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(u4)]
    pub unknown3: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03B7, to_server, verified = layout)]
pub struct Client03B7<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03BA, to_client, verified = layout)]
pub struct Server03BA<'a> {
    #[wire(count = u16)]
    pub unknown0: &'a [Server03BAEntry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server03BAEntry<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(u3)]
    pub unknown2: u8,
    #[wire(f32)]
    pub unknown3: f32,
    #[wire(wide)]
    pub unknown4: &'a str,
    #[wire(wide)]
    pub unknown5: &'a str,
    #[wire(u14)]
    pub unknown6: u16,
    #[wire(u3)]
    pub unknown7: u8,
    #[wire(u8)]
    pub unknown8: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03BB, to_client, verified = layout)]
pub struct Server03BB {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03BC, to_server, verified = layout)]
pub struct Client03BC {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u3)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03BD, to_server, verified = layout)]
pub struct Client03BD<'a> {
    #[wire(u64, count = u8)]
    pub unknown0: &'a [u64],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03BE, to_client, verified = layout)]
pub struct Server03BE<'a> {
    #[wire(count = u16)]
    pub unknown0: &'a [Server03B5<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03BF, to_server, verified = layout)]
pub struct Client03BF<'a> {
    #[wire(count = u8)]
    pub unknown0: &'a [Pair],
    #[wire(u64, count = u8)]
    pub unknown1: &'a [u64],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C0, to_client, verified = layout)]
pub struct Server03C0<'a> {
    #[wire(u8)]
    pub count: Derived,
    #[wire(u64, count = count)]
    pub unknown0: &'a [u64],
    #[wire(u32, count = count)]
    pub unknown1: &'a [u32],
}
