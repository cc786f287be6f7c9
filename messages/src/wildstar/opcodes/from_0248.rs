//! Opcodes 0x0248 to 0x024F.

use wire_core::Wire;

use crate::wildstar::Pair;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0248, to_server, verified = layout)]
pub struct Client0248 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0249, to_server, verified = layout)]
pub struct Client0249 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x024A, to_client, verified = layout)]
pub struct Server024A {
    pub unknown0: Record024A,
    #[wire(u32)]
    pub unknown1: u32,
}

/// Part of 0x024A, 0x024B, 0x024C, 0x064C, 0x06DA and 0x06DB.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record024A {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u64)]
    pub unknown4: u64,
    #[wire(u1)]
    pub unknown5: bool,
    #[wire(u1)]
    pub unknown6: bool,
    #[wire(u64)]
    pub unknown7: u64,
    #[wire(u64)]
    pub unknown8: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x024B, to_client, verified = layout)]
pub struct Server024B {
    pub unknown0: Record024A,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x024C, to_client, verified = layout)]
pub struct Server024C<'a> {
    #[wire(u18)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(bytes)]
    pub unknown2: [u8; 24],
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(bytes)]
    pub unknown4: [u8; 24],
    #[wire(count = u32)]
    pub unknown5: &'a [Record024A],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x024D, to_client, verified = layout)]
pub struct Server024D {
    pub unknown0: Pair,
    #[wire(u7)]
    pub unknown1: u8,
}
