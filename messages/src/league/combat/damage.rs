//! Damage dealt to a unit.

use wire_core::Wire;

/// One unit has damaged another.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 101))]
pub struct Damage {
    #[wire(u8)]
    pub result: DamageResult,
    #[wire(u8)]
    pub unused: u8,
    #[wire(u8)]
    pub kind: DamageKind,
    #[wire(f32)]
    pub amount: f32,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub source: u32,
}

/// [`Damage`] from 1.0.0.147 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Damage, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.147".."1.0.0.150", command = 101))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 98))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 100))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 101))]
pub struct DamageV1_0_0_147 {
    #[wire(u3, group = how)]
    pub result: DamageResultV0_9_22_14,
    #[wire(u1, group = how)]
    pub unused1: bool,
    #[wire(u2, group = how)]
    pub kind: DamageKindV1_0_0_147,
    #[wire(u2, group = how)]
    pub unused: u8,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub source: u32,
    #[wire(f32)]
    pub amount: f32,
}

/// [`Damage`] from 1.0.0.138 until 1.0.0.147.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Damage, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 107))]
#[wire(revision("1.0.0.144".."1.0.0.147", command = 101))]
pub struct DamageV1_0_0_138 {
    #[wire(u7, group = how)]
    pub result: DamageResultV0_9_22_14,
    #[wire(u1, group = how)]
    pub unused: bool,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub source: u32,
    #[wire(f32)]
    pub amount: f32,
    #[wire(u4, group = damage_kind)]
    pub kind: u8,
    #[wire(u4, group = damage_kind, name = "unused")]
    pub damage_kind_unused: u8,
}

/// [`Damage`] from 0.9.25.24 until 1.0.0.138, without `kind`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Damage, to_client, channel = events, reliable, verified = live)]
#[wire(revision("0.9.25.24".."1.0.0.110", command = 23))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 99))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 100))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 101))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 104))]
#[wire(revision("1.0.0.128".."1.0.0.129", command = 104))]
#[wire(revision("1.0.0.129".."1.0.0.132", command = 104))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 105))]
pub struct DamageV0_9_25_24 {
    #[wire(u7, group = how)]
    pub result: DamageResultV0_9_22_14,
    #[wire(u1, group = how)]
    pub unused: bool,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub source: u32,
    #[wire(f32)]
    pub amount: f32,
}

/// [`Damage`] from 0.9.22.14 until 0.9.25.24.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Damage, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.9.22.14".."0.9.25.24", command = 23))]
pub struct DamageV0_9_22_14 {
    #[wire(u7, group = how)]
    pub result: DamageResultV0_9_22_14,
    #[wire(u1, group = how)]
    pub sound: bool,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub source: u32,
    #[wire(f32)]
    pub amount: f32,
}

/// [`Damage`] from 0.8.13.26 until 0.9.22.14, without `kind`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Damage, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 23))]
pub struct DamageV0_8_13_26 {
    #[wire(u8)]
    pub result: DamageResultV0_8_13_26,
    #[wire(u32)]
    pub target: u32,
    #[wire(u32)]
    pub source: u32,
    #[wire(f32)]
    pub amount: f32,
}

/// What resists the damage.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageKind {
    #[wire(value = 0)]
    Physical,
    #[wire(value = 1)]
    Magical,
    #[wire(value = 2)]
    True,
    #[wire(value = 3)]
    Mixed,
    #[wire(other)]
    Other(u8),
}

/// [`DamageKind`] from 1.0.0.147 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageKindV1_0_0_147 {
    #[wire(value = 0)]
    Physical,
    #[wire(value = 1)]
    Magic,
    #[wire(value = 2)]
    True,
    #[wire(value = 3)]
    Mixed,
    #[wire(other)]
    Other(u8),
}

/// How a hit turned out.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageResult {
    #[wire(value = 0)]
    Invulnerable,
    #[wire(value = 1)]
    Unseen,
    #[wire(value = 2)]
    Dodged,
    #[wire(value = 3)]
    Critical,
    #[wire(value = 4)]
    Normal,
    #[wire(value = 5)]
    Missed,
    #[wire(other)]
    Other(u8),
}

/// [`DamageResult`] from 0.9.22.14 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageResultV0_9_22_14 {
    #[wire(value = 0)]
    Invulnerable,
    #[wire(value = 1)]
    Silent,
    #[wire(value = 2)]
    Dodge,
    #[wire(value = 3)]
    Critical,
    #[wire(value = 4)]
    Normal,
    #[wire(value = 5)]
    Miss,
    #[wire(value = 6)]
    Normal6,
    #[wire(value = 7)]
    Normal7,
    #[wire(other)]
    Other(u8),
}

/// [`DamageResult`] from 0.8.13.26 until 0.9.22.14.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageResultV0_8_13_26 {
    #[wire(value = 0)]
    Invulnerable,
    #[wire(value = 1)]
    Silent,
    #[wire(value = 2)]
    Dodge,
    #[wire(value = 3)]
    Critical,
    #[wire(value = 4)]
    Normal,
    #[wire(value = 5)]
    Miss,
    #[wire(other)]
    Other(u8),
}
