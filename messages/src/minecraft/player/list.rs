//! The list of players.

use super::*;

/// Adds to the list of players, or changes it.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerInfo", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.22", command = 68))]
#[wire(revision("26.1".."26.2", command = 70))]
pub struct PlayerInfo<'a> {
    pub action: PlayerInfoAction,
    #[wire(
        count = var_i32,
        pass(
            add_player = action.add_player,
            initialize_chat = action.initialize_chat,
            update_game_mode = action.update_game_mode,
            update_listed = action.update_listed,
            update_latency = action.update_latency,
            update_display_name = action.update_display_name,
            update_list_order = action.update_list_order,
            update_hat = action.update_hat
        )
    )]
    pub data: &'a [PlayerInfoData<'a>],
}

#[cfg(since = "1.21.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PlayerInfoAction {
    #[wire(u1, name = "update_list_order")]
    pub update_list_order: bool,
    #[wire(u1, name = "update_hat")]
    pub update_hat: bool,
    #[wire(u1, name = "update_display_name")]
    pub update_display_name: bool,
    #[wire(u1, name = "update_latency")]
    pub update_latency: bool,
    #[wire(u1, name = "update_listed")]
    pub update_listed: bool,
    #[wire(u1, name = "update_game_mode")]
    pub update_game_mode: bool,
    #[wire(u1, name = "initialize_chat")]
    pub initialize_chat: bool,
    #[wire(u1, name = "add_player")]
    pub add_player: bool,
}

#[cfg(since = "1.21.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    msb_first,
    given(
        add_player,
        initialize_chat,
        update_game_mode,
        update_listed,
        update_latency,
        update_display_name,
        update_list_order,
        update_hat
    )
)]
pub struct PlayerInfoData<'a> {
    pub uuid: Uuid,
    #[wire(when = add_player)]
    pub player: Option<GameProfileNameProp<'a>>,
    #[wire(when = initialize_chat)]
    pub chat_session: Option<PlayerInfoChatSession<'a>>,
    #[wire(var_i32, when = update_game_mode)]
    pub gamemode: Option<i32>,
    #[wire(var_i32, when = update_listed)]
    pub listed: Option<i32>,
    #[wire(var_i32, when = update_latency)]
    pub latency: Option<i32>,
    #[wire(when = update_display_name)]
    pub display_name: Option<PlayerInfoDisplayName<'a>>,
    #[wire(var_i32, when = update_list_order)]
    pub list_priority: Option<i32>,
    #[wire(u8, when = update_hat)]
    pub show_hat: Option<bool>,
}

#[cfg(since = "1.19.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PlayerInfoChatSession<'a> {
    #[wire(when = u8)]
    pub value: Option<PlayerInfoValue<'a>>,
}

#[cfg(since = "1.19.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PlayerInfoValue<'a> {
    pub uuid: Uuid,
    pub public_key: PlayerInfoPublicKey<'a>,
}

#[cfg(since = "1.19.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PlayerInfoPublicKey<'a> {
    #[wire(i64)]
    pub expire_time: i64,
    #[wire(size = var_i32)]
    pub key_bytes: &'a [u8],
    #[wire(size = var_i32)]
    pub key_signature: &'a [u8],
}

#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PlayerInfoDisplayName<'a> {
    #[wire(select = u8, when = u8)]
    pub value: Option<NbtValue<'a>>,
}

/// Adds to the list of players, or changes it.
#[cfg(all(since = "1.21.4", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerInfo", to_client, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.5", command = 64))]
#[wire(revision("1.21.5".."1.21.9", command = 63))]
pub struct PlayerInfoV1_21_4<'a> {
    pub action: PlayerInfoAction,
    #[wire(
        count = var_i32,
        pass(
            add_player = action.add_player,
            initialize_chat = action.initialize_chat,
            update_game_mode = action.update_game_mode,
            update_listed = action.update_listed,
            update_latency = action.update_latency,
            update_display_name = action.update_display_name,
            update_list_order = action.update_list_order,
            update_hat = action.update_hat
        )
    )]
    pub data: &'a [PlayerInfoData<'a>],
}

/// Adds to the list of players, or changes it.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerInfo", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 64))]
pub struct PlayerInfoV1_21_3<'a> {
    pub action: PlayerInfoActionV1_21_3,
    #[wire(
        count = var_i32,
        pass(
            add_player = action.add_player,
            initialize_chat = action.initialize_chat,
            update_game_mode = action.update_game_mode,
            update_listed = action.update_listed,
            update_latency = action.update_latency,
            update_display_name = action.update_display_name,
            update_list_order = action.update_list_order
        )
    )]
    pub data: &'a [PlayerInfoDataV1_21_3<'a>],
}

#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PlayerInfoActionV1_21_3 {
    #[wire(u1)]
    pub unused: bool,
    #[wire(u1, name = "update_list_order")]
    pub update_list_order: bool,
    #[wire(u1, name = "update_display_name")]
    pub update_display_name: bool,
    #[wire(u1, name = "update_latency")]
    pub update_latency: bool,
    #[wire(u1, name = "update_listed")]
    pub update_listed: bool,
    #[wire(u1, name = "update_game_mode")]
    pub update_game_mode: bool,
    #[wire(u1, name = "initialize_chat")]
    pub initialize_chat: bool,
    #[wire(u1, name = "add_player")]
    pub add_player: bool,
}

#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    msb_first,
    given(
        add_player,
        initialize_chat,
        update_game_mode,
        update_listed,
        update_latency,
        update_display_name,
        update_list_order
    )
)]
pub struct PlayerInfoDataV1_21_3<'a> {
    pub uuid: Uuid,
    #[wire(when = add_player)]
    pub player: Option<GameProfileNameProp<'a>>,
    #[wire(when = initialize_chat)]
    pub chat_session: Option<PlayerInfoChatSession<'a>>,
    #[wire(var_i32, when = update_game_mode)]
    pub gamemode: Option<i32>,
    #[wire(var_i32, when = update_listed)]
    pub listed: Option<i32>,
    #[wire(var_i32, when = update_latency)]
    pub latency: Option<i32>,
    #[wire(when = update_display_name)]
    pub display_name: Option<PlayerInfoDisplayName<'a>>,
    #[wire(var_i32, when = update_list_order)]
    pub list_priority: Option<i32>,
}

/// Adds to the list of players, or changes it.
#[cfg(all(since = "1.20.3", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerInfo", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 60))]
#[wire(revision("1.20.5".."1.21.2", command = 62))]
pub struct PlayerInfoV1_20_3<'a> {
    pub action: PlayerInfoActionV1_20_3,
    #[wire(
        count = var_i32,
        pass(
            add_player = action.add_player,
            initialize_chat = action.initialize_chat,
            update_game_mode = action.update_game_mode,
            update_listed = action.update_listed,
            update_latency = action.update_latency,
            update_display_name = action.update_display_name
        )
    )]
    pub data: &'a [PlayerInfoDataV1_20_3<'a>],
}

#[cfg(all(since = "1.19.3", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PlayerInfoActionV1_20_3 {
    #[wire(u2)]
    pub unused: u8,
    #[wire(u1, name = "update_display_name")]
    pub update_display_name: bool,
    #[wire(u1, name = "update_latency")]
    pub update_latency: bool,
    #[wire(u1, name = "update_listed")]
    pub update_listed: bool,
    #[wire(u1, name = "update_game_mode")]
    pub update_game_mode: bool,
    #[wire(u1, name = "initialize_chat")]
    pub initialize_chat: bool,
    #[wire(u1, name = "add_player")]
    pub add_player: bool,
}

#[cfg(all(since = "1.20.3", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    msb_first,
    given(
        add_player,
        initialize_chat,
        update_game_mode,
        update_listed,
        update_latency,
        update_display_name
    )
)]
pub struct PlayerInfoDataV1_20_3<'a> {
    pub uuid: Uuid,
    #[wire(when = add_player)]
    pub player: Option<GameProfileNameProp<'a>>,
    #[wire(when = initialize_chat)]
    pub chat_session: Option<PlayerInfoChatSession<'a>>,
    #[wire(var_i32, when = update_game_mode)]
    pub gamemode: Option<i32>,
    #[wire(var_i32, when = update_listed)]
    pub listed: Option<i32>,
    #[wire(var_i32, when = update_latency)]
    pub latency: Option<i32>,
    #[wire(when = update_display_name)]
    pub display_name: Option<PlayerInfoDisplayName<'a>>,
}

/// Adds to the list of players, or changes it.
#[cfg(all(since = "1.19.3", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerInfo", to_client, state = play, msb_first)]
#[wire(revision("1.19.3".."1.19.4", command = 54))]
#[wire(revision("1.19.4".."1.20.2", command = 58))]
#[wire(revision("1.20.2".."1.20.3", command = 60))]
pub struct PlayerInfoV1_19_3<'a> {
    pub action: PlayerInfoActionV1_20_3,
    #[wire(
        count = var_i32,
        pass(
            add_player = action.add_player,
            initialize_chat = action.initialize_chat,
            update_game_mode = action.update_game_mode,
            update_listed = action.update_listed,
            update_latency = action.update_latency,
            update_display_name = action.update_display_name
        )
    )]
    pub data: &'a [PlayerInfoDataV1_19_3<'a>],
}

#[cfg(all(since = "1.19.3", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    msb_first,
    given(
        add_player,
        initialize_chat,
        update_game_mode,
        update_listed,
        update_latency,
        update_display_name
    )
)]
pub struct PlayerInfoDataV1_19_3<'a> {
    pub uuid: Uuid,
    #[wire(when = add_player)]
    pub player: Option<GameProfileNameProp<'a>>,
    #[wire(when = initialize_chat)]
    pub chat_session: Option<PlayerInfoChatSession<'a>>,
    #[wire(var_i32, when = update_game_mode)]
    pub gamemode: Option<i32>,
    #[wire(var_i32, when = update_listed)]
    pub listed: Option<i32>,
    #[wire(var_i32, when = update_latency)]
    pub latency: Option<i32>,
    #[wire(when = update_display_name)]
    pub display_name: Option<PlayerInfoDisplayNameV1_19_3<'a>>,
}

#[cfg(all(since = "1.19.3", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PlayerInfoDisplayNameV1_19_3<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub value: Option<&'a str>,
}

/// Takes players off the list.
#[cfg(since = "1.19.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerRemove", to_client, state = play, msb_first)]
#[wire(revision("1.19.3".."1.19.4", command = 53))]
#[wire(revision("1.19.4".."1.20.2", command = 57))]
#[wire(revision("1.20.2".."1.20.5", command = 59))]
#[wire(revision("1.20.5".."1.21.2", command = 61))]
#[wire(revision("1.21.3".."1.21.5", command = 63))]
#[wire(revision("1.21.5".."1.21.9", command = 62))]
#[wire(revision("1.21.9".."1.22", command = 67))]
#[wire(revision("26.1".."26.2", command = 69))]
pub struct PlayerRemove<'a> {
    #[wire(count = var_i32, each(bytes))]
    pub players: &'a [Uuid],
}

/// The text above and below the list of players.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerlistHeader", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 106))]
#[wire(revision("1.20.5".."1.21.2", command = 109))]
#[wire(revision("1.21.3".."1.21.5", command = 116))]
#[wire(revision("1.21.5".."1.21.9", command = 115))]
#[wire(revision("1.21.9".."1.22", command = 120))]
#[wire(revision("26.1".."26.2", command = 122))]
pub struct PlayerlistHeader<'a> {
    #[wire(select = u8)]
    pub header: NbtValue<'a>,
    #[wire(select = u8)]
    pub footer: NbtValue<'a>,
}

/// The text above and below the list of players.
#[cfg(all(since = "1.8", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerlistHeader", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 71))]
#[wire(revision("1.9".."1.9.3", command = 72))]
#[wire(revision("1.9.4".."1.12", command = 71))]
#[wire(revision("1.12".."1.12.1", command = 73))]
#[wire(revision("1.12.1".."1.13", command = 74))]
#[wire(revision("1.13".."1.14", command = 78))]
#[wire(revision("1.14".."1.15", command = 83))]
#[wire(revision("1.15".."1.16", command = 84))]
#[wire(revision("1.16".."1.17", command = 83))]
#[wire(revision("1.17".."1.18", command = 94))]
#[wire(revision("1.18".."1.19", command = 95))]
#[wire(revision("1.19".."1.19.1", command = 96))]
#[wire(revision("1.19.2".."1.19.3", command = 99))]
#[wire(revision("1.19.3".."1.19.4", command = 97))]
#[wire(revision("1.19.4".."1.20.2", command = 101))]
#[wire(revision("1.20.2".."1.20.3", command = 104))]
pub struct PlayerlistHeaderV1_8<'a> {
    #[wire(utf8, size = var_i32)]
    pub header: &'a str,
    #[wire(utf8, size = var_i32)]
    pub footer: &'a str,
}
