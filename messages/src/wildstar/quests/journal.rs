//! Taking, advancing and finishing quests.

use wire_core::{Derived, Wire};

use crate::wildstar::ItemLocation;
use crate::wildstar::support::{AsBytes, flags};

/// Every quest that the character has met.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x035F, to_client, verified = meaning)]
pub struct QuestJournal<'a> {
    #[wire(count = u32)]
    pub completed: &'a [CompletedQuest],
    #[wire(count = u32)]
    pub inactive: &'a [InactiveQuest],
    #[wire(count = u32)]
    pub active: &'a [ActiveQuest<'a>],
    #[wire(u64)]
    pub daily_seed: u64,
}

/// A quest that is done.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct CompletedQuest {
    #[wire(u15)]
    pub quest_id: u16,
    #[wire(u1)]
    pub today: bool,
}

/// A quest that is neither done nor under way.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct InactiveQuest {
    #[wire(u15)]
    pub quest_id: u16,
    #[wire(u4)]
    pub state: QuestState,
}

/// A quest that is under way.
///
/// The client's table shows a union here. Its arms are samples of one length, which two lists
/// share.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ActiveQuest<'a> {
    #[wire(u15)]
    pub quest_id: u16,
    #[wire(u4)]
    pub state: QuestState,
    #[wire(u32)]
    pub random_result_id: u32,
    #[wire(u32)]
    pub flags: QuestFlags,
    #[wire(u32)]
    pub objective_count: Derived,
    #[wire(count = objective_count, each(bytes, with = AsBytes))]
    pub objective_progress: &'a [u32],
    #[wire(u32)]
    pub timer: u32,
    #[wire(count = objective_count, each(bytes, with = AsBytes))]
    pub objective_timers: &'a [u32],
}

/// Where a character stands with a quest.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum QuestState {
    Unknown = 0,
    Accepted = 1,
    Achieved = 2,
    Completed = 3,
    Failed = 4,
    Mentioned = 5,
    Abandoned = 6,
    Ignored = 7,
    #[wire(other)]
    Other(u32),
}

flags! {
    /// The switches of an active quest.
    QuestFlags: u32 {
        const TRACKED = 1 << 1;
    }
}

/// Takes on a quest.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x035B, to_server, verified = meaning)]
pub struct AcceptQuest {
    /// The item that gives the quest, if one does.
    pub item: ItemLocation,
    #[wire(u15)]
    pub quest_id: u16,
}

/// A quest has moved to another state.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x035C, to_client, verified = meaning)]
pub struct QuestStateChanged {
    #[wire(u15)]
    pub quest_id: u16,
    #[wire(u32)]
    pub state: QuestState,
    #[wire(u32)]
    pub random_result_id: u32,
}

/// One objective of a quest has advanced.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0361, to_client, verified = meaning)]
pub struct QuestObjectiveChanged {
    #[wire(u15)]
    pub quest_id: u16,
    #[wire(u32)]
    pub index: u32,
    #[wire(u32)]
    pub progress: u32,
}

/// Hands in a quest.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x035D, to_server, verified = meaning)]
pub struct CompleteQuest {
    #[wire(u15)]
    pub quest_id: u16,
    /// The reward that the player chose.
    #[wire(u15)]
    pub reward_id: u16,
    #[wire(u1)]
    pub by_communicator: bool,
}

/// Gives up a quest.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x035A, to_server, verified = meaning)]
pub struct AbandonQuest {
    #[wire(u15)]
    pub quest_id: u16,
}

/// Starts a failed quest again.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0365, to_server, verified = meaning)]
pub struct RetryQuest {
    #[wire(u15)]
    pub quest_id: u16,
}

/// Hides a quest that is on offer, or shows it again.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x035E, to_server, verified = meaning)]
pub struct IgnoreQuest {
    #[wire(u15)]
    pub quest_id: u16,
    #[wire(u1)]
    pub ignored: bool,
}

/// Puts a quest in the tracker, or takes it out.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0364, to_server, verified = meaning)]
pub struct TrackQuest {
    #[wire(u15)]
    pub quest_id: u16,
    #[wire(u1)]
    pub tracked: bool,
}

/// Offers a quest to other players.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x045F, to_server, verified = meaning)]
pub struct ShareQuest {
    #[wire(u15)]
    pub quest_id: u16,
}

/// Takes or declines a quest that another player shared.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x045E, to_server, verified = meaning)]
pub struct AnswerSharedQuest {
    #[wire(u15)]
    pub quest_id: u16,
    #[wire(u1)]
    pub accept: bool,
}
