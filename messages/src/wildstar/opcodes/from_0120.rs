//! Opcodes 0x0120 to 0x013F.

use wire_core::Wire;

use crate::wildstar::Record00D6;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0122, to_server, verified = layout)]
pub struct Client0122<'a> {
    #[wire(u64, count = u32)]
    pub unknown0: &'a [u64],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0123, to_server, verified = layout)]
pub struct Client0123 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0124, to_server, verified = layout)]
pub struct Client0124 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0125, to_server, verified = layout)]
pub struct Client0125<'a> {
    #[wire(u64, count = u32)]
    pub unknown0: &'a [u64],
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0126, to_server, verified = layout)]
pub struct Client0126 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0127, to_server, verified = layout)]
pub struct Client0127 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0129, to_client, verified = layout)]
pub struct Server0129 {
    #[wire(u18)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x012A, to_server, verified = layout)]
pub struct Client012A {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x012B, to_server, verified = layout)]
pub struct Client012B {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x012C, to_client, verified = layout)]
pub struct Server012C {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u17)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x012D, to_server, verified = layout)]
pub struct Client012D<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x012E, to_client, verified = layout)]
pub struct Server012E<'a> {
    #[wire(bytes)]
    pub unknown0: [u8; 64],
    #[wire(count = u32)]
    pub unknown1: &'a [Server012F<'a>],
}

/// Its body also travels inside 0x012E.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x012F, to_client, verified = layout)]
pub struct Server012F<'a> {
    #[wire(u2)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(bytes)]
    pub unknown3: [u8; 16],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0130, to_client, verified = layout)]
pub struct Server0130<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(count = u32)]
    pub unknown1: &'a [Server0137<'a>],
    #[wire(count = u32)]
    pub unknown2: &'a [Record00D6<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0131, to_client, verified = layout)]
pub struct Server0131 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(u17)]
    pub unknown2: u32,
}

/// Its body also travels inside 0x0112.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0132, to_client, verified = layout)]
pub struct Server0132<'a> {
    pub unknown0: Server0134,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32, count = u32)]
    pub unknown4: &'a [u32],
    #[wire(count = u32)]
    pub unknown5: &'a [Server0132Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0132Entry {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u17)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0133, to_client, verified = layout)]
pub struct Server0133 {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

/// Its body also travels inside 0x0132.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0134, to_client, verified = layout)]
pub struct Server0134 {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(f32)]
    pub unknown4: f32,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(select = u3)]
    pub unknown6: Server0134Choice,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum Server0134Choice {
    #[wire(case = 0)]
    Case0(#[wire(u8)] u8),
    #[wire(case = 1)]
    Case1(#[wire(u32)] u32),
    #[wire(case = 2)]
    Case2(#[wire(u32)] u32),
    #[wire(case = 3)]
    Case3(#[wire(u32)] u32),
}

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
