//! Opcodes 0x0570 to 0x05AF.

use wire_core::{SecretDebug, Wire};

use crate::wildstar::{Guid, Pair};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0570, to_server, verified = layout)]
pub struct Client0570 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0571, to_server, verified = layout)]
pub struct Client0571 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0579, to_client, verified = layout)]
pub struct Server0579<'a> {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(count = u32)]
    pub unknown4: &'a [Server0579Entry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0579Entry<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u5)]
    pub unknown1: u8,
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
    #[wire(wide)]
    pub unknown8: &'a str,
    #[wire(count = u32)]
    pub unknown9: &'a [Record0579<'a>],
}

/// Part of 0x0579 and 0x057A.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0579<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(u5)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x057A, to_client, verified = layout)]
pub struct Server057A<'a> {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(count = u32)]
    pub unknown2: &'a [Server057AEntry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server057AEntry<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(wide)]
    pub unknown5: &'a str,
    #[wire(count = u32)]
    pub unknown6: &'a [Record0579<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x057B, to_server, verified = layout)]
pub struct Client057B;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x057C, to_server, verified = layout)]
pub struct Client057C;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x058C, to_client, verified = layout)]
pub struct Server058C<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(opcode = 0x058F, to_server, verified = layout)]
pub struct Client058F<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    /// The session key.
    #[wire(secret)]
    pub guid: Guid,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0591, to_client, verified = layout)]
pub struct Server0591 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(opcode = 0x0592, to_server, verified = layout)]
pub struct Client0592<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(wide_terminated)]
    pub unknown2: &'a str,
    pub guid0: Guid,
    /// The game token.
    #[wire(secret)]
    pub guid1: Guid,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(wide)]
    pub unknown7: &'a str,
    #[wire(wide)]
    pub unknown8: &'a str,
    #[wire(wide)]
    pub unknown9: &'a str,
    #[wire(u32)]
    pub unknown10: u32,
    #[wire(u32)]
    pub unknown11: u32,
    #[wire(u32)]
    pub unknown12: u32,
    #[wire(u32)]
    pub unknown13: u32,
    #[wire(u32)]
    pub unknown14: u32,
    #[wire(u32)]
    pub unknown15: u32,
    #[wire(wide)]
    pub unknown16: &'a str,
    #[wire(u32)]
    pub unknown17: [u32; 10],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0594, to_client, verified = layout)]
pub struct Server0594 {
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(u5)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0597, to_server, verified = layout)]
pub struct Client0597 {
    #[wire(u4)]
    pub unknown0: u8,
    pub unknown1: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0598, to_client, verified = layout)]
pub struct Server0598<'a> {
    #[wire(u3)]
    pub unknown0: u8,
    pub unknown1: Pair,
    #[wire(u16, count = u16)]
    pub unknown2: &'a [u16],
    #[wire(u14)]
    pub unknown3: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0599, to_client, verified = layout)]
pub struct Server0599<'a> {
    #[wire(u3)]
    pub unknown0: u8,
    pub unknown1: Pair,
    #[wire(u16, count = u16)]
    pub unknown2: &'a [u16],
    #[wire(u14)]
    pub unknown3: u16,
    #[wire(u1)]
    pub unknown4: bool,
    #[wire(u3)]
    pub unknown5: u8,
    #[wire(u14)]
    pub unknown6: u16,
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(u1)]
    pub unknown8: bool,
    #[wire(f32)]
    pub unknown9: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x059C, to_server, verified = layout)]
pub struct Client059C {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x059D, to_client, verified = layout)]
pub struct Server059D<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x059F, to_server, verified = layout)]
pub struct Client059F {
    #[wire(u9)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u9)]
    pub unknown2: u16,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u9)]
    pub unknown4: u16,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u9)]
    pub unknown6: u16,
    #[wire(u32)]
    pub unknown7: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05A0, to_client, verified = layout)]
pub struct Server05A0 {
    #[wire(u9)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05A1, to_client, verified = layout)]
pub struct Server05A1<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server05A1Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server05A1Entry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05A2, to_client, verified = layout)]
pub struct Server05A2 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u8)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05A3, to_client, to_server, verified = layout)]
pub struct Message05A3<'a> {
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(count = u32)]
    pub unknown1: &'a [Message05A3EntryA<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Message05A3EntryA<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u14)]
    pub unknown2: u16,
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(wide)]
    pub unknown4: &'a str,
    #[wire(u21)]
    pub unknown5: u32,
    #[wire(u21)]
    pub unknown6: u32,
    #[wire(u18)]
    pub unknown7: u32,
    #[wire(u4)]
    pub unknown8: u8,
    #[wire(u64)]
    pub unknown9: u64,
    #[wire(u64)]
    pub unknown10: u64,
    #[wire(f32)]
    pub unknown11: f32,
    #[wire(u32)]
    pub unknown12: u32,
    pub unknown13: Pair,
    #[wire(count = u32)]
    pub unknown14: &'a [Message05A3EntryB],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Message05A3EntryB {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u64)]
    pub unknown5: u64,
    #[wire(u18)]
    pub unknown6: u32,
    #[wire(bytes)]
    pub unknown7: [u8; 52],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05A7, to_client, verified = layout)]
pub struct Server05A7 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05A8, to_client, verified = layout)]
pub struct Server05A8 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u8)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
}
