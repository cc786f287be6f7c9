//! Advancements.

use super::*;

/// Adds and removes advancements, and gives the player's progress.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Advancements", to_client, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 130))]
pub struct Advancements<'a> {
    #[wire(u8)]
    pub reset: bool,
    #[wire(count = var_i32)]
    pub advancement_mapping: &'a [AdvancementsAdvancementMapping<'a>],
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub identifiers: &'a [&'a str],
    #[wire(count = var_i32)]
    pub progress_mapping: &'a [AdvancementsProgressMapping<'a>],
    #[wire(u8)]
    pub show_advancements: bool,
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsAdvancementMapping<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    pub value: AdvancementsValue<'a>,
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValue<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub parent_id: Option<&'a str>,
    #[wire(when = u8)]
    pub display_data: Option<AdvancementsDisplayData<'a>>,
    #[wire(count = var_i32, each(count = var_i32, each(utf8, size = var_i32)))]
    pub requirements: &'a [&'a [&'a str]],
    #[wire(u8)]
    pub sends_telemtry_data: bool,
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsDisplayData<'a> {
    #[wire(select = u8)]
    pub title: NbtValue<'a>,
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
    pub icon: ItemStackTemplate<'a>,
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

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsFlags {
    #[wire(u29)]
    pub unused: u32,
    #[wire(u1)]
    pub hidden: bool,
    #[wire(u1, name = "show_toast")]
    pub show_toast: bool,
    #[wire(u1, name = "has_background_texture")]
    pub has_background_texture: bool,
}

#[cfg(since = "1.12")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsProgressMapping<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    #[wire(count = var_i32)]
    pub value: &'a [AdvancementsValueV26_1<'a>],
}

#[cfg(since = "1.12")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValueV26_1<'a> {
    #[wire(utf8, size = var_i32)]
    pub criterion_identifier: &'a str,
    #[wire(i64, when = u8)]
    pub criterion_progress: Option<i64>,
}

/// Adds and removes advancements, and gives the player's progress.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Advancements", to_client, state = play, msb_first)]
#[wire(revision("1.21.11".."1.22", command = 128))]
pub struct AdvancementsV1_21_11<'a> {
    #[wire(u8)]
    pub reset: bool,
    #[wire(count = var_i32)]
    pub advancement_mapping: &'a [AdvancementsAdvancementMappingV1_21_11<'a>],
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub identifiers: &'a [&'a str],
    #[wire(count = var_i32)]
    pub progress_mapping: &'a [AdvancementsProgressMapping<'a>],
    #[wire(u8)]
    pub show_advancements: bool,
}

#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsAdvancementMappingV1_21_11<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    pub value: AdvancementsValueV1_21_11<'a>,
}

#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValueV1_21_11<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub parent_id: Option<&'a str>,
    #[wire(when = u8)]
    pub display_data: Option<AdvancementsDisplayDataV1_21_11<'a>>,
    #[wire(count = var_i32, each(count = var_i32, each(utf8, size = var_i32)))]
    pub requirements: &'a [&'a [&'a str]],
    #[wire(u8)]
    pub sends_telemtry_data: bool,
}

#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsDisplayDataV1_21_11<'a> {
    #[wire(select = u8)]
    pub title: NbtValue<'a>,
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
    pub icon: SlotV1_21_11<'a>,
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
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Advancements", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.21.11", command = 128))]
pub struct AdvancementsV1_21_9<'a> {
    #[wire(u8)]
    pub reset: bool,
    #[wire(count = var_i32)]
    pub advancement_mapping: &'a [AdvancementsAdvancementMappingV1_21_9<'a>],
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub identifiers: &'a [&'a str],
    #[wire(count = var_i32)]
    pub progress_mapping: &'a [AdvancementsProgressMapping<'a>],
    #[wire(u8)]
    pub show_advancements: bool,
}

#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsAdvancementMappingV1_21_9<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    pub value: AdvancementsValueV1_21_9<'a>,
}

#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValueV1_21_9<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub parent_id: Option<&'a str>,
    #[wire(when = u8)]
    pub display_data: Option<AdvancementsDisplayDataV1_21_9<'a>>,
    #[wire(count = var_i32, each(count = var_i32, each(utf8, size = var_i32)))]
    pub requirements: &'a [&'a [&'a str]],
    #[wire(u8)]
    pub sends_telemtry_data: bool,
}

#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsDisplayDataV1_21_9<'a> {
    #[wire(select = u8)]
    pub title: NbtValue<'a>,
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
    pub icon: SlotV1_21_9<'a>,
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
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Advancements", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 123))]
pub struct AdvancementsV1_21_6<'a> {
    #[wire(u8)]
    pub reset: bool,
    #[wire(count = var_i32)]
    pub advancement_mapping: &'a [AdvancementsAdvancementMappingV1_21_6<'a>],
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub identifiers: &'a [&'a str],
    #[wire(count = var_i32)]
    pub progress_mapping: &'a [AdvancementsProgressMapping<'a>],
    #[wire(u8)]
    pub show_advancements: bool,
}

#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsAdvancementMappingV1_21_6<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    pub value: AdvancementsValueV1_21_6<'a>,
}

#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValueV1_21_6<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub parent_id: Option<&'a str>,
    #[wire(when = u8)]
    pub display_data: Option<AdvancementsDisplayDataV1_21_6<'a>>,
    #[wire(count = var_i32, each(count = var_i32, each(utf8, size = var_i32)))]
    pub requirements: &'a [&'a [&'a str]],
    #[wire(u8)]
    pub sends_telemtry_data: bool,
}

#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsDisplayDataV1_21_6<'a> {
    #[wire(select = u8)]
    pub title: NbtValue<'a>,
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
    pub icon: SlotV1_21_6<'a>,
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
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Advancements", to_client, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 123))]
pub struct AdvancementsV1_21_5<'a> {
    #[wire(u8)]
    pub reset: bool,
    #[wire(count = var_i32)]
    pub advancement_mapping: &'a [AdvancementsAdvancementMappingV1_21_5<'a>],
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub identifiers: &'a [&'a str],
    #[wire(count = var_i32)]
    pub progress_mapping: &'a [AdvancementsProgressMapping<'a>],
    #[wire(u8)]
    pub show_advancements: bool,
}

#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsAdvancementMappingV1_21_5<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    pub value: AdvancementsValueV1_21_5<'a>,
}

#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValueV1_21_5<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub parent_id: Option<&'a str>,
    #[wire(when = u8)]
    pub display_data: Option<AdvancementsDisplayDataV1_21_5<'a>>,
    #[wire(count = var_i32, each(count = var_i32, each(utf8, size = var_i32)))]
    pub requirements: &'a [&'a [&'a str]],
    #[wire(u8)]
    pub sends_telemtry_data: bool,
}

#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsDisplayDataV1_21_5<'a> {
    #[wire(select = u8)]
    pub title: NbtValue<'a>,
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
    pub icon: SlotV1_21_5<'a>,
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
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Advancements", to_client, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.5", command = 123))]
pub struct AdvancementsV1_21_4<'a> {
    #[wire(u8)]
    pub reset: bool,
    #[wire(count = var_i32)]
    pub advancement_mapping: &'a [AdvancementsAdvancementMappingV1_21_4<'a>],
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub identifiers: &'a [&'a str],
    #[wire(count = var_i32)]
    pub progress_mapping: &'a [AdvancementsProgressMapping<'a>],
}

#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsAdvancementMappingV1_21_4<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    pub value: AdvancementsValueV1_21_4<'a>,
}

#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValueV1_21_4<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub parent_id: Option<&'a str>,
    #[wire(when = u8)]
    pub display_data: Option<AdvancementsDisplayDataV1_21_4<'a>>,
    #[wire(count = var_i32, each(count = var_i32, each(utf8, size = var_i32)))]
    pub requirements: &'a [&'a [&'a str]],
    #[wire(u8)]
    pub sends_telemtry_data: bool,
}

#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsDisplayDataV1_21_4<'a> {
    #[wire(select = u8)]
    pub title: NbtValue<'a>,
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
    pub icon: SlotV1_21_4<'a>,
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
