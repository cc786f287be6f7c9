//! Keys, acknowledgements and previews of signed chat.

use super::*;

/// The key that the player signs with.
#[cfg(since = "1.19.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ChatSessionUpdate", to_server, state = play, msb_first)]
#[wire(revision("1.19.3".."1.19.4", command = 32))]
#[wire(revision("1.19.4".."1.20.5", command = 6))]
#[wire(revision("1.20.5".."1.21.2", command = 7))]
#[wire(revision("1.21.3".."1.21.6", command = 8))]
#[wire(revision("1.21.6".."1.22", command = 9))]
#[wire(revision("26.1".."26.2", command = 10))]
pub struct ChatSessionUpdate<'a> {
    #[wire(name = "sessionUUID")]
    pub session_uuid: Uuid,
    #[wire(i64)]
    pub expire_time: i64,
    #[wire(size = var_i32)]
    pub public_key: &'a [u8],
    #[wire(size = var_i32)]
    pub signature: &'a [u8],
}

/// Which signed lines the client has seen.
#[cfg(since = "1.19.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.MessageAcknowledgement",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.19.3".."1.21.2", command = 3))]
#[wire(revision("1.21.3".."1.21.6", command = 4))]
#[wire(revision("1.21.6".."1.22", command = 5))]
#[wire(revision("26.1".."26.2", command = 6))]
pub struct MessageAcknowledgement {
    #[wire(var_i32)]
    pub count: i32,
}

/// Which signed lines the client has seen.
#[cfg(all(since = "1.19.2", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.MessageAcknowledgement",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.19.2".."1.19.3", command = 3))]
pub struct MessageAcknowledgementV1_19_2<'a> {
    #[wire(count = var_i32)]
    pub previous_messages: &'a [PlayerChatPreviousMessagesV1_19_2<'a>],
    #[wire(when = u8)]
    pub last_rejected_message: Option<ChatCommandLastRejectedMessage<'a>>,
}

/// The header of a signed line that the player is not shown.
#[cfg(all(since = "1.19.2", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.MessageHeader", to_client, state = play, msb_first)]
#[wire(revision("1.19.2".."1.19.3", command = 50))]
pub struct MessageHeader<'a> {
    #[wire(size = var_i32, when = u8)]
    pub previous_signature: Option<&'a [u8]>,
    pub sender_uuid: Uuid,
    #[wire(size = var_i32)]
    pub signature: &'a [u8],
    #[wire(size = var_i32)]
    pub message_hash: &'a [u8],
}

/// Takes a signed line off the screen.
#[cfg(since = "1.19.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.HideMessage", to_client, state = play, msb_first)]
#[wire(revision("1.19.3".."1.19.4", command = 22))]
#[wire(revision("1.19.4".."1.20.2", command = 25))]
#[wire(revision("1.20.2".."1.20.5", command = 26))]
#[wire(revision("1.20.5".."1.21.5", command = 28))]
#[wire(revision("1.21.5".."1.21.9", command = 27))]
#[wire(revision("1.21.9".."26.2", command = 31))]
pub struct HideMessage {
    #[wire(var_i32)]
    pub id: i32,
    #[wire(bytes, when = id, equals = 0)]
    pub signature: Option<[u8; 256]>,
}

/// Takes a signed line off the screen.
#[cfg(all(since = "1.19.2", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.HideMessage", to_client, state = play, msb_first)]
#[wire(revision("1.19.2".."1.19.3", command = 24))]
pub struct HideMessageV1_19_2<'a> {
    #[wire(size = var_i32)]
    pub signature: &'a [u8],
}

/// How the server would format a line.
#[cfg(all(since = "1.19", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ChatPreview", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.3", command = 12))]
pub struct ChatPreviewToClient<'a> {
    #[wire(i32)]
    pub query_id: i32,
    #[wire(utf8, size = var_i32, when = u8)]
    pub message: Option<&'a str>,
}

/// Asks how the server would format a line.
#[cfg(all(since = "1.19", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ChatPreview", to_server, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 5))]
#[wire(revision("1.19.2".."1.19.3", command = 6))]
pub struct ChatPreviewToServer<'a> {
    #[wire(i32)]
    pub query: i32,
    #[wire(utf8, size = var_i32)]
    pub message: &'a str,
}

/// Turns previews on or off.
#[cfg(all(since = "1.19", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.ShouldDisplayChatPreview",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.19".."1.19.1", command = 75))]
#[wire(revision("1.19.2".."1.19.3", command = 78))]
pub struct ShouldDisplayChatPreview {
    #[wire(u8, name = "should_display_chat_preview")]
    pub should_display_chat_preview: bool,
}
