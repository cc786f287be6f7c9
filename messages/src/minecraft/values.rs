//! Names for numbers that the reference leaves plain. Each type keeps a value that it does not name.

use wire_core::Wire;

/// What a client connects for.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    #[wire(value = 1)]
    Status,
    #[wire(value = 2)]
    Login,
    #[wire(value = 3)]
    Transfer,
    #[wire(other)]
    Other(i32),
}

/// A hand of the player.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    #[wire(value = 0)]
    Main,
    #[wire(value = 1)]
    Off,
    #[wire(other)]
    Other(i32),
}

/// Which side the main hand is on.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum MainHand {
    #[wire(value = 0)]
    Left,
    #[wire(value = 1)]
    Right,
    #[wire(other)]
    Other(i32),
}

/// Which chat the player wants.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChatVisibility {
    #[wire(value = 0)]
    Full,
    #[wire(value = 1)]
    SystemOnly,
    #[wire(value = 2)]
    Hidden,
    #[wire(other)]
    Other(i32),
}

/// A game mode. Before 1.16.2, a login adds 8 in a hardcore world.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameMode {
    #[wire(value = 0)]
    Survival,
    #[wire(value = 1)]
    Creative,
    #[wire(value = 2)]
    Adventure,
    #[wire(value = 3)]
    Spectator,
    #[wire(other)]
    Other(u8),
}

/// A difficulty.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DifficultyLevel {
    #[wire(value = 0)]
    Peaceful,
    #[wire(value = 1)]
    Easy,
    #[wire(value = 2)]
    Normal,
    #[wire(value = 3)]
    Hard,
    #[wire(other)]
    Other(u8),
}

/// What the player does in a `BlockDig`.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigAction {
    #[wire(value = 0)]
    Start,
    #[wire(value = 1)]
    Cancel,
    #[wire(value = 2)]
    Finish,
    #[wire(value = 3)]
    DropStack,
    #[wire(value = 4)]
    DropItem,
    #[wire(value = 5)]
    ReleaseItem,
    #[wire(value = 6)]
    SwapHands,
    #[wire(other)]
    Other(i32),
}

/// A side of a block.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    #[wire(value = 0)]
    Down,
    #[wire(value = 1)]
    Up,
    #[wire(value = 2)]
    North,
    #[wire(value = 3)]
    South,
    #[wire(value = 4)]
    West,
    #[wire(value = 5)]
    East,
    #[wire(other)]
    Other(i32),
}

/// How loading a resource pack has gone.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResourcePackStatus {
    #[wire(value = 0)]
    Loaded,
    #[wire(value = 1)]
    Declined,
    #[wire(value = 2)]
    DownloadFailed,
    #[wire(value = 3)]
    Accepted,
    #[wire(value = 4)]
    Downloaded,
    #[wire(value = 5)]
    InvalidUrl,
    #[wire(value = 6)]
    ReloadFailed,
    #[wire(value = 7)]
    Discarded,
    #[wire(other)]
    Other(i32),
}

/// The volume slider that a sound follows.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundCategory {
    #[wire(value = 0)]
    Master,
    #[wire(value = 1)]
    Music,
    #[wire(value = 2)]
    Record,
    #[wire(value = 3)]
    Weather,
    #[wire(value = 4)]
    Block,
    #[wire(value = 5)]
    Hostile,
    #[wire(value = 6)]
    Neutral,
    #[wire(value = 7)]
    Player,
    #[wire(value = 8)]
    Ambient,
    #[wire(value = 9)]
    Voice,
    #[wire(other)]
    Other(i32),
}

/// A boss bar's colour.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossBarColor {
    #[wire(value = 0)]
    Pink,
    #[wire(value = 1)]
    Blue,
    #[wire(value = 2)]
    Red,
    #[wire(value = 3)]
    Green,
    #[wire(value = 4)]
    Yellow,
    #[wire(value = 5)]
    Purple,
    #[wire(value = 6)]
    White,
    #[wire(other)]
    Other(i32),
}

/// How many parts a boss bar is drawn in.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossBarDividers {
    #[wire(value = 0)]
    None,
    #[wire(value = 1)]
    Six,
    #[wire(value = 2)]
    Ten,
    #[wire(value = 3)]
    Twelve,
    #[wire(value = 4)]
    Twenty,
    #[wire(other)]
    Other(i32),
}

/// The outer layers of a skin that are drawn.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
#[wire(transparent)]
pub struct SkinParts(u8);

/// What a player may do, or is doing.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
#[wire(transparent)]
pub struct AbilityFlags(i8);

/// Which parts of a new position are added to the old one.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
#[wire(transparent)]
pub struct Relative(i8);

/// What a boss bar does besides.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
#[wire(transparent)]
pub struct BossBarFlags(u8);

/// What a team's members can do to each other.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
#[wire(transparent)]
pub struct TeamFlags(i8);

bitflags::bitflags! {
    impl SkinParts: u8 {
        const CAPE = 1 << 0;
        const JACKET = 1 << 1;
        const LEFT_SLEEVE = 1 << 2;
        const RIGHT_SLEEVE = 1 << 3;
        const LEFT_LEG = 1 << 4;
        const RIGHT_LEG = 1 << 5;
        const HAT = 1 << 6;
    }

    impl AbilityFlags: i8 {
        const INVULNERABLE = 1 << 0;
        const FLYING = 1 << 1;
        const MAY_FLY = 1 << 2;
        const INSTANT_BREAK = 1 << 3;
    }

    impl Relative: i8 {
        const X = 1 << 0;
        const Y = 1 << 1;
        const Z = 1 << 2;
        const YAW = 1 << 3;
        const PITCH = 1 << 4;
    }

    impl BossBarFlags: u8 {
        const DARKEN_SKY = 1 << 0;
        const PLAY_MUSIC = 1 << 1;
        const FOG = 1 << 2;
    }

    impl TeamFlags: i8 {
        const FRIENDLY_FIRE = 1 << 0;
        const SEE_INVISIBLE = 1 << 1;
    }
}
