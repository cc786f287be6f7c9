//! The records that describe a guild.

use wire_core::Wire;

use crate::wildstar::support::{AsBytes, flags};
use crate::wildstar::{Class, Identity, PlayerPath, Sex};

/// All that a member sees of a guild.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Guild<'a> {
    #[wire(u64)]
    pub id: u64,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u32)]
    pub flags: GuildFlags,
    #[wire(u4)]
    pub kind: GuildKind,
    pub ranks: [GuildRank<'a>; 10],
    pub emblem: Emblem,
    #[wire(u32)]
    pub member_count: u32,
    #[wire(u32)]
    pub online_count: u32,
    #[wire(u32)]
    pub influence: u32,
    #[wire(u32)]
    pub influence_left_today: u32,
    #[wire(u64)]
    pub money: u64,
    #[wire(u32)]
    pub war_coins: u32,
    #[wire(u32)]
    pub bank_tab_count: u32,
    #[wire(wide)]
    pub bank_tab_names: [&'a str; 10],
    #[wire(bytes)]
    pub perks: [u8; 16],
    #[wire(count = u32)]
    pub active_perks: &'a [ActivePerk],
    #[wire(wide)]
    pub message_of_the_day: &'a str,
    #[wire(wide)]
    pub description: &'a str,
    #[wire(u3)]
    pub queue_state: u8,
    pub pvp: PvpRecord,
    #[wire(f32)]
    pub age_days: f32,
}

/// The sorts of lasting group.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum GuildKind {
    None = 0,
    Guild = 1,
    Circle = 2,
    WarParty = 3,
    Arena2v2 = 4,
    Arena3v3 = 5,
    Arena5v5 = 6,
    Community = 7,
    #[wire(other)]
    Other(u8),
}

flags! {
    /// The switches of a guild.
    GuildFlags: u32 {
        const TAXES = 1 << 0;
        const PRIVATE_COMMUNITY = 1 << 4;
    }
}

/// One of a guild's ten ranks.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct GuildRank<'a> {
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u32)]
    pub permissions: RankPermissions,
    #[wire(u64)]
    pub bank_permissions: u64,
    #[wire(u64)]
    pub withdrawal_limit: u64,
    #[wire(u64)]
    pub repair_limit: u64,
}

flags! {
    /// What the members of a rank may do.
    RankPermissions: u32 {
        const RANK_UNUSED = 1 << 0;
        const RESERVE_PLOT = 1 << 1;
        const ADD_AND_REMOVE_RANKS = 1 << 2;
        const EDIT_LOWER_RANKS = 1 << 3;
        const SPEND_INFLUENCE = 1 << 4;
        const RENAME_RANKS = 1 << 5;
        const VOTE = 1 << 6;
        const SET_MEMBER_RANK = 1 << 7;
        const INVITE = 1 << 8;
        const KICK = 1 << 9;
        const EDIT_HOLOMARK = 1 << 10;
        const MEMBER_CHAT = 1 << 11;
        const OFFICER_CHAT = 1 << 12;
        const RENAME_BANK_TABS = 1 << 13;
        const RELEASE_PLOT = 1 << 14;
        const ACTIVATE_WARPLOT_PLUGS = 1 << 15;
        const ADD_WARPLOT_DEPLOYABLES = 1 << 16;
        const ADD_WARPLOT_PLUGS = 1 << 17;
        const REMOVE_WARPLOT_PLUGS = 1 << 19;
        const REPAIR_WARPLOT_BETWEEN_MATCHES = 1 << 20;
        const REPAIR_WARPLOT_IN_MATCH = 1 << 21;
        const CALL_SURRENDER_VOTE = 1 << 22;
        const QUEUE_WARPLOT = 1 << 23;
        const USE_WARPLOT_VEHICLES = 1 << 24;
        const KICK_FROM_WARPLOT = 1 << 25;
        const SET_MESSAGE_OF_THE_DAY = 1 << 27;
        const DELETE_COMMUNITY_DECOR = 1 << 28;
        const READ_BANK_LOG = 1 << 29;
        const DECORATE_COMMUNITY = 1 << 30;
        const REMODEL_COMMUNITY = 1 << 31;
    }
}

/// A guild's standard, in three layers.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Emblem {
    pub background: EmblemLayer,
    pub foreground: EmblemLayer,
    pub scan_lines: EmblemLayer,
}

/// One picture of an `Emblem`, and its colors.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct EmblemLayer {
    #[wire(u14)]
    pub part_id: u16,
    #[wire(u14)]
    pub dye_ids: [u16; 3],
}

/// A perk that is in effect for a time.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ActivePerk {
    #[wire(u14)]
    pub perk_id: u16,
    #[wire(f32)]
    pub end_time: f32,
}

/// How a team has fared in rated matches.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct PvpRecord {
    #[wire(u32)]
    pub wins: u32,
    #[wire(u32)]
    pub losses: u32,
    #[wire(u32)]
    pub draws: u32,
    #[wire(u32)]
    pub rating: u32,
    #[wire(u32)]
    pub season: u32,
    #[wire(u32)]
    pub k_factor: u32,
}

/// One row of a guild's roster.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct GuildMember<'a> {
    pub character: Identity,
    #[wire(u32)]
    pub rank: u32,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u2)]
    pub sex: Sex,
    #[wire(u32)]
    pub class: Class,
    #[wire(u32)]
    pub path: PlayerPath,
    #[wire(u32)]
    pub level: u32,
    #[wire(f32)]
    pub days_since_logout: f32,
    #[wire(u32)]
    pub pvp_wins: u32,
    #[wire(u32)]
    pub pvp_losses: u32,
    #[wire(u32)]
    pub pvp_draws: u32,
    #[wire(wide)]
    pub note: &'a str,
    #[wire(u32)]
    pub unknown0: u32,
    /// The member's plot in a community.
    #[wire(u32, unsigned = "as in the table")]
    pub reserved_plot: i32,
}

/// What a member has taken from the guild's bank, which counts against the rank's limits.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct BankUsage {
    #[wire(u64)]
    pub money: u64,
    /// For each tab.
    #[wire(each(bytes, with = AsBytes))]
    pub items: [u32; 10],
    #[wire(u64)]
    pub repairs: u64,
}
