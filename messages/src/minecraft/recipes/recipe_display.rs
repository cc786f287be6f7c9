//! How a recipe is drawn.

use super::*;

/// How a recipe is drawn.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
#[allow(clippy::large_enum_variant)]
pub enum RecipeDisplay<'a> {
    #[wire(case = 0)]
    CraftingShapeless {
        #[wire(count = var_i32)]
        ingredients: &'a [SlotDisplay<'a>],
        result: SlotDisplay<'a>,
        crafting_station: SlotDisplay<'a>,
    },
    #[wire(case = 1)]
    CraftingShaped {
        #[wire(var_i32)]
        width: i32,
        #[wire(var_i32)]
        height: i32,
        #[wire(count = var_i32)]
        ingredients: &'a [SlotDisplay<'a>],
        result: SlotDisplay<'a>,
        crafting_station: SlotDisplay<'a>,
    },
    #[wire(case = 2)]
    Furnace {
        ingredient: SlotDisplay<'a>,
        fuel: SlotDisplay<'a>,
        result: SlotDisplay<'a>,
        crafting_station: SlotDisplay<'a>,
        #[wire(var_i32)]
        duration: i32,
        #[wire(f32)]
        experience: f32,
    },
    #[wire(case = 3)]
    Stonecutter {
        ingredient: SlotDisplay<'a>,
        result: SlotDisplay<'a>,
        crafting_station: SlotDisplay<'a>,
    },
    #[wire(case = 4)]
    Smithing {
        template: SlotDisplay<'a>,
        base: SlotDisplay<'a>,
        addition: SlotDisplay<'a>,
        result: SlotDisplay<'a>,
        crafting_station: SlotDisplay<'a>,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// How a recipe is drawn.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
#[allow(clippy::large_enum_variant)]
pub enum RecipeDisplayV1_21_11<'a> {
    #[wire(case = 0)]
    CraftingShapeless {
        #[wire(count = var_i32)]
        ingredients: &'a [SlotDisplayV1_21_11<'a>],
        result: SlotDisplayV1_21_11<'a>,
        crafting_station: SlotDisplayV1_21_11<'a>,
    },
    #[wire(case = 1)]
    CraftingShaped {
        #[wire(var_i32)]
        width: i32,
        #[wire(var_i32)]
        height: i32,
        #[wire(count = var_i32)]
        ingredients: &'a [SlotDisplayV1_21_11<'a>],
        result: SlotDisplayV1_21_11<'a>,
        crafting_station: SlotDisplayV1_21_11<'a>,
    },
    #[wire(case = 2)]
    Furnace {
        ingredient: SlotDisplayV1_21_11<'a>,
        fuel: SlotDisplayV1_21_11<'a>,
        result: SlotDisplayV1_21_11<'a>,
        crafting_station: SlotDisplayV1_21_11<'a>,
        #[wire(var_i32)]
        duration: i32,
        #[wire(f32)]
        experience: f32,
    },
    #[wire(case = 3)]
    Stonecutter {
        ingredient: SlotDisplayV1_21_11<'a>,
        result: SlotDisplayV1_21_11<'a>,
        crafting_station: SlotDisplayV1_21_11<'a>,
    },
    #[wire(case = 4)]
    Smithing {
        template: SlotDisplayV1_21_11<'a>,
        base: SlotDisplayV1_21_11<'a>,
        addition: SlotDisplayV1_21_11<'a>,
        result: SlotDisplayV1_21_11<'a>,
        crafting_station: SlotDisplayV1_21_11<'a>,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// How a recipe is drawn.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
#[allow(clippy::large_enum_variant)]
pub enum RecipeDisplayV1_21_9<'a> {
    #[wire(case = 0)]
    CraftingShapeless {
        #[wire(count = var_i32)]
        ingredients: &'a [SlotDisplayV1_21_9<'a>],
        result: SlotDisplayV1_21_9<'a>,
        crafting_station: SlotDisplayV1_21_9<'a>,
    },
    #[wire(case = 1)]
    CraftingShaped {
        #[wire(var_i32)]
        width: i32,
        #[wire(var_i32)]
        height: i32,
        #[wire(count = var_i32)]
        ingredients: &'a [SlotDisplayV1_21_9<'a>],
        result: SlotDisplayV1_21_9<'a>,
        crafting_station: SlotDisplayV1_21_9<'a>,
    },
    #[wire(case = 2)]
    Furnace {
        ingredient: SlotDisplayV1_21_9<'a>,
        fuel: SlotDisplayV1_21_9<'a>,
        result: SlotDisplayV1_21_9<'a>,
        crafting_station: SlotDisplayV1_21_9<'a>,
        #[wire(var_i32)]
        duration: i32,
        #[wire(f32)]
        experience: f32,
    },
    #[wire(case = 3)]
    Stonecutter {
        ingredient: SlotDisplayV1_21_9<'a>,
        result: SlotDisplayV1_21_9<'a>,
        crafting_station: SlotDisplayV1_21_9<'a>,
    },
    #[wire(case = 4)]
    Smithing {
        template: SlotDisplayV1_21_9<'a>,
        base: SlotDisplayV1_21_9<'a>,
        addition: SlotDisplayV1_21_9<'a>,
        result: SlotDisplayV1_21_9<'a>,
        crafting_station: SlotDisplayV1_21_9<'a>,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// How a recipe is drawn.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
#[allow(clippy::large_enum_variant)]
pub enum RecipeDisplayV1_21_6<'a> {
    #[wire(case = 0)]
    CraftingShapeless {
        #[wire(count = var_i32)]
        ingredients: &'a [SlotDisplayV1_21_6<'a>],
        result: SlotDisplayV1_21_6<'a>,
        crafting_station: SlotDisplayV1_21_6<'a>,
    },
    #[wire(case = 1)]
    CraftingShaped {
        #[wire(var_i32)]
        width: i32,
        #[wire(var_i32)]
        height: i32,
        #[wire(count = var_i32)]
        ingredients: &'a [SlotDisplayV1_21_6<'a>],
        result: SlotDisplayV1_21_6<'a>,
        crafting_station: SlotDisplayV1_21_6<'a>,
    },
    #[wire(case = 2)]
    Furnace {
        ingredient: SlotDisplayV1_21_6<'a>,
        fuel: SlotDisplayV1_21_6<'a>,
        result: SlotDisplayV1_21_6<'a>,
        crafting_station: SlotDisplayV1_21_6<'a>,
        #[wire(var_i32)]
        duration: i32,
        #[wire(f32)]
        experience: f32,
    },
    #[wire(case = 3)]
    Stonecutter {
        ingredient: SlotDisplayV1_21_6<'a>,
        result: SlotDisplayV1_21_6<'a>,
        crafting_station: SlotDisplayV1_21_6<'a>,
    },
    #[wire(case = 4)]
    Smithing {
        template: SlotDisplayV1_21_6<'a>,
        base: SlotDisplayV1_21_6<'a>,
        addition: SlotDisplayV1_21_6<'a>,
        result: SlotDisplayV1_21_6<'a>,
        crafting_station: SlotDisplayV1_21_6<'a>,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// How a recipe is drawn.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
#[allow(clippy::large_enum_variant)]
pub enum RecipeDisplayV1_21_5<'a> {
    #[wire(case = 0)]
    CraftingShapeless {
        #[wire(count = var_i32)]
        ingredients: &'a [SlotDisplayV1_21_5<'a>],
        result: SlotDisplayV1_21_5<'a>,
        crafting_station: SlotDisplayV1_21_5<'a>,
    },
    #[wire(case = 1)]
    CraftingShaped {
        #[wire(var_i32)]
        width: i32,
        #[wire(var_i32)]
        height: i32,
        #[wire(count = var_i32)]
        ingredients: &'a [SlotDisplayV1_21_5<'a>],
        result: SlotDisplayV1_21_5<'a>,
        crafting_station: SlotDisplayV1_21_5<'a>,
    },
    #[wire(case = 2)]
    Furnace {
        ingredient: SlotDisplayV1_21_5<'a>,
        fuel: SlotDisplayV1_21_5<'a>,
        result: SlotDisplayV1_21_5<'a>,
        crafting_station: SlotDisplayV1_21_5<'a>,
        #[wire(var_i32)]
        duration: i32,
        #[wire(f32)]
        experience: f32,
    },
    #[wire(case = 3)]
    Stonecutter {
        ingredient: SlotDisplayV1_21_5<'a>,
        result: SlotDisplayV1_21_5<'a>,
        crafting_station: SlotDisplayV1_21_5<'a>,
    },
    #[wire(case = 4)]
    Smithing {
        template: SlotDisplayV1_21_5<'a>,
        base: SlotDisplayV1_21_5<'a>,
        addition: SlotDisplayV1_21_5<'a>,
        result: SlotDisplayV1_21_5<'a>,
        crafting_station: SlotDisplayV1_21_5<'a>,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// How a recipe is drawn.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
#[allow(clippy::large_enum_variant)]
pub enum RecipeDisplayV1_21_4<'a> {
    #[wire(case = 0)]
    CraftingShapeless {
        #[wire(count = var_i32)]
        ingredients: &'a [SlotDisplayV1_21_4<'a>],
        result: SlotDisplayV1_21_4<'a>,
        crafting_station: SlotDisplayV1_21_4<'a>,
    },
    #[wire(case = 1)]
    CraftingShaped {
        #[wire(var_i32)]
        width: i32,
        #[wire(var_i32)]
        height: i32,
        #[wire(count = var_i32)]
        ingredients: &'a [SlotDisplayV1_21_4<'a>],
        result: SlotDisplayV1_21_4<'a>,
        crafting_station: SlotDisplayV1_21_4<'a>,
    },
    #[wire(case = 2)]
    Furnace {
        ingredient: SlotDisplayV1_21_4<'a>,
        fuel: SlotDisplayV1_21_4<'a>,
        result: SlotDisplayV1_21_4<'a>,
        crafting_station: SlotDisplayV1_21_4<'a>,
        #[wire(var_i32)]
        duration: i32,
        #[wire(f32)]
        experience: f32,
    },
    #[wire(case = 3)]
    Stonecutter {
        ingredient: SlotDisplayV1_21_4<'a>,
        result: SlotDisplayV1_21_4<'a>,
        crafting_station: SlotDisplayV1_21_4<'a>,
    },
    #[wire(case = 4)]
    Smithing {
        template: SlotDisplayV1_21_4<'a>,
        base: SlotDisplayV1_21_4<'a>,
        addition: SlotDisplayV1_21_4<'a>,
        result: SlotDisplayV1_21_4<'a>,
        crafting_station: SlotDisplayV1_21_4<'a>,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// How a recipe is drawn.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
#[allow(clippy::large_enum_variant)]
pub enum RecipeDisplayV1_21_3<'a> {
    #[wire(case = 0)]
    CraftingShapeless {
        #[wire(count = var_i32)]
        ingredients: &'a [SlotDisplayV1_21_3<'a>],
        result: SlotDisplayV1_21_3<'a>,
        crafting_station: SlotDisplayV1_21_3<'a>,
    },
    #[wire(case = 1)]
    CraftingShaped {
        #[wire(var_i32)]
        width: i32,
        #[wire(var_i32)]
        height: i32,
        #[wire(count = var_i32)]
        ingredients: &'a [SlotDisplayV1_21_3<'a>],
        result: SlotDisplayV1_21_3<'a>,
        crafting_station: SlotDisplayV1_21_3<'a>,
    },
    #[wire(case = 2)]
    Furnace {
        ingredient: SlotDisplayV1_21_3<'a>,
        fuel: SlotDisplayV1_21_3<'a>,
        result: SlotDisplayV1_21_3<'a>,
        crafting_station: SlotDisplayV1_21_3<'a>,
        #[wire(var_i32)]
        duration: i32,
        #[wire(f32)]
        experience: f32,
    },
    #[wire(case = 3)]
    Stonecutter {
        ingredient: SlotDisplayV1_21_3<'a>,
        result: SlotDisplayV1_21_3<'a>,
        crafting_station: SlotDisplayV1_21_3<'a>,
    },
    #[wire(case = 4)]
    Smithing {
        template: SlotDisplayV1_21_3<'a>,
        base: SlotDisplayV1_21_3<'a>,
        addition: SlotDisplayV1_21_3<'a>,
        result: SlotDisplayV1_21_3<'a>,
        crafting_station: SlotDisplayV1_21_3<'a>,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
