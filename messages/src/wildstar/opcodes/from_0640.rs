//! Opcodes 0x0640 to 0x068F.

use wire_core::Wire;

use crate::wildstar::{Record024A, Record055F};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0640, to_client, verified = layout)]
pub struct Server0640 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0642, to_client, verified = layout)]
pub struct Server0642 {
    #[wire(u17)]
    pub unknown0: u32,
    #[wire(u9)]
    pub unknown1: u16,
    #[wire(u21)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x064C, to_client, verified = layout)]
pub struct Server064C<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Record024A],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x064D, to_client, verified = layout)]
pub struct Server064D<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Record055F<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0667, to_client, verified = layout)]
pub struct Server0667 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(bytes)]
    pub unknown1: [u8; 16],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0669, to_client, verified = layout)]
pub struct Server0669 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x066A, to_server, verified = layout)]
pub struct Client066A {
    #[wire(bytes)]
    pub unknown0: [u8; 16],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x066C, to_client, verified = layout)]
pub struct Server066C {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u15)]
    pub unknown1: u16,
    #[wire(u14)]
    pub unknown2: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x066D, to_client, verified = layout)]
pub struct Server066D<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32, count = u32)]
    pub unknown1: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x066E, to_client, verified = layout)]
pub struct Server066E<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(count = u32)]
    pub unknown1: &'a [Server066EEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server066EEntry {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x066F, to_client, verified = layout)]
pub struct Server066F {
    #[wire(u14)]
    pub unknown0: u16,
}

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
#[wire(opcode = 0x0688, to_client, verified = layout)]
pub struct Server0688;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0689, to_client, verified = layout)]
pub struct Server0689 {
    #[wire(u3)]
    pub unknown0: u8,
}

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
#[wire(opcode = 0x068C, to_server, verified = layout)]
pub struct Client068C<'a> {
    #[wire(u2)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x068D, to_client, verified = layout)]
pub struct Server068D {
    #[wire(u14)]
    pub unknown0: u16,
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
#[wire(opcode = 0x068F, to_client, verified = layout)]
pub struct Server068F {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u5)]
    pub unknown1: u8,
}
