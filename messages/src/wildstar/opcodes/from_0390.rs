//! Opcodes 0x0390 to 0x03AF.

use wire_core::Wire;

use crate::wildstar::Pair;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0397, to_server, verified = layout)]
pub struct Client0397<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0398, to_server, verified = layout)]
pub struct Client0398<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
}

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
