//! Opcodes 0x0970 to 0x097F.

use wire_core::Wire;

use crate::wildstar::Pair;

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

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0973, to_client, verified = layout)]
pub struct Server0973 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0974, to_client, verified = layout)]
pub struct Server0974 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

/// Its body also travels inside 0x096A, 0x096B and 0x096D.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0975, to_client, verified = layout)]
pub struct Server0975 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u5)]
    pub unknown2: u8,
    #[wire(u1)]
    pub unknown3: bool,
    pub unknown4: Pair,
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
#[wire(opcode = 0x097F, to_client, verified = layout)]
pub struct Server097F {
    #[wire(u5)]
    pub unknown0: u8,
}
