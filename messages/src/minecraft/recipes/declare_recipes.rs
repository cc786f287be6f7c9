//! The recipes that a server has.

use super::*;

/// The recipes that the client must know.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 133))]
pub struct DeclareRecipes<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntry<'a>],
    #[wire(count = var_i32)]
    pub stone_cutter_recipes: &'a [DeclareRecipesStoneCutterRecipes<'a>],
}

#[cfg(since = "1.21.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesEntry<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(var_i32, count = var_i32)]
    pub items: &'a [i32],
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesStoneCutterRecipes<'a> {
    pub input: IdSet<'a>,
    pub slot_display: SlotDisplay<'a>,
}

/// The recipes that the client must know.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.21.11".."1.22", command = 131))]
pub struct DeclareRecipesV1_21_11<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntry<'a>],
    #[wire(count = var_i32)]
    pub stone_cutter_recipes: &'a [DeclareRecipesStoneCutterRecipesV1_21_11<'a>],
}

#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesStoneCutterRecipesV1_21_11<'a> {
    pub input: IdSet<'a>,
    pub slot_display: SlotDisplayV1_21_11<'a>,
}

/// The recipes that the client must know.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.21.11", command = 131))]
pub struct DeclareRecipesV1_21_9<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntry<'a>],
    #[wire(count = var_i32)]
    pub stone_cutter_recipes: &'a [DeclareRecipesStoneCutterRecipesV1_21_9<'a>],
}

#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesStoneCutterRecipesV1_21_9<'a> {
    pub input: IdSet<'a>,
    pub slot_display: SlotDisplayV1_21_9<'a>,
}

/// The recipes that the client must know.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 126))]
pub struct DeclareRecipesV1_21_6<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntry<'a>],
    #[wire(count = var_i32)]
    pub stone_cutter_recipes: &'a [DeclareRecipesStoneCutterRecipesV1_21_6<'a>],
}

#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesStoneCutterRecipesV1_21_6<'a> {
    pub input: IdSet<'a>,
    pub slot_display: SlotDisplayV1_21_6<'a>,
}

/// The recipes that the client must know.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 126))]
pub struct DeclareRecipesV1_21_5<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntry<'a>],
    #[wire(count = var_i32)]
    pub stone_cutter_recipes: &'a [DeclareRecipesStoneCutterRecipesV1_21_5<'a>],
}

#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesStoneCutterRecipesV1_21_5<'a> {
    pub input: IdSet<'a>,
    pub slot_display: SlotDisplayV1_21_5<'a>,
}

/// The recipes that the client must know.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.5", command = 126))]
pub struct DeclareRecipesV1_21_4<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntry<'a>],
    #[wire(count = var_i32)]
    pub stone_cutter_recipes: &'a [DeclareRecipesStoneCutterRecipesV1_21_4<'a>],
}

#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesStoneCutterRecipesV1_21_4<'a> {
    pub input: IdSet<'a>,
    pub slot_display: SlotDisplayV1_21_4<'a>,
}

/// The recipes that the client must know.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 126))]
pub struct DeclareRecipesV1_21_3<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntry<'a>],
    #[wire(count = var_i32)]
    pub stone_cutter_recipes: &'a [DeclareRecipesStoneCutterRecipesV1_21_3<'a>],
}

#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesStoneCutterRecipesV1_21_3<'a> {
    pub input: IdSet<'a>,
    pub slot_display: SlotDisplayV1_21_3<'a>,
}

/// The recipes that the client must know.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.21".."1.21.2", command = 119))]
pub struct DeclareRecipesV1_21<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntryV1_21<'a>],
}

#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesEntryV1_21<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(select = var_i32)]
    pub data: DeclareRecipesData<'a>,
}

#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum DeclareRecipesData<'a> {
    #[wire(case = 0)]
    CraftingShaped {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(var_i32)]
        category: i32,
        #[wire(var_i32)]
        grid_width: Derived,
        #[wire(var_i32)]
        grid_height: i32,
        #[wire(count = grid_width, each(count = grid_height, each(count = var_i32)))]
        ingredients: &'a [&'a [&'a [SlotV1_21<'a>]]],
        result: SlotV1_21<'a>,
        #[wire(u8)]
        show_notification: bool,
    },
    #[wire(case = 1)]
    CraftingShapeless {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(var_i32)]
        category: i32,
        #[wire(count = var_i32, each(count = var_i32))]
        ingredients: &'a [&'a [SlotV1_21<'a>]],
        result: SlotV1_21<'a>,
    },
    #[wire(case = 2)]
    CraftingSpecialArmordye(MinecraftSimpleRecipeFormat),
    #[wire(case = 3)]
    CraftingSpecialBookcloning(MinecraftSimpleRecipeFormat),
    #[wire(case = 4)]
    CraftingSpecialMapcloning(MinecraftSimpleRecipeFormat),
    #[wire(case = 5)]
    CraftingSpecialMapextending(MinecraftSimpleRecipeFormat),
    #[wire(case = 6)]
    CraftingSpecialFireworkRocket(MinecraftSimpleRecipeFormat),
    #[wire(case = 7)]
    CraftingSpecialFireworkStar(MinecraftSimpleRecipeFormat),
    #[wire(case = 8)]
    CraftingSpecialFireworkStarFade(MinecraftSimpleRecipeFormat),
    #[wire(case = 9)]
    CraftingSpecialTippedarrow(MinecraftSimpleRecipeFormat),
    #[wire(case = 10)]
    CraftingSpecialBannerduplicate(MinecraftSimpleRecipeFormat),
    #[wire(case = 11)]
    CraftingSpecialBanneraddpattern(MinecraftSimpleRecipeFormat),
    #[wire(case = 12)]
    CraftingSpecialShielddecoration(MinecraftSimpleRecipeFormat),
    #[wire(case = 13)]
    CraftingSpecialShulkerboxcoloring(MinecraftSimpleRecipeFormat),
    #[wire(case = 14)]
    CraftingSpecialSuspiciousstew(MinecraftSimpleRecipeFormat),
    #[wire(case = 15)]
    CraftingSpecialRepairitem(MinecraftSimpleRecipeFormat),
    #[wire(case = 16)]
    Smelting(MinecraftSmeltingFormat<'a>),
    #[wire(case = 17)]
    Blasting(MinecraftSmeltingFormat<'a>),
    #[wire(case = 18)]
    Smoking(MinecraftSmeltingFormat<'a>),
    #[wire(case = 19)]
    CampfireCooking(MinecraftSmeltingFormat<'a>),
    #[wire(case = 20)]
    Stonecutting {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(count = var_i32)]
        ingredient: &'a [SlotV1_21<'a>],
        result: SlotV1_21<'a>,
    },
    #[wire(case = 21)]
    SmithingTransform {
        #[wire(count = var_i32)]
        template: &'a [SlotV1_21<'a>],
        #[wire(count = var_i32)]
        base: &'a [SlotV1_21<'a>],
        #[wire(count = var_i32)]
        addition: &'a [SlotV1_21<'a>],
        result: SlotV1_21<'a>,
    },
    #[wire(case = 22)]
    SmithingTrim {
        #[wire(count = var_i32)]
        template: &'a [SlotV1_21<'a>],
        #[wire(count = var_i32)]
        base: &'a [SlotV1_21<'a>],
        #[wire(count = var_i32)]
        addition: &'a [SlotV1_21<'a>],
    },
    #[wire(case = 23)]
    CraftingDecoratedPot(MinecraftSimpleRecipeFormat),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// The recipes that the client must know.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21", command = 119))]
pub struct DeclareRecipesV1_20_5<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntryV1_20_5<'a>],
}

#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesEntryV1_20_5<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(select = var_i32)]
    pub data: DeclareRecipesDataV1_20_5<'a>,
}

#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum DeclareRecipesDataV1_20_5<'a> {
    #[wire(case = 0)]
    CraftingShaped {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(var_i32)]
        category: i32,
        #[wire(var_i32)]
        grid_width: Derived,
        #[wire(var_i32)]
        grid_height: i32,
        #[wire(count = grid_width, each(count = grid_height, each(count = var_i32)))]
        ingredients: &'a [&'a [&'a [SlotV1_20_5<'a>]]],
        result: SlotV1_20_5<'a>,
        #[wire(u8)]
        show_notification: bool,
    },
    #[wire(case = 1)]
    CraftingShapeless {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(var_i32)]
        category: i32,
        #[wire(count = var_i32, each(count = var_i32))]
        ingredients: &'a [&'a [SlotV1_20_5<'a>]],
        result: SlotV1_20_5<'a>,
    },
    #[wire(case = 2)]
    CraftingSpecialArmordye(MinecraftSimpleRecipeFormat),
    #[wire(case = 3)]
    CraftingSpecialBookcloning(MinecraftSimpleRecipeFormat),
    #[wire(case = 4)]
    CraftingSpecialMapcloning(MinecraftSimpleRecipeFormat),
    #[wire(case = 5)]
    CraftingSpecialMapextending(MinecraftSimpleRecipeFormat),
    #[wire(case = 6)]
    CraftingSpecialFireworkRocket(MinecraftSimpleRecipeFormat),
    #[wire(case = 7)]
    CraftingSpecialFireworkStar(MinecraftSimpleRecipeFormat),
    #[wire(case = 8)]
    CraftingSpecialFireworkStarFade(MinecraftSimpleRecipeFormat),
    #[wire(case = 9)]
    CraftingSpecialTippedarrow(MinecraftSimpleRecipeFormat),
    #[wire(case = 10)]
    CraftingSpecialBannerduplicate(MinecraftSimpleRecipeFormat),
    #[wire(case = 11)]
    CraftingSpecialBanneraddpattern(MinecraftSimpleRecipeFormat),
    #[wire(case = 12)]
    CraftingSpecialShielddecoration(MinecraftSimpleRecipeFormat),
    #[wire(case = 13)]
    CraftingSpecialShulkerboxcoloring(MinecraftSimpleRecipeFormat),
    #[wire(case = 14)]
    CraftingSpecialSuspiciousstew(MinecraftSimpleRecipeFormat),
    #[wire(case = 15)]
    CraftingSpecialRepairitem(MinecraftSimpleRecipeFormat),
    #[wire(case = 16)]
    Smelting(MinecraftSmeltingFormatV1_20_5<'a>),
    #[wire(case = 17)]
    Blasting(MinecraftSmeltingFormatV1_20_5<'a>),
    #[wire(case = 18)]
    Smoking(MinecraftSmeltingFormatV1_20_5<'a>),
    #[wire(case = 19)]
    CampfireCooking(MinecraftSmeltingFormatV1_20_5<'a>),
    #[wire(case = 20)]
    Stonecutting {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(count = var_i32)]
        ingredient: &'a [SlotV1_20_5<'a>],
        result: SlotV1_20_5<'a>,
    },
    #[wire(case = 21)]
    SmithingTransform {
        #[wire(count = var_i32)]
        template: &'a [SlotV1_20_5<'a>],
        #[wire(count = var_i32)]
        base: &'a [SlotV1_20_5<'a>],
        #[wire(count = var_i32)]
        addition: &'a [SlotV1_20_5<'a>],
        result: SlotV1_20_5<'a>,
    },
    #[wire(case = 22)]
    SmithingTrim {
        #[wire(count = var_i32)]
        template: &'a [SlotV1_20_5<'a>],
        #[wire(count = var_i32)]
        base: &'a [SlotV1_20_5<'a>],
        #[wire(count = var_i32)]
        addition: &'a [SlotV1_20_5<'a>],
    },
    #[wire(case = 23)]
    CraftingDecoratedPot(MinecraftSimpleRecipeFormat),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// A recipe for a furnace or the like.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MinecraftSmeltingFormat<'a> {
    #[wire(utf8, size = var_i32)]
    pub group: &'a str,
    #[wire(var_i32)]
    pub category: i32,
    #[wire(count = var_i32)]
    pub ingredient: &'a [SlotV1_21<'a>],
    pub result: SlotV1_21<'a>,
    #[wire(f32)]
    pub experience: f32,
    #[wire(var_i32)]
    pub cook_time: i32,
}

/// A recipe that the client works out itself.
#[cfg(all(since = "1.19.3", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MinecraftSimpleRecipeFormat {
    #[wire(var_i32)]
    pub category: i32,
}
