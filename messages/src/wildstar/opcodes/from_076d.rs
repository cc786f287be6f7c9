//! Opcodes 0x076D to 0x07DB.

use wire_core::{Derived, Wire};

use crate::wildstar::Pair;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x076D, to_client, verified = layout)]
pub struct Server076D<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server076DEntry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server076DEntry<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u32)]
    pub count: Derived,
    #[wire(wide, count = count)]
    pub unknown2: &'a [&'a str],
    #[wire(u1, count = count)]
    pub unknown3: &'a [bool],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x076E, to_server, verified = layout)]
pub struct Client076E {
    pub unknown0: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x076F, to_server, verified = layout)]
pub struct Client076F {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0770, to_server, verified = layout)]
pub struct Client0770;

/// The client's table has no layout for this message, so its body is kept as it came.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0775, to_client)]
pub struct Server0775<'a> {
    #[wire(size = remaining)]
    pub body: &'a [u8],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x077D, to_client, verified = layout)]
pub struct Server077D {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x077E, to_client, verified = layout)]
pub struct Server077E<'a> {
    #[wire(u32, count = u32)]
    pub unknown0: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x077F, to_client, verified = layout)]
pub struct Server077F {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0784, to_client, verified = layout)]
pub struct Server0784 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0785, to_client, verified = layout)]
pub struct Server0785 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0786, to_server, verified = layout)]
pub struct Client0786<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x078C, to_client, verified = layout)]
pub struct Server078C {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x078F, to_server, verified = layout)]
pub struct Client078F;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0793, to_server, verified = layout)]
pub struct Client0793;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0795, to_server, verified = layout)]
pub struct Client0795<'a> {
    #[wire(wide_terminated)]
    pub unknown0: &'a str,
    #[wire(wide_terminated)]
    pub unknown1: &'a str,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(wide_terminated)]
    pub unknown3: &'a str,
    #[wire(wide)]
    pub unknown4: &'a str,
    #[wire(wide)]
    pub unknown5: &'a str,
    #[wire(wide)]
    pub unknown6: &'a str,
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(u32)]
    pub unknown8: u32,
    #[wire(u32)]
    pub unknown9: u32,
    #[wire(u32)]
    pub unknown10: u32,
    #[wire(u32)]
    pub unknown11: u32,
    #[wire(u32)]
    pub unknown12: u32,
    #[wire(wide)]
    pub unknown13: &'a str,
    #[wire(u32)]
    pub unknown14: [u32; 9],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0799, to_server, verified = layout)]
pub struct Client0799 {
    #[wire(u4)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x079A, to_server, verified = layout)]
pub struct Client079A {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x079E, to_server, verified = layout)]
pub struct Client079E;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07B4, to_server, verified = layout)]
pub struct Client07B4;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07B6, to_server, verified = layout)]
pub struct Client07B6<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(count = u32)]
    pub unknown4: &'a [Client07B6Entry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Client07B6Entry<'a> {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u8)]
    pub unknown2: u8,
    #[wire(wide)]
    pub unknown3: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07C6, to_server, verified = layout)]
pub struct Client07C6<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07C7, to_client, verified = layout)]
pub struct Server07C7 {
    pub unknown0: Record07C7,
}

/// Part of 0x07C7, 0x07C8, 0x07C9 and 0x07CB.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record07C7 {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u8)]
    pub unknown3: u8,
    #[wire(u32)]
    pub unknown4: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07C8, to_client, verified = layout)]
pub struct Server07C8<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Record07C7],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07C9, to_client, verified = layout)]
pub struct Server07C9 {
    pub unknown0: Record07C7,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07CA, to_client, verified = layout)]
pub struct Server07CA<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server07CAEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server07CAEntry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(f32)]
    pub unknown2: f32,
    #[wire(u8)]
    pub unknown3: u8,
    #[wire(u32)]
    pub unknown4: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07CB, to_client, verified = layout)]
pub struct Server07CB {
    pub unknown0: Record07C7,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07CC, to_server, verified = layout)]
pub struct Client07CC {
    #[wire(u32)]
    pub unknown0: u32,
}

/// Its body also travels inside 0x07D3.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07CD, to_client, verified = layout)]
pub struct Server07CD<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub count: Derived,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32, count = count)]
    pub unknown4: &'a [u32],
    #[wire(u1)]
    pub unknown5: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07CE, to_server, verified = layout)]
pub struct Client07CE {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07CF, to_server, verified = layout)]
pub struct Client07CF {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07D0, to_client, verified = layout)]
pub struct Server07D0 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07D3, to_client, verified = layout)]
pub struct Server07D3<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server07CD<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07D5, to_client, verified = layout)]
pub struct Server07D5 {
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
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07DB, to_client, verified = layout)]
pub struct Server07DB {
    #[wire(u32)]
    pub unknown0: u32,
}
