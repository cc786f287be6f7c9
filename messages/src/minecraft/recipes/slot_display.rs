//! How one slot of a recipe is drawn.

use super::*;

/// How one slot of a recipe is drawn.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum SlotDisplay<'a> {
    #[wire(case = 0)]
    Empty,
    #[wire(case = 1)]
    AnyFuel,
    #[wire(case = 2)]
    WithAnyPotion {
        #[wire(count = 1)]
        base: &'a [SlotDisplay<'a>],
    },
    #[wire(case = 3)]
    OnlyWithComponent {
        #[wire(count = 1)]
        source: &'a [SlotDisplay<'a>],
        #[wire(var_i32)]
        component: SlotComponentType,
    },
    #[wire(case = 4)]
    Item(#[wire(var_i32)] i32),
    #[wire(case = 5)]
    ItemStack(ItemStackTemplate<'a>),
    #[wire(case = 6)]
    Tag(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 7)]
    DyedSlotDemo {
        #[wire(count = 1)]
        dye: &'a [SlotDisplay<'a>],
        #[wire(count = 1)]
        target: &'a [SlotDisplay<'a>],
    },
    #[wire(case = 8)]
    SmithingTrim {
        #[wire(count = 1)]
        base: &'a [SlotDisplay<'a>],
        #[wire(count = 1)]
        material: &'a [SlotDisplay<'a>],
        #[wire(select = var_i32)]
        pattern: SlotComponentTrimPattern<'a>,
    },
    #[wire(case = 9)]
    WithRemainder {
        #[wire(count = 1)]
        input: &'a [SlotDisplay<'a>],
        #[wire(count = 1)]
        remainder: &'a [SlotDisplay<'a>],
    },
    #[wire(case = 10)]
    Composite(#[wire(count = var_i32)] &'a [SlotDisplay<'a>]),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum SlotComponentTrimPattern<'a> {
    #[wire(case = 0)]
    Inline(ArmorTrimPattern<'a>),
    #[wire(default)]
    IdPlusOne(#[wire(selector)] i32),
}

/// How one slot of a recipe is drawn.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum SlotDisplayV1_21_11<'a> {
    #[wire(case = 0)]
    Empty,
    #[wire(case = 1)]
    AnyFuel,
    #[wire(case = 2)]
    Item(#[wire(var_i32)] i32),
    #[wire(case = 3)]
    ItemStack(SlotV1_21_11<'a>),
    #[wire(case = 4)]
    Tag(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    SmithingTrim {
        #[wire(count = 1)]
        base: &'a [SlotDisplayV1_21_11<'a>],
        #[wire(count = 1)]
        material: &'a [SlotDisplayV1_21_11<'a>],
        #[wire(select = var_i32)]
        pattern: SlotComponentTrimPattern<'a>,
    },
    #[wire(case = 6)]
    WithRemainder {
        #[wire(count = 1)]
        input: &'a [SlotDisplayV1_21_11<'a>],
        #[wire(count = 1)]
        remainder: &'a [SlotDisplayV1_21_11<'a>],
    },
    #[wire(case = 7)]
    Composite(#[wire(count = var_i32)] &'a [SlotDisplayV1_21_11<'a>]),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// How one slot of a recipe is drawn.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum SlotDisplayV1_21_9<'a> {
    #[wire(case = 0)]
    Empty,
    #[wire(case = 1)]
    AnyFuel,
    #[wire(case = 2)]
    Item(#[wire(var_i32)] i32),
    #[wire(case = 3)]
    ItemStack(SlotV1_21_9<'a>),
    #[wire(case = 4)]
    Tag(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    SmithingTrim {
        #[wire(count = 1)]
        base: &'a [SlotDisplayV1_21_9<'a>],
        #[wire(count = 1)]
        material: &'a [SlotDisplayV1_21_9<'a>],
        #[wire(select = var_i32)]
        pattern: SlotComponentTrimPattern<'a>,
    },
    #[wire(case = 6)]
    WithRemainder {
        #[wire(count = 1)]
        input: &'a [SlotDisplayV1_21_9<'a>],
        #[wire(count = 1)]
        remainder: &'a [SlotDisplayV1_21_9<'a>],
    },
    #[wire(case = 7)]
    Composite(#[wire(count = var_i32)] &'a [SlotDisplayV1_21_9<'a>]),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// How one slot of a recipe is drawn.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum SlotDisplayV1_21_6<'a> {
    #[wire(case = 0)]
    Empty,
    #[wire(case = 1)]
    AnyFuel,
    #[wire(case = 2)]
    Item(#[wire(var_i32)] i32),
    #[wire(case = 3)]
    ItemStack(SlotV1_21_6<'a>),
    #[wire(case = 4)]
    Tag(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    SmithingTrim {
        #[wire(count = 1)]
        base: &'a [SlotDisplayV1_21_6<'a>],
        #[wire(count = 1)]
        material: &'a [SlotDisplayV1_21_6<'a>],
        #[wire(select = var_i32)]
        pattern: SlotComponentTrimPattern<'a>,
    },
    #[wire(case = 6)]
    WithRemainder {
        #[wire(count = 1)]
        input: &'a [SlotDisplayV1_21_6<'a>],
        #[wire(count = 1)]
        remainder: &'a [SlotDisplayV1_21_6<'a>],
    },
    #[wire(case = 7)]
    Composite(#[wire(count = var_i32)] &'a [SlotDisplayV1_21_6<'a>]),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// How one slot of a recipe is drawn.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum SlotDisplayV1_21_5<'a> {
    #[wire(case = 0)]
    Empty,
    #[wire(case = 1)]
    AnyFuel,
    #[wire(case = 2)]
    Item(#[wire(var_i32)] i32),
    #[wire(case = 3)]
    ItemStack(SlotV1_21_5<'a>),
    #[wire(case = 4)]
    Tag(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    SmithingTrim {
        #[wire(count = 1)]
        base: &'a [SlotDisplayV1_21_5<'a>],
        #[wire(count = 1)]
        material: &'a [SlotDisplayV1_21_5<'a>],
        #[wire(select = var_i32)]
        pattern: SlotComponentTrimPattern<'a>,
    },
    #[wire(case = 6)]
    WithRemainder {
        #[wire(count = 1)]
        input: &'a [SlotDisplayV1_21_5<'a>],
        #[wire(count = 1)]
        remainder: &'a [SlotDisplayV1_21_5<'a>],
    },
    #[wire(case = 7)]
    Composite(#[wire(count = var_i32)] &'a [SlotDisplayV1_21_5<'a>]),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// How one slot of a recipe is drawn.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum SlotDisplayV1_21_4<'a> {
    #[wire(case = 0)]
    Empty,
    #[wire(case = 1)]
    AnyFuel,
    #[wire(case = 2)]
    Item(#[wire(var_i32)] i32),
    #[wire(case = 3)]
    ItemStack(SlotV1_21_4<'a>),
    #[wire(case = 4)]
    Tag(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    SmithingTrim {
        #[wire(count = 1)]
        base: &'a [SlotDisplayV1_21_4<'a>],
        #[wire(count = 1)]
        material: &'a [SlotDisplayV1_21_4<'a>],
        #[wire(count = 1)]
        pattern: &'a [SlotDisplayV1_21_4<'a>],
    },
    #[wire(case = 6)]
    WithRemainder {
        #[wire(count = 1)]
        input: &'a [SlotDisplayV1_21_4<'a>],
        #[wire(count = 1)]
        remainder: &'a [SlotDisplayV1_21_4<'a>],
    },
    #[wire(case = 7)]
    Composite(#[wire(count = var_i32)] &'a [SlotDisplayV1_21_4<'a>]),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// How one slot of a recipe is drawn.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum SlotDisplayV1_21_3<'a> {
    #[wire(case = 0)]
    Empty,
    #[wire(case = 1)]
    AnyFuel,
    #[wire(case = 2)]
    Item(#[wire(var_i32)] i32),
    #[wire(case = 3)]
    ItemStack(SlotV1_21_3<'a>),
    #[wire(case = 4)]
    Tag(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 5)]
    SmithingTrim {
        #[wire(count = 1)]
        base: &'a [SlotDisplayV1_21_3<'a>],
        #[wire(count = 1)]
        material: &'a [SlotDisplayV1_21_3<'a>],
        #[wire(count = 1)]
        pattern: &'a [SlotDisplayV1_21_3<'a>],
    },
    #[wire(case = 6)]
    WithRemainder {
        #[wire(count = 1)]
        input: &'a [SlotDisplayV1_21_3<'a>],
        #[wire(count = 1)]
        remainder: &'a [SlotDisplayV1_21_3<'a>],
    },
    #[wire(case = 7)]
    Composite(#[wire(count = var_i32)] &'a [SlotDisplayV1_21_3<'a>]),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
