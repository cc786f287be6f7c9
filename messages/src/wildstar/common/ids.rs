//! Identifiers of more than one field.

use wire_core::Wire;

/// A 128-bit identifier, in the four parts of a Windows GUID.
#[derive(Wire, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Guid {
    #[wire(u32)]
    pub data1: u32,
    #[wire(u16)]
    pub data2: u16,
    #[wire(u16)]
    pub data3: u16,
    #[wire(bytes)]
    pub data4: [u8; 8],
}

/// A character, a guild or a residence, with the realm in which its id is unique.
#[derive(Wire, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Identity {
    #[wire(u14)]
    pub realm_id: u16,
    #[wire(u64)]
    pub id: u64,
}

/// The widths of an `Identity`, where nothing says what they mean.
#[derive(Wire, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pair {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u64)]
    pub unknown1: u64,
}
