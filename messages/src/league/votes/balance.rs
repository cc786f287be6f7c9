//! Votes to even out a one-sided match.

use wire_core::Wire;

/// Someone has voted to even out the match, and this is how the vote stands.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.3.0.198".."4.1.0.171", command = 250))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 249))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 250))]
pub struct BalanceVote {
    #[wire(u1, group = flags, name = "inFavour")]
    pub voted_in_favour: bool,
    #[wire(u1, group = flags)]
    pub first: bool,
    #[wire(u6, group = flags)]
    pub unused: u8,
    #[wire(u32)]
    pub voter: u32,
    #[wire(u8)]
    pub in_favour: u8,
    #[wire(u8)]
    pub against: u8,
    #[wire(u8)]
    pub voters: u8,
    #[wire(i32)]
    pub side: i32,
    #[wire(f32)]
    pub closes_in: f32,
    #[wire(f32)]
    pub gold: f32,
    #[wire(i32)]
    pub experience: i32,
    #[wire(i32)]
    pub turrets: i32,
}

/// The player votes on evening out the match.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("3.3.0.198".."4.1.0.171", command = 251))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 250))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 251))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 251))]
pub struct BalanceVoteAnswer {
    #[wire(u1, group = vote)]
    pub in_favour: bool,
    #[wire(u7, group = vote)]
    pub unused: u8,
}

/// The client turns a vote down.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.1.0.171", command = 250))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 249))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 250))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 250))]
pub struct BalanceVoteRefused {
    #[wire(u8)]
    pub flags: u8,
    #[wire(u32)]
    pub voter: u32,
    #[wire(u8)]
    pub unset: [u8; 23],
}

/// How a vote to even out the match ended, and what it grants.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.3.0.198".."4.1.0.171", command = 252))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 251))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 252))]
pub struct BalanceResult {
    #[wire(u8)]
    pub result: BalanceOutcome,
    #[wire(u8)]
    pub in_favour: u8,
    #[wire(u8)]
    pub against: u8,
    #[wire(i32)]
    pub side: i32,
    #[wire(f32)]
    pub gold: f32,
    #[wire(i32)]
    pub experience: i32,
    #[wire(i32)]
    pub turrets: i32,
}

/// How a vote ended, or why there can be none.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum BalanceOutcome {
    #[wire(value = 0)]
    Failed,
    #[wire(value = 1)]
    NotYet,
    #[wire(value = 2)]
    NotAheadInGold,
    #[wire(value = 3)]
    NotAheadInLevels,
    #[wire(value = 4)]
    TooSoon,
    #[wire(value = 5)]
    AlreadyVoted,
    #[wire(value = 6)]
    Agreed,
    #[wire(other)]
    Other(u8),
}
