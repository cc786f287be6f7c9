//! Changing what is in a spell slot.

use wire_core::{Derived, RawText, Wire};

/// Puts a spell in one of a unit's slots.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 115))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 116, basis = inferred))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 109))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 111))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 112))]
pub struct SpellInSlot {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u32)]
    pub spell: u32,
    #[wire(u8)]
    pub slot: u8,
}

/// Turns one of a unit's spells on or off.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable)]
#[wire(revision("4.12.0.356".."4.13.0.265", command = 280, basis = inferred))]
pub struct SpellToggled {
    #[wire(i32)]
    pub slot: i32,
    #[wire(u1, group = state)]
    pub on: bool,
    #[wire(u7, group = state)]
    pub unknown: u8,
}

/// Changes one property of a slot.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 23))]
pub struct SpellSlotChanged<'a> {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u1, group = what)]
    pub summoner_spell: bool,
    #[wire(u7, group = what)]
    pub unused: u8,
    #[wire(u32)]
    pub kind: Derived,
    #[wire(select = kind)]
    pub change: SlotChange<'a>,
}

/// [`SpellSlotChanged`] from 3.8.0.226 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellSlotChanged, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.8.0.226".."4.18.0.271", command = 23))]
pub struct SpellSlotChangedV3_8_0_226<'a> {
    #[wire(u6, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_slots: bool,
    #[wire(u1, group = which)]
    pub unused: bool,
    #[wire(u8)]
    pub kind: Derived,
    #[wire(select = kind)]
    pub change: SlotChangeV3_8_0_226<'a>,
}

/// [`SpellSlotChanged`] from 1.0.0.154 until 3.8.0.226.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SpellSlotChanged, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.8.0.226", command = 23))]
pub struct SpellSlotChangedV1_0_0_154<'a> {
    #[wire(u6, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub summoner_slots: bool,
    #[wire(u1, group = which)]
    pub unused: bool,
    #[wire(u8)]
    pub kind: Derived,
    #[wire(select = kind)]
    pub change: SlotChangeV1_0_0_154<'a>,
}

/// The property of a slot that changes, and its new value.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum SlotChange<'a> {
    #[wire(case = 1)]
    Targeting(#[wire(u8)] u8),
    #[wire(case = 2)]
    Name(#[wire(utf8, size = terminated)] RawText<'a>),
    #[wire(case = 3)]
    Range(#[wire(f32, unseen = present)] f32),
    #[wire(case = 4)]
    MaxRange(#[wire(f32, unseen = present)] f32),
    #[wire(case = 5)]
    ShownRange(#[wire(f32, unseen = present)] f32),
    #[wire(case = 6)]
    Icon(#[wire(u8, unseen = present)] u8),
    #[wire(case = 7)]
    Targets {
        #[wire(u8, unseen = present)]
        target_count: Derived,
        #[wire(u32, count = target_count, unseen = present)]
        targets: &'a [u32],
    },
    #[wire(default)]
    Other(#[wire(selector)] u32),
}

/// [`SlotChange`] from 3.8.0.226 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum SlotChangeV3_8_0_226<'a> {
    #[wire(case = 0)]
    Targeting(#[wire(u8)] u8),
    #[wire(case = 1)]
    Name(#[wire(utf8, size = terminated)] RawText<'a>),
    #[wire(case = 2)]
    Range(#[wire(f32)] f32),
    #[wire(case = 3)]
    MaxRange(#[wire(f32)] f32),
    #[wire(case = 4)]
    ShownRange(#[wire(f32)] f32),
    #[wire(case = 5)]
    Icon(#[wire(u8)] u8),
    #[wire(case = 6)]
    OffsetTargets {
        #[wire(u8)]
        target_count: Derived,
        #[wire(u32, count = target_count)]
        targets: &'a [u32],
    },
    #[wire(default)]
    Other(#[wire(selector)] u8),
}

/// [`SlotChange`] from 1.0.0.154 until 3.8.0.226.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum SlotChangeV1_0_0_154<'a> {
    #[wire(case = 0)]
    Targeting(#[wire(u8)] u8),
    #[wire(case = 1)]
    Name(#[wire(utf8, size = terminated)] RawText<'a>),
    #[wire(case = 2)]
    Range(#[wire(f32)] f32),
    #[wire(case = 3)]
    Icon(#[wire(u8)] u8),
    #[wire(case = 4)]
    OffsetTargets {
        #[wire(u8)]
        target_count: Derived,
        #[wire(u32, count = target_count)]
        targets: &'a [u32],
    },
    #[wire(default)]
    Other(#[wire(selector)] u8),
}

/// Changes one property of a slot, for the unit's own player.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 293))]
pub struct SpellSlotChangedForOwner<'a> {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u1, group = what)]
    pub summoner_spell: bool,
    #[wire(u7, group = what)]
    pub unused: u8,
    #[wire(u32)]
    pub kind: Derived,
    #[wire(select = kind)]
    pub change: OwnSlotChange<'a>,
}

/// The property that a [`SpellSlotChangedForOwner`] changes, and its new value.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum OwnSlotChange<'a> {
    #[wire(case = 1)]
    Targeting(#[wire(u8, unseen = present)] u8),
    #[wire(case = 2)]
    Name {
        #[wire(utf8, size = terminated, unseen = present)]
        name: RawText<'a>,
    },
    #[wire(case = 3)]
    Range(#[wire(f32)] f32),
    #[wire(case = 4)]
    MaxRange(#[wire(f32, unseen = present)] f32),
    #[wire(case = 5)]
    ShownRange(#[wire(f32, unseen = present)] f32),
    #[wire(case = 6)]
    Icon(#[wire(u8)] u8),
    #[wire(case = 7)]
    Targets {
        #[wire(u8)]
        target_count: Derived,
        #[wire(u32, count = target_count)]
        targets: &'a [u32],
    },
    #[wire(default)]
    Other(#[wire(selector)] u32),
}
