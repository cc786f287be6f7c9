//! Opcodes 0x0263 to 0x034F.

use wire_core::Wire;

use crate::wildstar::{Pair, Vector3};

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
#[wire(opcode = 0x033E, to_client, verified = layout)]
pub struct Server033E {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x033F, to_server, verified = layout)]
pub struct Client033F<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(bytes)]
    pub unknown2: [u8; 4],
    #[wire(wide)]
    pub unknown3: &'a str,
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
