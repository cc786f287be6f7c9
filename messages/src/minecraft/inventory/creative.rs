//! Items from the creative menu.

use super::*;

/// The player puts any item in a slot.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetCreativeSlot", to_server, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 56))]
pub struct SetCreativeSlot<'a> {
    #[wire(i16)]
    pub slot: i16,
    pub item: UntrustedSlot<'a>,
}

/// The player puts any item in a slot.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetCreativeSlot", to_server, state = play, msb_first)]
#[wire(revision("1.21.11".."1.22", command = 55))]
pub struct SetCreativeSlotV1_21_11<'a> {
    #[wire(i16)]
    pub slot: i16,
    pub item: UntrustedSlotV1_21_11<'a>,
}

/// The player puts any item in a slot.
#[cfg(all(since = "1.21.5", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetCreativeSlot", to_server, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 54))]
#[wire(revision("1.21.6".."1.21.11", command = 55))]
pub struct SetCreativeSlotV1_21_5<'a> {
    #[wire(i16)]
    pub slot: i16,
    pub item: UntrustedSlotV1_21_5<'a>,
}

/// The player puts any item in a slot.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetCreativeSlot", to_server, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.5", command = 54))]
pub struct SetCreativeSlotV1_21_4<'a> {
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_21_4<'a>,
}

/// The player puts any item in a slot.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetCreativeSlot", to_server, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 52))]
pub struct SetCreativeSlotV1_21_3<'a> {
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_21_3<'a>,
}

/// The player puts any item in a slot.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetCreativeSlot", to_server, state = play, msb_first)]
#[wire(revision("1.21".."1.21.2", command = 50))]
pub struct SetCreativeSlotV1_21<'a> {
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_21<'a>,
}

/// The player puts any item in a slot.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetCreativeSlot", to_server, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21", command = 50))]
pub struct SetCreativeSlotV1_20_5<'a> {
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_20_5<'a>,
}

/// The player puts any item in a slot.
#[cfg(all(since = "1.20.2", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetCreativeSlot", to_server, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.3", command = 46))]
#[wire(revision("1.20.3".."1.20.5", command = 47))]
pub struct SetCreativeSlotV1_20_2<'a> {
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_20_2<'a>,
}

/// The player puts any item in a slot.
#[cfg(all(since = "1.13.2", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetCreativeSlot", to_server, state = play, msb_first)]
#[wire(revision("1.13.2".."1.14", command = 36))]
#[wire(revision("1.14".."1.16", command = 38))]
#[wire(revision("1.16".."1.16.2", command = 39))]
#[wire(revision("1.16.2".."1.19", command = 40))]
#[wire(revision("1.19".."1.19.1", command = 42))]
#[wire(revision("1.19.2".."1.20.2", command = 43))]
pub struct SetCreativeSlotV1_13_2<'a> {
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_13_2<'a>,
}

/// The player puts any item in a slot.
#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetCreativeSlot", to_server, state = play, msb_first)]
#[wire(revision("1.13".."1.13.2", command = 36))]
pub struct SetCreativeSlotV1_13<'a> {
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_13<'a>,
}

/// The player puts any item in a slot.
#[cfg(all(since = "1.8", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetCreativeSlot", to_server, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 16))]
#[wire(revision("1.9".."1.12", command = 24))]
#[wire(revision("1.12".."1.13", command = 27))]
pub struct SetCreativeSlotV1_8<'a> {
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_8<'a>,
}

/// The player puts any item in a slot.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SetCreativeSlot", to_server, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 16))]
pub struct SetCreativeSlotV1_7<'a> {
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_7<'a>,
}
