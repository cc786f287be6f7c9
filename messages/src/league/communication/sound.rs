//! Music and sound effects.

use wire_core::{RawText, Wire};

/// Moves the music on to a cue.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 220))]
pub struct MusicCue {
    #[wire(u8)]
    pub cue: MusicAction,
    #[wire(u32)]
    pub event: u32,
    #[wire(u32)]
    pub parameter: u32,
}

/// [`MusicCue`] from 3.6.0.388 until 4.11.0.386.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MusicCue, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.6.0.388".."4.1.0.171", command = 220))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 219))]
pub struct MusicCueV3_6_0_388 {
    #[wire(u8)]
    pub cue: MusicActionV3_6_0_388,
    #[wire(u32)]
    pub event: u32,
    #[wire(u32)]
    pub parameter: u32,
}

/// [`MusicCue`] from 1.0.0.154 until 3.6.0.388, without `parameter`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MusicCue, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 217))]
#[wire(revision("3.1.0.1".."3.6.0.388", command = 220))]
pub struct MusicCueV1_0_0_154 {
    #[wire(u8)]
    pub cue: MusicActionV1_0_0_154,
    #[wire(u32)]
    pub event: u32,
}

/// [`MusicCue`] in some clients from 1.0.0.126 until 1.0.0.138, without `parameter`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MusicCue, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 229))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 230, basis = inferred))]
pub struct MusicCueV1_0_0_126 {
    #[wire(u8)]
    pub cue: u8,
    #[wire(u32)]
    pub event: u32,
}

/// What a [`MusicCue`] does.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum MusicAction {
    #[wire(value = 0)]
    Prepare,
    #[wire(value = 1)]
    Begin,
    #[wire(value = 2)]
    End,
    #[wire(value = 3)]
    ChangeState,
    #[wire(value = 4)]
    Trigger,
    #[wire(other)]
    Other(u8),
}

/// [`MusicAction`] from 3.6.0.388 until 4.11.0.386.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum MusicActionV3_6_0_388 {
    #[wire(value = 0)]
    Prepare,
    #[wire(value = 1)]
    Begin,
    #[wire(value = 2)]
    End,
    #[wire(value = 3)]
    ChangeState,
    #[wire(other)]
    Other(u8),
}

/// [`MusicAction`] from 1.0.0.154 until 3.6.0.388.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum MusicActionV1_0_0_154 {
    #[wire(value = 0)]
    Prepare,
    #[wire(value = 1)]
    Begin,
    #[wire(value = 2)]
    End,
    #[wire(other)]
    Other(u8),
}

/// Sets a champion's theme music.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 96))]
pub struct ThemeMusic {
    #[wire(u32)]
    pub champion: u32,
    #[wire(u32)]
    pub track: u32,
    #[wire(u32)]
    pub second_track: u32,
}

/// [`ThemeMusic`] from 4.17.0.233 until 4.20.0.315, without `second_track`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ThemeMusic, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.17.0.233".."4.20.0.315", command = 96))]
pub struct ThemeMusicV4_17_0_233 {
    #[wire(u32)]
    pub champion: u32,
    #[wire(u32)]
    pub track: u32,
}

/// Plays a sound by name.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.3.0.198".."4.11.0.386", command = 66))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 67))]
pub struct SoundPlayed<'a> {
    #[wire(utf8, size = 1024)]
    pub sound: RawText<'a>,
    #[wire(u32)]
    pub owner: u32,
}

/// Fades the sound out over this time.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 98))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 99, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 92))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 94))]
#[wire(revision("4.11.0.386".."4.15.0.238", command = 95))]
#[wire(revision("4.15.0.238".."4.21.0.0", command = 95))]
pub struct FadeSounds {
    #[wire(f32)]
    pub time: f32,
}

/// Mutes a category of sound, or restores it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 39))]
pub struct VolumeMuted {
    #[wire(u8)]
    pub category: SoundCategory,
    #[wire(u1, group = state)]
    pub muted: bool,
    #[wire(u7, group = state)]
    pub unused: u8,
}

/// [`VolumeMuted`] in some clients from 1.0.0.126 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = VolumeMuted, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 41))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 41, basis = inferred))]
#[wire(revision("1.0.0.154".."4.11.0.386", command = 38))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 39))]
pub struct VolumeMutedV1_0_0_126 {
    #[wire(u8)]
    pub category: SoundCategoryV1_0_0_126,
    #[wire(u1, group = state)]
    pub muted: bool,
    #[wire(u7, group = state)]
    pub unused: u8,
}

/// A category of sound that has a volume of its own.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundCategory {
    #[wire(value = 0)]
    All,
    #[wire(value = 1)]
    Music,
    #[wire(value = 2)]
    Effects,
    #[wire(value = 3)]
    Announcer,
    #[wire(value = 4)]
    UnitResponses,
    #[wire(value = 5)]
    Environment,
    #[wire(value = 6)]
    MainEffects,
    #[wire(value = 7)]
    Pings,
    #[wire(other)]
    Other(u8),
}

/// [`SoundCategory`] in some clients from 1.0.0.126 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundCategoryV1_0_0_126 {
    #[wire(value = 0)]
    All,
    #[wire(value = 1)]
    Music,
    #[wire(value = 2)]
    Effects,
    #[wire(value = 3)]
    Announcer,
    #[wire(value = 4)]
    UnitResponses,
    #[wire(value = 5)]
    Environment,
    #[wire(value = 6)]
    MainEffects,
    #[wire(other)]
    Other(u8),
}
