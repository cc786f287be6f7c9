//! Opcodes 0x088A to 0x0927.

use wire_core::Wire;

use crate::wildstar::Pair;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x088A, to_client, verified = layout)]
pub struct Server088A {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u14)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0892, to_client, verified = layout)]
pub struct Server0892 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0893, to_client, verified = layout)]
pub struct Server0893 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0894, to_client, verified = layout)]
pub struct Server0894 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u3)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0895, to_client, verified = layout)]
pub struct Server0895 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0896, to_client, verified = layout)]
pub struct Server0896 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0897, to_client, verified = layout)]
pub struct Server0897 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x089F, to_client, verified = layout)]
pub struct Server089F {
    #[wire(u32)]
    pub unknown0: u32,
}

/// Its body also travels inside 0x07F2 and 0x08A5.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08A0, to_client, verified = layout)]
pub struct Server08A0<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u1)]
    pub unknown4: bool,
    #[wire(u1)]
    pub unknown5: bool,
    #[wire(u1)]
    pub unknown6: bool,
    #[wire(u1)]
    pub unknown7: bool,
    #[wire(u32)]
    pub unknown8: u32,
    #[wire(u64)]
    pub unknown9: u64,
    #[wire(u32)]
    pub unknown10: u32,
    #[wire(u32)]
    pub unknown11: u32,
    #[wire(count = u32)]
    pub unknown12: &'a [Pair],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08A1, to_client, verified = layout)]
pub struct Server08A1 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08A2, to_client, verified = layout)]
pub struct Server08A2 {
    #[wire(u32)]
    pub unknown0: u32,
    pub unknown1: Pair,
    #[wire(u18)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08A3, to_client, verified = layout)]
pub struct Server08A3<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    pub unknown1: Pair,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u18)]
    pub unknown3: u32,
    #[wire(count = u32)]
    pub unknown4: &'a [Server08A3Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server08A3Entry {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08A4, to_client, verified = layout)]
pub struct Server08A4 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08A5, to_client, verified = layout)]
pub struct Server08A5<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Server08A0<'a>,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08A6, to_client, verified = layout)]
pub struct Server08A6 {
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
    #[wire(u64)]
    pub unknown5: u64,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u32)]
    pub unknown7: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08A8, to_client, verified = layout)]
pub struct Server08A8 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u17)]
    pub unknown2: u32,
    #[wire(u1)]
    pub unknown3: bool,
    #[wire(u1)]
    pub unknown4: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08AC, to_client, verified = layout)]
pub struct Server08AC {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08B2, to_client, verified = layout)]
pub struct Server08B2 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u14)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08B3, to_client, verified = layout)]
pub struct Server08B3 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08B4, to_client, verified = layout)]
pub struct Server08B4 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08B5, to_client, verified = layout)]
pub struct Server08B5 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u14)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08B6, to_client, verified = layout)]
pub struct Server08B6<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(wide, count = u32)]
    pub unknown3: &'a [&'a str],
    #[wire(count = u32)]
    pub unknown4: &'a [Server08B6Entry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server08B6Entry<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08B7, to_client, verified = layout)]
pub struct Server08B7 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(bytes)]
    pub unknown1: [u8; 12],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08BB, to_client, verified = layout)]
pub struct Server08BB<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(count = u32)]
    pub unknown1: &'a [Server08BBEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server08BBEntry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u3)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08BC, to_client, verified = layout)]
pub struct Server08BC {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u3)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08BD, to_client, verified = layout)]
pub struct Server08BD {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u3)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08CC, to_client, verified = layout)]
pub struct Server08CC<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08D3, to_client, verified = layout)]
pub struct Server08D3 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u14)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08D7, to_client, verified = layout)]
pub struct Server08D7 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08F4, to_client, verified = layout)]
pub struct Server08F4 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08F5, to_client, verified = layout)]
pub struct Server08F5 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x08F6, to_client, verified = layout)]
pub struct Server08F6 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0902, to_client, verified = layout)]
pub struct Server0902 {
    #[wire(u32)]
    pub unknown0: u32,
}
