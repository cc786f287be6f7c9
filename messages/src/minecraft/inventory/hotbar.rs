//! Choosing an item.

use super::*;

/// Which slot of the hotbar is held.
#[cfg(since = "1.21.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.HeldItemSlot", to_client, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.5", command = 99))]
#[wire(revision("1.21.5".."1.21.9", command = 98))]
#[wire(revision("1.21.9".."1.22", command = 103))]
#[wire(revision("26.1".."26.2", command = 105))]
pub struct HeldItemSlotToClient {
    #[wire(var_i32)]
    pub slot: i32,
}

/// Which slot of the hotbar is held.
#[cfg(before = "1.21.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.HeldItemSlot", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 9))]
#[wire(revision("1.9".."1.12", command = 55))]
#[wire(revision("1.12".."1.12.1", command = 57))]
#[wire(revision("1.12.1".."1.13", command = 58))]
#[wire(revision("1.13".."1.14", command = 61))]
#[wire(revision("1.14".."1.15", command = 63))]
#[wire(revision("1.15".."1.16", command = 64))]
#[wire(revision("1.16".."1.17", command = 63))]
#[wire(revision("1.17".."1.19", command = 72))]
#[wire(revision("1.19".."1.19.1", command = 71))]
#[wire(revision("1.19.2".."1.19.3", command = 74))]
#[wire(revision("1.19.3".."1.19.4", command = 73))]
#[wire(revision("1.19.4".."1.20.2", command = 77))]
#[wire(revision("1.20.2".."1.20.3", command = 79))]
#[wire(revision("1.20.3".."1.20.5", command = 81))]
#[wire(revision("1.20.5".."1.21.2", command = 83))]
#[wire(revision("1.21.3".."1.21.4", command = 99))]
pub struct HeldItemSlotToClientV1_7 {
    #[wire(i8)]
    pub slot: i8,
}

/// Which slot of the hotbar is held.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.HeldItemSlot", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 9))]
#[wire(revision("1.9".."1.12", command = 23))]
#[wire(revision("1.12".."1.13", command = 26))]
#[wire(revision("1.13".."1.14", command = 33))]
#[wire(revision("1.14".."1.16", command = 35))]
#[wire(revision("1.16".."1.16.2", command = 36))]
#[wire(revision("1.16.2".."1.19", command = 37))]
#[wire(revision("1.19".."1.19.1", command = 39))]
#[wire(revision("1.19.2".."1.20.2", command = 40))]
#[wire(revision("1.20.2".."1.20.3", command = 43))]
#[wire(revision("1.20.3".."1.20.5", command = 44))]
#[wire(revision("1.20.5".."1.21.2", command = 47))]
#[wire(revision("1.21.3".."1.21.4", command = 49))]
#[wire(revision("1.21.4".."1.21.6", command = 51))]
#[wire(revision("1.21.6".."1.22", command = 52))]
#[wire(revision("26.1".."26.2", command = 53))]
pub struct HeldItemSlotToServer {
    #[wire(i16)]
    pub slot_id: i16,
}

/// The player moves an item to the hotbar.
#[cfg(all(since = "1.13", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.PickItem", to_server, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 21))]
#[wire(revision("1.14".."1.16", command = 23))]
#[wire(revision("1.16".."1.17", command = 24))]
#[wire(revision("1.17".."1.19", command = 23))]
#[wire(revision("1.19".."1.19.1", command = 25))]
#[wire(revision("1.19.2".."1.19.3", command = 26))]
#[wire(revision("1.19.3".."1.19.4", command = 25))]
#[wire(revision("1.19.4".."1.20.2", command = 26))]
#[wire(revision("1.20.2".."1.20.3", command = 28))]
#[wire(revision("1.20.3".."1.20.5", command = 29))]
#[wire(revision("1.20.5".."1.21.2", command = 32))]
#[wire(revision("1.21.3".."1.21.4", command = 34))]
pub struct PickItem {
    #[wire(var_i32)]
    pub slot: i32,
}

/// The player picks the item of a block.
#[cfg(since = "1.21.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.PickItemFromBlock", to_server, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.6", command = 34))]
#[wire(revision("1.21.6".."1.22", command = 35))]
#[wire(revision("26.1".."26.2", command = 36))]
pub struct PickItemFromBlock {
    pub position: Position,
    #[wire(u8)]
    pub include_data: bool,
}

/// The player picks the item of an entity.
#[cfg(since = "1.21.4")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.PickItemFromEntity",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.21.4".."1.21.6", command = 35))]
#[wire(revision("1.21.6".."1.22", command = 36))]
#[wire(revision("26.1".."26.2", command = 37))]
pub struct PickItemFromEntity {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(u8)]
    pub include_data: bool,
}

/// The player chooses an item in a bundle.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SelectBundleItem", to_server, state = play, msb_first)]
#[wire(revision("1.21.3".."1.22", command = 2))]
#[wire(revision("26.1".."26.2", command = 3))]
pub struct SelectBundleItem {
    #[wire(var_i32)]
    pub slot_id: i32,
    #[wire(var_i32)]
    pub selected_item_index: i32,
}

/// The player edits or signs a book.
#[cfg(since = "1.17.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.EditBook", to_server, state = play, msb_first)]
#[wire(revision("1.17.1".."1.19", command = 11))]
#[wire(revision("1.19".."1.19.1", command = 13))]
#[wire(revision("1.19.2".."1.19.3", command = 14))]
#[wire(revision("1.19.3".."1.19.4", command = 13))]
#[wire(revision("1.19.4".."1.20.2", command = 14))]
#[wire(revision("1.20.2".."1.20.3", command = 16))]
#[wire(revision("1.20.3".."1.20.5", command = 17))]
#[wire(revision("1.20.5".."1.21.2", command = 20))]
#[wire(revision("1.21.3".."1.21.6", command = 22))]
#[wire(revision("1.21.6".."1.22", command = 23))]
#[wire(revision("26.1".."26.2", command = 24))]
pub struct EditBook<'a> {
    #[wire(var_i32)]
    pub hand: Hand,
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub pages: &'a [&'a str],
    #[wire(utf8, size = var_i32, when = u8)]
    pub title: Option<&'a str>,
}

/// The player edits or signs a book.
#[cfg(all(since = "1.13.2", before = "1.17.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.EditBook", to_server, state = play, msb_first)]
#[wire(revision("1.13.2".."1.14", command = 11))]
#[wire(revision("1.14".."1.17", command = 12))]
#[wire(revision("1.17".."1.17.1", command = 11))]
pub struct EditBookV1_13_2<'a> {
    #[wire(name = "new_book")]
    pub new_book: SlotV1_13_2<'a>,
    #[wire(u8)]
    pub signing: bool,
    #[wire(var_i32)]
    pub hand: Hand,
}

/// The player edits or signs a book.
#[cfg(all(since = "1.13.1", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.EditBook", to_server, state = play, msb_first)]
#[wire(revision("1.13.1".."1.13.2", command = 11))]
pub struct EditBookV1_13_1<'a> {
    #[wire(name = "new_book")]
    pub new_book: SlotV1_13<'a>,
    #[wire(u8)]
    pub signing: bool,
    #[wire(var_i32)]
    pub hand: Hand,
}

/// The player edits or signs a book.
#[cfg(all(since = "1.13", before = "1.13.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.EditBook", to_server, state = play, msb_first)]
#[wire(revision("1.13".."1.13.1", command = 11))]
pub struct EditBookV1_13<'a> {
    #[wire(name = "new_book")]
    pub new_book: SlotV1_13<'a>,
    #[wire(u8)]
    pub signing: bool,
}
