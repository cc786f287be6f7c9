//! Recipes that are shown to the player. These layouts end with 1.20.4 or earlier.

use super::*;

/// Shows a recipe whose ingredients the player lacks.
#[cfg(all(since = "1.13", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.CraftRecipeResponse",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.13".."1.14", command = 45))]
#[wire(revision("1.14".."1.15", command = 48))]
#[wire(revision("1.15".."1.16", command = 49))]
#[wire(revision("1.16".."1.16.2", command = 48))]
#[wire(revision("1.16.2".."1.17", command = 47))]
#[wire(revision("1.17".."1.19", command = 49))]
#[wire(revision("1.19".."1.19.1", command = 46))]
#[wire(revision("1.19.2".."1.19.3", command = 48))]
#[wire(revision("1.19.3".."1.19.4", command = 47))]
#[wire(revision("1.19.4".."1.20.2", command = 51))]
#[wire(revision("1.20.2".."1.20.5", command = 53))]
pub struct CraftRecipeResponseV1_13<'a> {
    #[wire(i8)]
    pub window_id: i8,
    #[wire(utf8, size = var_i32)]
    pub recipe: &'a str,
}

/// Shows a recipe whose ingredients the player lacks.
#[cfg(all(since = "1.12.1", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.CraftRecipeResponse",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.12.1".."1.13", command = 43))]
pub struct CraftRecipeResponseV1_12_1 {
    #[wire(i8)]
    pub window_id: i8,
    #[wire(var_i32)]
    pub recipe: i32,
}
