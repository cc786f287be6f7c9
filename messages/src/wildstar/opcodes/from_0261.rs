//! Opcodes 0x0261 to 0x0398.

use wire_core::Wire;

use crate::wildstar::{Pair, Vector3};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0261, to_client, verified = layout)]
pub struct Server0261<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0263],
}

/// Its body also travels inside 0x0261.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0263, to_client, verified = layout)]
pub struct Server0263 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u17)]
    pub unknown2: u32,
    #[wire(u17)]
    pub unknown3: u32,
    #[wire(u17)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
    pub unknown6: Vector3,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0264, to_client, verified = layout)]
pub struct Server0264<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u16)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32, count = u32)]
    pub unknown3: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0265, to_server, verified = layout)]
pub struct Client0265 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0267, to_server, verified = layout)]
pub struct Client0267 {
    pub unknown0: Pair,
    #[wire(u64)]
    pub unknown1: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0269, to_server, verified = layout)]
pub struct Client0269;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x026A, to_client, verified = layout)]
pub struct Server026A<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(bytes)]
    pub unknown1: [u8; 24],
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(bytes)]
    pub unknown3: [u8; 24],
    #[wire(count = u32)]
    pub unknown4: &'a [Server026AEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server026AEntry {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u1)]
    pub unknown2: bool,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u64)]
    pub unknown4: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x026B, to_server, verified = layout)]
pub struct Client026B {
    pub unknown0: Pair,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x033D, to_client, verified = layout)]
pub struct Server033D {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0347, to_client, verified = layout)]
pub struct Server0347<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0348, to_client, verified = layout)]
pub struct Server0348 {
    #[wire(f32)]
    pub unknown0: [f32; 12],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0349, to_client, verified = layout)]
pub struct Server0349;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x034A, to_client, verified = layout)]
pub struct Server034A {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x034B, to_client, verified = layout)]
pub struct Server034B;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x034C, to_client, verified = layout)]
pub struct Server034C {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(f32)]
    pub unknown1: [f32; 4],
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x034D, to_client, verified = layout)]
pub struct Server034D {
    #[wire(f32)]
    pub unknown0: [f32; 16],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x034E, to_client, verified = layout)]
pub struct Server034E<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(count = u32)]
    pub unknown5: &'a [Server034EEntry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server034EEntry<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u64)]
    pub unknown4: u64,
    #[wire(u64)]
    pub unknown5: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x034F, to_client, verified = layout)]
pub struct Server034F {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u2)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0350, to_client, verified = layout)]
pub struct Server0350 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0351, to_client, verified = layout)]
pub struct Server0351 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(f32)]
    pub unknown1: [f32; 7],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0356, to_server, verified = layout)]
pub struct Client0356;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0357, to_client, verified = layout)]
pub struct Server0357 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0358, to_client, verified = layout)]
pub struct Server0358 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0359, to_client, verified = layout)]
pub struct Server0359<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(count = u32)]
    pub unknown1: &'a [Server0359Choice<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(select = u32)]
pub enum Server0359Choice<'a> {
    #[wire(case = 0)]
    Case0(#[wire(u32)] u32),
    #[wire(case = 1)]
    Case1(#[wire(narrow)] &'a str),
    #[wire(case = 2)]
    Case2(#[wire(u32)] u32),
    #[wire(case = 3)]
    Case3(#[wire(u1)] bool),
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0360, to_server, verified = layout)]
pub struct Client0360 {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0362, to_client, verified = layout)]
pub struct Server0362 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u4)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0363, to_client, verified = layout)]
pub struct Server0363 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u15)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0366, to_client, verified = layout)]
pub struct Server0366 {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x036F, to_client, verified = layout)]
pub struct Server036F {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x037F, to_client, verified = layout)]
pub struct Server037F {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u1)]
    pub unknown4: bool,
    #[wire(u1)]
    pub unknown5: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x038F, to_client, to_server, verified = layout)]
pub struct Message038F {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
}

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
