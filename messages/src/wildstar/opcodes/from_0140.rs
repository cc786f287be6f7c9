//! Opcodes 0x0140 to 0x015F.

use wire_core::{Derived, Wire};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0140, to_client, verified = layout)]
pub struct Server0140<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0140Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0140Entry {
    #[wire(u8)]
    pub unknown0: u8,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0141, to_server, verified = layout)]
pub struct Client0141 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0142, to_server, verified = layout)]
pub struct Client0142 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0143, to_client, verified = layout)]
pub struct Server0143;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0144, to_server, verified = layout)]
pub struct Client0144<'a> {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u2)]
    pub unknown1: u8,
    #[wire(u32)]
    pub count: Derived,
    #[wire(u32, count = count)]
    pub unknown2: &'a [u32],
    #[wire(u32, count = count)]
    pub unknown3: &'a [u32],
    #[wire(u32, count = u32)]
    pub unknown4: &'a [u32],
    #[wire(u1)]
    pub unknown5: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0145, to_client, verified = layout)]
pub struct Server0145 {
    #[wire(u3)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0148, to_client, verified = layout)]
pub struct Server0148 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u6)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0149, to_server, verified = layout)]
pub struct Client0149 {
    #[wire(u9)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x014A, to_client, verified = layout)]
pub struct Server014A {
    #[wire(u9)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x014B, to_client, verified = layout)]
pub struct Server014B<'a> {
    #[wire(u6)]
    pub unknown0: u8,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x014C, to_server, verified = layout)]
pub struct Client014C {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u64)]
    pub unknown2: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x014D, to_client, verified = layout)]
pub struct Server014D;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x014E, to_server, verified = layout)]
pub struct Client014E {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x014F, to_server, verified = layout)]
pub struct Client014F {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0150, to_server, verified = layout)]
pub struct Client0150;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0151, to_server, verified = layout)]
pub struct Client0151 {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0152, to_client, verified = layout)]
pub struct Server0152<'a> {
    #[wire(u7)]
    pub count: Derived,
    #[wire(u8, count = count)]
    pub unknown0: &'a [u8],
    #[wire(u8, count = count)]
    pub unknown1: &'a [u8],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0153, to_server, verified = layout)]
pub struct Client0153 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0154, to_client, verified = layout)]
pub struct Server0154 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0155, to_client, verified = layout)]
pub struct Server0155 {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0157, to_client, verified = layout)]
pub struct Server0157 {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0158, to_client, verified = layout)]
pub struct Server0158 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x015A, to_server, verified = layout)]
pub struct Client015A {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u7)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x015B, to_client, verified = layout)]
pub struct Server015B {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(f32)]
    pub unknown3: [f32; 5],
    #[wire(u1)]
    pub unknown4: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x015C, to_server, verified = layout)]
pub struct Client015C {
    #[wire(u3)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x015D, to_server, verified = layout)]
pub struct Client015D {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u2)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x015E, to_server, verified = layout)]
pub struct Client015E {
    #[wire(u9)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u64)]
    pub unknown2: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x015F, to_server, verified = layout)]
pub struct Client015F;
