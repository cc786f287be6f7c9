//! Fading a unit's opacity, or a tint over the screen.

use wire_core::{Derived, Wire};

/// Fades a unit towards an opacity.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 186))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 187, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 175))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 178))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 177))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 178))]
pub struct FadeTo {
    #[wire(i16)]
    pub fade: i16,
    #[wire(f32)]
    pub time: f32,
    #[wire(f32)]
    pub target: f32,
}

/// Ends a fade that [`FadeTo`] began.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 52))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 52, basis = inferred))]
#[wire(revision("1.0.0.154".."4.11.0.386", command = 49))]
#[wire(revision("4.11.0.386".."4.17.0.233", command = 50))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 50))]
pub struct FadeRemoved {
    #[wire(i16)]
    pub fade: i16,
}

/// [`FadeRemoved`] from 4.17.0.233 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = FadeRemoved, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.17.0.233".."4.18.0.271", command = 50))]
pub struct FadeRemovedV4_17_0_233 {
    #[wire(u16)]
    pub fade: u16,
}

/// Fades all the minions of one side.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 212))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 213, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 200))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 203))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 202))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 203))]
pub struct FadeMinions {
    #[wire(u8)]
    pub side: u8,
    #[wire(f32)]
    pub amount: f32,
    #[wire(f32)]
    pub time: f32,
}

/// Fades a tint over the screen in or out.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 228))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 229, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 216))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 219))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 218))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 219))]
pub struct ScreenTint {
    #[wire(u8)]
    pub fade_in: Derived,
    #[wire(f32)]
    pub time: f32,
    #[wire(i32)]
    pub side: i32,
    #[wire(select = fade_in)]
    pub tint: Tint,
}

/// Whether a tint fades in, and if so its colour and weight.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum Tint {
    #[wire(case = 0)]
    FadeOut,
    #[wire(case = 1)]
    FadeIn {
        #[wire(u32)]
        colour: u32,
        #[wire(f32)]
        weight: f32,
    },
    #[wire(default)]
    Other {
        #[wire(selector)]
        case: u8,
        #[wire(u32)]
        colour: u32,
        #[wire(f32)]
        weight: f32,
    },
}
