//! Gold, experience and score.

use wire_core::{Derived, RawText, Wire};

/// A unit has gained experience.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.110", command = 28))]
#[wire(revision("1.0.0.110".."1.0.0.144", command = 17))]
#[wire(revision("1.0.0.144".."3.15.0.244", command = 16))]
#[wire(revision("3.15.0.244".."4.21.0.0", command = 16))]
pub struct ExperienceGained {
    #[wire(u32)]
    pub unit: u32,
    #[wire(f32)]
    pub amount: f32,
}

/// A champion has reached a level.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("0.8.13.26".."1.0.0.74", command = 47))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 48))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 51))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 52))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 53))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 54))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 65))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 66))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 67))]
#[wire(revision("1.0.0.124".."1.0.0.132", command = 69))]
#[wire(revision("1.0.0.132".."1.0.0.144", command = 70))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 65))]
#[wire(revision("1.0.0.150".."3.11.0.306", command = 62))]
#[wire(revision("3.11.0.306".."4.11.0.386", command = 62))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 63))]
pub struct LevelUp {
    #[wire(u8)]
    pub level: u8,
    #[wire(u8)]
    pub points_to_spend: u8,
}

/// The highest level that a champion can reach.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 274))]
pub struct LevelCap {
    #[wire(u8)]
    pub cap: u8,
}

/// A champion has earned gold.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 242))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 243, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 225))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 228))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 227))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 228))]
pub struct GoldEarned {
    #[wire(u32)]
    pub owner: u32,
    #[wire(f32)]
    pub amount: f32,
}

/// A unit has gained gold from another.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.110", command = 27))]
#[wire(revision("1.0.0.110".."1.0.0.124", command = 36))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 37))]
#[wire(revision("1.0.0.128".."1.0.0.144", command = 37))]
#[wire(revision("1.0.0.144".."4.21.0.0", command = 34))]
pub struct GoldGained {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub source: u32,
    #[wire(f32)]
    pub amount: f32,
}

/// The unit that gets this one's gold.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 7))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 7, basis = traffic))]
#[wire(revision("1.0.0.154".."4.21.0.0", command = 7))]
pub struct GoldRedirect {
    #[wire(u32)]
    pub target: u32,
}

/// Where a champion's gold came from, as text.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.1.0.171".."4.21.0.0", command = 282))]
pub struct GoldSourcesLog<'a> {
    #[wire(u32)]
    pub length: Derived,
    #[wire(utf8, size = length)]
    pub text: RawText<'a>,
}

/// A champion's count of minions killed has changed.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.3.0.495".."4.4.0.1858", command = 287))]
#[wire(revision("4.4.0.1858".."4.5.0.260", command = 287))]
#[wire(revision("4.5.0.260".."4.17.0.233", command = 287))]
#[wire(revision("4.17.0.233".."4.18.0.271", command = 287))]
#[wire(revision("4.18.0.271".."4.20.0.315", command = 287))]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 287))]
pub struct MinionKillCount {
    #[wire(u32)]
    pub champion: u32,
}

/// How many kills a champion has made in quick succession.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 277))]
pub struct MultikillCount {
    #[wire(u32)]
    pub owner: u32,
    #[wire(u8)]
    pub count: u8,
}

/// A champion has scored points.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 227, basis = inferred))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 217))]
pub struct ScoreAdded {
    #[wire(u32)]
    pub champion: u32,
    #[wire(u8)]
    pub category: ScoreCategory,
    #[wire(u8)]
    pub event: u8,
    #[wire(u1, group = flags)]
    pub callout: bool,
    #[wire(u7, group = flags)]
    pub unused: u8,
    #[wire(f32)]
    pub points: f32,
    /// Real servers send it and the schema lacks it.
    #[wire(f32, when = remaining)]
    pub total: Option<f32>,
}

/// [`ScoreAdded`] in some clients from 1.0.0.126 until 4.11.0.386, with no `total`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ScoreAdded, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 226))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 214))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 217))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 216))]
pub struct ScoreAddedV1_0_0_126 {
    #[wire(u32)]
    pub champion: u32,
    #[wire(u8)]
    pub category: ScoreCategory,
    #[wire(u8)]
    pub event: u8,
    #[wire(u1, group = flags)]
    pub callout: bool,
    #[wire(u7, group = flags)]
    pub unused: u8,
    #[wire(f32)]
    pub points: f32,
}

/// What points were scored for.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreCategory {
    #[wire(value = 0)]
    Offense,
    #[wire(value = 1)]
    Defense,
    #[wire(value = 2)]
    Combat,
    #[wire(value = 3)]
    Objective,
    #[wire(other)]
    Other(u8),
}

/// One of a champion's statistics has gone up.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 227))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 228, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 215))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 218))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 217))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 218))]
pub struct StatisticIncremented {
    #[wire(u32)]
    pub champion: u32,
    #[wire(u8)]
    pub statistic: Statistic,
}

/// A statistic of the modes with capture points.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statistic {
    #[wire(value = 0)]
    PointCaptured,
    #[wire(value = 1)]
    PointNeutralised,
    #[wire(value = 2)]
    KillWhileAttackingPoint,
    #[wire(value = 3)]
    TeamObjective,
    #[wire(value = 4)]
    DefendedPointNeutralised,
    #[wire(value = 5)]
    KillWhileDefendingPoint,
    #[wire(value = 6)]
    TimeDefendingPoint,
    #[wire(value = 7)]
    LastStand,
    #[wire(value = 8)]
    CaptureAssist,
    #[wire(value = 9)]
    NeutraliseAssist,
    #[wire(other)]
    Other(u8),
}

/// A champion's statistics, as a block whose size includes its own four bytes.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 75))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 76, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 68))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 69))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 70))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 70))]
pub struct ChampionStats<'a> {
    #[wire(u32)]
    pub size: Derived,
    #[wire(size = size - 4)]
    pub values: &'a [u8],
}
