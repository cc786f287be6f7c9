//! Opcodes 0x0260 to 0x0261.

use wire_core::Wire;

use crate::wildstar::{Server025F, Server0263};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0260, to_client, verified = layout)]
pub struct Server0260<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server025F],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0261, to_client, verified = layout)]
pub struct Server0261<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0263],
}
