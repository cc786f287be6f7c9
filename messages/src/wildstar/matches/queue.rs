//! Waiting for a match.

use wire_core::Wire;

use crate::wildstar::support::flags;

/// Queues the player alone for these maps.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05EF, to_server, verified = meaning)]
pub struct JoinQueue<'a> {
    pub selection: MatchSelection<'a>,
    #[wire(u32)]
    pub roles: Roles,
    #[wire(u32)]
    pub prime_level: u32,
}

/// Queues the player's party for these maps.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05F3, to_server, verified = meaning)]
pub struct JoinQueueAsParty<'a> {
    pub selection: MatchSelection<'a>,
    #[wire(u32)]
    pub roles: Roles,
    #[wire(u32)]
    pub unknown0: u32,
}

/// Queues the player alone for any map of a kind.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05F8, to_server, verified = meaning)]
pub struct JoinRandomQueue {
    #[wire(u5)]
    pub kind: MatchKind,
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub roles: Roles,
}

/// Queues the player's party for any map of a kind.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05F9, to_server, verified = meaning)]
pub struct JoinRandomQueueAsParty {
    #[wire(u5)]
    pub kind: MatchKind,
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub roles: Roles,
}

/// What a player is queuing for.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct MatchSelection<'a> {
    #[wire(u5)]
    pub kind: MatchKind,
    #[wire(u32, count = u32)]
    pub map_ids: &'a [u32],
    #[wire(u14)]
    pub game_type_id: u16,
    #[wire(u32)]
    pub options: QueueOptions,
}

/// The sorts of match. Each has a queue of its own.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum MatchKind {
    Battleground = 0,
    Dungeon = 1,
    Adventure = 2,
    Arena = 3,
    Warplot = 4,
    RatedBattleground = 5,
    OpenArena = 6,
    Event = 7,
    Expedition = 8,
    WorldStory = 9,
    PrimeDungeon = 10,
    PrimeExpedition = 11,
    PrimeAdventure = 12,
    ScaledPrimeAdventure = 13,
    ScaledPrimeDungeon = 14,
    ScaledPrimeExpedition = 15,
    None = 16,
    #[wire(other)]
    Other(u8),
}

flags! {
    /// How a player wants to be matched.
    QueueOptions: u32 {
        const ALONE = 1 << 7;
    }
}

flags! {
    /// The parts that a player is willing to play.
    Roles: u32 {
        const TANK = 1 << 0;
        const HEALER = 1 << 1;
        const DAMAGE = 1 << 2;
    }
}

/// Asks each member of a party to confirm before it is queued.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05F1, to_client, verified = meaning)]
pub struct RoleCheckStarted {
    #[wire(u1)]
    pub roles_required: bool,
}

/// A member's answer to `RoleCheckStarted`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05B2, to_server, verified = meaning)]
pub struct AnswerRoleCheck {
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u32)]
    pub roles: Roles,
    #[wire(u1)]
    pub accept: bool,
}

/// The player is in a queue.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05DF, to_client, verified = meaning)]
pub struct QueueJoined<'a> {
    pub selection: MatchSelection<'a>,
    #[wire(u5)]
    pub kind: MatchKind,
    #[wire(u1)]
    pub as_party: bool,
    #[wire(u32)]
    pub time_queued: u32,
    #[wire(u32)]
    pub expected_wait: u32,
    #[wire(u32)]
    pub unknown0: u32,
}

/// The result of a request to queue, or why the player is no longer queued.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05E1, to_client, verified = meaning)]
pub struct QueueNotice {
    #[wire(u6)]
    pub result: QueueResult,
    #[wire(u4)]
    pub unknown0: u8,
}

/// The queues that the player is in, and the kind of match that is being played.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05E3, to_client, verified = meaning)]
pub struct QueueStatus {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u5)]
    pub current_match: MatchKind,
    #[wire(u5)]
    pub unknown1: MatchKind,
    /// For each `MatchKind`.
    #[wire(u1)]
    pub queued: [bool; 16],
}

/// Stops waiting for one kind of match.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05B5, to_server, verified = meaning)]
pub struct LeaveQueue {
    #[wire(u5)]
    pub kind: MatchKind,
}

/// Stops waiting for any match.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05B4, to_server, verified = meaning)]
pub struct LeaveAllQueues;

/// What became of a request about a queue, or of a vote in a match.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum QueueResult {
    Queued = 0,
    InMatch = 1,
    WrongLevel = 2,
    WrongGroupSize = 3,
    KindMismatch = 4,
    MemberOffline = 5,
    BadRole = 6,
    NotInGroup = 7,
    MemberAlreadyQueued = 8,
    BadGame = 9,
    BadTeamMember = 10,
    Left = 11,
    Declined = 12,
    SoloAndGroup = 13,
    CannotQueue = 14,
    RemovedByServer = 15,
    Kicked = 16,
    Requeuing = 17,
    KickSelf = 18,
    KickVoteRunning = 19,
    KickOwnCooldown = 20,
    NotQueued = 21,
    NoRoleCheck = 22,
    NothingToAccept = 23,
    KickSharedCooldown = 24,
    KickInCombat = 25,
    OneServerGroupOnly = 26,
    SurrenderVoteRunning = 29,
    SurrenderOwnCooldown = 30,
    SurrenderSharedCooldown = 31,
    SurrenderInCombat = 32,
    SurrenderNotPermitted = 33,
    NotEligibleForRandom = 34,
    Surrendered = 35,
    DungeonPrerequisiteUnmet = 38,
    KickNotOnMap = 40,
    KickLootPending = 41,
    SurrenderNotOnMap = 42,
    SurrenderLootPending = 43,
    Restricted = 44,
    MemberRestricted = 45,
    KickDisabled = 46,
    BadRequeueKind = 47,
    PrimeLevelTooHigh = 48,
    RandomQueueOnly = 49,
    CrossFaction = 50,
    NeedsFullGroup = 51,
    #[wire(other)]
    Other(u8),
}
