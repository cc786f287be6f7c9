//! Dying and coming back.

use super::*;

/// Moves the player to a world, anew.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Respawn", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.22", command = 80))]
#[wire(revision("26.1".."26.2", command = 82))]
pub struct Respawn<'a> {
    pub world_state: SpawnInfo<'a>,
    #[wire(u8)]
    pub copy_metadata: u8,
}

/// Moves the player to a world, anew.
#[cfg(all(since = "1.21.3", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Respawn", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.5", command = 76))]
#[wire(revision("1.21.5".."1.21.9", command = 75))]
pub struct RespawnV1_21_3<'a> {
    pub world_state: SpawnInfo<'a>,
    #[wire(u8)]
    pub copy_metadata: u8,
}

/// Moves the player to a world, anew.
#[cfg(all(since = "1.20.5", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Respawn", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21.2", command = 71))]
pub struct RespawnV1_20_5<'a> {
    pub world_state: SpawnInfoV1_20_5<'a>,
    #[wire(u8)]
    pub copy_metadata: u8,
}

/// Moves the player to a world, anew.
#[cfg(all(since = "1.20.2", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Respawn", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.3", command = 67))]
#[wire(revision("1.20.3".."1.20.5", command = 69))]
pub struct RespawnV1_20_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub dimension: &'a str,
    #[wire(utf8, size = var_i32)]
    pub world_name: &'a str,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(i8)]
    pub gamemode: i8,
    #[wire(u8)]
    pub previous_gamemode: u8,
    #[wire(u8)]
    pub is_debug: bool,
    #[wire(u8)]
    pub is_flat: bool,
    #[wire(when = u8)]
    pub death: Option<GlobalPos<'a>>,
    #[wire(var_i32)]
    pub portal_cooldown: i32,
    #[wire(u8)]
    pub copy_metadata: bool,
}

/// Moves the player to a world, anew.
#[cfg(all(since = "1.20", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Respawn", to_client, state = play, msb_first)]
#[wire(revision("1.20".."1.20.2", command = 65))]
pub struct RespawnV1_20<'a> {
    #[wire(utf8, size = var_i32)]
    pub dimension: &'a str,
    #[wire(utf8, size = var_i32)]
    pub world_name: &'a str,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(i8)]
    pub gamemode: i8,
    #[wire(u8)]
    pub previous_gamemode: u8,
    #[wire(u8)]
    pub is_debug: bool,
    #[wire(u8)]
    pub is_flat: bool,
    #[wire(u8)]
    pub copy_metadata: bool,
    #[wire(when = u8)]
    pub death: Option<GlobalPos<'a>>,
    #[wire(var_i32)]
    pub portal_cooldown: i32,
}

/// Moves the player to a world, anew.
#[cfg(all(since = "1.19.2", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Respawn", to_client, state = play, msb_first)]
#[wire(revision("1.19.2".."1.19.3", command = 62))]
#[wire(revision("1.19.3".."1.19.4", command = 61))]
#[wire(revision("1.19.4".."1.20", command = 65))]
pub struct RespawnV1_19_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub dimension: &'a str,
    #[wire(utf8, size = var_i32)]
    pub world_name: &'a str,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(i8)]
    pub gamemode: i8,
    #[wire(u8)]
    pub previous_gamemode: u8,
    #[wire(u8)]
    pub is_debug: bool,
    #[wire(u8)]
    pub is_flat: bool,
    #[wire(u8)]
    pub copy_metadata: bool,
    #[wire(when = u8)]
    pub death: Option<GlobalPos<'a>>,
}

/// Moves the player to a world, anew.
#[cfg(all(since = "1.19", before = "1.19.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Respawn", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 59))]
pub struct RespawnV1_19<'a> {
    #[wire(utf8, size = var_i32)]
    pub dimension: &'a str,
    #[wire(utf8, size = var_i32)]
    pub world_name: &'a str,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(u8)]
    pub gamemode: GameMode,
    #[wire(u8)]
    pub previous_gamemode: u8,
    #[wire(u8)]
    pub is_debug: bool,
    #[wire(u8)]
    pub is_flat: bool,
    #[wire(u8)]
    pub copy_metadata: bool,
    #[wire(when = u8)]
    pub death: Option<GlobalPos<'a>>,
}

/// Moves the player to a world, anew.
#[cfg(all(since = "1.16.2", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Respawn", to_client, state = play, msb_first)]
#[wire(revision("1.16.2".."1.17", command = 57))]
#[wire(revision("1.17".."1.19", command = 61))]
pub struct RespawnV1_16_2<'a> {
    pub dimension: NbtEntry<'a>,
    #[wire(utf8, size = var_i32)]
    pub world_name: &'a str,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(u8)]
    pub gamemode: GameMode,
    #[wire(u8)]
    pub previous_gamemode: u8,
    #[wire(u8)]
    pub is_debug: bool,
    #[wire(u8)]
    pub is_flat: bool,
    #[wire(u8)]
    pub copy_metadata: bool,
}

/// Moves the player to a world, anew.
#[cfg(all(since = "1.16", before = "1.16.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Respawn", to_client, state = play, msb_first)]
#[wire(revision("1.16".."1.16.2", command = 58))]
pub struct RespawnV1_16<'a> {
    #[wire(utf8, size = var_i32)]
    pub dimension: &'a str,
    #[wire(utf8, size = var_i32)]
    pub world_name: &'a str,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(u8)]
    pub gamemode: GameMode,
    #[wire(u8)]
    pub previous_gamemode: u8,
    #[wire(u8)]
    pub is_debug: bool,
    #[wire(u8)]
    pub is_flat: bool,
    #[wire(u8)]
    pub copy_metadata: bool,
}

/// Moves the player to a world, anew.
#[cfg(all(since = "1.15", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Respawn", to_client, state = play, msb_first)]
#[wire(revision("1.15".."1.16", command = 59))]
pub struct RespawnV1_15<'a> {
    #[wire(i32)]
    pub dimension: i32,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(u8)]
    pub gamemode: GameMode,
    #[wire(utf8, size = var_i32)]
    pub level_type: &'a str,
}

/// Moves the player to a world, anew.
#[cfg(all(since = "1.14", before = "1.15"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Respawn", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 58))]
pub struct RespawnV1_14<'a> {
    #[wire(i32)]
    pub dimension: i32,
    #[wire(u8)]
    pub gamemode: GameMode,
    #[wire(utf8, size = var_i32)]
    pub level_type: &'a str,
}

/// Asks to respawn, or for statistics.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ClientCommand", to_server, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 12))]
pub struct ClientCommand {
    #[wire(var_i32)]
    pub action_id: ClientCommandActionId,
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClientCommandActionId {
    #[wire(value = 0)]
    PerformRespawn,
    #[wire(value = 1)]
    RequestStats,
    #[wire(value = 2)]
    RequestGameruleValues,
    #[wire(other)]
    Other(i32),
}

/// Asks to respawn, or for statistics.
#[cfg(all(since = "1.12", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ClientCommand", to_server, state = play, msb_first)]
#[wire(revision("1.12".."1.12.1", command = 4))]
#[wire(revision("1.12.1".."1.14", command = 3))]
#[wire(revision("1.14".."1.19", command = 4))]
#[wire(revision("1.19".."1.19.1", command = 6))]
#[wire(revision("1.19.2".."1.19.3", command = 7))]
#[wire(revision("1.19.3".."1.19.4", command = 6))]
#[wire(revision("1.19.4".."1.20.2", command = 7))]
#[wire(revision("1.20.2".."1.20.5", command = 8))]
#[wire(revision("1.20.5".."1.21.2", command = 9))]
#[wire(revision("1.21.3".."1.21.6", command = 10))]
#[wire(revision("1.21.6".."1.22", command = 11))]
pub struct ClientCommandV1_12 {
    #[wire(var_i32)]
    pub action_id: ClientCommandActionIdV1_12,
}

#[cfg(all(since = "1.12", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClientCommandActionIdV1_12 {
    #[wire(value = 0)]
    PerformRespawn,
    #[wire(value = 1)]
    RequestStats,
    #[wire(other)]
    Other(i32),
}

/// The client has loaded the world.
#[cfg(since = "1.21.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.PlayerLoaded", to_server, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.6", command = 42))]
#[wire(revision("1.21.6".."1.22", command = 43))]
#[wire(revision("26.1".."26.2", command = 44))]
pub struct PlayerLoaded;

/// A fight starts, ends, or ends in the player's death.
#[cfg(all(since = "1.8", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.CombatEvent", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 66))]
#[wire(revision("1.9".."1.12.1", command = 44))]
#[wire(revision("1.12.1".."1.13", command = 45))]
#[wire(revision("1.13".."1.14", command = 47))]
#[wire(revision("1.14".."1.15", command = 50))]
#[wire(revision("1.15".."1.16", command = 51))]
#[wire(revision("1.16".."1.16.2", command = 50))]
#[wire(revision("1.16.2".."1.17", command = 49))]
pub struct CombatEvent<'a> {
    #[wire(select = var_i32)]
    pub event: CombatEventKind<'a>,
}

#[cfg(all(since = "1.8", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum CombatEventKind<'a> {
    #[wire(case = 1)]
    Case1 {
        #[wire(var_i32)]
        duration: i32,
        #[wire(i32)]
        entity_id: i32,
    },
    #[wire(case = 2)]
    Case2 {
        #[wire(var_i32)]
        player_id: i32,
        #[wire(i32)]
        entity_id: i32,
        #[wire(utf8, size = var_i32)]
        message: &'a str,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// A fight starts.
#[cfg(since = "1.17")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EnterCombatEvent", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.19", command = 52))]
#[wire(revision("1.19".."1.19.1", command = 50))]
#[wire(revision("1.19.2".."1.19.3", command = 53))]
#[wire(revision("1.19.3".."1.19.4", command = 51))]
#[wire(revision("1.19.4".."1.20.2", command = 55))]
#[wire(revision("1.20.2".."1.20.5", command = 57))]
#[wire(revision("1.20.5".."1.21.2", command = 59))]
#[wire(revision("1.21.3".."1.21.5", command = 61))]
#[wire(revision("1.21.5".."1.21.9", command = 60))]
#[wire(revision("1.21.9".."1.22", command = 65))]
#[wire(revision("26.1".."26.2", command = 67))]
pub struct EnterCombatEvent;

/// A fight ends.
#[cfg(since = "1.20")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EndCombatEvent", to_client, state = play, msb_first)]
#[wire(revision("1.20".."1.20.2", command = 54))]
#[wire(revision("1.20.2".."1.20.5", command = 56))]
#[wire(revision("1.20.5".."1.21.2", command = 58))]
#[wire(revision("1.21.3".."1.21.5", command = 60))]
#[wire(revision("1.21.5".."1.21.9", command = 59))]
#[wire(revision("1.21.9".."1.22", command = 64))]
#[wire(revision("26.1".."26.2", command = 66))]
pub struct EndCombatEvent {
    #[wire(var_i32)]
    pub duration: i32,
}

/// A fight ends.
#[cfg(all(since = "1.17", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EndCombatEvent", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.19", command = 51))]
#[wire(revision("1.19".."1.19.1", command = 49))]
#[wire(revision("1.19.2".."1.19.3", command = 52))]
#[wire(revision("1.19.3".."1.19.4", command = 50))]
#[wire(revision("1.19.4".."1.20", command = 54))]
pub struct EndCombatEventV1_17 {
    #[wire(var_i32)]
    pub duration: i32,
    #[wire(i32)]
    pub entity_id: i32,
}

/// The player has died, with the message to show.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeathCombatEvent", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 58))]
#[wire(revision("1.20.5".."1.21.2", command = 60))]
#[wire(revision("1.21.3".."1.21.5", command = 62))]
#[wire(revision("1.21.5".."1.21.9", command = 61))]
#[wire(revision("1.21.9".."1.22", command = 66))]
#[wire(revision("26.1".."26.2", command = 68))]
pub struct DeathCombatEvent<'a> {
    #[wire(var_i32)]
    pub player_id: i32,
    #[wire(select = u8)]
    pub message: NbtValue<'a>,
}

/// The player has died, with the message to show.
#[cfg(all(since = "1.20", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeathCombatEvent", to_client, state = play, msb_first)]
#[wire(revision("1.20".."1.20.2", command = 56))]
#[wire(revision("1.20.2".."1.20.3", command = 58))]
pub struct DeathCombatEventV1_20<'a> {
    #[wire(var_i32)]
    pub player_id: i32,
    #[wire(utf8, size = var_i32)]
    pub message: &'a str,
}

/// The player has died, with the message to show.
#[cfg(all(since = "1.17", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeathCombatEvent", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.19", command = 53))]
#[wire(revision("1.19".."1.19.1", command = 51))]
#[wire(revision("1.19.2".."1.19.3", command = 54))]
#[wire(revision("1.19.3".."1.19.4", command = 52))]
#[wire(revision("1.19.4".."1.20", command = 56))]
pub struct DeathCombatEventV1_17<'a> {
    #[wire(var_i32)]
    pub player_id: i32,
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(utf8, size = var_i32)]
    pub message: &'a str,
}
