//! Chat lines.

use super::*;

/// A line of chat, as JSON text.
#[cfg(all(since = "1.16", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Chat", to_client, state = play, msb_first)]
#[wire(revision("1.16".."1.17", command = 14))]
#[wire(revision("1.17".."1.19", command = 15))]
pub struct ChatToClient<'a> {
    #[wire(utf8, size = var_i32)]
    pub message: &'a str,
    #[wire(i8)]
    pub position: i8,
    pub sender: Uuid,
}

/// A line of chat, as JSON text.
#[cfg(all(since = "1.8", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Chat", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 2))]
#[wire(revision("1.9".."1.13", command = 15))]
#[wire(revision("1.13".."1.15", command = 14))]
#[wire(revision("1.15".."1.16", command = 15))]
pub struct ChatToClientV1_8<'a> {
    #[wire(utf8, size = var_i32)]
    pub message: &'a str,
    #[wire(i8)]
    pub position: i8,
}

/// A line of chat, as JSON text.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Chat", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 2))]
pub struct ChatToClientV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub message: &'a str,
}

/// A line that the player typed, or a command.
#[cfg(before = "1.19")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Chat", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 1))]
#[wire(revision("1.9".."1.12", command = 2))]
#[wire(revision("1.12".."1.12.1", command = 3))]
#[wire(revision("1.12.1".."1.14", command = 2))]
#[wire(revision("1.14".."1.19", command = 3))]
pub struct ChatToServer<'a> {
    #[wire(utf8, size = var_i32)]
    pub message: &'a str,
}

/// A line that the player typed, with its signature.
#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ChatMessage", to_server, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 7))]
#[wire(revision("1.21.6".."1.22", command = 8))]
#[wire(revision("26.1".."26.2", command = 9))]
pub struct ChatMessage<'a> {
    #[wire(utf8, size = var_i32)]
    pub message: &'a str,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(bytes, when = u8)]
    pub signature: Option<[u8; 256]>,
    #[wire(var_i32)]
    pub offset: i32,
    #[wire(bytes)]
    pub acknowledged: [u8; 3],
    #[wire(u8)]
    pub checksum: u8,
}

/// A line that the player typed, with its signature.
#[cfg(all(since = "1.19.3", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ChatMessage", to_server, state = play, msb_first)]
#[wire(revision("1.19.3".."1.20.5", command = 5))]
#[wire(revision("1.20.5".."1.21.2", command = 6))]
#[wire(revision("1.21.3".."1.21.5", command = 7))]
pub struct ChatMessageV1_19_3<'a> {
    #[wire(utf8, size = var_i32)]
    pub message: &'a str,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(bytes, when = u8)]
    pub signature: Option<[u8; 256]>,
    #[wire(var_i32)]
    pub offset: i32,
    #[wire(bytes)]
    pub acknowledged: [u8; 3],
}

/// A line that the player typed, with its signature.
#[cfg(all(since = "1.19.2", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ChatMessage", to_server, state = play, msb_first)]
#[wire(revision("1.19.2".."1.19.3", command = 5))]
pub struct ChatMessageV1_19_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub message: &'a str,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(size = var_i32)]
    pub signature: &'a [u8],
    #[wire(u8)]
    pub signed_preview: bool,
    #[wire(count = var_i32)]
    pub previous_messages: &'a [PlayerChatPreviousMessagesV1_19_2<'a>],
    #[wire(when = u8)]
    pub last_rejected_message: Option<ChatCommandLastRejectedMessage<'a>>,
}

#[cfg(all(since = "1.19.2", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PlayerChatPreviousMessagesV1_19_2<'a> {
    pub message_sender: Uuid,
    #[wire(size = var_i32)]
    pub message_signature: &'a [u8],
}

#[cfg(all(since = "1.19.2", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ChatCommandLastRejectedMessage<'a> {
    pub sender: Uuid,
    #[wire(size = var_i32)]
    pub signature: &'a [u8],
}

/// A line that the player typed, with its signature.
#[cfg(all(since = "1.19", before = "1.19.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ChatMessage", to_server, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 4))]
pub struct ChatMessageV1_19<'a> {
    #[wire(utf8, size = var_i32)]
    pub message: &'a str,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(size = var_i32)]
    pub signature: &'a [u8],
    #[wire(u8)]
    pub signed_preview: bool,
}

/// A line from the server, in the chat or above the hotbar.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SystemChat", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 105))]
#[wire(revision("1.20.5".."1.21.2", command = 108))]
#[wire(revision("1.21.3".."1.21.5", command = 115))]
#[wire(revision("1.21.5".."1.21.9", command = 114))]
#[wire(revision("1.21.9".."1.22", command = 119))]
#[wire(revision("26.1".."26.2", command = 121))]
pub struct SystemChat<'a> {
    #[wire(select = u8)]
    pub content: NbtValue<'a>,
    #[wire(u8)]
    pub is_action_bar: bool,
}

/// A line from the server, in the chat or above the hotbar.
#[cfg(all(since = "1.19.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SystemChat", to_client, state = play, msb_first)]
#[wire(revision("1.19.2".."1.19.3", command = 98))]
#[wire(revision("1.19.3".."1.19.4", command = 96))]
#[wire(revision("1.19.4".."1.20.2", command = 100))]
#[wire(revision("1.20.2".."1.20.3", command = 103))]
pub struct SystemChatV1_19_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub content: &'a str,
    #[wire(u8)]
    pub is_action_bar: bool,
}

/// A line from the server, in the chat or above the hotbar.
#[cfg(all(since = "1.19", before = "1.19.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SystemChat", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 95))]
pub struct SystemChatV1_19<'a> {
    #[wire(utf8, size = var_i32)]
    pub content: &'a str,
    #[wire(var_i32)]
    pub r#type: i32,
}

/// A line in a chat format that no player has signed.
#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ProfilelessChat", to_client, state = play, msb_first)]
#[wire(revision("1.21".."1.21.5", command = 30))]
#[wire(revision("1.21.5".."1.21.9", command = 29))]
#[wire(revision("1.21.9".."26.2", command = 33))]
pub struct ProfilelessChat<'a> {
    #[wire(select = u8)]
    pub message: NbtValue<'a>,
    #[wire(select = var_i32)]
    pub r#type: ChatTypesHolder<'a>,
    #[wire(select = u8)]
    pub name: NbtValue<'a>,
    #[wire(select = u8, when = u8)]
    pub target: Option<NbtValue<'a>>,
}

/// A line in a chat format that no player has signed.
#[cfg(all(since = "1.20.3", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ProfilelessChat", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 28))]
#[wire(revision("1.20.5".."1.21", command = 30))]
pub struct ProfilelessChatV1_20_3<'a> {
    #[wire(select = u8)]
    pub message: NbtValue<'a>,
    #[wire(var_i32)]
    pub r#type: i32,
    #[wire(select = u8)]
    pub name: NbtValue<'a>,
    #[wire(select = u8, when = u8)]
    pub target: Option<NbtValue<'a>>,
}

/// A line in a chat format that no player has signed.
#[cfg(all(since = "1.19.3", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ProfilelessChat", to_client, state = play, msb_first)]
#[wire(revision("1.19.3".."1.19.4", command = 24))]
#[wire(revision("1.19.4".."1.20.2", command = 27))]
#[wire(revision("1.20.2".."1.20.3", command = 28))]
pub struct ProfilelessChatV1_19_3<'a> {
    #[wire(utf8, size = var_i32)]
    pub message: &'a str,
    #[wire(var_i32)]
    pub r#type: i32,
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(utf8, size = var_i32, when = u8)]
    pub target: Option<&'a str>,
}
