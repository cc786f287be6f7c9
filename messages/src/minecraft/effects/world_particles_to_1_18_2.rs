//! Particles in the world. These layouts end with 1.18.2 or earlier.

use super::*;

/// Shows particles.
#[cfg(all(since = "1.18", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.18".."1.19", command = 36))]
pub struct WorldParticlesV1_18<'a> {
    #[wire(i32)]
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
    pub data: ParticleDataV1_18<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.17", before = "1.18"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.18", command = 36))]
pub struct WorldParticlesV1_17<'a> {
    #[wire(i32)]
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
    pub data: ParticleDataV1_17<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.16", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.16".."1.16.2", command = 35))]
#[wire(revision("1.16.2".."1.17", command = 34))]
pub struct WorldParticlesV1_16<'a> {
    #[wire(i32)]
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
    pub data: ParticleDataV1_16<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.15", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.15".."1.16", command = 36))]
pub struct WorldParticlesV1_15<'a> {
    #[wire(i32)]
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
    pub data: ParticleDataV1_15<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.14", before = "1.15"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 35))]
pub struct WorldParticlesV1_14<'a> {
    #[wire(i32)]
    pub particle_id: Derived,
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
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
    pub data: ParticleDataV1_15<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.13.2", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.13.2".."1.14", command = 36))]
pub struct WorldParticlesV1_13_2<'a> {
    #[wire(i32)]
    pub particle_id: Derived,
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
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
    pub data: ParticleDataV1_13_2<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.13.2", command = 36))]
pub struct WorldParticlesV1_13<'a> {
    #[wire(i32)]
    pub particle_id: Derived,
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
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
    pub data: ParticleDataV1_13<'a>,
}

/// Shows particles.
#[cfg(all(since = "1.8", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 42))]
#[wire(revision("1.9".."1.13", command = 34))]
pub struct WorldParticlesV1_8<'a> {
    #[wire(i32)]
    pub particle_id: Derived,
    #[wire(u8)]
    pub long_distance: bool,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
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
    pub data: WorldParticlesData<'a>,
}

#[cfg(all(since = "1.8", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum WorldParticlesData<'a> {
    #[wire(case = 36)]
    Case36(#[wire(var_i32, count = 2)] &'a [i32]),
    #[wire(case = 37)]
    Case37(#[wire(var_i32, count = 1)] &'a [i32]),
    #[wire(case = 38)]
    Case38(#[wire(var_i32, count = 1)] &'a [i32]),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// Shows particles.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldParticles", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 42))]
pub struct WorldParticlesV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub particle_name: &'a str,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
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
}

/// A vibration travels to a sensor.
#[cfg(all(since = "1.17", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SculkVibrationSignal",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.17".."1.19", command = 5))]
pub struct SculkVibrationSignal<'a> {
    pub source_position: Position,
    #[wire(utf8, size = var_i32)]
    pub destination_identifier: &'a str,
    #[wire(select = destination_identifier)]
    pub destination: SculkVibrationSignalDestination,
    #[wire(var_i32)]
    pub arrival_ticks: i32,
}

#[cfg(all(since = "1.17", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum SculkVibrationSignalDestination {
    #[wire(case = "block")]
    Block(Position),
    #[wire(case = "entityId")]
    EntityId(#[wire(var_i32)] i32),
    #[wire(default)]
    Other,
}
