//! Opcodes 0x0600 to 0x062F.

use wire_core::Wire;

use crate::wildstar::{Pair, Record0466, Record0468};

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
#[wire(opcode = 0x0606, to_server, verified = layout)]
pub struct Client0606;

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
