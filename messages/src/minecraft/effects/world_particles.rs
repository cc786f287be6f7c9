//! Particles in the world.

use super::*;

/// Shows particles.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 47))]
pub struct WorldParticles<'a> {
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(u8)]
    pub always_show: bool,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub velocity_offset: f32,
    #[wire(i32)]
    pub amount: i32,
    pub particle: Particle<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.21.11".."1.22", command = 46))]
pub struct WorldParticlesV1_21_11<'a> {
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(u8)]
    pub always_show: bool,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub velocity_offset: f32,
    #[wire(i32)]
    pub amount: i32,
    pub particle: ParticleV1_21_11<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.21.11", command = 46))]
pub struct WorldParticlesV1_21_9<'a> {
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(u8)]
    pub always_show: bool,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub velocity_offset: f32,
    #[wire(i32)]
    pub amount: i32,
    pub particle: ParticleV1_21_9<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 41))]
pub struct WorldParticlesV1_21_6<'a> {
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(u8)]
    pub always_show: bool,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub velocity_offset: f32,
    #[wire(i32)]
    pub amount: i32,
    pub particle: ParticleV1_21_6<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 41))]
pub struct WorldParticlesV1_21_5<'a> {
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(u8)]
    pub always_show: bool,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub velocity_offset: f32,
    #[wire(i32)]
    pub amount: i32,
    pub particle: ParticleV1_21_5<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.5", command = 42))]
pub struct WorldParticlesV1_21_4<'a> {
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(u8)]
    pub always_show: bool,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub velocity_offset: f32,
    #[wire(i32)]
    pub amount: i32,
    pub particle: ParticleV1_21_4<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 42))]
pub struct WorldParticlesV1_21_3<'a> {
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub velocity_offset: f32,
    #[wire(i32)]
    pub amount: i32,
    pub particle: ParticleV1_21_3<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.21".."1.21.2", command = 41))]
pub struct WorldParticlesV1_21<'a> {
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub velocity_offset: f32,
    #[wire(i32)]
    pub amount: i32,
    pub particle: ParticleV1_21<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21", command = 41))]
pub struct WorldParticlesV1_20_5<'a> {
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub velocity_offset: f32,
    #[wire(i32)]
    pub amount: i32,
    pub particle: ParticleV1_20_5<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 39))]
pub struct WorldParticlesV1_20_3<'a> {
    #[wire(var_i32)]
    pub particle_id: Derived,
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub particle_data: f32,
    #[wire(i32)]
    pub particles: i32,
    #[wire(select = particle_id)]
    pub data: ParticleData<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.3", command = 39))]
pub struct WorldParticlesV1_20_2<'a> {
    #[wire(var_i32)]
    pub particle_id: Derived,
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub particle_data: f32,
    #[wire(i32)]
    pub particles: i32,
    #[wire(select = particle_id)]
    pub data: ParticleDataV1_20_2<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.20", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.20".."1.20.2", command = 38))]
pub struct WorldParticlesV1_20<'a> {
    #[wire(var_i32)]
    pub particle_id: Derived,
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub particle_data: f32,
    #[wire(i32)]
    pub particles: i32,
    #[wire(select = particle_id)]
    pub data: ParticleDataV1_20<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.19.4", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.19.4".."1.20", command = 38))]
pub struct WorldParticlesV1_19_4<'a> {
    #[wire(var_i32)]
    pub particle_id: Derived,
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub particle_data: f32,
    #[wire(i32)]
    pub particles: i32,
    #[wire(select = particle_id)]
    pub data: ParticleDataV1_19_4<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.19", before = "1.19.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 33))]
#[wire(revision("1.19.2".."1.19.3", command = 35))]
#[wire(revision("1.19.3".."1.19.4", command = 34))]
pub struct WorldParticlesV1_19<'a> {
    #[wire(var_i32)]
    pub particle_id: Derived,
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub offset_x: f32,
    #[wire(f32)]
    pub offset_y: f32,
    #[wire(f32)]
    pub offset_z: f32,
    #[wire(f32)]
    pub particle_data: f32,
    #[wire(i32)]
    pub particles: i32,
    #[wire(select = particle_id)]
    pub data: ParticleDataV1_19<'a>,
}
