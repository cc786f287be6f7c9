//! What players say.

use wire_core::{Derived, Wire};

use crate::wildstar::{ChatChannel, ChatResult, Identity};

/// Says something on a channel.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01C3, to_server, verified = meaning)]
pub struct SendChat<'a> {
    pub channel: ChatChannel,
    #[wire(wide)]
    pub text: &'a str,
    #[wire(count = u5)]
    pub links: &'a [ChatLink<'a>],
    #[wire(u16)]
    pub unknown0: u16,
}

/// Says something to one player.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01D4, to_server, verified = meaning)]
pub struct SendWhisper<'a> {
    #[wire(wide)]
    pub to: &'a str,
    #[wire(wide)]
    pub unknown0: &'a str,
    #[wire(wide)]
    pub text: &'a str,
    #[wire(count = u5)]
    pub links: &'a [ChatLink<'a>],
    #[wire(u16)]
    pub unknown1: u16,
    #[wire(u1)]
    pub unknown2: bool,
}

/// Confirms to its sender that a line or a whisper has gone out.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01C2, to_client, verified = meaning)]
pub struct ChatAccepted<'a> {
    #[wire(u16)]
    pub unknown0: u16,
    #[wire(u1)]
    pub game_master: bool,
    #[wire(count = u5)]
    pub items: &'a [LinkedItem<'a>],
    /// The sender's, or for a whisper the receiver's.
    #[wire(wide)]
    pub name: &'a str,
    #[wire(wide)]
    pub realm_name: &'a str,
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub unknown1: u8,
}

/// A line for the chat window.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01C8, to_client, verified = meaning)]
pub struct ChatLine<'a> {
    pub channel: ChatChannel,
    #[wire(u1)]
    pub game_master: bool,
    /// Whether the receiver said it.
    #[wire(u1)]
    pub own: bool,
    #[wire(u1)]
    pub automatic_reply: bool,
    pub sender: Identity,
    #[wire(wide)]
    pub sender_name: &'a str,
    #[wire(wide)]
    pub sender_realm: &'a str,
    #[wire(u3)]
    pub presence: Presence,
    #[wire(wide)]
    pub text: &'a str,
    #[wire(count = u5)]
    pub links: &'a [ChatLink<'a>],
    #[wire(u1)]
    pub cross_faction: bool,
    #[wire(u16)]
    pub unknown0: u16,
    /// The speaker.
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub premium_tier: u8,
}

/// Whether a player wants to be spoken to.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Presence {
    Available = 0,
    Away = 1,
    Busy = 2,
    Invisible = 3,
    #[wire(other)]
    Other(u8),
}

/// A stretch of a line's text that stands for something, such as an item.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ChatLink<'a> {
    #[wire(u4)]
    pub kind: Derived,
    #[wire(u16)]
    pub start: u16,
    #[wire(u16)]
    pub end: u16,
    #[wire(select = kind)]
    pub target: ChatLinkTarget<'a>,
}

/// What a `ChatLink` stands for.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum ChatLinkTarget<'a> {
    #[wire(case = 0)]
    Case0(#[wire(u1)] bool),
    #[wire(case = 1)]
    Case1(#[wire(u32)] u32),
    #[wire(case = 2)]
    Case2(#[wire(u1)] bool),
    #[wire(case = 3)]
    Case3(#[wire(u1)] bool),
    /// Any item of this kind.
    #[wire(case = 4)]
    ItemKind {
        #[wire(u18)]
        item_id: u32,
    },
    #[wire(case = 5)]
    Quest {
        #[wire(u15)]
        quest_id: u16,
    },
    #[wire(case = 6)]
    Case6(#[wire(u14)] u16),
    #[wire(case = 7)]
    Case7(#[wire(u32)] u32),
    /// One item, spelt out.
    #[wire(case = 8)]
    Item(LinkedItem<'a>),
    /// One of the sender's items.
    #[wire(case = 9)]
    OwnedItem {
        #[wire(u64)]
        item_guid: u64,
    },
    #[wire(case = 10)]
    Case10 {
        #[wire(u14)]
        unknown0: u16,
        #[wire(f32)]
        unknown1: f32,
        #[wire(f32)]
        unknown2: f32,
    },
    #[wire(case = 11)]
    Case11(#[wire(u32)] u32),
}

/// An item as chat describes it in full. NexusForever does not read its fields.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct LinkedItem<'a> {
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u18)]
    pub unknown1: u32,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u64)]
    pub unknown5: u64,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u32)]
    pub unknown7: u32,
    #[wire(u8)]
    pub unknown8: u8,
    #[wire(u18)]
    pub unknown9: u32,
    #[wire(u32, count = u3)]
    pub unknown10: &'a [u32],
    #[wire(u32, count = u4)]
    pub unknown11: &'a [u32],
}

/// A whisper could not be delivered.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01D9, to_client, verified = meaning)]
pub struct WhisperFailed<'a> {
    #[wire(wide)]
    pub to: &'a str,
    #[wire(u1)]
    pub to_account: bool,
    #[wire(u16)]
    pub unknown0: u16,
}

/// A line or a request on a channel was refused.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01D3, to_client, verified = meaning)]
pub struct ChatRefused {
    pub channel: ChatChannel,
    #[wire(u5)]
    pub reason: ChatResult,
    #[wire(u16)]
    pub unknown0: u16,
}

/// A text for everyone on the realm.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03E1, to_client, verified = meaning)]
pub struct Announcement<'a> {
    #[wire(u2)]
    pub urgency: Urgency,
    #[wire(wide)]
    pub text: &'a str,
}

/// How prominent an `Announcement` is.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Urgency {
    High = 0,
    Medium = 1,
    Low = 2,
    #[wire(other)]
    Other(u8),
}

/// A line of text for the server's own commands.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03E0, to_server, verified = meaning)]
pub struct CheatCommand<'a> {
    #[wire(wide)]
    pub text: &'a str,
}

/// Asks for a random number that others can see.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x071B, to_server, verified = meaning)]
pub struct RollDice {
    /// Zero from the `/roll` command.
    pub roller: Identity,
    #[wire(u32)]
    pub min: u32,
    #[wire(u32)]
    pub max: u32,
    #[wire(u32)]
    pub unknown0: u32,
}

/// The result of a `RollDice`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x071C, to_client, to_server, verified = meaning)]
pub struct DiceRolled {
    pub roller: Identity,
    #[wire(u32)]
    pub min: u32,
    #[wire(u32)]
    pub max: u32,
    #[wire(u32)]
    pub result: u32,
}
