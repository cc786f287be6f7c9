//! Units coming into view and leaving it.

use wire_core::Wire;

use crate::wildstar::support::flags;
use crate::wildstar::{
    Faction, ItemVisual, MoveCommand, PropertyValue, SpellInProgress, Stat, UnitKind,
};

/// A unit has come into view. It holds all that the client needs to draw it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0262, to_client, verified = live)]
pub struct UnitCreated<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(select = u6)]
    pub kind: UnitKind<'a>,
    #[wire(u8)]
    pub options: SpawnOptions,
    #[wire(count = u5)]
    pub stats: &'a [InitialStat],
    #[wire(u32)]
    pub time: u32,
    /// Where it is, and how it is moving.
    #[wire(count = u5)]
    pub commands: &'a [MoveCommand<'a>],
    #[wire(count = u8)]
    pub properties: &'a [PropertyValue],
    #[wire(count = u7)]
    pub visuals: &'a [ItemVisual],
    #[wire(count = u9)]
    pub spells: &'a [SpellInProgress<'a>],
    #[wire(u32)]
    pub current_cast_id: u32,
    #[wire(u14)]
    pub faction: Faction,
    #[wire(u14)]
    pub second_faction: Faction,
    #[wire(u32)]
    pub tagged_by_unit: u32,
    #[wire(u64)]
    pub tagged_by_group: u64,
    #[wire(select = u2)]
    pub unknown0: SpawnExtraA,
    #[wire(select = u2)]
    pub anchor: SpawnAnchor,
    #[wire(select = u2)]
    pub unknown1: SpawnExtraB,
    #[wire(u14)]
    pub minimap_marker_id: u16,
    #[wire(u17)]
    pub display_id: u32,
    #[wire(u15)]
    pub outfit_id: u16,
}

flags! {
    /// How a unit appears.
    SpawnOptions: u8 {
        const ANIMATE = 1 << 0;
        const DO_NOT_ANIMATE = 1 << 1;
        const VENDOR = 1 << 2;
    }
}

/// A stat of a unit that is being created.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct InitialStat {
    #[wire(u5)]
    pub stat: Stat,
    #[wire(select = u2)]
    pub form: StatForm,
    /// The value, or its `f32::to_bits`. After `WithData`, the data.
    #[wire(u32)]
    pub bits: u32,
}

/// How an `InitialStat` holds its value.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum StatForm {
    #[wire(case = 0)]
    Integer,
    #[wire(case = 1)]
    Float,
    #[wire(case = 2)]
    WithData {
        #[wire(u32)]
        value: u32,
    },
}

/// The piece of the map that a unit stands for, if any.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum SpawnAnchor {
    #[wire(case = 0)]
    None {
        #[wire(u1)]
        unknown0: bool,
    },
    #[wire(case = 1)]
    Prop {
        #[wire(u64)]
        active_prop_id: u64,
        #[wire(u14)]
        socket_id: u16,
    },
}

/// An optional part of `UnitCreated`, whose purpose is not known.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum SpawnExtraA {
    #[wire(case = 0)]
    Case0(#[wire(u1)] bool),
    #[wire(case = 1)]
    Case1(#[wire(u17)] u32),
}

/// Another optional part of `UnitCreated`, whose purpose is not known.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum SpawnExtraB {
    #[wire(case = 0)]
    Case0(#[wire(u1)] bool),
    #[wire(case = 1)]
    Case1 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u18)]
        unknown1: u32,
    },
}

/// A unit has gone out of view.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0355, to_client, verified = meaning)]
pub struct UnitRemoved {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u1)]
    pub unknown0: bool,
}
