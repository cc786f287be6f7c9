//! Health, shields and resources.

use wire_core::{Derived, Wire};

/// Shows or hides a unit's health bar, and may change its type.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 206))]
pub struct HealthBar {
    #[wire(u1, group = flags)]
    pub show: bool,
    #[wire(u1, group = flags)]
    pub change_type: Derived,
    #[wire(u6, group = flags)]
    pub unused: u8,
    #[wire(u8)]
    pub bar_type: u8,
    #[wire(i32, when = change_type, unseen = present)]
    pub side: Option<i32>,
}

/// [`HealthBar`] from 1.0.0.154 until 4.20.0.315.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = HealthBar, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 203))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 206))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 205))]
#[wire(revision("4.11.0.386".."4.20.0.315", command = 206))]
pub struct HealthBarV1_0_0_154 {
    #[wire(u1, group = flags)]
    pub show: bool,
    #[wire(u1, group = flags)]
    pub change_type: Derived,
    #[wire(u6, group = flags)]
    pub unused: u8,
    #[wire(select = change_type)]
    pub change: BarChange,
}

/// [`HealthBar`] in some clients from 1.0.0.126 until 1.0.0.138, without `change_type`, `bar_type` and
/// `side`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = HealthBar, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 215))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 216, basis = inferred))]
pub struct HealthBarV1_0_0_126 {
    #[wire(u8)]
    pub show: u8,
}

/// Whether a health bar changes its type, and to which.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum BarChange {
    #[wire(case = 0)]
    Keep,
    #[wire(case = 1)]
    Change {
        #[wire(u8)]
        bar_type: u8,
        #[wire(i32)]
        side: i32,
    },
}

/// A unit's shield has changed by this amount.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 105))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 106, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 99))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 101))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 102))]
pub struct ShieldAdded {
    #[wire(u1, group = flags)]
    pub physical: bool,
    #[wire(u1, group = flags)]
    pub magical: bool,
    #[wire(u1, group = flags)]
    pub no_fade: bool,
    #[wire(u5, group = flags)]
    pub unused: u8,
    #[wire(f32)]
    pub amount: f32,
}

/// Sets the state that a resource bar is drawn in.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.3.0.198".."4.1.0.171", command = 147))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 146))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 147))]
pub struct ResourceDisplay {
    #[wire(u32)]
    pub unused: u32,
    #[wire(i32)]
    pub state: i32,
}

/// A unit's spells now use another resource.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 275))]
pub struct ResourceKindChanged {
    #[wire(u8)]
    pub kind: ResourceKind,
}

/// What a unit's spells cost.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResourceKind {
    #[wire(value = 0)]
    Mana,
    #[wire(value = 1)]
    Energy,
    #[wire(value = 2)]
    None,
    #[wire(value = 3)]
    Shield,
    #[wire(value = 4)]
    BattleFury,
    #[wire(value = 5)]
    DragonFury,
    #[wire(value = 6)]
    Rage,
    #[wire(value = 7)]
    Heat,
    #[wire(value = 8)]
    GnarFury,
    #[wire(value = 9)]
    Ferocity,
    #[wire(value = 10)]
    BloodWell,
    #[wire(value = 11)]
    Wind,
    #[wire(value = 12)]
    Other,
    #[wire(other)]
    Unlisted(u8),
}
