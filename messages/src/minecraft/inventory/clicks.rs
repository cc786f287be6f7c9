//! Clicks in windows.

use super::*;

/// The player clicks a slot.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.WindowClick", to_server, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 18))]
pub struct WindowClick<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    #[wire(i8)]
    pub mouse_button: i8,
    #[wire(var_i32)]
    pub mode: i32,
    #[wire(count = var_i32)]
    pub changed_slots: &'a [WindowClickChangedSlots<'a>],
    #[wire(when = u8)]
    pub cursor_item: Option<HashedSlot<'a>>,
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct WindowClickChangedSlots<'a> {
    #[wire(i16)]
    pub location: i16,
    #[wire(when = u8)]
    pub item: Option<HashedSlot<'a>>,
}

/// The player clicks a slot.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.WindowClick", to_server, state = play, msb_first)]
#[wire(revision("1.21.11".."1.22", command = 17))]
pub struct WindowClickV1_21_11<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    #[wire(i8)]
    pub mouse_button: i8,
    #[wire(var_i32)]
    pub mode: i32,
    #[wire(count = var_i32)]
    pub changed_slots: &'a [WindowClickChangedSlotsV1_21_11<'a>],
    #[wire(when = u8)]
    pub cursor_item: Option<HashedSlotV1_21_11<'a>>,
}

#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct WindowClickChangedSlotsV1_21_11<'a> {
    #[wire(i16)]
    pub location: i16,
    #[wire(when = u8)]
    pub item: Option<HashedSlotV1_21_11<'a>>,
}

/// The player clicks a slot.
#[cfg(all(since = "1.21.5", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.WindowClick", to_server, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 16))]
#[wire(revision("1.21.6".."1.21.11", command = 17))]
pub struct WindowClickV1_21_5<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    #[wire(i8)]
    pub mouse_button: i8,
    #[wire(var_i32)]
    pub mode: i32,
    #[wire(count = var_i32)]
    pub changed_slots: &'a [WindowClickChangedSlotsV1_21_5<'a>],
    #[wire(when = u8)]
    pub cursor_item: Option<HashedSlotV1_21_5<'a>>,
}

#[cfg(all(since = "1.21.5", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct WindowClickChangedSlotsV1_21_5<'a> {
    #[wire(i16)]
    pub location: i16,
    #[wire(when = u8)]
    pub item: Option<HashedSlotV1_21_5<'a>>,
}

/// The player clicks a slot.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.WindowClick", to_server, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.5", command = 16))]
pub struct WindowClickV1_21_4<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    #[wire(i8)]
    pub mouse_button: i8,
    #[wire(var_i32)]
    pub mode: i32,
    #[wire(count = var_i32)]
    pub changed_slots: &'a [WindowClickChangedSlotsV1_21_4<'a>],
    pub cursor_item: SlotV1_21_4<'a>,
}

#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct WindowClickChangedSlotsV1_21_4<'a> {
    #[wire(i16)]
    pub location: i16,
    pub item: SlotV1_21_4<'a>,
}

/// The player clicks a slot.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.WindowClick", to_server, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 16))]
pub struct WindowClickV1_21_3<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    #[wire(i8)]
    pub mouse_button: i8,
    #[wire(var_i32)]
    pub mode: i32,
    #[wire(count = var_i32)]
    pub changed_slots: &'a [WindowClickChangedSlotsV1_21_3<'a>],
    pub cursor_item: SlotV1_21_3<'a>,
}

#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct WindowClickChangedSlotsV1_21_3<'a> {
    #[wire(i16)]
    pub location: i16,
    pub item: SlotV1_21_3<'a>,
}

/// The player clicks a slot.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.WindowClick", to_server, state = play, msb_first)]
#[wire(revision("1.21".."1.21.2", command = 14))]
pub struct WindowClickV1_21<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    #[wire(i8)]
    pub mouse_button: i8,
    #[wire(var_i32)]
    pub mode: i32,
    #[wire(count = var_i32)]
    pub changed_slots: &'a [WindowClickChangedSlotsV1_21<'a>],
    pub cursor_item: SlotV1_21<'a>,
}

#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct WindowClickChangedSlotsV1_21<'a> {
    #[wire(i16)]
    pub location: i16,
    pub item: SlotV1_21<'a>,
}

/// The player clicks a slot.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.WindowClick", to_server, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21", command = 14))]
pub struct WindowClickV1_20_5<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    #[wire(i8)]
    pub mouse_button: i8,
    #[wire(var_i32)]
    pub mode: i32,
    #[wire(count = var_i32)]
    pub changed_slots: &'a [WindowClickChangedSlotsV1_20_5<'a>],
    pub cursor_item: SlotV1_20_5<'a>,
}

#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct WindowClickChangedSlotsV1_20_5<'a> {
    #[wire(i16)]
    pub location: i16,
    pub item: SlotV1_20_5<'a>,
}

/// The player clicks a slot.
#[cfg(all(since = "1.20.2", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.WindowClick", to_server, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.5", command = 13))]
pub struct WindowClickV1_20_2<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    #[wire(i8)]
    pub mouse_button: i8,
    #[wire(var_i32)]
    pub mode: i32,
    #[wire(count = var_i32)]
    pub changed_slots: &'a [WindowClickChangedSlotsV1_20_2<'a>],
    pub cursor_item: SlotV1_20_2<'a>,
}

#[cfg(all(since = "1.20.2", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct WindowClickChangedSlotsV1_20_2<'a> {
    #[wire(i16)]
    pub location: i16,
    pub item: SlotV1_20_2<'a>,
}

/// The player clicks a slot.
#[cfg(all(since = "1.17.1", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.WindowClick", to_server, state = play, msb_first)]
#[wire(revision("1.17.1".."1.19", command = 8))]
#[wire(revision("1.19".."1.19.1", command = 10))]
#[wire(revision("1.19.2".."1.19.3", command = 11))]
#[wire(revision("1.19.3".."1.19.4", command = 10))]
#[wire(revision("1.19.4".."1.20.2", command = 11))]
pub struct WindowClickV1_17_1<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    #[wire(i8)]
    pub mouse_button: i8,
    #[wire(var_i32)]
    pub mode: i32,
    #[wire(count = var_i32)]
    pub changed_slots: &'a [WindowClickChangedSlotsV1_17_1<'a>],
    pub cursor_item: SlotV1_13_2<'a>,
}

#[cfg(all(since = "1.17", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct WindowClickChangedSlotsV1_17_1<'a> {
    #[wire(i16)]
    pub location: i16,
    pub item: SlotV1_13_2<'a>,
}

/// The player clicks a slot.
#[cfg(all(since = "1.17", before = "1.17.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.WindowClick", to_server, state = play, msb_first)]
#[wire(revision("1.17".."1.17.1", command = 8))]
pub struct WindowClickV1_17<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(i16)]
    pub slot: i16,
    #[wire(i8)]
    pub mouse_button: i8,
    #[wire(i8)]
    pub mode: i8,
    #[wire(count = var_i32)]
    pub changed_slots: &'a [WindowClickChangedSlotsV1_17_1<'a>],
    pub cursor_item: SlotV1_13_2<'a>,
}

/// The player clicks a slot.
#[cfg(all(since = "1.13.2", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.WindowClick", to_server, state = play, msb_first)]
#[wire(revision("1.13.2".."1.14", command = 8))]
#[wire(revision("1.14".."1.17", command = 9))]
pub struct WindowClickV1_13_2<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(i16)]
    pub slot: i16,
    #[wire(i8)]
    pub mouse_button: i8,
    #[wire(i16)]
    pub action: i16,
    #[wire(i8)]
    pub mode: i8,
    pub item: SlotV1_13_2<'a>,
}

/// The player clicks a slot.
#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.WindowClick", to_server, state = play, msb_first)]
#[wire(revision("1.13".."1.13.2", command = 8))]
pub struct WindowClickV1_13<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(i16)]
    pub slot: i16,
    #[wire(i8)]
    pub mouse_button: i8,
    #[wire(i16)]
    pub action: i16,
    #[wire(i8)]
    pub mode: i8,
    pub item: SlotV1_13<'a>,
}

/// The player clicks a slot.
#[cfg(all(since = "1.8", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.WindowClick", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 14))]
#[wire(revision("1.9".."1.12", command = 7))]
#[wire(revision("1.12".."1.12.1", command = 8))]
#[wire(revision("1.12.1".."1.13", command = 7))]
pub struct WindowClickV1_8<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(i16)]
    pub slot: i16,
    #[wire(i8)]
    pub mouse_button: i8,
    #[wire(i16)]
    pub action: i16,
    #[wire(i8)]
    pub mode: i8,
    pub item: SlotV1_8<'a>,
}

/// The player clicks a slot.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.WindowClick", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 14))]
pub struct WindowClickV1_7<'a> {
    #[wire(i8)]
    pub window_id: i8,
    #[wire(i16)]
    pub slot: i16,
    #[wire(i8)]
    pub mouse_button: i8,
    #[wire(i16)]
    pub action: i16,
    #[wire(i8)]
    pub mode: i8,
    pub item: SlotV1_7<'a>,
}
