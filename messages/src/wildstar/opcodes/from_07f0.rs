//! Opcodes 0x07F0 to 0x080F.

use wire_core::Wire;

use crate::wildstar::{Record0818, Server08A0, Vector3};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07F2, to_client, verified = layout)]
pub struct Server07F2<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
    #[wire(count = u32)]
    pub unknown3: &'a [Server08A0<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07F4, to_client, verified = layout)]
pub struct Server07F4<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
    pub unknown2: Vector3,
    #[wire(count = u8)]
    pub unknown3: &'a [Record0818<'a>],
    #[wire(count = u8)]
    pub unknown4: &'a [Record07FDA],
    #[wire(count = u8)]
    pub unknown5: &'a [Record07FDB],
    #[wire(count = u8)]
    pub unknown6: &'a [Server07F4Entry],
    #[wire(u8)]
    pub unknown7: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server07F4Entry {
    pub unknown0: Vector3,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    pub unknown3: Vector3,
    #[wire(u1)]
    pub unknown4: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07F5, to_client, verified = layout)]
pub struct Server07F5 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07F6, to_client, verified = layout)]
pub struct Server07F6<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u19)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    pub unknown4: Record07F8<'a>,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07F7, to_client, verified = layout)]
pub struct Server07F7 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07F8, to_client, verified = layout)]
pub struct Server07F8<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u19)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(count = u8)]
    pub unknown3: &'a [Record07F8<'a>],
}

/// Part of 0x07F6, 0x07F8 and `Record0818`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record07F8<'a> {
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
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u1)]
    pub unknown7: bool,
    #[wire(u4)]
    pub unknown8: u8,
    #[wire(u3)]
    pub unknown9: u8,
    #[wire(count = u8)]
    pub unknown10: &'a [Record07F8Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record07F8Entry {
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
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u3)]
    pub unknown7: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07F9, to_client, verified = layout)]
pub struct Server07F9 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u9)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u1)]
    pub unknown3: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07FA, to_client, verified = layout)]
pub struct Server07FA {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u9)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07FB, to_client, verified = layout)]
pub struct Server07FB<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(count = u32)]
    pub unknown1: &'a [Server07FBEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server07FBEntry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u4)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07FC, to_client, verified = layout)]
pub struct Server07FC {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u9)]
    pub unknown2: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07FD, to_client, verified = layout)]
pub struct Server07FD<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(f32)]
    pub unknown3: [f32; 4],
    #[wire(count = u8)]
    pub unknown4: &'a [Record07FDA],
    #[wire(count = u8)]
    pub unknown5: &'a [Record07FDB],
}

/// Part of 0x07F4, 0x07FD, 0x07FF, `Record0551` and `Record07FDB`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record07FDA {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u8)]
    pub unknown1: u8,
    #[wire(f32)]
    pub unknown2: [f32; 4],
    #[wire(u32)]
    pub unknown3: u32,
}

/// Part of 0x07F4, 0x07FD, 0x07FF and `Record0551`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record07FDB {
    #[wire(u16)]
    pub unknown0: u16,
    pub unknown1: Record07FDA,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07FE, to_client, verified = layout)]
pub struct Server07FE {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07FF, to_client, verified = layout)]
pub struct Server07FF<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u18)]
    pub unknown2: u32,
    #[wire(u18)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u16)]
    pub unknown5: u16,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(f32)]
    pub unknown7: [f32; 4],
    #[wire(count = u8)]
    pub unknown8: &'a [Record07FDA],
    #[wire(count = u8)]
    pub unknown9: &'a [Record07FDB],
    #[wire(u1)]
    pub unknown10: bool,
    #[wire(u1)]
    pub unknown11: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0801, to_server, verified = layout)]
pub struct Client0801 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u9)]
    pub unknown1: u16,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0802, to_server, verified = layout)]
pub struct Client0802 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0804, to_client, verified = layout)]
pub struct Server0804 {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0805, to_server, verified = layout)]
pub struct Client0805 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x080E, to_client, verified = layout)]
pub struct Server080E {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x080F, to_client, verified = layout)]
pub struct Server080F<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server080FEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server080FEntry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}
