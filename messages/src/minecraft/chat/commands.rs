//! Commands and their completion.

use super::*;

/// A command that the player typed.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ChatCommand", to_server, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21.2", command = 4))]
#[wire(revision("1.21.3".."1.21.6", command = 5))]
#[wire(revision("1.21.6".."1.22", command = 6))]
#[wire(revision("26.1".."26.2", command = 7))]
pub struct ChatCommand<'a> {
    #[wire(utf8, size = var_i32)]
    pub command: &'a str,
}

/// A command that the player typed.
#[cfg(all(since = "1.19.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ChatCommand", to_server, state = play, msb_first)]
#[wire(revision("1.19.3".."1.20.5", command = 4))]
pub struct ChatCommandV1_19_3<'a> {
    #[wire(utf8, size = var_i32)]
    pub command: &'a str,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(count = var_i32)]
    pub argument_signatures: &'a [ChatCommandArgumentSignatures<'a>],
    #[wire(var_i32)]
    pub message_count: i32,
    #[wire(bytes)]
    pub acknowledged: [u8; 3],
}

#[cfg(since = "1.19.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ChatCommandArgumentSignatures<'a> {
    #[wire(utf8, size = var_i32)]
    pub argument_name: &'a str,
    #[wire(bytes)]
    pub signature: [u8; 256],
}

/// A command that the player typed.
#[cfg(all(since = "1.19.2", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ChatCommand", to_server, state = play, msb_first)]
#[wire(revision("1.19.2".."1.19.3", command = 4))]
pub struct ChatCommandV1_19_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub command: &'a str,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(count = var_i32)]
    pub argument_signatures: &'a [ChatCommandArgumentSignaturesV1_19_2<'a>],
    #[wire(u8)]
    pub signed_preview: bool,
    #[wire(count = var_i32)]
    pub previous_messages: &'a [PlayerChatPreviousMessagesV1_19_2<'a>],
    #[wire(when = u8)]
    pub last_rejected_message: Option<ChatCommandLastRejectedMessage<'a>>,
}

#[cfg(all(since = "1.19", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ChatCommandArgumentSignaturesV1_19_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub argument_name: &'a str,
    #[wire(size = var_i32)]
    pub signature: &'a [u8],
}

/// A command that the player typed.
#[cfg(all(since = "1.19", before = "1.19.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ChatCommand", to_server, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 3))]
pub struct ChatCommandV1_19<'a> {
    #[wire(utf8, size = var_i32)]
    pub command: &'a str,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(count = var_i32)]
    pub argument_signatures: &'a [ChatCommandArgumentSignaturesV1_19_2<'a>],
    #[wire(u8)]
    pub signed_preview: bool,
}

/// A command with signed arguments.
#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ChatCommandSigned", to_server, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 6))]
#[wire(revision("1.21.6".."1.21.11", command = 7))]
#[wire(revision("26.1".."26.2", command = 8))]
pub struct ChatCommandSigned<'a> {
    #[wire(utf8, size = var_i32)]
    pub command: &'a str,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(count = var_i32)]
    pub argument_signatures: &'a [ChatCommandArgumentSignatures<'a>],
    #[wire(var_i32)]
    pub message_count: i32,
    #[wire(bytes)]
    pub acknowledged: [u8; 3],
    #[wire(u8)]
    pub checksum: u8,
}

/// A command with signed arguments.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ChatCommandSigned", to_server, state = play, msb_first)]
#[wire(revision("1.21.11".."1.22", command = 7))]
pub struct ChatCommandSignedV1_21_11<'a> {
    #[wire(utf8, size = var_i32)]
    pub command: &'a str,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(count = var_i32)]
    pub argument_signatures: &'a [ChatCommandArgumentSignatures<'a>],
    #[wire(var_i32)]
    pub message_count: i32,
    #[wire(bytes)]
    pub acknowledged: [u8; 3],
    #[wire(i8)]
    pub checksum: i8,
}

/// A command with signed arguments.
#[cfg(all(since = "1.20.5", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.ChatCommandSigned", to_server, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21.2", command = 5))]
#[wire(revision("1.21.3".."1.21.5", command = 6))]
pub struct ChatCommandSignedV1_20_5<'a> {
    #[wire(utf8, size = var_i32)]
    pub command: &'a str,
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(i64)]
    pub salt: i64,
    #[wire(count = var_i32)]
    pub argument_signatures: &'a [ChatCommandArgumentSignatures<'a>],
    #[wire(var_i32)]
    pub message_count: i32,
    #[wire(bytes)]
    pub acknowledged: [u8; 3],
}

/// Completions of what the player has typed.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TabComplete", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.21.5", command = 16))]
#[wire(revision("1.21.5".."26.2", command = 15))]
pub struct TabCompleteToClient<'a> {
    #[wire(var_i32)]
    pub transaction_id: i32,
    #[wire(var_i32)]
    pub start: i32,
    #[wire(var_i32)]
    pub length: i32,
    #[wire(count = var_i32)]
    pub matches: &'a [TabCompleteToClientMatches<'a>],
}

#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TabCompleteToClientMatches<'a> {
    #[wire(utf8, size = var_i32)]
    pub r#match: &'a str,
    #[wire(select = u8, when = u8)]
    pub tooltip: Option<NbtValue<'a>>,
}

/// Completions of what the player has typed.
#[cfg(all(since = "1.13", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TabComplete", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.15", command = 16))]
#[wire(revision("1.15".."1.16", command = 17))]
#[wire(revision("1.16".."1.16.2", command = 16))]
#[wire(revision("1.16.2".."1.17", command = 15))]
#[wire(revision("1.17".."1.19", command = 17))]
#[wire(revision("1.19".."1.19.3", command = 14))]
#[wire(revision("1.19.3".."1.19.4", command = 13))]
#[wire(revision("1.19.4".."1.20.2", command = 15))]
#[wire(revision("1.20.2".."1.20.3", command = 16))]
pub struct TabCompleteToClientV1_13<'a> {
    #[wire(var_i32)]
    pub transaction_id: i32,
    #[wire(var_i32)]
    pub start: i32,
    #[wire(var_i32)]
    pub length: i32,
    #[wire(count = var_i32)]
    pub matches: &'a [TabCompleteToClientMatchesV1_13<'a>],
}

#[cfg(all(since = "1.13", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TabCompleteToClientMatchesV1_13<'a> {
    #[wire(utf8, size = var_i32)]
    pub r#match: &'a str,
    #[wire(utf8, size = var_i32, when = u8)]
    pub tooltip: Option<&'a str>,
}

/// Completions of what the player has typed.
#[cfg(before = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TabComplete", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 58))]
#[wire(revision("1.9".."1.13", command = 14))]
pub struct TabCompleteToClientV1_7<'a> {
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub matches: &'a [&'a str],
}

/// Asks for completions.
#[cfg(since = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.TabComplete", to_server, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 5))]
#[wire(revision("1.14".."1.19", command = 6))]
#[wire(revision("1.19".."1.19.1", command = 8))]
#[wire(revision("1.19.2".."1.19.3", command = 9))]
#[wire(revision("1.19.3".."1.19.4", command = 8))]
#[wire(revision("1.19.4".."1.20.2", command = 9))]
#[wire(revision("1.20.2".."1.20.5", command = 10))]
#[wire(revision("1.20.5".."1.21.2", command = 11))]
#[wire(revision("1.21.3".."1.21.6", command = 13))]
#[wire(revision("1.21.6".."1.22", command = 14))]
#[wire(revision("26.1".."26.2", command = 15))]
pub struct TabCompleteToServer<'a> {
    #[wire(var_i32)]
    pub transaction_id: i32,
    #[wire(utf8, size = var_i32)]
    pub text: &'a str,
}

/// Asks for completions.
#[cfg(all(since = "1.9", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.TabComplete", to_server, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 1))]
#[wire(revision("1.12".."1.12.1", command = 2))]
#[wire(revision("1.12.1".."1.13", command = 1))]
pub struct TabCompleteToServerV1_9<'a> {
    #[wire(utf8, size = var_i32)]
    pub text: &'a str,
    #[wire(u8)]
    pub assume_command: bool,
    #[wire(when = u8)]
    pub looked_at_block: Option<PositionV1_8>,
}

/// Asks for completions.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.TabComplete", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 20))]
pub struct TabCompleteToServerV1_8<'a> {
    #[wire(utf8, size = var_i32)]
    pub text: &'a str,
    #[wire(when = u8)]
    pub block: Option<PositionV1_8>,
}

/// Asks for completions.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.TabComplete", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 20))]
pub struct TabCompleteToServerV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub text: &'a str,
}

/// Changes the words that chat completes.
#[cfg(since = "1.19.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.ChatSuggestions", to_client, state = play, msb_first)]
#[wire(revision("1.19.2".."1.19.3", command = 21))]
#[wire(revision("1.19.3".."1.19.4", command = 20))]
#[wire(revision("1.19.4".."1.20.2", command = 22))]
#[wire(revision("1.20.2".."1.20.5", command = 23))]
#[wire(revision("1.20.5".."1.21.5", command = 24))]
#[wire(revision("1.21.5".."26.2", command = 23))]
pub struct ChatSuggestions<'a> {
    #[wire(var_i32)]
    pub action: i32,
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub entries: &'a [&'a str],
}

/// The graph of the commands that the player may use.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareCommands", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."26.2", command = 16))]
pub struct DeclareCommands<'a> {
    #[wire(count = var_i32)]
    pub nodes: &'a [CommandNode<'a>],
    #[wire(var_i32)]
    pub root_index: i32,
}

/// The graph of the commands that the player may use.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareCommands", to_client, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 16))]
pub struct DeclareCommandsV1_21_5<'a> {
    #[wire(count = var_i32)]
    pub nodes: &'a [CommandNodeV1_21_5<'a>],
    #[wire(var_i32)]
    pub root_index: i32,
}

/// The graph of the commands that the player may use.
#[cfg(all(since = "1.20.5", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareCommands", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21.5", command = 17))]
pub struct DeclareCommandsV1_20_5<'a> {
    #[wire(count = var_i32)]
    pub nodes: &'a [CommandNodeV1_20_5<'a>],
    #[wire(var_i32)]
    pub root_index: i32,
}

/// The graph of the commands that the player may use.
#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareCommands", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 17))]
pub struct DeclareCommandsV1_20_3<'a> {
    #[wire(count = var_i32)]
    pub nodes: &'a [CommandNodeV1_20_3<'a>],
    #[wire(var_i32)]
    pub root_index: i32,
}

/// The graph of the commands that the player may use.
#[cfg(all(since = "1.19.4", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareCommands", to_client, state = play, msb_first)]
#[wire(revision("1.19.4".."1.20.2", command = 16))]
#[wire(revision("1.20.2".."1.20.3", command = 17))]
pub struct DeclareCommandsV1_19_4<'a> {
    #[wire(count = var_i32)]
    pub nodes: &'a [CommandNodeV1_19_4<'a>],
    #[wire(var_i32)]
    pub root_index: i32,
}

/// The graph of the commands that the player may use.
#[cfg(all(since = "1.19.3", before = "1.19.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareCommands", to_client, state = play, msb_first)]
#[wire(revision("1.19.3".."1.19.4", command = 14))]
pub struct DeclareCommandsV1_19_3<'a> {
    #[wire(count = var_i32)]
    pub nodes: &'a [CommandNodeV1_19_3<'a>],
    #[wire(var_i32)]
    pub root_index: i32,
}

/// The graph of the commands that the player may use.
#[cfg(all(since = "1.19", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareCommands", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.3", command = 15))]
pub struct DeclareCommandsV1_19<'a> {
    #[wire(count = var_i32)]
    pub nodes: &'a [CommandNodeV1_19<'a>],
    #[wire(var_i32)]
    pub root_index: i32,
}

/// The graph of the commands that the player may use.
#[cfg(all(since = "1.13", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareCommands", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.15", command = 17))]
#[wire(revision("1.15".."1.16", command = 18))]
#[wire(revision("1.16".."1.16.2", command = 17))]
#[wire(revision("1.16.2".."1.17", command = 16))]
#[wire(revision("1.17".."1.19", command = 18))]
pub struct DeclareCommandsV1_13<'a> {
    #[wire(count = var_i32)]
    pub nodes: &'a [CommandNodeV1_13<'a>],
    #[wire(var_i32)]
    pub root_index: i32,
}
