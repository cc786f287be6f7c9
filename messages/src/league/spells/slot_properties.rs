//! One message for each property of a slot, and what is drawn while a spell is aimed.

use wire_core::{RawText, Wire};

/// Changes the spell that a slot names.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.147".."1.0.0.150", command = 50))]
pub struct SpellNameChanged<'a> {
    #[wire(u6, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_slots: bool,
    #[wire(u1, group = which)]
    pub unused: bool,
    #[wire(utf8, size = terminated)]
    pub name: RawText<'a>,
}

/// [`SpellNameChanged`] from 1.0.0.81 until 1.0.0.147.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellNameChanged, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.81".."1.0.0.82", command = 173))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 177))]
#[wire(revision("1.0.0.97".."1.0.0.98", command = 178))]
#[wire(revision("1.0.0.98".."1.0.0.103", command = 179))]
#[wire(revision("1.0.0.103".."1.0.0.104", command = 181))]
#[wire(revision("1.0.0.104".."1.0.0.107", command = 187))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 188))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 189))]
#[wire(revision("1.0.0.110".."1.0.0.124", command = 52))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 53))]
#[wire(revision("1.0.0.128".."1.0.0.144", command = 53))]
#[wire(revision("1.0.0.144".."1.0.0.147", command = 50))]
pub struct SpellNameChangedV1_0_0_81<'a> {
    #[wire(u7, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_slots: bool,
    #[wire(utf8, size = terminated)]
    pub name: RawText<'a>,
}

/// Changes a slot's icon.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.147".."1.0.0.150", command = 51))]
pub struct SpellIconChanged {
    #[wire(u6, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_slots: bool,
    #[wire(u1, group = which)]
    pub unused: bool,
    #[wire(u8)]
    pub icon: u8,
}

/// [`SpellIconChanged`] from 1.0.0.135 until 1.0.0.147.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellIconChanged, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.135".."1.0.0.144", command = 54))]
#[wire(revision("1.0.0.144".."1.0.0.147", command = 51))]
pub struct SpellIconChangedV1_0_0_135 {
    #[wire(u7, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_slots: bool,
    #[wire(u8)]
    pub icon: u8,
}

/// [`SpellIconChanged`] from 1.0.0.126 until 1.0.0.127.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellIconChanged, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 54))]
pub struct SpellIconChangedV1_0_0_126 {
    #[wire(u7, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_spell: bool,
    #[wire(u8)]
    pub icon: u8,
}

/// Changes how a slot's spell is aimed.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.147".."1.0.0.150", command = 23))]
pub struct SpellTargetingChanged {
    #[wire(u6, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_slots: bool,
    #[wire(u1, group = which)]
    pub unused: bool,
    #[wire(u8)]
    pub targeting: u8,
}

/// [`SpellTargetingChanged`] from 0.9.22.14 until 1.0.0.147.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellTargetingChanged, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.9.22.14".."0.9.25.36", command = 133))]
#[wire(revision("0.9.25.36".."1.0.0.63", command = 132))]
#[wire(revision("1.0.0.63".."1.0.0.74", command = 135))]
#[wire(revision("1.0.0.74".."1.0.0.82", command = 136))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 140))]
#[wire(revision("1.0.0.97".."1.0.0.98", command = 141))]
#[wire(revision("1.0.0.98".."1.0.0.103", command = 142))]
#[wire(revision("1.0.0.103".."1.0.0.104", command = 144))]
#[wire(revision("1.0.0.104".."1.0.0.107", command = 149))]
#[wire(revision("1.0.0.107".."1.0.0.109", command = 150))]
#[wire(revision("1.0.0.109".."1.0.0.110", command = 151))]
#[wire(revision("1.0.0.110".."1.0.0.114", command = 26))]
#[wire(revision("1.0.0.114".."1.0.0.119", command = 26))]
#[wire(revision("1.0.0.119".."1.0.0.128", command = 26))]
#[wire(revision("1.0.0.128".."1.0.0.144", command = 26))]
#[wire(revision("1.0.0.144".."1.0.0.147", command = 23))]
pub struct SpellTargetingChangedV0_9_22_14 {
    #[wire(u7, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_slots: bool,
    #[wire(u8)]
    pub targeting: u8,
}

/// Changes the unit that a slot's spell is aimed from.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.147".."1.0.0.150", command = 52))]
pub struct SpellOffsetTargetChanged {
    #[wire(u6, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_slots: bool,
    #[wire(u1, group = which)]
    pub unused: bool,
    #[wire(u32)]
    pub target: u32,
}

/// [`SpellOffsetTargetChanged`] from 1.0.0.135 until 1.0.0.147.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellOffsetTargetChanged, to_client, channel = events, verified = layout)]
#[wire(reliable)]
#[wire(revision("1.0.0.135".."1.0.0.144", command = 55))]
#[wire(revision("1.0.0.144".."1.0.0.147", command = 52))]
pub struct SpellOffsetTargetChangedV1_0_0_135 {
    #[wire(u7, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_slots: bool,
    #[wire(u32)]
    pub target: u32,
}

/// [`SpellOffsetTargetChanged`] from 1.0.0.126 until 1.0.0.127.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellOffsetTargetChanged, to_client, channel = events, verified = layout)]
#[wire(reliable)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 55))]
pub struct SpellOffsetTargetChangedV1_0_0_126 {
    #[wire(u7, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_spell: bool,
    #[wire(u32)]
    pub target: u32,
}

/// Shows a slot's aiming guide for a time.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 297))]
pub struct SpellTargeterShown {
    #[wire(i32)]
    pub slot: i32,
    #[wire(f32)]
    pub time: f32,
}

/// Hides a slot's aiming guide.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 298))]
pub struct SpellTargeterHidden {
    #[wire(i32)]
    pub slot: i32,
}

/// Sets the radii of the rings around the cursor.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 264))]
pub struct CursorRings {
    #[wire(f32)]
    pub radius: f32,
    #[wire(f32)]
    pub second_radius: f32,
}
