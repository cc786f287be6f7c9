//! Opcodes 0x03B0 to 0x03DF.

use wire_core::{Derived, SecretDebug, Wire};

use crate::wildstar::{Guid, Pair};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03B0, to_client, verified = layout)]
pub struct Server03B0 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03B1, to_client, verified = layout)]
pub struct Server03B1 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(f32)]
    pub unknown1: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03B2, to_client, verified = layout)]
pub struct Server03B2 {
    #[wire(u32)]
    pub unknown0: u32,
    pub unknown1: Pair,
    #[wire(u8)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03B3, to_server, verified = layout)]
pub struct Client03B3<'a> {
    pub unknown0: Pair,
    #[wire(u4)]
    pub unknown1: u8,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03B4, to_server, verified = layout)]
pub struct Client03B4<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u4)]
    pub unknown2: u8,
    #[wire(wide)]
    pub unknown3: &'a str,
}

/// Its body also travels inside 0x03BE.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03B5, to_client, verified = layout)]
pub struct Server03B5<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(u4)]
    pub unknown3: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03B7, to_server, verified = layout)]
pub struct Client03B7<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03BA, to_client, verified = layout)]
pub struct Server03BA<'a> {
    #[wire(count = u16)]
    pub unknown0: &'a [Server03BAEntry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server03BAEntry<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(u3)]
    pub unknown2: u8,
    #[wire(f32)]
    pub unknown3: f32,
    #[wire(wide)]
    pub unknown4: &'a str,
    #[wire(wide)]
    pub unknown5: &'a str,
    #[wire(u14)]
    pub unknown6: u16,
    #[wire(u3)]
    pub unknown7: u8,
    #[wire(u8)]
    pub unknown8: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03BB, to_client, verified = layout)]
pub struct Server03BB {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03BC, to_server, verified = layout)]
pub struct Client03BC {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u3)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03BD, to_server, verified = layout)]
pub struct Client03BD<'a> {
    #[wire(u64, count = u8)]
    pub unknown0: &'a [u64],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03BE, to_client, verified = layout)]
pub struct Server03BE<'a> {
    #[wire(count = u16)]
    pub unknown0: &'a [Server03B5<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03BF, to_server, verified = layout)]
pub struct Client03BF<'a> {
    #[wire(count = u8)]
    pub unknown0: &'a [Pair],
    #[wire(u64, count = u8)]
    pub unknown1: &'a [u64],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C0, to_client, verified = layout)]
pub struct Server03C0<'a> {
    #[wire(u8)]
    pub count: Derived,
    #[wire(u64, count = count)]
    pub unknown0: &'a [u64],
    #[wire(u32, count = count)]
    pub unknown1: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C1, to_server, verified = layout)]
pub struct Client03C1 {
    pub unknown0: Pair,
    #[wire(u4)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C2, to_server, verified = layout)]
pub struct Client03C2<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u4)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C3, to_client, verified = layout)]
pub struct Server03C3 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C4, to_client, verified = layout)]
pub struct Server03C4<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(u6)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C6, to_client, verified = layout)]
pub struct Server03C6 {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C7, to_server, verified = layout)]
pub struct Client03C7<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C8, to_server, verified = layout)]
pub struct Client03C8<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03C9, to_client, verified = layout)]
pub struct Server03C9<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03CA, to_client, verified = layout)]
pub struct Server03CA {
    pub unknown0: Pair,
    #[wire(f32)]
    pub unknown1: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03CB, to_client, verified = layout)]
pub struct Server03CB {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u4)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03CD, to_server, verified = layout)]
pub struct Client03CD {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03CF, to_client, verified = layout)]
pub struct Server03CF {
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(u1)]
    pub unknown2: bool,
    #[wire(u1)]
    pub unknown3: bool,
    #[wire(u1)]
    pub unknown4: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03D0, to_client, verified = layout)]
pub struct Server03D0 {
    #[wire(u3)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03D1, to_client, verified = layout)]
pub struct Server03D1 {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u2)]
    pub unknown1: u8,
    #[wire(u2)]
    pub unknown2: u8,
    #[wire(u2)]
    pub unknown3: u8,
    #[wire(bytes)]
    pub unknown4: [u8; 12],
    #[wire(u1)]
    pub unknown5: bool,
    #[wire(u1)]
    pub unknown6: bool,
    #[wire(u1)]
    pub unknown7: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03D2, to_client, verified = layout)]
pub struct Server03D2<'a> {
    #[wire(u32, count = u32)]
    pub unknown0: &'a [u32],
    #[wire(count = u32)]
    pub unknown1: &'a [Server03D2Entry],
    #[wire(u32, count = u32)]
    pub unknown2: &'a [u32],
    #[wire(u32, count = u32)]
    pub unknown3: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server03D2Entry {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03D3, to_server, verified = layout)]
pub struct Client03D3;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03D4, to_server, verified = layout)]
pub struct Client03D4;

#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(opcode = 0x03DB, to_client, verified = layout)]
pub struct Server03DB<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u16)]
    pub unknown1: u16,
    /// The session key.
    #[wire(secret)]
    pub guid: Guid,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u2)]
    pub unknown5: u8,
    #[wire(u21)]
    pub unknown6: u32,
}
