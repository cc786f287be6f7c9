//! Who is on each side, for the loading screen.

use wire_core::{Derived, RawText, Wire};

/// The client asks for a place on a side.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = roster, reliable, verified = layout)]
#[wire(revision("1.0.0.147".."4.21.0.0", command = 100))]
pub struct JoinSide {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u32)]
    pub side: u32,
}

/// [`JoinSide`] from 0.8.13.26 until 1.0.0.147, with `padding`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = JoinSide, to_server, channel = roster, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.128", command = 100))]
#[wire(revision("1.0.0.128".."1.0.0.147", command = 100))]
pub struct JoinSideV0_8_13_26 {
    #[wire(bytes)]
    pub padding: [u8; 3],
    #[wire(u32)]
    pub client_id: u32,
    #[wire(u32)]
    pub side: u32,
}

/// The players on each side.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = roster, reliable, verified = layout)]
#[wire(revision("1.0.0.147".."4.21.0.0", command = 103))]
pub struct Roster {
    #[wire(u32)]
    pub side_room: u32,
    #[wire(u32)]
    pub other_side_room: u32,
    #[wire(i64)]
    pub side: [i64; 24],
    #[wire(i64)]
    pub other_side: [i64; 24],
    #[wire(u32)]
    pub side_taken: u32,
    #[wire(u32)]
    pub other_side_taken: u32,
}

/// [`Roster`] from 0.8.13.26 until 1.0.0.147, with `padding` and `gap`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Roster, to_client, channel = roster, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.128", command = 103))]
#[wire(revision("1.0.0.128".."1.0.0.147", command = 103))]
pub struct RosterV0_8_13_26 {
    #[wire(bytes)]
    pub padding: [u8; 3],
    #[wire(u32)]
    pub side_room: u32,
    #[wire(u32)]
    pub other_side_room: u32,
    #[wire(bytes)]
    pub gap: [u8; 4],
    #[wire(i64)]
    pub side: [i64; 24],
    #[wire(i64)]
    pub other_side: [i64; 24],
    #[wire(u32)]
    pub side_taken: u32,
    #[wire(u32)]
    pub other_side_taken: u32,
}

/// A player's name.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = roster, reliable, verified = layout)]
#[wire(revision("1.0.0.147".."4.21.0.0", command = 102))]
pub struct SeatName<'a> {
    #[wire(i64)]
    pub player: i64,
    #[wire(i32)]
    pub skin: i32,
    #[wire(u32)]
    pub name_length: Derived,
    #[wire(utf8, size = name_length - 1)]
    pub name: RawText<'a>,
    #[wire(bytes)]
    pub terminator: [u8; 1],
}

/// [`SeatName`] from 0.9.22.14 until 1.0.0.147, with `padding`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SeatName, to_client, channel = roster, reliable, verified = layout)]
#[wire(revision("0.9.22.14".."1.0.0.128", command = 102))]
#[wire(revision("1.0.0.128".."1.0.0.147", command = 102))]
pub struct SeatNameV0_9_22_14<'a> {
    #[wire(bytes)]
    pub padding: [u8; 7],
    #[wire(i64)]
    pub player: i64,
    #[wire(i32)]
    pub skin: i32,
    #[wire(u32)]
    pub name_length: Derived,
    #[wire(utf8, size = name_length - 1)]
    pub name: RawText<'a>,
    #[wire(bytes)]
    pub terminator: [u8; 1],
}

/// [`SeatName`] from 0.8.13.26 until 0.9.22.14.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SeatName, to_client, channel = roster, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 102))]
pub struct SeatNameV0_8_13_26<'a> {
    #[wire(bytes)]
    pub padding: [u8; 7],
    #[wire(i64)]
    pub player: i64,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = terminated)]
    pub name: RawText<'a>,
}

/// A player's champion and skin.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = roster, reliable, verified = layout)]
#[wire(revision("1.0.0.147".."4.21.0.0", command = 101))]
pub struct SeatChampion<'a> {
    #[wire(i64)]
    pub player: i64,
    #[wire(i32)]
    pub skin: i32,
    #[wire(u32)]
    pub asset_length: Derived,
    #[wire(utf8, size = asset_length - 1)]
    pub asset: RawText<'a>,
    #[wire(bytes)]
    pub terminator: [u8; 1],
}

/// [`SeatChampion`] from 0.9.22.14 until 1.0.0.147, with `padding`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SeatChampion, to_client, channel = roster, reliable, verified = layout)]
#[wire(revision("0.9.22.14".."1.0.0.128", command = 101))]
#[wire(revision("1.0.0.128".."1.0.0.147", command = 101))]
pub struct SeatChampionV0_9_22_14<'a> {
    #[wire(bytes)]
    pub padding: [u8; 7],
    #[wire(i64)]
    pub player: i64,
    #[wire(i32)]
    pub skin: i32,
    #[wire(u32)]
    pub asset_length: Derived,
    #[wire(utf8, size = asset_length - 1)]
    pub asset: RawText<'a>,
    #[wire(bytes)]
    pub terminator: [u8; 1],
}

/// [`SeatChampion`] from 0.8.13.26 until 0.9.22.14.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = SeatChampion, to_client, channel = roster, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."0.9.22.14", command = 101))]
pub struct SeatChampionV0_8_13_26<'a> {
    #[wire(bytes)]
    pub padding: [u8; 7],
    #[wire(i64)]
    pub player: i64,
    #[wire(i32)]
    pub skin: i32,
    #[wire(utf8, size = terminated)]
    pub asset: RawText<'a>,
}
