//! Opcodes 0x0700 to 0x075F.

use wire_core::Wire;

use crate::wildstar::Pair;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0700, to_client, verified = layout)]
pub struct Server0700 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0701, to_server, verified = layout)]
pub struct Client0701 {
    #[wire(u2)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0715, to_client, verified = layout)]
pub struct Server0715;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0717, to_client, verified = layout)]
pub struct Server0717 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
}

/// Its body also travels inside 0x071A.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0718, to_client, verified = layout)]
pub struct Server0718 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u15)]
    pub unknown1: u16,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(f32)]
    pub unknown3: f32,
    #[wire(u32)]
    pub unknown4: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0719, to_server, verified = layout)]
pub struct Client0719;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x071A, to_client, verified = layout)]
pub struct Server071A<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0718],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x071B, to_server, verified = layout)]
pub struct Client071B {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x071C, to_client, to_server, verified = layout)]
pub struct Message071C {
    pub unknown0: Pair,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x071D, to_server, verified = layout)]
pub struct Client071D {
    #[wire(f32)]
    pub unknown0: [f32; 6],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x071E, to_server, verified = layout)]
pub struct Client071E {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x071F, to_server, verified = layout)]
pub struct Client071F {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0720, to_server, verified = layout)]
pub struct Client0720 {
    #[wire(u8)]
    pub unknown0: u8,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0721, to_server, verified = layout)]
pub struct Client0721;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0723, to_client, verified = layout)]
pub struct Server0723 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0724, to_client, verified = layout)]
pub struct Server0724<'a> {
    #[wire(wide)]
    pub unknown0: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0737, to_client, verified = layout)]
pub struct Server0737 {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0738, to_client, verified = layout)]
pub struct Server0738<'a> {
    pub unknown0: Record0738<'a>,
}

/// Part of 0x0738, 0x073A, 0x0753, 0x075A, 0x075B and 0x075C.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0738<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(count = u8)]
    pub unknown2: &'a [Record0738Entry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Record0738Entry<'a> {
    #[wire(select = u3)]
    pub unknown0: Record0738Choice<'a>,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(narrow)]
    pub unknown2: &'a str,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum Record0738Choice<'a> {
    #[wire(case = 0)]
    Case0(#[wire(u18)] u32),
    #[wire(case = 1)]
    Case1(#[wire(wide)] &'a str),
    #[wire(case = 2)]
    Case2(#[wire(u21)] u32),
    #[wire(case = 3)]
    Case3 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(wide)]
        unknown1: &'a str,
        #[wire(u32)]
        unknown2: u32,
        #[wire(u2)]
        unknown3: u8,
        #[wire(u5)]
        unknown4: u8,
        #[wire(u5)]
        unknown5: u8,
        #[wire(u14)]
        unknown6: u16,
        #[wire(u3)]
        unknown7: u8,
        #[wire(u14)]
        unknown8: u16,
    },
    #[wire(case = 4)]
    Case4 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u18)]
        unknown1: u32,
    },
    #[wire(case = 5)]
    Case5(#[wire(u32)] u32),
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x073A, to_client, verified = layout)]
pub struct Server073A<'a> {
    pub unknown0: Record0738<'a>,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u2)]
    pub unknown3: u8,
    #[wire(u2)]
    pub unknown4: u8,
    #[wire(u3)]
    pub unknown5: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x074A, to_client, verified = layout)]
pub struct Server074A {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(f32)]
    pub unknown2: f32,
    #[wire(f32)]
    pub unknown3: f32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u16)]
    pub unknown5: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0753, to_client, verified = layout)]
pub struct Server0753<'a> {
    pub unknown0: Record0738<'a>,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
    #[wire(u1)]
    pub unknown3: bool,
    #[wire(f32)]
    pub unknown4: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0754, to_server, verified = layout)]
pub struct Client0754 {
    #[wire(u14)]
    pub unknown0: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0755, to_client, verified = layout)]
pub struct Server0755 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0757, to_client, verified = layout)]
pub struct Server0757 {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0758, to_client, verified = layout)]
pub struct Server0758<'a> {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(count = u32)]
    pub unknown1: &'a [Server0758Entry],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0758Entry {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0759, to_client, verified = layout)]
pub struct Server0759;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x075A, to_client, verified = layout)]
pub struct Server075A<'a> {
    pub unknown0: Record0738<'a>,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x075B, to_client, verified = layout)]
pub struct Server075B<'a> {
    pub unknown0: Record0738<'a>,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x075C, to_client, verified = layout)]
pub struct Server075C<'a> {
    pub unknown0: Record0738<'a>,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u18)]
    pub unknown2: u32,
    #[wire(f32)]
    pub unknown3: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x075F, to_client, verified = layout)]
pub struct Server075F<'a> {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(wide)]
    pub unknown2: &'a str,
}
