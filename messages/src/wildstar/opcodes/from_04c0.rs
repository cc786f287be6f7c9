//! Opcodes 0x04C0 to 0x04FF.

use wire_core::{Derived, Wire};

use crate::wildstar::Pair;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04C1, to_client, verified = layout)]
pub struct Server04C1 {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04C3, to_client, verified = layout)]
pub struct Server04C3 {
    pub unknown0: Pair,
    #[wire(u3)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04C5, to_client, verified = layout)]
pub struct Server04C5<'a> {
    pub unknown0: Pair,
    pub unknown1: [Record04C5<'a>; 10],
}

/// Part of 0x04C5 and `Record0493`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record04C5<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u64)]
    pub unknown4: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04C9, to_client, verified = layout)]
pub struct Server04C9<'a> {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(u8)]
    pub unknown3: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04CA, to_client, verified = layout)]
pub struct Server04CA<'a> {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(u8)]
    pub unknown3: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04CF, to_server, verified = layout)]
pub struct Client04CF {
    pub unknown0: Pair,
    #[wire(u14)]
    pub unknown1: [u16; 12],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04D0, to_client, verified = layout)]
pub struct Server04D0 {
    pub unknown0: Pair,
    #[wire(u14)]
    pub unknown1: [u16; 12],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04D4, to_client, verified = layout)]
pub struct Server04D4<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u64, count = u8)]
    pub unknown1: &'a [u64],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04DA, to_client, verified = layout)]
pub struct Server04DA {
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(u2)]
    pub unknown1: u8,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04DB, to_server, verified = layout)]
pub struct Client04DB {
    #[wire(u16)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04DD, to_client, verified = layout)]
pub struct Server04DD<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server04DDEntry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server04DDEntry<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04DE, to_client, verified = layout)]
pub struct Server04DE<'a> {
    #[wire(u32)]
    pub count: Derived,
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(count = count)]
    pub unknown1: &'a [Record04DE],
}

/// Part of 0x04DE, 0x04F5, 0x050B and 0x050D.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record04DE {
    pub unknown0: Pair,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(f32)]
    pub unknown7: [f32; 8],
    #[wire(u32)]
    pub unknown8: u32,
    #[wire(u32)]
    pub unknown9: u32,
    #[wire(u64)]
    pub unknown10: u64,
    #[wire(u14)]
    pub unknown11: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04DF, to_client, verified = layout)]
pub struct Server04DF<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server04DFEntry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server04DFEntry<'a> {
    pub unknown0: Pair,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u14)]
    pub unknown4: u16,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(wide)]
    pub unknown6: &'a str,
    #[wire(u32)]
    pub unknown7: [u32; 12],
    #[wire(bytes)]
    pub unknown8: [u8; 64],
    #[wire(u1)]
    pub unknown9: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04E1, to_client, verified = layout)]
pub struct Server04E1<'a> {
    pub unknown0: Pair,
    #[wire(count = u32)]
    pub unknown1: &'a [Server04E1Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server04E1Entry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(bytes)]
    pub unknown4: [u8; 40],
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(f32)]
    pub unknown6: f32,
    #[wire(u3)]
    pub unknown7: u8,
    #[wire(u32)]
    pub unknown8: u32,
    #[wire(f32)]
    pub unknown9: f32,
    #[wire(f32)]
    pub unknown10: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04E6, to_server, verified = layout)]
pub struct Client04E6 {
    pub unknown0: Pair,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u3)]
    pub unknown3: u8,
    #[wire(f32)]
    pub unknown4: [f32; 7],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04E7, to_server, verified = layout)]
pub struct Client04E7 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04EA, to_server, verified = layout)]
pub struct Client04EA {
    pub unknown0: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04EC, to_server, verified = layout)]
pub struct Client04EC {
    pub unknown0: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04ED, to_server, verified = layout)]
pub struct Client04ED<'a> {
    #[wire(u2)]
    pub unknown0: u8,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04F5, to_server, verified = layout)]
pub struct Client04F5<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Record04DE],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04FE, to_client, verified = layout)]
pub struct Server04FE<'a> {
    #[wire(u32)]
    pub count: Derived,
    #[wire(u32, count = count)]
    pub unknown0: &'a [u32],
    #[wire(u32, count = count)]
    pub unknown1: &'a [u32],
}
