//! Opcode 0x0262.

use wire_core::Wire;

use crate::wildstar::{Choice0637, Record010F, Record093A, Record0551};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0262, to_client, verified = layout)]
pub struct Server0262<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(select = u6)]
    pub unknown1: Server0262ChoiceA<'a>,
    #[wire(u8)]
    pub unknown2: u8,
    #[wire(count = u5)]
    pub unknown3: &'a [Server0262EntryC],
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(count = u5)]
    pub unknown5: &'a [Choice0637<'a>],
    #[wire(count = u8)]
    pub unknown6: &'a [Record093A],
    #[wire(count = u7)]
    pub unknown7: &'a [Record010F],
    #[wire(count = u9)]
    pub unknown8: &'a [Record0551<'a>],
    #[wire(u32)]
    pub unknown9: u32,
    #[wire(u14)]
    pub unknown10: u16,
    #[wire(u14)]
    pub unknown11: u16,
    #[wire(u32)]
    pub unknown12: u32,
    #[wire(u64)]
    pub unknown13: u64,
    #[wire(select = u2)]
    pub unknown14: Server0262ChoiceC,
    #[wire(select = u2)]
    pub unknown15: Server0262ChoiceD,
    #[wire(select = u2)]
    pub unknown16: Server0262ChoiceE,
    #[wire(u14)]
    pub unknown17: u16,
    #[wire(u17)]
    pub unknown18: u32,
    #[wire(u15)]
    pub unknown19: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum Server0262ChoiceA<'a> {
    #[wire(case = 0)]
    Case0 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u8)]
        unknown1: u8,
    },
    #[wire(case = 1)]
    Case1(#[wire(u18)] u32),
    #[wire(case = 2)]
    Case2(#[wire(u18)] u32),
    #[wire(case = 3)]
    Case3 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u14)]
        unknown1: u16,
        #[wire(count = u3)]
        unknown2: &'a [Server0262EntryA],
    },
    #[wire(case = 4)]
    Case4(#[wire(u18)] u32),
    #[wire(case = 5)]
    Case5(#[wire(u18)] u32),
    #[wire(case = 6)]
    Case6(#[wire(u18)] u32),
    #[wire(case = 7)]
    Case7 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u14)]
        unknown1: u16,
        #[wire(u32)]
        unknown2: u32,
        #[wire(count = u3)]
        unknown3: &'a [Server0262EntryA],
    },
    #[wire(case = 8)]
    Case8 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u8)]
        unknown1: u8,
    },
    #[wire(case = 9)]
    Case9 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u14)]
        unknown1: u16,
        #[wire(count = u3)]
        unknown2: &'a [Server0262EntryA],
    },
    #[wire(case = 10)]
    Case10 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u8)]
        unknown1: u8,
    },
    #[wire(case = 11)]
    Case11 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u8)]
        unknown1: u8,
    },
    #[wire(case = 12)]
    Case12(#[wire(u18)] u32),
    #[wire(case = 13)]
    Case13 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u8)]
        unknown1: u8,
    },
    #[wire(case = 14)]
    Case14 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
    },
    #[wire(case = 15)]
    Case15 {
        #[wire(u14)]
        unknown0: u16,
        #[wire(u15)]
        unknown1: u16,
        #[wire(u6)]
        unknown2: u8,
    },
    #[wire(case = 16)]
    Case16(#[wire(u18)] u32),
    #[wire(case = 17)]
    Case17 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u2)]
        unknown1: u8,
        #[wire(u14)]
        unknown2: u16,
    },
    #[wire(case = 18)]
    Case18 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
        #[wire(u32)]
        unknown2: u32,
        #[wire(u4)]
        unknown3: u8,
    },
    #[wire(case = 19)]
    Case19(#[wire(u18)] u32),
    #[wire(case = 20)]
    Case20 {
        #[wire(u64)]
        unknown0: u64,
        #[wire(u14)]
        unknown1: u16,
        #[wire(wide)]
        unknown2: &'a str,
        #[wire(u5)]
        unknown3: u8,
        #[wire(u5)]
        unknown4: u8,
        #[wire(u2)]
        unknown5: u8,
        #[wire(u64)]
        unknown6: u64,
        #[wire(u32, count = u8)]
        unknown7: &'a [u32],
        #[wire(wide)]
        unknown8: &'a str,
        #[wire(u4)]
        unknown9: u8,
        #[wire(u64, count = u5)]
        unknown10: &'a [u64],
        #[wire(u32, count = u6)]
        unknown11: &'a [u32],
        #[wire(u3)]
        unknown12: u8,
        #[wire(u8)]
        unknown13: u8,
        #[wire(u14)]
        unknown14: u16,
    },
    #[wire(case = 21)]
    Case21(#[wire(u18)] u32),
    #[wire(case = 22)]
    Case22 {
        #[wire(wide)]
        unknown0: &'a str,
        #[wire(count = u8)]
        unknown1: &'a [Server0262EntryB],
    },
    #[wire(case = 23)]
    Case23 {
        #[wire(u64)]
        unknown0: u64,
        #[wire(u14)]
        unknown1: u16,
        #[wire(wide)]
        unknown2: &'a str,
        #[wire(u5)]
        unknown3: u8,
        #[wire(u5)]
        unknown4: u8,
        #[wire(u2)]
        unknown5: u8,
        #[wire(u64)]
        unknown6: u64,
        #[wire(wide)]
        unknown7: &'a str,
        #[wire(u4)]
        unknown8: u8,
        #[wire(u64, count = u5)]
        unknown9: &'a [u64],
        #[wire(u32, count = u6)]
        unknown10: &'a [u32],
        #[wire(u14)]
        unknown11: u16,
    },
    #[wire(case = 24)]
    Case24 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
        #[wire(u15)]
        unknown2: u16,
        #[wire(wide)]
        unknown3: &'a str,
    },
    #[wire(case = 25)]
    Case25 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
        #[wire(u15)]
        unknown2: u16,
    },
    #[wire(case = 26)]
    Case26(#[wire(u1)] bool),
    #[wire(case = 27)]
    Case27 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
        #[wire(wide)]
        unknown2: &'a str,
    },
    #[wire(case = 28)]
    Case28(#[wire(u1)] bool),
    #[wire(case = 29)]
    Case29 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
    },
    #[wire(case = 30)]
    Case30(#[wire(u18)] u32),
    #[wire(case = 31)]
    Case31 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
        #[wire(u32)]
        unknown2: u32,
    },
    #[wire(case = 32)]
    Case32 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u8)]
        unknown1: u8,
    },
    #[wire(case = 33)]
    Case33(#[wire(u18)] u32),
    #[wire(case = 34)]
    Case34 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u14)]
        unknown1: u16,
    },
    #[wire(case = 35)]
    Case35 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u14)]
        unknown1: u16,
    },
    #[wire(case = 36)]
    Case36 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u32, count = u16)]
        unknown1: &'a [u32],
    },
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0262EntryA {
    #[wire(u2)]
    pub unknown0: u8,
    #[wire(u3)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0262EntryB {
    #[wire(u2)]
    pub unknown0: u8,
    #[wire(f32)]
    pub unknown1: [f32; 7],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0262EntryC {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(select = u2)]
    pub unknown1: Server0262ChoiceB,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum Server0262ChoiceB {
    #[wire(case = 0)]
    Case0,
    #[wire(case = 1)]
    Case1,
    #[wire(case = 2)]
    Case2(#[wire(u32)] u32),
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum Server0262ChoiceC {
    #[wire(case = 0)]
    Case0(#[wire(u1)] bool),
    #[wire(case = 1)]
    Case1(#[wire(u17)] u32),
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum Server0262ChoiceD {
    #[wire(case = 0)]
    Case0(#[wire(u1)] bool),
    #[wire(case = 1)]
    Case1 {
        #[wire(u64)]
        unknown0: u64,
        #[wire(u14)]
        unknown1: u16,
    },
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum Server0262ChoiceE {
    #[wire(case = 0)]
    Case0(#[wire(u1)] bool),
    #[wire(case = 1)]
    Case1 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u18)]
        unknown1: u32,
    },
}
