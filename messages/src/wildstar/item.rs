//! The item record.

use wire_core::Wire;

use super::Pair;

/// One item in the game. Part of 0x0111, 0x046F, 0x047A and 0x0553.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Item<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u18)]
    pub unknown2: u32,
    #[wire(u9)]
    pub unknown3: u16,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u64)]
    pub unknown7: u64,
    #[wire(u32)]
    pub unknown8: u32,
    #[wire(u64)]
    pub unknown9: u64,
    #[wire(f32)]
    pub unknown10: f32,
    #[wire(u32)]
    pub unknown11: u32,
    #[wire(u8)]
    pub unknown12: u8,
    #[wire(u32)]
    pub unknown13: u32,
    #[wire(u32)]
    pub unknown14: u32,
    #[wire(u32)]
    pub unknown15: u32,
    #[wire(u3)]
    pub unknown16: u8,
    #[wire(u32)]
    pub unknown17: u32,
    #[wire(u32)]
    pub unknown18: u32,
    #[wire(u3)]
    pub unknown19: u8,
    #[wire(u32)]
    pub unknown20: u32,
    #[wire(u32)]
    pub unknown21: u32,
    #[wire(u18)]
    pub unknown22: u32,
    #[wire(u32, count = u3)]
    pub unknown23: &'a [u32],
    #[wire(u32, count = u4)]
    pub unknown24: &'a [u32],
    #[wire(count = u6)]
    pub unknown25: &'a [Pair],
    #[wire(u32)]
    pub unknown26: u32,
}
