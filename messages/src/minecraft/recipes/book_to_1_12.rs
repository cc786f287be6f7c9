//! The recipe book. These layouts end with 1.12 or earlier.

use super::*;

/// The player lays a recipe out.
#[cfg(all(since = "1.12", before = "1.12.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.PrepareCraftingGrid",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.12".."1.12.1", command = 1))]
pub struct PrepareCraftingGrid<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(u16)]
    pub action_number: u16,
    #[wire(count = u16)]
    pub return_entry: &'a [PrepareCraftingGridReturnEntry<'a>],
    #[wire(count = u16)]
    pub prepare_entry: &'a [PrepareCraftingGridReturnEntry<'a>],
}

#[cfg(all(since = "1.12", before = "1.12.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PrepareCraftingGridReturnEntry<'a> {
    pub item: SlotV1_8<'a>,
    #[wire(u8)]
    pub crafting_slot: u8,
    #[wire(u8)]
    pub player_slot: u8,
}
