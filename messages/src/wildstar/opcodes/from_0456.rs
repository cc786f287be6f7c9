//! Opcodes 0x0456 to 0x04B1.

use wire_core::{Derived, Wire};

use crate::wildstar::{BankUsage, Item, Pair, Vector3};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0456, to_client, verified = layout)]
pub struct Server0456<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u5)]
    pub unknown2: u8,
    #[wire(u1)]
    pub unknown3: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0459, to_server, verified = layout)]
pub struct Client0459 {
    pub unknown0: Pair,
    pub unknown1: Vector3,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x045A, to_client, verified = layout)]
pub struct Server045A {
    pub unknown0: Pair,
    pub unknown1: Vector3,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x045B, to_client, verified = layout)]
pub struct Server045B {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x045C, to_server, verified = layout)]
pub struct Client045C {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0460, to_server, verified = layout)]
pub struct Client0460 {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0461, to_client, verified = layout)]
pub struct Server0461 {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0462, to_client, verified = layout)]
pub struct Server0462 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0463, to_server, verified = layout)]
pub struct Client0463 {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    pub unknown2: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0466, to_client, verified = layout)]
pub struct Server0466 {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(u7)]
    pub unknown2: u8,
    #[wire(u7)]
    pub unknown3: u8,
    #[wire(u17)]
    pub unknown4: u32,
    #[wire(u16)]
    pub unknown5: u16,
    pub unknown6: [Record0466; 5],
    #[wire(u16)]
    pub unknown7: [u16; 12],
    #[wire(u32)]
    pub unknown8: u32,
    #[wire(u32)]
    pub unknown9: u32,
    #[wire(u3)]
    pub unknown10: u8,
}

/// Part of 0x0405, 0x041F, 0x0424, 0x0427, 0x0466 and 0x060A.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0466 {
    #[wire(u16)]
    pub unknown0: u16,
    #[wire(u8)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0467, to_client, verified = layout)]
pub struct Server0467 {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(u14)]
    pub unknown2: u16,
    #[wire(u15)]
    pub unknown3: u16,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u1)]
    pub unknown6: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0468, to_client, verified = layout)]
pub struct Server0468<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(count = u32)]
    pub unknown2: &'a [Record0468],
}

/// Part of 0x01B2, 0x0405, 0x041F, 0x0424, 0x0427, 0x0468 and 0x060A.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0468 {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u16)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0469, to_client, verified = layout)]
pub struct Server0469<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u15)]
    pub unknown1: u16,
    #[wire(u32)]
    pub count: Derived,
    #[wire(count = count)]
    pub unknown2: &'a [Pair],
    #[wire(count = count)]
    pub unknown3: &'a [Vector3],
    #[wire(u32, count = count)]
    pub unknown4: &'a [u32],
    #[wire(u32, count = count)]
    pub unknown5: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x046F, to_client, verified = layout)]
pub struct Server046F<'a> {
    pub unknown0: Pair,
    pub item: Item<'a>,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0470, to_client, verified = layout)]
pub struct Server0470 {
    pub unknown0: Pair,
    #[wire(u64)]
    pub unknown1: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0471, to_server, verified = layout)]
pub struct Client0471 {
    pub unknown0: Pair,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(u9)]
    pub unknown3: u16,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u9)]
    pub unknown5: u16,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u32)]
    pub unknown7: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0473, to_server, verified = layout)]
pub struct Client0473 {
    pub unknown0: Pair,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(u18)]
    pub unknown3: u32,
    #[wire(u9)]
    pub unknown4: u16,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u9)]
    pub unknown6: u16,
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(u1)]
    pub unknown8: bool,
    #[wire(u32)]
    pub unknown9: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0476, to_client, verified = layout)]
pub struct Server0476 {
    pub unknown0: Pair,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0477, to_server, verified = layout)]
pub struct Client0477 {
    pub unknown0: Pair,
    #[wire(u9)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0478, to_client, verified = layout)]
pub struct Server0478 {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0479, to_client, verified = layout)]
pub struct Server0479<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: [&'a str; 10],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x047A, to_client, verified = layout)]
pub struct Server047A<'a> {
    pub unknown0: Pair,
    #[wire(u9)]
    pub unknown1: u16,
    #[wire(count = u32)]
    pub items: &'a [Item<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0480, to_client, verified = layout)]
pub struct Server0480 {
    pub unknown0: Pair,
    #[wire(u3)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0487, to_client, verified = layout)]
pub struct Server0487 {
    pub unknown0: Pair,
    pub unknown1: Record0487,
}

/// Part of 0x0487 and 0x0489.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0487 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u17)]
    pub unknown1: u32,
    #[wire(bytes)]
    pub unknown2: [u8; 32],
    #[wire(f32)]
    pub unknown3: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0489, to_client, verified = layout)]
pub struct Server0489<'a> {
    pub unknown0: Pair,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(count = u32)]
    pub unknown2: &'a [Record0487],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x048A, to_client, verified = layout)]
pub struct Server048A {
    pub unknown0: Pair,
    #[wire(u64)]
    pub unknown1: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x048D, to_client, verified = layout)]
pub struct Server048D {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u32)]
    pub unknown4: u32,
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
#[wire(opcode = 0x04A1, to_client, verified = layout)]
pub struct Server04A1 {
    pub unknown0: Pair,
    pub unknown1: BankUsage,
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
