//! Opcodes 0x0250 to 0x0261.

use wire_core::{Derived, Wire};

use crate::wildstar::{Server0068, Server0111, Server0263, Vector3};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0252, to_client, verified = layout)]
pub struct Server0252 {
    #[wire(bytes)]
    pub unknown0: [u8; 12],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0253, to_server, verified = layout)]
pub struct Client0253<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0255, to_server, verified = layout)]
pub struct Client0255 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u2)]
    pub unknown1: u8,
    #[wire(u64)]
    pub unknown2: u64,
    pub unknown3: [Client0255Entry; 7],
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u1)]
    pub unknown5: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Client0255Entry {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(bytes)]
    pub unknown1: [u8; 12],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0256, to_server, verified = layout)]
pub struct Client0256 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0257, to_client, verified = layout)]
pub struct Server0257 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u2)]
    pub unknown1: u8,
    #[wire(u4)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0258, to_client, verified = layout)]
pub struct Server0258<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32, count = u32)]
    pub unknown1: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0259, to_client, verified = layout)]
pub struct Server0259 {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x025A, to_client, verified = layout)]
pub struct Server025A<'a> {
    #[wire(u32, count = u32)]
    pub unknown0: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x025B, to_server, verified = layout)]
pub struct Client025B<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u3)]
    pub unknown2: u8,
    #[wire(u32)]
    pub count: Derived,
    #[wire(u32, count = count)]
    pub unknown3: &'a [u32],
    #[wire(u32, count = count)]
    pub unknown4: &'a [u32],
    #[wire(u32, count = u32)]
    pub unknown5: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x025E, to_client, verified = layout)]
pub struct Server025E<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0111<'a>],
    #[wire(bytes)]
    pub unknown1: [u8; 120],
    #[wire(u64)]
    pub unknown2: u64,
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
    #[wire(u3)]
    pub unknown8: u8,
    #[wire(u16)]
    pub unknown9: u16,
    #[wire(u32)]
    pub unknown10: u32,
    #[wire(u14)]
    pub unknown11: u16,
    #[wire(count = u16)]
    pub unknown12: &'a [Server025EEntryA],
    #[wire(count = u32)]
    pub unknown13: &'a [Server0068],
    #[wire(u32)]
    pub unknown14: u32,
    #[wire(u16)]
    pub unknown15: u16,
    #[wire(u32)]
    pub unknown16: u32,
    #[wire(u32)]
    pub unknown17: u32,
    #[wire(u32)]
    pub unknown18: u32,
    #[wire(u16, count = u6)]
    pub unknown19: &'a [u16],
    #[wire(bytes)]
    pub unknown20: [u8; 1024],
    #[wire(f32)]
    pub unknown21: f32,
    #[wire(u1)]
    pub unknown22: bool,
    #[wire(u32)]
    pub unknown23: u32,
    #[wire(count = u32)]
    pub unknown24: &'a [Server025EEntryB],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server025EEntryA {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(f32)]
    pub unknown1: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server025EEntryB {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

/// Its body also travels inside 0x0260.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x025F, to_client, verified = layout)]
pub struct Server025F {
    #[wire(u16)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Vector3,
    #[wire(u32)]
    pub unknown3: u32,
    pub unknown4: Vector3,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u32)]
    pub unknown6: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0260, to_client, verified = layout)]
pub struct Server0260<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server025F],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0261, to_client, verified = layout)]
pub struct Server0261<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0263],
}
