//! The player's health, experience and abilities. These layouts end with 1.14.4 or earlier.

use super::*;

/// The player's health and food.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UpdateHealth", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 6))]
pub struct UpdateHealthV1_7 {
    #[wire(f32)]
    pub health: f32,
    #[wire(i16)]
    pub food: i16,
    #[wire(f32)]
    pub food_saturation: f32,
}

/// The player's experience.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Experience", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 31))]
pub struct ExperienceV1_7 {
    #[wire(f32)]
    pub experience_bar: f32,
    #[wire(i16)]
    pub level: i16,
    #[wire(i16)]
    pub total_experience: i16,
}

/// A change of weather or game mode, or another small event.
#[cfg(all(since = "1.13", before = "1.15"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.GameStateChange", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 32))]
#[wire(revision("1.14".."1.15", command = 30))]
pub struct GameStateChangeV1_13 {
    #[wire(u8)]
    pub reason: GameStateChangeReasonV1_13,
    #[wire(f32)]
    pub game_mode: f32,
}

#[cfg(all(since = "1.13", before = "1.15"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStateChangeReasonV1_13 {
    #[wire(value = 0)]
    NoRespawnBlockAvailable,
    #[wire(value = 1)]
    StartRaining,
    #[wire(value = 2)]
    StopRaining,
    #[wire(value = 3)]
    ChangeGameMode,
    #[wire(value = 4)]
    WinGame,
    #[wire(value = 5)]
    DemoEvent,
    #[wire(value = 6)]
    PlayArrowHitSound,
    #[wire(value = 7)]
    RainLevelChange,
    #[wire(value = 8)]
    ThunderLevelChange,
    #[wire(value = 9)]
    PufferFishSting,
    #[wire(value = 10)]
    GuardianElderEffect,
    #[wire(other)]
    Other(u8),
}

/// A change of weather or game mode, or another small event.
#[cfg(all(since = "1.8", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.GameStateChange", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 43))]
#[wire(revision("1.9".."1.13", command = 30))]
pub struct GameStateChangeV1_8 {
    #[wire(u8)]
    pub reason: GameStateChangeReasonV1_8,
    #[wire(f32)]
    pub game_mode: f32,
}

#[cfg(all(since = "1.8", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStateChangeReasonV1_8 {
    #[wire(value = 0)]
    NoRespawnBlockAvailable,
    #[wire(value = 1)]
    StartRaining,
    #[wire(value = 2)]
    StopRaining,
    #[wire(value = 3)]
    ChangeGameMode,
    #[wire(value = 4)]
    WinGame,
    #[wire(value = 5)]
    DemoEvent,
    #[wire(value = 6)]
    PlayArrowHitSound,
    #[wire(value = 7)]
    RainLevelChange,
    #[wire(value = 8)]
    ThunderLevelChange,
    #[wire(value = 10)]
    GuardianElderEffect,
    #[wire(other)]
    Other(u8),
}

/// A change of weather or game mode, or another small event.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.GameStateChange", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 43))]
pub struct GameStateChangeV1_7 {
    #[wire(u8)]
    pub reason: GameStateChangeReasonV1_7,
    #[wire(f32)]
    pub game_mode: f32,
}

#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStateChangeReasonV1_7 {
    #[wire(value = 0)]
    NoRespawnBlockAvailable,
    #[wire(value = 1)]
    StartRaining,
    #[wire(value = 2)]
    StopRaining,
    #[wire(value = 3)]
    ChangeGameMode,
    #[wire(value = 4)]
    WinGame,
    #[wire(value = 5)]
    DemoEvent,
    #[wire(value = 6)]
    PlayArrowHitSound,
    #[wire(value = 7)]
    RainLevelChange,
    #[wire(value = 8)]
    ThunderLevelChange,
    #[wire(other)]
    Other(u8),
}

/// The player's statistics.
#[cfg(before = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Statistics", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 55))]
#[wire(revision("1.9".."1.13", command = 7))]
pub struct StatisticsV1_7<'a> {
    #[wire(count = var_i32)]
    pub entries: &'a [StatisticsEntriesV1_7<'a>],
}

#[cfg(before = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct StatisticsEntriesV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(var_i32)]
    pub value: i32,
}
