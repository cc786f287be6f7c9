//! Opcodes 0x05B0 to 0x05FF.

use wire_core::Wire;

use crate::wildstar::Pair;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05B0, to_client, verified = layout)]
pub struct Server05B0 {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05B2, to_server, verified = layout)]
pub struct Client05B2 {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05B4, to_server, verified = layout)]
pub struct Client05B4;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05B5, to_server, verified = layout)]
pub struct Client05B5 {
    #[wire(u5)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05B6, to_server, verified = layout)]
pub struct Client05B6 {
    #[wire(u5)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05B8, to_client, verified = layout)]
pub struct Server05B8 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05BC, to_client, verified = layout)]
pub struct Server05BC;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05BE, to_client, verified = layout)]
pub struct Server05BE;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05BF, to_client, verified = layout)]
pub struct Server05BF {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05C0, to_client, verified = layout)]
pub struct Server05C0;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05C4, to_client, verified = layout)]
pub struct Server05C4 {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05C6, to_client, verified = layout)]
pub struct Server05C6 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05C8, to_server, verified = layout)]
pub struct Client05C8 {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05CA, to_client, verified = layout)]
pub struct Server05CA {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05CC, to_client, verified = layout)]
pub struct Server05CC {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05CF, to_client, verified = layout)]
pub struct Server05CF {
    #[wire(u4)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05D1, to_server, verified = layout)]
pub struct Client05D1 {
    pub unknown0: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05D3, to_server, verified = layout)]
pub struct Client05D3;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05D5, to_server, verified = layout)]
pub struct Client05D5 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05D9, to_client, verified = layout)]
pub struct Server05D9 {
    #[wire(bytes)]
    pub unknown0: [u8; 64],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05DA, to_server, verified = layout)]
pub struct Client05DA;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05DC, to_client, verified = layout)]
pub struct Server05DC {
    #[wire(u5)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05DF, to_client, verified = layout)]
pub struct Server05DF<'a> {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u32, count = u32)]
    pub unknown1: &'a [u32],
    #[wire(u14)]
    pub unknown2: u16,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u5)]
    pub unknown4: u8,
    #[wire(u1)]
    pub unknown5: bool,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(u32)]
    pub unknown8: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05E1, to_client, verified = layout)]
pub struct Server05E1 {
    #[wire(u6)]
    pub unknown0: u8,
    #[wire(u4)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05E3, to_client, verified = layout)]
pub struct Server05E3 {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(u5)]
    pub unknown2: u8,
    #[wire(u1)]
    pub unknown3: [bool; 16],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05E5, to_client, verified = layout)]
pub struct Server05E5 {
    #[wire(bytes)]
    pub unknown0: [u8; 8],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05E6, to_client, verified = layout)]
pub struct Server05E6 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05E7, to_client, verified = layout)]
pub struct Server05E7 {
    pub unknown0: Server05E7Choice,
    pub unknown1: Server05E7Choice,
    #[wire(u2)]
    pub unknown2: u8,
    #[wire(u3)]
    pub unknown3: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(select = u2)]
pub enum Server05E7Choice {
    #[wire(case = 0)]
    Case0 {
        unknown0: Pair,
        #[wire(u5)]
        unknown1: u8,
    },
    #[wire(case = 1)]
    Case1 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u18)]
        unknown1: u32,
    },
    #[wire(case = 2)]
    Case2(#[wire(u1)] bool),
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05E8, to_client, verified = layout)]
pub struct Server05E8 {
    #[wire(u2)]
    pub unknown0: u8,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05E9, to_client, verified = layout)]
pub struct Server05E9 {
    #[wire(u2)]
    pub unknown0: u8,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(bytes)]
    pub unknown2: [u8; 8],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05EA, to_client, verified = layout)]
pub struct Server05EA {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05ED, to_client, verified = layout)]
pub struct Server05ED {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u3)]
    pub unknown4: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05EE, to_client, verified = layout)]
pub struct Server05EE<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(bytes)]
    pub unknown2: [u8; 8],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05EF, to_server, verified = layout)]
pub struct Client05EF<'a> {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u32, count = u32)]
    pub unknown1: &'a [u32],
    #[wire(u14)]
    pub unknown2: u16,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05F1, to_client, verified = layout)]
pub struct Server05F1 {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05F2, to_client, verified = layout)]
pub struct Server05F2;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05F3, to_server, verified = layout)]
pub struct Client05F3<'a> {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u32, count = u32)]
    pub unknown1: &'a [u32],
    #[wire(u14)]
    pub unknown2: u16,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05F8, to_server, verified = layout)]
pub struct Client05F8 {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05F9, to_server, verified = layout)]
pub struct Client05F9 {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}
