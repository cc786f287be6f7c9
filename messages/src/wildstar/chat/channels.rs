//! Joining and running channels.

use wire_core::{Derived, SecretDebug, Wire};

use crate::wildstar::support::flags;

/// Where a line is said.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChatChannel {
    #[wire(u14)]
    pub kind: ChannelKind,
    /// Tells channels of one kind apart.
    #[wire(u64)]
    pub id: u64,
}

/// What a channel is for.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ChannelKind {
    Command = 1,
    System = 2,
    Debug = 3,
    Say = 4,
    Yell = 5,
    Whisper = 6,
    Party = 7,
    Emote = 8,
    Zone = 9,
    ZonePvp = 10,
    Trade = 11,
    LookingForGroup = 12,
    Class = 13,
    GuildRecruiting = 14,
    Guild = 15,
    GuildOfficers = 16,
    Circle = 17,
    Custom = 18,
    Support = 19,
    NpcSay = 20,
    NpcYell = 21,
    NpcWhisper = 22,
    Datachron = 23,
    Combat = 24,
    Realm = 25,
    Loot = 26,
    AnimatedEmote = 27,
    ActionEmote = 28,
    WarParty = 29,
    WarPartyOfficers = 30,
    Path = 31,
    Instance = 32,
    Nexus = 33,
    AccountWhisper = 34,
    ZoneGerman = 35,
    ZoneFrench = 36,
    NexusGerman = 37,
    NexusFrench = 38,
    Community = 47,
    #[wire(other)]
    Other(u16),
}

/// Success, or why a channel refused.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ChatResult {
    Ok = 0,
    NoSuchChannel = 1,
    WrongPassword = 2,
    NotPermitted = 3,
    MayNotSpeak = 4,
    Muted = 5,
    TooFast = 6,
    NotInGroup = 8,
    NotInGuild = 9,
    NotInCircle = 10,
    NotGuildOfficer = 11,
    AlreadyMember = 12,
    BadName = 13,
    NotMember = 14,
    NotInWarParty = 15,
    NotWarPartyOfficer = 16,
    BadText = 17,
    BadPasswordText = 18,
    Truncated = 19,
    BadCharacterName = 20,
    MutedByGameMaster = 21,
    TooManyChannels = 23,
    NotEntitled = 24,
    #[wire(other)]
    Other(u8),
}

/// Asks to join a channel by name.
#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(opcode = 0x01BA, to_server, verified = meaning)]
pub struct JoinChannel<'a> {
    #[wire(u14)]
    pub kind: ChannelKind,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(wide, secret)]
    pub password: &'a str,
    #[wire(u32)]
    pub order: u32,
}

/// The player is now in a channel.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01BC, to_client, verified = meaning)]
pub struct ChannelJoined<'a> {
    pub channel: ChatChannel,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u32)]
    pub member_count: u32,
    #[wire(u32)]
    pub flags: u32,
    #[wire(u32)]
    pub order: u32,
}

/// A `JoinChannel` has failed.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01BB, to_client, verified = meaning)]
pub struct JoinChannelRefused<'a> {
    #[wire(u14)]
    pub kind: ChannelKind,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u5)]
    pub reason: ChatResult,
}

/// Asks to be taken out of a channel.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01BE, to_server, verified = meaning)]
pub struct LeaveChannel {
    pub channel: ChatChannel,
}

/// The player is no longer in a channel.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01BF, to_client, verified = meaning)]
pub struct ChannelLeft {
    pub channel: ChatChannel,
    #[wire(u2)]
    pub reason: ChannelExit,
}

/// How a player came to leave a channel.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ChannelExit {
    Left = 0,
    Kicked = 1,
    Banned = 2,
    #[wire(other)]
    Other(u8),
}

/// Asks for `ChannelMembers`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01D2, to_server, verified = meaning)]
pub struct RequestChannelMembers {
    pub channel: ChatChannel,
}

/// Who is in a channel.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01C0, to_client, verified = meaning)]
pub struct ChannelMembers<'a> {
    pub channel: ChatChannel,
    #[wire(u32)]
    pub count: Derived,
    #[wire(wide, count = count)]
    pub names: &'a [&'a str],
    #[wire(u32, count = count)]
    pub roles: &'a [ChannelRoles],
    #[wire(u1)]
    pub unknown0: bool,
}

flags! {
    /// A member's standing in a channel.
    ChannelRoles: u32 {
        const OWNER = 1 << 0;
        const MODERATOR = 1 << 1;
        const MUTED = 1 << 2;
    }
}

/// Puts a member out of a channel.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01BD, to_server, verified = meaning)]
pub struct KickFromChannel<'a> {
    pub channel: ChatChannel,
    #[wire(wide)]
    pub name: &'a str,
}

/// Makes a member a moderator, or no longer one.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01CD, to_server, verified = meaning)]
pub struct SetChannelModerator<'a> {
    pub channel: ChatChannel,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u1)]
    pub moderator: bool,
}

/// Stops a member from speaking, or allows it again.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01CE, to_server, verified = meaning)]
pub struct MuteInChannel<'a> {
    pub channel: ChatChannel,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u1)]
    pub muted: bool,
}

/// Makes another member the channel's owner.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01CF, to_server, verified = meaning)]
pub struct GiveChannel<'a> {
    pub channel: ChatChannel,
    #[wire(wide)]
    pub name: &'a str,
}

/// Changes what it takes to join a channel.
#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(opcode = 0x01D0, to_server, verified = meaning)]
pub struct SetChannelPassword<'a> {
    pub channel: ChatChannel,
    #[wire(wide, secret)]
    pub password: &'a str,
}

/// Tells a channel what its owner or a moderator has done.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01B5, to_client, verified = meaning)]
pub struct ChannelModerated<'a> {
    pub channel: ChatChannel,
    #[wire(wide)]
    pub actor_name: &'a str,
    #[wire(wide)]
    pub subject_name: &'a str,
    #[wire(u4)]
    pub action: ChannelAction,
}

/// What was done in a channel.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ChannelAction {
    OwnerChanged = 1,
    ModeratorAdded = 2,
    ModeratorRemoved = 3,
    Muted = 4,
    Unmuted = 5,
    Kicked = 6,
    PasswordSet = 8,
    PasswordRemoved = 9,
    #[wire(other)]
    Other(u8),
}

/// The zone channel is now that of another zone.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01DA, to_client, verified = meaning)]
pub struct ZoneChannelChanged {
    #[wire(u15)]
    pub zone_id: u16,
}
