//! Opcodes 0x0160 to 0x017F.

use wire_core::{Derived, Wire};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0160, to_client, verified = layout)]
pub struct Server0160;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0162, to_client, verified = layout)]
pub struct Server0162 {
    #[wire(u3)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0163, to_server, verified = layout)]
pub struct Client0163 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u2)]
    pub unknown1: u8,
    #[wire(u8)]
    pub unknown2: u8,
    #[wire(u11)]
    pub unknown3: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0164, to_client, verified = layout)]
pub struct Server0164 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u2)]
    pub unknown1: u8,
    #[wire(u11)]
    pub unknown2: u16,
    #[wire(u2)]
    pub unknown3: u8,
    #[wire(u8)]
    pub unknown4: u8,
    #[wire(u8)]
    pub unknown5: u8,
    #[wire(u8)]
    pub unknown6: u8,
    #[wire(u1)]
    pub unknown7: bool,
    #[wire(u8)]
    pub unknown8: u8,
    #[wire(u1)]
    pub unknown9: bool,
    #[wire(u1)]
    pub unknown10: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0166, to_server, verified = layout)]
pub struct Client0166 {
    #[wire(u9)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0167, to_server, verified = layout)]
pub struct Client0167;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0168, to_server, verified = layout)]
pub struct Client0168<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(u64)]
    pub unknown4: u64,
    #[wire(u64)]
    pub unknown5: u64,
    #[wire(u2)]
    pub unknown6: u8,
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(bytes)]
    pub unknown8: [u8; 80],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0169, to_client, verified = layout)]
pub struct Server0169 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x016A, to_server, verified = layout)]
pub struct Client016A {
    #[wire(u6)]
    pub unknown0: u8,
    #[wire(u4)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u3)]
    pub unknown3: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x016B, to_client, verified = layout)]
pub struct Server016B<'a> {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u4)]
    pub count: Derived,
    #[wire(u32, count = count)]
    pub unknown2: &'a [u32],
    #[wire(u32, count = count)]
    pub unknown3: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x016C, to_client, verified = layout)]
pub struct Server016C {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x016D, to_client, verified = layout)]
pub struct Server016D {
    #[wire(u16)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x016E, to_client, verified = layout)]
pub struct Server016E {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x016F, to_server, verified = layout)]
pub struct Client016F {
    #[wire(u8)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0170, to_server, verified = layout)]
pub struct Client0170 {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0171, to_client, verified = layout)]
pub struct Server0171 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0172, to_client, verified = layout)]
pub struct Server0172 {
    #[wire(u8)]
    pub unknown0: u8,
    #[wire(u8)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0173, to_server, verified = layout)]
pub struct Client0173 {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0174, to_server, verified = layout)]
pub struct Client0174 {
    #[wire(u3)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0175, to_client, verified = layout)]
pub struct Server0175 {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
}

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
#[wire(opcode = 0x0177, to_server, verified = layout)]
pub struct Client0177 {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0178, to_client, verified = layout)]
pub struct Server0178;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0179, to_client, verified = layout)]
pub struct Server0179 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x017A, to_server, verified = layout)]
pub struct Client017A {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x017B, to_client, verified = layout)]
pub struct Server017B {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u4)]
    pub unknown1: u8,
    #[wire(u3)]
    pub unknown2: u8,
    #[wire(u1)]
    pub unknown3: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x017C, to_server, verified = layout)]
pub struct Client017C {
    #[wire(bytes)]
    pub unknown0: [u8; 24],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x017D, to_server, verified = layout)]
pub struct Client017D {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u9)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x017E, to_server, verified = layout)]
pub struct Client017E {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x017F, to_client, verified = layout)]
pub struct Server017F {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u6)]
    pub unknown2: u8,
}
