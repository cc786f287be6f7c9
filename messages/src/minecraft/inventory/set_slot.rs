//! One slot of a window.

use super::*;

/// One slot of a window.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetSlot", to_client, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 20))]
pub struct SetSlot<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    pub item: Slot<'a>,
}

/// One slot of a window.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetSlot", to_client, state = play, msb_first)]
#[wire(revision("1.21.11".."1.22", command = 20))]
pub struct SetSlotV1_21_11<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_21_11<'a>,
}

/// One slot of a window.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetSlot", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.21.11", command = 20))]
pub struct SetSlotV1_21_9<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_21_9<'a>,
}

/// One slot of a window.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetSlot", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 20))]
pub struct SetSlotV1_21_6<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_21_6<'a>,
}

/// One slot of a window.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetSlot", to_client, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 20))]
pub struct SetSlotV1_21_5<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_21_5<'a>,
}

/// One slot of a window.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetSlot", to_client, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.5", command = 21))]
pub struct SetSlotV1_21_4<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_21_4<'a>,
}

/// One slot of a window.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetSlot", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 21))]
pub struct SetSlotV1_21_3<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_21_3<'a>,
}

/// One slot of a window.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetSlot", to_client, state = play, msb_first)]
#[wire(revision("1.21".."1.21.2", command = 21))]
pub struct SetSlotV1_21<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_21<'a>,
}

/// One slot of a window.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetSlot", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21", command = 21))]
pub struct SetSlotV1_20_5<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_20_5<'a>,
}

/// One slot of a window.
#[cfg(all(since = "1.20.2", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetSlot", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.5", command = 21))]
pub struct SetSlotV1_20_2<'a> {
    #[wire(i8)]
    pub window_id: i8,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_20_2<'a>,
}

/// One slot of a window.
#[cfg(all(since = "1.17.1", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetSlot", to_client, state = play, msb_first)]
#[wire(revision("1.17.1".."1.19", command = 22))]
#[wire(revision("1.19".."1.19.3", command = 19))]
#[wire(revision("1.19.3".."1.19.4", command = 18))]
#[wire(revision("1.19.4".."1.20.2", command = 20))]
pub struct SetSlotV1_17_1<'a> {
    #[wire(i8)]
    pub window_id: i8,
    #[wire(var_i32)]
    pub state_id: i32,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_13_2<'a>,
}

/// One slot of a window.
#[cfg(all(since = "1.13.2", before = "1.17.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetSlot", to_client, state = play, msb_first)]
#[wire(revision("1.13.2".."1.14", command = 23))]
#[wire(revision("1.14".."1.15", command = 22))]
#[wire(revision("1.15".."1.16", command = 23))]
#[wire(revision("1.16".."1.16.2", command = 22))]
#[wire(revision("1.16.2".."1.17", command = 21))]
#[wire(revision("1.17".."1.17.1", command = 22))]
pub struct SetSlotV1_13_2<'a> {
    #[wire(i8)]
    pub window_id: i8,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_13_2<'a>,
}

/// One slot of a window.
#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetSlot", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.13.2", command = 23))]
pub struct SetSlotV1_13<'a> {
    #[wire(i8)]
    pub window_id: i8,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_13<'a>,
}

/// One slot of a window.
#[cfg(all(since = "1.8", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetSlot", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 47))]
#[wire(revision("1.9".."1.13", command = 22))]
pub struct SetSlotV1_8<'a> {
    #[wire(i8)]
    pub window_id: i8,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_8<'a>,
}

/// One slot of a window.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.SetSlot", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 47))]
pub struct SetSlotV1_7<'a> {
    #[wire(i8)]
    pub window_id: i8,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_7<'a>,
}
