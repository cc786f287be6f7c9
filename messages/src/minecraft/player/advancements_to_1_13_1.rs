//! Advancements. These layouts end with 1.13.1 or earlier.

use super::*;

/// Adds and removes advancements, and gives the player's progress.
#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Advancements", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.13.2", command = 81))]
pub struct AdvancementsV1_13<'a> {
    #[wire(u8)]
    pub reset: bool,
    #[wire(count = var_i32)]
    pub advancement_mapping: &'a [AdvancementsAdvancementMappingV1_13<'a>],
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub identifiers: &'a [&'a str],
    #[wire(count = var_i32)]
    pub progress_mapping: &'a [AdvancementsProgressMapping<'a>],
}

#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsAdvancementMappingV1_13<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    pub value: AdvancementsValueV1_13<'a>,
}

#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValueV1_13<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub parent_id: Option<&'a str>,
    #[wire(when = u8)]
    pub display_data: Option<AdvancementsDisplayDataV1_13<'a>>,
    #[wire(count = var_i32)]
    pub criteria: &'a [AdvancementsCriteria<'a>],
    #[wire(count = var_i32, each(count = var_i32, each(utf8, size = var_i32)))]
    pub requirements: &'a [&'a [&'a str]],
}

#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsDisplayDataV1_13<'a> {
    #[wire(utf8, size = var_i32)]
    pub title: &'a str,
    #[wire(utf8, size = var_i32)]
    pub description: &'a str,
    pub icon: SlotV1_13<'a>,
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
#[cfg(all(since = "1.12", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Advancements", to_client, state = play, msb_first)]
#[wire(revision("1.12".."1.12.1", command = 76))]
#[wire(revision("1.12.1".."1.13", command = 77))]
pub struct AdvancementsV1_12<'a> {
    #[wire(u8)]
    pub reset: bool,
    #[wire(count = var_i32)]
    pub advancement_mapping: &'a [AdvancementsAdvancementMappingV1_12<'a>],
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub identifiers: &'a [&'a str],
    #[wire(count = var_i32)]
    pub progress_mapping: &'a [AdvancementsProgressMapping<'a>],
}

#[cfg(all(since = "1.12", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsAdvancementMappingV1_12<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    pub value: AdvancementsValueV1_12<'a>,
}

#[cfg(all(since = "1.12", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsValueV1_12<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub parent_id: Option<&'a str>,
    #[wire(when = u8)]
    pub display_data: Option<AdvancementsDisplayDataV1_12<'a>>,
    #[wire(count = var_i32)]
    pub criteria: &'a [AdvancementsCriteria<'a>],
    #[wire(count = var_i32, each(count = var_i32, each(utf8, size = var_i32)))]
    pub requirements: &'a [&'a [&'a str]],
}

#[cfg(all(since = "1.12", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct AdvancementsDisplayDataV1_12<'a> {
    #[wire(utf8, size = var_i32)]
    pub title: &'a str,
    #[wire(utf8, size = var_i32)]
    pub description: &'a str,
    pub icon: SlotV1_8<'a>,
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
