//! The player's health, experience and abilities.

use super::*;

/// What the player may do, and how fast.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Abilities", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 57))]
#[wire(revision("1.9".."1.12.1", command = 43))]
#[wire(revision("1.12.1".."1.13", command = 44))]
#[wire(revision("1.13".."1.14", command = 46))]
#[wire(revision("1.14".."1.15", command = 49))]
#[wire(revision("1.15".."1.16", command = 50))]
#[wire(revision("1.16".."1.16.2", command = 49))]
#[wire(revision("1.16.2".."1.17", command = 48))]
#[wire(revision("1.17".."1.19", command = 50))]
#[wire(revision("1.19".."1.19.1", command = 47))]
#[wire(revision("1.19.2".."1.19.3", command = 49))]
#[wire(revision("1.19.3".."1.19.4", command = 48))]
#[wire(revision("1.19.4".."1.20.2", command = 52))]
#[wire(revision("1.20.2".."1.20.5", command = 54))]
#[wire(revision("1.20.5".."1.21.2", command = 56))]
#[wire(revision("1.21.3".."1.21.5", command = 58))]
#[wire(revision("1.21.5".."1.21.9", command = 57))]
#[wire(revision("1.21.9".."1.22", command = 62))]
#[wire(revision("26.1".."26.2", command = 64))]
pub struct AbilitiesToClient {
    #[wire(i8)]
    pub flags: AbilityFlags,
    #[wire(f32)]
    pub flying_speed: f32,
    #[wire(f32)]
    pub walking_speed: f32,
}

/// The player starts or stops flying.
#[cfg(since = "1.16")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Abilities", to_server, state = play, msb_first)]
#[wire(revision("1.16".."1.17", command = 26))]
#[wire(revision("1.17".."1.19", command = 25))]
#[wire(revision("1.19".."1.19.1", command = 27))]
#[wire(revision("1.19.2".."1.19.3", command = 28))]
#[wire(revision("1.19.3".."1.19.4", command = 27))]
#[wire(revision("1.19.4".."1.20.2", command = 28))]
#[wire(revision("1.20.2".."1.20.3", command = 31))]
#[wire(revision("1.20.3".."1.20.5", command = 32))]
#[wire(revision("1.20.5".."1.21.2", command = 35))]
#[wire(revision("1.21.3".."1.21.4", command = 37))]
#[wire(revision("1.21.4".."1.21.6", command = 38))]
#[wire(revision("1.21.6".."1.22", command = 39))]
#[wire(revision("26.1".."26.2", command = 40))]
pub struct AbilitiesToServer {
    #[wire(i8)]
    pub flags: AbilityFlags,
}

/// The player starts or stops flying.
#[cfg(before = "1.16")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Abilities", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 19))]
#[wire(revision("1.9".."1.12", command = 18))]
#[wire(revision("1.12".."1.13", command = 19))]
#[wire(revision("1.13".."1.14", command = 23))]
#[wire(revision("1.14".."1.16", command = 25))]
pub struct AbilitiesToServerV1_7 {
    #[wire(i8)]
    pub flags: AbilityFlags,
    #[wire(f32)]
    pub flying_speed: f32,
    #[wire(f32)]
    pub walking_speed: f32,
}

/// The player's health and food.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UpdateHealth", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 6))]
#[wire(revision("1.9".."1.12", command = 62))]
#[wire(revision("1.12".."1.12.1", command = 64))]
#[wire(revision("1.12.1".."1.13", command = 65))]
#[wire(revision("1.13".."1.14", command = 68))]
#[wire(revision("1.14".."1.15", command = 72))]
#[wire(revision("1.15".."1.17", command = 73))]
#[wire(revision("1.17".."1.19.1", command = 82))]
#[wire(revision("1.19.2".."1.19.3", command = 85))]
#[wire(revision("1.19.3".."1.19.4", command = 83))]
#[wire(revision("1.19.4".."1.20.2", command = 87))]
#[wire(revision("1.20.2".."1.20.3", command = 89))]
#[wire(revision("1.20.3".."1.20.5", command = 91))]
#[wire(revision("1.20.5".."1.21.2", command = 93))]
#[wire(revision("1.21.3".."1.21.5", command = 98))]
#[wire(revision("1.21.5".."1.21.9", command = 97))]
#[wire(revision("1.21.9".."1.22", command = 102))]
#[wire(revision("26.1".."26.2", command = 104))]
pub struct UpdateHealth {
    #[wire(f32)]
    pub health: f32,
    #[wire(var_i32)]
    pub food: i32,
    #[wire(f32)]
    pub food_saturation: f32,
}

/// The player's experience.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Experience", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 31))]
#[wire(revision("1.9".."1.12", command = 61))]
#[wire(revision("1.12".."1.12.1", command = 63))]
#[wire(revision("1.12.1".."1.13", command = 64))]
#[wire(revision("1.13".."1.14", command = 67))]
#[wire(revision("1.14".."1.15", command = 71))]
#[wire(revision("1.15".."1.17", command = 72))]
#[wire(revision("1.17".."1.19.1", command = 81))]
#[wire(revision("1.19.2".."1.19.3", command = 84))]
#[wire(revision("1.19.3".."1.19.4", command = 82))]
#[wire(revision("1.19.4".."1.20.2", command = 86))]
#[wire(revision("1.20.2".."1.20.3", command = 88))]
#[wire(revision("1.20.3".."1.20.5", command = 90))]
#[wire(revision("1.20.5".."1.21.2", command = 92))]
#[wire(revision("1.21.3".."1.21.5", command = 97))]
#[wire(revision("1.21.5".."1.21.9", command = 96))]
#[wire(revision("1.21.9".."1.22", command = 101))]
#[wire(revision("26.1".."26.2", command = 103))]
pub struct Experience {
    #[wire(f32)]
    pub experience_bar: f32,
    #[wire(var_i32)]
    pub level: i32,
    #[wire(var_i32)]
    pub total_experience: i32,
}

/// A change of weather or game mode, or another small event.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.GameStateChange", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 32))]
#[wire(revision("1.20.5".."1.21.2", command = 34))]
#[wire(revision("1.21.3".."1.21.5", command = 35))]
#[wire(revision("1.21.5".."1.21.9", command = 34))]
#[wire(revision("1.21.9".."26.2", command = 38))]
pub struct GameStateChange {
    #[wire(u8)]
    pub reason: GameStateChangeReason,
    #[wire(f32)]
    pub game_mode: f32,
}

#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStateChangeReason {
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
    #[wire(value = 11)]
    ImmediateRespawn,
    #[wire(value = 12)]
    LimitedCrafting,
    #[wire(value = 13)]
    LevelChunksLoadStart,
    #[wire(other)]
    Other(u8),
}

/// A change of weather or game mode, or another small event.
#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.GameStateChange", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.3", command = 32))]
pub struct GameStateChangeV1_20_2 {
    #[wire(u8)]
    pub reason: GameStateChangeReasonV1_20_2,
    #[wire(f32)]
    pub game_mode: f32,
}

#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStateChangeReasonV1_20_2 {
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
    #[wire(value = 11)]
    ImmediateRespawn,
    #[wire(value = 12)]
    LimitedCrafting,
    #[wire(other)]
    Other(u8),
}

/// A change of weather or game mode, or another small event.
#[cfg(all(since = "1.15", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.GameStateChange", to_client, state = play, msb_first)]
#[wire(revision("1.15".."1.16", command = 31))]
#[wire(revision("1.16".."1.16.2", command = 30))]
#[wire(revision("1.16.2".."1.17", command = 29))]
#[wire(revision("1.17".."1.19", command = 30))]
#[wire(revision("1.19".."1.19.1", command = 27))]
#[wire(revision("1.19.2".."1.19.3", command = 29))]
#[wire(revision("1.19.3".."1.19.4", command = 28))]
#[wire(revision("1.19.4".."1.20.2", command = 31))]
pub struct GameStateChangeV1_15 {
    #[wire(u8)]
    pub reason: GameStateChangeReasonV1_15,
    #[wire(f32)]
    pub game_mode: f32,
}

#[cfg(all(since = "1.15", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStateChangeReasonV1_15 {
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
    #[wire(value = 11)]
    ImmediateRespawn,
    #[wire(other)]
    Other(u8),
}

/// Asks for a game mode.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ChangeGamemode", to_server, state = play, msb_first)]
#[wire(revision("1.21.6".."1.22", command = 4))]
#[wire(revision("26.1".."26.2", command = 5))]
pub struct ChangeGamemode {
    #[wire(var_i32)]
    pub mode: ChangeGamemodeMode,
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeGamemodeMode {
    #[wire(value = 0)]
    Survival,
    #[wire(value = 1)]
    Creative,
    #[wire(value = 2)]
    Adventure,
    #[wire(value = 3)]
    Spectator,
    #[wire(other)]
    Other(i32),
}

/// The entity through whose eyes the player looks.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Camera", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 67))]
#[wire(revision("1.9".."1.12", command = 54))]
#[wire(revision("1.12".."1.12.1", command = 56))]
#[wire(revision("1.12.1".."1.13", command = 57))]
#[wire(revision("1.13".."1.14", command = 60))]
#[wire(revision("1.14".."1.15", command = 62))]
#[wire(revision("1.15".."1.16", command = 63))]
#[wire(revision("1.16".."1.17", command = 62))]
#[wire(revision("1.17".."1.19", command = 71))]
#[wire(revision("1.19".."1.19.1", command = 70))]
#[wire(revision("1.19.2".."1.19.3", command = 73))]
#[wire(revision("1.19.3".."1.19.4", command = 72))]
#[wire(revision("1.19.4".."1.20.2", command = 76))]
#[wire(revision("1.20.2".."1.20.3", command = 78))]
#[wire(revision("1.20.3".."1.20.5", command = 80))]
#[wire(revision("1.20.5".."1.21.2", command = 82))]
#[wire(revision("1.21.3".."1.21.5", command = 87))]
#[wire(revision("1.21.5".."1.21.9", command = 86))]
#[wire(revision("1.21.9".."1.22", command = 91))]
#[wire(revision("26.1".."26.2", command = 93))]
pub struct Camera {
    #[wire(var_i32)]
    pub camera_id: i32,
}

/// How long an item cannot be used.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetCooldown", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.5", command = 23))]
#[wire(revision("1.21.5".."26.2", command = 22))]
pub struct SetCooldown<'a> {
    #[wire(utf8, size = var_i32)]
    pub cooldown_group: &'a str,
    #[wire(var_i32)]
    pub cooldown_ticks: i32,
}

/// How long an item cannot be used.
#[cfg(all(since = "1.9", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetCooldown", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.13", command = 23))]
#[wire(revision("1.13".."1.14", command = 24))]
#[wire(revision("1.14".."1.15", command = 23))]
#[wire(revision("1.15".."1.16", command = 24))]
#[wire(revision("1.16".."1.16.2", command = 23))]
#[wire(revision("1.16.2".."1.17", command = 22))]
#[wire(revision("1.17".."1.19", command = 23))]
#[wire(revision("1.19".."1.19.3", command = 20))]
#[wire(revision("1.19.3".."1.19.4", command = 19))]
#[wire(revision("1.19.4".."1.20.2", command = 21))]
#[wire(revision("1.20.2".."1.20.5", command = 22))]
#[wire(revision("1.20.5".."1.21.2", command = 23))]
pub struct SetCooldownV1_9 {
    #[wire(var_i32, name = "itemID")]
    pub item_id: i32,
    #[wire(var_i32)]
    pub cooldown_ticks: i32,
}

/// The player's statistics.
#[cfg(since = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Statistics", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.16", command = 7))]
#[wire(revision("1.16".."1.17", command = 6))]
#[wire(revision("1.17".."1.19", command = 7))]
#[wire(revision("1.19".."1.19.4", command = 4))]
#[wire(revision("1.19.4".."1.20.2", command = 5))]
#[wire(revision("1.20.2".."1.21.5", command = 4))]
#[wire(revision("1.21.5".."26.2", command = 3))]
pub struct Statistics<'a> {
    #[wire(count = var_i32)]
    pub entries: &'a [StatisticsEntries],
}

#[cfg(since = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct StatisticsEntries {
    #[wire(var_i32)]
    pub category_id: i32,
    #[wire(var_i32)]
    pub statistic_id: i32,
    #[wire(var_i32)]
    pub value: i32,
}
