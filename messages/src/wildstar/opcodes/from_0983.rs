//! Opcodes 0x0983 to 0x0991.

use wire_core::Wire;

use crate::wildstar::Vector3;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0983, to_client, verified = layout)]
pub struct Server0983<'a> {
    #[wire(u32, count = u32)]
    pub unknown0: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0984, to_client, verified = layout)]
pub struct Server0984<'a> {
    #[wire(u32, count = u32)]
    pub unknown0: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0986, to_client, verified = layout)]
pub struct Server0986 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0989, to_client, verified = layout)]
pub struct Server0989;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x098A, to_client, verified = layout)]
pub struct Server098A {
    #[wire(u5)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x098C, to_client, verified = layout)]
pub struct Server098C {
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(u5)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x098D, to_client, verified = layout)]
pub struct Server098D {
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(u5)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x098E, to_client, verified = layout)]
pub struct Server098E<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server098EEntry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server098EEntry<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u5)]
    pub unknown2: u8,
    #[wire(u3)]
    pub unknown3: u8,
    #[wire(f32)]
    pub unknown4: f32,
    #[wire(wide)]
    pub unknown5: &'a str,
    #[wire(u1)]
    pub unknown6: bool,
    #[wire(u64)]
    pub unknown7: u64,
    #[wire(u32)]
    pub unknown8: u32,
}

/// Its body also travels inside 0x0988.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x098F, to_client, verified = layout)]
pub struct Server098F<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(f32)]
    pub unknown3: f32,
    #[wire(u32)]
    pub unknown4: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0990, to_client, verified = layout)]
pub struct Server0990 {
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(u5)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0991, to_client, verified = layout)]
pub struct Server0991<'a> {
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(wide)]
    pub unknown2: [&'a str; 8],
    pub unknown3: Vector3,
    #[wire(wide)]
    pub unknown4: &'a str,
}
