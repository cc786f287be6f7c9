//! Opcodes 0x0950 to 0x096F.

use wire_core::Wire;

use crate::wildstar::{Pair, Server0975};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0951, to_client, verified = layout)]
pub struct Server0951<'a> {
    pub unknown0: Pair,
    #[wire(count = u32)]
    pub unknown1: &'a [Server0951Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0951Entry {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0954, to_client, verified = layout)]
pub struct Server0954 {
    #[wire(u32)]
    pub unknown0: [u32; 8],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0956, to_server, verified = layout)]
pub struct Client0956 {
    pub unknown0: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0958, to_client, verified = layout)]
pub struct Server0958<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u16)]
    pub unknown1: u16,
    #[wire(u16)]
    pub unknown2: u16,
    #[wire(count = u8)]
    pub unknown3: &'a [Server0958Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0958Entry {
    #[wire(u8)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u2)]
    pub unknown3: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0959, to_server, verified = layout)]
pub struct Client0959<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Client0959Choice<'a>],
    #[wire(u32, count = u32)]
    pub unknown1: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(select = u4)]
pub enum Client0959Choice<'a> {
    #[wire(case = 0)]
    Case0 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
    },
    #[wire(case = 1)]
    Case1(#[wire(u14)] u16),
    #[wire(case = 2)]
    Case2(#[wire(u3)] u8),
    #[wire(case = 3)]
    Case3(#[wire(u14)] u16),
    #[wire(case = 4)]
    Case4(#[wire(u15)] u16),
    #[wire(case = 5)]
    Case5(#[wire(wide)] &'a str),
    #[wire(case = 6)]
    Case6(#[wire(wide)] &'a str),
    #[wire(case = 7)]
    Case7 {
        #[wire(wide)]
        unknown0: &'a str,
        #[wire(u14)]
        unknown1: u16,
        #[wire(u3)]
        unknown2: u8,
        #[wire(u14)]
        unknown3: u16,
        #[wire(u15)]
        unknown4: u16,
        #[wire(u14)]
        unknown5: u16,
    },
    #[wire(case = 8)]
    Case8(#[wire(u14)] u16),
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x095A, to_client, verified = layout)]
pub struct Server095A<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server095AEntry<'a>],
    #[wire(u2)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server095AEntry<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u5)]
    pub unknown3: u8,
    #[wire(u5)]
    pub unknown4: u8,
    #[wire(u2)]
    pub unknown5: u8,
    #[wire(u14)]
    pub unknown6: u16,
    #[wire(u3)]
    pub unknown7: u8,
    #[wire(u15)]
    pub unknown8: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0965, to_client, verified = layout)]
pub struct Server0965 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u21)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u1)]
    pub unknown3: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0966, to_client, verified = layout)]
pub struct Server0966<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0966Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0966Entry {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u64)]
    pub unknown1: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0967, to_client, verified = layout)]
pub struct Server0967 {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(u64)]
    pub unknown3: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0968, to_client, verified = layout)]
pub struct Server0968<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0968Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0968Entry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0969, to_client, verified = layout)]
pub struct Server0969<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0969Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0969Entry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x096A, to_client, verified = layout)]
pub struct Server096A {
    #[wire(u32)]
    pub unknown0: u32,
    pub unknown1: Server0975,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x096B, to_client, verified = layout)]
pub struct Server096B<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(count = u32)]
    pub unknown1: &'a [Server0975],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x096C, to_client, verified = layout)]
pub struct Server096C {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u64)]
    pub unknown1: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x096D, to_client, verified = layout)]
pub struct Server096D<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0975],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x096E, to_client, verified = layout)]
pub struct Server096E {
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
    #[wire(f32)]
    pub unknown5: f32,
    #[wire(u3)]
    pub unknown6: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x096F, to_client, verified = layout)]
pub struct Server096F {
    #[wire(u32)]
    pub unknown0: u32,
}
