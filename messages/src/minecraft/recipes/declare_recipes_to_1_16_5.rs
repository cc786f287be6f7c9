//! The recipes that a server has. These layouts end with 1.16.5 or earlier.

use super::*;

/// The recipes that the client must know.
#[cfg(all(since = "1.16.2", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.16.2".."1.17", command = 90))]
pub struct DeclareRecipesV1_16_2<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntryV1_16_2<'a>],
}

#[cfg(all(since = "1.16.2", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesEntryV1_16_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub r#type: &'a str,
    #[wire(utf8, size = var_i32)]
    pub recipe_id: &'a str,
    #[wire(select = r#type)]
    pub data: DeclareRecipesDataV1_16_2<'a>,
}

#[cfg(all(since = "1.16.2", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum DeclareRecipesDataV1_16_2<'a> {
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
        width: i32,
        #[wire(var_i32)]
        height: Derived,
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(count = height, each(count = width, each(count = var_i32)))]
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

/// The recipes that the client must know.
#[cfg(all(since = "1.14", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.15", command = 90))]
#[wire(revision("1.15".."1.16", command = 91))]
pub struct DeclareRecipesV1_14<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntryV1_14<'a>],
}

#[cfg(all(since = "1.14", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesEntryV1_14<'a> {
    #[wire(utf8, size = var_i32)]
    pub r#type: &'a str,
    #[wire(utf8, size = var_i32)]
    pub recipe_id: &'a str,
    #[wire(select = r#type)]
    pub data: DeclareRecipesDataV1_14<'a>,
}

#[cfg(all(since = "1.14", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum DeclareRecipesDataV1_14<'a> {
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
    #[wire(default)]
    Other,
}

/// The recipes that the client must know.
#[cfg(all(since = "1.13.2", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.13.2".."1.14", command = 84))]
pub struct DeclareRecipesV1_13_2<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntryV1_13_2<'a>],
}

#[cfg(all(since = "1.13.2", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesEntryV1_13_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub recipe_id: &'a str,
    #[wire(utf8, size = var_i32)]
    pub r#type: &'a str,
    #[wire(select = r#type)]
    pub data: DeclareRecipesDataV1_13_2<'a>,
}

#[cfg(all(since = "1.13.2", before = "1.14"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum DeclareRecipesDataV1_13_2<'a> {
    #[wire(case = "crafting_shapeless")]
    CraftingShapeless {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(count = var_i32, each(count = var_i32))]
        ingredients: &'a [&'a [SlotV1_13_2<'a>]],
        result: SlotV1_13_2<'a>,
    },
    #[wire(case = "crafting_shaped")]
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
    #[wire(case = "crafting_special_armordye")]
    CraftingSpecialArmordye,
    #[wire(case = "crafting_special_bookcloning")]
    CraftingSpecialBookcloning,
    #[wire(case = "crafting_special_mapcloning")]
    CraftingSpecialMapcloning,
    #[wire(case = "crafting_special_mapextending")]
    CraftingSpecialMapextending,
    #[wire(case = "crafting_special_firework_rocket")]
    CraftingSpecialFireworkRocket,
    #[wire(case = "crafting_special_firework_star")]
    CraftingSpecialFireworkStar,
    #[wire(case = "crafting_special_firework_star_fade")]
    CraftingSpecialFireworkStarFade,
    #[wire(case = "crafting_special_repairitem")]
    CraftingSpecialRepairitem,
    #[wire(case = "crafting_special_tippedarrow")]
    CraftingSpecialTippedarrow,
    #[wire(case = "crafting_special_bannerduplicate")]
    CraftingSpecialBannerduplicate,
    #[wire(case = "crafting_special_banneraddpattern")]
    CraftingSpecialBanneraddpattern,
    #[wire(case = "crafting_special_shielddecoration")]
    CraftingSpecialShielddecoration,
    #[wire(case = "crafting_special_shulkerboxcoloring")]
    CraftingSpecialShulkerboxcoloring,
    #[wire(case = "smelting")]
    Smelting {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(count = var_i32)]
        ingredient: &'a [SlotV1_13_2<'a>],
        result: SlotV1_13_2<'a>,
        #[wire(f32)]
        experience: f32,
        #[wire(var_i32)]
        cook_time: i32,
    },
    #[wire(default)]
    Other,
}

/// The recipes that the client must know.
#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.DeclareRecipes", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.13.2", command = 84))]
pub struct DeclareRecipesV1_13<'a> {
    #[wire(count = var_i32)]
    pub recipes: &'a [DeclareRecipesEntryV1_13<'a>],
}

#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DeclareRecipesEntryV1_13<'a> {
    #[wire(utf8, size = var_i32)]
    pub recipe_id: &'a str,
    #[wire(utf8, size = var_i32)]
    pub r#type: &'a str,
    #[wire(select = r#type)]
    pub data: DeclareRecipesDataV1_13<'a>,
}

#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum DeclareRecipesDataV1_13<'a> {
    #[wire(case = "crafting_shapeless")]
    CraftingShapeless {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(count = var_i32, each(count = var_i32))]
        ingredients: &'a [&'a [SlotV1_13<'a>]],
        result: SlotV1_13<'a>,
    },
    #[wire(case = "crafting_shaped")]
    CraftingShaped {
        #[wire(var_i32)]
        width: Derived,
        #[wire(var_i32)]
        height: i32,
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(count = width, each(count = height, each(count = var_i32)))]
        ingredients: &'a [&'a [&'a [SlotV1_13<'a>]]],
        result: SlotV1_13<'a>,
    },
    #[wire(case = "crafting_special_armordye")]
    CraftingSpecialArmordye,
    #[wire(case = "crafting_special_bookcloning")]
    CraftingSpecialBookcloning,
    #[wire(case = "crafting_special_mapcloning")]
    CraftingSpecialMapcloning,
    #[wire(case = "crafting_special_mapextending")]
    CraftingSpecialMapextending,
    #[wire(case = "crafting_special_firework_rocket")]
    CraftingSpecialFireworkRocket,
    #[wire(case = "crafting_special_firework_star")]
    CraftingSpecialFireworkStar,
    #[wire(case = "crafting_special_firework_star_fade")]
    CraftingSpecialFireworkStarFade,
    #[wire(case = "crafting_special_repairitem")]
    CraftingSpecialRepairitem,
    #[wire(case = "crafting_special_tippedarrow")]
    CraftingSpecialTippedarrow,
    #[wire(case = "crafting_special_bannerduplicate")]
    CraftingSpecialBannerduplicate,
    #[wire(case = "crafting_special_banneraddpattern")]
    CraftingSpecialBanneraddpattern,
    #[wire(case = "crafting_special_shielddecoration")]
    CraftingSpecialShielddecoration,
    #[wire(case = "crafting_special_shulkerboxcoloring")]
    CraftingSpecialShulkerboxcoloring,
    #[wire(case = "smelting")]
    Smelting {
        #[wire(utf8, size = var_i32)]
        group: &'a str,
        #[wire(count = var_i32)]
        ingredient: &'a [SlotV1_13<'a>],
        result: SlotV1_13<'a>,
        #[wire(f32)]
        experience: f32,
        #[wire(var_i32)]
        cook_time: i32,
    },
    #[wire(default)]
    Other,
}
