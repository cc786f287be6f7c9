//! Asking for a cast, and the answer.

use wire_core::Wire;

use crate::league::{
    SpellCast, SpellCastV0_8_13_26, SpellCastV1_0_0_61, SpellCastV1_0_0_72, SpellCastV1_0_0_79,
    SpellCastV1_0_0_119, SpellCastV3_8_0_226, SpellCastV3_11_0_306, SpellCastV3_13_0_399,
};

/// The player casts a spell at a position or a unit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 154))]
pub struct CastSpell {
    #[wire(u1, group = how)]
    pub from_summoner_slots: bool,
    #[wire(u1, group = how)]
    pub from_hud: bool,
    #[wire(u6, group = how)]
    pub unused: u8,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub end_x: f32,
    #[wire(f32)]
    pub end_z: f32,
    #[wire(u32)]
    pub target: u32,
}

/// [`CastSpell`] from 1.0.0.148 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CastSpell, to_server, channel = requests, reliable, verified = live)]
#[wire(revision("1.0.0.148".."1.0.0.150", command = 154))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 151))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 154))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 153))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 154))]
pub struct CastSpellV1_0_0_148 {
    #[wire(u6, group = how)]
    pub slot: u8,
    #[wire(u1, group = how)]
    pub summoner_spell: bool,
    #[wire(u1, group = how)]
    pub clicked: bool,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub end_x: f32,
    #[wire(f32)]
    pub end_z: f32,
    #[wire(u32)]
    pub target: u32,
}

/// [`CastSpell`] from 1.0.0.147 until 1.0.0.148.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CastSpell, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.147".."1.0.0.148", command = 154))]
pub struct CastSpellV1_0_0_147 {
    #[wire(u6, group = how)]
    pub slot: u8,
    #[wire(u1, group = how)]
    pub summoner_spell: bool,
    #[wire(u1, group = how)]
    pub clicked: bool,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub end_x: f32,
    #[wire(f32)]
    pub end_y: f32,
    #[wire(f32)]
    pub end_z: f32,
    #[wire(u32)]
    pub target: u32,
}

/// [`CastSpell`] from 0.8.13.26 until 1.0.0.147.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CastSpell, to_server, channel = requests, reliable, verified = live)]
#[wire(revision("0.8.13.26".."1.0.0.103", command = 35))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 36))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 37))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 153))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 154))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 155))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 156))]
#[wire(revision("1.0.0.124".."1.0.0.125", command = 160))]
#[wire(revision("1.0.0.125".."1.0.0.126", command = 161))]
#[wire(revision("1.0.0.126".."1.0.0.128", command = 162))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 162))]
#[wire(revision("1.0.0.132".."1.0.0.135", command = 163))]
#[wire(revision("1.0.0.135".."1.0.0.136", command = 165))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 163))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 165))]
#[wire(revision("1.0.0.139".."1.0.0.144", command = 164))]
#[wire(revision("1.0.0.144".."1.0.0.147", command = 154))]
pub struct CastSpellV0_8_13_26 {
    #[wire(u1, group = how)]
    pub summoner_spell: bool,
    #[wire(u7, group = how)]
    pub slot: u8,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
    #[wire(f32)]
    pub end_x: f32,
    #[wire(f32)]
    pub end_y: f32,
    #[wire(f32)]
    pub end_z: f32,
    #[wire(u32)]
    pub target: u32,
}

/// A unit casts a spell.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.17.0.233".."4.18.0.271", command = 181))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 181))]
pub struct SpellCastAnswer<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(u1, group = how)]
    pub end_charge: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    pub cast: SpellCast<'a>,
}

/// [`SpellCastAnswer`] from 3.13.0.399 until 4.17.0.233.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCastAnswer, to_client, channel = events, reliable, verified = live)]
#[wire(revision("3.13.0.399".."4.1.0.171", command = 181))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 180))]
#[wire(revision("4.11.0.386".."4.17.0.233", command = 181))]
pub struct SpellCastAnswerV3_13_0_399<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(u1, group = how)]
    pub end_charge: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    pub cast: SpellCastV3_13_0_399<'a>,
}

/// [`SpellCastAnswer`] from 3.11.0.306 until 3.13.0.399.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCastAnswer, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.11.0.306".."3.13.0.399", command = 181))]
pub struct SpellCastAnswerV3_11_0_306<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(u1, group = how)]
    pub end_charge: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    pub cast: SpellCastV3_11_0_306<'a>,
}

/// [`SpellCastAnswer`] from 3.8.0.226 until 3.11.0.306.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCastAnswer, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.8.0.226".."3.11.0.306", command = 181))]
pub struct SpellCastAnswerV3_8_0_226<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(u1, group = how)]
    pub end_charge: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    pub cast: SpellCastV3_8_0_226<'a>,
}

/// [`SpellCastAnswer`] from 1.0.0.147 until 3.8.0.226.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCastAnswer, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.147".."1.0.0.150", command = 181))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 178))]
#[wire(revision("3.1.0.1".."3.8.0.226", command = 181))]
pub struct SpellCastAnswerV1_0_0_147<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(u1, group = how)]
    pub end_charge: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    pub cast: SpellCastV1_0_0_119<'a>,
}

/// [`SpellCastAnswer`] from 1.0.0.138 until 1.0.0.147.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCastAnswer, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 192))]
#[wire(revision("1.0.0.139".."1.0.0.141", command = 191))]
#[wire(revision("1.0.0.141".."1.0.0.144", command = 193))]
#[wire(revision("1.0.0.144".."1.0.0.147", command = 181))]
pub struct SpellCastAnswerV1_0_0_138<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(u8)]
    pub end_charge: u8,
    pub cast: SpellCastV1_0_0_119<'a>,
}

/// [`SpellCastAnswer`] from 1.0.0.119 until 1.0.0.138, without `end_charge`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCastAnswer, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 183))]
#[wire(revision("1.0.0.124".."1.0.0.125", command = 187))]
#[wire(revision("1.0.0.125".."1.0.0.126", command = 188))]
#[wire(revision("1.0.0.126".."1.0.0.128", command = 189))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 189))]
#[wire(revision("1.0.0.132".."1.0.0.135", command = 190))]
#[wire(revision("1.0.0.135".."1.0.0.136", command = 192))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 190))]
pub struct SpellCastAnswerV1_0_0_119<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    pub cast: SpellCastV1_0_0_119<'a>,
}

/// [`SpellCastAnswer`] from 1.0.0.81 until 1.0.0.119, without `end_charge`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCastAnswer, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.81".."1.0.0.99", command = 36))]
#[wire(revision("1.0.0.99".."1.0.0.103", command = 36))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 37))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 38))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 180))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 181))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 182))]
pub struct SpellCastAnswerV1_0_0_81<'a> {
    #[wire(u32)]
    pub sync_id: u32,
    pub cast: SpellCastV1_0_0_79<'a>,
}

/// [`SpellCastAnswer`] from 1.0.0.79 until 1.0.0.81, without `sync_id` and `end_charge`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCastAnswer, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.79".."1.0.0.81", command = 36))]
pub struct SpellCastAnswerV1_0_0_79<'a> {
    pub cast: SpellCastV1_0_0_79<'a>,
}

/// [`SpellCastAnswer`] from 1.0.0.72 until 1.0.0.79, without `sync_id` and `end_charge`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCastAnswer, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.72".."1.0.0.79", command = 36))]
pub struct SpellCastAnswerV1_0_0_72<'a> {
    pub cast: SpellCastV1_0_0_72<'a>,
}

/// [`SpellCastAnswer`] from 1.0.0.61 until 1.0.0.72, without `sync_id` and `end_charge`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCastAnswer, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.61".."1.0.0.72", command = 36))]
pub struct SpellCastAnswerV1_0_0_61<'a> {
    pub cast: SpellCastV1_0_0_61<'a>,
}

/// [`SpellCastAnswer`] from 0.8.13.26 until 1.0.0.61, without `sync_id` and `end_charge`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCastAnswer, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.58", command = 36))]
#[wire(revision("1.0.0.58".."1.0.0.61", command = 36))]
pub struct SpellCastAnswerV0_8_13_26<'a> {
    pub cast: SpellCastV0_8_13_26<'a>,
}

/// Stops the player from aiming a spell.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 134))]
pub struct CancelTargeting {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_spell: bool,
    #[wire(u7, group = which)]
    pub unused: u8,
}

/// [`CancelTargeting`] from 1.0.0.154 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CancelTargeting, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 132))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 134))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 133))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 134))]
pub struct CancelTargetingV1_0_0_154 {
    #[wire(u6, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_spell: bool,
    #[wire(u1, group = which)]
    pub unused: bool,
}

/// [`CancelTargeting`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CancelTargeting, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 139))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 140, basis = inferred))]
pub struct CancelTargetingV1_0_0_126 {
    #[wire(u7, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_spell: bool,
}

/// Sets the slots that a unit casts from by itself.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.140".."1.0.0.144", command = 34))]
#[wire(revision("1.0.0.144".."4.21.0.0", command = 31))]
pub struct Autocast {
    #[wire(i8)]
    pub slot: i8,
    #[wire(i8)]
    pub critical_slot: i8,
}

/// [`Autocast`] from 0.8.13.26 until 1.0.0.140, without `critical_slot`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Autocast, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.82", command = 40))]
#[wire(revision("1.0.0.82".."1.0.0.99", command = 43))]
#[wire(revision("1.0.0.99".."1.0.0.103", command = 43))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 44))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 45))]
#[wire(revision("1.0.0.110".."1.0.0.124", command = 33))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 34))]
#[wire(revision("1.0.0.128".."1.0.0.140", command = 34))]
pub struct AutocastV0_8_13_26 {
    #[wire(i8)]
    pub slot: i8,
}
