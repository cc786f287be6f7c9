//! Furnishings, and the plugs that fill a residence's plots.

use wire_core::{Derived, Wire};

use crate::wildstar::support::AsBytes;
use crate::wildstar::{Identity, Pair, Quaternion, Vector3};

/// The player starts or stops arranging a residence.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x053C, to_server, verified = meaning)]
pub struct SetEditMode {
    pub owner: Identity,
    #[wire(u1)]
    pub editing: bool,
}

/// Decor that has been placed, crated or changed.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04DE, to_client, verified = meaning)]
pub struct DecorList<'a> {
    #[wire(u32)]
    pub count: Derived,
    #[wire(u32)]
    pub operation: u32,
    #[wire(count = count)]
    pub decor: &'a [Decor],
}

/// One furnishing, and where it is.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Decor {
    pub residence: Identity,
    #[wire(u64)]
    pub id: u64,
    /// 0 while it is in the crate.
    #[wire(u32)]
    pub kind: u32,
    #[wire(u32)]
    pub data: u32,
    #[wire(u32)]
    pub hook_bag_index: u32,
    #[wire(u32)]
    pub hook_index: u32,
    #[wire(u32)]
    pub plot_index: u32,
    #[wire(f32)]
    pub scale: f32,
    pub position: Vector3,
    pub rotation: Quaternion,
    /// What it is: a row of the client's decor table.
    #[wire(u32)]
    pub decor_info_id: u32,
    #[wire(u32)]
    pub prop_unit: u32,
    /// The decor that it is linked to.
    #[wire(u64)]
    pub parent_id: u64,
    #[wire(u14)]
    pub color_shift_id: u16,
}

/// Buys, moves or deletes decor.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x050B, to_server, verified = meaning)]
pub struct ChangeDecor<'a> {
    #[wire(u3)]
    pub operation: DecorOperation,
    #[wire(u32)]
    pub count: Derived,
    #[wire(count = count)]
    pub decor: &'a [Decor],
    #[wire(u1, count = count)]
    pub unknown0: &'a [bool],
}

/// What a `ChangeDecor` does.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum DecorOperation {
    Create = 0,
    Move = 1,
    Delete = 2,
    #[wire(other)]
    Other(u8),
}

/// Turns an item in the bags into decor in the crate.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04E7, to_server, verified = meaning)]
pub struct CrateItem {
    #[wire(u64)]
    pub item_guid: u64,
}

/// Puts all of a residence's decor back in the crate.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04EC, to_server, verified = meaning)]
pub struct CrateAllDecor {
    pub residence: Identity,
}

/// The plots of a residence, and what is built on each.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x04E1, to_client, verified = meaning)]
pub struct PlotList<'a> {
    pub residence: Identity,
    #[wire(count = u32)]
    pub plots: &'a [Plot],
}

/// A socket of land that holds one plug.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    #[wire(u32)]
    pub index: u32,
    #[wire(u32)]
    pub plug_item_id: u32,
    #[wire(u32)]
    pub facing: PlugFacing,
    #[wire(u32)]
    pub plot_info_id: u32,
    #[wire(each(bytes, with = AsBytes))]
    pub contributions: [u32; 5],
    #[wire(each(bytes, with = AsBytes))]
    pub decay: [u32; 5],
    #[wire(u32)]
    pub upkeep_charges: u32,
    #[wire(f32)]
    pub upkeep_time: f32,
    #[wire(u3)]
    pub build_state: u8,
    #[wire(u32)]
    pub build_stage: u32,
    #[wire(f32)]
    pub build_bonus: f32,
    #[wire(f32)]
    pub build_start_time: f32,
}

/// Which way a plug is turned.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum PlugFacing {
    North = 0,
    South = 1,
    East = 2,
    West = 3,
    Default = 4,
    #[wire(other)]
    Other(u32),
}

/// Asks to change what is built on a plot.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0510, to_server, verified = meaning)]
pub struct ChangePlug {
    pub owner: Identity,
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u32)]
    pub unknown3: u32,
    #[wire(u3)]
    pub unknown4: u8,
    #[wire(bytes)]
    pub unknown5: [u8; 100],
}

/// Asks for the `PlugCatalog`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0525, to_server, verified = layout)]
pub struct RequestPlugCatalog {
    pub unknown0: Pair,
    #[wire(u2)]
    pub unknown1: u8,
}

/// The plugs that are for sale.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0508, to_client, verified = meaning)]
pub struct PlugCatalog<'a> {
    #[wire(count = u32)]
    pub plugs: &'a [PlugOffer],
    #[wire(u2)]
    pub list_kind: u8,
}

/// One plug for sale.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct PlugOffer {
    #[wire(u64)]
    pub source_id: u64,
    #[wire(u32)]
    pub plug_item_id: u32,
    #[wire(u32)]
    pub cost: u32,
    #[wire(u32)]
    pub flags: u32,
}
