//! Champions, and the bots that play them.

use wire_core::{RawText, Wire};

/// Creates a champion, for a player or a bot.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 76))]
pub struct CreateChampion<'a> {
    #[wire(u32)]
    pub champion: u32,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(u8)]
    pub skill_level: u8,
    #[wire(u1, group = who)]
    pub side: bool,
    #[wire(u1, group = who)]
    pub bot: bool,
    #[wire(u6, group = who)]
    pub unused: u8,
    #[wire(u8)]
    pub rank: u8,
    #[wire(u8)]
    pub spawn_index: u8,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = 128)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 40)]
    pub asset: RawText<'a>,
    #[wire(f32)]
    pub stay_down: f32,
    #[wire(f32)]
    pub down_for: f32,
    #[wire(u32)]
    pub death_kind: u32,
    #[wire(u1, group = how)]
    pub swap: bool,
    #[wire(u1, group = how)]
    pub hidden: bool,
    #[wire(u6, group = how, name = "unused")]
    pub how_unused: u8,
}

/// [`CreateChampion`] from 3.10.0.237 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CreateChampion, to_client, channel = events, reliable, verified = live)]
#[wire(revision("3.10.0.237".."4.11.0.386", command = 75))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 76))]
pub struct CreateChampionV3_10_0_237<'a> {
    #[wire(u32)]
    pub champion: u32,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(u8)]
    pub skill_level: u8,
    #[wire(u8)]
    pub side: u8,
    #[wire(u8)]
    pub bot: u8,
    #[wire(u8)]
    pub rank: u8,
    #[wire(u8)]
    pub spawn_index: u8,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = 128)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 40)]
    pub asset: RawText<'a>,
    #[wire(f32)]
    pub stay_down: f32,
    #[wire(f32)]
    pub down_for: f32,
    #[wire(u3, group = how)]
    pub down: u8,
    #[wire(u1, group = how)]
    pub swap: bool,
    #[wire(u4, group = how)]
    pub unused: u8,
}

/// [`CreateChampion`] from 1.0.0.154 until 3.10.0.237.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CreateChampion, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 73))]
#[wire(revision("3.1.0.1".."3.10.0.237", command = 75))]
pub struct CreateChampionV1_0_0_154<'a> {
    #[wire(u32)]
    pub champion: u32,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(u8)]
    pub skill_level: u8,
    #[wire(u8)]
    pub side: u8,
    #[wire(u8)]
    pub bot: u8,
    #[wire(u8)]
    pub rank: u8,
    #[wire(u8)]
    pub spawn_index: u8,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = 128)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 40)]
    pub asset: RawText<'a>,
    #[wire(f32)]
    pub stay_down: f32,
    #[wire(f32)]
    pub down_for: f32,
    #[wire(u3, group = how)]
    pub down: u8,
    #[wire(u5, group = how)]
    pub unused: u8,
}

/// [`CreateChampion`] from 1.0.0.126 until 1.0.0.127.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CreateChampion, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 79))]
pub struct CreateChampionV1_0_0_126<'a> {
    #[wire(u32)]
    pub champion: u32,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(u8)]
    pub between: u8,
    #[wire(u8)]
    pub side: u8,
    #[wire(u8)]
    pub bot: u8,
    #[wire(u8)]
    pub after: u8,
    #[wire(u8)]
    pub spawn_index: u8,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = 40)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub asset: RawText<'a>,
}

/// Takes a champion out of the match.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 272))]
pub struct ChampionRemoved;

/// Has the client load a character before it is needed.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.6.0.193".."4.11.0.386", command = 137))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 138))]
pub struct CharacterPreload<'a> {
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = 64)]
    pub character: RawText<'a>,
}

/// Moves a unit to another side.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 224))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 225, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 212))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 215))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 214))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 215))]
pub struct TeamChanged {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub side: u32,
}

/// Creates a bot's champion at a position.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 204))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 207))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 206))]
#[wire(revision("4.11.0.386".."4.20.0.315", command = 207))]
pub struct SpawnBot<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(u8)]
    pub rank: u8,
    #[wire(u9, group = sides)]
    pub side: u16,
    #[wire(u7, group = sides)]
    pub unused: u8,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub character: RawText<'a>,
}

/// [`SpawnBot`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpawnBot, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 216))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 217, basis = inferred))]
pub struct SpawnBotV1_0_0_126<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub node: u8,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(u8)]
    pub rank: u8,
    #[wire(u9, group = sides)]
    pub side: u16,
    #[wire(u23, group = sides)]
    pub unused: u32,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub character: RawText<'a>,
}

/// The state that a bot is in.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 180, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 167))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 170))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 169))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 170))]
pub struct BotState {
    #[wire(i32)]
    pub state: i32,
}

/// The units that a bot is considering.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 109, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 102))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 104))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 105))]
pub struct BotTargets {
    #[wire(u32)]
    pub targets: [u32; 5],
}

/// What a bot is doing, as text for debugging.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 21, basis = inferred))]
#[wire(revision("1.0.0.154".."4.21.0.0", command = 19))]
pub struct BotDebug<'a> {
    #[wire(utf8, size = 64)]
    pub name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub strategy: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub behaviour: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub task: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub state1: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub state2: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub state3: RawText<'a>,
}
