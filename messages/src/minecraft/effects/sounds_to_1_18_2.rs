//! Sounds. These layouts end with 1.18.2 or earlier.

use super::*;

/// Plays a sound at a place.
#[cfg(all(since = "1.9", before = "1.10"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SoundEffect", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.9.3", command = 71))]
#[wire(revision("1.9.4".."1.10", command = 70))]
pub struct SoundEffectV1_9 {
    #[wire(var_i32)]
    pub sound_id: i32,
    #[wire(var_i32)]
    pub sound_category: SoundCategory,
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub y: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(f32)]
    pub volume: f32,
    #[wire(u8)]
    pub pitch: u8,
}

/// Plays a sound, by its name, at a place.
#[cfg(all(since = "1.9", before = "1.10"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.NamedSoundEffect", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.10", command = 25))]
pub struct NamedSoundEffectV1_9<'a> {
    #[wire(utf8, size = var_i32)]
    pub sound_name: &'a str,
    #[wire(var_i32)]
    pub sound_category: SoundCategory,
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub y: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(f32)]
    pub volume: f32,
    #[wire(u8)]
    pub pitch: u8,
}

/// Plays a sound, by its name, at a place.
#[cfg(before = "1.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.NamedSoundEffect", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 41))]
pub struct NamedSoundEffectV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub sound_name: &'a str,
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub y: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(f32)]
    pub volume: f32,
    #[wire(u8)]
    pub pitch: u8,
}

/// Plays a sound from an entity.
#[cfg(all(since = "1.14", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntitySoundEffect", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 80))]
#[wire(revision("1.15".."1.16", command = 81))]
#[wire(revision("1.16".."1.17", command = 80))]
#[wire(revision("1.17".."1.18", command = 91))]
#[wire(revision("1.18".."1.19", command = 92))]
pub struct EntitySoundEffectV1_14 {
    #[wire(var_i32)]
    pub sound_id: i32,
    #[wire(var_i32)]
    pub sound_category: SoundCategory,
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(f32)]
    pub volume: f32,
    #[wire(f32)]
    pub pitch: f32,
}

/// A numbered sound or effect at a block.
#[cfg(all(since = "1.8", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldEvent", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 40))]
#[wire(revision("1.9".."1.13", command = 33))]
#[wire(revision("1.13".."1.14", command = 35))]
pub struct WorldEventV1_8 {
    #[wire(i32)]
    pub effect_id: i32,
    pub location: PositionV1_8,
    #[wire(i32)]
    pub data: i32,
    #[wire(u8)]
    pub global: bool,
}

/// A numbered sound or effect at a block.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldEvent", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 40))]
pub struct WorldEventV1_7 {
    #[wire(i32)]
    pub effect_id: i32,
    pub location: PositionIbi,
    #[wire(i32)]
    pub data: i32,
    #[wire(u8)]
    pub global: bool,
}
