//! Windows, such as chests and furnaces.

use super::*;

/// Opens a window.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.OpenWindow", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 49))]
#[wire(revision("1.20.5".."1.21.2", command = 51))]
#[wire(revision("1.21.3".."1.21.5", command = 53))]
#[wire(revision("1.21.5".."1.21.9", command = 52))]
#[wire(revision("1.21.9".."1.22", command = 57))]
#[wire(revision("26.1".."26.2", command = 59))]
pub struct OpenWindow<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub inventory_type: i32,
    #[wire(select = u8)]
    pub window_title: NbtValue<'a>,
}

/// Opens a window.
#[cfg(all(since = "1.14", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.OpenWindow", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 46))]
#[wire(revision("1.15".."1.16", command = 47))]
#[wire(revision("1.16".."1.16.2", command = 46))]
#[wire(revision("1.16.2".."1.17", command = 45))]
#[wire(revision("1.17".."1.19", command = 46))]
#[wire(revision("1.19".."1.19.1", command = 43))]
#[wire(revision("1.19.2".."1.19.3", command = 45))]
#[wire(revision("1.19.3".."1.19.4", command = 44))]
#[wire(revision("1.19.4".."1.20.2", command = 48))]
#[wire(revision("1.20.2".."1.20.3", command = 49))]
pub struct OpenWindowV1_14<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub inventory_type: i32,
    #[wire(utf8, size = var_i32)]
    pub window_title: &'a str,
}

/// Opens a window.
#[cfg(all(since = "1.8", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.OpenWindow", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 45))]
#[wire(revision("1.9".."1.13", command = 19))]
#[wire(revision("1.13".."1.14", command = 20))]
pub struct OpenWindowV1_8<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(utf8, size = var_i32)]
    pub inventory_type: &'a str,
    #[wire(utf8, size = var_i32)]
    pub window_title: &'a str,
    #[wire(u8)]
    pub slot_count: u8,
    #[wire(select = inventory_type)]
    pub entity_id: OpenWindowEntityId,
}

#[cfg(all(since = "1.8", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum OpenWindowEntityId {
    #[wire(case = "EntityHorse")]
    EntityHorse(#[wire(i32)] i32),
    #[wire(default)]
    Other,
}

/// Opens a window.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.OpenWindow", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 45))]
pub struct OpenWindowV1_7<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(u8)]
    pub inventory_type: u8,
    #[wire(utf8, size = var_i32)]
    pub window_title: &'a str,
    #[wire(u8)]
    pub slot_count: u8,
    #[wire(u8)]
    pub use_provided_title: bool,
    #[wire(i32, when = inventory_type, equals = 11)]
    pub entity_id: Option<i32>,
}

/// Opens a mount's inventory.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.OpenHorseWindow", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.5", command = 36))]
#[wire(revision("1.21.5".."1.21.9", command = 35))]
#[wire(revision("1.21.9".."1.22", command = 40))]
#[wire(revision("26.1".."26.2", command = 41))]
pub struct OpenHorseWindow {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub nb_slots: i32,
    #[wire(i32)]
    pub entity_id: i32,
}

/// Opens a mount's inventory.
#[cfg(all(since = "1.14", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.OpenHorseWindow", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 31))]
#[wire(revision("1.15".."1.16", command = 32))]
#[wire(revision("1.16".."1.16.2", command = 31))]
#[wire(revision("1.16.2".."1.17", command = 30))]
#[wire(revision("1.17".."1.19", command = 31))]
#[wire(revision("1.19".."1.19.1", command = 28))]
#[wire(revision("1.19.2".."1.19.3", command = 30))]
#[wire(revision("1.19.3".."1.19.4", command = 29))]
#[wire(revision("1.19.4".."1.20.2", command = 32))]
#[wire(revision("1.20.2".."1.20.5", command = 33))]
#[wire(revision("1.20.5".."1.21.2", command = 35))]
pub struct OpenHorseWindowV1_14 {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(var_i32)]
    pub nb_slots: i32,
    #[wire(i32)]
    pub entity_id: i32,
}

/// Closes a window.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.CloseWindow", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.5", command = 18))]
#[wire(revision("1.21.5".."26.2", command = 17))]
pub struct CloseWindowToClient {
    #[wire(var_i32)]
    pub window_id: i32,
}

/// Closes a window.
#[cfg(before = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.CloseWindow", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 46))]
#[wire(revision("1.9".."1.13", command = 18))]
#[wire(revision("1.13".."1.15", command = 19))]
#[wire(revision("1.15".."1.16", command = 20))]
#[wire(revision("1.16".."1.16.2", command = 19))]
#[wire(revision("1.16.2".."1.17", command = 18))]
#[wire(revision("1.17".."1.19", command = 19))]
#[wire(revision("1.19".."1.19.3", command = 16))]
#[wire(revision("1.19.3".."1.19.4", command = 15))]
#[wire(revision("1.19.4".."1.20.2", command = 17))]
#[wire(revision("1.20.2".."1.21.2", command = 18))]
pub struct CloseWindowToClientV1_7 {
    #[wire(u8)]
    pub window_id: u8,
}

/// Closes a window.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.CloseWindow", to_server, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.6", command = 17))]
#[wire(revision("1.21.6".."1.22", command = 18))]
#[wire(revision("26.1".."26.2", command = 19))]
pub struct CloseWindowToServer {
    #[wire(var_i32)]
    pub window_id: i32,
}

/// Closes a window.
#[cfg(before = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.CloseWindow", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 13))]
#[wire(revision("1.9".."1.12", command = 8))]
#[wire(revision("1.12".."1.12.1", command = 9))]
#[wire(revision("1.12.1".."1.13", command = 8))]
#[wire(revision("1.13".."1.14", command = 9))]
#[wire(revision("1.14".."1.17", command = 10))]
#[wire(revision("1.17".."1.19", command = 9))]
#[wire(revision("1.19".."1.19.1", command = 11))]
#[wire(revision("1.19.2".."1.19.3", command = 12))]
#[wire(revision("1.19.3".."1.19.4", command = 11))]
#[wire(revision("1.19.4".."1.20.2", command = 12))]
#[wire(revision("1.20.2".."1.20.5", command = 14))]
#[wire(revision("1.20.5".."1.21.2", command = 15))]
pub struct CloseWindowToServerV1_7 {
    #[wire(u8)]
    pub window_id: u8,
}

/// A number of a window, such as a furnace's progress.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.CraftProgressBar", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.5", command = 20))]
#[wire(revision("1.21.5".."26.2", command = 19))]
pub struct CraftProgressBar {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(i16)]
    pub property: i16,
    #[wire(i16)]
    pub value: i16,
}

/// A number of a window, such as a furnace's progress.
#[cfg(before = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.CraftProgressBar", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 49))]
#[wire(revision("1.9".."1.13", command = 21))]
#[wire(revision("1.13".."1.14", command = 22))]
#[wire(revision("1.14".."1.15", command = 21))]
#[wire(revision("1.15".."1.16", command = 22))]
#[wire(revision("1.16".."1.16.2", command = 21))]
#[wire(revision("1.16.2".."1.17", command = 20))]
#[wire(revision("1.17".."1.19", command = 21))]
#[wire(revision("1.19".."1.19.3", command = 18))]
#[wire(revision("1.19.3".."1.19.4", command = 17))]
#[wire(revision("1.19.4".."1.20.2", command = 19))]
#[wire(revision("1.20.2".."1.21.2", command = 20))]
pub struct CraftProgressBarV1_7 {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(i16)]
    pub property: i16,
    #[wire(i16)]
    pub value: i16,
}

/// Whether a click was accepted.
#[cfg(all(since = "1.8", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Transaction", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 50))]
#[wire(revision("1.9".."1.13", command = 17))]
#[wire(revision("1.13".."1.15", command = 18))]
#[wire(revision("1.15".."1.16", command = 19))]
#[wire(revision("1.16".."1.16.2", command = 18))]
#[wire(revision("1.16.2".."1.17", command = 17))]
pub struct TransactionToClient {
    #[wire(i8)]
    pub window_id: i8,
    #[wire(i16)]
    pub action: i16,
    #[wire(u8)]
    pub accepted: bool,
}

/// Whether a click was accepted.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.Transaction", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 50))]
pub struct TransactionToClientV1_7 {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(i16)]
    pub action: i16,
    #[wire(u8)]
    pub accepted: bool,
}

/// Admits that a click was refused.
#[cfg(before = "1.17")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.Transaction", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 15))]
#[wire(revision("1.9".."1.12", command = 5))]
#[wire(revision("1.12".."1.12.1", command = 6))]
#[wire(revision("1.12.1".."1.13", command = 5))]
#[wire(revision("1.13".."1.14", command = 6))]
#[wire(revision("1.14".."1.17", command = 7))]
pub struct TransactionToServer {
    #[wire(i8)]
    pub window_id: i8,
    #[wire(i16)]
    pub action: i16,
    #[wire(u8)]
    pub accepted: bool,
}

/// The player presses a button of a window.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.EnchantItem", to_server, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.6", command = 15))]
#[wire(revision("1.21.6".."1.21.11", command = 16))]
#[wire(revision("26.1".."26.2", command = 17))]
pub struct EnchantItem {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub enchantment: i32,
}

/// The player presses a button of a window.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.EnchantItem", to_server, state = play, msb_first)]
#[wire(revision("1.21.11".."1.22", command = 16))]
pub struct EnchantItemV1_21_11 {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(i8)]
    pub enchantment: i8,
}

/// The player presses a button of a window.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.EnchantItem", to_server, state = play, msb_first)]
#[wire(revision("1.21".."1.21.2", command = 13))]
pub struct EnchantItemV1_21 {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(var_i32)]
    pub enchantment: i32,
}

/// The player presses a button of a window.
#[cfg(before = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.EnchantItem", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.9", command = 17))]
#[wire(revision("1.9".."1.12", command = 6))]
#[wire(revision("1.12".."1.12.1", command = 7))]
#[wire(revision("1.12.1".."1.13", command = 6))]
#[wire(revision("1.13".."1.14", command = 7))]
#[wire(revision("1.14".."1.17", command = 8))]
#[wire(revision("1.17".."1.19", command = 7))]
#[wire(revision("1.19".."1.19.1", command = 9))]
#[wire(revision("1.19.2".."1.19.3", command = 10))]
#[wire(revision("1.19.3".."1.19.4", command = 9))]
#[wire(revision("1.19.4".."1.20.2", command = 10))]
#[wire(revision("1.20.2".."1.20.5", command = 12))]
#[wire(revision("1.20.5".."1.21", command = 13))]
pub struct EnchantItemV1_7 {
    #[wire(i8)]
    pub window_id: i8,
    #[wire(i8)]
    pub enchantment: i8,
}

/// The player turns a crafter's slot on or off.
#[cfg(since = "1.20.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetSlotState", to_server, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 15))]
#[wire(revision("1.20.5".."1.21.2", command = 16))]
#[wire(revision("1.21.3".."1.21.6", command = 18))]
#[wire(revision("1.21.6".."1.22", command = 19))]
#[wire(revision("26.1".."26.2", command = 20))]
pub struct SetSlotState {
    #[wire(var_i32, name = "slot_id")]
    pub slot_id: i32,
    #[wire(var_i32, name = "window_id")]
    pub window_id: i32,
    #[wire(u8)]
    pub state: bool,
}

/// The player chooses a beacon's effects.
#[cfg(since = "1.19")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetBeaconEffect", to_server, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 38))]
#[wire(revision("1.19.2".."1.20.2", command = 39))]
#[wire(revision("1.20.2".."1.20.3", command = 42))]
#[wire(revision("1.20.3".."1.20.5", command = 43))]
#[wire(revision("1.20.5".."1.21.2", command = 46))]
#[wire(revision("1.21.3".."1.21.4", command = 48))]
#[wire(revision("1.21.4".."1.21.6", command = 50))]
#[wire(revision("1.21.6".."1.22", command = 51))]
#[wire(revision("26.1".."26.2", command = 52))]
pub struct SetBeaconEffect {
    #[wire(var_i32, when = u8, name = "primary_effect")]
    pub primary_effect: Option<i32>,
    #[wire(var_i32, when = u8, name = "secondary_effect")]
    pub secondary_effect: Option<i32>,
}

/// The player chooses a beacon's effects.
#[cfg(all(since = "1.13", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetBeaconEffect", to_server, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 32))]
#[wire(revision("1.14".."1.16", command = 34))]
#[wire(revision("1.16".."1.16.2", command = 35))]
#[wire(revision("1.16.2".."1.19", command = 36))]
pub struct SetBeaconEffectV1_13 {
    #[wire(var_i32, name = "primary_effect")]
    pub primary_effect: i32,
    #[wire(var_i32, name = "secondary_effect")]
    pub secondary_effect: i32,
}

/// The player types a name at an anvil.
#[cfg(since = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.NameItem", to_server, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 28))]
#[wire(revision("1.14".."1.16", command = 30))]
#[wire(revision("1.16".."1.16.2", command = 31))]
#[wire(revision("1.16.2".."1.19", command = 32))]
#[wire(revision("1.19".."1.19.1", command = 34))]
#[wire(revision("1.19.2".."1.20.2", command = 35))]
#[wire(revision("1.20.2".."1.20.3", command = 38))]
#[wire(revision("1.20.3".."1.20.5", command = 39))]
#[wire(revision("1.20.5".."1.21.2", command = 42))]
#[wire(revision("1.21.3".."1.21.4", command = 44))]
#[wire(revision("1.21.4".."1.21.6", command = 46))]
#[wire(revision("1.21.6".."1.22", command = 47))]
#[wire(revision("26.1".."26.2", command = 48))]
pub struct NameItem<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
}
