//! The recipes that a server has. These layouts end with 1.20.6 or earlier.

use super::*;

/// The recipes that the client must know.
#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.20.3".."1.20.5", command = 115))]
pub struct DeclareRecipesV1_20_3<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntryV1_20_3<'a>],
}

#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesEntryV1_20_3<'a> {
    #[wire(utf8, size = var_i32)]
    pub r#type: &'a str,
    #[wire(utf8, size = var_i32)]
    pub recipe_id: &'a str,
    #[wire(select = r#type)]
    pub data: DeclareRecipesDataV1_20_3<'a>,
}

#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum DeclareRecipesDataV1_20_3<'a> {
    #[wire(case = "minecraft:crafting_shapeless")]
    CraftingShapeless {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(var_i32)]
        category: i32,
        #[wire(count = var_i32, each(count = var_i32))]
        ingredients: &'a [&'a [SlotV1_20_2<'a>]],
        result: SlotV1_20_2<'a>,
    },
    #[wire(case = "minecraft:crafting_shaped")]
    CraftingShaped {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(var_i32)]
        category: i32,
        #[wire(var_i32)]
        width: Derived,
        #[wire(var_i32)]
        height: i32,
        #[wire(count = width, each(count = height, each(count = var_i32)))]
        ingredients: &'a [&'a [&'a [SlotV1_20_2<'a>]]],
        result: SlotV1_20_2<'a>,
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
    Smelting(MinecraftSmeltingFormatV1_20_2<'a>),
    #[wire(case = "minecraft:blasting")]
    Blasting(MinecraftSmeltingFormatV1_20_2<'a>),
    #[wire(case = "minecraft:smoking")]
    Smoking(MinecraftSmeltingFormatV1_20_2<'a>),
    #[wire(case = "minecraft:campfire_cooking")]
    CampfireCooking(MinecraftSmeltingFormatV1_20_2<'a>),
    #[wire(case = "minecraft:stonecutting")]
    Stonecutting {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(count = var_i32)]
        ingredient: &'a [SlotV1_20_2<'a>],
        result: SlotV1_20_2<'a>,
    },
    #[wire(case = "minecraft:smithing_transform")]
    SmithingTransform {
        #[wire(count = var_i32)]
        template: &'a [SlotV1_20_2<'a>],
        #[wire(count = var_i32)]
        base: &'a [SlotV1_20_2<'a>],
        #[wire(count = var_i32)]
        addition: &'a [SlotV1_20_2<'a>],
        result: SlotV1_20_2<'a>,
    },
    #[wire(case = "minecraft:smithing_trim")]
    SmithingTrim {
        #[wire(count = var_i32)]
        template: &'a [SlotV1_20_2<'a>],
        #[wire(count = var_i32)]
        base: &'a [SlotV1_20_2<'a>],
        #[wire(count = var_i32)]
        addition: &'a [SlotV1_20_2<'a>],
    },
    #[wire(case = "minecraft:crafting_decorated_pot")]
    CraftingDecoratedPot(MinecraftSimpleRecipeFormat),
    #[wire(default)]
    Other,
}

/// The recipes that the client must know.
#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.3", command = 111))]
pub struct DeclareRecipesV1_20_2<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntryV1_20_2<'a>],
}

#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesEntryV1_20_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub r#type: &'a str,
    #[wire(utf8, size = var_i32)]
    pub recipe_id: &'a str,
    #[wire(select = r#type)]
    pub data: DeclareRecipesDataV1_20_2<'a>,
}

#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum DeclareRecipesDataV1_20_2<'a> {
    #[wire(case = "minecraft:crafting_shapeless")]
    CraftingShapeless {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(var_i32)]
        category: i32,
        #[wire(count = var_i32, each(count = var_i32))]
        ingredients: &'a [&'a [SlotV1_20_2<'a>]],
        result: SlotV1_20_2<'a>,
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
        ingredients: &'a [&'a [&'a [SlotV1_20_2<'a>]]],
        result: SlotV1_20_2<'a>,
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
    Smelting(MinecraftSmeltingFormatV1_20_2<'a>),
    #[wire(case = "minecraft:blasting")]
    Blasting(MinecraftSmeltingFormatV1_20_2<'a>),
    #[wire(case = "minecraft:smoking")]
    Smoking(MinecraftSmeltingFormatV1_20_2<'a>),
    #[wire(case = "minecraft:campfire_cooking")]
    CampfireCooking(MinecraftSmeltingFormatV1_20_2<'a>),
    #[wire(case = "minecraft:stonecutting")]
    Stonecutting {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(count = var_i32)]
        ingredient: &'a [SlotV1_20_2<'a>],
        result: SlotV1_20_2<'a>,
    },
    #[wire(case = "minecraft:smithing_transform")]
    SmithingTransform {
        #[wire(count = var_i32)]
        template: &'a [SlotV1_20_2<'a>],
        #[wire(count = var_i32)]
        base: &'a [SlotV1_20_2<'a>],
        #[wire(count = var_i32)]
        addition: &'a [SlotV1_20_2<'a>],
        result: SlotV1_20_2<'a>,
    },
    #[wire(case = "minecraft:smithing_trim")]
    SmithingTrim {
        #[wire(count = var_i32)]
        template: &'a [SlotV1_20_2<'a>],
        #[wire(count = var_i32)]
        base: &'a [SlotV1_20_2<'a>],
        #[wire(count = var_i32)]
        addition: &'a [SlotV1_20_2<'a>],
    },
    #[wire(case = "minecraft:crafting_decorated_pot")]
    CraftingDecoratedPot(MinecraftSimpleRecipeFormat),
    #[wire(default)]
    Other,
}

/// The recipes that the client must know.
#[cfg(all(since = "1.20", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.20".."1.20.2", command = 109))]
pub struct DeclareRecipesV1_20<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntryV1_20<'a>],
}

#[cfg(all(since = "1.20", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesEntryV1_20<'a> {
    #[wire(utf8, size = var_i32)]
    pub r#type: &'a str,
    #[wire(utf8, size = var_i32)]
    pub recipe_id: &'a str,
    #[wire(select = r#type)]
    pub data: DeclareRecipesDataV1_20<'a>,
}

#[cfg(all(since = "1.20", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum DeclareRecipesDataV1_20<'a> {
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

/// A recipe for a furnace or the like.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MinecraftSmeltingFormatV1_20_5<'a> {
    #[wire(utf8, size = var_i32)]
    pub group: &'a str,
    #[wire(var_i32)]
    pub category: i32,
    #[wire(count = var_i32)]
    pub ingredient: &'a [SlotV1_20_5<'a>],
    pub result: SlotV1_20_5<'a>,
    #[wire(f32)]
    pub experience: f32,
    #[wire(var_i32)]
    pub cook_time: i32,
}

/// A recipe for a furnace or the like.
#[cfg(all(since = "1.20.2", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MinecraftSmeltingFormatV1_20_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub group: &'a str,
    #[wire(var_i32)]
    pub category: i32,
    #[wire(count = var_i32)]
    pub ingredient: &'a [SlotV1_20_2<'a>],
    pub result: SlotV1_20_2<'a>,
    #[wire(f32)]
    pub experience: f32,
    #[wire(var_i32)]
    pub cook_time: i32,
}

/// A recipe for a furnace or the like.
#[cfg(all(since = "1.19.3", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct MinecraftSmeltingFormatV1_19_3<'a> {
    #[wire(utf8, size = var_i32)]
    pub group: &'a str,
    #[wire(var_i32)]
    pub category: i32,
    #[wire(count = var_i32)]
    pub ingredient: &'a [SlotV1_13_2<'a>],
    pub result: SlotV1_13_2<'a>,
    #[wire(f32)]
    pub experience: f32,
    #[wire(var_i32)]
    pub cook_time: i32,
}
