//! Opcodes 0x0350 to 0x038F.

use wire_core::{Derived, Wire};

use crate::wildstar::Pair;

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
#[wire(opcode = 0x0352, to_server, verified = layout)]
pub struct Client0352 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0355, to_client, verified = layout)]
pub struct Server0355 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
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
#[wire(opcode = 0x035A, to_server, verified = layout)]
pub struct Client035A {
    #[wire(u15)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x035B, to_server, verified = layout)]
pub struct Client035B {
    #[wire(u9)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u15)]
    pub unknown2: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x035C, to_client, verified = layout)]
pub struct Server035C {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x035D, to_server, verified = layout)]
pub struct Client035D {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u15)]
    pub unknown1: u16,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x035E, to_server, verified = layout)]
pub struct Client035E {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
}

/// The client's table shows a union in each entry of the third list. Its arms are samples of one
/// length, which two lists share.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x035F, to_client)]
pub struct Server035F<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server035FEntryA],
    #[wire(count = u32)]
    pub unknown1: &'a [Server035FEntryB],
    #[wire(count = u32)]
    pub unknown2: &'a [Server035FEntryC<'a>],
    #[wire(u64)]
    pub unknown3: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server035FEntryA {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server035FEntryB {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u4)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server035FEntryC<'a> {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u4)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub count: Derived,
    #[wire(count = count, each(bytes))]
    pub unknown4: &'a [[u8; 4]],
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(count = count, each(bytes))]
    pub unknown6: &'a [[u8; 4]],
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
#[wire(opcode = 0x0361, to_client, verified = layout)]
pub struct Server0361 {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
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
#[wire(opcode = 0x0364, to_server, verified = layout)]
pub struct Client0364 {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0365, to_server, verified = layout)]
pub struct Client0365 {
    #[wire(u15)]
    pub unknown0: u16,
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
#[wire(opcode = 0x036A, to_client, verified = layout)]
pub struct Server036A {
    #[wire(u5)]
    pub unknown0: u8,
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
#[wire(opcode = 0x037E, to_server, verified = layout)]
pub struct Client037E {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u1)]
    pub unknown3: bool,
    #[wire(u1)]
    pub unknown4: bool,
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
#[wire(opcode = 0x038B, to_server, verified = layout)]
pub struct Client038B {
    #[wire(u18)]
    pub unknown0: u32,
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
