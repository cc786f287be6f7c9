//! Opcodes 0x041F to 0x0455.

use wire_core::{Derived, Wire};

use crate::wildstar::{Pair, Record0405, Record0466, Record0468};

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

/// Part of 0x0405, 0x041F, 0x0424 and 0x0427.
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

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0431, to_client, verified = layout)]
pub struct Server0431<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(count = u32)]
    pub unknown1: &'a [Server0431Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0431Entry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0432, to_server, verified = layout)]
pub struct Client0432 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0436, to_client, verified = layout)]
pub struct Server0436 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Pair,
    #[wire(bytes)]
    pub unknown3: [u8; 64],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0437, to_client, verified = layout)]
pub struct Server0437 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Pair,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u1)]
    pub unknown4: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0438, to_client, verified = layout)]
pub struct Server0438<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub count: Derived,
    #[wire(count = count)]
    pub unknown2: &'a [Pair],
    #[wire(u32, count = count)]
    pub unknown3: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0439, to_server, verified = layout)]
pub struct Client0439 {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x043A, to_client, verified = layout)]
pub struct Server043A {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x043B, to_server, verified = layout)]
pub struct Client043B {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x043E, to_server, verified = layout)]
pub struct Client043E {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0441, to_client, verified = layout)]
pub struct Server0441 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Pair,
    pub unknown3: Pair,
    #[wire(u1)]
    pub unknown4: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0443, to_client, verified = layout)]
pub struct Server0443 {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(u6)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0446, to_server, verified = layout)]
pub struct Client0446 {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0447, to_client, verified = layout)]
pub struct Server0447 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x044A, to_server, verified = layout)]
pub struct Client044A<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x044C, to_client, verified = layout)]
pub struct Server044C<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x044F, to_client, verified = layout)]
pub struct Server044F<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0450, to_client, verified = layout)]
pub struct Server0450 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Pair,
    #[wire(u4)]
    pub unknown3: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0453, to_server, verified = layout)]
pub struct Client0453<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(u1)]
    pub unknown3: bool,
}
