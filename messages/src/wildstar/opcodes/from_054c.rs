//! Opcodes 0x054C to 0x05B5.

use wire_core::Wire;

use crate::wildstar::SpellInProgress;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x054C, to_client, verified = layout)]
pub struct Server054C {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u4)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x054D, to_client, verified = layout)]
pub struct Server054D<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x054E, to_client, verified = layout)]
pub struct Server054E<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(narrow)]
    pub unknown1: &'a str,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0550, to_client, to_server, verified = layout)]
pub struct Message0550 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0551, to_client, verified = layout)]
pub struct Server0551<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [SpellInProgress<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0554, to_client, verified = layout)]
pub struct Server0554 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0555, to_client, verified = layout)]
pub struct Server0555 {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x055E, to_server, verified = layout)]
pub struct Client055E {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u64)]
    pub unknown2: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x055F, to_client, verified = layout)]
pub struct Server055F<'a> {
    pub unknown0: Record055F<'a>,
}

/// Part of 0x055F, 0x0560, 0x0561, 0x0562, 0x0563, 0x0564, 0x0565, 0x064D and 0x06DD.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record055F<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u64)]
    pub unknown1: u64,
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
    #[wire(u18)]
    pub unknown7: u32,
    #[wire(u32)]
    pub unknown8: u32,
    #[wire(u18)]
    pub unknown9: u32,
    #[wire(u32, count = u3)]
    pub unknown10: &'a [u32],
    #[wire(u64)]
    pub unknown11: u64,
    #[wire(u32)]
    pub unknown12: u32,
    #[wire(u64)]
    pub unknown13: u64,
    #[wire(u32)]
    pub unknown14: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0560, to_client, verified = layout)]
pub struct Server0560<'a> {
    #[wire(u8)]
    pub unknown0: u8,
    pub unknown1: Record055F<'a>,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0561, to_client, verified = layout)]
pub struct Server0561<'a> {
    pub unknown0: Record055F<'a>,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0562, to_client, verified = layout)]
pub struct Server0562<'a> {
    pub unknown0: Record055F<'a>,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0563, to_client, verified = layout)]
pub struct Server0563<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(count = u32)]
    pub unknown2: &'a [Record055F<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0564, to_client, verified = layout)]
pub struct Server0564<'a> {
    pub unknown0: Record055F<'a>,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0565, to_client, verified = layout)]
pub struct Server0565<'a> {
    pub unknown0: Record055F<'a>,
    #[wire(u8)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0566, to_client, verified = layout)]
pub struct Server0566<'a> {
    #[wire(u64, count = u32)]
    pub unknown0: &'a [u64],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0567, to_client, verified = layout)]
pub struct Server0567 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u8)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x056B, to_client, verified = layout)]
pub struct Server056B {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u64)]
    pub unknown3: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x056C, to_client, verified = layout)]
pub struct Server056C<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(u18)]
    pub unknown3: u32,
    #[wire(u32, count = u3)]
    pub unknown4: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x056D, to_client, verified = layout)]
pub struct Server056D<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32, count = u4)]
    pub unknown2: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x056E, to_server, verified = layout)]
pub struct Client056E;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0579, to_client, verified = layout)]
pub struct Server0579<'a> {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(count = u32)]
    pub unknown4: &'a [Server0579Entry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0579Entry<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(wide)]
    pub unknown8: &'a str,
    #[wire(count = u32)]
    pub unknown9: &'a [Record0579<'a>],
}

/// Part of 0x0579 and 0x057A.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0579<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(u5)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x057A, to_client, verified = layout)]
pub struct Server057A<'a> {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(count = u32)]
    pub unknown2: &'a [Server057AEntry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server057AEntry<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(wide)]
    pub unknown5: &'a str,
    #[wire(count = u32)]
    pub unknown6: &'a [Record0579<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x057B, to_server, verified = layout)]
pub struct Client057B;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x057C, to_server, verified = layout)]
pub struct Client057C;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x058C, to_client, verified = layout)]
pub struct Server058C<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x059C, to_server, verified = layout)]
pub struct Client059C {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x059D, to_client, verified = layout)]
pub struct Server059D<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x059F, to_server, verified = layout)]
pub struct Client059F {
    #[wire(u9)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u9)]
    pub unknown2: u16,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u9)]
    pub unknown4: u16,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u9)]
    pub unknown6: u16,
    #[wire(u32)]
    pub unknown7: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05A0, to_client, verified = layout)]
pub struct Server05A0 {
    #[wire(u9)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05A1, to_client, verified = layout)]
pub struct Server05A1<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server05A1Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server05A1Entry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05B0, to_client, verified = layout)]
pub struct Server05B0 {
    #[wire(u1)]
    pub unknown0: bool,
}
