//! Recipes that are shown to the player.

use super::*;

/// Adds recipes to the book.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.RecipeBookAdd", to_client, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 74))]
pub struct RecipeBookAdd<'a> {
    #[wire(count = var_i32)]
    pub entries: &'a [RecipeBookAddEntries<'a>],
    #[wire(u8)]
    pub replace: bool,
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookAddEntries<'a> {
    pub recipe: RecipeBookAddRecipe<'a>,
    pub flags: RecipeBookAddFlags,
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookAddRecipe<'a> {
    #[wire(var_i32)]
    pub display_id: i32,
    pub display: RecipeDisplay<'a>,
    #[wire(var_i32)]
    pub group: i32,
    #[wire(var_i32)]
    pub category: RecipeBookAddCategory,
    #[wire(count = var_i32, when = u8)]
    pub crafting_requirements: Option<&'a [IdSet<'a>]>,
}

#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecipeBookAddCategory {
    #[wire(value = 0)]
    CraftingBuildingBlocks,
    #[wire(value = 1)]
    CraftingRedstone,
    #[wire(value = 2)]
    CraftingEquipment,
    #[wire(value = 3)]
    CraftingMisc,
    #[wire(value = 4)]
    FurnaceFood,
    #[wire(value = 5)]
    FurnaceBlocks,
    #[wire(value = 6)]
    FurnaceMisc,
    #[wire(value = 7)]
    BlastFurnaceBlocks,
    #[wire(value = 8)]
    BlastFurnaceMisc,
    #[wire(value = 9)]
    SmokerFood,
    #[wire(value = 10)]
    Stonecutter,
    #[wire(value = 11)]
    Smithing,
    #[wire(value = 12)]
    Campfire,
    #[wire(other)]
    Other(i32),
}

#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookAddFlags {
    #[wire(u6)]
    pub unused: u8,
    #[wire(u1)]
    pub highlight: bool,
    #[wire(u1)]
    pub notification: bool,
}

/// Adds recipes to the book.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.RecipeBookAdd", to_client, state = play, msb_first)]
#[wire(revision("1.21.11".."1.22", command = 72))]
pub struct RecipeBookAddV1_21_11<'a> {
    #[wire(count = var_i32)]
    pub entries: &'a [RecipeBookAddEntriesV1_21_11<'a>],
    #[wire(u8)]
    pub replace: bool,
}

#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookAddEntriesV1_21_11<'a> {
    pub recipe: RecipeBookAddRecipeV1_21_11<'a>,
    pub flags: RecipeBookAddFlags,
}

#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookAddRecipeV1_21_11<'a> {
    #[wire(var_i32)]
    pub display_id: i32,
    pub display: RecipeDisplayV1_21_11<'a>,
    #[wire(var_i32)]
    pub group: i32,
    #[wire(var_i32)]
    pub category: RecipeBookAddCategory,
    #[wire(count = var_i32, when = u8)]
    pub crafting_requirements: Option<&'a [IdSet<'a>]>,
}

/// Adds recipes to the book.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.RecipeBookAdd", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.21.11", command = 72))]
pub struct RecipeBookAddV1_21_9<'a> {
    #[wire(count = var_i32)]
    pub entries: &'a [RecipeBookAddEntriesV1_21_9<'a>],
    #[wire(u8)]
    pub replace: bool,
}

#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookAddEntriesV1_21_9<'a> {
    pub recipe: RecipeBookAddRecipeV1_21_9<'a>,
    pub flags: RecipeBookAddFlags,
}

#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookAddRecipeV1_21_9<'a> {
    #[wire(var_i32)]
    pub display_id: i32,
    pub display: RecipeDisplayV1_21_9<'a>,
    #[wire(var_i32)]
    pub group: i32,
    #[wire(var_i32)]
    pub category: RecipeBookAddCategory,
    #[wire(count = var_i32, when = u8)]
    pub crafting_requirements: Option<&'a [IdSet<'a>]>,
}

/// Adds recipes to the book.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.RecipeBookAdd", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 67))]
pub struct RecipeBookAddV1_21_6<'a> {
    #[wire(count = var_i32)]
    pub entries: &'a [RecipeBookAddEntriesV1_21_6<'a>],
    #[wire(u8)]
    pub replace: bool,
}

#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookAddEntriesV1_21_6<'a> {
    pub recipe: RecipeBookAddRecipeV1_21_6<'a>,
    pub flags: RecipeBookAddFlags,
}

#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookAddRecipeV1_21_6<'a> {
    #[wire(var_i32)]
    pub display_id: i32,
    pub display: RecipeDisplayV1_21_6<'a>,
    #[wire(var_i32)]
    pub group: i32,
    #[wire(var_i32)]
    pub category: RecipeBookAddCategory,
    #[wire(count = var_i32, when = u8)]
    pub crafting_requirements: Option<&'a [IdSet<'a>]>,
}

/// Adds recipes to the book.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.RecipeBookAdd", to_client, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 67))]
pub struct RecipeBookAddV1_21_5<'a> {
    #[wire(count = var_i32)]
    pub entries: &'a [RecipeBookAddEntriesV1_21_5<'a>],
    #[wire(u8)]
    pub replace: bool,
}

#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookAddEntriesV1_21_5<'a> {
    pub recipe: RecipeBookAddRecipeV1_21_5<'a>,
    pub flags: RecipeBookAddFlags,
}

#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookAddRecipeV1_21_5<'a> {
    #[wire(var_i32)]
    pub display_id: i32,
    pub display: RecipeDisplayV1_21_5<'a>,
    #[wire(var_i32)]
    pub group: i32,
    #[wire(var_i32)]
    pub category: RecipeBookAddCategory,
    #[wire(count = var_i32, when = u8)]
    pub crafting_requirements: Option<&'a [IdSet<'a>]>,
}

/// Adds recipes to the book.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.RecipeBookAdd", to_client, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.5", command = 68))]
pub struct RecipeBookAddV1_21_4<'a> {
    #[wire(count = var_i32)]
    pub entries: &'a [RecipeBookAddEntriesV1_21_4<'a>],
    #[wire(u8)]
    pub replace: bool,
}

#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookAddEntriesV1_21_4<'a> {
    pub recipe: RecipeBookAddRecipeV1_21_4<'a>,
    pub flags: RecipeBookAddFlags,
}

#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookAddRecipeV1_21_4<'a> {
    #[wire(var_i32)]
    pub display_id: i32,
    pub display: RecipeDisplayV1_21_4<'a>,
    #[wire(var_i32)]
    pub group: i32,
    #[wire(var_i32)]
    pub category: RecipeBookAddCategory,
    #[wire(count = var_i32, when = u8)]
    pub crafting_requirements: Option<&'a [IdSet<'a>]>,
}

/// Adds recipes to the book.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.RecipeBookAdd", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 68))]
pub struct RecipeBookAddV1_21_3<'a> {
    #[wire(count = var_i32)]
    pub entries: &'a [RecipeBookAddEntriesV1_21_3<'a>],
    #[wire(u8)]
    pub replace: bool,
}

#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookAddEntriesV1_21_3<'a> {
    pub recipe: RecipeBookAddRecipeV1_21_3<'a>,
    pub flags: RecipeBookAddFlags,
}

#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookAddRecipeV1_21_3<'a> {
    #[wire(var_i32)]
    pub display_id: i32,
    pub display: RecipeDisplayV1_21_3<'a>,
    #[wire(var_i32)]
    pub group: i32,
    #[wire(var_i32)]
    pub category: RecipeBookAddCategory,
    #[wire(count = var_i32, when = u8)]
    pub crafting_requirements: Option<&'a [IdSet<'a>]>,
}

/// Shows a recipe whose ingredients the player lacks.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.CraftRecipeResponse",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("26.1".."26.2", command = 63))]
pub struct CraftRecipeResponse<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    pub recipe_display: RecipeDisplay<'a>,
}

/// Shows a recipe whose ingredients the player lacks.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.CraftRecipeResponse",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.11".."1.22", command = 61))]
pub struct CraftRecipeResponseV1_21_11<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    pub recipe_display: RecipeDisplayV1_21_11<'a>,
}

/// Shows a recipe whose ingredients the player lacks.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.CraftRecipeResponse",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.9".."1.21.11", command = 61))]
pub struct CraftRecipeResponseV1_21_9<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    pub recipe_display: RecipeDisplayV1_21_9<'a>,
}

/// Shows a recipe whose ingredients the player lacks.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.CraftRecipeResponse",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.6".."1.21.9", command = 56))]
pub struct CraftRecipeResponseV1_21_6<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    pub recipe_display: RecipeDisplayV1_21_6<'a>,
}

/// Shows a recipe whose ingredients the player lacks.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.CraftRecipeResponse",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.5".."1.21.6", command = 56))]
pub struct CraftRecipeResponseV1_21_5<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    pub recipe_display: RecipeDisplayV1_21_5<'a>,
}

/// Shows a recipe whose ingredients the player lacks.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.CraftRecipeResponse",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.4".."1.21.5", command = 57))]
pub struct CraftRecipeResponseV1_21_4<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    pub recipe_display: RecipeDisplayV1_21_4<'a>,
}

/// Shows a recipe whose ingredients the player lacks.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.CraftRecipeResponse",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.3".."1.21.4", command = 57))]
pub struct CraftRecipeResponseV1_21_3<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    pub recipe_display: RecipeDisplayV1_21_3<'a>,
}

/// Shows a recipe whose ingredients the player lacks.
#[cfg(all(since = "1.20.5", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.CraftRecipeResponse",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.20.5".."1.21.2", command = 55))]
pub struct CraftRecipeResponseV1_20_5<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(utf8, size = var_i32)]
    pub recipe: &'a str,
}
