//! Opcodes 0x01A0 to 0x01BF.

use wire_core::{SecretDebug, Wire};

use crate::wildstar::{ChatFormat, Pair, Record0468};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01A0, to_client, verified = layout)]
pub struct Server01A0<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server01A0Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server01A0Entry {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u4)]
    pub unknown1: u8,
    #[wire(u3)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01A1, to_client, verified = layout)]
pub struct Server01A1 {
    #[wire(i16)]
    pub unknown0: i16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01A2, to_server, verified = layout)]
pub struct Client01A2<'a> {
    #[wire(u16, count = u7)]
    pub unknown0: &'a [u16],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01A3, to_client, verified = layout)]
pub struct Server01A3<'a> {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u16, count = u7)]
    pub unknown1: &'a [u16],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01A4, to_client, verified = layout)]
pub struct Server01A4 {
    #[wire(u32)]
    pub unknown0: u32,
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
#[wire(opcode = 0x01A5, to_client, verified = layout)]
pub struct Server01A5 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(f32)]
    pub unknown1: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01A6, to_client, verified = layout)]
pub struct Server01A6 {
    #[wire(f32)]
    pub unknown0: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01A7, to_client, verified = layout)]
pub struct Server01A7 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(f32)]
    pub unknown1: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01A8, to_client, verified = layout)]
pub struct Server01A8 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01A9, to_client, verified = layout)]
pub struct Server01A9 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(f32)]
    pub unknown1: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01AA, to_client, verified = layout)]
pub struct Server01AA {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01AB, to_client, verified = layout)]
pub struct Server01AB {
    #[wire(u8)]
    pub unknown0: u8,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01AC, to_client, verified = layout)]
pub struct Server01AC {
    #[wire(u32)]
    pub unknown0: u32,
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
#[wire(opcode = 0x01AD, to_server, verified = layout)]
pub struct Client01AD;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01AE, to_client, verified = layout)]
pub struct Server01AE {
    #[wire(u18)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01AF, to_server, verified = layout)]
pub struct Client01AF;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01B0, to_server, verified = layout)]
pub struct Client01B0 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u2)]
    pub unknown1: u8,
    #[wire(u3)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01B2, to_client, verified = layout)]
pub struct Server01B2<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Record0468],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01B3, to_client, verified = layout)]
pub struct Server01B3 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u1)]
    pub unknown3: bool,
    #[wire(u8)]
    pub unknown4: u8,
    #[wire(u1)]
    pub unknown5: bool,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u32)]
    pub unknown7: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01B4, to_client, verified = layout)]
pub struct Server01B4<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u8, count = u32)]
    pub unknown1: &'a [u8],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01B5, to_client, verified = layout)]
pub struct Server01B5<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(u4)]
    pub unknown3: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01B6, to_client, to_server, verified = layout)]
pub struct Message01B6 {
    pub unknown0: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01B7, to_client, verified = layout)]
pub struct Server01B7 {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01B8, to_client, to_server, verified = layout)]
pub struct Message01B8<'a> {
    pub format: ChatFormat<'a>,
}

#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(opcode = 0x01BA, to_server, verified = layout)]
pub struct Client01BA<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(wide)]
    pub unknown1: &'a str,
    /// The chat channel's password.
    #[wire(wide, secret)]
    pub unknown2: &'a str,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01BB, to_client, verified = layout)]
pub struct Server01BB<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u5)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01BC, to_client, verified = layout)]
pub struct Server01BC<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01BD, to_server, verified = layout)]
pub struct Client01BD<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01BE, to_server, verified = layout)]
pub struct Client01BE {
    pub unknown0: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01BF, to_client, verified = layout)]
pub struct Server01BF {
    pub unknown0: Pair,
    #[wire(u2)]
    pub unknown1: u8,
}
