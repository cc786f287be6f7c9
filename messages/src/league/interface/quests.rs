//! Quests, and the player's clicks on them.

use wire_core::{RawText, Wire};

/// Adds a quest to the list, completes it or removes it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 140))]
pub struct QuestUpdated<'a> {
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub icon: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub tooltip: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub reward: RawText<'a>,
    #[wire(u8)]
    pub kind: QuestKind,
    #[wire(u8)]
    pub action: QuestAction,
    #[wire(u1, group = flags)]
    pub first: bool,
    #[wire(u1, group = flags)]
    pub second: bool,
    #[wire(u1, group = flags)]
    pub succeeded: bool,
    #[wire(u5, group = flags)]
    pub unused: u8,
    #[wire(i32)]
    pub quest: i32,
}

/// [`QuestUpdated`] from 4.8.0.189 until 4.18.0.271, without `succeeded`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = QuestUpdated, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.8.0.189".."4.11.0.386", command = 139))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 140))]
pub struct QuestUpdatedV4_8_0_189<'a> {
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub icon: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub tooltip: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub reward: RawText<'a>,
    #[wire(u8)]
    pub kind: QuestKind,
    #[wire(u8)]
    pub action: QuestAction,
    #[wire(u1, group = flags)]
    pub first: bool,
    #[wire(u1, group = flags)]
    pub second: bool,
    #[wire(u6, group = flags)]
    pub unused: u8,
    #[wire(i32)]
    pub quest: i32,
}

/// [`QuestUpdated`] from 3.14.0.700 until 4.1.0.171, without `reward` and `succeeded`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = QuestUpdated, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.14.0.700".."4.1.0.171", command = 140))]
pub struct QuestUpdatedV3_14_0_700<'a> {
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub icon: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub tooltip: RawText<'a>,
    #[wire(u8)]
    pub kind: QuestKindV1_0_0_154,
    #[wire(u8)]
    pub action: QuestAction,
    #[wire(u1, group = flags)]
    pub first: bool,
    #[wire(u1, group = flags)]
    pub second: bool,
    #[wire(u6, group = flags)]
    pub unused: u8,
    #[wire(i32)]
    pub quest: i32,
}

/// [`QuestUpdated`] in some clients from 1.0.0.154 until 3.14.0.700, without `reward`, `second` and
/// `succeeded`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = QuestUpdated, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 137))]
#[wire(revision("3.1.0.1".."3.11.0.306", command = 140))]
#[wire(revision("3.12.0.251".."3.14.0.700", command = 140))]
pub struct QuestUpdatedV1_0_0_154<'a> {
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub icon: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub tooltip: RawText<'a>,
    #[wire(u8)]
    pub kind: QuestKindV1_0_0_154,
    #[wire(u8)]
    pub action: QuestAction,
    #[wire(u1, group = flags)]
    pub first: bool,
    #[wire(u7, group = flags)]
    pub unused: u8,
    #[wire(i32)]
    pub quest: i32,
}

/// [`QuestUpdated`] in some clients from 1.0.0.126 until 4.8.0.189, without `reward`, `second` and
/// `succeeded`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = QuestUpdated, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 144))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 145, basis = inferred))]
#[wire(revision("3.11.0.306".."3.12.0.251", command = 140))]
#[wire(revision("4.1.0.171".."4.8.0.189", command = 139))]
pub struct QuestUpdatedV1_0_0_126<'a> {
    #[wire(utf8, size = 128)]
    pub text: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub icon: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub tooltip: RawText<'a>,
    #[wire(u8)]
    pub kind: QuestKind,
    #[wire(u8)]
    pub action: QuestAction,
    #[wire(u1, group = flags)]
    pub first: bool,
    #[wire(u7, group = flags)]
    pub unused: u8,
    #[wire(i32)]
    pub quest: i32,
}

/// What happens to a quest.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestAction {
    #[wire(value = 0)]
    Activate,
    #[wire(value = 1)]
    Complete,
    #[wire(value = 2)]
    Remove,
    #[wire(other)]
    Other(u8),
}

/// Which list a quest is in.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestKind {
    #[wire(value = 0)]
    Primary,
    #[wire(value = 1)]
    Secondary,
    #[wire(value = 2)]
    Objective,
    #[wire(other)]
    Other(u8),
}

/// [`QuestKind`] in some clients from 1.0.0.154 until 4.1.0.171.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestKindV1_0_0_154 {
    #[wire(value = 0)]
    Primary,
    #[wire(value = 1)]
    Secondary,
    #[wire(other)]
    Other(u8),
}

/// The player's pointer has entered, left or clicked a quest.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 214))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 215, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 202))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 205))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 204))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 205))]
pub struct QuestEvent {
    #[wire(u8)]
    pub event: QuestEventKind,
    #[wire(i32)]
    pub quest: i32,
}

/// What the pointer did.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestEventKind {
    #[wire(value = 0)]
    Enter,
    #[wire(value = 1)]
    Leave,
    #[wire(value = 2)]
    Click,
    #[wire(other)]
    Other(u8),
}
