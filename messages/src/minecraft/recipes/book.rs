//! The recipe book.

use super::*;

/// Adds recipes to the book, or removes them.
#[cfg(all(since = "1.16.2", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UnlockRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.16.2".."1.17", command = 53))]
#[wire(revision("1.17".."1.19", command = 57))]
#[wire(revision("1.19".."1.19.1", command = 55))]
#[wire(revision("1.19.2".."1.19.3", command = 58))]
#[wire(revision("1.19.3".."1.19.4", command = 57))]
#[wire(revision("1.19.4".."1.20.2", command = 61))]
#[wire(revision("1.20.2".."1.20.5", command = 63))]
#[wire(revision("1.20.5".."1.21.2", command = 65))]
pub struct UnlockRecipes<'a> {
    #[wire(var_i32)]
    pub action: i32,
    #[wire(u8)]
    pub crafting_book_open: bool,
    #[wire(u8)]
    pub filtering_craftable: bool,
    #[wire(u8)]
    pub smelting_book_open: bool,
    #[wire(u8)]
    pub filtering_smeltable: bool,
    #[wire(u8)]
    pub blast_furnace_open: bool,
    #[wire(u8)]
    pub filtering_blast_furnace: bool,
    #[wire(u8)]
    pub smoker_book_open: bool,
    #[wire(u8)]
    pub filtering_smoker: bool,
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub recipes1: &'a [&'a str],
    #[wire(count = var_i32, each(utf8, size = var_i32), when = action, equals = 0)]
    pub recipes2: Option<&'a [&'a str]>,
}

/// Adds recipes to the book, or removes them.
#[cfg(all(since = "1.13", before = "1.16.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UnlockRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 52))]
#[wire(revision("1.14".."1.15", command = 54))]
#[wire(revision("1.15".."1.16", command = 55))]
#[wire(revision("1.16".."1.16.2", command = 54))]
pub struct UnlockRecipesV1_13<'a> {
    #[wire(var_i32)]
    pub action: i32,
    #[wire(u8)]
    pub crafting_book_open: bool,
    #[wire(u8)]
    pub filtering_craftable: bool,
    #[wire(u8)]
    pub smelting_book_open: bool,
    #[wire(u8)]
    pub filtering_smeltable: bool,
    #[wire(count = var_i32, each(utf8, size = var_i32))]
    pub recipes1: &'a [&'a str],
    #[wire(count = var_i32, each(utf8, size = var_i32), when = action, equals = 0)]
    pub recipes2: Option<&'a [&'a str]>,
}

/// Adds recipes to the book, or removes them.
#[cfg(all(since = "1.12", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UnlockRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.12".."1.12.1", command = 48))]
#[wire(revision("1.12.1".."1.13", command = 49))]
pub struct UnlockRecipesV1_12<'a> {
    #[wire(var_i32)]
    pub action: i32,
    #[wire(u8)]
    pub crafting_book_open: bool,
    #[wire(u8)]
    pub filtering_craftable: bool,
    #[wire(var_i32, count = var_i32)]
    pub recipes1: &'a [i32],
    #[wire(var_i32, count = var_i32, when = action, equals = 0)]
    pub recipes2: Option<&'a [i32]>,
}

/// Removes recipes from the book.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.RecipeBookRemove", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.5", command = 69))]
#[wire(revision("1.21.5".."1.21.9", command = 68))]
#[wire(revision("1.21.9".."1.22", command = 73))]
#[wire(revision("26.1".."26.2", command = 75))]
pub struct RecipeBookRemove<'a> {
    #[wire(var_i32, count = var_i32)]
    pub recipe_ids: &'a [i32],
}

/// Which books are open, and filtered.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.RecipeBookSettings",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.6".."1.21.9", command = 69))]
#[wire(revision("1.21.9".."1.22", command = 74))]
#[wire(revision("26.1".."26.2", command = 76))]
pub struct RecipeBookSettings {
    pub crafting: RecipeBookSetting,
    pub furnace: RecipeBookSetting,
    pub blast: RecipeBookSetting,
    pub smoker: RecipeBookSetting,
}

/// Which books are open, and filtered.
#[cfg(all(since = "1.21.3", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.RecipeBookSettings",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.3".."1.21.5", command = 70))]
#[wire(revision("1.21.5".."1.21.6", command = 69))]
pub struct RecipeBookSettingsV1_21_3 {
    #[wire(u8)]
    pub crafting_gui_open: bool,
    #[wire(u8)]
    pub crafting_filtering_craftable: bool,
    #[wire(u8)]
    pub smelting_gui_open: bool,
    #[wire(u8)]
    pub smelting_filtering_craftable: bool,
    #[wire(u8)]
    pub blast_gui_open: bool,
    #[wire(u8)]
    pub blast_filtering_craftable: bool,
    #[wire(u8)]
    pub smoker_gui_open: bool,
    #[wire(u8)]
    pub smoker_filtering_craftable: bool,
}

/// Whether one book is open, and filtered.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct RecipeBookSetting {
    #[wire(u8)]
    pub open: bool,
    #[wire(u8)]
    pub filtering: bool,
}

/// The player opens or filters a book.
#[cfg(since = "1.16.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.RecipeBook", to_server, state = play, msb_first)]
#[wire(revision("1.16.2".."1.19", command = 30))]
#[wire(revision("1.19".."1.19.1", command = 32))]
#[wire(revision("1.19.2".."1.20.2", command = 33))]
#[wire(revision("1.20.2".."1.20.3", command = 36))]
#[wire(revision("1.20.3".."1.20.5", command = 37))]
#[wire(revision("1.20.5".."1.21.2", command = 40))]
#[wire(revision("1.21.3".."1.21.4", command = 42))]
#[wire(revision("1.21.4".."1.21.6", command = 44))]
#[wire(revision("1.21.6".."1.22", command = 45))]
#[wire(revision("26.1".."26.2", command = 46))]
pub struct RecipeBook {
    #[wire(var_i32)]
    pub book_id: i32,
    #[wire(u8)]
    pub book_open: bool,
    #[wire(u8)]
    pub filter_active: bool,
}

/// The player looks at a recipe, or opens or filters the book.
#[cfg(all(since = "1.14", before = "1.16.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.CraftingBookData", to_server, state = play, msb_first)]
#[wire(revision("1.14".."1.16", command = 29))]
#[wire(revision("1.16".."1.16.2", command = 30))]
pub struct CraftingBookData<'a> {
    #[wire(select = var_i32)]
    pub r#type: CraftingBookDataType<'a>,
}

#[cfg(all(since = "1.14", before = "1.16.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum CraftingBookDataType<'a> {
    #[wire(case = 0)]
    Case0 {
        #[wire(utf8, size = var_i32)]
        displayed_recipe: &'a str,
    },
    #[wire(case = 1)]
    Case1 {
        #[wire(u8)]
        crafting_book_open: bool,
        #[wire(u8)]
        crafting_filter: bool,
        #[wire(u8)]
        smelting_book_open: bool,
        #[wire(u8)]
        smelting_filter: bool,
        #[wire(u8)]
        blasting_book_open: bool,
        #[wire(u8)]
        blasting_filter: bool,
        #[wire(u8)]
        smoking_book_open: bool,
        #[wire(u8)]
        smoking_filter: bool,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The player looks at a recipe, or opens or filters the book.
#[cfg(all(since = "1.13", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.CraftingBookData", to_server, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 27))]
pub struct CraftingBookDataV1_13<'a> {
    #[wire(select = var_i32)]
    pub r#type: CraftingBookDataTypeV1_13<'a>,
}

#[cfg(all(since = "1.13", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum CraftingBookDataTypeV1_13<'a> {
    #[wire(case = 0)]
    Case0 {
        #[wire(utf8, size = var_i32)]
        displayed_recipe: &'a str,
    },
    #[wire(case = 1)]
    Case1 {
        #[wire(u8)]
        crafting_book_open: bool,
        #[wire(u8)]
        crafting_filter: bool,
        #[wire(u8)]
        smelting_book_open: bool,
        #[wire(u8)]
        smelting_filter: bool,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The player looks at a recipe, or opens or filters the book.
#[cfg(all(since = "1.12", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.CraftingBookData", to_server, state = play, msb_first)]
#[wire(revision("1.12".."1.13", command = 23))]
pub struct CraftingBookDataV1_12 {
    #[wire(select = var_i32)]
    pub r#type: CraftingBookDataTypeV1_12,
}

#[cfg(all(since = "1.12", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum CraftingBookDataTypeV1_12 {
    #[wire(case = 0)]
    Case0 {
        #[wire(i32)]
        displayed_recipe: i32,
    },
    #[wire(case = 1)]
    Case1 {
        #[wire(u8)]
        crafting_book_open: bool,
        #[wire(u8)]
        crafting_filter: bool,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The player looks at a recipe.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.DisplayedRecipe", to_server, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 43))]
#[wire(revision("1.21.4".."1.21.6", command = 45))]
#[wire(revision("1.21.6".."1.22", command = 46))]
#[wire(revision("26.1".."26.2", command = 47))]
pub struct DisplayedRecipe {
    #[wire(var_i32)]
    pub recipe_id: i32,
}

/// The player looks at a recipe.
#[cfg(all(since = "1.16.2", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.DisplayedRecipe", to_server, state = play, msb_first)]
#[wire(revision("1.16.2".."1.19", command = 31))]
#[wire(revision("1.19".."1.19.1", command = 33))]
#[wire(revision("1.19.2".."1.20.2", command = 34))]
#[wire(revision("1.20.2".."1.20.3", command = 37))]
#[wire(revision("1.20.3".."1.20.5", command = 38))]
#[wire(revision("1.20.5".."1.21.2", command = 41))]
pub struct DisplayedRecipeV1_16_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub recipe_id: &'a str,
}

/// The player asks for a recipe to be laid out.
#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.CraftRecipeRequest",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.21.3".."1.21.4", command = 36))]
#[wire(revision("1.21.4".."1.21.6", command = 37))]
#[wire(revision("1.21.6".."1.22", command = 38))]
#[wire(revision("26.1".."26.2", command = 39))]
pub struct CraftRecipeRequest {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(var_i32)]
    pub recipe_id: i32,
    #[wire(u8)]
    pub make_all: bool,
}

/// The player asks for a recipe to be laid out.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.CraftRecipeRequest",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.21".."1.21.2", command = 34))]
pub struct CraftRecipeRequestV1_21<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(utf8, size = var_i32)]
    pub recipe: &'a str,
    #[wire(u8)]
    pub make_all: bool,
}

/// The player asks for a recipe to be laid out.
#[cfg(all(since = "1.13", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.CraftRecipeRequest",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.13".."1.14", command = 22))]
#[wire(revision("1.14".."1.16", command = 24))]
#[wire(revision("1.16".."1.17", command = 25))]
#[wire(revision("1.17".."1.19", command = 24))]
#[wire(revision("1.19".."1.19.1", command = 26))]
#[wire(revision("1.19.2".."1.19.3", command = 27))]
#[wire(revision("1.19.3".."1.19.4", command = 26))]
#[wire(revision("1.19.4".."1.20.2", command = 27))]
#[wire(revision("1.20.2".."1.20.3", command = 30))]
#[wire(revision("1.20.3".."1.20.5", command = 31))]
#[wire(revision("1.20.5".."1.21", command = 34))]
pub struct CraftRecipeRequestV1_13<'a> {
    #[wire(i8)]
    pub window_id: i8,
    #[wire(utf8, size = var_i32)]
    pub recipe: &'a str,
    #[wire(u8)]
    pub make_all: bool,
}

/// The player asks for a recipe to be laid out.
#[cfg(all(since = "1.12.1", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_server.CraftRecipeRequest",
    to_server,
    state = play,
    msb_first
)]
#[wire(revision("1.12.1".."1.13", command = 18))]
pub struct CraftRecipeRequestV1_12_1 {
    #[wire(i8)]
    pub window_id: i8,
    #[wire(var_i32)]
    pub recipe: i32,
    #[wire(u8)]
    pub make_all: bool,
}
