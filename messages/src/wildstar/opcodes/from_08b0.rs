//! Opcodes 0x08B0 to 0x091F.

use wire_core::Wire;

use crate::wildstar::Record010F;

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
#[wire(opcode = 0x08B8, to_client, verified = layout)]
pub struct Server08B8 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u3)]
    pub unknown1: u8,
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
#[wire(opcode = 0x08C7, to_client, verified = layout)]
pub struct Server08C7 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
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
#[wire(opcode = 0x08CF, to_client, verified = layout)]
pub struct Server08CF {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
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

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0905, to_client, verified = layout)]
pub struct Server0905<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(u2)]
    pub unknown2: u8,
    #[wire(u18)]
    pub unknown3: u32,
    #[wire(u17)]
    pub unknown4: u32,
    #[wire(u15)]
    pub unknown5: u16,
    #[wire(f32)]
    pub unknown6: f32,
    #[wire(u1)]
    pub unknown7: bool,
    #[wire(count = u32)]
    pub unknown8: &'a [Record010F],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0908, to_client, verified = layout)]
pub struct Server0908 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0909, to_client, verified = layout)]
pub struct Server0909 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(bytes)]
    pub unknown1: [u8; 40],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x090A, to_client, verified = layout)]
pub struct Server090A {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x090B, to_client, verified = layout)]
pub struct Server090B<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(count = u32)]
    pub unknown1: &'a [Server090BEntryA],
    #[wire(count = u32)]
    pub unknown2: &'a [Server090BEntryB],
    #[wire(f32)]
    pub unknown3: f32,
    #[wire(f32)]
    pub unknown4: f32,
    #[wire(u1)]
    pub unknown5: bool,
    #[wire(u1)]
    pub unknown6: bool,
    #[wire(u1)]
    pub unknown7: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server090BEntryA {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server090BEntryB {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u4)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u17)]
    pub unknown5: u32,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(u32)]
    pub unknown8: u32,
    #[wire(u64)]
    pub unknown9: u64,
    #[wire(u32)]
    pub unknown10: u32,
    #[wire(u3)]
    pub unknown11: u8,
    #[wire(u32)]
    pub unknown12: u32,
    #[wire(u32)]
    pub unknown13: u32,
    #[wire(u3)]
    pub unknown14: u8,
    #[wire(u32)]
    pub unknown15: u32,
    #[wire(u32)]
    pub unknown16: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x090F, to_server, verified = layout)]
pub struct Client090F {
    #[wire(u9)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0914, to_client, verified = layout)]
pub struct Server0914 {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0918, to_client, verified = layout)]
pub struct Server0918 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0919, to_client, verified = layout)]
pub struct Server0919 {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x091B, to_client, verified = layout)]
pub struct Server091B<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server091BEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server091BEntry {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}
