//! Experience, money, reputation, achievements, titles and lore.

use wire_core::Wire;

use crate::wildstar::Currency;

/// The character has earned experience.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01AC, to_client, verified = meaning)]
pub struct XpGained {
    /// With both bonuses.
    #[wire(u32)]
    pub total: u32,
    #[wire(u32)]
    pub rest_bonus: u32,
    #[wire(u32)]
    pub subscriber_bonus: u32,
    #[wire(u32)]
    pub source: XpSource,
    #[wire(u32)]
    pub target: u32,
}

/// What experience was earned for.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum XpSource {
    Load = 0,
    Cheat = 1,
    Kill = 2,
    Quest = 3,
    ClusterBonus = 4,
    Spell = 5,
    Exploration = 6,
    QuestEpisode = 7,
    PathMission = 8,
    PathEpisode = 9,
    KillPerformance = 10,
    MultiKill = 11,
    KillingSpree = 12,
    TelegraphInterrupted = 13,
    TelegraphEvaded = 14,
    Momentum = 15,
    Rest = 16,
    PublicEvent = 17,
    PeriodicQuest = 18,
    #[wire(other)]
    Other(u32),
}

/// Asks to be shown the fanfare for a level again.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x07A5, to_server, verified = meaning)]
pub struct ReplayLevelUp {
    #[wire(u32)]
    pub level: u32,
}

/// Reports money that the character has gained, for the loot channel.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00DD, to_client, verified = meaning)]
pub struct CurrencyLooted {
    #[wire(u4)]
    pub currency: Currency,
    #[wire(u64)]
    pub amount: u64,
    #[wire(u64)]
    pub subscriber_bonus: u64,
}

/// A new total of a currency, or a boost of momentum in combat.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0919, to_client, verified = meaning)]
pub struct PlayerCounterChanged {
    /// For money, one less than its `Currency`.
    #[wire(u5)]
    pub counter: u8,
    #[wire(u64)]
    pub value: u64,
    #[wire(u32)]
    pub combat_reward_id: u32,
    #[wire(u32)]
    pub target: u32,
}

/// The character's standing with a faction has moved.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x01A5, to_client, verified = meaning)]
pub struct ReputationChanged {
    #[wire(u14)]
    pub faction_id: u16,
    #[wire(f32)]
    pub change: f32,
}

/// The progress of every achievement that has been begun.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00AE, to_client, verified = meaning)]
pub struct AchievementList<'a> {
    #[wire(count = u32)]
    pub achievements: &'a [Achievement],
}

/// Achievements have advanced, or been taken away.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00AF, to_client, verified = meaning)]
pub struct AchievementsChanged<'a> {
    #[wire(u1)]
    pub removed: bool,
    #[wire(count = u32)]
    pub achievements: &'a [Achievement],
}

/// How far one achievement has come.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Achievement {
    #[wire(u15)]
    pub id: u16,
    /// What these hold depends on the achievement.
    #[wire(u32)]
    pub progress: [u32; 2],
    #[wire(u64)]
    pub completed_at: u64,
}

/// Announces the first player on the realm to earn an achievement.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x075F, to_client, verified = meaning)]
pub struct RealmFirst<'a> {
    #[wire(u15)]
    pub achievement_id: u16,
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(wide)]
    pub player_name: &'a str,
}

/// The titles that the character owns.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x018B, to_client, verified = meaning)]
pub struct TitleList<'a> {
    #[wire(count = u32)]
    pub titles: &'a [OwnedTitle],
}

/// One row of the `TitleList`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct OwnedTitle {
    #[wire(u14)]
    pub id: u16,
    #[wire(u1)]
    pub revoked: bool,
    #[wire(u1)]
    pub in_schedule: bool,
    #[wire(u32)]
    pub time_left: u32,
}

/// The character has gained or lost a title.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x018A, to_client, verified = meaning)]
pub struct TitleOwnershipChanged {
    #[wire(u14)]
    pub title_id: u16,
    #[wire(u1)]
    pub already_owned: bool,
    #[wire(u1)]
    pub revoked: bool,
}

/// Picks the title to show beside the character's name.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x078E, to_server, verified = meaning)]
pub struct ChooseTitle {
    #[wire(u14)]
    pub title_id: u16,
}

/// A unit now shows this title.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0189, to_client, verified = meaning)]
pub struct TitleShown {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u14)]
    pub title_id: u16,
}

/// All the lore that the character has found.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E0, to_client, verified = meaning)]
pub struct DatacubeList<'a> {
    #[wire(count = u32)]
    pub datacubes: &'a [LoreProgress],
    #[wire(count = u32)]
    pub volumes: &'a [LoreProgress],
}

/// The character has found more of a datacube.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E1, to_client, verified = meaning)]
pub struct DatacubeChanged {
    pub datacube: LoreProgress,
}

/// The character has found more of a volume of lore.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00E2, to_client, verified = meaning)]
pub struct DatacubeVolumeChanged {
    pub volume: LoreProgress,
}

/// How much of a datacube or a volume has been found.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct LoreProgress {
    #[wire(u14)]
    pub id: u16,
    #[wire(u32)]
    pub progress: u32,
}
