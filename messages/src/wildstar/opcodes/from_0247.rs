//! Opcode 0x0247.

use wire_core::Wire;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0247, to_client, verified = layout)]
pub struct Server0247<'a> {
    #[wire(select = u6)]
    pub unknown0: Server0247Choice<'a>,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum Server0247Choice<'a> {
    #[wire(case = 0)]
    Case0 {
        #[wire(u32)]
        unknown0: u32,
        unknown1: Record0247A,
    },
    #[wire(case = 1)]
    Case1 {
        #[wire(u5)]
        unknown0: u8,
        #[wire(u1)]
        unknown1: bool,
        #[wire(u32)]
        unknown2: u32,
        #[wire(u4)]
        unknown3: u8,
        #[wire(u14)]
        unknown4: u16,
        unknown5: Record0247A,
    },
    #[wire(case = 2)]
    Case2 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u5)]
        unknown1: u8,
    },
    #[wire(case = 3)]
    Case3(Record0247B),
    #[wire(case = 4)]
    Case4(Record0247B),
    #[wire(case = 5)]
    Case5 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
        #[wire(u32)]
        unknown2: u32,
        #[wire(u32)]
        unknown3: u32,
        #[wire(u32)]
        unknown4: u32,
        #[wire(u32)]
        unknown5: u32,
        #[wire(u1)]
        unknown6: bool,
        #[wire(u1)]
        unknown7: bool,
        #[wire(u3)]
        unknown8: u8,
        #[wire(u8)]
        unknown9: u8,
        unknown10: Record0247A,
    },
    #[wire(case = 6)]
    Case6(Record0247B),
    #[wire(case = 7)]
    Case7(Record0247B),
    #[wire(case = 8)]
    Case8 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
    },
    #[wire(case = 9)]
    Case9 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
        #[wire(u32)]
        unknown2: u32,
    },
    #[wire(case = 10)]
    Case10(Record0247A),
    #[wire(case = 11)]
    Case11 {
        #[wire(u1)]
        unknown0: bool,
        #[wire(u32)]
        unknown1: u32,
        #[wire(u18)]
        unknown2: u32,
        unknown3: Record0247A,
    },
    #[wire(case = 12)]
    Case12 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
        #[wire(u32)]
        unknown2: u32,
        #[wire(u8)]
        unknown3: u8,
        unknown4: Record0247A,
    },
    #[wire(case = 13)]
    Case13 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
        #[wire(u32)]
        unknown2: u32,
        #[wire(u8)]
        unknown3: u8,
        unknown4: Record0247A,
    },
    #[wire(case = 14)]
    Case14 {
        #[wire(u32)]
        unknown0: u32,
        unknown1: Record0247A,
    },
    #[wire(case = 15)]
    Case15 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u3)]
        unknown1: u8,
        #[wire(u32)]
        unknown2: u32,
        #[wire(u32)]
        unknown3: u32,
        #[wire(u32)]
        unknown4: u32,
        #[wire(u32)]
        unknown5: u32,
        #[wire(u1)]
        unknown6: bool,
        #[wire(count = u32)]
        unknown7: &'a [Server0247Entry],
        unknown8: Record0247A,
    },
    #[wire(case = 16)]
    Case16 {
        #[wire(f32)]
        unknown0: f32,
        #[wire(u5)]
        unknown1: u8,
        #[wire(u1)]
        unknown2: bool,
        unknown3: Record0247A,
    },
    #[wire(case = 17)]
    Case17 {
        #[wire(u1)]
        unknown0: bool,
        unknown1: Record0247A,
    },
    #[wire(case = 18)]
    Case18(Record0247A),
    #[wire(case = 19)]
    Case19 {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u9)]
        unknown1: u16,
        unknown2: Record0247A,
    },
    #[wire(case = 20)]
    Case20 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u5)]
        unknown1: u8,
        #[wire(u32)]
        unknown2: u32,
    },
    #[wire(case = 21)]
    Case21(Record0247A),
    #[wire(case = 22)]
    Case22(#[wire(u32)] u32),
    #[wire(case = 23)]
    Case23(#[wire(u32)] u32),
    #[wire(case = 24)]
    Case24 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u1)]
        unknown1: bool,
    },
    #[wire(case = 25)]
    Case25 {
        #[wire(u1)]
        unknown0: bool,
        unknown1: Record0247A,
    },
    #[wire(case = 26)]
    Case26 {
        #[wire(u1)]
        unknown0: bool,
        #[wire(u1)]
        unknown1: bool,
        unknown2: Record0247A,
    },
    #[wire(case = 27)]
    Case27 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
        #[wire(u32)]
        unknown2: u32,
        #[wire(u32)]
        unknown3: u32,
        #[wire(u32)]
        unknown4: u32,
    },
    #[wire(case = 28)]
    Case28 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u18)]
        unknown1: u32,
        #[wire(u32)]
        unknown2: u32,
        #[wire(u32)]
        unknown3: u32,
    },
    #[wire(case = 29)]
    Case29 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(f32)]
        unknown1: f32,
    },
    #[wire(case = 30)]
    Case30 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u18)]
        unknown1: u32,
    },
    #[wire(case = 31)]
    Case31(#[wire(u32)] u32),
    #[wire(case = 32)]
    Case32 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u3)]
        unknown1: u8,
    },
    #[wire(case = 33)]
    Case33 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u3)]
        unknown1: u8,
        #[wire(u1)]
        unknown2: bool,
    },
    #[wire(case = 34)]
    Case34(#[wire(u32)] u32),
    #[wire(case = 35)]
    Case35 {
        #[wire(u32)]
        unknown0: u32,
        unknown1: Record0247A,
    },
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0247Entry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u5)]
    pub unknown2: u8,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
}

/// Part of most arms of 0x0247.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0247A {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u18)]
    pub unknown2: u32,
    #[wire(u4)]
    pub unknown3: u8,
}

/// The whole of arms 3, 4, 6 and 7 of 0x0247.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0247B {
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
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u1)]
    pub unknown6: bool,
    #[wire(u1)]
    pub unknown7: bool,
    #[wire(u1)]
    pub unknown8: bool,
    #[wire(u3)]
    pub unknown9: u8,
    #[wire(u8)]
    pub unknown10: u8,
    pub unknown11: Record0247A,
}
