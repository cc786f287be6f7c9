//! Paths and their missions.

use wire_core::Wire;

use crate::wildstar::support::{AsBytes, flags};
use crate::wildstar::{Outcome, PlayerPath};

/// The character's paths, and how far each has come.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06BC, to_client, verified = meaning)]
pub struct PathState {
    #[wire(u3)]
    pub active: PlayerPath,
    /// For each `PlayerPath`.
    #[wire(each(bytes, with = AsBytes))]
    pub xp: [u32; 4],
    #[wire(u4)]
    pub unlocked: PathSet,
    #[wire(f32)]
    pub days_since_switch: f32,
}

flags! {
    /// A bit for each `PlayerPath`.
    PathSet: u8 {
        const SOLDIER = 1 << 0;
        const SETTLER = 1 << 1;
        const SCIENTIST = 1 << 2;
        const EXPLORER = 1 << 3;
    }
}

/// The experience of the active path.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01AA, to_client, verified = meaning)]
pub struct PathXpChanged {
    #[wire(u32)]
    pub total: u32,
}

/// Asks to make another path the active one.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06B2, to_server, verified = meaning)]
pub struct SwitchPath {
    #[wire(u3)]
    pub path: PlayerPath,
    #[wire(u1)]
    pub pay_with_tokens: bool,
}

/// Answers `SwitchPath`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06B3, to_client, verified = meaning)]
pub struct SwitchPathResult {
    #[wire(u8)]
    pub result: Outcome,
}

/// Asks to buy another path.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06BD, to_server, verified = meaning)]
pub struct UnlockPath {
    #[wire(u3)]
    pub path: PlayerPath,
}

/// Answers `UnlockPath`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06BE, to_client, verified = meaning)]
pub struct UnlockPathResult {
    #[wire(u8)]
    pub result: Outcome,
    #[wire(u4)]
    pub unlocked: PathSet,
}

/// Has the client refresh what it shows of the path.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06B4, to_client, verified = meaning)]
pub struct RefreshPath;

/// The episode of missions that the character is now in.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06BF, to_client, verified = meaning)]
pub struct PathEpisodeChanged {
    #[wire(u15)]
    pub unknown0: u16,
    #[wire(u14)]
    pub episode_id: u16,
}

/// How far each mission of an episode has come.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06B5, to_client, verified = meaning)]
pub struct PathEpisodeProgress<'a> {
    #[wire(u14)]
    pub episode_id: u16,
    #[wire(count = u16)]
    pub missions: &'a [PathMission],
}

/// How far one mission has come. As a message, it updates that mission.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06BB, to_client, verified = meaning)]
pub struct PathMission {
    #[wire(u15)]
    pub mission_id: u16,
    #[wire(u1)]
    pub completed: bool,
    #[wire(u32)]
    pub progress: u32,
    #[wire(u32)]
    pub state: u32,
}

/// Missions have been given to the character.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x06BA, to_client, verified = meaning)]
pub struct PathMissionsStarted<'a> {
    #[wire(count = u32)]
    pub missions: &'a [StartedMission],
}

/// A new mission, and where it came from.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct StartedMission {
    pub mission: PathMission,
    #[wire(u3)]
    pub reason: u8,
    #[wire(u32)]
    pub giver: u32,
}
