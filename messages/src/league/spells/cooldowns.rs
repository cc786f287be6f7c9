//! When a spell can be cast again, and at what cost.

use wire_core::Wire;

use crate::league::YesOrNo;

/// How long a slot has left to cool down.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 133))]
pub struct SpellCooldown {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u1, group = how)]
    pub summoner_spell: bool,
    #[wire(u1, group = how)]
    pub speak_when_ready: bool,
    #[wire(u6, group = how)]
    pub unused: u8,
    #[wire(f32)]
    pub time_left: f32,
    #[wire(f32)]
    pub out_of: f32,
}

/// [`SpellCooldown`] from 4.1.0.171 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCooldown, to_client, channel = events, reliable, verified = live)]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 132))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 133))]
pub struct SpellCooldownV4_1_0_171 {
    #[wire(u6, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_spell: bool,
    #[wire(u1, group = which)]
    pub speak_when_ready: bool,
    #[wire(f32)]
    pub time_left: f32,
    #[wire(f32)]
    pub out_of: f32,
}

/// [`SpellCooldown`] from 3.14.0.700 until 4.1.0.171, without `speak_when_ready`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCooldown, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.14.0.700".."4.1.0.171", command = 133))]
pub struct SpellCooldownV3_14_0_700 {
    #[wire(u6, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_spell: bool,
    #[wire(u1, group = which)]
    pub unused: bool,
    #[wire(f32)]
    pub time_left: f32,
    #[wire(f32)]
    pub out_of: f32,
}

/// [`SpellCooldown`] from 3.12.0.251 until 3.14.0.700, without `speak_when_ready` and `out_of`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCooldown, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."3.14.0.700", command = 133))]
pub struct SpellCooldownV3_12_0_251 {
    #[wire(u6, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_spell: bool,
    #[wire(u1, group = which)]
    pub unused: bool,
    #[wire(f32)]
    pub time_left: f32,
}

/// [`SpellCooldown`] from 1.0.0.147 until 3.12.0.251, without `out_of`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCooldown, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.147".."1.0.0.150", command = 134))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 131))]
#[wire(revision("3.1.0.1".."3.12.0.251", command = 133))]
pub struct SpellCooldownV1_0_0_147 {
    #[wire(u6, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_spell: bool,
    #[wire(u1, group = which)]
    pub speak_when_ready: bool,
    #[wire(f32)]
    pub time_left: f32,
}

/// [`SpellCooldown`] from 1.0.0.142 until 1.0.0.147, without `out_of`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCooldown, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.142".."1.0.0.144", command = 140))]
#[wire(revision("1.0.0.144".."1.0.0.147", command = 134))]
pub struct SpellCooldownV1_0_0_142 {
    #[wire(u7, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_spell: bool,
    #[wire(f32)]
    pub time_left: f32,
    #[wire(u1, group = then)]
    pub speak_when_ready: bool,
    #[wire(u7, group = then)]
    pub unused: u8,
}

/// [`SpellCooldown`] from 0.9.22.14 until 1.0.0.142, without `speak_when_ready` and `out_of`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCooldown, to_client, channel = events, reliable, verified = live)]
#[wire(revision("0.9.22.14".."1.0.0.110", command = 33))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 131))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 132))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 133))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 134))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 138))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 138))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 139))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 141))]
#[wire(revision("1.0.0.139".."1.0.0.142", command = 140))]
pub struct SpellCooldownV0_9_22_14 {
    #[wire(u7, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_spell: bool,
    #[wire(f32)]
    pub time_left: f32,
}

/// [`SpellCooldown`] from 0.8.13.26 until 0.9.22.14.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCooldown, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 33))]
pub struct SpellCooldownV0_8_13_26 {
    #[wire(bytes)]
    pub unread: [u8; 5],
    #[wire(u7, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_spell: bool,
    #[wire(f32)]
    pub time_left: f32,
}

/// The client reports a slot's cooldown.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.142".."1.0.0.144", command = 140))]
#[wire(revision("1.0.0.144".."1.0.0.147", command = 134))]
pub struct CooldownSet {
    #[wire(u7, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_spell: bool,
    #[wire(f32)]
    pub cooldown: f32,
    #[wire(u1, group = then)]
    pub unset: bool,
    #[wire(u7, group = then)]
    pub unused: u8,
}

/// [`CooldownSet`] from 0.9.22.14 until 1.0.0.142, without `unset`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = CooldownSet, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("0.9.22.14".."1.0.0.110", command = 33))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 131))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 132))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 133))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 134))]
#[wire(revision("1.0.0.124".."1.0.0.132", command = 138))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 139))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 141))]
#[wire(revision("1.0.0.139".."1.0.0.142", command = 140))]
pub struct CooldownSetV0_9_22_14 {
    #[wire(u7, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_spell: bool,
    #[wire(f32)]
    pub cooldown: f32,
}

/// A spell's charges, and when it gains the next.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 263))]
pub struct SpellCharges {
    #[wire(u8)]
    pub summoner_spell: YesOrNo,
    #[wire(u32)]
    pub slot: u32,
    #[wire(i32)]
    pub charges: i32,
    #[wire(i32)]
    pub most_charges: i32,
    #[wire(f32)]
    pub recharge_for: f32,
    #[wire(f32)]
    pub recharge_time: f32,
}

/// Where the player aims a spell that is charging, and whether the charge has ended.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 230, basis = published))]
pub struct SpellCharge {
    #[wire(u1, group = flags)]
    pub summoner_spell: bool,
    #[wire(u1, group = flags)]
    pub end: bool,
    #[wire(u6, group = flags)]
    pub unused: u8,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
}

/// [`SpellCharge`] from 1.0.0.154 until 4.18.0.271, with the slot among the flags.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellCharge, to_server, channel = requests, reliable)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 227, basis = published))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 230, basis = published))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 229, basis = published))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 230, basis = published))]
pub struct SpellChargeV1_0_0_154 {
    #[wire(u6, group = flags)]
    pub slot: u8,
    #[wire(u1, group = flags)]
    pub summoner_spell: bool,
    #[wire(u1, group = flags)]
    pub end: bool,
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
}

/// Changes what a spell costs.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 260))]
pub struct SpellCostChanged {
    #[wire(u8)]
    pub cost_type: CostChange,
    #[wire(i32)]
    pub slot: i32,
    #[wire(f32)]
    pub amount: f32,
}

/// How a [`SpellCostChanged`] applies its amount.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CostChange {
    #[wire(value = 0)]
    Flat,
    #[wire(value = 1)]
    Multiplier,
    #[wire(other)]
    Other(u8),
}
