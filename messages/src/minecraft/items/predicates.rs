//! Tests of blocks, for what an item may break or be placed on.

use super::*;

/// A test of a block.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemBlockPredicate<'a> {
    #[wire(when = u8)]
    pub block_set: Option<ItemBlockPredicateBlockSet<'a>>,
    #[wire(count = var_i32, when = u8)]
    pub properties: Option<&'a [ItemBlockProperty<'a>]>,
    #[wire(select = u8, unless = 0)]
    pub nbt: Option<NbtValue<'a>>,
    pub components: DataComponentMatchers<'a>,
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemBlockPredicateBlockSet<'a> {
    #[wire(var_i32)]
    pub count_plus_one: i32,
    #[wire(utf8, size = var_i32, when = count_plus_one, equals = 0)]
    pub name: Option<&'a str>,
    #[wire(var_i32, count = count_plus_one - 1, when = count_plus_one)]
    pub block_ids: Option<&'a [i32]>,
}

/// A test of a block.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemBlockPredicateV1_21_11<'a> {
    #[wire(when = u8)]
    pub block_set: Option<ItemBlockPredicateBlockSet<'a>>,
    #[wire(count = var_i32, when = u8)]
    pub properties: Option<&'a [ItemBlockProperty<'a>]>,
    #[wire(select = u8, unless = 0)]
    pub nbt: Option<NbtValue<'a>>,
    pub components: DataComponentMatchersV1_21_11<'a>,
}

/// A test of a block.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemBlockPredicateV1_21_9<'a> {
    #[wire(when = u8)]
    pub block_set: Option<ItemBlockPredicateBlockSet<'a>>,
    #[wire(count = var_i32, when = u8)]
    pub properties: Option<&'a [ItemBlockProperty<'a>]>,
    #[wire(select = u8, unless = 0)]
    pub nbt: Option<NbtValue<'a>>,
    pub components: DataComponentMatchersV1_21_9<'a>,
}

/// A test of a block.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemBlockPredicateV1_21_6<'a> {
    #[wire(when = u8)]
    pub block_set: Option<ItemBlockPredicateBlockSet<'a>>,
    #[wire(count = var_i32, when = u8)]
    pub properties: Option<&'a [ItemBlockProperty<'a>]>,
    #[wire(select = u8, unless = 0)]
    pub nbt: Option<NbtValue<'a>>,
    pub components: DataComponentMatchersV1_21_6<'a>,
}

/// A test of a block.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemBlockPredicateV1_21_5<'a> {
    #[wire(when = u8)]
    pub block_set: Option<ItemBlockPredicateBlockSet<'a>>,
    #[wire(count = var_i32, when = u8)]
    pub properties: Option<&'a [ItemBlockProperty<'a>]>,
    #[wire(select = u8, unless = 0)]
    pub nbt: Option<NbtValue<'a>>,
    pub components: DataComponentMatchersV1_21_5<'a>,
}

/// A test of a block.
#[cfg(all(since = "1.20.5", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemBlockPredicateV1_20_5<'a> {
    #[wire(when = u8)]
    pub block_set: Option<ItemBlockPredicateBlockSet<'a>>,
    #[wire(count = var_i32, when = u8)]
    pub properties: Option<&'a [ItemBlockProperty<'a>]>,
    #[wire(select = u8, unless = 0)]
    pub nbt: Option<NbtValue<'a>>,
}

/// A test of one property of a block.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemBlockProperty<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(select = u8)]
    pub value: ItemBlockPropertyValue<'a>,
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ItemBlockPropertyValue<'a> {
    #[wire(case = 0)]
    NotExactMatch {
        #[wire(utf8, size = var_i32)]
        min_value: &'a str,
        #[wire(utf8, size = var_i32)]
        max_value: &'a str,
    },
    #[wire(case = 1)]
    ExactMatch {
        #[wire(utf8, size = var_i32)]
        exact_value: &'a str,
    },
}

/// A test of components.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DataComponentMatchers<'a> {
    #[wire(count = var_i32)]
    pub exact_matchers: &'a [SlotComponent<'a>],
    #[wire(var_i32, count = var_i32)]
    pub partial_matchers: &'a [i32],
}

/// A test of components.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DataComponentMatchersV1_21_11<'a> {
    #[wire(count = var_i32)]
    pub exact_matchers: &'a [SlotComponentV1_21_11<'a>],
    #[wire(var_i32, count = var_i32)]
    pub partial_matchers: &'a [i32],
}

/// A test of components.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DataComponentMatchersV1_21_9<'a> {
    #[wire(count = var_i32)]
    pub exact_matchers: &'a [SlotComponentV1_21_9<'a>],
    #[wire(var_i32, count = var_i32)]
    pub partial_matchers: &'a [i32],
}

/// A test of components.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DataComponentMatchersV1_21_6<'a> {
    #[wire(count = var_i32)]
    pub exact_matchers: &'a [SlotComponentV1_21_6<'a>],
    #[wire(var_i32, count = var_i32)]
    pub partial_matchers: &'a [i32],
}

/// A test of components.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DataComponentMatchersV1_21_5<'a> {
    #[wire(count = var_i32)]
    pub exact_matchers: &'a [SlotComponentV1_21_5<'a>],
    #[wire(var_i32, count = var_i32)]
    pub partial_matchers: &'a [i32],
}
