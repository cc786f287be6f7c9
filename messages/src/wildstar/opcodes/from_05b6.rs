//! Opcodes 0x05B6 to 0x066F.

use wire_core::Wire;

use crate::wildstar::{Pair, Record024A, Record055F, Record0466, Record0468};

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
#[wire(opcode = 0x05F2, to_client, verified = layout)]
pub struct Server05F2;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0600, to_client, verified = layout)]
pub struct Server0600 {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0602, to_server, verified = layout)]
pub struct Client0602;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0604, to_client, verified = layout)]
pub struct Server0604;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x060A, to_client, verified = layout)]
pub struct Server060A<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(count = u32)]
    pub unknown1: &'a [Server060AEntry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server060AEntry<'a> {
    pub unknown0: Pair,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u14)]
    pub unknown2: u16,
    #[wire(u14)]
    pub unknown3: u16,
    #[wire(u14)]
    pub unknown4: u16,
    #[wire(u2)]
    pub unknown5: u8,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u3)]
    pub unknown7: u8,
    #[wire(u32)]
    pub unknown8: u32,
    #[wire(u1)]
    pub unknown9: bool,
    #[wire(u32)]
    pub unknown10: u32,
    #[wire(f32)]
    pub unknown11: f32,
    pub unknown12: [Record0466; 5],
    #[wire(count = u32)]
    pub unknown13: &'a [Record0468],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x060D, to_client, verified = layout)]
pub struct Server060D;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0612, to_client, verified = layout)]
pub struct Server0612;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0614, to_client, verified = layout)]
pub struct Server0614 {
    pub unknown0: Pair,
    pub unknown1: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0616, to_client, verified = layout)]
pub struct Server0616 {
    #[wire(u6)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0617, to_server, verified = layout)]
pub struct Client0617 {
    pub unknown0: Pair,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x061A, to_client, verified = layout)]
pub struct Server061A;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x061F, to_client, verified = layout)]
pub struct Server061F;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0621, to_client, verified = layout)]
pub struct Server0621;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0623, to_client, verified = layout)]
pub struct Server0623 {
    #[wire(u6)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0624, to_server, verified = layout)]
pub struct Client0624 {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0628, to_client, verified = layout)]
pub struct Server0628 {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x062A, to_client, to_server, verified = layout)]
pub struct Message062A {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0634, to_client, to_server, verified = layout)]
pub struct Message0634 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0635, to_client, to_server, verified = layout)]
pub struct Message0635 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x063E, to_client, to_server, verified = layout)]
pub struct Message063E<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x063F, to_client, verified = layout)]
pub struct Server063F {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0640, to_client, verified = layout)]
pub struct Server0640 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0642, to_client, verified = layout)]
pub struct Server0642 {
    #[wire(u17)]
    pub unknown0: u32,
    #[wire(u9)]
    pub unknown1: u16,
    #[wire(u21)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x064C, to_client, verified = layout)]
pub struct Server064C<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Record024A],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x064D, to_client, verified = layout)]
pub struct Server064D<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Record055F<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0667, to_client, verified = layout)]
pub struct Server0667 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(bytes)]
    pub unknown1: [u8; 16],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0669, to_client, verified = layout)]
pub struct Server0669 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x066A, to_server, verified = layout)]
pub struct Client066A {
    #[wire(bytes)]
    pub unknown0: [u8; 16],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x066C, to_client, verified = layout)]
pub struct Server066C {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u15)]
    pub unknown1: u16,
    #[wire(u14)]
    pub unknown2: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x066D, to_client, verified = layout)]
pub struct Server066D<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32, count = u32)]
    pub unknown1: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x066E, to_client, verified = layout)]
pub struct Server066E<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(count = u32)]
    pub unknown1: &'a [Server066EEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server066EEntry {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x066F, to_client, verified = layout)]
pub struct Server066F {
    #[wire(u14)]
    pub unknown0: u16,
}
