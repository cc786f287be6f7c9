//! Emotes and voice lines.

use wire_core::{RawText, Wire};

/// The player asks for an emote.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = live)]
#[wire(revision("1.0.0.135".."1.0.0.138", command = 77))]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 78))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 72))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 69))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 71))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 72))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 72))]
pub struct PlayEmote {
    #[wire(u8)]
    pub emote: u8,
}

/// [`PlayEmote`] from 0.8.13.26 until 1.0.0.135.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = PlayEmote, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.110", command = 10))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 72))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 73))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 74))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 76))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 76))]
#[wire(revision("1.0.0.132".."1.0.0.135", command = 77))]
pub struct PlayEmoteV0_8_13_26 {
    #[wire(u32)]
    pub emote: u32,
}

/// A champion performs an emote.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.135".."1.0.0.144", command = 73))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 68))]
#[wire(revision("1.0.0.150".."4.11.0.386", command = 65))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 66))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 66))]
pub struct EmotePlayed {
    #[wire(u8)]
    pub emote: u8,
}

/// [`EmotePlayed`] from 0.8.13.26 until 1.0.0.135.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EmotePlayed, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.110", command = 11))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 68))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 69))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 70))]
#[wire(revision("1.0.0.124".."1.0.0.132", command = 72))]
#[wire(revision("1.0.0.132".."1.0.0.135", command = 73))]
pub struct EmotePlayedV0_8_13_26 {
    #[wire(u32)]
    pub emote: u32,
}

/// A champion performs an emote that depends on its circumstances.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 240))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 243))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 242))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 243))]
pub struct ContextEmote {
    #[wire(u8)]
    pub emote: u8,
    #[wire(u32)]
    pub parameter: u32,
    #[wire(u8)]
    pub flags: u8,
}

/// Has a champion react to a situation, which is named by its hash.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable)]
#[wire(revision("4.12.0.356".."4.13.0.265", command = 289, basis = inferred))]
pub struct ContextSituation {
    #[wire(u32)]
    pub situation: u32,
}

/// A spoken call to the team.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 68))]
pub struct VoiceCommand {
    #[wire(u32)]
    pub call: u32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u1, group = flags)]
    pub highlight: bool,
    #[wire(u1, group = flags)]
    pub ping: bool,
    #[wire(u6, group = flags)]
    pub unused: u8,
}

/// The player asks for a spoken call to the team.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable)]
#[wire(revision("4.12.0.356".."4.13.0.265", command = 73, basis = inferred))]
pub struct VoiceCommandRequest {
    #[wire(u32)]
    pub call: u32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub event: u32,
    #[wire(u1, group = flags)]
    pub highlight: bool,
    #[wire(u1, group = flags)]
    pub ping: bool,
    #[wire(u1, group = flags)]
    pub allies_only: bool,
    #[wire(u5, group = flags)]
    pub unused: u8,
}

/// [`VoiceCommand`] from 1.0.0.154 until 4.18.0.271, with three bytes of padding at each end.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = VoiceCommand, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 66))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 67))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 68))]
pub struct VoiceCommandV1_0_0_154 {
    #[wire(u16)]
    pub padding1: u16,
    #[wire(u8)]
    pub padding2: u8,
    #[wire(u32)]
    pub call: u32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u1, group = flags)]
    pub highlight: bool,
    #[wire(u1, group = flags)]
    pub ping: bool,
    #[wire(u6, group = flags)]
    pub unused: u8,
    #[wire(u16)]
    pub padding3: u16,
    #[wire(u8)]
    pub padding4: u8,
}

/// Plays a recorded line.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 119))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 121))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 120))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 121))]
pub struct VoiceEvent<'a> {
    #[wire(utf8, size = 64)]
    pub folder: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub event: RawText<'a>,
    #[wire(u8)]
    pub callback: u8,
    #[wire(u8)]
    pub kind: VoiceEventKind,
    #[wire(u32)]
    pub handle: u32,
}

/// [`VoiceEvent`] in some clients from 1.0.0.126 until 1.0.0.138, without `kind`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = VoiceEvent, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 125))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 126, basis = inferred))]
pub struct VoiceEventV1_0_0_126<'a> {
    #[wire(utf8, size = 64)]
    pub folder: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub event: RawText<'a>,
    #[wire(u8)]
    pub callback: u8,
    #[wire(u32)]
    pub handle: u32,
}

/// Whose voice a line is in.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum VoiceEventKind {
    #[wire(value = 0)]
    General,
    #[wire(value = 1)]
    Champion,
    #[wire(other)]
    Other(u8),
}

/// The line with this handle has finished playing.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 5))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 5, basis = inferred))]
#[wire(revision("1.0.0.154".."4.21.0.0", command = 5))]
pub struct VoiceEventDone {
    #[wire(u32)]
    pub handle: u32,
}
