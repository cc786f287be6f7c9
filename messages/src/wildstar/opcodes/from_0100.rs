//! Opcodes 0x0100 to 0x011F.

use wire_core::{Derived, Wire};

use crate::wildstar::{Item, Pair, Server0132};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0100, to_client, verified = layout)]
pub struct Server0100 {
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(u8)]
    pub unknown1: u8,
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
#[wire(opcode = 0x0106, to_client, verified = layout)]
pub struct Server0106 {
    #[wire(u8)]
    pub unknown0: u8,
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
#[wire(opcode = 0x010C, to_server, verified = layout)]
pub struct Client010C {
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u1)]
    pub unknown2: bool,
    #[wire(u1)]
    pub unknown3: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x010D, to_client, verified = layout)]
pub struct Server010D;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x010E, to_client, verified = layout)]
pub struct Server010E {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u32)]
    pub unknown2: u32,
}

/// Its body also travels inside 0x0117.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x010F, to_client, verified = layout)]
pub struct Server010F<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u2)]
    pub unknown2: u8,
    #[wire(u5)]
    pub unknown3: u8,
    #[wire(u5)]
    pub unknown4: u8,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(count = u32)]
    pub unknown7: &'a [Record010F],
    #[wire(count = u32)]
    pub unknown8: &'a [Record010F],
    #[wire(u15)]
    pub unknown9: u16,
    #[wire(u15)]
    pub unknown10: u16,
    #[wire(u14)]
    pub unknown11: u16,
    #[wire(f32)]
    pub unknown12: [f32; 5],
    #[wire(u3)]
    pub unknown13: u8,
    #[wire(u1)]
    pub unknown14: bool,
    #[wire(u1)]
    pub unknown15: bool,
    #[wire(u32)]
    pub unknown16: u32,
    #[wire(u4)]
    pub count: Derived,
    #[wire(u32, count = count)]
    pub unknown17: &'a [u32],
    #[wire(u32, count = count)]
    pub unknown18: &'a [u32],
    #[wire(u32, count = u32)]
    pub unknown19: &'a [u32],
    #[wire(f32)]
    pub unknown20: f32,
}

/// Part of 0x010F, 0x0262, 0x0905 and 0x0933.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record010F {
    #[wire(u7)]
    pub unknown0: u8,
    #[wire(u15)]
    pub unknown1: u16,
    #[wire(u14)]
    pub unknown2: u16,
    #[wire(u32)]
    pub unknown3: u32,
}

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

/// Its body also travels inside 0x025E.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0111, to_client, verified = layout)]
pub struct Server0111<'a> {
    pub item: Item<'a>,
    #[wire(u6)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0112, to_client, verified = layout)]
pub struct Server0112<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u1)]
    pub unknown3: bool,
    #[wire(count = u32)]
    pub unknown4: &'a [Server0132<'a>],
    #[wire(u32, count = u32)]
    pub unknown5: &'a [u32],
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(bytes)]
    pub unknown7: [u8; 12],
    #[wire(u14)]
    pub unknown8: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0113, to_client, verified = layout)]
pub struct Server0113 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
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
#[wire(opcode = 0x0117, to_client, verified = layout)]
pub struct Server0117<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(count = u32)]
    pub unknown1: &'a [Server010F<'a>],
    #[wire(u32, count = u32)]
    pub unknown2: &'a [u32],
    #[wire(u32, count = u32)]
    pub unknown3: &'a [u32],
    #[wire(u14)]
    pub unknown4: u16,
    pub unknown5: Pair,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(u32)]
    pub unknown8: u32,
    #[wire(u32)]
    pub unknown9: u32,
    #[wire(u14)]
    pub unknown10: u16,
    #[wire(u1)]
    pub unknown11: bool,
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
#[wire(opcode = 0x011E, to_server, verified = layout)]
pub struct Client011E<'a> {
    #[wire(u64, count = u32)]
    pub unknown0: &'a [u64],
}
