//! Opcodes 0x0849 to 0x0889.

use wire_core::Wire;

use crate::wildstar::{Message0760, Vector3};

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0849, to_client, verified = layout)]
pub struct Server0849 {
    #[wire(u32)]
    pub unknown0: u32,
    pub unknown1: Vector3,
    #[wire(u15)]
    pub unknown2: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x084A, to_server, verified = layout)]
pub struct Client084A {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u18)]
    pub unknown2: u32,
}

/// Its body also travels inside 0x084C.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x084B, to_client, verified = layout)]
pub struct Server084B {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(f32)]
    pub unknown4: f32,
    #[wire(u32)]
    pub unknown5: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x084C, to_client, verified = layout)]
pub struct Server084C<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server084B],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x084D, to_server, verified = layout)]
pub struct Client084D;

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x084E, to_server, verified = layout)]
pub struct Client084E {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x084F, to_server, verified = layout)]
pub struct Client084F<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u18)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u32, count = u3)]
    pub unknown6: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0850, to_server, verified = layout)]
pub struct Client0850 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0851, to_server, verified = layout)]
pub struct Client0851 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u18)]
    pub unknown4: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0852, to_server, verified = layout)]
pub struct Client0852 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0853, to_client, verified = layout)]
pub struct Server0853<'a> {
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(u15)]
    pub unknown1: u16,
    #[wire(u18)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u4)]
    pub unknown5: u8,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u32, count = u32)]
    pub unknown7: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0854, to_client, verified = layout)]
pub struct Server0854 {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u64)]
    pub unknown1: u64,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(bytes)]
    pub unknown6: [u8; 20],
    #[wire(u18)]
    pub unknown7: u32,
    #[wire(f32)]
    pub unknown8: [f32; 5],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0855, to_client, verified = layout)]
pub struct Server0855 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(f32)]
    pub unknown1: f32,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0856, to_client, verified = layout)]
pub struct Server0856<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Server0860],
    #[wire(u32, count = u32)]
    pub unknown1: &'a [u32],
    #[wire(count = u32)]
    pub unknown2: &'a [Server0856Entry],
    #[wire(u32, count = u32)]
    pub unknown3: &'a [u32],
    #[wire(u32)]
    pub unknown4: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Server0856Entry {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(f32)]
    pub unknown1: f32,
    #[wire(f32)]
    pub unknown2: f32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0857, to_server, verified = layout)]
pub struct Client0857 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0858, to_server, verified = layout)]
pub struct Client0858 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0859, to_server, verified = layout)]
pub struct Client0859 {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u5)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x085A, to_server, verified = layout)]
pub struct Client085A {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u1)]
    pub unknown2: bool,
    #[wire(u1)]
    pub unknown3: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x085B, to_server, verified = layout)]
pub struct Client085B<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32, count = u32)]
    pub unknown1: &'a [u32],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x085C, to_server, verified = layout)]
pub struct Client085C {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u5)]
    pub unknown2: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x085D, to_client, verified = layout)]
pub struct Server085D {
    #[wire(u4)]
    pub unknown0: u8,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x085E, to_client, verified = layout)]
pub struct Server085E {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x085F, to_client, verified = layout)]
pub struct Server085F {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(f32)]
    pub unknown2: f32,
    #[wire(f32)]
    pub unknown3: f32,
}

/// Its body also travels inside 0x0856.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0860, to_client, verified = layout)]
pub struct Server0860 {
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
    #[wire(bytes)]
    pub unknown5: [u8; 40],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0861, to_client, verified = layout)]
pub struct Server0861 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0862, to_client, to_server, verified = layout)]
pub struct Message0862<'a> {
    #[wire(count = u32)]
    pub unknown0: &'a [Message0862Entry<'a>],
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Message0862Entry<'a> {
    pub unknown0: Message0760<'a>,
    #[wire(u1)]
    pub unknown1: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0865, to_server, verified = layout)]
pub struct Client0865 {
    #[wire(u64)]
    pub unknown0: u64,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0879, to_client, verified = layout)]
pub struct Server0879 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0880, to_client, verified = layout)]
pub struct Server0880 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u1)]
    pub unknown4: bool,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0881, to_client, verified = layout)]
pub struct Server0881 {
    #[wire(u32)]
    pub unknown0: u32,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0885, to_client, verified = layout)]
pub struct Server0885 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u14)]
    pub unknown1: u16,
}

#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0889, to_client, verified = layout)]
pub struct Server0889 {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
}
