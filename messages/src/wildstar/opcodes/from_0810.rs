//! Opcodes 0x0810 to 0x083F.

use wire_core::Wire;

use crate::wildstar::{Pair, Record07F8, Vector3};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0810, to_client, verified = layout)]
pub struct Server0810<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0810Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0810Entry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0811, to_client, verified = layout)]
pub struct Server0811<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32, count = u32)]
    pub unknown1: &'a [u32],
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
#[wire(opcode = 0x0813, to_client, verified = layout)]
pub struct Server0813 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0814, to_client, verified = layout)]
pub struct Server0814 {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0815, to_client, verified = layout)]
pub struct Server0815 {
    #[wire(u18)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0816, to_client, verified = layout)]
pub struct Server0816 {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u18)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0817, to_client, verified = layout)]
pub struct Server0817 {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(i8)]
    pub unknown1: i8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0818, to_client, verified = layout)]
pub struct Server0818<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    pub unknown1: Record0818<'a>,
}

/// Part of 0x07F4, 0x0818 and `Record0551`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0818<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u8)]
    pub unknown1: u8,
    #[wire(u8)]
    pub unknown2: u8,
    #[wire(u16)]
    pub unknown3: u16,
    #[wire(u4)]
    pub unknown4: u8,
    #[wire(count = u8)]
    pub unknown5: &'a [Record0818Entry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0818Entry<'a> {
    #[wire(u19)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(select = u2)]
    pub unknown4: Record0818Choice<'a>,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum Record0818Choice<'a> {
    #[wire(case = 0)]
    Case0(#[wire(u1)] bool),
    #[wire(case = 1)]
    Case1(Record07F8<'a>),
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
#[wire(opcode = 0x0828, to_server, verified = layout)]
pub struct Client0828<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(f32)]
    pub unknown2: f32,
    #[wire(u14)]
    pub unknown3: u16,
    #[wire(u32)]
    pub unknown4: u32,
    pub unknown5: Pair,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u32)]
    pub unknown7: u32,
    pub unknown8: Pair,
    #[wire(wide)]
    pub unknown9: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x082A, to_server, verified = layout)]
pub struct Client082A {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(f32)]
    pub unknown2: f32,
    #[wire(u14)]
    pub unknown3: u16,
    #[wire(u32)]
    pub unknown4: u32,
    pub unknown5: Pair,
    #[wire(u32)]
    pub unknown6: u32,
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
#[wire(opcode = 0x082D, to_server, verified = layout)]
pub struct Client082D {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x082E, to_server, verified = layout)]
pub struct Client082E;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x082F, to_server, verified = layout)]
pub struct Client082F {
    #[wire(u18)]
    pub unknown0: u32,
}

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
#[wire(opcode = 0x083C, to_client, verified = layout)]
pub struct Server083C;
