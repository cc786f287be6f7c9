//! Opcodes 0x0500 to 0x053F.

use wire_core::{Derived, Wire};

use crate::wildstar::{Pair, Record04DE};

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
#[wire(opcode = 0x0507, to_client, verified = layout)]
pub struct Server0507<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0507Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0507Entry {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u64)]
    pub unknown1: u64,
    pub unknown2: Pair,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0508, to_client, verified = layout)]
pub struct Server0508<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0508Entry],
    #[wire(u2)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0508Entry {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x050A, to_server, verified = layout)]
pub struct Client050A {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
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
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(u3)]
    pub unknown8: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x050B, to_server, verified = layout)]
pub struct Client050B<'a> {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u32)]
    pub count: Derived,
    #[wire(count = count)]
    pub unknown1: &'a [Record04DE],
    #[wire(u1, count = count)]
    pub unknown2: &'a [bool],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x050D, to_server, verified = layout)]
pub struct Client050D {
    #[wire(bytes)]
    pub unknown0: [u8; 24],
    pub unknown1: [Record04DE; 6],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x050E, to_server, verified = layout)]
pub struct Client050E {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u3)]
    pub unknown2: u8,
    #[wire(u3)]
    pub unknown3: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0510, to_server, verified = layout)]
pub struct Client0510 {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u3)]
    pub unknown5: u8,
    #[wire(bytes)]
    pub unknown6: [u8; 100],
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
#[wire(opcode = 0x0525, to_server, verified = layout)]
pub struct Client0525 {
    pub unknown0: Pair,
    #[wire(u2)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0526, to_client, verified = layout)]
pub struct Server0526<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Record0526<'a>],
}

/// Part of 0x0526 and 0x0527.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0526<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0527, to_client, verified = layout)]
pub struct Server0527<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Record0526<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0529, to_server, verified = layout)]
pub struct Client0529<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x052A, to_server, verified = layout)]
pub struct Client052A;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x052B, to_server, verified = layout)]
pub struct Client052B {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x052C, to_server, verified = layout)]
pub struct Client052C;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x052D, to_server, verified = layout)]
pub struct Client052D;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x052E, to_server, verified = layout)]
pub struct Client052E;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x052F, to_server, verified = layout)]
pub struct Client052F {
    pub unknown0: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0531, to_server, verified = layout)]
pub struct Client0531<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(wide)]
    pub unknown2: &'a str,
    pub unknown3: Pair,
    #[wire(wide)]
    pub unknown4: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0533, to_client, verified = layout)]
pub struct Server0533 {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0536, to_client, verified = layout)]
pub struct Server0536<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u7)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0538, to_server, verified = layout)]
pub struct Client0538 {
    pub unknown0: Pair,
    #[wire(u1)]
    pub unknown1: bool,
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
#[wire(opcode = 0x053C, to_server, verified = layout)]
pub struct Client053C {
    pub unknown0: Pair,
    #[wire(u1)]
    pub unknown1: bool,
}
