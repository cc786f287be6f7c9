//! Opcodes 0x0920 to 0x094F.

use wire_core::Wire;

use crate::wildstar::{Pair, Record010F, Vector3};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0928, to_client, to_server, verified = layout)]
pub struct Message0928 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u5)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x092C, to_client, verified = layout)]
pub struct Server092C<'a> {
    #[wire(count = u8)]
    pub unknown0: &'a [Server092CEntryA<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server092CEntryA<'a> {
    #[wire(u6)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u2)]
    pub unknown2: u8,
    #[wire(f32)]
    pub unknown3: f32,
    #[wire(count = u8)]
    pub unknown4: &'a [Server092CEntryB],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server092CEntryB {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u2)]
    pub unknown2: u8,
    #[wire(f32)]
    pub unknown3: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x092F, to_client, verified = layout)]
pub struct Server092F {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u18)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0931, to_client, verified = layout)]
pub struct Server0931<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32, count = u32)]
    pub unknown1: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0932, to_client, verified = layout)]
pub struct Server0932 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0933, to_client, verified = layout)]
pub struct Server0933<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(count = u32)]
    pub unknown1: &'a [Record010F],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0934, to_client, verified = layout)]
pub struct Server0934 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u14)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0935, to_client, verified = layout)]
pub struct Server0935 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0936, to_client, verified = layout)]
pub struct Server0936 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u64)]
    pub unknown1: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0937, to_client, verified = layout)]
pub struct Server0937 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0938, to_client, verified = layout)]
pub struct Server0938 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0939, to_client, verified = layout)]
pub struct Server0939<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u18)]
    pub unknown2: u32,
    #[wire(wide)]
    pub unknown3: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x093A, to_client, verified = layout)]
pub struct Server093A<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(count = u8)]
    pub unknown1: &'a [Record093A],
}

/// Part of 0x0262 and 0x093A.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record093A {
    #[wire(u8)]
    pub unknown0: u8,
    #[wire(f32)]
    pub unknown1: f32,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x093B, to_client, verified = layout)]
pub struct Server093B {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x093C, to_client, verified = layout)]
pub struct Server093C {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u4)]
    pub unknown1: u8,
    #[wire(u14)]
    pub unknown2: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x093D, to_client, verified = layout)]
pub struct Server093D {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(f32)]
    pub unknown2: f32,
    #[wire(f32)]
    pub unknown3: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x093E, to_client, verified = layout)]
pub struct Server093E {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u64)]
    pub unknown2: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x093F, to_client, verified = layout)]
pub struct Server093F {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0940, to_client, verified = layout)]
pub struct Server0940 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0942, to_server, verified = layout)]
pub struct Client0942 {
    #[wire(u2)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0943, to_server, verified = layout)]
pub struct Client0943 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u9)]
    pub unknown1: u16,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u9)]
    pub unknown4: u16,
    #[wire(u32)]
    pub unknown5: u32,
    pub unknown6: Vector3,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x094F, to_server, verified = layout)]
pub struct Client094F {
    pub unknown0: Pair,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}
