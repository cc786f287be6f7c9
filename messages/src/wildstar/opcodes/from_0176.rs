//! Opcodes 0x0176 to 0x0210.

use wire_core::Wire;

use crate::wildstar::{ChatLink, Pair, Record0468};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0176, to_client, verified = layout)]
pub struct Server0176 {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u1)]
    pub unknown3: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0178, to_client, verified = layout)]
pub struct Server0178;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x017A, to_server, verified = layout)]
pub struct Client017A {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x017C, to_server, verified = layout)]
pub struct Client017C {
    #[wire(bytes)]
    pub unknown0: [u8; 24],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x017E, to_server, verified = layout)]
pub struct Client017E {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0180, to_server, verified = layout)]
pub struct Client0180 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0181, to_client, verified = layout)]
pub struct Server0181 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0183, to_client, verified = layout)]
pub struct Server0183 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0186, to_client, verified = layout)]
pub struct Server0186 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0187, to_client, verified = layout)]
pub struct Server0187;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x018C, to_server, verified = layout)]
pub struct Client018C;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x018D, to_server, verified = layout)]
pub struct Client018D {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x018E, to_client, to_server, verified = layout)]
pub struct Message018E {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u18)]
    pub unknown2: u32,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u64)]
    pub unknown5: u64,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u64)]
    pub unknown7: u64,
    #[wire(u18)]
    pub unknown8: u32,
    #[wire(bytes)]
    pub unknown9: [u8; 20],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x018F, to_server, verified = layout)]
pub struct Client018F;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0190, to_server, verified = layout)]
pub struct Client0190;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0191, to_server, verified = layout)]
pub struct Client0191;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0192, to_server, verified = layout)]
pub struct Client0192 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0193, to_client, verified = layout)]
pub struct Server0193 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0194, to_server, verified = layout)]
pub struct Client0194 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0195, to_client, verified = layout)]
pub struct Server0195 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0196, to_client, verified = layout)]
pub struct Server0196 {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0197, to_server, verified = layout)]
pub struct Client0197 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0198, to_client, to_server, verified = layout)]
pub struct Message0198 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u64)]
    pub unknown1: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x019A, to_client, verified = layout)]
pub struct Server019A {
    #[wire(u6)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x019C, to_client, verified = layout)]
pub struct Server019C<'a> {
    #[wire(u16, count = u7)]
    pub unknown0: &'a [u16],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x019E, to_client, verified = layout)]
pub struct Server019E {
    #[wire(u32)]
    pub unknown0: u32,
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
#[wire(opcode = 0x01AD, to_server, verified = layout)]
pub struct Client01AD;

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
    pub format: ChatLink<'a>,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01C1, to_client, to_server, verified = layout)]
pub struct Message01C1<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(count = u5)]
    pub formats: &'a [ChatLink<'a>],
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u16)]
    pub unknown2: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01C4, to_client, to_server, verified = layout)]
pub struct Message01C4<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(count = u5)]
    pub formats: &'a [ChatLink<'a>],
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
#[wire(opcode = 0x01CA, to_client, verified = layout)]
pub struct Server01CA<'a> {
    pub unknown0: Pair,
    #[wire(u21)]
    pub unknown1: u32,
    #[wire(wide)]
    pub unknown2: &'a str,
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
