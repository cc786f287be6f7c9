//! The recipes that a server has. These layouts end with 1.19.4 or earlier.

use super::*;

/// The recipes that the client must know.
#[cfg(all(since = "1.19.4", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.19.4".."1.20", command = 109))]
pub struct DeclareRecipesV1_19_4<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntryV1_19_4<'a>],
}

#[cfg(all(since = "1.19.4", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesEntryV1_19_4<'a> {
    #[wire(utf8, size = var_i32)]
    pub r#type: &'a str,
    #[wire(utf8, size = var_i32)]
    pub recipe_id: &'a str,
    #[wire(select = r#type)]
    pub data: DeclareRecipesDataV1_19_4<'a>,
}

#[cfg(all(since = "1.19.4", before = "1.20"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum DeclareRecipesDataV1_19_4<'a> {
    #[wire(case = "minecraft:crafting_shapeless")]
    CraftingShapeless {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(var_i32)]
        category: i32,
        #[wire(count = var_i32, each(count = var_i32))]
        ingredients: &'a [&'a [SlotV1_13_2<'a>]],
        result: SlotV1_13_2<'a>,
    },
    #[wire(case = "minecraft:crafting_shaped")]
    CraftingShaped {
        #[wire(var_i32)]
        width: Derived,
        #[wire(var_i32)]
        height: i32,
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(var_i32)]
        category: i32,
        #[wire(count = width, each(count = height, each(count = var_i32)))]
        ingredients: &'a [&'a [&'a [SlotV1_13_2<'a>]]],
        result: SlotV1_13_2<'a>,
        #[wire(u8)]
        show_notification: bool,
    },
    #[wire(case = "minecraft:crafting_special_armordye")]
    CraftingSpecialArmordye(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_bookcloning")]
    CraftingSpecialBookcloning(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_mapcloning")]
    CraftingSpecialMapcloning(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_mapextending")]
    CraftingSpecialMapextending(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_firework_rocket")]
    CraftingSpecialFireworkRocket(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_firework_star")]
    CraftingSpecialFireworkStar(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_firework_star_fade")]
    CraftingSpecialFireworkStarFade(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_repairitem")]
    CraftingSpecialRepairitem(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_tippedarrow")]
    CraftingSpecialTippedarrow(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_bannerduplicate")]
    CraftingSpecialBannerduplicate(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_banneraddpattern")]
    CraftingSpecialBanneraddpattern(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_shielddecoration")]
    CraftingSpecialShielddecoration(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_shulkerboxcoloring")]
    CraftingSpecialShulkerboxcoloring(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_suspiciousstew")]
    CraftingSpecialSuspiciousstew(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:smelting")]
    Smelting(MinecraftSmeltingFormatV1_19_3<'a>),
    #[wire(case = "minecraft:blasting")]
    Blasting(MinecraftSmeltingFormatV1_19_3<'a>),
    #[wire(case = "minecraft:smoking")]
    Smoking(MinecraftSmeltingFormatV1_19_3<'a>),
    #[wire(case = "minecraft:campfire_cooking")]
    CampfireCooking(MinecraftSmeltingFormatV1_19_3<'a>),
    #[wire(case = "minecraft:stonecutting")]
    Stonecutting {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(count = var_i32)]
        ingredient: &'a [SlotV1_13_2<'a>],
        result: SlotV1_13_2<'a>,
    },
    #[wire(case = "minecraft:smithing")]
    Smithing {
        #[wire(count = var_i32)]
        base: &'a [SlotV1_13_2<'a>],
        #[wire(count = var_i32)]
        addition: &'a [SlotV1_13_2<'a>],
        result: SlotV1_13_2<'a>,
    },
    #[wire(case = "minecraft:smithing_transform")]
    SmithingTransform {
        #[wire(count = var_i32)]
        template: &'a [SlotV1_13_2<'a>],
        #[wire(count = var_i32)]
        base: &'a [SlotV1_13_2<'a>],
        #[wire(count = var_i32)]
        addition: &'a [SlotV1_13_2<'a>],
        result: SlotV1_13_2<'a>,
    },
    #[wire(case = "minecraft:smithing_trim")]
    SmithingTrim {
        #[wire(count = var_i32)]
        template: &'a [SlotV1_13_2<'a>],
        #[wire(count = var_i32)]
        base: &'a [SlotV1_13_2<'a>],
        #[wire(count = var_i32)]
        addition: &'a [SlotV1_13_2<'a>],
    },
    #[wire(case = "minecraft:crafting_decorated_pot")]
    CraftingDecoratedPot(MinecraftSimpleRecipeFormat),
    #[wire(default)]
    Other,
}

/// The recipes that the client must know.
#[cfg(all(since = "1.19.3", before = "1.19.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.19.3".."1.19.4", command = 105))]
pub struct DeclareRecipesV1_19_3<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntryV1_19_3<'a>],
}

#[cfg(all(since = "1.19.3", before = "1.19.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesEntryV1_19_3<'a> {
    #[wire(utf8, size = var_i32)]
    pub r#type: &'a str,
    #[wire(utf8, size = var_i32)]
    pub recipe_id: &'a str,
    #[wire(select = r#type)]
    pub data: DeclareRecipesDataV1_19_3<'a>,
}

#[cfg(all(since = "1.19.3", before = "1.19.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum DeclareRecipesDataV1_19_3<'a> {
    #[wire(case = "minecraft:crafting_shapeless")]
    CraftingShapeless {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(var_i32)]
        category: i32,
        #[wire(count = var_i32, each(count = var_i32))]
        ingredients: &'a [&'a [SlotV1_13_2<'a>]],
        result: SlotV1_13_2<'a>,
    },
    #[wire(case = "minecraft:crafting_shaped")]
    CraftingShaped {
        #[wire(var_i32)]
        width: Derived,
        #[wire(var_i32)]
        height: i32,
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(var_i32)]
        category: i32,
        #[wire(count = width, each(count = height, each(count = var_i32)))]
        ingredients: &'a [&'a [&'a [SlotV1_13_2<'a>]]],
        result: SlotV1_13_2<'a>,
    },
    #[wire(case = "minecraft:crafting_special_armordye")]
    CraftingSpecialArmordye(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_bookcloning")]
    CraftingSpecialBookcloning(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_mapcloning")]
    CraftingSpecialMapcloning(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_mapextending")]
    CraftingSpecialMapextending(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_firework_rocket")]
    CraftingSpecialFireworkRocket(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_firework_star")]
    CraftingSpecialFireworkStar(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_firework_star_fade")]
    CraftingSpecialFireworkStarFade(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_repairitem")]
    CraftingSpecialRepairitem(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_tippedarrow")]
    CraftingSpecialTippedarrow(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_bannerduplicate")]
    CraftingSpecialBannerduplicate(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_banneraddpattern")]
    CraftingSpecialBanneraddpattern(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_shielddecoration")]
    CraftingSpecialShielddecoration(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_shulkerboxcoloring")]
    CraftingSpecialShulkerboxcoloring(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:crafting_special_suspiciousstew")]
    CraftingSpecialSuspiciousstew(MinecraftSimpleRecipeFormat),
    #[wire(case = "minecraft:smelting")]
    Smelting(MinecraftSmeltingFormatV1_19_3<'a>),
    #[wire(case = "minecraft:blasting")]
    Blasting(MinecraftSmeltingFormatV1_19_3<'a>),
    #[wire(case = "minecraft:smoking")]
    Smoking(MinecraftSmeltingFormatV1_19_3<'a>),
    #[wire(case = "minecraft:campfire_cooking")]
    CampfireCooking(MinecraftSmeltingFormatV1_19_3<'a>),
    #[wire(case = "minecraft:stonecutting")]
    Stonecutting {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(count = var_i32)]
        ingredient: &'a [SlotV1_13_2<'a>],
        result: SlotV1_13_2<'a>,
    },
    #[wire(case = "minecraft:smithing")]
    Smithing {
        #[wire(count = var_i32)]
        base: &'a [SlotV1_13_2<'a>],
        #[wire(count = var_i32)]
        addition: &'a [SlotV1_13_2<'a>],
        result: SlotV1_13_2<'a>,
    },
    #[wire(default)]
    Other,
}

/// The recipes that the client must know.
#[cfg(all(since = "1.16", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.16".."1.16.2", command = 90))]
#[wire(revision("1.17".."1.18", command = 101))]
#[wire(revision("1.18".."1.19", command = 102))]
#[wire(revision("1.19".."1.19.1", command = 103))]
#[wire(revision("1.19.2".."1.19.3", command = 106))]
pub struct DeclareRecipesV1_16<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntryV1_16<'a>],
}

#[cfg(all(since = "1.16", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesEntryV1_16<'a> {
    #[wire(utf8, size = var_i32)]
    pub r#type: &'a str,
    #[wire(utf8, size = var_i32)]
    pub recipe_id: &'a str,
    #[wire(select = r#type)]
    pub data: DeclareRecipesDataV1_16<'a>,
}

#[cfg(all(since = "1.16", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum DeclareRecipesDataV1_16<'a> {
    #[wire(case = "minecraft:crafting_shapeless")]
    CraftingShapeless {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(count = var_i32, each(count = var_i32))]
        ingredients: &'a [&'a [SlotV1_13_2<'a>]],
        result: SlotV1_13_2<'a>,
    },
    #[wire(case = "minecraft:crafting_shaped")]
    CraftingShaped {
        #[wire(var_i32)]
        width: Derived,
        #[wire(var_i32)]
        height: i32,
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(count = width, each(count = height, each(count = var_i32)))]
        ingredients: &'a [&'a [&'a [SlotV1_13_2<'a>]]],
        result: SlotV1_13_2<'a>,
    },
    #[wire(case = "minecraft:crafting_special_armordye")]
    CraftingSpecialArmordye,
    #[wire(case = "minecraft:crafting_special_bookcloning")]
    CraftingSpecialBookcloning,
    #[wire(case = "minecraft:crafting_special_mapcloning")]
    CraftingSpecialMapcloning,
    #[wire(case = "minecraft:crafting_special_mapextending")]
    CraftingSpecialMapextending,
    #[wire(case = "minecraft:crafting_special_firework_rocket")]
    CraftingSpecialFireworkRocket,
    #[wire(case = "minecraft:crafting_special_firework_star")]
    CraftingSpecialFireworkStar,
    #[wire(case = "minecraft:crafting_special_firework_star_fade")]
    CraftingSpecialFireworkStarFade,
    #[wire(case = "minecraft:crafting_special_repairitem")]
    CraftingSpecialRepairitem,
    #[wire(case = "minecraft:crafting_special_tippedarrow")]
    CraftingSpecialTippedarrow,
    #[wire(case = "minecraft:crafting_special_bannerduplicate")]
    CraftingSpecialBannerduplicate,
    #[wire(case = "minecraft:crafting_special_banneraddpattern")]
    CraftingSpecialBanneraddpattern,
    #[wire(case = "minecraft:crafting_special_shielddecoration")]
    CraftingSpecialShielddecoration,
    #[wire(case = "minecraft:crafting_special_shulkerboxcoloring")]
    CraftingSpecialShulkerboxcoloring,
    #[wire(case = "minecraft:crafting_special_suspiciousstew")]
    CraftingSpecialSuspiciousstew,
    #[wire(case = "minecraft:smelting")]
    Smelting(MinecraftSmeltingFormatV1_14<'a>),
    #[wire(case = "minecraft:blasting")]
    Blasting(MinecraftSmeltingFormatV1_14<'a>),
    #[wire(case = "minecraft:smoking")]
    Smoking(MinecraftSmeltingFormatV1_14<'a>),
    #[wire(case = "minecraft:campfire_cooking")]
    CampfireCooking(MinecraftSmeltingFormatV1_14<'a>),
    #[wire(case = "minecraft:stonecutting")]
    Stonecutting {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(count = var_i32)]
        ingredient: &'a [SlotV1_13_2<'a>],
        result: SlotV1_13_2<'a>,
    },
    #[wire(case = "minecraft:smithing")]
    Smithing {
        #[wire(count = var_i32)]
        base: &'a [SlotV1_13_2<'a>],
        #[wire(count = var_i32)]
        addition: &'a [SlotV1_13_2<'a>],
        result: SlotV1_13_2<'a>,
    },
    #[wire(default)]
    Other,
}

/// A recipe for a furnace or the like.
#[cfg(all(since = "1.14", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MinecraftSmeltingFormatV1_14<'a> {
    #[wire(utf8, size = var_i32)]
    pub group: &'a str,
    #[wire(count = var_i32)]
    pub ingredient: &'a [SlotV1_13_2<'a>],
    pub result: SlotV1_13_2<'a>,
    #[wire(f32)]
    pub experience: f32,
    #[wire(var_i32)]
    pub cook_time: i32,
}
