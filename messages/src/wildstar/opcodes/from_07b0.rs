//! Opcodes 0x07B0 to 0x07EF.

use wire_core::{Derived, Wire};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07B4, to_server, verified = layout)]
pub struct Client07B4;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07B6, to_server, verified = layout)]
pub struct Client07B6<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(count = u32)]
    pub unknown4: &'a [Client07B6Entry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Client07B6Entry<'a> {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u8)]
    pub unknown2: u8,
    #[wire(wide)]
    pub unknown3: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07C6, to_server, verified = layout)]
pub struct Client07C6<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07C7, to_client, verified = layout)]
pub struct Server07C7 {
    pub unknown0: Record07C7,
}

/// Part of 0x07C7, 0x07C8, 0x07C9 and 0x07CB.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record07C7 {
    #[wire(u3)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u8)]
    pub unknown3: u8,
    #[wire(u32)]
    pub unknown4: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07C8, to_client, verified = layout)]
pub struct Server07C8<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Record07C7],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07C9, to_client, verified = layout)]
pub struct Server07C9 {
    pub unknown0: Record07C7,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07CA, to_client, verified = layout)]
pub struct Server07CA<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server07CAEntry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server07CAEntry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(f32)]
    pub unknown2: f32,
    #[wire(u8)]
    pub unknown3: u8,
    #[wire(u32)]
    pub unknown4: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07CB, to_client, verified = layout)]
pub struct Server07CB {
    pub unknown0: Record07C7,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07CC, to_server, verified = layout)]
pub struct Client07CC {
    #[wire(u32)]
    pub unknown0: u32,
}

/// Its body also travels inside 0x07D3.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07CD, to_client, verified = layout)]
pub struct Server07CD<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub count: Derived,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32, count = count)]
    pub unknown4: &'a [u32],
    #[wire(u1)]
    pub unknown5: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07CE, to_server, verified = layout)]
pub struct Client07CE {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07CF, to_server, verified = layout)]
pub struct Client07CF {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07D0, to_client, verified = layout)]
pub struct Server07D0 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07D3, to_client, verified = layout)]
pub struct Server07D3<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server07CD<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07D5, to_client, verified = layout)]
pub struct Server07D5 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u1)]
    pub unknown4: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07DB, to_client, verified = layout)]
pub struct Server07DB {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07DC, to_server, verified = layout)]
pub struct Client07DC<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u14)]
    pub unknown1: u16,
    #[wire(u14)]
    pub unknown2: u16,
    #[wire(u32, count = u32)]
    pub unknown3: &'a [u32],
    #[wire(count = u32)]
    pub unknown4: &'a [Client07DCChoice],
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u3)]
    pub unknown6: u8,
    #[wire(u8)]
    pub unknown7: u8,
    #[wire(u32)]
    pub unknown8: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(select = u3)]
pub enum Client07DCChoice {
    #[wire(case = 0)]
    Case0 {
        #[wire(u8)]
        unknown0: u8,
        #[wire(f32)]
        unknown1: f32,
    },
    #[wire(case = 1)]
    Case1 {
        #[wire(u8)]
        unknown0: u8,
        #[wire(f32)]
        unknown1: f32,
    },
    #[wire(case = 2)]
    Case2 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
    },
    #[wire(case = 3)]
    Case3 {
        #[wire(u4)]
        unknown0: u8,
        #[wire(u4)]
        unknown1: u8,
    },
    #[wire(case = 4)]
    Case4 {
        #[wire(u5)]
        unknown0: u8,
        #[wire(u32)]
        unknown1: u32,
    },
    #[wire(case = 5)]
    Case5(#[wire(u64)] u64),
    #[wire(case = 6)]
    Case6 {
        #[wire(u14)]
        unknown0: u16,
        #[wire(u14)]
        unknown1: u16,
        #[wire(u14)]
        unknown2: u16,
        #[wire(u32)]
        unknown3: u32,
    },
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07DD, to_server, verified = layout)]
pub struct Client07DD {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07DF, to_server, verified = layout)]
pub struct Client07DF {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07E0, to_server, verified = layout)]
pub struct Client07E0;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07E3, to_client, to_server, verified = layout)]
pub struct Message07E3 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07E4, to_client, verified = layout)]
pub struct Server07E4;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07E5, to_client, verified = layout)]
pub struct Server07E5 {
    #[wire(f32)]
    pub unknown0: [f32; 4],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07EA, to_server, verified = layout)]
pub struct Client07EA {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u7)]
    pub unknown1: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07ED, to_server, verified = layout)]
pub struct Client07ED {
    #[wire(u2)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u16)]
    pub unknown2: u16,
    #[wire(u14)]
    pub unknown3: u16,
}
