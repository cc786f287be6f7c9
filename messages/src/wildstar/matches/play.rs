//! From the offer of a match to its end.

use wire_core::Wire;

use crate::wildstar::MatchKind;
use crate::wildstar::support::AsBytes;

/// A new match is ready, if everyone accepts.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05CA, to_client, verified = meaning)]
pub struct MatchOffered {
    #[wire(u5)]
    pub kind: MatchKind,
    #[wire(u32)]
    pub allies: u32,
    #[wire(u32)]
    pub enemies: u32,
}

/// There is a place in a match that has already begun.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05C4, to_client, verified = meaning)]
pub struct RunningMatchOffered {
    #[wire(u5)]
    pub kind: MatchKind,
    #[wire(u32)]
    pub allies: u32,
    #[wire(u32)]
    pub enemies: u32,
}

/// Takes or declines the match on offer.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05C8, to_server, verified = meaning)]
pub struct AnswerMatchOffer {
    #[wire(u1)]
    pub accept: bool,
}

/// One more player has answered the offer.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05CC, to_client, verified = meaning)]
pub struct MatchOfferAnswered {
    /// Whether that player is on the receiver's team.
    #[wire(u1)]
    pub ally: bool,
}

/// The match on offer will not take place.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05BC, to_client, verified = meaning)]
pub struct MatchOfferWithdrawn;

/// The player belongs to a match.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05C6, to_client, verified = meaning)]
pub struct MatchJoined {
    #[wire(u14)]
    pub map_id: u16,
}

/// Asks to be taken to the map of the player's match.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0606, to_server, verified = meaning)]
pub struct TeleportToMatch;

/// The player has arrived on the match's map.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05BF, to_client, verified = meaning)]
pub struct MatchMapEntered {
    #[wire(u32)]
    pub map_id: u32,
}

/// The player has gone from the match's map.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05C0, to_client, verified = meaning)]
pub struct MatchMapExited;

/// Asks to give up the player's place in the match.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05DA, to_server, verified = meaning)]
pub struct LeaveMatch;

/// The player no longer belongs to the match.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05DC, to_client, verified = layout)]
pub struct MatchLeft {
    #[wire(u5)]
    pub unknown0: u8,
}

/// The match has been played to its end.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05BE, to_client, verified = meaning)]
pub struct MatchEnded;

/// The player's team in a match between players, and how far the match is.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05E8, to_client, verified = meaning)]
pub struct PvpMatchEntered {
    #[wire(u2)]
    pub team: MatchTeam,
    pub state: PvpMatchState,
}

/// The phase of a match between players. As a message, it announces a new phase.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05EA, to_client, verified = meaning)]
pub struct PvpMatchState {
    #[wire(u3)]
    pub phase: PvpPhase,
    #[wire(u32)]
    pub elapsed: u32,
}

/// How many more deaths each team can afford.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05E5, to_client, verified = meaning)]
pub struct PvpLivesChanged {
    #[wire(each(bytes, with = AsBytes))]
    pub lives: [u32; 2],
}

/// Who won a match between players, and how.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x05E9, to_client, verified = meaning)]
pub struct PvpMatchEnded {
    #[wire(u2)]
    pub winner: MatchWinner,
    #[wire(u3)]
    pub reason: MatchEndReason,
    #[wire(bytes)]
    pub unknown0: [u8; 8],
}

/// A side in a match between players.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum MatchTeam {
    Red = 0,
    Blue = 1,
    #[wire(other)]
    Other(u8),
}

/// A stage of a match between players.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum PvpPhase {
    Created = 0,
    Preparing = 1,
    Playing = 2,
    Over = 3,
    #[wire(other)]
    Other(u8),
}

/// The result of a match between players.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum MatchWinner {
    Red = 0,
    Blue = 1,
    Draw = 2,
    #[wire(other)]
    Other(u8),
}

/// What ended a match.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum MatchEndReason {
    PlayedOut = 0,
    Forfeit = 1,
    OutOfTime = 2,
    Cancelled = 3,
    #[wire(other)]
    Other(u8),
}
