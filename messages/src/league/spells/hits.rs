//! The targets of a cast or a missile.

use wire_core::{Derived, Wire};

/// A unit that a cast is aimed at, and how it turns out.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellHit {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub result: u8,
}

/// [`SpellHit`] from 1.0.0.119 until 4.17.0.233, with `at_x`, `at_y` and `at_z`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellHitV1_0_0_119 {
    #[wire(u32)]
    pub unit: u32,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(u8)]
    pub result: u8,
}

/// A unit that a missile is aimed at, where it is, and how it turns out.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct MissileHit {
    #[wire(u32)]
    pub unit: u32,
    #[wire(f32)]
    pub hit_x: f32,
    #[wire(f32)]
    pub hit_y: f32,
    #[wire(f32)]
    pub hit_z: f32,
    #[wire(u8)]
    pub result: u8,
}

/// The units that a chained missile goes on to.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 108))]
pub struct ChainTargets<'a> {
    #[wire(u32)]
    pub count: Derived,
    #[wire(u32)]
    pub caster: u32,
    #[wire(u32, count = count)]
    pub targets: &'a [u32],
}

/// [`ChainTargets`] from 0.8.13.26 until 4.20.0.315, which always has room for 32 targets.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ChainTargets, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 106))]
#[wire(revision("0.9.22.14".."0.9.25.36", command = 103))]
#[wire(revision("0.9.25.36".."1.0.0.58", command = 103))]
#[wire(revision("1.0.0.58".."1.0.0.61", command = 103))]
#[wire(revision("1.0.0.61".."1.0.0.63", command = 103))]
#[wire(revision("1.0.0.63".."1.0.0.74", command = 106))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 107))]
#[wire(revision("1.0.0.82".."1.0.0.96", command = 111))]
#[wire(revision("1.0.0.96".."1.0.0.97", command = 111))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 112))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 114))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 115))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 116))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 105))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 106))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 107))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 108))]
#[wire(revision("1.0.0.124".."1.0.0.126", command = 111))]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 111))]
#[wire(revision("1.0.0.127".."1.0.0.128", command = 111))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 111))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 112))]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 114))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 108))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 105))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 107))]
#[wire(revision("4.11.0.386".."4.17.0.233", command = 108))]
#[wire(revision("4.17.0.233".."4.18.0.271", command = 108))]
#[wire(revision("4.18.0.271".."4.20.0.315", command = 108))]
pub struct ChainTargetsV0_8_13_26 {
    #[wire(i32)]
    pub count: i32,
    #[wire(u32)]
    pub caster: u32,
    #[wire(u32)]
    pub targets: [u32; 32],
}

/// The units that a missile has hit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 40))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 40, basis = inferred))]
#[wire(revision("1.0.0.154".."4.11.0.386", command = 37))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 38))]
pub struct MissileHits<'a> {
    #[wire(u16)]
    pub count: Derived,
    #[wire(u32, count = count)]
    pub targets: &'a [u32],
}
