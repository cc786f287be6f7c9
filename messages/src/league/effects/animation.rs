//! A unit's animations.

use wire_core::{Derived, RawText, Wire};

/// Starts an animation by name.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 176))]
pub struct PlayAnimation<'a> {
    #[wire(u1, group = flags)]
    pub locked: bool,
    #[wire(u1, group = flags)]
    pub locked_from_idle: bool,
    #[wire(u1, group = flags)]
    pub no_blend: bool,
    #[wire(u1, group = flags)]
    pub r#loop: bool,
    #[wire(u1, group = flags)]
    pub keep_emotes: bool,
    #[wire(u3, group = flags)]
    pub unused: u8,
    #[wire(f32)]
    pub scale_time: f32,
    #[wire(f32)]
    pub start_progress: f32,
    #[wire(f32)]
    pub speed: f32,
    #[wire(utf8, size = terminated)]
    pub animation: RawText<'a>,
}

/// [`PlayAnimation`] from 4.13.0.265 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = PlayAnimation, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.13.0.265".."4.18.0.271", command = 176))]
pub struct PlayAnimationV4_13_0_265<'a> {
    #[wire(u1, group = flags)]
    pub locked: bool,
    #[wire(u1, group = flags)]
    pub locked_from_idle: bool,
    #[wire(u1, group = flags)]
    pub no_blend: bool,
    #[wire(u1, group = flags)]
    pub r#loop: bool,
    #[wire(u1, group = flags)]
    pub keep_emotes: bool,
    #[wire(u27, group = flags)]
    pub unused: u32,
    #[wire(f32)]
    pub scale_time: f32,
    #[wire(f32)]
    pub start_progress: f32,
    #[wire(f32)]
    pub speed: f32,
    #[wire(utf8, size = terminated)]
    pub animation: RawText<'a>,
}

/// [`PlayAnimation`] from 3.7.0.328 until 4.13.0.265, without `speed`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = PlayAnimation, to_client, channel = events, reliable, verified = live)]
#[wire(revision("3.7.0.328".."3.15.0.244", command = 176))]
#[wire(revision("3.15.0.244".."4.1.0.171", command = 176))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 175))]
#[wire(revision("4.11.0.386".."4.13.0.265", command = 176))]
pub struct PlayAnimationV3_7_0_328<'a> {
    #[wire(u1, group = flags)]
    pub locked: bool,
    #[wire(u1, group = flags)]
    pub locked_from_idle: bool,
    #[wire(u1, group = flags)]
    pub no_blend: bool,
    #[wire(u1, group = flags)]
    pub r#loop: bool,
    #[wire(u1, group = flags)]
    pub keep_emotes: bool,
    #[wire(u27, group = flags)]
    pub unused: u32,
    #[wire(f32)]
    pub scale_time: f32,
    #[wire(f32)]
    pub start_progress: f32,
    #[wire(utf8, size = terminated)]
    pub animation: RawText<'a>,
}

/// [`PlayAnimation`] from 1.0.0.154 until 3.7.0.328.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = PlayAnimation, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 173))]
#[wire(revision("3.1.0.1".."3.7.0.328", command = 176))]
pub struct PlayAnimationV1_0_0_154<'a> {
    #[wire(u1, group = flags)]
    pub r#loop: bool,
    #[wire(u1, group = flags)]
    pub hold_last_frame: bool,
    #[wire(u1, group = flags)]
    pub queue: bool,
    #[wire(u1, group = flags)]
    pub queue_last: bool,
    #[wire(u1, group = flags)]
    pub replaceable: bool,
    #[wire(u1, group = flags)]
    pub locked: bool,
    #[wire(u1, group = flags)]
    pub no_blend: bool,
    #[wire(u1, group = flags)]
    pub locked_from_idle: bool,
    #[wire(u1, group = flags)]
    pub reserved: bool,
    #[wire(u23, group = flags)]
    pub unused: u32,
    #[wire(f32)]
    pub scale_time: f32,
    #[wire(f32)]
    pub start_progress: f32,
    #[wire(utf8, size = terminated)]
    pub animation: RawText<'a>,
}

/// [`PlayAnimation`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = PlayAnimation, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 184))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 185, basis = inferred))]
pub struct PlayAnimationV1_0_0_126<'a> {
    #[wire(u1, group = flags)]
    pub unused0: bool,
    #[wire(u1, group = flags)]
    pub bit1: bool,
    #[wire(u1, group = flags)]
    pub unused2: bool,
    #[wire(u1, group = flags)]
    pub bit3: bool,
    #[wire(u1, group = flags)]
    pub bit4: bool,
    #[wire(u1, group = flags)]
    pub bit5: bool,
    #[wire(u1, group = flags)]
    pub bit6: bool,
    #[wire(u1, group = flags)]
    pub unused7: bool,
    #[wire(u1, group = flags)]
    pub bit8: bool,
    #[wire(u1, group = flags)]
    pub bit9: bool,
    #[wire(u22, group = flags)]
    pub unused_high: u32,
    #[wire(f32)]
    pub scale_time: f32,
    #[wire(utf8, size = terminated)]
    pub animation: RawText<'a>,
}

/// Stops one animation, or all of them.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."4.11.0.386", command = 40))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 41))]
pub struct StopAnimation<'a> {
    #[wire(u1, group = flags)]
    pub fade: bool,
    #[wire(u1, group = flags)]
    pub ignore_lock: bool,
    #[wire(u1, group = flags)]
    pub stop_all: bool,
    #[wire(u5, group = flags)]
    pub unused: u8,
    #[wire(utf8, size = terminated)]
    pub animation: RawText<'a>,
}

/// [`StopAnimation`] from 1.0.0.136 until 1.0.0.138, with no name of an animation.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = StopAnimation, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 43, basis = traffic))]
pub struct StopAnimationV1_0_0_136 {
    #[wire(u1, group = flags)]
    pub fade: bool,
    #[wire(u1, group = flags)]
    pub ignore_lock: bool,
    #[wire(u1, group = flags)]
    pub stop_all: bool,
    #[wire(u5, group = flags)]
    pub unused: u8,
}

/// [`StopAnimation`] from 1.0.0.126 until 1.0.0.127.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = StopAnimation, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 43))]
pub struct StopAnimationV1_0_0_126 {
    #[wire(u6, group = flags)]
    pub unused_low: u8,
    #[wire(u1, group = flags)]
    pub unlock: bool,
    #[wire(u2, group = flags)]
    pub unused_mid: u8,
    #[wire(u1, group = flags)]
    pub blend: bool,
    #[wire(u22, group = flags)]
    pub unused_high: u32,
}

/// Pauses a unit's animation, or lets it go on.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 110))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 112))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 113))]
pub struct PauseAnimation {
    #[wire(u1, group = state)]
    pub paused: bool,
    #[wire(u7, group = state)]
    pub unused: u8,
}

/// [`PauseAnimation`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = PauseAnimation, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 116))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 117, basis = inferred))]
pub struct PauseAnimationV1_0_0_126 {
    #[wire(u8)]
    pub state: Playback,
}

/// Whether an animation runs.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    #[wire(value = 0)]
    Resume,
    #[wire(value = 1)]
    Pause,
    #[wire(other)]
    Other(u8),
}

/// Moves an animation forward by some seconds.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 259))]
pub struct AnimationAdvanced<'a> {
    #[wire(f32)]
    pub seconds: f32,
    #[wire(utf8, size = 64)]
    pub animation: RawText<'a>,
}

/// Lets others interrupt an animation that was locked.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 303))]
pub struct AnimationUnlocked<'a> {
    #[wire(utf8, size = terminated)]
    pub animation: RawText<'a>,
}

/// Plays some animations in place of others.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 110))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 111, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 104))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 106))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 107))]
pub struct AnimationOverrides<'a> {
    #[wire(u8)]
    pub pair_count: Derived,
    #[wire(count = pair_count)]
    pub pairs: &'a [AnimationOverride<'a>],
}

/// An animation, and the one to play in its place.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct AnimationOverride<'a> {
    #[wire(u32)]
    pub from_length: Derived,
    #[wire(utf8, size = from_length)]
    pub from: RawText<'a>,
    #[wire(u32)]
    pub to_length: Derived,
    #[wire(utf8, size = to_length)]
    pub to: RawText<'a>,
}
