//! Opcodes 0x0135 to 0x0175.

use wire_core::{Derived, Wire};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0135, to_client, verified = layout)]
pub struct Server0135 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0136, to_client, verified = layout)]
pub struct Server0136 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u32)]
    pub unknown2: u32,
}

/// Its body also travels inside 0x00D6 and 0x0130.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0137, to_client, verified = layout)]
pub struct Server0137<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32, count = u5)]
    pub unknown2: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0138, to_client, verified = layout)]
pub struct Server0138 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(u14)]
    pub unknown2: u16,
    #[wire(u17)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0139, to_client, verified = layout)]
pub struct Server0139<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32, count = u5)]
    pub unknown1: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x013A, to_client, verified = layout)]
pub struct Server013A {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u14)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x013B, to_client, verified = layout)]
pub struct Server013B {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x013C, to_client, verified = layout)]
pub struct Server013C<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server013CEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server013CEntry {
    #[wire(u8)]
    pub unknown0: u8,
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
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x013D, to_client, verified = layout)]
pub struct Server013D;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x013E, to_client, verified = layout)]
pub struct Server013E {
    #[wire(u32)]
    pub unknown0: u32,
}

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
#[wire(opcode = 0x015F, to_server, verified = layout)]
pub struct Client015F;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0160, to_client, verified = layout)]
pub struct Server0160;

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
#[wire(opcode = 0x0167, to_server, verified = layout)]
pub struct Client0167;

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
