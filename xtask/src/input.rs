//! Opcodes and directions, as people type them on a command line or in a batch.

use wire_core::Direction;

/// An opcode in decimal, or in hex after `0x`.
pub(crate) fn opcode(text: &str) -> Result<u16, String> {
    let parsed = match text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")) {
        Some(digits) => u16::from_str_radix(digits, 16),
        None => text.parse(),
    };
    parsed
        .map_err(|_| format!("`{text}` is not an opcode: expected 0 to 65535, such as 154 or 0x9A"))
}

/// The way that one payload travels.
pub(crate) fn direction(text: &str) -> Result<Direction, String> {
    match text {
        "c2s" => Ok(Direction::ToServer),
        "s2c" => Ok(Direction::ToClient),
        _ => Err(format!("`{text}` is not a direction: expected c2s or s2c")),
    }
}
