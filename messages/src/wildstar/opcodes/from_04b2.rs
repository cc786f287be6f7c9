//! Opcodes 0x04B2 to 0x054B.

use wire_core::{Derived, Wire};

use crate::wildstar::{Decor, Pair};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04B2, to_server, verified = layout)]
pub struct Client04B2<'a> {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(u6)]
    pub unknown4: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04B3, to_server, verified = layout)]
pub struct Client04B3<'a> {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(u6)]
    pub unknown4: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04B6, to_client, verified = layout)]
pub struct Server04B6 {
    pub unknown0: Pair,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04BA, to_client, verified = layout)]
pub struct Server04BA {
    pub unknown0: Pair,
    #[wire(u14)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04BD, to_client, verified = layout)]
pub struct Server04BD {
    pub unknown0: Pair,
    #[wire(u14)]
    pub unknown1: u16,
}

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
#[wire(opcode = 0x04ED, to_server, verified = layout)]
pub struct Client04ED<'a> {
    #[wire(u2)]
    pub unknown0: u8,
    #[wire(wide)]
    pub unknown1: &'a str,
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

/// Its body also travels inside 0x0506.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0501, to_client, verified = layout)]
pub struct Server0501<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u14)]
    pub unknown1: u16,
    pub unknown2: Pair,
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u32)]
    pub unknown6: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0504, to_server, verified = layout)]
pub struct Client0504 {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0506, to_client, verified = layout)]
pub struct Server0506<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(count = u32)]
    pub unknown1: &'a [Server0501<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x050D, to_server, verified = layout)]
pub struct Client050D {
    #[wire(bytes)]
    pub unknown0: [u8; 24],
    pub unknown1: [Decor; 6],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0512, to_server, verified = layout)]
pub struct Client0512<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0513, to_server, verified = layout)]
pub struct Client0513 {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0514, to_client, verified = layout)]
pub struct Server0514<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0515, to_server, verified = layout)]
pub struct Client0515<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0516, to_client, verified = layout)]
pub struct Server0516 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u64)]
    pub unknown1: u64,
    pub unknown2: Pair,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u7)]
    pub unknown4: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0518, to_server, verified = layout)]
pub struct Client0518<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0519, to_client, verified = layout)]
pub struct Server0519 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u64)]
    pub unknown1: u64,
    pub unknown2: Pair,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u3)]
    pub unknown4: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x051F, to_client, verified = layout)]
pub struct Server051F {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0522, to_server, verified = layout)]
pub struct Client0522 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0523, to_server, verified = layout)]
pub struct Client0523 {
    pub unknown0: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x052F, to_server, verified = layout)]
pub struct Client052F {
    pub unknown0: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x053A, to_client, verified = layout)]
pub struct Server053A {
    pub unknown0: Pair,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x053B, to_client, verified = layout)]
pub struct Server053B {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u3)]
    pub unknown3: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0546, to_server, verified = layout)]
pub struct Client0546<'a> {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0547, to_client, verified = layout)]
pub struct Server0547<'a> {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u4)]
    pub unknown1: u8,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0548, to_client, verified = layout)]
pub struct Server0548<'a> {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0549, to_server, verified = layout)]
pub struct Client0549 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x054A, to_client, verified = layout)]
pub struct Server054A {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x054B, to_server, verified = layout)]
pub struct Client054B<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(narrow)]
    pub unknown2: &'a str,
    #[wire(wide)]
    pub unknown3: &'a str,
}
