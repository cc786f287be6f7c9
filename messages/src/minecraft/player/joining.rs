//! Entering a world.

use super::*;

/// Starts play: the player's entity, game mode and world.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Login", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.22", command = 48))]
#[wire(revision("26.1".."26.2", command = 49))]
pub struct Login<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub is_hardcore: bool,
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub world_names: &'a [&'a str],
    #[wire(var_i32)]
    pub max_players: i32,
    #[wire(var_i32)]
    pub view_distance: i32,
    #[wire(var_i32)]
    pub simulation_distance: i32,
    #[wire(u8)]
    pub reduced_debug_info: bool,
    #[wire(u8)]
    pub enable_respawn_screen: bool,
    #[wire(u8)]
    pub do_limited_crafting: bool,
    pub world_state: SpawnInfo<'a>,
    #[wire(u8)]
    pub enforces_secure_chat: bool,
}

/// Starts play: the player's entity, game mode and world.
#[cfg(all(since = "1.21.3", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Login", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.5", command = 44))]
#[wire(revision("1.21.5".."1.21.9", command = 43))]
pub struct LoginV1_21_3<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub is_hardcore: bool,
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub world_names: &'a [&'a str],
    #[wire(var_i32)]
    pub max_players: i32,
    #[wire(var_i32)]
    pub view_distance: i32,
    #[wire(var_i32)]
    pub simulation_distance: i32,
    #[wire(u8)]
    pub reduced_debug_info: bool,
    #[wire(u8)]
    pub enable_respawn_screen: bool,
    #[wire(u8)]
    pub do_limited_crafting: bool,
    pub world_state: SpawnInfo<'a>,
    #[wire(u8)]
    pub enforces_secure_chat: bool,
}

/// Starts play: the player's entity, game mode and world.
#[cfg(all(since = "1.20.5", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Login", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21.2", command = 43))]
pub struct LoginV1_20_5<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub is_hardcore: bool,
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub world_names: &'a [&'a str],
    #[wire(var_i32)]
    pub max_players: i32,
    #[wire(var_i32)]
    pub view_distance: i32,
    #[wire(var_i32)]
    pub simulation_distance: i32,
    #[wire(u8)]
    pub reduced_debug_info: bool,
    #[wire(u8)]
    pub enable_respawn_screen: bool,
    #[wire(u8)]
    pub do_limited_crafting: bool,
    pub world_state: SpawnInfoV1_20_5<'a>,
    #[wire(u8)]
    pub enforces_secure_chat: bool,
}

/// Starts play: the player's entity, game mode and world.
#[cfg(all(since = "1.20.2", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Login", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.5", command = 41))]
pub struct LoginV1_20_2<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub is_hardcore: bool,
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub world_names: &'a [&'a str],
    #[wire(var_i32)]
    pub max_players: i32,
    #[wire(var_i32)]
    pub view_distance: i32,
    #[wire(var_i32)]
    pub simulation_distance: i32,
    #[wire(u8)]
    pub reduced_debug_info: bool,
    #[wire(u8)]
    pub enable_respawn_screen: bool,
    #[wire(u8)]
    pub do_limited_crafting: bool,
    #[wire(utf8, size = var_i32)]
    pub world_type: &'a str,
    #[wire(utf8, size = var_i32)]
    pub world_name: &'a str,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(u8)]
    pub game_mode: GameMode,
    #[wire(i8)]
    pub previous_game_mode: i8,
    #[wire(u8)]
    pub is_debug: bool,
    #[wire(u8)]
    pub is_flat: bool,
    #[wire(when = u8)]
    pub death: Option<GlobalPos<'a>>,
    #[wire(var_i32)]
    pub portal_cooldown: i32,
}

/// Starts play: the player's entity, game mode and world.
#[cfg(all(since = "1.20", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Login", to_client, state = play, msb_first)]
#[wire(revision("1.20".."1.20.2", command = 40))]
pub struct LoginV1_20<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub is_hardcore: bool,
    #[wire(u8)]
    pub game_mode: GameMode,
    #[wire(i8)]
    pub previous_game_mode: i8,
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub world_names: &'a [&'a str],
    pub dimension_codec: NbtEntry<'a>,
    #[wire(utf8, size = var_i32)]
    pub world_type: &'a str,
    #[wire(utf8, size = var_i32)]
    pub world_name: &'a str,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(var_i32)]
    pub max_players: i32,
    #[wire(var_i32)]
    pub view_distance: i32,
    #[wire(var_i32)]
    pub simulation_distance: i32,
    #[wire(u8)]
    pub reduced_debug_info: bool,
    #[wire(u8)]
    pub enable_respawn_screen: bool,
    #[wire(u8)]
    pub is_debug: bool,
    #[wire(u8)]
    pub is_flat: bool,
    #[wire(when = u8)]
    pub death: Option<GlobalPos<'a>>,
    #[wire(var_i32)]
    pub portal_cooldown: i32,
}

/// Starts play: the player's entity, game mode and world.
#[cfg(all(since = "1.19", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Login", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 35))]
#[wire(revision("1.19.2".."1.19.3", command = 37))]
#[wire(revision("1.19.3".."1.19.4", command = 36))]
#[wire(revision("1.19.4".."1.20", command = 40))]
pub struct LoginV1_19<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub is_hardcore: bool,
    #[wire(u8)]
    pub game_mode: GameMode,
    #[wire(i8)]
    pub previous_game_mode: i8,
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub world_names: &'a [&'a str],
    pub dimension_codec: NbtEntry<'a>,
    #[wire(utf8, size = var_i32)]
    pub world_type: &'a str,
    #[wire(utf8, size = var_i32)]
    pub world_name: &'a str,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(var_i32)]
    pub max_players: i32,
    #[wire(var_i32)]
    pub view_distance: i32,
    #[wire(var_i32)]
    pub simulation_distance: i32,
    #[wire(u8)]
    pub reduced_debug_info: bool,
    #[wire(u8)]
    pub enable_respawn_screen: bool,
    #[wire(u8)]
    pub is_debug: bool,
    #[wire(u8)]
    pub is_flat: bool,
    #[wire(when = u8)]
    pub death: Option<GlobalPos<'a>>,
}

/// Starts play: the player's entity, game mode and world.
#[cfg(all(since = "1.18", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Login", to_client, state = play, msb_first)]
#[wire(revision("1.18".."1.19", command = 38))]
pub struct LoginV1_18<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub is_hardcore: bool,
    #[wire(u8)]
    pub game_mode: GameMode,
    #[wire(i8)]
    pub previous_game_mode: i8,
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub world_names: &'a [&'a str],
    pub dimension_codec: NbtEntry<'a>,
    pub dimension: NbtEntry<'a>,
    #[wire(utf8, size = var_i32)]
    pub world_name: &'a str,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(var_i32)]
    pub max_players: i32,
    #[wire(var_i32)]
    pub view_distance: i32,
    #[wire(var_i32)]
    pub simulation_distance: i32,
    #[wire(u8)]
    pub reduced_debug_info: bool,
    #[wire(u8)]
    pub enable_respawn_screen: bool,
    #[wire(u8)]
    pub is_debug: bool,
    #[wire(u8)]
    pub is_flat: bool,
}

/// Starts play: the player's entity, game mode and world.
#[cfg(all(since = "1.17", before = "1.18"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Login", to_client, state = play, msb_first)]
#[wire(revision("1.17".."1.18", command = 38))]
pub struct LoginV1_17<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub is_hardcore: bool,
    #[wire(u8)]
    pub game_mode: GameMode,
    #[wire(i8)]
    pub previous_game_mode: i8,
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub world_names: &'a [&'a str],
    pub dimension_codec: NbtEntry<'a>,
    pub dimension: NbtEntry<'a>,
    #[wire(utf8, size = var_i32)]
    pub world_name: &'a str,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(var_i32)]
    pub max_players: i32,
    #[wire(var_i32)]
    pub view_distance: i32,
    #[wire(u8)]
    pub reduced_debug_info: bool,
    #[wire(u8)]
    pub enable_respawn_screen: bool,
    #[wire(u8)]
    pub is_debug: bool,
    #[wire(u8)]
    pub is_flat: bool,
}

/// Starts play: the player's entity, game mode and world.
#[cfg(all(since = "1.16.2", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Login", to_client, state = play, msb_first)]
#[wire(revision("1.16.2".."1.17", command = 36))]
pub struct LoginV1_16_2<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub is_hardcore: bool,
    #[wire(u8)]
    pub game_mode: GameMode,
    #[wire(u8)]
    pub previous_game_mode: u8,
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub world_names: &'a [&'a str],
    pub dimension_codec: NbtEntry<'a>,
    pub dimension: NbtEntry<'a>,
    #[wire(utf8, size = var_i32)]
    pub world_name: &'a str,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(var_i32)]
    pub max_players: i32,
    #[wire(var_i32)]
    pub view_distance: i32,
    #[wire(u8)]
    pub reduced_debug_info: bool,
    #[wire(u8)]
    pub enable_respawn_screen: bool,
    #[wire(u8)]
    pub is_debug: bool,
    #[wire(u8)]
    pub is_flat: bool,
}

/// The world that a player enters, and the player's mode there.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SpawnInfo<'a> {
    #[wire(var_i32)]
    pub dimension: i32,
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(i8)]
    pub gamemode: SpawnInfoGamemode,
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
    #[wire(var_i32)]
    pub sea_level: i32,
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpawnInfoGamemode {
    #[wire(value = 0)]
    Survival,
    #[wire(value = 1)]
    Creative,
    #[wire(value = 2)]
    Adventure,
    #[wire(value = 3)]
    Spectator,
    #[wire(other)]
    Other(i8),
}

/// The world that a player enters, and the player's mode there.
#[cfg(all(since = "1.20.5", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SpawnInfoV1_20_5<'a> {
    #[wire(var_i32)]
    pub dimension: i32,
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(i8)]
    pub gamemode: SpawnInfoGamemode,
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
}
