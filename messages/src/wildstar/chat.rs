//! The formats that chat messages carry beside their text.

use wire_core::{Derived, Wire};

use super::Record01C2;

/// One format that applies to a piece of chat. Part of 0x01B8, 0x01C1, 0x01C3, 0x01C4, 0x01C8 and
/// 0x01D4.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ChatFormat<'a> {
    #[wire(u4)]
    pub kind: Derived,
    #[wire(u16)]
    pub unknown0: u16,
    #[wire(u16)]
    pub unknown1: u16,
    #[wire(select = kind)]
    pub unknown2: ChatFormatChoice<'a>,
}

/// What a [`ChatFormat`] holds for each `kind`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum ChatFormatChoice<'a> {
    #[wire(case = 0)]
    Case0(#[wire(u1)] bool),
    #[wire(case = 1)]
    Case1(#[wire(u32)] u32),
    #[wire(case = 2)]
    Case2(#[wire(u1)] bool),
    #[wire(case = 3)]
    Case3(#[wire(u1)] bool),
    #[wire(case = 4)]
    Case4(#[wire(u18)] u32),
    #[wire(case = 5)]
    Case5(#[wire(u15)] u16),
    #[wire(case = 6)]
    Case6(#[wire(u14)] u16),
    #[wire(case = 7)]
    Case7(#[wire(u32)] u32),
    #[wire(case = 8)]
    Case8(Record01C2<'a>),
    #[wire(case = 9)]
    Case9(#[wire(u64)] u64),
    #[wire(case = 10)]
    Case10 {
        #[wire(u14)]
        unknown0: u16,
        #[wire(f32)]
        unknown1: f32,
        #[wire(f32)]
        unknown2: f32,
    },
    #[wire(case = 11)]
    Case11(#[wire(u32)] u32),
}
