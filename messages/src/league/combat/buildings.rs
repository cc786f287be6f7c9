//! Buildings that fall and stand again.

use wire_core::Wire;

/// A building has been destroyed.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 135))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 137))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 136))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 137))]
pub struct BuildingDied {
    #[wire(u32)]
    pub attacker: u32,
    #[wire(u32)]
    pub last_champion: u32,
}

/// An inhibitor is down, or has been restored.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 43))]
pub struct InhibitorState {
    #[wire(u8)]
    pub state: u8,
    #[wire(u16)]
    pub duration: u16,
}

/// [`InhibitorState`] from 1.0.0.147 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = InhibitorState, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.147".."4.11.0.386", command = 42))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 43))]
pub struct InhibitorStateV1_0_0_147 {
    #[wire(u15, group = state)]
    pub duration: u16,
    #[wire(u1, group = state)]
    pub alive: bool,
}

/// [`InhibitorState`] from 1.0.0.126 until 1.0.0.147.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = InhibitorState, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.144", command = 45))]
#[wire(revision("1.0.0.144".."1.0.0.147", command = 42))]
pub struct InhibitorStateV1_0_0_126 {
    #[wire(u15, group = state)]
    pub duration: u16,
    #[wire(u1, group = state)]
    pub unused: bool,
    #[wire(u1, group = life)]
    pub alive: bool,
    #[wire(u7, group = life, name = "unused")]
    pub life_unused: u8,
}

/// [`InhibitorState`] from 1.0.0.122 until 1.0.0.126.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = InhibitorState, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.122".."1.0.0.124", command = 44))]
#[wire(revision("1.0.0.124".."1.0.0.126", command = 45))]
pub struct InhibitorStateV1_0_0_122 {
    #[wire(u1, group = state)]
    pub alive: bool,
    #[wire(u31, group = state)]
    pub duration: u32,
}

/// [`InhibitorState`] from 1.0.0.61 until 1.0.0.122.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = InhibitorState, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.61".."1.0.0.74", command = 65))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 66))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 69))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 70))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 71))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 72))]
#[wire(revision("1.0.0.110".."1.0.0.122", command = 44))]
pub struct InhibitorStateV1_0_0_61 {
    #[wire(u32)]
    pub state: InhibitorStatus,
    #[wire(u32)]
    pub duration: u32,
}

/// [`InhibitorState`] from 0.8.13.26 until 1.0.0.61.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = InhibitorState, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 69))]
#[wire(revision("0.9.22.14".."1.0.0.61", command = 65))]
pub struct InhibitorStateV0_8_13_26 {
    #[wire(u32)]
    pub state: InhibitorStatus,
    #[wire(i32)]
    pub duration: i32,
}

/// Whether an inhibitor stands.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum InhibitorStatus {
    #[wire(value = 0)]
    Down,
    #[wire(value = 1)]
    Restored,
    #[wire(other)]
    Other(u32),
}
