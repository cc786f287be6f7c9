//! Opcodes 0x01C0 to 0x020F.

use wire_core::{Derived, SecretDebug, Wire};

use crate::wildstar::{ChatFormat, Pair};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01C0, to_client, verified = layout)]
pub struct Server01C0<'a> {
    pub unknown0: Pair,
    #[wire(u32)]
    pub count: Derived,
    #[wire(wide, count = count)]
    pub unknown1: &'a [&'a str],
    #[wire(u32, count = count)]
    pub unknown2: &'a [u32],
    #[wire(u1)]
    pub unknown3: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01C1, to_client, to_server, verified = layout)]
pub struct Message01C1<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(count = u5)]
    pub formats: &'a [ChatFormat<'a>],
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u16)]
    pub unknown2: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01C2, to_client, verified = layout)]
pub struct Server01C2<'a> {
    #[wire(u16)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(count = u5)]
    pub unknown2: &'a [Record01C2<'a>],
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(wide)]
    pub unknown4: &'a str,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u8)]
    pub unknown6: u8,
}

/// Part of 0x01C2 and `ChatFormat`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record01C2<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u64)]
    pub unknown5: u64,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(u8)]
    pub unknown8: u8,
    #[wire(u18)]
    pub unknown9: u32,
    #[wire(u32, count = u3)]
    pub unknown10: &'a [u32],
    #[wire(u32, count = u4)]
    pub unknown11: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01C3, to_server, verified = layout)]
pub struct Client01C3<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(count = u5)]
    pub formats: &'a [ChatFormat<'a>],
    #[wire(u16)]
    pub unknown2: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01C4, to_client, to_server, verified = layout)]
pub struct Message01C4<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(count = u5)]
    pub formats: &'a [ChatFormat<'a>],
    #[wire(u16)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01C6, to_client, verified = layout)]
pub struct Server01C6 {
    pub unknown0: Pair,
    #[wire(u21)]
    pub unknown1: u32,
    #[wire(u21)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01C8, to_client, verified = layout)]
pub struct Server01C8<'a> {
    pub unknown0: Pair,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u1)]
    pub unknown2: bool,
    #[wire(u1)]
    pub unknown3: bool,
    pub unknown4: Pair,
    #[wire(wide)]
    pub unknown5: &'a str,
    #[wire(wide)]
    pub unknown6: &'a str,
    #[wire(u3)]
    pub unknown7: u8,
    #[wire(wide)]
    pub unknown8: &'a str,
    #[wire(count = u5)]
    pub formats: &'a [ChatFormat<'a>],
    #[wire(u1)]
    pub unknown9: bool,
    #[wire(u16)]
    pub unknown10: u16,
    #[wire(u32)]
    pub unknown11: u32,
    #[wire(u8)]
    pub unknown12: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01CA, to_client, verified = layout)]
pub struct Server01CA<'a> {
    pub unknown0: Pair,
    #[wire(u21)]
    pub unknown1: u32,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01CD, to_server, verified = layout)]
pub struct Client01CD<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01CE, to_server, verified = layout)]
pub struct Client01CE<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01CF, to_server, verified = layout)]
pub struct Client01CF<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(opcode = 0x01D0, to_server, verified = layout)]
pub struct Client01D0<'a> {
    pub unknown0: Pair,
    /// The chat channel's password.
    #[wire(wide, secret)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01D2, to_server, verified = layout)]
pub struct Client01D2 {
    pub unknown0: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01D3, to_client, verified = layout)]
pub struct Server01D3 {
    pub unknown0: Pair,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(u16)]
    pub unknown2: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01D4, to_server, verified = layout)]
pub struct Client01D4<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(count = u5)]
    pub formats: &'a [ChatFormat<'a>],
    #[wire(u16)]
    pub unknown3: u16,
    #[wire(u1)]
    pub unknown4: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01D9, to_client, verified = layout)]
pub struct Server01D9<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u16)]
    pub unknown2: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01DA, to_client, verified = layout)]
pub struct Server01DA {
    #[wire(u15)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01EF, to_client, verified = layout)]
pub struct Server01EF<'a> {
    #[wire(count = u8)]
    pub unknown0: &'a [Server01EFEntryA<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server01EFEntryA<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    pub unknown1: Pair,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u8)]
    pub unknown4: u8,
    #[wire(count = u8)]
    pub unknown5: &'a [Server01EFEntryB],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server01EFEntryB {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}
