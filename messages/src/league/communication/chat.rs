//! Text between players, and from the server.

use wire_core::{Derived, RawText, Wire};

/// A line of chat. A client sends it, and the server passes it on.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, to_server, channel = chat, reliable, verified = layout)]
#[wire(revision("3.2.0.30".."4.18.0.271", command = 104))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 104))]
pub struct Chat<'a> {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u32)]
    pub net_id: u32,
    #[wire(u8)]
    pub localized: u8,
    #[wire(i32)]
    pub audience: ChatAudience,
    #[wire(u32)]
    pub params_length: u32,
    #[wire(u32)]
    pub text_length: Derived,
    #[wire(bytes)]
    pub params: [u8; 32],
    #[wire(utf8, size = text_length)]
    pub text: RawText<'a>,
    #[wire(bytes)]
    pub terminator: [u8; 1],
}

/// [`Chat`] from 1.0.0.152 until 3.2.0.30, without `params_length` and `params`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Chat, to_client, to_server, channel = chat, reliable, verified = layout)]
#[wire(revision("1.0.0.152".."3.2.0.30", command = 104))]
pub struct ChatV1_0_0_152<'a> {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u32)]
    pub net_id: u32,
    #[wire(u8)]
    pub localized: u8,
    #[wire(i32)]
    pub audience: ChatAudience,
    #[wire(u32)]
    pub text_length: Derived,
    #[wire(utf8, size = text_length)]
    pub text: RawText<'a>,
    #[wire(bytes)]
    pub terminator: [u8; 1],
}

/// [`Chat`] from 0.9.22.14 until 1.0.0.152.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Chat, to_client, to_server, channel = chat, reliable, verified = layout)]
#[wire(revision("0.9.22.14".."1.0.0.151", command = 0))]
#[wire(revision("1.0.0.151".."1.0.0.152", command = 0))]
pub struct ChatV0_9_22_14<'a> {
    #[wire(u32)]
    pub speaker: u32,
    #[wire(u32)]
    pub audience: ChatAudienceV0_9_22_14,
    #[wire(u32)]
    pub text_length: Derived,
    #[wire(utf8, size = text_length)]
    pub text: RawText<'a>,
    #[wire(bytes)]
    pub terminator: [u8; 1],
}

/// [`Chat`] from 0.8.13.26 until 0.9.22.14.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Chat, to_client, to_server, channel = chat, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 0))]
pub struct ChatV0_8_13_26<'a> {
    #[wire(utf8, size = terminated)]
    pub text: RawText<'a>,
}

/// Who gets a line of chat.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChatAudience {
    #[wire(value = 0)]
    Everyone,
    #[wire(value = 1)]
    Team,
    #[wire(other)]
    Other(i32),
}

/// [`ChatAudience`] from 0.9.22.14 until 1.0.0.152.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChatAudienceV0_9_22_14 {
    #[wire(value = 0)]
    Everyone,
    #[wire(value = 1)]
    Team,
    #[wire(other)]
    Other(u32),
}

/// How many more lines the player may send.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.3.0.198".."4.1.0.171", command = 249))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 248))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 249))]
pub struct ChatAllowance {
    #[wire(i32)]
    pub lines_left: i32,
}

/// A line of text from the server.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 244))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 247))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 246))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 247))]
pub struct SystemMessage<'a> {
    #[wire(u32)]
    pub source: u32,
    #[wire(utf8, size = 512)]
    pub text: RawText<'a>,
}
