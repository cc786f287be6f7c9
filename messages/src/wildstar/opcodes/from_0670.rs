//! Opcodes 0x0670 to 0x06F4.

use wire_core::{Derived, Wire};

use crate::wildstar::{Pair, Record024A, Record055F, Vector3};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0670, to_server, verified = layout)]
pub struct Client0670 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0671, to_client, verified = layout)]
pub struct Server0671 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0672, to_client, verified = layout)]
pub struct Server0672<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0673, to_client, verified = layout)]
pub struct Server0673 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0674, to_client, verified = layout)]
pub struct Server0674 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u2)]
    pub unknown1: u8,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0675, to_client, verified = layout)]
pub struct Server0675 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0676, to_client, verified = layout)]
pub struct Server0676<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u32, count = u32)]
    pub unknown2: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0677, to_client, verified = layout)]
pub struct Server0677 {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0678, to_client, verified = layout)]
pub struct Server0678 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(f32)]
    pub unknown3: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0679, to_client, verified = layout)]
pub struct Server0679 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x067A, to_client, verified = layout)]
pub struct Server067A {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x067B, to_client, verified = layout)]
pub struct Server067B<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(count = u32)]
    pub unknown1: &'a [Server067BEntry],
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u1)]
    pub unknown3: bool,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(f32)]
    pub unknown7: f32,
    #[wire(f32)]
    pub unknown8: f32,
    #[wire(u32)]
    pub unknown9: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server067BEntry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x067C, to_client, verified = layout)]
pub struct Server067C {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x067D, to_server, verified = layout)]
pub struct Client067D {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x067E, to_client, verified = layout)]
pub struct Server067E<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32, count = u32)]
    pub unknown1: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x067F, to_client, verified = layout)]
pub struct Server067F {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0680, to_client, verified = layout)]
pub struct Server0680 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0681, to_client, verified = layout)]
pub struct Server0681 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u14)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0687, to_client, verified = layout)]
pub struct Server0687;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x068A, to_server, verified = layout)]
pub struct Client068A {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x068B, to_client, verified = layout)]
pub struct Server068B {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u2)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u16)]
    pub unknown3: u16,
    #[wire(u14)]
    pub unknown4: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x068E, to_server, verified = layout)]
pub struct Client068E {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u5)]
    pub unknown1: u8,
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
#[wire(opcode = 0x06F1, to_client, verified = layout)]
pub struct Server06F1 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u14)]
    pub unknown2: u16,
}
