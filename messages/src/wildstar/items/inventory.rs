//! Gaining, moving, using and losing items.

use wire_core::Wire;

use crate::wildstar::{Item, ItemCause, ItemLocation, Outcome, Vector3};

/// The character has a new item.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0111, to_client, verified = meaning)]
pub struct ItemAdded<'a> {
    pub item: Item<'a>,
    #[wire(u6)]
    pub cause: ItemCause,
}

/// A stack has grown or shrunk.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x017F, to_client, verified = meaning)]
pub struct StackChanged {
    #[wire(u64)]
    pub item_guid: u64,
    #[wire(u32)]
    pub stack_size: u32,
    #[wire(u6)]
    pub cause: ItemCause,
}

/// Throws an item away.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0149, to_server, verified = meaning)]
pub struct DestroyItem {
    pub location: ItemLocation,
}

/// The character no longer has an item.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0148, to_client, verified = meaning)]
pub struct ItemRemoved {
    #[wire(u64)]
    pub item_guid: u64,
    #[wire(u6)]
    pub cause: ItemCause,
}

/// Asks to put an item in another slot, which is also how it is equipped.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0182, to_server, verified = meaning)]
pub struct MoveItem {
    pub from: ItemLocation,
    pub to: ItemLocation,
}

/// An item has gone to an empty slot.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0569, to_client, verified = meaning)]
pub struct ItemMoved {
    pub item: ItemPlacement,
}

/// Two items have changed places.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0568, to_client, verified = meaning)]
pub struct ItemsSwapped {
    pub moved: ItemPlacement,
    pub displaced: ItemPlacement,
}

/// Where an item has gone.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ItemPlacement {
    #[wire(u64)]
    pub item_guid: u64,
    /// NexusForever puts the slot in the low 8 bits, and the `ItemContainer` above them.
    #[wire(u64)]
    pub destination: u64,
}

/// Moves a part of a stack to another slot.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x017D, to_server, verified = meaning)]
pub struct SplitStack {
    #[wire(u64)]
    pub item_guid: u64,
    pub to: ItemLocation,
    #[wire(u32)]
    pub amount: u32,
}

/// Casts an item's spell.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0943, to_server, verified = meaning)]
pub struct UseItem {
    #[wire(u32)]
    pub request_id: u32,
    pub item: ItemLocation,
    #[wire(u32)]
    pub target: u32,
    pub target_item: ItemLocation,
    pub position: Vector3,
}

/// Opens an item that holds loot.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x015E, to_server, verified = layout)]
pub struct OpenLootBag {
    #[wire(u9)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u64)]
    pub unknown2: u64,
}

/// A request about an item has failed. The client has texts for only some of the reasons.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x056A, to_client, verified = meaning)]
pub struct ItemRefused {
    #[wire(u64)]
    pub item_guid: u64,
    #[wire(u32)]
    pub reason: Outcome,
}

/// Puts crafting materials from the bags into the supply satchel.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x012A, to_server, verified = meaning)]
pub struct MoveToSatchel {
    #[wire(u64)]
    pub item_guid: u64,
    #[wire(u32)]
    pub amount: u32,
}

/// Takes crafting materials out of the supply satchel.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0184, to_server, verified = meaning)]
pub struct TakeFromSatchel {
    #[wire(u14)]
    pub material_id: u16,
    #[wire(u32)]
    pub amount: u32,
    #[wire(u9)]
    pub unknown0: u16,
    #[wire(u32)]
    pub unknown1: u32,
}

/// The supply satchel now has this much of a material.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0199, to_client, verified = meaning)]
pub struct SatchelChanged {
    #[wire(u14)]
    pub material_id: u16,
    #[wire(u16)]
    pub amount: u16,
}
