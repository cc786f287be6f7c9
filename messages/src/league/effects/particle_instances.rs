//! One instance of a particle effect, as `ParticlesCreated` lists it.

use wire_core::Wire;

/// One instance of a particle effect: where it is, and what it is bound to.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub particle: u32,
    #[wire(u32)]
    pub caster: u32,
    #[wire(u32)]
    pub bound_to: u32,
    #[wire(u32)]
    pub settings_from: u32,
    #[wire(i16)]
    pub at_x: i16,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(i16)]
    pub at_z: i16,
    #[wire(i16)]
    pub toward_x: i16,
    #[wire(f32)]
    pub toward_y: f32,
    #[wire(i16)]
    pub toward_z: i16,
    #[wire(i16)]
    pub owner_x: i16,
    #[wire(f32)]
    pub owner_y: f32,
    #[wire(i16)]
    pub owner_z: i16,
    #[wire(f32)]
    pub facing_x: f32,
    #[wire(f32)]
    pub facing_y: f32,
    #[wire(f32)]
    pub facing_z: f32,
    #[wire(f32)]
    pub running_for: f32,
    #[wire(f32)]
    pub scale: f32,
}

/// [`Particle`] from 3.10.0.237 until 3.14.0.700, without `caster`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ParticleV3_10_0_237 {
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub particle: u32,
    #[wire(u32)]
    pub bound_to: u32,
    #[wire(u32)]
    pub settings_from: u32,
    #[wire(i16)]
    pub at_x: i16,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(i16)]
    pub at_z: i16,
    #[wire(i16)]
    pub toward_x: i16,
    #[wire(f32)]
    pub toward_y: f32,
    #[wire(i16)]
    pub toward_z: i16,
    #[wire(i16)]
    pub owner_x: i16,
    #[wire(f32)]
    pub owner_y: f32,
    #[wire(i16)]
    pub owner_z: i16,
    #[wire(f32)]
    pub facing_x: f32,
    #[wire(f32)]
    pub facing_y: f32,
    #[wire(f32)]
    pub facing_z: f32,
    #[wire(f32)]
    pub running_for: f32,
    #[wire(f32)]
    pub scale: f32,
}

/// [`Particle`] from 1.0.0.144 until 3.10.0.237, without `caster` and `scale`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ParticleV1_0_0_144 {
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub particle: u32,
    #[wire(u32)]
    pub bound_to: u32,
    #[wire(u32)]
    pub settings_from: u32,
    #[wire(i16)]
    pub at_x: i16,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(i16)]
    pub at_z: i16,
    #[wire(i16)]
    pub toward_x: i16,
    #[wire(f32)]
    pub toward_y: f32,
    #[wire(i16)]
    pub toward_z: i16,
    #[wire(i16)]
    pub owner_x: i16,
    #[wire(f32)]
    pub owner_y: f32,
    #[wire(i16)]
    pub owner_z: i16,
    #[wire(f32)]
    pub facing_x: f32,
    #[wire(f32)]
    pub facing_y: f32,
    #[wire(f32)]
    pub facing_z: f32,
    #[wire(f32)]
    pub running_for: f32,
}

/// [`Particle`] from 1.0.0.98 until 1.0.0.144, without `caster`, `settings_from` and `scale`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ParticleV1_0_0_98 {
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub particle: u32,
    #[wire(u32)]
    pub bound_to: u32,
    #[wire(i16)]
    pub at_x: i16,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(i16)]
    pub at_z: i16,
    #[wire(i16)]
    pub toward_x: i16,
    #[wire(f32)]
    pub toward_y: f32,
    #[wire(i16)]
    pub toward_z: i16,
    #[wire(i16)]
    pub owner_x: i16,
    #[wire(f32)]
    pub owner_y: f32,
    #[wire(i16)]
    pub owner_z: i16,
    #[wire(f32)]
    pub facing_x: f32,
    #[wire(f32)]
    pub facing_y: f32,
    #[wire(f32)]
    pub facing_z: f32,
    #[wire(f32)]
    pub running_for: f32,
}

/// [`Particle`] from 0.9.22.14 until 1.0.0.98.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ParticleV0_9_22_14 {
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub particle: u32,
    #[wire(u32)]
    pub bound_to: u32,
    #[wire(f32)]
    pub at_x: f32,
    #[wire(f32)]
    pub at_y: f32,
    #[wire(f32)]
    pub at_z: f32,
    #[wire(f32)]
    pub toward_x: f32,
    #[wire(f32)]
    pub toward_y: f32,
    #[wire(f32)]
    pub toward_z: f32,
    #[wire(f32)]
    pub owner_x: f32,
    #[wire(f32)]
    pub owner_y: f32,
    #[wire(f32)]
    pub owner_z: f32,
    #[wire(f32)]
    pub running_for: f32,
}
