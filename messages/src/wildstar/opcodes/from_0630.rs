//! Opcodes 0x0630 to 0x063F.

use wire_core::{Derived, Wire};

use crate::wildstar::{PackedVector3, Vector3};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0634, to_client, to_server, verified = layout)]
pub struct Message0634 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0635, to_client, to_server, verified = layout)]
pub struct Message0635 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0636, to_client, to_server, verified = layout)]
pub struct Message0636 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0637, to_client, to_server, verified = layout)]
pub struct Message0637<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(count = u32)]
    pub unknown1: &'a [Choice0637<'a>],
}

/// Part of 0x0262, 0x0637 and 0x0638.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(select = u5)]
pub enum Choice0637<'a> {
    #[wire(case = 0)]
    Case0(#[wire(u32)] u32),
    #[wire(case = 1)]
    Case1(#[wire(u32)] u32),
    #[wire(case = 2)]
    Case2 {
        unknown0: Vector3,
        #[wire(u1)]
        unknown1: bool,
    },
    #[wire(case = 3)]
    Case3 {
        #[wire(u10)]
        count: Derived,
        #[wire(u32, count = count)]
        unknown0: &'a [u32],
        #[wire(count = count)]
        unknown1: &'a [Vector3],
        #[wire(u2)]
        unknown2: u8,
        #[wire(u32)]
        unknown3: u32,
        #[wire(u1)]
        unknown4: bool,
    },
    #[wire(case = 4)]
    Case4 {
        #[wire(count = u10)]
        unknown0: &'a [Vector3],
        #[wire(packed_float)]
        unknown1: f32,
        #[wire(u2)]
        unknown2: u8,
        #[wire(u4)]
        unknown3: u8,
        #[wire(u32)]
        unknown4: u32,
        #[wire(u1)]
        unknown5: bool,
    },
    #[wire(case = 5)]
    Case5 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(f32)]
        unknown1: f32,
        #[wire(f32)]
        unknown2: f32,
        unknown3: PackedVector3,
        #[wire(u4)]
        unknown4: u8,
        #[wire(u32)]
        unknown5: u32,
        #[wire(u1)]
        unknown6: bool,
        #[wire(u1)]
        unknown7: bool,
        #[wire(u1)]
        unknown8: bool,
    },
    #[wire(case = 6)]
    Case6 {
        #[wire(u32, count = u10)]
        unknown0: &'a [u32],
        #[wire(packed_float)]
        unknown1: f32,
        unknown2: Vector3,
        #[wire(packed_float)]
        unknown3: f32,
        #[wire(packed_float)]
        unknown4: f32,
        #[wire(packed_float)]
        unknown5: f32,
        #[wire(u4)]
        unknown6: u8,
        #[wire(u32)]
        unknown7: u32,
        #[wire(u32)]
        unknown8: u32,
        #[wire(u1)]
        unknown9: bool,
        #[wire(u1)]
        unknown10: bool,
    },
    #[wire(case = 7)]
    Case7 {
        #[wire(f32)]
        unknown0: [f32; 6],
        #[wire(u32)]
        unknown1: u32,
        #[wire(f32)]
        unknown2: f32,
        #[wire(u32)]
        unknown3: u32,
        #[wire(u1)]
        unknown4: bool,
    },
    #[wire(case = 8)]
    Case8 {
        unknown0: PackedVector3,
        #[wire(u1)]
        unknown1: bool,
    },
    #[wire(case = 9)]
    Case9 {
        #[wire(u10)]
        count: Derived,
        #[wire(u32, count = count)]
        unknown0: &'a [u32],
        #[wire(count = count)]
        unknown1: &'a [PackedVector3],
        #[wire(u2)]
        unknown2: u8,
        #[wire(u32)]
        unknown3: u32,
        #[wire(u1)]
        unknown4: bool,
    },
    #[wire(case = 10)]
    Case10(#[wire(u1)] bool),
    #[wire(case = 11)]
    Case11 {
        unknown0: PackedVector3,
        #[wire(u1)]
        unknown1: bool,
    },
    #[wire(case = 12)]
    Case12 {
        #[wire(u10)]
        count: Derived,
        #[wire(u32, count = count)]
        unknown0: &'a [u32],
        #[wire(count = count)]
        unknown1: &'a [PackedVector3],
        #[wire(u2)]
        unknown2: u8,
        #[wire(u32)]
        unknown3: u32,
        #[wire(u1)]
        unknown4: bool,
    },
    #[wire(case = 13)]
    Case13(#[wire(u1)] bool),
    #[wire(case = 14)]
    Case14 {
        unknown0: Vector3,
        #[wire(u1)]
        unknown1: bool,
    },
    #[wire(case = 15)]
    Case15 {
        #[wire(u10)]
        count: Derived,
        #[wire(u32, count = count)]
        unknown0: &'a [u32],
        #[wire(count = count)]
        unknown1: &'a [Vector3],
        #[wire(u2)]
        unknown2: u8,
        #[wire(u32)]
        unknown3: u32,
        #[wire(u1)]
        unknown4: bool,
    },
    #[wire(case = 16)]
    Case16 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u16)]
        unknown1: u16,
        #[wire(f32)]
        unknown2: f32,
        #[wire(u4)]
        unknown3: u8,
        #[wire(u32)]
        unknown4: u32,
        #[wire(u1)]
        unknown5: bool,
        #[wire(u1)]
        unknown6: bool,
    },
    #[wire(case = 17)]
    Case17 {
        #[wire(u32, count = u10)]
        unknown0: &'a [u32],
        #[wire(packed_float)]
        unknown1: f32,
        unknown2: Vector3,
        #[wire(u4)]
        unknown3: u8,
        #[wire(u32)]
        unknown4: u32,
        #[wire(u32)]
        unknown5: u32,
        #[wire(u1)]
        unknown6: bool,
    },
    #[wire(case = 18)]
    Case18 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u1)]
        unknown1: bool,
    },
    #[wire(case = 19)]
    Case19 {
        unknown0: Vector3,
        #[wire(u1)]
        unknown1: bool,
    },
    #[wire(case = 20)]
    Case20 {
        unknown0: Vector3,
        #[wire(u32)]
        unknown1: u32,
        #[wire(packed_float)]
        unknown2: f32,
        #[wire(u32)]
        unknown3: u32,
        #[wire(u1)]
        unknown4: bool,
    },
    #[wire(case = 21)]
    Case21(#[wire(u1)] bool),
    #[wire(case = 22)]
    Case22 {
        #[wire(packed_float)]
        unknown0: f32,
        #[wire(u1)]
        unknown1: bool,
    },
    #[wire(case = 23)]
    Case23 {
        #[wire(u8)]
        count: Derived,
        #[wire(u32, count = count)]
        unknown0: &'a [u32],
        #[wire(packed_float, count = count)]
        unknown1: &'a [f32],
        #[wire(u2)]
        unknown2: u8,
        #[wire(u32)]
        unknown3: u32,
        #[wire(u1)]
        unknown4: bool,
    },
    #[wire(case = 24)]
    Case24(#[wire(u32)] u32),
    #[wire(case = 25)]
    Case25 {
        #[wire(u8)]
        count: Derived,
        #[wire(u32, count = count)]
        unknown0: &'a [u32],
        #[wire(u32, count = count)]
        unknown1: &'a [u32],
        #[wire(u32)]
        unknown2: u32,
    },
    #[wire(case = 26)]
    Case26(#[wire(u1)] bool),
    #[wire(case = 27)]
    Case27(#[wire(u32)] u32),
    #[wire(case = 28)]
    Case28 {
        #[wire(u8)]
        count: Derived,
        #[wire(u32, count = count)]
        unknown0: &'a [u32],
        #[wire(u32, count = count)]
        unknown1: &'a [u32],
        #[wire(u32)]
        unknown2: u32,
    },
    #[wire(case = 29)]
    Case29(#[wire(u1)] bool),
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0638, to_client, to_server, verified = layout)]
pub struct Message0638<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
    #[wire(u1)]
    pub unknown3: bool,
    #[wire(count = u5)]
    pub unknown4: &'a [Choice0637<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0639, to_client, to_server, verified = layout)]
pub struct Message0639;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x063A, to_client, to_server, verified = layout)]
pub struct Message063A {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u15)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x063B, to_server, verified = layout)]
pub struct Client063B {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x063D, to_client, verified = layout)]
pub struct Server063D {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x063E, to_client, to_server, verified = layout)]
pub struct Message063E<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x063F, to_client, verified = layout)]
pub struct Server063F {
    #[wire(u1)]
    pub unknown0: bool,
}
