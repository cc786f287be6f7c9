//! Entering a world. These layouts end with 1.16.1 or earlier.

use super::*;

/// Starts play: the player's entity, game mode and world.
#[cfg(all(since = "1.16", before = "1.16.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Login", to_client, state = play, msb_first)]
#[wire(revision("1.16".."1.16.2", command = 37))]
pub struct LoginV1_16<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub game_mode: GameMode,
    #[wire(u8)]
    pub previous_game_mode: u8,
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub world_names: &'a [&'a str],
    pub dimension_codec: NbtEntry<'a>,
    #[wire(utf8, size = var_i32)]
    pub dimension: &'a str,
    #[wire(utf8, size = var_i32)]
    pub world_name: &'a str,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(u8)]
    pub max_players: u8,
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
#[cfg(all(since = "1.15", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Login", to_client, state = play, msb_first)]
#[wire(revision("1.15".."1.16", command = 38))]
pub struct LoginV1_15<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub game_mode: GameMode,
    #[wire(i32)]
    pub dimension: i32,
    #[wire(i64)]
    pub hashed_seed: i64,
    #[wire(u8)]
    pub max_players: u8,
    #[wire(utf8, size = var_i32)]
    pub level_type: &'a str,
    #[wire(var_i32)]
    pub view_distance: i32,
    #[wire(u8)]
    pub reduced_debug_info: bool,
    #[wire(u8)]
    pub enable_respawn_screen: bool,
}

/// Starts play: the player's entity, game mode and world.
#[cfg(all(since = "1.14", before = "1.15"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Login", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 37))]
pub struct LoginV1_14<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub game_mode: GameMode,
    #[wire(i32)]
    pub dimension: i32,
    #[wire(u8)]
    pub max_players: u8,
    #[wire(utf8, size = var_i32)]
    pub level_type: &'a str,
    #[wire(var_i32)]
    pub view_distance: i32,
    #[wire(u8)]
    pub reduced_debug_info: bool,
}

/// Starts play: the player's entity, game mode and world.
#[cfg(all(since = "1.9.2", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Login", to_client, state = play, msb_first)]
#[wire(revision("1.9.2".."1.13", command = 35))]
#[wire(revision("1.13".."1.14", command = 37))]
pub struct LoginV1_9_2<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub game_mode: GameMode,
    #[wire(i32)]
    pub dimension: i32,
    #[wire(u8)]
    pub difficulty: DifficultyLevel,
    #[wire(u8)]
    pub max_players: u8,
    #[wire(utf8, size = var_i32)]
    pub level_type: &'a str,
    #[wire(u8)]
    pub reduced_debug_info: bool,
}

/// Starts play: the player's entity, game mode and world.
#[cfg(all(since = "1.8", before = "1.9.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Login", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 1))]
#[wire(revision("1.9".."1.9.1", command = 35))]
pub struct LoginV1_8<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub game_mode: GameMode,
    #[wire(i8)]
    pub dimension: i8,
    #[wire(u8)]
    pub difficulty: DifficultyLevel,
    #[wire(u8)]
    pub max_players: u8,
    #[wire(utf8, size = var_i32)]
    pub level_type: &'a str,
    #[wire(u8)]
    pub reduced_debug_info: bool,
}

/// Starts play: the player's entity, game mode and world.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Login", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 1))]
pub struct LoginV1_7<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub game_mode: GameMode,
    #[wire(i8)]
    pub dimension: i8,
    #[wire(u8)]
    pub difficulty: DifficultyLevel,
    #[wire(u8)]
    pub max_players: u8,
    #[wire(utf8, size = var_i32)]
    pub level_type: &'a str,
}
