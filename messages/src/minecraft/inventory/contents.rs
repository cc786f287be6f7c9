//! All that a window holds.

use super::*;

/// The items of a window.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WindowItems", to_client, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 18))]
pub struct WindowItems<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(count = var_i32)]
    pub items: &'a [Slot<'a>],
    pub carried_item: Slot<'a>,
}

/// The items of a window.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WindowItems", to_client, state = play, msb_first)]
#[wire(revision("1.21.11".."1.22", command = 18))]
pub struct WindowItemsV1_21_11<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(count = var_i32)]
    pub items: &'a [SlotV1_21_11<'a>],
    pub carried_item: SlotV1_21_11<'a>,
}

/// The items of a window.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WindowItems", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.21.11", command = 18))]
pub struct WindowItemsV1_21_9<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(count = var_i32)]
    pub items: &'a [SlotV1_21_9<'a>],
    pub carried_item: SlotV1_21_9<'a>,
}

/// The items of a window.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WindowItems", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 18))]
pub struct WindowItemsV1_21_6<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(count = var_i32)]
    pub items: &'a [SlotV1_21_6<'a>],
    pub carried_item: SlotV1_21_6<'a>,
}

/// The items of a window.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WindowItems", to_client, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 18))]
pub struct WindowItemsV1_21_5<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(count = var_i32)]
    pub items: &'a [SlotV1_21_5<'a>],
    pub carried_item: SlotV1_21_5<'a>,
}

/// The items of a window.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WindowItems", to_client, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.5", command = 19))]
pub struct WindowItemsV1_21_4<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(count = var_i32)]
    pub items: &'a [SlotV1_21_4<'a>],
    pub carried_item: SlotV1_21_4<'a>,
}

/// The items of a window.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WindowItems", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 19))]
pub struct WindowItemsV1_21_3<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(count = var_i32)]
    pub items: &'a [SlotV1_21_3<'a>],
    pub carried_item: SlotV1_21_3<'a>,
}

/// The items of a window.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WindowItems", to_client, state = play, msb_first)]
#[wire(revision("1.21".."1.21.2", command = 19))]
pub struct WindowItemsV1_21<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(count = var_i32)]
    pub items: &'a [SlotV1_21<'a>],
    pub carried_item: SlotV1_21<'a>,
}

/// The items of a window.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WindowItems", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21", command = 19))]
pub struct WindowItemsV1_20_5<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(count = var_i32)]
    pub items: &'a [SlotV1_20_5<'a>],
    pub carried_item: SlotV1_20_5<'a>,
}

/// The items of a window.
#[cfg(all(since = "1.20.2", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WindowItems", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.5", command = 19))]
pub struct WindowItemsV1_20_2<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(count = var_i32)]
    pub items: &'a [SlotV1_20_2<'a>],
    pub carried_item: SlotV1_20_2<'a>,
}

/// The items of a window.
#[cfg(all(since = "1.17.1", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WindowItems", to_client, state = play, msb_first)]
#[wire(revision("1.17.1".."1.19", command = 20))]
#[wire(revision("1.19".."1.19.3", command = 17))]
#[wire(revision("1.19.3".."1.19.4", command = 16))]
#[wire(revision("1.19.4".."1.20.2", command = 18))]
pub struct WindowItemsV1_17_1<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(count = var_i32)]
    pub items: &'a [SlotV1_13_2<'a>],
    pub carried_item: SlotV1_13_2<'a>,
}

/// The items of a window.
#[cfg(all(since = "1.13.2", before = "1.17.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WindowItems", to_client, state = play, msb_first)]
#[wire(revision("1.13.2".."1.14", command = 21))]
#[wire(revision("1.14".."1.15", command = 20))]
#[wire(revision("1.15".."1.16", command = 21))]
#[wire(revision("1.16".."1.16.2", command = 20))]
#[wire(revision("1.16.2".."1.17", command = 19))]
#[wire(revision("1.17".."1.17.1", command = 20))]
pub struct WindowItemsV1_13_2<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(count = i16)]
    pub items: &'a [SlotV1_13_2<'a>],
}

/// The items of a window.
#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WindowItems", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.13.2", command = 21))]
pub struct WindowItemsV1_13<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(count = i16)]
    pub items: &'a [SlotV1_13<'a>],
}

/// The items of a window.
#[cfg(all(since = "1.8", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WindowItems", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 48))]
#[wire(revision("1.9".."1.13", command = 20))]
pub struct WindowItemsV1_8<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(count = i16)]
    pub items: &'a [SlotV1_8<'a>],
}

/// The items of a window.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.WindowItems", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 48))]
pub struct WindowItemsV1_7<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(count = i16)]
    pub items: &'a [SlotV1_7<'a>],
}

/// The item on the cursor.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetCursorItem", to_client, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 96))]
pub struct SetCursorItem<'a> {
    pub contents: Slot<'a>,
}

/// The item on the cursor.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetCursorItem", to_client, state = play, msb_first)]
#[wire(revision("1.21.11".."1.22", command = 94))]
pub struct SetCursorItemV1_21_11<'a> {
    pub contents: SlotV1_21_11<'a>,
}

/// The item on the cursor.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetCursorItem", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.21.11", command = 94))]
pub struct SetCursorItemV1_21_9<'a> {
    pub contents: SlotV1_21_9<'a>,
}

/// The item on the cursor.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetCursorItem", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 89))]
pub struct SetCursorItemV1_21_6<'a> {
    pub contents: SlotV1_21_6<'a>,
}

/// The item on the cursor.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetCursorItem", to_client, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 89))]
pub struct SetCursorItemV1_21_5<'a> {
    pub contents: SlotV1_21_5<'a>,
}

/// The item on the cursor.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetCursorItem", to_client, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.5", command = 90))]
pub struct SetCursorItemV1_21_4<'a> {
    pub contents: SlotV1_21_4<'a>,
}

/// The item on the cursor.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetCursorItem", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 90))]
pub struct SetCursorItemV1_21_3<'a> {
    pub contents: SlotV1_21_3<'a>,
}

/// One slot of the player's inventory.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SetPlayerInventory",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("26.1".."26.2", command = 108))]
pub struct SetPlayerInventory<'a> {
    #[wire(var_i32)]
    pub slot_id: i32,
    pub contents: Slot<'a>,
}

/// One slot of the player's inventory.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SetPlayerInventory",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.11".."1.22", command = 106))]
pub struct SetPlayerInventoryV1_21_11<'a> {
    #[wire(var_i32)]
    pub slot_id: i32,
    pub contents: SlotV1_21_11<'a>,
}

/// One slot of the player's inventory.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SetPlayerInventory",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.9".."1.21.11", command = 106))]
pub struct SetPlayerInventoryV1_21_9<'a> {
    #[wire(var_i32)]
    pub slot_id: i32,
    pub contents: SlotV1_21_9<'a>,
}

/// One slot of the player's inventory.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SetPlayerInventory",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.6".."1.21.9", command = 101))]
pub struct SetPlayerInventoryV1_21_6<'a> {
    #[wire(var_i32)]
    pub slot_id: i32,
    pub contents: SlotV1_21_6<'a>,
}

/// One slot of the player's inventory.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SetPlayerInventory",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.5".."1.21.6", command = 101))]
pub struct SetPlayerInventoryV1_21_5<'a> {
    #[wire(var_i32)]
    pub slot_id: i32,
    pub contents: SlotV1_21_5<'a>,
}

/// One slot of the player's inventory.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SetPlayerInventory",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.4".."1.21.5", command = 102))]
pub struct SetPlayerInventoryV1_21_4<'a> {
    #[wire(var_i32)]
    pub slot_id: i32,
    pub contents: SlotV1_21_4<'a>,
}

/// One slot of the player's inventory.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.SetPlayerInventory",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.3".."1.21.4", command = 102))]
pub struct SetPlayerInventoryV1_21_3<'a> {
    #[wire(var_i32)]
    pub slot_id: i32,
    pub contents: SlotV1_21_3<'a>,
}
