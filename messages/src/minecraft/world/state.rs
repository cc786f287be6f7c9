//! The time, the difficulty and the rules.

use super::*;

/// The world's age and time of day.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UpdateTime", to_client, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 113))]
pub struct UpdateTime<'a> {
    #[wire(i64)]
    pub age: i64,
    #[wire(count = var_i32)]
    pub clock_updates: &'a [UpdateTimeClockUpdates],
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct UpdateTimeClockUpdates {
    #[wire(var_i32)]
    pub id: i32,
    #[wire(var_i64)]
    pub total_ticks: i64,
    #[wire(f32)]
    pub partial_tick: f32,
    #[wire(f32)]
    pub rate: f32,
}

/// The world's age and time of day.
#[cfg(all(since = "1.21.3", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UpdateTime", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.5", command = 107))]
#[wire(revision("1.21.5".."1.21.9", command = 106))]
#[wire(revision("1.21.9".."1.22", command = 111))]
pub struct UpdateTimeV1_21_3 {
    #[wire(i64)]
    pub age: i64,
    #[wire(i64)]
    pub time: i64,
    #[wire(u8)]
    pub tick_day_time: bool,
}

/// The world's age and time of day.
#[cfg(before = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UpdateTime", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 3))]
#[wire(revision("1.9".."1.12", command = 68))]
#[wire(revision("1.12".."1.12.1", command = 70))]
#[wire(revision("1.12.1".."1.13", command = 71))]
#[wire(revision("1.13".."1.14", command = 74))]
#[wire(revision("1.14".."1.15", command = 78))]
#[wire(revision("1.15".."1.16", command = 79))]
#[wire(revision("1.16".."1.17", command = 78))]
#[wire(revision("1.17".."1.18", command = 88))]
#[wire(revision("1.18".."1.19.1", command = 89))]
#[wire(revision("1.19.2".."1.19.3", command = 92))]
#[wire(revision("1.19.3".."1.19.4", command = 90))]
#[wire(revision("1.19.4".."1.20.2", command = 94))]
#[wire(revision("1.20.2".."1.20.3", command = 96))]
#[wire(revision("1.20.3".."1.20.5", command = 98))]
#[wire(revision("1.20.5".."1.21.2", command = 100))]
pub struct UpdateTimeV1_7 {
    #[wire(i64)]
    pub age: i64,
    #[wire(i64)]
    pub time: i64,
}

/// The world's difficulty.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Difficulty", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."26.2", command = 10))]
pub struct Difficulty {
    #[wire(var_i32)]
    pub difficulty: DifficultyKind,
    #[wire(u8)]
    pub difficulty_locked: bool,
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DifficultyKind {
    #[wire(value = 0)]
    Peaceful,
    #[wire(value = 1)]
    Easy,
    #[wire(value = 2)]
    Normal,
    #[wire(value = 3)]
    Hard,
    #[wire(other)]
    Other(i32),
}

/// The world's difficulty.
#[cfg(all(since = "1.14", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Difficulty", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 13))]
#[wire(revision("1.15".."1.16", command = 14))]
#[wire(revision("1.16".."1.17", command = 13))]
#[wire(revision("1.17".."1.19", command = 14))]
#[wire(revision("1.19".."1.19.4", command = 11))]
#[wire(revision("1.19.4".."1.20.2", command = 12))]
#[wire(revision("1.20.2".."1.21.5", command = 11))]
#[wire(revision("1.21.5".."1.21.6", command = 10))]
pub struct DifficultyV1_14 {
    #[wire(u8)]
    pub difficulty: DifficultyKindV1_14,
    #[wire(u8)]
    pub difficulty_locked: bool,
}

#[cfg(all(since = "1.8", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DifficultyKindV1_14 {
    #[wire(value = 0)]
    Peaceful,
    #[wire(value = 1)]
    Easy,
    #[wire(value = 2)]
    Normal,
    #[wire(value = 3)]
    Hard,
    #[wire(other)]
    Other(u8),
}

/// The world's difficulty.
#[cfg(all(since = "1.8", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Difficulty", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 65))]
#[wire(revision("1.9".."1.14", command = 13))]
pub struct DifficultyV1_8 {
    #[wire(u8)]
    pub difficulty: DifficultyKindV1_14,
}

/// Asks for a difficulty.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetDifficulty", to_server, state = play, msb_first)]
#[wire(revision("1.21.6".."1.22", command = 3))]
#[wire(revision("26.1".."26.2", command = 4))]
pub struct SetDifficulty {
    #[wire(var_i32)]
    pub new_difficulty: DifficultyKind,
}

/// Asks for a difficulty.
#[cfg(all(since = "1.14", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetDifficulty", to_server, state = play, msb_first)]
#[wire(revision("1.14".."1.21.2", command = 2))]
#[wire(revision("1.21.3".."1.21.6", command = 3))]
pub struct SetDifficultyV1_14 {
    #[wire(u8)]
    pub new_difficulty: DifficultyKindV1_14,
}

/// Asks to lock the difficulty.
#[cfg(since = "1.14")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.LockDifficulty", to_server, state = play, msb_first)]
#[wire(revision("1.14".."1.16", command = 16))]
#[wire(revision("1.16".."1.17", command = 17))]
#[wire(revision("1.17".."1.19", command = 16))]
#[wire(revision("1.19".."1.19.1", command = 18))]
#[wire(revision("1.19.2".."1.19.3", command = 19))]
#[wire(revision("1.19.3".."1.19.4", command = 18))]
#[wire(revision("1.19.4".."1.20.2", command = 19))]
#[wire(revision("1.20.2".."1.20.3", command = 21))]
#[wire(revision("1.20.3".."1.20.5", command = 22))]
#[wire(revision("1.20.5".."1.21.2", command = 25))]
#[wire(revision("1.21.3".."1.21.6", command = 27))]
#[wire(revision("1.21.6".."1.22", command = 28))]
#[wire(revision("26.1".."26.2", command = 29))]
pub struct LockDifficulty {
    #[wire(u8)]
    pub locked: bool,
}

/// Where compasses point.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnPosition", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.22", command = 95))]
#[wire(revision("26.1".."26.2", command = 97))]
pub struct SpawnPosition<'a> {
    pub global_pos: GlobalPos<'a>,
    #[wire(f32)]
    pub yaw: f32,
    #[wire(f32)]
    pub pitch: f32,
}

/// Where compasses point.
#[cfg(all(since = "1.17", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnPosition", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.19", command = 75))]
#[wire(revision("1.19".."1.19.1", command = 74))]
#[wire(revision("1.19.2".."1.19.3", command = 77))]
#[wire(revision("1.19.3".."1.19.4", command = 76))]
#[wire(revision("1.19.4".."1.20.2", command = 80))]
#[wire(revision("1.20.2".."1.20.3", command = 82))]
#[wire(revision("1.20.3".."1.20.5", command = 84))]
#[wire(revision("1.20.5".."1.21.2", command = 86))]
#[wire(revision("1.21.3".."1.21.5", command = 91))]
#[wire(revision("1.21.5".."1.21.9", command = 90))]
pub struct SpawnPositionV1_17 {
    pub location: Position,
    #[wire(f32)]
    pub angle: f32,
}

/// Where compasses point.
#[cfg(all(since = "1.14", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnPosition", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 77))]
#[wire(revision("1.15".."1.16", command = 78))]
#[wire(revision("1.16".."1.17", command = 66))]
pub struct SpawnPositionV1_14 {
    pub location: Position,
}

/// Where compasses point.
#[cfg(all(since = "1.8", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnPosition", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 5))]
#[wire(revision("1.9".."1.12", command = 67))]
#[wire(revision("1.12".."1.12.1", command = 69))]
#[wire(revision("1.12.1".."1.13", command = 70))]
#[wire(revision("1.13".."1.14", command = 73))]
pub struct SpawnPositionV1_8 {
    pub location: PositionV1_8,
}

/// Where compasses point.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SpawnPosition", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 5))]
pub struct SpawnPositionV1_7 {
    pub location: PositionIii,
}

/// The tick rate, and whether ticks are frozen.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetTickingState", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 110))]
#[wire(revision("1.20.5".."1.21.2", command = 113))]
#[wire(revision("1.21.3".."1.21.9", command = 120))]
#[wire(revision("1.21.9".."1.22", command = 125))]
#[wire(revision("26.1".."26.2", command = 127))]
pub struct SetTickingState {
    #[wire(f32, name = "tick_rate")]
    pub tick_rate: f32,
    #[wire(u8, name = "is_frozen")]
    pub is_frozen: bool,
}

/// Runs some ticks while they are frozen.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.StepTick", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 111))]
#[wire(revision("1.20.5".."1.21.2", command = 114))]
#[wire(revision("1.21.3".."1.21.9", command = 121))]
#[wire(revision("1.21.9".."1.22", command = 126))]
#[wire(revision("26.1".."26.2", command = 128))]
pub struct StepTick {
    #[wire(var_i32, name = "tick_steps")]
    pub tick_steps: i32,
}

/// The values of the game rules.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.GameRuleValues", to_client, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 39))]
pub struct GameRuleValues<'a> {
    #[wire(count = var_i32)]
    pub values: &'a [GameRule<'a>],
}

/// Asks to change game rules.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetGameRule", to_server, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 57))]
pub struct SetGameRule<'a> {
    #[wire(count = var_i32)]
    pub entries: &'a [GameRule<'a>],
}

/// A game rule and its value.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct GameRule<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(utf8, size = var_i32)]
    pub value: &'a str,
}
