//! Lines that players have signed.

use super::*;

/// A player's line, with its signature and what it acknowledges.
#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerChat", to_client, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.9", command = 58))]
#[wire(revision("1.21.9".."1.22", command = 63))]
#[wire(revision("26.1".."26.2", command = 65))]
pub struct PlayerChat<'a> {
    #[wire(var_i32)]
    pub global_index: i32,
    pub sender_uuid: Uuid,
    #[wire(var_i32)]
    pub index: i32,
    #[wire(bytes, when = u8)]
    pub signature: Option<[u8; 256]>,
    #[wire(utf8, size = var_i32)]
    pub plain_message: &'a str,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(count = var_i32)]
    pub previous_messages: &'a [PlayerChatPreviousMessages],
    #[wire(select = u8, when = u8)]
    pub unsigned_chat_content: Option<NbtValue<'a>>,
    #[wire(var_i32)]
    pub filter_type: i32,
    #[wire(i64, count = var_i32, when = filter_type, equals = 2)]
    pub filter_type_mask: Option<&'a [i64]>,
    #[wire(select = var_i32)]
    pub r#type: ChatTypesHolder<'a>,
    #[wire(select = u8)]
    pub network_name: NbtValue<'a>,
    #[wire(select = u8, when = u8)]
    pub network_target_name: Option<NbtValue<'a>>,
}

#[cfg(since = "1.19.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PlayerChatPreviousMessages {
    #[wire(var_i32)]
    pub id: i32,
    #[wire(bytes, when = id, equals = 0)]
    pub signature: Option<[u8; 256]>,
}

/// A player's line, with its signature and what it acknowledges.
#[cfg(all(since = "1.21", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerChat", to_client, state = play, msb_first)]
#[wire(revision("1.21".."1.21.2", command = 57))]
#[wire(revision("1.21.3".."1.21.5", command = 59))]
pub struct PlayerChatV1_21<'a> {
    pub sender_uuid: Uuid,
    #[wire(var_i32)]
    pub index: i32,
    #[wire(bytes, when = u8)]
    pub signature: Option<[u8; 256]>,
    #[wire(utf8, size = var_i32)]
    pub plain_message: &'a str,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(count = var_i32)]
    pub previous_messages: &'a [PlayerChatPreviousMessages],
    #[wire(select = u8, when = u8)]
    pub unsigned_chat_content: Option<NbtValue<'a>>,
    #[wire(var_i32)]
    pub filter_type: i32,
    #[wire(i64, count = var_i32, when = filter_type, equals = 2)]
    pub filter_type_mask: Option<&'a [i64]>,
    #[wire(select = var_i32)]
    pub r#type: ChatTypesHolder<'a>,
    #[wire(select = u8)]
    pub network_name: NbtValue<'a>,
    #[wire(select = u8, when = u8)]
    pub network_target_name: Option<NbtValue<'a>>,
}

/// A player's line, with its signature and what it acknowledges.
#[cfg(all(since = "1.20.3", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerChat", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 55))]
#[wire(revision("1.20.5".."1.21", command = 57))]
pub struct PlayerChatV1_20_3<'a> {
    pub sender_uuid: Uuid,
    #[wire(var_i32)]
    pub index: i32,
    #[wire(bytes, when = u8)]
    pub signature: Option<[u8; 256]>,
    #[wire(utf8, size = var_i32)]
    pub plain_message: &'a str,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(count = var_i32)]
    pub previous_messages: &'a [PlayerChatPreviousMessages],
    #[wire(select = u8, when = u8)]
    pub unsigned_chat_content: Option<NbtValue<'a>>,
    #[wire(var_i32)]
    pub filter_type: i32,
    #[wire(i64, count = var_i32, when = filter_type, equals = 2)]
    pub filter_type_mask: Option<&'a [i64]>,
    #[wire(var_i32)]
    pub r#type: i32,
    #[wire(select = u8)]
    pub network_name: NbtValue<'a>,
    #[wire(select = u8, when = u8)]
    pub network_target_name: Option<NbtValue<'a>>,
}

/// A player's line, with its signature and what it acknowledges.
#[cfg(all(since = "1.19.3", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerChat", to_client, state = play, msb_first)]
#[wire(revision("1.19.3".."1.19.4", command = 49))]
#[wire(revision("1.19.4".."1.20.2", command = 53))]
#[wire(revision("1.20.2".."1.20.3", command = 55))]
pub struct PlayerChatV1_19_3<'a> {
    pub sender_uuid: Uuid,
    #[wire(var_i32)]
    pub index: i32,
    #[wire(bytes, when = u8)]
    pub signature: Option<[u8; 256]>,
    #[wire(utf8, size = var_i32)]
    pub plain_message: &'a str,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(count = var_i32)]
    pub previous_messages: &'a [PlayerChatPreviousMessages],
    #[wire(utf8, size = var_i32, when = u8)]
    pub unsigned_chat_content: Option<&'a str>,
    #[wire(var_i32)]
    pub filter_type: i32,
    #[wire(i64, count = var_i32, when = filter_type, equals = 2)]
    pub filter_type_mask: Option<&'a [i64]>,
    #[wire(var_i32)]
    pub r#type: i32,
    #[wire(utf8, size = var_i32)]
    pub network_name: &'a str,
    #[wire(utf8, size = var_i32, when = u8)]
    pub network_target_name: Option<&'a str>,
}

/// A player's line, with its signature and what it acknowledges.
#[cfg(all(since = "1.19.2", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerChat", to_client, state = play, msb_first)]
#[wire(revision("1.19.2".."1.19.3", command = 51))]
pub struct PlayerChatV1_19_2<'a> {
    #[wire(size = var_i32, when = u8)]
    pub previous_signature: Option<&'a [u8]>,
    pub sender_uuid: Uuid,
    #[wire(size = var_i32)]
    pub signature: &'a [u8],
    #[wire(utf8, size = var_i32)]
    pub plain_message: &'a str,
    #[wire(utf8, size = var_i32, when = u8)]
    pub formatted_message: Option<&'a str>,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(count = var_i32)]
    pub previous_messages: &'a [PlayerChatPreviousMessagesV1_19_2<'a>],
    #[wire(utf8, size = var_i32, when = u8)]
    pub unsigned_chat_content: Option<&'a str>,
    #[wire(var_i32)]
    pub filter_type: i32,
    #[wire(i64, count = var_i32, when = filter_type, equals = 2)]
    pub filter_type_mask: Option<&'a [i64]>,
    #[wire(var_i32)]
    pub r#type: i32,
    #[wire(utf8, size = var_i32)]
    pub network_name: &'a str,
    #[wire(utf8, size = var_i32, when = u8)]
    pub network_target_name: Option<&'a str>,
}

/// A player's line, with its signature and what it acknowledges.
#[cfg(all(since = "1.19", before = "1.19.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.PlayerChat", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 48))]
pub struct PlayerChatV1_19<'a> {
    #[wire(utf8, size = var_i32)]
    pub signed_chat_content: &'a str,
    #[wire(utf8, size = var_i32, when = u8)]
    pub unsigned_chat_content: Option<&'a str>,
    #[wire(var_i32)]
    pub r#type: i32,
    pub sender_uuid: Uuid,
    #[wire(utf8, size = var_i32)]
    pub sender_name: &'a str,
    #[wire(utf8, size = var_i32, when = u8)]
    pub sender_team: Option<&'a str>,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(size = var_i32)]
    pub signature: &'a [u8],
}

/// A format of chat, for the screen or the narrator.
#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ChatType<'a> {
    #[wire(utf8, size = var_i32)]
    pub translation_key: &'a str,
    #[wire(var_i32, count = var_i32)]
    pub parameters: &'a [ChatTypeParameterType],
    #[wire(select = u8)]
    pub style: NbtValue<'a>,
}

/// What a format of chat fills in.
#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChatTypeParameterType {
    #[wire(value = 0)]
    Content,
    #[wire(value = 1)]
    Sender,
    #[wire(value = 2)]
    Target,
    #[wire(other)]
    Other(i32),
}

/// The formats of a kind of chat.
#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ChatTypes<'a> {
    pub chat: ChatType<'a>,
    pub narration: ChatType<'a>,
}

/// A kind of chat, by its id or in full.
#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum ChatTypesHolder<'a> {
    #[wire(case = 0)]
    Inline(ChatTypes<'a>),
    #[wire(default)]
    IdPlusOne(#[wire(selector)] i32),
}
