//! Dying and coming back. These layouts end with 1.13.2 or earlier.

use super::*;

/// Moves the player to a world, anew.
#[cfg(before = "1.14")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Respawn", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 7))]
#[wire(revision("1.9".."1.12", command = 51))]
#[wire(revision("1.12".."1.12.1", command = 52))]
#[wire(revision("1.12.1".."1.13", command = 53))]
#[wire(revision("1.13".."1.14", command = 56))]
pub struct RespawnV1_7<'a> {
    #[wire(i32)]
    pub dimension: i32,
    #[wire(u8)]
    pub difficulty: DifficultyLevel,
    #[wire(u8)]
    pub gamemode: GameMode,
    #[wire(utf8, size = var_i32)]
    pub level_type: &'a str,
}

/// Asks to respawn, or for statistics.
#[cfg(all(since = "1.9", before = "1.12"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ClientCommand", to_server, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 3))]
pub struct ClientCommandV1_9 {
    #[wire(var_i32)]
    pub action_id: ClientCommandActionIdV1_9,
}

#[cfg(all(since = "1.8", before = "1.12"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClientCommandActionIdV1_9 {
    #[wire(value = 0)]
    PerformRespawn,
    #[wire(value = 1)]
    RequestStats,
    #[wire(value = 2)]
    OpenInventoryAchievement,
    #[wire(other)]
    Other(i32),
}

/// Asks to respawn, or for statistics.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ClientCommand", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 22))]
pub struct ClientCommandV1_8 {
    #[wire(var_i32)]
    pub payload: ClientCommandActionIdV1_9,
}

/// Asks to respawn, or for statistics.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ClientCommand", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 22))]
pub struct ClientCommandV1_7 {
    #[wire(i8)]
    pub payload: ClientCommandPayload,
}

#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClientCommandPayload {
    #[wire(value = 0)]
    PerformRespawn,
    #[wire(value = 1)]
    RequestStats,
    #[wire(value = 2)]
    OpenInventoryAchievement,
    #[wire(other)]
    Other(i8),
}
