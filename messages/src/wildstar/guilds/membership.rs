//! Founding, joining, running and leaving a guild.

use wire_core::{Derived, Wire};

use crate::wildstar::{
    BankUsage, Emblem, Guild, GuildFlags, GuildKind, GuildMember, GuildRank, GuildResult, Identity,
};

/// Every guild that the character is in. The three lists have an item for each.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0497, to_client, verified = meaning)]
pub struct GuildList<'a> {
    #[wire(u32)]
    pub count: Derived,
    /// The guild that is shown under the character's name.
    #[wire(u32)]
    pub nameplate_index: u32,
    #[wire(count = count)]
    pub guilds: &'a [Guild<'a>],
    #[wire(count = count)]
    pub memberships: &'a [GuildMember<'a>],
    #[wire(count = count)]
    pub bank_usage: &'a [BankUsage],
}

/// Registers a new guild.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0481, to_server, verified = meaning)]
pub struct FoundGuild<'a> {
    #[wire(u32)]
    pub registrar: u32,
    #[wire(u4)]
    pub kind: GuildKind,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(wide)]
    pub leader_title: &'a str,
    #[wire(wide)]
    pub council_title: &'a str,
    #[wire(wide)]
    pub member_title: &'a str,
    pub emblem: Emblem,
    #[wire(u1)]
    pub pay_other_way: bool,
}

/// Someone invites the player into a guild.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0491, to_client, verified = meaning)]
pub struct GuildInvitation<'a> {
    #[wire(wide)]
    pub inviter_name: &'a str,
    #[wire(wide)]
    pub guild_name: &'a str,
    #[wire(u32)]
    pub flags: GuildFlags,
    #[wire(u4)]
    pub kind: GuildKind,
    #[wire(u64)]
    pub unknown0: u64,
}

/// Takes or declines the `GuildInvitation` that is waiting.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0490, to_server, verified = meaning)]
pub struct AnswerGuildInvitation {
    #[wire(u1)]
    pub accept: bool,
}

/// The character is now in a guild.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0493, to_client, verified = meaning)]
pub struct GuildJoined<'a> {
    pub guild: Guild<'a>,
    pub membership: GuildMember<'a>,
    pub bank_usage: BankUsage,
    #[wire(u1)]
    pub on_nameplate: bool,
}

/// The character is no longer in a guild.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0495, to_client, verified = meaning)]
pub struct GuildLeft {
    pub guild: Identity,
}

/// Any request about a guild. The operation decides which of the other fields count.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04B1, to_server, verified = meaning)]
pub struct ManageGuild<'a> {
    pub guild: Identity,
    #[wire(u32)]
    pub rank: u32,
    #[wire(u64)]
    pub value: u64,
    /// Such as a member's name, a rank's name or a note.
    #[wire(wide)]
    pub text: &'a str,
    #[wire(u6)]
    pub operation: GuildOperation,
}

/// What a `ManageGuild` asks for.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum GuildOperation {
    Disband = 1,
    AddRank = 2,
    DeleteRank = 3,
    SetRankPermissions = 4,
    Promote = 6,
    Demote = 7,
    Invite = 8,
    Kick = 9,
    Leave = 10,
    RequestRoster = 11,
    RenameRank = 15,
    ShowOnNameplate = 16,
    MakeLeader = 21,
    ChangeFirstBankTab = 23,
    SetWithdrawalLimit = 24,
    UnlockTier = 25,
    SetMessageOfTheDay = 27,
    SetNote = 28,
    SetTaxes = 29,
    SetRepairLimit = 30,
    OpenWindow = 32,
    SetDescription = 33,
    ReservePlot = 41,
    ReleasePlot = 42,
    #[wire(other)]
    Other(u8),
}

/// The result of a request, or news of the guild.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04C9, to_client, verified = meaning)]
pub struct GuildNotice<'a> {
    pub guild: Identity,
    /// What the text of the result refers to, such as a rank.
    #[wire(u32)]
    pub number: u32,
    #[wire(wide)]
    pub text: &'a str,
    #[wire(u8)]
    pub result: GuildResult,
}

/// Some or all of a guild's members.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04A0, to_client, verified = meaning)]
pub struct GuildRoster<'a> {
    pub guild: Identity,
    #[wire(count = u32)]
    pub members: &'a [GuildMember<'a>],
    /// Whether the roster is now complete.
    #[wire(u1)]
    pub last: bool,
}

/// A member has joined, or their row has changed.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04A3, to_client, verified = meaning)]
pub struct GuildMemberChanged<'a> {
    pub guild: Identity,
    pub member: GuildMember<'a>,
    #[wire(u16)]
    pub member_count: u16,
    #[wire(u16)]
    pub online_count: u16,
}

/// A member has gone from the roster.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04A2, to_client, verified = meaning)]
pub struct GuildMemberRemoved {
    pub guild: Identity,
    pub character: Identity,
    #[wire(u16)]
    pub unknown0: u16,
    #[wire(u16)]
    pub unknown1: u16,
}

/// All of a guild's ranks, after a change to any.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04C5, to_client, verified = meaning)]
pub struct GuildRanksChanged<'a> {
    pub guild: Identity,
    pub ranks: [GuildRank<'a>; 10],
}

/// A guild's switches have changed.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x048B, to_client, verified = meaning)]
pub struct GuildFlagsChanged {
    pub guild: Identity,
    #[wire(u32)]
    pub flags: GuildFlags,
}

/// A guild has a new name.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04AF, to_client, verified = meaning)]
pub struct GuildRenamed<'a> {
    pub guild: Identity,
    #[wire(wide)]
    pub name: &'a str,
}

/// A guild has a new message of the day.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04A5, to_client, verified = meaning)]
pub struct GuildMessageChanged<'a> {
    pub guild: Identity,
    #[wire(wide)]
    pub message_of_the_day: &'a str,
}

/// A guild has a new description.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x048F, to_client, verified = meaning)]
pub struct GuildDescriptionChanged<'a> {
    pub guild: Identity,
    #[wire(wide)]
    pub description: &'a str,
}

/// The guild that the player's own nameplate shows.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04AC, to_client, verified = meaning)]
pub struct NameplateGuildChanged {
    pub guild: Identity,
}

/// The guild that a unit's nameplate shows.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04AE, to_client, verified = meaning)]
pub struct UnitGuildChanged<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(wide)]
    pub guild_name: &'a str,
    #[wire(u4)]
    pub kind: GuildKind,
}

/// Chooses where the guild's emblem is projected around the character.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x010C, to_server, verified = meaning)]
pub struct SetHolomarks {
    #[wire(u1)]
    pub hide_left: bool,
    #[wire(u1)]
    pub hide_right: bool,
    #[wire(u1)]
    pub hide_back: bool,
    #[wire(u1)]
    pub near: bool,
}
