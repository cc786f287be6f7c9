//! Explosions.

use super::*;

/// An explosion, and how it pushes the player.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Explosion", to_client, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 36))]
pub struct Explosion<'a> {
    pub center: Vec3f64,
    #[wire(f32)]
    pub radius: f32,
    #[wire(i32)]
    pub block_count: i32,
    #[wire(when = u8)]
    pub player_knockback: Option<Vec3f64>,
    pub explosion_particle: Particle<'a>,
    #[wire(select = var_i32)]
    pub sound: ItemSoundHolder<'a>,
    #[wire(count = var_i32)]
    pub block_particles: &'a [ExplosionParticleEntry<'a>],
}

/// An explosion, and how it pushes the player.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Explosion", to_client, state = play, msb_first)]
#[wire(revision("1.21.11".."1.22", command = 36))]
pub struct ExplosionV1_21_11<'a> {
    pub center: Vec3f64,
    #[wire(f32)]
    pub radius: f32,
    #[wire(i32)]
    pub block_count: i32,
    #[wire(when = u8)]
    pub player_knockback: Option<Vec3f64>,
    pub explosion_particle: ParticleV1_21_11<'a>,
    #[wire(select = var_i32)]
    pub sound: ItemSoundHolder<'a>,
    #[wire(count = var_i32)]
    pub block_particles: &'a [ExplosionParticleEntryV1_21_11<'a>],
}

/// An explosion, and how it pushes the player.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Explosion", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.21.11", command = 36))]
pub struct ExplosionV1_21_9<'a> {
    pub center: Vec3f64,
    #[wire(f32)]
    pub radius: f32,
    #[wire(i32)]
    pub block_count: i32,
    #[wire(when = u8)]
    pub player_knockback: Option<Vec3f64>,
    pub explosion_particle: ParticleV1_21_9<'a>,
    #[wire(select = var_i32)]
    pub sound: ItemSoundHolder<'a>,
    #[wire(count = var_i32)]
    pub block_particles: &'a [ExplosionParticleEntryV1_21_9<'a>],
}

/// An explosion, and how it pushes the player.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Explosion", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 32))]
pub struct ExplosionV1_21_6<'a> {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(when = u8)]
    pub player_knockback: Option<Vec3f64>,
    pub explosion_particle: ParticleV1_21_6<'a>,
    #[wire(select = var_i32)]
    pub sound: ItemSoundHolder<'a>,
}

/// An explosion, and how it pushes the player.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Explosion", to_client, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 32))]
pub struct ExplosionV1_21_5<'a> {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(when = u8)]
    pub player_knockback: Option<Vec3f64>,
    pub explosion_particle: ParticleV1_21_5<'a>,
    #[wire(select = var_i32)]
    pub sound: ItemSoundHolder<'a>,
}

/// An explosion, and how it pushes the player.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Explosion", to_client, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.5", command = 33))]
pub struct ExplosionV1_21_4<'a> {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(when = u8)]
    pub player_knockback: Option<Vec3f64>,
    pub explosion_particle: ParticleV1_21_4<'a>,
    #[wire(select = var_i32)]
    pub sound: ItemSoundHolder<'a>,
}

/// An explosion, and how it pushes the player.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Explosion", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 33))]
pub struct ExplosionV1_21_3<'a> {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(when = u8)]
    pub player_knockback: Option<Vec3f>,
    pub explosion_particle: ParticleV1_21_3<'a>,
    #[wire(select = var_i32)]
    pub sound: ItemSoundHolder<'a>,
}

/// An explosion, and how it pushes the player.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Explosion", to_client, state = play, msb_first)]
#[wire(revision("1.21".."1.21.2", command = 32))]
pub struct ExplosionV1_21<'a> {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub radius: f32,
    #[wire(count = var_i32)]
    pub affected_block_offsets: &'a [ExplosionAffectedBlockOffsets],
    #[wire(f32)]
    pub player_motion_x: f32,
    #[wire(f32)]
    pub player_motion_y: f32,
    #[wire(f32)]
    pub player_motion_z: f32,
    #[wire(var_i32, name = "block_interaction_type")]
    pub block_interaction_type: i32,
    #[wire(name = "small_explosion_particle")]
    pub small_explosion_particle: ParticleV1_21<'a>,
    #[wire(name = "large_explosion_particle")]
    pub large_explosion_particle: ParticleV1_21<'a>,
    #[wire(select = var_i32)]
    pub sound: ItemSoundHolder<'a>,
}

#[cfg(before = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ExplosionAffectedBlockOffsets {
    #[wire(i8)]
    pub x: i8,
    #[wire(i8)]
    pub y: i8,
    #[wire(i8)]
    pub z: i8,
}

/// An explosion, and how it pushes the player.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Explosion", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21", command = 32))]
pub struct ExplosionV1_20_5<'a> {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub radius: f32,
    #[wire(count = var_i32)]
    pub affected_block_offsets: &'a [ExplosionAffectedBlockOffsets],
    #[wire(f32)]
    pub player_motion_x: f32,
    #[wire(f32)]
    pub player_motion_y: f32,
    #[wire(f32)]
    pub player_motion_z: f32,
    #[wire(var_i32, name = "block_interaction_type")]
    pub block_interaction_type: i32,
    #[wire(name = "small_explosion_particle")]
    pub small_explosion_particle: ParticleV1_20_5<'a>,
    #[wire(name = "large_explosion_particle")]
    pub large_explosion_particle: ParticleV1_20_5<'a>,
    #[wire(select = var_i32)]
    pub sound: ItemSoundHolder<'a>,
}

/// An explosion, and how it pushes the player.
#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Explosion", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 30))]
pub struct ExplosionV1_20_3<'a> {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub radius: f32,
    #[wire(count = var_i32)]
    pub affected_block_offsets: &'a [ExplosionAffectedBlockOffsets],
    #[wire(f32)]
    pub player_motion_x: f32,
    #[wire(f32)]
    pub player_motion_y: f32,
    #[wire(f32)]
    pub player_motion_z: f32,
    #[wire(var_i32, name = "block_interaction_type")]
    pub block_interaction_type: i32,
    #[wire(name = "small_explosion_particle")]
    pub small_explosion_particle: ParticleV1_20_3,
    #[wire(name = "large_explosion_particle")]
    pub large_explosion_particle: ParticleV1_20_3,
    #[wire(select = var_i32)]
    pub sound: ItemSoundHolder<'a>,
}

/// An explosion, and how it pushes the player.
#[cfg(all(since = "1.19.3", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Explosion", to_client, state = play, msb_first)]
#[wire(revision("1.19.3".."1.19.4", command = 26))]
#[wire(revision("1.19.4".."1.20.2", command = 29))]
#[wire(revision("1.20.2".."1.20.3", command = 30))]
pub struct ExplosionV1_19_3<'a> {
    #[wire(f64)]
    pub x: f64,
    #[wire(f64)]
    pub y: f64,
    #[wire(f64)]
    pub z: f64,
    #[wire(f32)]
    pub radius: f32,
    #[wire(count = var_i32)]
    pub affected_block_offsets: &'a [ExplosionAffectedBlockOffsets],
    #[wire(f32)]
    pub player_motion_x: f32,
    #[wire(f32)]
    pub player_motion_y: f32,
    #[wire(f32)]
    pub player_motion_z: f32,
}

/// An explosion, and how it pushes the player.
#[cfg(all(since = "1.17", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Explosion", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.19", command = 28))]
#[wire(revision("1.19".."1.19.1", command = 25))]
#[wire(revision("1.19.2".."1.19.3", command = 27))]
pub struct ExplosionV1_17<'a> {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub radius: f32,
    #[wire(count = var_i32)]
    pub affected_block_offsets: &'a [ExplosionAffectedBlockOffsets],
    #[wire(f32)]
    pub player_motion_x: f32,
    #[wire(f32)]
    pub player_motion_y: f32,
    #[wire(f32)]
    pub player_motion_z: f32,
}

/// An explosion, and how it pushes the player.
#[cfg(before = "1.17")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Explosion", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 39))]
#[wire(revision("1.9".."1.13", command = 28))]
#[wire(revision("1.13".."1.14", command = 30))]
#[wire(revision("1.14".."1.15", command = 28))]
#[wire(revision("1.15".."1.16", command = 29))]
#[wire(revision("1.16".."1.16.2", command = 28))]
#[wire(revision("1.16.2".."1.17", command = 27))]
pub struct ExplosionV1_7<'a> {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub radius: f32,
    #[wire(count = i32)]
    pub affected_block_offsets: &'a [ExplosionAffectedBlockOffsets],
    #[wire(f32)]
    pub player_motion_x: f32,
    #[wire(f32)]
    pub player_motion_y: f32,
    #[wire(f32)]
    pub player_motion_z: f32,
}

/// A particle of an explosion, and how likely it is.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ExplosionParticleEntry<'a> {
    pub data: ExplosionParticleInfo<'a>,
    #[wire(var_i32)]
    pub weight: i32,
}

/// A particle of an explosion, and how likely it is.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ExplosionParticleEntryV1_21_11<'a> {
    pub data: ExplosionParticleInfoV1_21_11<'a>,
    #[wire(var_i32)]
    pub weight: i32,
}

/// A particle of an explosion, and how likely it is.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ExplosionParticleEntryV1_21_9<'a> {
    pub data: ExplosionParticleInfoV1_21_9<'a>,
    #[wire(var_i32)]
    pub weight: i32,
}

/// A particle of an explosion, and how it flies.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ExplosionParticleInfo<'a> {
    pub particle: Particle<'a>,
    #[wire(f32)]
    pub scaling: f32,
    #[wire(f32)]
    pub speed: f32,
}

/// A particle of an explosion, and how it flies.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ExplosionParticleInfoV1_21_11<'a> {
    pub particle: ParticleV1_21_11<'a>,
    #[wire(f32)]
    pub scaling: f32,
    #[wire(f32)]
    pub speed: f32,
}

/// A particle of an explosion, and how it flies.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ExplosionParticleInfoV1_21_9<'a> {
    pub particle: ParticleV1_21_9<'a>,
    #[wire(f32)]
    pub scaling: f32,
    #[wire(f32)]
    pub speed: f32,
}
