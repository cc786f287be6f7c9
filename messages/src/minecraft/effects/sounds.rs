//! Sounds.

use super::*;

/// Plays a sound at a place.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SoundEffect", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 110))]
#[wire(revision("1.21.9".."1.22", command = 115))]
#[wire(revision("26.1".."26.2", command = 117))]
pub struct SoundEffect<'a> {
    #[wire(select = var_i32)]
    pub sound: ItemSoundHolder<'a>,
    #[wire(var_i32)]
    pub sound_category: SoundSource,
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub y: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(f32)]
    pub volume: f32,
    #[wire(f32)]
    pub pitch: f32,
    #[wire(i64)]
    pub seed: i64,
}

/// Plays a sound at a place.
#[cfg(all(since = "1.19.3", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SoundEffect", to_client, state = play, msb_first)]
#[wire(revision("1.19.3".."1.19.4", command = 94))]
#[wire(revision("1.19.4".."1.20.2", command = 98))]
#[wire(revision("1.20.2".."1.20.3", command = 100))]
#[wire(revision("1.20.3".."1.20.5", command = 102))]
#[wire(revision("1.20.5".."1.21.2", command = 104))]
#[wire(revision("1.21.3".."1.21.5", command = 111))]
#[wire(revision("1.21.5".."1.21.6", command = 110))]
pub struct SoundEffectV1_19_3<'a> {
    #[wire(select = var_i32)]
    pub sound: ItemSoundHolder<'a>,
    #[wire(var_i32)]
    pub sound_category: SoundSourceV1_20_5,
    #[wire(i32)]
    pub x: i32,
    #[wire(i32)]
    pub y: i32,
    #[wire(i32)]
    pub z: i32,
    #[wire(f32)]
    pub volume: f32,
    #[wire(f32)]
    pub pitch: f32,
    #[wire(i64)]
    pub seed: i64,
}

/// Plays a sound at a place.
#[cfg(all(since = "1.19", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SoundEffect", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 93))]
#[wire(revision("1.19.2".."1.19.3", command = 96))]
pub struct SoundEffectV1_19 {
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
    #[wire(f32)]
    pub pitch: f32,
    #[wire(i64)]
    pub seed: i64,
}

/// Plays a sound at a place.
#[cfg(all(since = "1.10", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SoundEffect", to_client, state = play, msb_first)]
#[wire(revision("1.10".."1.12", command = 70))]
#[wire(revision("1.12".."1.12.1", command = 72))]
#[wire(revision("1.12.1".."1.13", command = 73))]
#[wire(revision("1.13".."1.14", command = 77))]
#[wire(revision("1.14".."1.15", command = 81))]
#[wire(revision("1.15".."1.16", command = 82))]
#[wire(revision("1.16".."1.17", command = 81))]
#[wire(revision("1.17".."1.18", command = 92))]
#[wire(revision("1.18".."1.19", command = 93))]
pub struct SoundEffectV1_10 {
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
    #[wire(f32)]
    pub pitch: f32,
}

/// Plays a sound, by its name, at a place.
#[cfg(all(since = "1.19", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.NamedSoundEffect", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 22))]
#[wire(revision("1.19.2".."1.19.3", command = 23))]
pub struct NamedSoundEffect<'a> {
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
    #[wire(f32)]
    pub pitch: f32,
    #[wire(i64)]
    pub seed: i64,
}

/// Plays a sound, by its name, at a place.
#[cfg(all(since = "1.10", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.NamedSoundEffect", to_client, state = play, msb_first)]
#[wire(revision("1.10".."1.13", command = 25))]
#[wire(revision("1.13".."1.14", command = 26))]
#[wire(revision("1.14".."1.15", command = 25))]
#[wire(revision("1.15".."1.16", command = 26))]
#[wire(revision("1.16".."1.16.2", command = 25))]
#[wire(revision("1.16.2".."1.17", command = 24))]
#[wire(revision("1.17".."1.19", command = 25))]
pub struct NamedSoundEffectV1_10<'a> {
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
    #[wire(f32)]
    pub pitch: f32,
}

/// Plays a sound from an entity.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntitySoundEffect", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 109))]
#[wire(revision("1.21.9".."1.22", command = 114))]
#[wire(revision("26.1".."26.2", command = 116))]
pub struct EntitySoundEffect<'a> {
    #[wire(select = var_i32)]
    pub sound: ItemSoundHolder<'a>,
    #[wire(var_i32)]
    pub sound_category: SoundSource,
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(f32)]
    pub volume: f32,
    #[wire(f32)]
    pub pitch: f32,
    #[wire(i64)]
    pub seed: i64,
}

/// Plays a sound from an entity.
#[cfg(all(since = "1.20.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntitySoundEffect", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21.2", command = 103))]
#[wire(revision("1.21.3".."1.21.5", command = 110))]
#[wire(revision("1.21.5".."1.21.6", command = 109))]
pub struct EntitySoundEffectV1_20_5<'a> {
    #[wire(select = var_i32)]
    pub sound: ItemSoundHolder<'a>,
    #[wire(var_i32)]
    pub sound_category: SoundSourceV1_20_5,
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(f32)]
    pub volume: f32,
    #[wire(f32)]
    pub pitch: f32,
    #[wire(i64)]
    pub seed: i64,
}

/// Plays a sound from an entity.
#[cfg(all(since = "1.19.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntitySoundEffect", to_client, state = play, msb_first)]
#[wire(revision("1.19.3".."1.19.4", command = 93))]
#[wire(revision("1.19.4".."1.20.2", command = 97))]
#[wire(revision("1.20.2".."1.20.3", command = 99))]
#[wire(revision("1.20.3".."1.20.5", command = 101))]
pub struct EntitySoundEffectV1_19_3<'a> {
    #[wire(var_i32)]
    pub sound_id: i32,
    #[wire(when = sound_id, equals = 0)]
    pub sound_event: Option<EntitySoundEffectSoundEvent<'a>>,
    #[wire(var_i32)]
    pub sound_category: SoundSourceV1_20_5,
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(f32)]
    pub volume: f32,
    #[wire(f32)]
    pub pitch: f32,
    #[wire(i64)]
    pub seed: i64,
}

#[cfg(all(since = "1.19.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntitySoundEffectSoundEvent<'a> {
    #[wire(utf8, size = var_i32)]
    pub resource: &'a str,
    #[wire(f32, when = u8)]
    pub range: Option<f32>,
}

/// Plays a sound from an entity.
#[cfg(all(since = "1.19", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntitySoundEffect", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 92))]
#[wire(revision("1.19.2".."1.19.3", command = 95))]
pub struct EntitySoundEffectV1_19 {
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
    #[wire(i64)]
    pub seed: i64,
}

/// Stops sounds.
#[cfg(since = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.StopSound", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 76))]
#[wire(revision("1.14".."1.15", command = 82))]
#[wire(revision("1.15".."1.16", command = 83))]
#[wire(revision("1.16".."1.17", command = 82))]
#[wire(revision("1.17".."1.18", command = 93))]
#[wire(revision("1.18".."1.19.1", command = 94))]
#[wire(revision("1.19.2".."1.19.3", command = 97))]
#[wire(revision("1.19.3".."1.19.4", command = 95))]
#[wire(revision("1.19.4".."1.20.2", command = 99))]
#[wire(revision("1.20.2".."1.20.3", command = 102))]
#[wire(revision("1.20.3".."1.20.5", command = 104))]
#[wire(revision("1.20.5".."1.21.2", command = 106))]
#[wire(revision("1.21.3".."1.21.5", command = 113))]
#[wire(revision("1.21.5".."1.21.9", command = 112))]
#[wire(revision("1.21.9".."1.22", command = 117))]
#[wire(revision("26.1".."26.2", command = 119))]
pub struct StopSound<'a> {
    #[wire(select = i8)]
    pub flags: StopSoundFlags<'a>,
}

#[cfg(since = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum StopSoundFlags<'a> {
    #[wire(case = 1)]
    Case1 {
        #[wire(var_i32)]
        source: i32,
    },
    #[wire(case = 2)]
    Case2 {
        #[wire(utf8, size = var_i32)]
        sound: &'a str,
    },
    #[wire(case = 3)]
    Case3 {
        #[wire(var_i32)]
        source: i32,
        #[wire(utf8, size = var_i32)]
        sound: &'a str,
    },
    #[wire(default)]
    Other(#[wire(selector)] i8),
}

/// The volume slider that a sound follows.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundSource {
    #[wire(value = 0)]
    Master,
    #[wire(value = 1)]
    Music,
    #[wire(value = 2)]
    Record,
    #[wire(value = 3)]
    Weather,
    #[wire(value = 4)]
    Block,
    #[wire(value = 5)]
    Hostile,
    #[wire(value = 6)]
    Neutral,
    #[wire(value = 7)]
    Player,
    #[wire(value = 8)]
    Ambient,
    #[wire(value = 9)]
    Voice,
    #[wire(value = 10)]
    Ui,
    #[wire(other)]
    Other(i32),
}

/// The volume slider that a sound follows.
#[cfg(all(since = "1.19.3", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundSourceV1_20_5 {
    #[wire(value = 0)]
    Master,
    #[wire(value = 1)]
    Music,
    #[wire(value = 2)]
    Record,
    #[wire(value = 3)]
    Weather,
    #[wire(value = 4)]
    Block,
    #[wire(value = 5)]
    Hostile,
    #[wire(value = 6)]
    Neutral,
    #[wire(value = 7)]
    Player,
    #[wire(value = 8)]
    Ambient,
    #[wire(value = 9)]
    Voice,
    #[wire(other)]
    Other(i32),
}

/// A sound, by its name.
#[cfg(since = "1.19.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemSoundEvent<'a> {
    #[wire(utf8, size = var_i32)]
    pub sound_name: &'a str,
    #[wire(f32, when = u8)]
    pub fixed_range: Option<f32>,
}

/// A sound, by its id or in full.
#[cfg(since = "1.19.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ItemSoundHolder<'a> {
    #[wire(case = 0)]
    Inline(ItemSoundEvent<'a>),
    #[wire(default)]
    IdPlusOne(#[wire(selector)] i32),
}

/// A numbered sound or effect at a block.
#[cfg(since = "1.14")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WorldEvent", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 34))]
#[wire(revision("1.15".."1.16", command = 35))]
#[wire(revision("1.16".."1.16.2", command = 34))]
#[wire(revision("1.16.2".."1.17", command = 33))]
#[wire(revision("1.17".."1.19", command = 35))]
#[wire(revision("1.19".."1.19.1", command = 32))]
#[wire(revision("1.19.2".."1.19.3", command = 34))]
#[wire(revision("1.19.3".."1.19.4", command = 33))]
#[wire(revision("1.19.4".."1.20.2", command = 37))]
#[wire(revision("1.20.2".."1.20.5", command = 38))]
#[wire(revision("1.20.5".."1.21.2", command = 40))]
#[wire(revision("1.21.3".."1.21.5", command = 41))]
#[wire(revision("1.21.5".."1.21.9", command = 40))]
#[wire(revision("1.21.9".."1.22", command = 45))]
#[wire(revision("26.1".."26.2", command = 46))]
pub struct WorldEvent {
    #[wire(i32)]
    pub effect_id: i32,
    pub location: Position,
    #[wire(i32)]
    pub data: i32,
    #[wire(u8)]
    pub global: bool,
}
