//! Events that everyone nearby takes part in. Battlegrounds and dungeons are run as these too.

use wire_core::Wire;

use crate::wildstar::support::{AsBytes, flags};
use crate::wildstar::{Class, Identity, PlayerPath};

/// The player is now part of a public event.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0112, to_client, verified = meaning)]
pub struct EventJoined<'a> {
    #[wire(u14)]
    pub event_id: u16,
    #[wire(u14)]
    pub team: EventTeam,
    #[wire(u32)]
    pub elapsed_ms: u32,
    #[wire(u1)]
    pub busy: bool,
    #[wire(count = u32)]
    pub objectives: &'a [EventObjective<'a>],
    #[wire(u32, count = u32)]
    pub location_ids: &'a [u32],
    #[wire(u32)]
    pub reward_kind: EventRewardKind,
    #[wire(each(bytes, with = AsBytes))]
    pub reward_thresholds: [u32; 3],
    #[wire(u14)]
    pub unknown0: u16,
}

/// A side in a public event.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum EventTeam {
    Everyone = 1,
    Red = 2,
    Blue = 3,
    Exiles = 4,
    Dominion = 5,
    SecondRed = 6,
    SecondBlue = 7,
    Attackers = 8,
    Defenders = 9,
    Team1 = 10,
    Team2 = 11,
    SecondTeam1 = 12,
    SecondTeam2 = 13,
    #[wire(other)]
    Other(u16),
}

/// All about one objective. As a message, it updates that objective.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0132, to_client, verified = meaning)]
pub struct EventObjective<'a> {
    pub progress: ObjectiveProgress,
    #[wire(u1)]
    pub busy: bool,
    #[wire(u32)]
    pub elapsed_ms: u32,
    #[wire(u32)]
    pub notification_mode: u32,
    #[wire(u32, count = u32)]
    pub location_ids: &'a [u32],
    #[wire(count = u32)]
    pub unknown0: &'a [ObjectiveExtra],
}

/// A part of an `EventObjective` whose purpose is not known.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ObjectiveExtra {
    #[wire(u14)]
    pub unknown0: u16,
    #[wire(u17)]
    pub unknown1: u32,
}

/// How far one objective has come. As a message, it updates that.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0134, to_client, verified = meaning)]
pub struct ObjectiveProgress {
    #[wire(u15)]
    pub objective_id: u16,
    #[wire(u32)]
    pub status: ObjectiveStatus,
    #[wire(u32)]
    pub count: u32,
    #[wire(u32)]
    pub dynamic_max: u32,
    #[wire(f32)]
    pub percent: f32,
    #[wire(u32)]
    pub spell_resource_index: u32,
    #[wire(select = u3)]
    pub detail: ObjectiveDetail,
}

/// Whether an objective is open.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ObjectiveStatus {
    Inactive = 0,
    Active = 1,
    Succeeded = 2,
    Failed = 3,
    #[wire(other)]
    Other(u32),
}

/// What some kinds of objective add to their progress.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum ObjectiveDetail {
    #[wire(case = 0)]
    None {
        #[wire(u8)]
        unknown0: u8,
    },
    #[wire(case = 1)]
    Defense {
        #[wire(u32)]
        controlling_team: u32,
    },
    #[wire(case = 2)]
    Capture {
        #[wire(u32)]
        capturing_team: u32,
    },
    /// NexusForever writes a list of items here, where the client's table has one number.
    #[wire(case = 3)]
    Depot {
        #[wire(u32)]
        unknown0: u32,
    },
}

/// Sets how the player is told of an objective.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0133, to_client, verified = meaning)]
pub struct ObjectiveNotificationChanged {
    #[wire(u15)]
    pub objective_id: u16,
    #[wire(u32)]
    pub mode: u32,
}

/// The figures of each team and each player.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0130, to_client, verified = meaning)]
pub struct EventScoreboard<'a> {
    #[wire(u14)]
    pub event_id: u16,
    #[wire(count = u32)]
    pub teams: &'a [TeamStats<'a>],
    #[wire(count = u32)]
    pub players: &'a [ParticipantStats<'a>],
}

/// A team's row of the scoreboard.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct TeamStats<'a> {
    #[wire(u14)]
    pub team: EventTeam,
    pub stats: EventStats<'a>,
}

/// A player's row of the scoreboard.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ParticipantStats<'a> {
    #[wire(u14)]
    pub team: EventTeam,
    #[wire(u32)]
    pub unit: u32,
    pub character: Identity,
    #[wire(u32)]
    pub class: Class,
    #[wire(u32)]
    pub path: PlayerPath,
    pub stats: EventStats<'a>,
}

/// Figures for a scoreboard.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct EventStats<'a> {
    #[wire(u32)]
    pub present: EventStatSet,
    /// One for each bit that is set.
    #[wire(u32, count = u5)]
    pub values: &'a [u32],
}

flags! {
    /// The columns of a scoreboard.
    EventStatSet: u32 {
        const DAMAGE = 1 << 0;
        const HITS = 1 << 1;
        const HATERS = 1 << 2;
        const KILLS = 1 << 3;
        const DEATHS = 1 << 4;
        const HEALING = 1 << 5;
        const CONTRIBUTIONS = 1 << 6;
        const DAMAGE_TAKEN = 1 << 7;
        const HEALING_TAKEN = 1 << 8;
        const ASSISTS = 1 << 9;
        const SAVES = 1 << 10;
        const OVERHEALING = 1 << 11;
        const OVERHEALING_TAKEN = 1 << 12;
        const MEDAL_POINTS = 1 << 13;
        const BEST_MULTI_KILL = 1 << 14;
        const LONGEST_IMPULSE = 1 << 15;
        const LONGEST_LIFE = 1 << 16;
        const KILL_STREAK = 1 << 17;
        const CUSTOM = 1 << 18;
    }
}

/// The player is no longer part of a public event.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0113, to_client, verified = meaning)]
pub struct EventLeft {
    #[wire(u14)]
    pub event_id: u16,
    #[wire(u32)]
    pub reason: EventExit,
}

/// A public event is over, with its final figures and its reward.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00D6, to_client, verified = meaning)]
pub struct EventEnded<'a> {
    #[wire(u14)]
    pub event_id: u16,
    #[wire(u32)]
    pub reason: EventExit,
    #[wire(u32)]
    pub elapsed_ms: u32,
    pub own_stats: EventStats<'a>,
    #[wire(count = u32)]
    pub teams: &'a [TeamStats<'a>],
    #[wire(count = u32)]
    pub players: &'a [ParticipantStats<'a>],
    #[wire(count = u32)]
    pub objectives: &'a [ObjectiveOutcome],
    #[wire(u32)]
    pub medal: EventMedal,
    #[wire(u32)]
    pub reward_kind: EventRewardKind,
    #[wire(each(bytes, with = AsBytes))]
    pub reward_thresholds: [u32; 3],
}

/// How one objective ended.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ObjectiveOutcome {
    #[wire(u15)]
    pub objective_id: u16,
    #[wire(u32)]
    pub status: ObjectiveStatus,
}

/// Why a player's part in an event ended.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum EventExit {
    LoggedOut = 0,
    Succeeded = 1,
    Failed = 2,
    LeftArea = 3,
    #[wire(other)]
    Other(u32),
}

/// The grade of an event's reward.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum EventMedal {
    None = 0,
    Bronze = 1,
    Silver = 2,
    Gold = 3,
    #[wire(other)]
    Other(u32),
}

/// What an event's reward is measured by.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum EventRewardKind {
    None = 0,
    Individual = 1,
    Speed = 2,
    Completion = 3,
    Nightmare = 4,
    Script = 5,
    #[wire(other)]
    Other(u32),
}

/// Puts a choice to a team.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06FE, to_client, verified = meaning)]
pub struct VoteStarted<'a> {
    #[wire(u14)]
    pub event_id: u16,
    #[wire(u14)]
    pub vote_id: u16,
    #[wire(u14)]
    pub team: EventTeam,
    #[wire(count = u32)]
    pub tallies: &'a [VoteTally],
    #[wire(u1)]
    pub may_vote: bool,
    #[wire(u32)]
    pub elapsed_ms: u32,
}

/// The votes for one choice so far.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct VoteTally {
    #[wire(u32)]
    pub choice: u32,
    #[wire(u32)]
    pub votes: u32,
}

/// The player's choice in a vote.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06EE, to_server, verified = meaning)]
pub struct Vote {
    #[wire(u14)]
    pub event_id: u16,
    #[wire(u14)]
    pub vote_id: u16,
    #[wire(u14)]
    pub team: EventTeam,
    #[wire(u32)]
    pub choice: u32,
}

/// Someone has voted for a choice.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06FF, to_client, verified = meaning)]
pub struct VoteCounted {
    #[wire(u14)]
    pub event_id: u16,
    #[wire(u14)]
    pub vote_id: u16,
    #[wire(u32)]
    pub choice: u32,
}

/// A vote is over.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06FD, to_client, verified = meaning)]
pub struct VoteEnded {
    #[wire(u14)]
    pub event_id: u16,
    #[wire(u14)]
    pub vote_id: u16,
    #[wire(u32)]
    pub winning_choice: u32,
}
