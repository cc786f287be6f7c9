//! Spell ranks, and the numbers that depend on them.

use wire_core::{Derived, Wire};

use crate::league::Visibility;

/// The player spends a point on a spell, or evolves it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = live)]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 59))]
#[wire(revision("1.0.0.150".."4.11.0.386", command = 56))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 57))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 57))]
pub struct UpgradeSpell {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u1, group = how)]
    pub evolve: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
}

/// [`UpgradeSpell`] from 0.8.13.26 until 1.0.0.144, without `evolve`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = UpgradeSpell, to_server, channel = requests, reliable, verified = live)]
#[wire(revision("0.8.13.26".."1.0.0.110", command = 18))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 59))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 60))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 61))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 62))]
#[wire(revision("1.0.0.128".."1.0.0.144", command = 62))]
pub struct UpgradeSpellV0_8_13_26 {
    #[wire(u8)]
    pub slot: u8,
}

/// A spell has gained a rank.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = clock, reliable, verified = live)]
#[wire(revision("0.8.13.26".."1.0.0.106", command = 19))]
#[wire(revision("1.0.0.106".."1.0.0.110", command = 19))]
#[wire(revision("1.0.0.110".."1.0.0.128", command = 24))]
#[wire(revision("1.0.0.128".."1.0.0.144", command = 24))]
#[wire(revision("1.0.0.144".."4.21.0.0", command = 21))]
pub struct SpellUpgraded {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub level: u8,
    #[wire(u8)]
    pub points_left: u8,
}

/// Sets a spell's rank.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.5.0.260".."4.11.0.386", command = 90))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 91))]
pub struct SpellLevel {
    #[wire(u32)]
    pub slot: u32,
    #[wire(u32)]
    pub level: u32,
}

/// [`SpellLevel`] in some clients from 1.0.0.126 until 4.5.0.260, without `level`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellLevel, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 94))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 95, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 88))]
#[wire(revision("3.1.0.1".."4.5.0.260", command = 90))]
pub struct SpellLevelV1_0_0_126 {
    #[wire(u32)]
    pub slot: u32,
}

/// The highest rank of each spell, and the level that each rank needs.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 273))]
pub struct SpellRankLimits {
    #[wire(u8)]
    pub max_ranks: [u8; 4],
    #[wire(u8)]
    pub levels: [u8; 24],
}

/// The numbers that spells' tooltips show.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("4.7.0.296".."4.11.0.386", command = 126))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 127))]
pub struct SpellNumbers<'a> {
    #[wire(u16)]
    pub entry_count: Derived,
    #[wire(count = entry_count)]
    pub entries: &'a [SpellNumberSet],
}

/// [`SpellNumbers`] from 3.15.0.244 until 4.7.0.296.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellNumbers, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.15.0.244".."4.1.0.171", command = 127))]
#[wire(revision("4.1.0.171".."4.7.0.296", command = 126))]
pub struct SpellNumbersV3_15_0_244<'a> {
    #[wire(u16)]
    pub entry_count: Derived,
    #[wire(count = entry_count)]
    pub entries: &'a [SpellNumberSetV3_15_0_244],
}

/// [`SpellNumbers`] from 1.0.0.154 until 3.15.0.244.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellNumbers, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 125))]
#[wire(revision("3.1.0.1".."3.15.0.244", command = 127))]
pub struct SpellNumbersV1_0_0_154<'a> {
    #[wire(u16)]
    pub entry_count: Derived,
    #[wire(count = entry_count)]
    pub entries: &'a [SpellNumberSetV1_0_0_154],
}

/// [`SpellNumbers`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellNumbers, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 131))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 132, basis = inferred))]
pub struct SpellNumbersV1_0_0_126<'a> {
    #[wire(u16)]
    pub entry_count: Derived,
    #[wire(count = entry_count)]
    pub entries: &'a [SpellNumberSetV1_0_0_126],
}

/// The numbers of one spell of one unit, and which are kept from enemies.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellNumberSet {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub values: [f32; 16],
    #[wire(u8)]
    pub hidden: [Visibility; 16],
}

/// [`SpellNumberSet`] from 3.15.0.244 until 4.7.0.296, with five numbers.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellNumberSetV3_15_0_244 {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub values: [f32; 5],
    #[wire(u8)]
    pub hidden: [Visibility; 5],
}

/// [`SpellNumberSet`] from 1.0.0.154 until 3.15.0.244, with five numbers and no `hidden`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellNumberSetV1_0_0_154 {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub values: [f32; 5],
}

/// [`SpellNumberSet`] in some clients from 1.0.0.126 until 1.0.0.138, with three numbers and no
/// `hidden`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SpellNumberSetV1_0_0_126 {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub values: [f32; 3],
}
