//! Opcodes 0x0180 to 0x019F.

use wire_core::Wire;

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
#[wire(opcode = 0x0182, to_server, verified = layout)]
pub struct Client0182 {
    #[wire(u9)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u9)]
    pub unknown2: u16,
    #[wire(u32)]
    pub unknown3: u32,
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
#[wire(opcode = 0x0184, to_server, verified = layout)]
pub struct Client0184 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u9)]
    pub unknown2: u16,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0185, to_server, verified = layout)]
pub struct Client0185 {
    #[wire(u32)]
    pub unknown0: u32,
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
#[wire(opcode = 0x0188, to_client, verified = layout)]
pub struct Server0188<'a> {
    #[wire(u32, count = u32)]
    pub unknown0: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0189, to_client, verified = layout)]
pub struct Server0189 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u14)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x018A, to_client, verified = layout)]
pub struct Server018A {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x018B, to_client, verified = layout)]
pub struct Server018B<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server018BEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server018BEntry {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u1)]
    pub unknown2: bool,
    #[wire(u32)]
    pub unknown3: u32,
}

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
#[wire(opcode = 0x0199, to_client, verified = layout)]
pub struct Server0199 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u16)]
    pub unknown1: u16,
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
#[wire(opcode = 0x019B, to_client, verified = layout)]
pub struct Server019B {
    #[wire(u32)]
    pub unknown0: u32,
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
#[wire(opcode = 0x019D, to_client, verified = layout)]
pub struct Server019D<'a> {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u2)]
    pub unknown1: u8,
    #[wire(u6)]
    pub unknown2: u8,
    #[wire(count = u6)]
    pub unknown3: &'a [Server019DEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server019DEntry {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u9)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x019E, to_client, verified = layout)]
pub struct Server019E {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x019F, to_client, verified = layout)]
pub struct Server019F {
    #[wire(u2)]
    pub unknown0: u8,
}
