//! Opcodes 0x0230 to 0x0246.

use wire_core::Wire;

use crate::wildstar::Vector3;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0230, to_client, verified = layout)]
pub struct Server0230 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0231, to_client, verified = layout)]
pub struct Server0231 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0232, to_client, verified = layout)]
pub struct Server0232 {
    #[wire(u16)]
    pub unknown0: u16,
    #[wire(u16)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u14)]
    pub unknown3: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0233, to_server, verified = layout)]
pub struct Client0233<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0237, to_client, verified = layout)]
pub struct Server0237 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x023B, to_client, verified = layout)]
pub struct Server023B;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x023C, to_server, verified = layout)]
pub struct Client023C {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u32)]
    pub unknown2: u32,
    pub unknown3: Vector3,
    #[wire(u32)]
    pub unknown4: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x023D, to_server, verified = layout)]
pub struct Client023D<'a> {
    #[wire(u6)]
    pub unknown0: u8,
    #[wire(u10)]
    pub unknown1: u16,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u64)]
    pub unknown4: u64,
    #[wire(u64)]
    pub unknown5: u64,
    #[wire(u64)]
    pub unknown6: u64,
    #[wire(u64)]
    pub unknown7: u64,
    #[wire(wide)]
    pub unknown8: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x023E, to_server, verified = layout)]
pub struct Client023E {
    #[wire(f32)]
    pub unknown0: [f32; 8],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x023F, to_server, verified = layout)]
pub struct Client023F {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0240, to_server, verified = layout)]
pub struct Client0240 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(f32)]
    pub unknown2: [f32; 4],
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0241, to_server, verified = layout)]
pub struct Client0241;
