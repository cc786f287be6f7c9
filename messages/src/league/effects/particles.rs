//! Creating particle effects.

use wire_core::{Derived, RawText, Wire};

use crate::league::{
    Particle, ParticleV0_9_22_14, ParticleV1_0_0_98, ParticleV1_0_0_144, ParticleV3_10_0_237,
};

/// Starts particle effects, in groups.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("3.14.0.700".."4.1.0.171", command = 135))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 134))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 135))]
pub struct ParticlesCreated<'a> {
    #[wire(u8)]
    pub group_count: Derived,
    #[wire(count = group_count)]
    pub groups: &'a [ParticleGroup<'a>],
}

/// [`ParticlesCreated`] from 3.10.0.237 until 3.14.0.700.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ParticlesCreated, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.10.0.237".."3.14.0.700", command = 135))]
pub struct ParticlesCreatedV3_10_0_237<'a> {
    #[wire(u8)]
    pub group_count: Derived,
    #[wire(count = group_count)]
    pub groups: &'a [ParticleGroupV3_10_0_237<'a>],
}

/// [`ParticlesCreated`] from 1.0.0.146 until 3.10.0.237.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ParticlesCreated, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.146".."1.0.0.150", command = 136))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 133))]
#[wire(revision("3.1.0.1".."3.10.0.237", command = 135))]
pub struct ParticlesCreatedV1_0_0_146<'a> {
    #[wire(u8)]
    pub group_count: Derived,
    #[wire(count = group_count)]
    pub groups: &'a [ParticleGroupV1_0_0_146<'a>],
}

/// [`ParticlesCreated`] from 1.0.0.144 until 1.0.0.146.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ParticlesCreated, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.144".."1.0.0.146", command = 136))]
pub struct ParticlesCreatedV1_0_0_144<'a> {
    #[wire(u8)]
    pub group_count: Derived,
    #[wire(count = group_count)]
    pub groups: &'a [ParticleGroupV1_0_0_144<'a>],
}

/// [`ParticlesCreated`] from 1.0.0.98 until 1.0.0.144.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ParticlesCreated, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.98".."1.0.0.110", command = 21))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 132))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 133))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 134))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 135))]
#[wire(revision("1.0.0.124".."1.0.0.126", command = 139))]
#[wire(revision("1.0.0.126".."1.0.0.132", command = 140))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 141))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 143))]
#[wire(revision("1.0.0.139".."1.0.0.144", command = 142))]
pub struct ParticlesCreatedV1_0_0_98<'a> {
    #[wire(u8)]
    pub group_count: Derived,
    #[wire(count = group_count)]
    pub groups: &'a [ParticleGroupV1_0_0_98<'a>],
}

/// [`ParticlesCreated`] from 0.9.22.14 until 1.0.0.98.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ParticlesCreated, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.9.22.14".."1.0.0.98", command = 21))]
pub struct ParticlesCreatedV0_9_22_14<'a> {
    #[wire(u8)]
    pub group_count: Derived,
    #[wire(count = group_count)]
    pub groups: &'a [ParticleGroupV0_9_22_14<'a>],
}

/// [`ParticlesCreated`] from 0.8.13.26 until 0.9.22.14.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ParticlesCreated, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 21))]
pub struct ParticlesCreatedV0_8_13_26<'a> {
    #[wire(u32)]
    pub particle: u32,
    #[wire(u16)]
    pub flags: u16,
    #[wire(bytes)]
    pub unknown: [u8; 12],
    #[wire(u32)]
    pub bound_to: u32,
    #[wire(utf8, size = 64)]
    pub effect: RawText<'a>,
    #[wire(u32)]
    pub unknown_b: u32,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub unknown_c: u32,
}

/// Instances of one particle effect, and the bones that they attach to.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ParticleGroup<'a> {
    #[wire(u32)]
    pub package: u32,
    #[wire(u32)]
    pub particle: u32,
    #[wire(u16)]
    pub flags: u16,
    #[wire(u32)]
    pub target_bone: u32,
    #[wire(u32)]
    pub bone: u32,
    #[wire(u8)]
    pub particle_count: Derived,
    #[wire(count = particle_count)]
    pub particles: &'a [Particle],
}

/// [`ParticleGroup`] from 3.10.0.237 until 3.14.0.700.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ParticleGroupV3_10_0_237<'a> {
    #[wire(u32)]
    pub package: u32,
    #[wire(u32)]
    pub particle: u32,
    #[wire(u16)]
    pub flags: u16,
    #[wire(u32)]
    pub target_bone: u32,
    #[wire(u32)]
    pub bone: u32,
    #[wire(u8)]
    pub particle_count: Derived,
    #[wire(count = particle_count)]
    pub particles: &'a [ParticleV3_10_0_237],
}

/// [`ParticleGroup`] from 1.0.0.146 until 3.10.0.237.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ParticleGroupV1_0_0_146<'a> {
    #[wire(u32)]
    pub package: u32,
    #[wire(u32)]
    pub particle: u32,
    #[wire(u16)]
    pub flags: u16,
    #[wire(u32)]
    pub target_bone: u32,
    #[wire(u32)]
    pub bone: u32,
    #[wire(u8)]
    pub particle_count: Derived,
    #[wire(count = particle_count)]
    pub particles: &'a [ParticleV1_0_0_144],
}

/// [`ParticleGroup`] from 1.0.0.144 until 1.0.0.146, without `package`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ParticleGroupV1_0_0_144<'a> {
    #[wire(u32)]
    pub particle: u32,
    #[wire(u16)]
    pub flags: u16,
    #[wire(u32)]
    pub target_bone: u32,
    #[wire(u32)]
    pub bone: u32,
    #[wire(u8)]
    pub particle_count: Derived,
    #[wire(count = particle_count)]
    pub particles: &'a [ParticleV1_0_0_144],
}

/// [`ParticleGroup`] from 1.0.0.98 until 1.0.0.144, without `package`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ParticleGroupV1_0_0_98<'a> {
    #[wire(u32)]
    pub particle: u32,
    #[wire(u16)]
    pub flags: u16,
    #[wire(u32)]
    pub target_bone: u32,
    #[wire(u32)]
    pub bone: u32,
    #[wire(u8)]
    pub particle_count: Derived,
    #[wire(count = particle_count)]
    pub particles: &'a [ParticleV1_0_0_98],
}

/// [`ParticleGroup`] from 0.9.22.14 until 1.0.0.98, without `package`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ParticleGroupV0_9_22_14<'a> {
    #[wire(u32)]
    pub particle: u32,
    #[wire(u16)]
    pub flags: u16,
    #[wire(u32)]
    pub target_bone: u32,
    #[wire(u32)]
    pub bone: u32,
    #[wire(u8)]
    pub particle_count: Derived,
    #[wire(count = particle_count)]
    pub particles: &'a [ParticleV0_9_22_14],
}
