//! What a character is.

use wire_core::Wire;

/// A character's species.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Race {
    None = 0,
    Human = 1,
    Eshara = 2,
    Granok = 3,
    Aurin = 4,
    Draken = 5,
    Mechari = 12,
    Chua = 13,
    Mordesh = 16,
    #[wire(other)]
    Other(u8),
}

/// A character's way of fighting.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Class {
    Warrior = 1,
    Engineer = 2,
    Esper = 3,
    Medic = 4,
    Stalker = 5,
    Spellslinger = 7,
    #[wire(other)]
    Other(u32),
}

/// A character's sex.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Sex {
    Male = 0,
    Female = 1,
    #[wire(other)]
    Other(u8),
}

/// A character's calling outside combat.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum PlayerPath {
    Soldier = 0,
    Settler = 1,
    Scientist = 2,
    Explorer = 3,
    #[wire(other)]
    Other(u32),
}

/// Whose side a unit is on. The client's table of factions has many more, which creatures use.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u16)]
pub enum Faction {
    Dominion = 166,
    Exile = 167,
    MatchTeam1 = 391,
    MatchTeam2 = 392,
    #[wire(other)]
    Other(u32),
}

/// Money that a character holds.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Currency {
    None = 0,
    Credits = 1,
    Renown = 2,
    ElderGems = 3,
    CraftingVouchers = 4,
    Prestige = 5,
    ShadesEveSilver = 6,
    Glory = 7,
    ColdCash = 9,
    Triploons = 10,
    RedEssence = 11,
    BlueEssence = 12,
    GreenEssence = 13,
    PurpleEssence = 14,
    WarCoins = 15,
    #[wire(other)]
    Other(u8),
}
