//! Opcodes 0x03E0 to 0x042F.

use wire_core::{Derived, Wire};

use crate::wildstar::{Pair, Record0466, Record0468};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03E0, to_server, verified = layout)]
pub struct Client03E0<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03E1, to_client, verified = layout)]
pub struct Server03E1<'a> {
    #[wire(u2)]
    pub unknown0: u8,
    #[wire(wide)]
    pub unknown1: &'a str,
}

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
#[wire(opcode = 0x0400, to_server, verified = layout)]
pub struct Client0400 {
    #[wire(u9)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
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

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x041F, to_client, verified = layout)]
pub struct Server041F<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(count = u32)]
    pub unknown3: &'a [Record041F<'a>],
}

/// Part of 0x041F and `Record0405`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record041F<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u14)]
    pub unknown2: u16,
    #[wire(u14)]
    pub unknown3: u16,
    #[wire(u2)]
    pub unknown4: u8,
    #[wire(u7)]
    pub unknown5: u8,
    #[wire(u7)]
    pub unknown6: u8,
    #[wire(u3)]
    pub unknown7: u8,
    #[wire(u17)]
    pub unknown8: u32,
    #[wire(u16)]
    pub unknown9: u16,
    pub unknown10: [Record0466; 5],
    pub unknown11: Pair,
    #[wire(u32)]
    pub unknown12: u32,
    #[wire(u16)]
    pub unknown13: [u16; 12],
    #[wire(u14)]
    pub unknown14: u16,
    #[wire(u15)]
    pub unknown15: u16,
    #[wire(u32)]
    pub unknown16: u32,
    #[wire(u32)]
    pub unknown17: u32,
    #[wire(u1)]
    pub unknown18: bool,
    #[wire(u32)]
    pub unknown19: u32,
    #[wire(u32)]
    pub unknown20: u32,
    #[wire(count = u32)]
    pub unknown21: &'a [Record0468],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0422, to_server, verified = layout)]
pub struct Client0422<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0424, to_client, verified = layout)]
pub struct Server0424<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Record0405<'a>,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0427, to_client, verified = layout)]
pub struct Server0427<'a> {
    pub unknown0: Pair,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub count: Derived,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u3)]
    pub unknown4: u8,
    #[wire(u3)]
    pub unknown5: u8,
    #[wire(u4)]
    pub unknown6: u8,
    #[wire(u2)]
    pub unknown7: u8,
    #[wire(count = count)]
    pub unknown8: &'a [Record0405<'a>],
    pub unknown9: Pair,
    #[wire(u14)]
    pub unknown10: u16,
    #[wire(count = u32)]
    pub unknown11: &'a [Server0427Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0427Entry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0428, to_server, verified = layout)]
pub struct Client0428 {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x042A, to_client, verified = layout)]
pub struct Server042A {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x042B, to_server, verified = layout)]
pub struct Client042B {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x042D, to_client, verified = layout)]
pub struct Server042D {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u4)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x042E, to_server, verified = layout)]
pub struct Client042E {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(u3)]
    pub unknown2: u8,
    #[wire(u4)]
    pub unknown3: u8,
    #[wire(u2)]
    pub unknown4: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x042F, to_client, verified = layout)]
pub struct Server042F {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u3)]
    pub unknown2: u8,
    #[wire(u3)]
    pub unknown3: u8,
    #[wire(u4)]
    pub unknown4: u8,
    #[wire(u2)]
    pub unknown5: u8,
}
