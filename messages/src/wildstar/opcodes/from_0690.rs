//! Opcodes 0x0690 to 0x06FF.

use wire_core::{Derived, Wire};

use crate::wildstar::{Pair, Record024A, Record055F, Vector3};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0693, to_server, verified = layout)]
pub struct Client0693;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0694, to_client, verified = layout)]
pub struct Server0694 {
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
#[wire(opcode = 0x06B2, to_server, verified = layout)]
pub struct Client06B2 {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06B3, to_client, verified = layout)]
pub struct Server06B3 {
    #[wire(u8)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06B4, to_client, verified = layout)]
pub struct Server06B4;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06B5, to_client, verified = layout)]
pub struct Server06B5<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(count = u16)]
    pub unknown1: &'a [Server06BB],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06B6, to_client, verified = layout)]
pub struct Server06B6 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06B7, to_client, verified = layout)]
pub struct Server06B7 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06B8, to_client, verified = layout)]
pub struct Server06B8 {
    #[wire(u17)]
    pub unknown0: u32,
    #[wire(u14)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06B9, to_client, verified = layout)]
pub struct Server06B9<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32, count = u32)]
    pub unknown1: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06BA, to_client, verified = layout)]
pub struct Server06BA<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server06BAEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server06BAEntry {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u3)]
    pub unknown4: u8,
    #[wire(u32)]
    pub unknown5: u32,
}

/// Its body also travels inside 0x06B5.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06BB, to_client, verified = layout)]
pub struct Server06BB {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06BC, to_client, verified = layout)]
pub struct Server06BC {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(bytes)]
    pub unknown1: [u8; 16],
    #[wire(u4)]
    pub unknown2: u8,
    #[wire(f32)]
    pub unknown3: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06BD, to_server, verified = layout)]
pub struct Client06BD {
    #[wire(u3)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06BE, to_client, verified = layout)]
pub struct Server06BE {
    #[wire(u8)]
    pub unknown0: u8,
    #[wire(u4)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06BF, to_client, verified = layout)]
pub struct Server06BF {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u14)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06C5, to_server, verified = layout)]
pub struct Client06C5<'a> {
    pub unknown0: Pair,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(u4)]
    pub unknown2: u8,
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(u64)]
    pub unknown4: u64,
    #[wire(f32)]
    pub unknown5: f32,
    #[wire(u1)]
    pub unknown6: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06D1, to_server, verified = layout)]
pub struct Client06D1<'a> {
    #[wire(u16)]
    pub unknown0: u16,
    #[wire(u16)]
    pub unknown1: u16,
    pub unknown2: Vector3,
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(wide)]
    pub unknown4: &'a str,
    #[wire(u32)]
    pub unknown5: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06DA, to_server, verified = layout)]
pub struct Client06DA {
    pub unknown0: Record024A,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06DB, to_client, verified = layout)]
pub struct Server06DB {
    #[wire(u8)]
    pub unknown0: u8,
    pub unknown1: Record024A,
    #[wire(u64)]
    pub unknown2: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06DC, to_server, verified = layout)]
pub struct Client06DC {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u64)]
    pub unknown2: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06DD, to_client, verified = layout)]
pub struct Server06DD<'a> {
    #[wire(u8)]
    pub unknown0: u8,
    pub unknown1: Record055F<'a>,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06DE, to_client, verified = layout)]
pub struct Server06DE {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06DF, to_client, verified = layout)]
pub struct Server06DF<'a> {
    #[wire(u32)]
    pub count: Derived,
    #[wire(u32, count = count)]
    pub unknown0: &'a [u32],
    #[wire(u8, count = count)]
    pub unknown1: &'a [u8],
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06E7, to_server, verified = layout)]
pub struct Client06E7 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06E8, to_server, verified = layout)]
pub struct Client06E8;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06EA, to_client, verified = layout)]
pub struct Server06EA;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06EE, to_server, verified = layout)]
pub struct Client06EE {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u14)]
    pub unknown2: u16,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06F1, to_client, verified = layout)]
pub struct Server06F1 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u14)]
    pub unknown2: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06F5, to_client, verified = layout)]
pub struct Server06F5 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06F6, to_client, verified = layout)]
pub struct Server06F6 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06F7, to_client, verified = layout)]
pub struct Server06F7 {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06F9, to_client, verified = layout)]
pub struct Server06F9 {
    #[wire(u15)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06FA, to_server, verified = layout)]
pub struct Client06FA {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06FB, to_client, verified = layout)]
pub struct Server06FB {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06FD, to_client, verified = layout)]
pub struct Server06FD {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06FE, to_client, verified = layout)]
pub struct Server06FE<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u14)]
    pub unknown2: u16,
    #[wire(count = u32)]
    pub unknown3: &'a [Server06FEEntry],
    #[wire(u1)]
    pub unknown4: bool,
    #[wire(u32)]
    pub unknown5: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server06FEEntry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06FF, to_client, verified = layout)]
pub struct Server06FF {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
}
