//! Opcodes 0x0928 to 0x0982.

use wire_core::Wire;

use crate::wildstar::{AccountItem, Pair};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0928, to_client, to_server, verified = layout)]
pub struct Message0928 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u5)]
    pub unknown1: u8,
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
#[wire(opcode = 0x0936, to_client, verified = layout)]
pub struct Server0936 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u64)]
    pub unknown1: u64,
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
#[wire(opcode = 0x093B, to_client, verified = layout)]
pub struct Server093B {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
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
#[wire(opcode = 0x094F, to_server, verified = layout)]
pub struct Client094F {
    pub unknown0: Pair,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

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
    pub unknown1: AccountItem,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x096B, to_client, verified = layout)]
pub struct Server096B<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(count = u32)]
    pub unknown1: &'a [AccountItem],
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

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0970, to_client, verified = layout)]
pub struct Server0970 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0971, to_client, verified = layout)]
pub struct Server0971 {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(f32)]
    pub unknown1: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0972, to_client, verified = layout)]
pub struct Server0972 {
    #[wire(u1)]
    pub unknown0: bool,
}

/// Its body also travels inside 0x0979.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0976, to_client, verified = layout)]
pub struct Server0976<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(wide)]
    pub unknown3: &'a str,
    #[wire(u32)]
    pub unknown4: u32,
    pub unknown5: Pair,
    #[wire(u64)]
    pub unknown6: u64,
    #[wire(u5)]
    pub unknown7: u8,
    #[wire(u64)]
    pub unknown8: u64,
    pub unknown9: Pair,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0977, to_client, verified = layout)]
pub struct Server0977;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0978, to_client, verified = layout)]
pub struct Server0978<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0978Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0978Entry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u32)]
    pub unknown2: u32,
    pub unknown3: Pair,
    pub unknown4: Pair,
    #[wire(u64)]
    pub unknown5: u64,
    #[wire(u64)]
    pub unknown6: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0979, to_client, verified = layout)]
pub struct Server0979<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0976<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x097A, to_client, verified = layout)]
pub struct Server097A<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server097AEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server097AEntry {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u7)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x097B, to_client, verified = layout)]
pub struct Server097B {
    #[wire(u6)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x097C, to_client, verified = layout)]
pub struct Server097C {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x097D, to_client, verified = layout)]
pub struct Server097D<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x097E, to_client, verified = layout)]
pub struct Server097E {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0980, to_client, verified = layout)]
pub struct Server0980 {
    #[wire(u32)]
    pub unknown0: u32,
}
