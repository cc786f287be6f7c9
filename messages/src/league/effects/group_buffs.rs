//! The same changes to an effect, on several units at once.

use wire_core::{Derived, Wire};

/// One effect has been put on several units.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 101))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 103))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 104))]
pub struct EffectAddedGroup<'a> {
    #[wire(u8)]
    pub kind: u8,
    #[wire(u32)]
    pub effect: u32,
    #[wire(u32)]
    pub package: u32,
    #[wire(f32)]
    pub running_for: f32,
    #[wire(f32)]
    pub lasts: f32,
    #[wire(u8)]
    pub count: Derived,
    #[wire(count = count)]
    pub entries: &'a [AddedEffect],
}

/// [`EffectAddedGroup`] in some clients from 1.0.0.126 until 1.0.0.138, without `package`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EffectAddedGroup, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 107))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 108, basis = inferred))]
pub struct EffectAddedGroupV1_0_0_126<'a> {
    #[wire(u8)]
    pub kind: u8,
    #[wire(u32)]
    pub effect: u32,
    #[wire(f32)]
    pub running_for: f32,
    #[wire(f32)]
    pub lasts: f32,
    #[wire(u8)]
    pub count: Derived,
    #[wire(count = count)]
    pub entries: &'a [AddedEffect],
}

/// One unit of an [`EffectAddedGroup`].
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct AddedEffect {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub caster: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub stacks: u8,
    #[wire(u8)]
    pub hidden: u8,
}

/// One effect has left several units.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 145))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 148))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 147))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 148))]
pub struct EffectRemovedGroup<'a> {
    #[wire(u32)]
    pub effect: u32,
    #[wire(u8)]
    pub count: Derived,
    #[wire(count = count)]
    pub entries: &'a [RemovedEffect],
}

/// [`EffectRemovedGroup`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EffectRemovedGroup, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 155))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 156, basis = inferred))]
pub struct EffectRemovedGroupV1_0_0_126<'a> {
    #[wire(u32)]
    pub effect: u32,
    #[wire(u8)]
    pub count: Derived,
    #[wire(count = count)]
    pub entries: &'a [RemovedEffectV1_0_0_126],
}

/// One unit of an [`EffectRemovedGroup`].
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct RemovedEffect {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(f32)]
    pub time_left: f32,
}

/// [`RemovedEffect`] in some clients from 1.0.0.126 until 1.0.0.138, without `time_left`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct RemovedEffectV1_0_0_126 {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u8)]
    pub slot: u8,
}

/// An effect starts over on several units.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 33))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 33, basis = inferred))]
#[wire(revision("1.0.0.154".."4.21.0.0", command = 30))]
pub struct EffectReplacedGroup<'a> {
    #[wire(f32)]
    pub running_for: f32,
    #[wire(f32)]
    pub lasts: f32,
    #[wire(u8)]
    pub count: Derived,
    #[wire(count = count)]
    pub entries: &'a [ReplacedEffect],
}

/// One unit of an [`EffectReplacedGroup`].
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ReplacedEffect {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub caster: u32,
    #[wire(u8)]
    pub slot: u8,
}

/// An effect's stacks have changed on several units.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 199))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 200, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 188))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 191))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 190))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 191))]
pub struct EffectCountGroup<'a> {
    #[wire(f32)]
    pub lasts: f32,
    #[wire(f32)]
    pub running_for: f32,
    #[wire(u8)]
    pub count: Derived,
    #[wire(count = count)]
    pub entries: &'a [CountedEffect],
}

/// One unit of an [`EffectCountGroup`].
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct CountedEffect {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub caster: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub stacks: u8,
}
