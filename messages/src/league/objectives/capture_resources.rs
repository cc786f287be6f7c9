//! The resources whose bars a capture point can use, as each version numbers them.

use wire_core::Wire;

/// The resource whose bar shows how far a point is captured.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureResource {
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
    #[wire(other)]
    Other(u8),
}

/// [`CaptureResource`] from 3.15.0.244 until 4.11.0.386.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureResourceV3_15_0_244 {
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
    Ferocity,
    #[wire(value = 9)]
    BloodWell,
    #[wire(value = 10)]
    Wind,
    #[wire(value = 11)]
    Other,
    #[wire(other)]
    Unlisted(u8),
}

/// [`CaptureResource`] from 3.11.0.306 until 3.12.0.251.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureResourceV3_11_0_306 {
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
    #[wire(other)]
    Other(u8),
}

/// [`CaptureResource`] in some clients from 3.7.0.328 until 3.15.0.244.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureResourceV3_7_0_328 {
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
    Ferocity,
    #[wire(value = 9)]
    BloodWell,
    #[wire(value = 10)]
    Other,
    #[wire(other)]
    Unlisted(u8),
}

/// [`CaptureResource`] from 3.1.0.1 until 3.7.0.328.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureResourceV3_1_0_1 {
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
    Ferocity,
    #[wire(value = 9)]
    Other,
    #[wire(other)]
    Unlisted(u8),
}

/// [`CaptureResource`] from 1.0.0.154 until 3.1.0.1.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureResourceV1_0_0_154 {
    #[wire(value = 0)]
    Mana,
    #[wire(value = 1)]
    Energy,
    #[wire(value = 2)]
    Souls,
    #[wire(value = 3)]
    Shield,
    #[wire(value = 4)]
    Other,
    #[wire(other)]
    Unlisted(u8),
}
