//! Advancements. These layouts end with 1.21.3 or earlier.

use super::*;

/// Adds and removes advancements, and gives the player's progress.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Advancements", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 123))]
pub struct AdvancementsV1_21_3<'a> {
    #[wire(u8)]
    pub reset: bool,
    #[wire(count = var_i32)]
    pub advancement_mapping: &'a [AdvancementsAdvancementMappingV1_21_3<'a>],
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub identifiers: &'a [&'a str],
    #[wire(count = var_i32)]
    pub progress_mapping: &'a [AdvancementsProgressMapping<'a>],
}

#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsAdvancementMappingV1_21_3<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    pub value: AdvancementsValueV1_21_3<'a>,
}

#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValueV1_21_3<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub parent_id: Option<&'a str>,
    #[wire(when = u8)]
    pub display_data: Option<AdvancementsDisplayDataV1_21_3<'a>>,
    #[wire(count = var_i32, each(count = var_i32, each(utf8, size = var_i32)))]
    pub requirements: &'a [&'a [&'a str]],
    #[wire(u8)]
    pub sends_telemtry_data: bool,
}

#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsDisplayDataV1_21_3<'a> {
    #[wire(select = u8)]
    pub title: NbtValue<'a>,
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
    pub icon: SlotV1_21_3<'a>,
    #[wire(var_i32)]
    pub frame_type: i32,
    pub flags: AdvancementsFlags,
    #[wire(utf8, size = var_i32, when = flags.has_background_texture)]
    pub background_texture: Option<&'a str>,
    #[wire(f32)]
    pub x_cord: f32,
    #[wire(f32)]
    pub y_cord: f32,
}

/// Adds and removes advancements, and gives the player's progress.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Advancements", to_client, state = play, msb_first)]
#[wire(revision("1.21".."1.21.2", command = 116))]
pub struct AdvancementsV1_21<'a> {
    #[wire(u8)]
    pub reset: bool,
    #[wire(count = var_i32)]
    pub advancement_mapping: &'a [AdvancementsAdvancementMappingV1_21<'a>],
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub identifiers: &'a [&'a str],
    #[wire(count = var_i32)]
    pub progress_mapping: &'a [AdvancementsProgressMapping<'a>],
}

#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsAdvancementMappingV1_21<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    pub value: AdvancementsValueV1_21<'a>,
}

#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValueV1_21<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub parent_id: Option<&'a str>,
    #[wire(when = u8)]
    pub display_data: Option<AdvancementsDisplayDataV1_21<'a>>,
    #[wire(count = var_i32, each(count = var_i32, each(utf8, size = var_i32)))]
    pub requirements: &'a [&'a [&'a str]],
    #[wire(u8)]
    pub sends_telemtry_data: bool,
}

#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsDisplayDataV1_21<'a> {
    #[wire(select = u8)]
    pub title: NbtValue<'a>,
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
    pub icon: SlotV1_21<'a>,
    #[wire(var_i32)]
    pub frame_type: i32,
    pub flags: AdvancementsFlags,
    #[wire(utf8, size = var_i32, when = flags.has_background_texture)]
    pub background_texture: Option<&'a str>,
    #[wire(f32)]
    pub x_cord: f32,
    #[wire(f32)]
    pub y_cord: f32,
}

/// Adds and removes advancements, and gives the player's progress.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Advancements", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21", command = 116))]
pub struct AdvancementsV1_20_5<'a> {
    #[wire(u8)]
    pub reset: bool,
    #[wire(count = var_i32)]
    pub advancement_mapping: &'a [AdvancementsAdvancementMappingV1_20_5<'a>],
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub identifiers: &'a [&'a str],
    #[wire(count = var_i32)]
    pub progress_mapping: &'a [AdvancementsProgressMapping<'a>],
}

#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsAdvancementMappingV1_20_5<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    pub value: AdvancementsValueV1_20_5<'a>,
}

#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValueV1_20_5<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub parent_id: Option<&'a str>,
    #[wire(when = u8)]
    pub display_data: Option<AdvancementsDisplayDataV1_20_5<'a>>,
    #[wire(count = var_i32, each(count = var_i32, each(utf8, size = var_i32)))]
    pub requirements: &'a [&'a [&'a str]],
    #[wire(u8)]
    pub sends_telemtry_data: bool,
}

#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsDisplayDataV1_20_5<'a> {
    #[wire(select = u8)]
    pub title: NbtValue<'a>,
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
    pub icon: SlotV1_20_5<'a>,
    #[wire(var_i32)]
    pub frame_type: i32,
    pub flags: AdvancementsFlags,
    #[wire(utf8, size = var_i32, when = flags.has_background_texture)]
    pub background_texture: Option<&'a str>,
    #[wire(f32)]
    pub x_cord: f32,
    #[wire(f32)]
    pub y_cord: f32,
}

/// Adds and removes advancements, and gives the player's progress.
#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Advancements", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 112))]
pub struct AdvancementsV1_20_3<'a> {
    #[wire(u8)]
    pub reset: bool,
    #[wire(count = var_i32)]
    pub advancement_mapping: &'a [AdvancementsAdvancementMappingV1_20_3<'a>],
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub identifiers: &'a [&'a str],
    #[wire(count = var_i32)]
    pub progress_mapping: &'a [AdvancementsProgressMapping<'a>],
}

#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsAdvancementMappingV1_20_3<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    pub value: AdvancementsValueV1_20_3<'a>,
}

#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValueV1_20_3<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub parent_id: Option<&'a str>,
    #[wire(when = u8)]
    pub display_data: Option<AdvancementsDisplayDataV1_20_3<'a>>,
    #[wire(count = var_i32, each(count = var_i32, each(utf8, size = var_i32)))]
    pub requirements: &'a [&'a [&'a str]],
    #[wire(u8)]
    pub sends_telemtry_data: bool,
}

#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsDisplayDataV1_20_3<'a> {
    #[wire(select = u8)]
    pub title: NbtValue<'a>,
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
    pub icon: SlotV1_20_2<'a>,
    #[wire(var_i32)]
    pub frame_type: i32,
    pub flags: AdvancementsFlagsV1_20_3,
    #[wire(utf8, size = var_i32, when = flags.has_background_texture)]
    pub background_texture: Option<&'a str>,
    #[wire(f32)]
    pub x_cord: f32,
    #[wire(f32)]
    pub y_cord: f32,
}

#[cfg(all(since = "1.12", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsFlagsV1_20_3 {
    #[wire(u29, name = "_unused")]
    pub unused: u32,
    #[wire(u1)]
    pub hidden: bool,
    #[wire(u1, name = "show_toast")]
    pub show_toast: bool,
    #[wire(u1, name = "has_background_texture")]
    pub has_background_texture: bool,
}

/// Adds and removes advancements, and gives the player's progress.
#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Advancements", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.3", command = 108))]
pub struct AdvancementsV1_20_2<'a> {
    #[wire(u8)]
    pub reset: bool,
    #[wire(count = var_i32)]
    pub advancement_mapping: &'a [AdvancementsAdvancementMappingV1_20_2<'a>],
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub identifiers: &'a [&'a str],
    #[wire(count = var_i32)]
    pub progress_mapping: &'a [AdvancementsProgressMapping<'a>],
}

#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsAdvancementMappingV1_20_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    pub value: AdvancementsValueV1_20_2<'a>,
}

#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValueV1_20_2<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub parent_id: Option<&'a str>,
    #[wire(when = u8)]
    pub display_data: Option<AdvancementsDisplayDataV1_20_2<'a>>,
    #[wire(count = var_i32, each(count = var_i32, each(utf8, size = var_i32)))]
    pub requirements: &'a [&'a [&'a str]],
    #[wire(u8)]
    pub sends_telemtry_data: bool,
}

#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsDisplayDataV1_20_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub title: &'a str,
    #[wire(utf8, size = var_i32)]
    pub description: &'a str,
    pub icon: SlotV1_20_2<'a>,
    #[wire(var_i32)]
    pub frame_type: i32,
    pub flags: AdvancementsFlagsV1_20_3,
    #[wire(utf8, size = var_i32, when = flags.has_background_texture)]
    pub background_texture: Option<&'a str>,
    #[wire(f32)]
    pub x_cord: f32,
    #[wire(f32)]
    pub y_cord: f32,
}

/// Adds and removes advancements, and gives the player's progress.
#[cfg(all(since = "1.20", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Advancements", to_client, state = play, msb_first)]
#[wire(revision("1.20".."1.20.2", command = 105))]
pub struct AdvancementsV1_20<'a> {
    #[wire(u8)]
    pub reset: bool,
    #[wire(count = var_i32)]
    pub advancement_mapping: &'a [AdvancementsAdvancementMappingV1_20<'a>],
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub identifiers: &'a [&'a str],
    #[wire(count = var_i32)]
    pub progress_mapping: &'a [AdvancementsProgressMapping<'a>],
}

#[cfg(all(since = "1.20", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsAdvancementMappingV1_20<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    pub value: AdvancementsValueV1_20<'a>,
}

#[cfg(all(since = "1.20", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValueV1_20<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub parent_id: Option<&'a str>,
    #[wire(when = u8)]
    pub display_data: Option<AdvancementsDisplayDataV1_20<'a>>,
    #[wire(count = var_i32)]
    pub criteria: &'a [AdvancementsCriteria<'a>],
    #[wire(count = var_i32, each(count = var_i32, each(utf8, size = var_i32)))]
    pub requirements: &'a [&'a [&'a str]],
    #[wire(u8)]
    pub sends_telemtry_data: bool,
}

#[cfg(all(since = "1.13.2", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsDisplayDataV1_20<'a> {
    #[wire(utf8, size = var_i32)]
    pub title: &'a str,
    #[wire(utf8, size = var_i32)]
    pub description: &'a str,
    pub icon: SlotV1_13_2<'a>,
    #[wire(var_i32)]
    pub frame_type: i32,
    pub flags: AdvancementsFlagsV1_20_3,
    #[wire(utf8, size = var_i32, when = flags.has_background_texture)]
    pub background_texture: Option<&'a str>,
    #[wire(f32)]
    pub x_cord: f32,
    #[wire(f32)]
    pub y_cord: f32,
}

#[cfg(all(since = "1.12", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsCriteria<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
}

/// Adds and removes advancements, and gives the player's progress.
#[cfg(all(since = "1.13.2", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Advancements", to_client, state = play, msb_first)]
#[wire(revision("1.13.2".."1.14", command = 81))]
#[wire(revision("1.14".."1.15", command = 87))]
#[wire(revision("1.15".."1.16", command = 88))]
#[wire(revision("1.16".."1.17", command = 87))]
#[wire(revision("1.17".."1.18", command = 98))]
#[wire(revision("1.18".."1.19", command = 99))]
#[wire(revision("1.19".."1.19.1", command = 100))]
#[wire(revision("1.19.2".."1.19.3", command = 103))]
#[wire(revision("1.19.3".."1.19.4", command = 101))]
#[wire(revision("1.19.4".."1.20", command = 105))]
pub struct AdvancementsV1_13_2<'a> {
    #[wire(u8)]
    pub reset: bool,
    #[wire(count = var_i32)]
    pub advancement_mapping: &'a [AdvancementsAdvancementMappingV1_13_2<'a>],
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub identifiers: &'a [&'a str],
    #[wire(count = var_i32)]
    pub progress_mapping: &'a [AdvancementsProgressMapping<'a>],
}

#[cfg(all(since = "1.13.2", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsAdvancementMappingV1_13_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    pub value: AdvancementsValueV1_13_2<'a>,
}

#[cfg(all(since = "1.13.2", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValueV1_13_2<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub parent_id: Option<&'a str>,
    #[wire(when = u8)]
    pub display_data: Option<AdvancementsDisplayDataV1_20<'a>>,
    #[wire(count = var_i32)]
    pub criteria: &'a [AdvancementsCriteria<'a>],
    #[wire(count = var_i32, each(count = var_i32, each(utf8, size = var_i32)))]
    pub requirements: &'a [&'a [&'a str]],
}
