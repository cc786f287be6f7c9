//! Opcodes 0x07DC to 0x0848.

use wire_core::Wire;

use crate::wildstar::{Damage, Server08A0, Vector3};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07DC, to_server, verified = layout)]
pub struct Client07DC<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u14)]
    pub unknown2: u16,
    #[wire(u32, count = u32)]
    pub unknown3: &'a [u32],
    #[wire(count = u32)]
    pub unknown4: &'a [Client07DCChoice],
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u3)]
    pub unknown6: u8,
    #[wire(u8)]
    pub unknown7: u8,
    #[wire(u32)]
    pub unknown8: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(select = u3)]
pub enum Client07DCChoice {
    #[wire(case = 0)]
    Case0 {
        #[wire(u8)]
        unknown0: u8,
        #[wire(f32)]
        unknown1: f32,
    },
    #[wire(case = 1)]
    Case1 {
        #[wire(u8)]
        unknown0: u8,
        #[wire(f32)]
        unknown1: f32,
    },
    #[wire(case = 2)]
    Case2 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
    },
    #[wire(case = 3)]
    Case3 {
        #[wire(u4)]
        unknown0: u8,
        #[wire(u4)]
        unknown1: u8,
    },
    #[wire(case = 4)]
    Case4 {
        #[wire(u5)]
        unknown0: u8,
        #[wire(u32)]
        unknown1: u32,
    },
    #[wire(case = 5)]
    Case5(#[wire(u64)] u64),
    #[wire(case = 6)]
    Case6 {
        #[wire(u14)]
        unknown0: u16,
        #[wire(u14)]
        unknown1: u16,
        #[wire(u14)]
        unknown2: u16,
        #[wire(u32)]
        unknown3: u32,
    },
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07E3, to_client, to_server, verified = layout)]
pub struct Message07E3 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07E4, to_client, verified = layout)]
pub struct Server07E4;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07E5, to_client, verified = layout)]
pub struct Server07E5 {
    #[wire(f32)]
    pub unknown0: [f32; 4],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07F2, to_client, verified = layout)]
pub struct Server07F2<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
    #[wire(count = u32)]
    pub unknown3: &'a [Server08A0<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07F5, to_client, verified = layout)]
pub struct Server07F5 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07F7, to_client, verified = layout)]
pub struct Server07F7 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07F8, to_client, verified = layout)]
pub struct Server07F8<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u19)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(count = u8)]
    pub unknown3: &'a [Damage<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07FA, to_client, verified = layout)]
pub struct Server07FA {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u9)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07FB, to_client, verified = layout)]
pub struct Server07FB<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(count = u32)]
    pub unknown1: &'a [Server07FBEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server07FBEntry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u4)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x080E, to_client, verified = layout)]
pub struct Server080E {
    #[wire(u1)]
    pub unknown0: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x080F, to_client, verified = layout)]
pub struct Server080F<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server080FEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server080FEntry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0812, to_client, verified = layout)]
pub struct Server0812 {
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
#[wire(opcode = 0x0815, to_client, verified = layout)]
pub struct Server0815 {
    #[wire(u18)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0819, to_client, verified = layout)]
pub struct Server0819 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x081A, to_client, to_server, verified = layout)]
pub struct Message081A<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u15)]
    pub unknown1: u16,
    #[wire(u2)]
    pub unknown2: u8,
    #[wire(count = u32)]
    pub unknown3: &'a [Message081AEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Message081AEntry {
    #[wire(f32)]
    pub unknown0: [f32; 9],
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x081B, to_client, to_server, verified = layout)]
pub struct Message081B<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Vector3,
    #[wire(u32, count = u32)]
    pub unknown3: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x081C, to_client, to_server, verified = layout)]
pub struct Message081C {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x081D, to_client, to_server, verified = layout)]
pub struct Message081D {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0823, to_server, verified = layout)]
pub struct Client0823<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u8, count = u32)]
    pub unknown1: &'a [u8],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0825, to_server, verified = layout)]
pub struct Client0825<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(wide)]
    pub unknown4: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x082C, to_server, verified = layout)]
pub struct Client082C<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(f32)]
    pub unknown2: f32,
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(u64)]
    pub unknown4: u64,
    #[wire(u32)]
    pub unknown5: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x082E, to_server, verified = layout)]
pub struct Client082E;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0830, to_server, verified = layout)]
pub struct Client0830<'a> {
    #[wire(u16)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(wide)]
    pub unknown3: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0831, to_server, verified = layout)]
pub struct Client0831 {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0832, to_client, verified = layout)]
pub struct Server0832 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0833, to_server, verified = layout)]
pub struct Client0833<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0839, to_server, verified = layout)]
pub struct Client0839 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x083A, to_client, verified = layout)]
pub struct Server083A;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0846, to_client, verified = layout)]
pub struct Server0846 {
    #[wire(f32)]
    pub unknown0: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0848, to_client, verified = layout)]
pub struct Server0848 {
    #[wire(u32)]
    pub unknown0: u32,
}
