//! Opcodes 0x0211 to 0x0260.

use wire_core::Wire;

use crate::wildstar::Vector3;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0211, to_client, verified = layout)]
pub struct Server0211 {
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
#[wire(opcode = 0x0212, to_client, verified = layout)]
pub struct Server0212 {
    #[wire(u32)]
    pub unknown0: u32,
    pub unknown1: Vector3,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0214, to_client, verified = layout)]
pub struct Server0214 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(f32)]
    pub unknown1: [f32; 6],
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0217, to_client, verified = layout)]
pub struct Server0217 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0219, to_client, verified = layout)]
pub struct Server0219 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x021A, to_client, verified = layout)]
pub struct Server021A {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x021B, to_client, verified = layout)]
pub struct Server021B {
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
#[wire(opcode = 0x021D, to_client, verified = layout)]
pub struct Server021D {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x021E, to_client, verified = layout)]
pub struct Server021E {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x021F, to_client, verified = layout)]
pub struct Server021F {
    #[wire(u8)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0221, to_client, verified = layout)]
pub struct Server0221 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(f32)]
    pub unknown1: f32,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0223, to_client, verified = layout)]
pub struct Server0223 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0224, to_client, verified = layout)]
pub struct Server0224 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0226, to_client, verified = layout)]
pub struct Server0226 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0229, to_client, verified = layout)]
pub struct Server0229 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x022B, to_client, verified = layout)]
pub struct Server022B {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x022C, to_client, verified = layout)]
pub struct Server022C {
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(f32)]
    pub unknown1: f32,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x022D, to_client, verified = layout)]
pub struct Server022D;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x022F, to_client, verified = layout)]
pub struct Server022F {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(f32)]
    pub unknown3: f32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u1)]
    pub unknown5: bool,
    #[wire(u1)]
    pub unknown6: bool,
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
#[wire(opcode = 0x0248, to_server, verified = layout)]
pub struct Client0248 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0249, to_server, verified = layout)]
pub struct Client0249 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x024A, to_client, verified = layout)]
pub struct Server024A {
    pub unknown0: Record024A,
    #[wire(u32)]
    pub unknown1: u32,
}

/// Part of 0x024A, 0x024B, 0x024C, 0x064C, 0x06DA and 0x06DB.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record024A {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u64)]
    pub unknown4: u64,
    #[wire(u1)]
    pub unknown5: bool,
    #[wire(u1)]
    pub unknown6: bool,
    #[wire(u64)]
    pub unknown7: u64,
    #[wire(u64)]
    pub unknown8: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x024B, to_client, verified = layout)]
pub struct Server024B {
    pub unknown0: Record024A,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x024C, to_client, verified = layout)]
pub struct Server024C<'a> {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(bytes)]
    pub unknown2: [u8; 24],
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(bytes)]
    pub unknown4: [u8; 24],
    #[wire(count = u32)]
    pub unknown5: &'a [Record024A],
}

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
