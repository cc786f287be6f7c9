//! Opcodes 0x0430 to 0x045F.

use wire_core::{Derived, Wire};

use crate::wildstar::{Pair, Vector3};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0431, to_client, verified = layout)]
pub struct Server0431<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(count = u32)]
    pub unknown1: &'a [Server0431Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0431Entry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0432, to_server, verified = layout)]
pub struct Client0432 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0436, to_client, verified = layout)]
pub struct Server0436 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Pair,
    #[wire(bytes)]
    pub unknown3: [u8; 64],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0437, to_client, verified = layout)]
pub struct Server0437 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Pair,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u1)]
    pub unknown4: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0438, to_client, verified = layout)]
pub struct Server0438<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub count: Derived,
    #[wire(count = count)]
    pub unknown2: &'a [Pair],
    #[wire(u32, count = count)]
    pub unknown3: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0439, to_server, verified = layout)]
pub struct Client0439 {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x043A, to_client, verified = layout)]
pub struct Server043A {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x043B, to_server, verified = layout)]
pub struct Client043B {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x043E, to_server, verified = layout)]
pub struct Client043E {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0441, to_client, verified = layout)]
pub struct Server0441 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Pair,
    pub unknown3: Pair,
    #[wire(u1)]
    pub unknown4: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0443, to_client, verified = layout)]
pub struct Server0443 {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(u6)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0446, to_server, verified = layout)]
pub struct Client0446 {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0447, to_client, verified = layout)]
pub struct Server0447 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x044A, to_server, verified = layout)]
pub struct Client044A<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(wide)]
    pub unknown1: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x044C, to_client, verified = layout)]
pub struct Server044C<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x044F, to_client, verified = layout)]
pub struct Server044F<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(wide)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0450, to_client, verified = layout)]
pub struct Server0450 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    pub unknown2: Pair,
    #[wire(u4)]
    pub unknown3: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0453, to_server, verified = layout)]
pub struct Client0453<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(wide)]
    pub unknown2: &'a str,
    #[wire(u1)]
    pub unknown3: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0456, to_client, verified = layout)]
pub struct Server0456<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(wide)]
    pub unknown1: &'a str,
    #[wire(u5)]
    pub unknown2: u8,
    #[wire(u1)]
    pub unknown3: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0459, to_server, verified = layout)]
pub struct Client0459 {
    pub unknown0: Pair,
    pub unknown1: Vector3,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x045A, to_client, verified = layout)]
pub struct Server045A {
    pub unknown0: Pair,
    pub unknown1: Vector3,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x045B, to_client, verified = layout)]
pub struct Server045B {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x045C, to_server, verified = layout)]
pub struct Client045C {
    #[wire(u64)]
    pub unknown0: u64,
    pub unknown1: Pair,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x045E, to_server, verified = layout)]
pub struct Client045E {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x045F, to_server, verified = layout)]
pub struct Client045F {
    #[wire(u15)]
    pub unknown0: u16,
}
