//! Votes to give up.

use wire_core::Wire;

/// Whether a side may vote to surrender.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 270))]
pub struct SurrenderAllowed {
    #[wire(u1, group = flags)]
    pub allowed: bool,
    #[wire(u7, group = flags)]
    pub unused: u8,
}

/// The player votes on surrendering.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 172))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 173, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 161))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 164))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 163))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 164))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 164))]
pub struct SurrenderVote {
    #[wire(u1, group = how)]
    pub in_favour: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
}

/// Someone has voted, and this is how the vote stands.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 210))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 211, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 198))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 201))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 200))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 201))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 201))]
pub struct SurrenderVoteCalled {
    #[wire(u1, group = how)]
    pub count_as_yes: bool,
    #[wire(u1, group = how)]
    pub open_the_menu: bool,
    #[wire(u6, group = how)]
    pub unused: u8,
    #[wire(u32)]
    pub caller: u32,
    #[wire(u8)]
    pub in_favour: u8,
    #[wire(u8)]
    pub against: u8,
    #[wire(u8)]
    pub seats: u8,
    #[wire(u32)]
    pub side: u32,
    #[wire(f32)]
    pub closes_in: f32,
}

/// How a vote to surrender ended, or why there can be none.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 165))]
pub struct SurrenderStatus {
    #[wire(u32)]
    pub reason: u32,
    #[wire(u8)]
    pub in_favour: u8,
    #[wire(u8)]
    pub against: u8,
    #[wire(u16)]
    pub side: u16,
}

/// [`SurrenderStatus`] from 1.0.0.154 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SurrenderStatus, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 162))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 165))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 164))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 165))]
pub struct SurrenderStatusV1_0_0_154 {
    #[wire(u8)]
    pub reason: u8,
    #[wire(u8)]
    pub in_favour: u8,
    #[wire(u8)]
    pub against: u8,
    #[wire(u32)]
    pub side: u32,
}

/// [`SurrenderStatus`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SurrenderStatus, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 173))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 174, basis = inferred))]
pub struct SurrenderStatusV1_0_0_126 {
    #[wire(u32)]
    pub reason: u32,
    #[wire(u8)]
    pub in_favour: u8,
    #[wire(u8)]
    pub against: u8,
    #[wire(u32)]
    pub side: u32,
}
