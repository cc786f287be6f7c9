//! Opcodes 0x0760 to 0x07AF.

use wire_core::{Derived, SecretDebug, Wire};

use crate::wildstar::{Guid, Pair};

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

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0761, to_client, to_server, verified = layout)]
pub struct Message0761<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(count = u32)]
    pub unknown1: &'a [Message0760<'a>],
    #[wire(count = u32)]
    pub unknown2: &'a [Message0762<'a>],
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
#[wire(opcode = 0x0763, to_client, verified = layout)]
pub struct Server0763<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Message0762<'a>],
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
#[wire(opcode = 0x0788, to_server, verified = layout)]
pub struct Client0788<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u1)]
    pub unknown2: bool,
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
#[wire(opcode = 0x078E, to_server, verified = layout)]
pub struct Client078E {
    #[wire(u14)]
    pub unknown0: u16,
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

#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(opcode = 0x07A1, to_client, verified = layout)]
pub struct Server07A1<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    /// The session key.
    #[wire(secret)]
    pub guid: Guid,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u16)]
    pub unknown2: u16,
    #[wire(u1)]
    pub unknown3: bool,
    #[wire(wide)]
    pub unknown4: &'a str,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u2)]
    pub unknown6: u8,
    #[wire(u21)]
    pub unknown7: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07A4, to_server, verified = layout)]
pub struct Client07A4;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07A5, to_server, verified = layout)]
pub struct Client07A5 {
    #[wire(u32)]
    pub unknown0: u32,
}
