//! The list of players. These layouts end with 1.19.2 or earlier.

use super::*;

/// Adds to the list of players, or changes it.
#[cfg(all(since = "1.19", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerInfo", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 52))]
#[wire(revision("1.19.2".."1.19.3", command = 55))]
pub struct PlayerInfoV1_19<'a> {
    #[wire(var_i32)]
    pub action: PlayerInfoActionV1_19,
    #[wire(count = var_i32, pass(action))]
    pub data: &'a [PlayerInfoDataV1_19V2<'a>],
}

#[cfg(all(since = "1.8", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerInfoActionV1_19 {
    #[wire(value = 0)]
    AddPlayer,
    #[wire(value = 1)]
    UpdateGameMode,
    #[wire(value = 2)]
    UpdateLatency,
    #[wire(value = 3)]
    UpdateDisplayName,
    #[wire(value = 4)]
    RemovePlayer,
    #[wire(other)]
    Other(i32),
}

#[cfg(all(since = "1.19", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, given(action))]
pub struct PlayerInfoDataV1_19V2<'a> {
    pub uuid: Uuid,
    #[wire(select = action)]
    pub data: PlayerInfoDataV1_19<'a>,
}

#[cfg(all(since = "1.19", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum PlayerInfoDataV1_19<'a> {
    #[wire(case = 0)]
    AddPlayer {
        #[wire(utf8, size = var_i32)]
        name: &'a str,
        #[wire(count = var_i32)]
        properties: &'a [GameProfileProperty<'a>],
        #[wire(var_i32)]
        gamemode: i32,
        #[wire(var_i32)]
        ping: i32,
        #[wire(utf8, size = var_i32, when = u8)]
        display_name: Option<&'a str>,
        #[wire(when = u8)]
        crypto: Option<LoginStartSignature<'a>>,
    },
    #[wire(case = 1)]
    UpdateGameMode {
        #[wire(var_i32)]
        gamemode: i32,
    },
    #[wire(case = 2)]
    UpdateLatency {
        #[wire(var_i32)]
        ping: i32,
    },
    #[wire(case = 3)]
    UpdateDisplayName {
        #[wire(utf8, size = var_i32, when = u8)]
        display_name: Option<&'a str>,
    },
    #[wire(case = 4)]
    RemovePlayer,
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// Adds to the list of players, or changes it.
#[cfg(all(since = "1.8", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerInfo", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 56))]
#[wire(revision("1.9".."1.12.1", command = 45))]
#[wire(revision("1.12.1".."1.13", command = 46))]
#[wire(revision("1.13".."1.14", command = 48))]
#[wire(revision("1.14".."1.15", command = 51))]
#[wire(revision("1.15".."1.16", command = 52))]
#[wire(revision("1.16".."1.16.2", command = 51))]
#[wire(revision("1.16.2".."1.17", command = 50))]
#[wire(revision("1.17".."1.19", command = 54))]
pub struct PlayerInfoV1_8<'a> {
    #[wire(var_i32)]
    pub action: PlayerInfoActionV1_19,
    #[wire(count = var_i32, pass(action))]
    pub data: &'a [PlayerInfoDataV1_8V2<'a>],
}

#[cfg(all(since = "1.8", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, given(action))]
pub struct PlayerInfoDataV1_8V2<'a> {
    pub uuid: Uuid,
    #[wire(select = action)]
    pub data: PlayerInfoDataV1_8<'a>,
}

#[cfg(all(since = "1.8", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum PlayerInfoDataV1_8<'a> {
    #[wire(case = 0)]
    AddPlayer {
        #[wire(utf8, size = var_i32)]
        name: &'a str,
        #[wire(count = var_i32)]
        properties: &'a [GameProfileProperty<'a>],
        #[wire(var_i32)]
        gamemode: i32,
        #[wire(var_i32)]
        ping: i32,
        #[wire(utf8, size = var_i32, when = u8)]
        display_name: Option<&'a str>,
    },
    #[wire(case = 1)]
    UpdateGameMode {
        #[wire(var_i32)]
        gamemode: i32,
    },
    #[wire(case = 2)]
    UpdateLatency {
        #[wire(var_i32)]
        ping: i32,
    },
    #[wire(case = 3)]
    UpdateDisplayName {
        #[wire(utf8, size = var_i32, when = u8)]
        display_name: Option<&'a str>,
    },
    #[wire(case = 4)]
    RemovePlayer,
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// Adds to the list of players, or changes it.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerInfo", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 56))]
pub struct PlayerInfoV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub player_name: &'a str,
    #[wire(u8)]
    pub online: bool,
    #[wire(i16)]
    pub ping: i16,
}
