//! The client's own options.

use super::*;

/// The player's language, view distance, chat options and skin.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_server.Settings",
    to_server,
    state = configuration,
    msb_first
)]
#[wire(revision("1.21.3".."26.2", command = 0))]
pub struct ConfigurationSettings<'a> {
    #[wire(utf8, size = var_i32)]
    pub locale: &'a str,
    #[wire(i8)]
    pub view_distance: i8,
    #[wire(var_i32)]
    pub chat_flags: ChatVisibility,
    #[wire(u8)]
    pub chat_colors: bool,
    #[wire(u8)]
    pub skin_parts: SkinParts,
    #[wire(var_i32)]
    pub main_hand: MainHand,
    #[wire(u8)]
    pub enable_text_filtering: bool,
    #[wire(u8)]
    pub enable_server_listing: bool,
    #[wire(var_i32)]
    pub particle_status: ConfigurationSettingsParticleStatus,
}

#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConfigurationSettingsParticleStatus {
    #[wire(value = 0)]
    All,
    #[wire(value = 1)]
    Decreased,
    #[wire(value = 2)]
    Minimal,
    #[wire(other)]
    Other(i32),
}

/// The player's language, view distance, chat options and skin.
#[cfg(all(since = "1.20.2", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_server.Settings",
    to_server,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.2".."1.21.2", command = 0))]
pub struct ConfigurationSettingsV1_20_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub locale: &'a str,
    #[wire(i8)]
    pub view_distance: i8,
    #[wire(var_i32)]
    pub chat_flags: ChatVisibility,
    #[wire(u8)]
    pub chat_colors: bool,
    #[wire(u8)]
    pub skin_parts: SkinParts,
    #[wire(var_i32)]
    pub main_hand: MainHand,
    #[wire(u8)]
    pub enable_text_filtering: bool,
    #[wire(u8)]
    pub enable_server_listing: bool,
}

/// The player's language, view distance, chat options and skin.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Settings", to_server, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.6", command = 12))]
#[wire(revision("1.21.6".."1.22", command = 13))]
#[wire(revision("26.1".."26.2", command = 14))]
pub struct Settings<'a> {
    #[wire(utf8, size = var_i32)]
    pub locale: &'a str,
    #[wire(i8)]
    pub view_distance: i8,
    #[wire(var_i32)]
    pub chat_flags: ChatVisibility,
    #[wire(u8)]
    pub chat_colors: bool,
    #[wire(u8)]
    pub skin_parts: SkinParts,
    #[wire(var_i32)]
    pub main_hand: MainHand,
    #[wire(u8)]
    pub enable_text_filtering: bool,
    #[wire(u8)]
    pub enable_server_listing: bool,
    #[wire(var_i32)]
    pub particle_status: ConfigurationSettingsParticleStatus,
}

/// The player's language, view distance, chat options and skin.
#[cfg(all(since = "1.18", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Settings", to_server, state = play, msb_first)]
#[wire(revision("1.18".."1.19", command = 5))]
#[wire(revision("1.19".."1.19.1", command = 7))]
#[wire(revision("1.19.2".."1.19.3", command = 8))]
#[wire(revision("1.19.3".."1.19.4", command = 7))]
#[wire(revision("1.19.4".."1.20.2", command = 8))]
#[wire(revision("1.20.2".."1.20.5", command = 9))]
#[wire(revision("1.20.5".."1.21.2", command = 10))]
pub struct SettingsV1_18<'a> {
    #[wire(utf8, size = var_i32)]
    pub locale: &'a str,
    #[wire(i8)]
    pub view_distance: i8,
    #[wire(var_i32)]
    pub chat_flags: ChatVisibility,
    #[wire(u8)]
    pub chat_colors: bool,
    #[wire(u8)]
    pub skin_parts: SkinParts,
    #[wire(var_i32)]
    pub main_hand: MainHand,
    #[wire(u8)]
    pub enable_text_filtering: bool,
    #[wire(u8)]
    pub enable_server_listing: bool,
}

/// The player's language, view distance, chat options and skin.
#[cfg(all(since = "1.17", before = "1.18"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Settings", to_server, state = play, msb_first)]
#[wire(revision("1.17".."1.18", command = 5))]
pub struct SettingsV1_17<'a> {
    #[wire(utf8, size = var_i32)]
    pub locale: &'a str,
    #[wire(i8)]
    pub view_distance: i8,
    #[wire(var_i32)]
    pub chat_flags: ChatVisibility,
    #[wire(u8)]
    pub chat_colors: bool,
    #[wire(u8)]
    pub skin_parts: SkinParts,
    #[wire(var_i32)]
    pub main_hand: MainHand,
    #[wire(u8)]
    pub disable_text_filtering: bool,
}

/// The player's language, view distance, chat options and skin.
#[cfg(all(since = "1.9", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Settings", to_server, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 4))]
#[wire(revision("1.12".."1.12.1", command = 5))]
#[wire(revision("1.12.1".."1.14", command = 4))]
#[wire(revision("1.14".."1.17", command = 5))]
pub struct SettingsV1_9<'a> {
    #[wire(utf8, size = var_i32)]
    pub locale: &'a str,
    #[wire(i8)]
    pub view_distance: i8,
    #[wire(var_i32)]
    pub chat_flags: ChatVisibility,
    #[wire(u8)]
    pub chat_colors: bool,
    #[wire(u8)]
    pub skin_parts: SkinParts,
    #[wire(var_i32)]
    pub main_hand: MainHand,
}

/// The player's language, view distance, chat options and skin.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Settings", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 21))]
pub struct SettingsV1_8<'a> {
    #[wire(utf8, size = var_i32)]
    pub locale: &'a str,
    #[wire(i8)]
    pub view_distance: i8,
    #[wire(i8)]
    pub chat_flags: ChatVisibility,
    #[wire(u8)]
    pub chat_colors: bool,
    #[wire(u8)]
    pub skin_parts: SkinParts,
}

/// The player's language, view distance, chat options and skin.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Settings", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 21))]
pub struct SettingsV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub locale: &'a str,
    #[wire(i8)]
    pub view_distance: i8,
    #[wire(i8)]
    pub chat_flags: ChatVisibility,
    #[wire(u8)]
    pub chat_colors: bool,
    #[wire(u8)]
    pub difficulty: DifficultyLevel,
    #[wire(u8)]
    pub show_cape: bool,
}
