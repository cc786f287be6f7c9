//! What happens to entities.

use super::*;

/// An entity plays an animation.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Animation", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 11))]
#[wire(revision("1.9".."1.16", command = 6))]
#[wire(revision("1.16".."1.17", command = 5))]
#[wire(revision("1.17".."1.19", command = 6))]
#[wire(revision("1.19".."1.19.4", command = 3))]
#[wire(revision("1.19.4".."1.20.2", command = 4))]
#[wire(revision("1.20.2".."1.21.5", command = 3))]
#[wire(revision("1.21.5".."26.2", command = 2))]
pub struct Animation {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub animation: u8,
}

/// An entity flinches.
#[cfg(since = "1.19.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.HurtAnimation", to_client, state = play, msb_first)]
#[wire(revision("1.19.4".."1.20.2", command = 33))]
#[wire(revision("1.20.2".."1.20.5", command = 34))]
#[wire(revision("1.20.5".."1.21.2", command = 36))]
#[wire(revision("1.21.3".."1.21.5", command = 37))]
#[wire(revision("1.21.5".."1.21.9", command = 36))]
#[wire(revision("1.21.9".."1.22", command = 41))]
#[wire(revision("26.1".."26.2", command = 42))]
pub struct HurtAnimation {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(f32)]
    pub yaw: f32,
}

/// An entity takes damage, and from what.
#[cfg(since = "1.19.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DamageEvent", to_client, state = play, msb_first)]
#[wire(revision("1.19.4".."1.20.2", command = 24))]
#[wire(revision("1.20.2".."1.20.5", command = 25))]
#[wire(revision("1.20.5".."1.21.5", command = 26))]
#[wire(revision("1.21.5".."26.2", command = 25))]
pub struct DamageEvent {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(var_i32)]
    pub source_type_id: i32,
    #[wire(var_i32)]
    pub source_cause_id: i32,
    #[wire(var_i32)]
    pub source_direct_id: i32,
    #[wire(when = u8)]
    pub source_position: Option<Vec3f64>,
}

/// A numbered event, whose meaning depends on the kind of entity.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityStatus", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 26))]
#[wire(revision("1.9".."1.13", command = 27))]
#[wire(revision("1.13".."1.14", command = 28))]
#[wire(revision("1.14".."1.15", command = 27))]
#[wire(revision("1.15".."1.16", command = 28))]
#[wire(revision("1.16".."1.16.2", command = 27))]
#[wire(revision("1.16.2".."1.17", command = 26))]
#[wire(revision("1.17".."1.19", command = 27))]
#[wire(revision("1.19".."1.19.1", command = 24))]
#[wire(revision("1.19.2".."1.19.3", command = 26))]
#[wire(revision("1.19.3".."1.19.4", command = 25))]
#[wire(revision("1.19.4".."1.20.2", command = 28))]
#[wire(revision("1.20.2".."1.20.5", command = 29))]
#[wire(revision("1.20.5".."1.21.5", command = 31))]
#[wire(revision("1.21.5".."1.21.9", command = 30))]
#[wire(revision("1.21.9".."26.2", command = 34))]
pub struct EntityStatus {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub entity_status: i8,
}

/// A player lies down in a bed.
#[cfg(all(since = "1.8", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Bed", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 10))]
#[wire(revision("1.9".."1.12.1", command = 47))]
#[wire(revision("1.12.1".."1.13", command = 48))]
#[wire(revision("1.13".."1.14", command = 51))]
pub struct Bed {
    #[wire(var_i32)]
    pub entity_id: i32,
    pub location: PositionV1_8,
}

/// A player lies down in a bed.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Bed", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 10))]
pub struct BedV1_7 {
    #[wire(i32)]
    pub entity_id: i32,
    pub location: PositionIbi,
}

/// An entity picks something up.
#[cfg(since = "1.11")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Collect", to_client, state = play, msb_first)]
#[wire(revision("1.11".."1.12", command = 72))]
#[wire(revision("1.12".."1.12.1", command = 74))]
#[wire(revision("1.12.1".."1.13", command = 75))]
#[wire(revision("1.13".."1.14", command = 79))]
#[wire(revision("1.14".."1.15", command = 85))]
#[wire(revision("1.15".."1.16", command = 86))]
#[wire(revision("1.16".."1.17", command = 85))]
#[wire(revision("1.17".."1.18", command = 96))]
#[wire(revision("1.18".."1.19", command = 97))]
#[wire(revision("1.19".."1.19.1", command = 98))]
#[wire(revision("1.19.2".."1.19.3", command = 101))]
#[wire(revision("1.19.3".."1.19.4", command = 99))]
#[wire(revision("1.19.4".."1.20.2", command = 103))]
#[wire(revision("1.20.2".."1.20.3", command = 106))]
#[wire(revision("1.20.3".."1.20.5", command = 108))]
#[wire(revision("1.20.5".."1.21.2", command = 111))]
#[wire(revision("1.21.3".."1.21.5", command = 118))]
#[wire(revision("1.21.5".."1.21.9", command = 117))]
#[wire(revision("1.21.9".."1.22", command = 122))]
#[wire(revision("26.1".."26.2", command = 124))]
pub struct Collect {
    #[wire(var_i32)]
    pub collected_entity_id: i32,
    #[wire(var_i32)]
    pub collector_entity_id: i32,
    #[wire(var_i32)]
    pub pickup_item_count: i32,
}

/// An entity picks something up.
#[cfg(all(since = "1.8", before = "1.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Collect", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 13))]
#[wire(revision("1.9".."1.9.3", command = 73))]
#[wire(revision("1.9.4".."1.11", command = 72))]
pub struct CollectV1_8 {
    #[wire(var_i32)]
    pub collected_entity_id: i32,
    #[wire(var_i32)]
    pub collector_entity_id: i32,
}

/// An entity picks something up.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Collect", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 13))]
pub struct CollectV1_7 {
    #[wire(i32)]
    pub collected_entity_id: i32,
    #[wire(i32)]
    pub collector_entity_id: i32,
}

/// An entity gains a potion effect.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEffect", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21.2", command = 118))]
#[wire(revision("1.21.3".."1.21.9", command = 125))]
#[wire(revision("1.21.9".."1.22", command = 130))]
#[wire(revision("26.1".."26.2", command = 132))]
pub struct EntityEffect {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(var_i32)]
    pub effect_id: i32,
    #[wire(var_i32)]
    pub amplifier: i32,
    #[wire(var_i32)]
    pub duration: i32,
    #[wire(u8)]
    pub flags: u8,
}

/// An entity gains a potion effect.
#[cfg(all(since = "1.20.2", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEffect", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.3", command = 110))]
#[wire(revision("1.20.3".."1.20.5", command = 114))]
pub struct EntityEffectV1_20_2<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(var_i32)]
    pub effect_id: i32,
    #[wire(i8)]
    pub amplifier: i8,
    #[wire(var_i32)]
    pub duration: i32,
    #[wire(i8)]
    pub hide_particles: i8,
    #[wire(select = u8, when = u8)]
    pub factor_codec: Option<NbtValue<'a>>,
}

/// An entity gains a potion effect.
#[cfg(all(since = "1.19", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEffect", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 102))]
#[wire(revision("1.19.2".."1.19.3", command = 105))]
#[wire(revision("1.19.3".."1.19.4", command = 104))]
#[wire(revision("1.19.4".."1.20.2", command = 108))]
pub struct EntityEffectV1_19<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(var_i32)]
    pub effect_id: i32,
    #[wire(i8)]
    pub amplifier: i8,
    #[wire(var_i32)]
    pub duration: i32,
    #[wire(i8)]
    pub hide_particles: i8,
    #[wire(when = u8)]
    pub factor_codec: Option<NbtEntry<'a>>,
}

/// An entity gains a potion effect.
#[cfg(all(since = "1.18.2", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEffect", to_client, state = play, msb_first)]
#[wire(revision("1.18.2".."1.19", command = 101))]
pub struct EntityEffectV1_18_2 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(var_i32)]
    pub effect_id: i32,
    #[wire(i8)]
    pub amplifier: i8,
    #[wire(var_i32)]
    pub duration: i32,
    #[wire(i8)]
    pub hide_particles: i8,
}

/// An entity gains a potion effect.
#[cfg(all(since = "1.9", before = "1.18.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEffect", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.9.3", command = 76))]
#[wire(revision("1.9.4".."1.12", command = 75))]
#[wire(revision("1.12".."1.12.1", command = 78))]
#[wire(revision("1.12.1".."1.13", command = 79))]
#[wire(revision("1.13".."1.14", command = 83))]
#[wire(revision("1.14".."1.15", command = 89))]
#[wire(revision("1.15".."1.16", command = 90))]
#[wire(revision("1.16".."1.17", command = 89))]
#[wire(revision("1.17".."1.18", command = 100))]
#[wire(revision("1.18".."1.18.2", command = 101))]
pub struct EntityEffectV1_9 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub effect_id: i8,
    #[wire(i8)]
    pub amplifier: i8,
    #[wire(var_i32)]
    pub duration: i32,
    #[wire(i8)]
    pub hide_particles: i8,
}

/// An entity gains a potion effect.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEffect", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 29))]
pub struct EntityEffectV1_8 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub effect_id: i8,
    #[wire(i8)]
    pub amplifier: i8,
    #[wire(var_i32)]
    pub duration: i32,
    #[wire(u8)]
    pub hide_particles: bool,
}

/// An entity gains a potion effect.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEffect", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 29))]
pub struct EntityEffectV1_7 {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub effect_id: i8,
    #[wire(i8)]
    pub amplifier: i8,
    #[wire(i16)]
    pub duration: i16,
}

/// An entity loses a potion effect.
#[cfg(since = "1.18.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.RemoveEntityEffect",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.18.2".."1.19", command = 59))]
#[wire(revision("1.19".."1.19.1", command = 57))]
#[wire(revision("1.19.2".."1.19.3", command = 60))]
#[wire(revision("1.19.3".."1.19.4", command = 59))]
#[wire(revision("1.19.4".."1.20.2", command = 63))]
#[wire(revision("1.20.2".."1.20.5", command = 65))]
#[wire(revision("1.20.5".."1.21.2", command = 67))]
#[wire(revision("1.21.3".."1.21.5", command = 72))]
#[wire(revision("1.21.5".."1.21.9", command = 71))]
#[wire(revision("1.21.9".."1.22", command = 76))]
#[wire(revision("26.1".."26.2", command = 78))]
pub struct RemoveEntityEffect {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(var_i32)]
    pub effect_id: i32,
}

/// An entity loses a potion effect.
#[cfg(all(since = "1.8", before = "1.18.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.RemoveEntityEffect",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.8".."1.9", command = 30))]
#[wire(revision("1.9".."1.12", command = 49))]
#[wire(revision("1.12".."1.12.1", command = 50))]
#[wire(revision("1.12.1".."1.13", command = 51))]
#[wire(revision("1.13".."1.14", command = 54))]
#[wire(revision("1.14".."1.15", command = 56))]
#[wire(revision("1.15".."1.16", command = 57))]
#[wire(revision("1.16".."1.16.2", command = 56))]
#[wire(revision("1.16.2".."1.17", command = 55))]
#[wire(revision("1.17".."1.18.2", command = 59))]
pub struct RemoveEntityEffectV1_8 {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub effect_id: i8,
}

/// An entity loses a potion effect.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.RemoveEntityEffect",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.7".."1.8", command = 30))]
pub struct RemoveEntityEffectV1_7 {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(i8)]
    pub effect_id: i8,
}

/// An entity's NBT.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UpdateEntityNbt", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 73))]
pub struct UpdateEntityNbt<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    pub tag: NbtEntry<'a>,
}
