//! What a player brings to the match.

use wire_core::Wire;

/// A player's runes, summoner spells and masteries.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 42))]
pub struct Loadout {
    #[wire(u32)]
    pub runes: [u32; 30],
    #[wire(u32)]
    pub summoners: [u32; 2],
    #[wire(u32)]
    pub summoners_again: [u32; 2],
    pub choices: [Choice; 80],
    #[wire(u8)]
    pub level: u8,
    #[wire(u8)]
    pub ward_skin: u8,
}

/// [`Loadout`] from 1.0.0.154 until 4.18.0.271, without `summoners_again`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Loadout, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.154".."4.11.0.386", command = 41))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 42))]
pub struct LoadoutV1_0_0_154 {
    #[wire(u32)]
    pub runes: [u32; 30],
    #[wire(u32)]
    pub summoners: [u32; 2],
    pub choices: [Choice; 80],
    #[wire(u8)]
    pub level: u8,
    #[wire(u8)]
    pub ward_skin: u8,
}

/// [`Loadout`] in some clients from 1.0.0.126 until 1.0.0.138, without `summoners_again` and
/// `ward_skin`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Loadout, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 44))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 44, basis = inferred))]
pub struct LoadoutV1_0_0_126 {
    #[wire(u32)]
    pub runes: [u32; 30],
    #[wire(u32)]
    pub summoners: [u32; 2],
    #[wire(bytes)]
    pub choices: [u8; 400],
    #[wire(u8)]
    pub level: u8,
}

/// One mastery, and its rank.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    #[wire(u32)]
    pub choice: u32,
    #[wire(u8)]
    pub rank: u8,
}
