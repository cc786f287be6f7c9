//! The places in a match, as `VersionSync` lists them.

use wire_core::{RawText, Wire};

/// One place in the match, and the player or bot who has it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Seat<'a> {
    #[wire(i64)]
    pub player: i64,
    #[wire(u16)]
    pub level: u16,
    #[wire(u32)]
    pub summoner: u32,
    #[wire(u32)]
    pub other_summoner: u32,
    #[wire(u8)]
    pub flags: u8,
    #[wire(u32)]
    pub side: u32,
    #[wire(utf8, size = 64)]
    pub bot_name: RawText<'a>,
    #[wire(utf8, size = 64)]
    pub bot_asset: RawText<'a>,
    #[wire(utf8, size = 16)]
    pub standing: RawText<'a>,
    #[wire(i32)]
    pub bot_skin: i32,
    #[wire(i32)]
    pub bot_difficulty: i32,
    #[wire(i32)]
    pub icon: i32,
    #[wire(u8)]
    pub ally_badge: u8,
    #[wire(u8)]
    pub enemy_badge: u8,
}

/// [`Seat`] from 1.0.0.126 until 1.0.0.127.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct SeatV1_0_0_126<'a> {
    #[wire(i64)]
    pub player: i64,
    #[wire(u16)]
    pub level: u16,
    #[wire(u32)]
    pub summoner: u32,
    #[wire(u32)]
    pub other_summoner: u32,
    #[wire(u8)]
    pub flags: u8,
    #[wire(i32)]
    pub side: i32,
    #[wire(utf8, size = 28)]
    pub first_name: RawText<'a>,
    #[wire(utf8, size = 28)]
    pub second_name: RawText<'a>,
    #[wire(i32)]
    pub first_number: i32,
    #[wire(i32)]
    pub last_number: i32,
}
