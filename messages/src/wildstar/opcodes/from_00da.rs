//! Opcodes 0x00DA to 0x0134.

use wire_core::Wire;

use crate::wildstar::Vector3;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00DA, to_server, verified = layout)]
pub struct Client00DA {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00DE, to_server, verified = layout)]
pub struct Client00DE {
    #[wire(u3)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00DF, to_client, verified = layout)]
pub struct Server00DF;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E3, to_server, verified = layout)]
pub struct Client00E3 {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E7, to_client, verified = layout)]
pub struct Server00E7 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E8, to_server, verified = layout)]
pub struct Client00E8;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E9, to_server, verified = layout)]
pub struct Client00E9;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00EA, to_server, verified = layout)]
pub struct Client00EA;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00EB, to_client, verified = layout)]
pub struct Server00EB {
    #[wire(u5)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00EC, to_server, verified = layout)]
pub struct Client00EC;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00ED, to_server, verified = layout)]
pub struct Client00ED {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(bytes)]
    pub unknown1: [u8; 12],
    #[wire(u1)]
    pub unknown2: bool,
    #[wire(u1)]
    pub unknown3: bool,
    #[wire(u1)]
    pub unknown4: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00EE, to_client, verified = layout)]
pub struct Server00EE;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F0, to_server, verified = layout)]
pub struct Client00F0;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F3, to_server, verified = layout)]
pub struct Client00F3 {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F4, to_client, verified = layout)]
pub struct Server00F4 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F5, to_client, verified = layout)]
pub struct Server00F5 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F6, to_client, verified = layout)]
pub struct Server00F6 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F7, to_client, verified = layout)]
pub struct Server00F7 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F8, to_client, verified = layout)]
pub struct Server00F8 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00F9, to_server, verified = layout)]
pub struct Client00F9 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00FA, to_client, verified = layout)]
pub struct Server00FA {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00FB, to_server, verified = layout)]
pub struct Client00FB {
    #[wire(f32)]
    pub unknown0: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00FC, to_server, verified = layout)]
pub struct Client00FC {
    #[wire(u1)]
    pub unknown0: bool,
    pub unknown1: Vector3,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00FD, to_server, verified = layout)]
pub struct Client00FD;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00FF, to_server, verified = layout)]
pub struct Client00FF<'a> {
    #[wire(u32, count = u32)]
    pub unknown0: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0101, to_client, verified = layout)]
pub struct Server0101;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0102, to_client, verified = layout)]
pub struct Server0102;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0103, to_server, verified = layout)]
pub struct Client0103 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0104, to_client, verified = layout)]
pub struct Server0104 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0105, to_server, verified = layout)]
pub struct Client0105 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0109, to_client, verified = layout)]
pub struct Server0109 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u3)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x010A, to_client, to_server, verified = layout)]
pub struct Message010A<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Message010AEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Message010AEntry {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(f32)]
    pub unknown2: f32,
    #[wire(f32)]
    pub unknown3: f32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u18)]
    pub unknown5: u32,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(u1)]
    pub unknown8: bool,
    #[wire(u1)]
    pub unknown9: bool,
    #[wire(u1)]
    pub unknown10: bool,
    #[wire(u1)]
    pub unknown11: bool,
    #[wire(u1)]
    pub unknown12: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x010B, to_client, to_server, verified = layout)]
pub struct Message010B<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Message010BEntry],
    #[wire(count = u32)]
    pub unknown1: &'a [Message010BEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Message010BEntry {
    #[wire(f32)]
    pub unknown0: f32,
    #[wire(f32)]
    pub unknown1: f32,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x010D, to_client, verified = layout)]
pub struct Server010D;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0110, to_client, verified = layout)]
pub struct Server0110 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u8)]
    pub unknown3: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0114, to_client, verified = layout)]
pub struct Server0114;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0116, to_client, verified = layout)]
pub struct Server0116<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0116Entry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0116Entry<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u14)]
    pub unknown4: u16,
    #[wire(u14)]
    pub unknown5: u16,
    #[wire(u2)]
    pub unknown6: u8,
    #[wire(u14)]
    pub unknown7: u16,
    #[wire(u3)]
    pub unknown8: u8,
    #[wire(u15)]
    pub unknown9: u16,
    #[wire(u15)]
    pub unknown10: u16,
    #[wire(f32)]
    pub unknown11: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x011B, to_server, verified = layout)]
pub struct Client011B;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x011C, to_client, verified = layout)]
pub struct Server011C {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x011D, to_server, verified = layout)]
pub struct Client011D {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x012B, to_server, verified = layout)]
pub struct Client012B {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x012C, to_client, verified = layout)]
pub struct Server012C {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u17)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x012D, to_server, verified = layout)]
pub struct Client012D<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0131, to_client, verified = layout)]
pub struct Server0131 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(u17)]
    pub unknown2: u32,
}
