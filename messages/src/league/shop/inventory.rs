//! What a champion carries.

use wire_core::Wire;

/// Sets what is in one slot.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 80))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 82))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 83))]
pub struct InventorySlot {
    #[wire(u32)]
    pub item: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub count: u8,
    #[wire(u8)]
    pub charges: u8,
}

/// [`InventorySlot`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = InventorySlot, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 86))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 87, basis = inferred))]
pub struct InventorySlotV1_0_0_126 {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u32)]
    pub item: u32,
    #[wire(u8)]
    pub count: u8,
    #[wire(u8)]
    pub charges: u8,
}

/// All of a champion's slots, and their cooldowns.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("4.1.0.171".."4.21.0.0", command = 268))]
pub struct InventorySnapshot {
    pub items: [InventoryItem; 10],
    #[wire(f32)]
    pub cooldowns: [f32; 10],
    #[wire(f32)]
    pub max_cooldowns: [f32; 10],
}

/// [`InventorySnapshot`] from 3.14.0.700 until 4.1.0.171, with nine slots and no `max_cooldowns`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = InventorySnapshot, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.14.0.700".."4.1.0.171", command = 268))]
pub struct InventorySnapshotV3_14_0_700 {
    pub items: [InventoryItem; 9],
    #[wire(f32)]
    pub cooldowns: [f32; 9],
}

/// [`InventorySnapshot`] from 3.11.0.306 until 3.14.0.700, with eight slots and no `max_cooldowns`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = InventorySnapshot, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.11.0.306".."3.14.0.700", command = 268))]
pub struct InventorySnapshotV3_11_0_306 {
    pub items: [InventoryItem; 8],
    #[wire(f32)]
    pub cooldowns: [f32; 8],
}

/// What is in one slot of an [`InventorySnapshot`].
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct InventoryItem {
    #[wire(u32)]
    pub item: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub in_slot: u8,
    #[wire(u8)]
    pub charges: u8,
}

/// The same as an [`InventorySnapshot`], but each slot's item comes last.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 295))]
pub struct InventorySnapshotOnMap {
    pub items: [HeldItem; 10],
    #[wire(f32)]
    pub cooldowns: [f32; 10],
    #[wire(f32)]
    pub max_cooldowns: [f32; 10],
}

/// An item in a slot, how many there are, and its charges.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct HeldItem {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub in_slot: u8,
    #[wire(u8)]
    pub charges: u8,
    #[wire(u32)]
    pub item: u32,
}

/// How many charges an item has.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.1.0.171", command = 253))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 252))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 253))]
pub struct ItemCharges {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub charges: u8,
}

/// An item has been used, and this much of it is left.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 167))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 168, basis = traffic))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 156))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 159))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 158))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 159))]
pub struct ItemUsed {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub left: u8,
    #[wire(u8)]
    pub charges: u8,
}

/// The player swaps two slots.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 35))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 35, basis = inferred))]
#[wire(revision("1.0.0.154".."4.18.0.271", command = 32))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 32))]
pub struct SwapItems {
    #[wire(u8)]
    pub from: u8,
    #[wire(u8)]
    pub to: u8,
}

/// Two slots have been swapped.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.82", command = 46))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 49))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 50))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 51))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 52))]
#[wire(revision("1.0.0.110".."1.0.0.117", command = 64))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 65))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 66))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 68))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 68))]
#[wire(revision("1.0.0.132".."1.0.0.144", command = 69))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 64))]
#[wire(revision("1.0.0.150".."4.11.0.386", command = 61))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 62))]
pub struct SwapItemsAnswer {
    #[wire(u8)]
    pub from: u8,
    #[wire(u8)]
    pub to: u8,
}
