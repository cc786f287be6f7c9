//! Opcodes 0x06F5 to 0x076C.

use wire_core::Wire;

use crate::wildstar::{Pair, StoryText};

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
#[wire(opcode = 0x0700, to_client, verified = layout)]
pub struct Server0700 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0701, to_server, verified = layout)]
pub struct Client0701 {
    #[wire(u2)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
}

/// Its body also travels inside 0x071A.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0718, to_client, verified = layout)]
pub struct Server0718 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u15)]
    pub unknown1: u16,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(f32)]
    pub unknown3: f32,
    #[wire(u32)]
    pub unknown4: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0719, to_server, verified = layout)]
pub struct Client0719;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x071A, to_client, verified = layout)]
pub struct Server071A<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0718],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x071D, to_server, verified = layout)]
pub struct Client071D {
    #[wire(f32)]
    pub unknown0: [f32; 6],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x071E, to_server, verified = layout)]
pub struct Client071E {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x071F, to_server, verified = layout)]
pub struct Client071F {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0721, to_server, verified = layout)]
pub struct Client0721;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0723, to_client, verified = layout)]
pub struct Server0723 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0724, to_client, verified = layout)]
pub struct Server0724<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0737, to_client, verified = layout)]
pub struct Server0737 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0738, to_client, verified = layout)]
pub struct Server0738<'a> {
    pub unknown0: StoryText<'a>,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x074A, to_client, verified = layout)]
pub struct Server074A {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(f32)]
    pub unknown2: f32,
    #[wire(f32)]
    pub unknown3: f32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u16)]
    pub unknown5: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0753, to_client, verified = layout)]
pub struct Server0753<'a> {
    pub unknown0: StoryText<'a>,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
    #[wire(u1)]
    pub unknown3: bool,
    #[wire(f32)]
    pub unknown4: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0754, to_server, verified = layout)]
pub struct Client0754 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0758, to_client, verified = layout)]
pub struct Server0758<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(count = u32)]
    pub unknown1: &'a [Server0758Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0758Entry {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x075B, to_client, verified = layout)]
pub struct Server075B<'a> {
    pub unknown0: StoryText<'a>,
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
#[wire(opcode = 0x075C, to_client, verified = layout)]
pub struct Server075C<'a> {
    pub unknown0: StoryText<'a>,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u18)]
    pub unknown2: u32,
    #[wire(f32)]
    pub unknown3: f32,
}

/// Its body also travels inside 0x0761 and 0x0862.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0760, to_client, to_server, verified = layout)]
pub struct Message0760<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u2)]
    pub unknown4: u8,
    #[wire(u3)]
    pub unknown5: u8,
    #[wire(u3)]
    pub unknown6: u8,
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(bytes)]
    pub unknown8: [u8; 16],
    #[wire(u14)]
    pub unknown9: u16,
    #[wire(u32)]
    pub unknown10: u32,
    #[wire(wide)]
    pub unknown11: &'a str,
    #[wire(u64)]
    pub unknown12: u64,
    #[wire(u16)]
    pub unknown13: u16,
    #[wire(u16)]
    pub unknown14: u16,
    #[wire(u16)]
    pub unknown15: u16,
    #[wire(u16)]
    pub unknown16: u16,
}

/// Its body also travels inside 0x0761 and 0x0763.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0762, to_client, to_server, verified = layout)]
pub struct Message0762<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(wide, count = u8)]
    pub unknown1: &'a [&'a str],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0765, to_client, verified = layout)]
pub struct Server0765 {
    #[wire(u6)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0767, to_client, verified = layout)]
pub struct Server0767<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0767Entry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0767Entry<'a> {
    pub unknown0: Record076B<'a>,
    #[wire(wide, count = u32)]
    pub unknown1: &'a [&'a str],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0768, to_client, verified = layout)]
pub struct Server0768 {
    pub unknown0: Pair,
    #[wire(bytes)]
    pub unknown1: [u8; 12],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0769, to_client, verified = layout)]
pub struct Server0769<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x076A, to_client, verified = layout)]
pub struct Server076A<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(f32)]
    pub unknown2: f32,
    #[wire(u1)]
    pub unknown3: bool,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(bytes)]
    pub unknown5: [u8; 12],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x076B, to_client, verified = layout)]
pub struct Server076B<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Record076B<'a>],
}

/// Part of 0x0767 and 0x076B.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record076B<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(u16)]
    pub unknown3: u16,
    #[wire(u16)]
    pub unknown4: u16,
    #[wire(u3)]
    pub unknown5: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x076C, to_client, verified = layout)]
pub struct Server076C {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
}
