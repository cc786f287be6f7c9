//! Stacks of items.

use super::*;

/// A stack of items, or none.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum Slot<'a> {
    #[wire(case = 0)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        item_count: i32,
        #[wire(var_i32)]
        item_id: i32,
        #[wire(var_i32)]
        added_component_count: Derived,
        #[wire(var_i32)]
        removed_component_count: Derived,
        #[wire(count = added_component_count)]
        components: &'a [SlotComponent<'a>],
        #[wire(count = removed_component_count)]
        remove_components: &'a [ItemStackTemplateRemoveComponents],
    },
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemStackTemplateRemoveComponents {
    #[wire(var_i32)]
    pub r#type: SlotComponentType,
}

/// A stack of items, or none.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum SlotV1_21_11<'a> {
    #[wire(case = 0)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        item_count: i32,
        #[wire(var_i32)]
        item_id: i32,
        #[wire(var_i32)]
        added_component_count: Derived,
        #[wire(var_i32)]
        removed_component_count: Derived,
        #[wire(count = added_component_count)]
        components: &'a [SlotComponentV1_21_11<'a>],
        #[wire(count = removed_component_count)]
        remove_components: &'a [SlotRemoveComponents],
    },
}

#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotRemoveComponents {
    #[wire(var_i32)]
    pub r#type: SlotComponentTypeV1_21_11,
}

/// A stack of items, or none.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum SlotV1_21_9<'a> {
    #[wire(case = 0)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        item_count: i32,
        #[wire(var_i32)]
        item_id: i32,
        #[wire(var_i32)]
        added_component_count: Derived,
        #[wire(var_i32)]
        removed_component_count: Derived,
        #[wire(count = added_component_count)]
        components: &'a [SlotComponentV1_21_9<'a>],
        #[wire(count = removed_component_count)]
        remove_components: &'a [SlotRemoveComponentsV1_21_9],
    },
}

#[cfg(all(since = "1.21.5", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotRemoveComponentsV1_21_9 {
    #[wire(var_i32)]
    pub r#type: SlotComponentTypeV1_21_9,
}

/// A stack of items, or none.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum SlotV1_21_6<'a> {
    #[wire(case = 0)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        item_count: i32,
        #[wire(var_i32)]
        item_id: i32,
        #[wire(var_i32)]
        added_component_count: Derived,
        #[wire(var_i32)]
        removed_component_count: Derived,
        #[wire(count = added_component_count)]
        components: &'a [SlotComponentV1_21_6<'a>],
        #[wire(count = removed_component_count)]
        remove_components: &'a [SlotRemoveComponentsV1_21_9],
    },
}

/// A stack of items, or none.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum SlotV1_21_5<'a> {
    #[wire(case = 0)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        item_count: i32,
        #[wire(var_i32)]
        item_id: i32,
        #[wire(var_i32)]
        added_component_count: Derived,
        #[wire(var_i32)]
        removed_component_count: Derived,
        #[wire(count = added_component_count)]
        components: &'a [SlotComponentV1_21_5<'a>],
        #[wire(count = removed_component_count)]
        remove_components: &'a [SlotRemoveComponentsV1_21_9],
    },
}

/// A stack of items, or none.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum SlotV1_21_4<'a> {
    #[wire(case = 0)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        item_count: i32,
        #[wire(var_i32)]
        item_id: i32,
        #[wire(var_i32)]
        added_component_count: Derived,
        #[wire(var_i32)]
        removed_component_count: Derived,
        #[wire(count = added_component_count)]
        components: &'a [SlotComponentV1_21_4<'a>],
        #[wire(count = removed_component_count)]
        remove_components: &'a [SlotRemoveComponentsV1_21_4],
    },
}

#[cfg(all(since = "1.21.3", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotRemoveComponentsV1_21_4 {
    #[wire(var_i32)]
    pub r#type: SlotComponentTypeV1_21_4,
}

/// A stack of items, or none.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum SlotV1_21_3<'a> {
    #[wire(case = 0)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        item_count: i32,
        #[wire(var_i32)]
        item_id: i32,
        #[wire(var_i32)]
        added_component_count: Derived,
        #[wire(var_i32)]
        removed_component_count: Derived,
        #[wire(count = added_component_count)]
        components: &'a [SlotComponentV1_21_3<'a>],
        #[wire(count = removed_component_count)]
        remove_components: &'a [SlotRemoveComponentsV1_21_4],
    },
}

/// A stack of items, or none.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum SlotV1_21<'a> {
    #[wire(case = 0)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        item_count: i32,
        #[wire(var_i32)]
        item_id: i32,
        #[wire(var_i32)]
        added_component_count: Derived,
        #[wire(var_i32)]
        removed_component_count: Derived,
        #[wire(count = added_component_count)]
        components: &'a [SlotComponentV1_21<'a>],
        #[wire(count = removed_component_count)]
        remove_components: &'a [SlotRemoveComponentsV1_21],
    },
}

#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotRemoveComponentsV1_21 {
    #[wire(var_i32)]
    pub r#type: SlotComponentTypeV1_21,
}

/// A stack of items, or none.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = i8)]
pub enum SlotV1_20_5<'a> {
    #[wire(case = 0)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        item_count: i8,
        #[wire(var_i32)]
        item_id: i32,
        #[wire(var_i32)]
        added_component_count: Derived,
        #[wire(var_i32)]
        removed_component_count: Derived,
        #[wire(count = added_component_count)]
        components: &'a [SlotComponentV1_20_5<'a>],
        #[wire(count = removed_component_count)]
        remove_components: &'a [SlotRemoveComponentsV1_20_5],
    },
}

#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotRemoveComponentsV1_20_5 {
    #[wire(var_i32)]
    pub r#type: SlotComponentTypeV1_20_5,
}

/// A stack of items, or none.
#[cfg(all(since = "1.20.2", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = u8)]
pub enum SlotV1_20_2<'a> {
    #[wire(case = 0)]
    NotPresent,
    #[wire(case = 1)]
    Present {
        #[wire(var_i32)]
        item_id: i32,
        #[wire(i8)]
        item_count: i8,
        #[wire(select = u8, unless = 0)]
        nbt_data: Option<NbtValue<'a>>,
    },
}

/// A stack of items, or none.
#[cfg(all(since = "1.13.2", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = u8)]
pub enum SlotV1_13_2<'a> {
    #[wire(case = 0)]
    NotPresent,
    #[wire(case = 1)]
    Present {
        #[wire(var_i32)]
        item_id: i32,
        #[wire(i8)]
        item_count: i8,
        #[wire(unless = 0)]
        nbt_data: Option<NbtEntry<'a>>,
    },
}

/// A stack of items, or none.
#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = i16)]
pub enum SlotV1_13<'a> {
    #[wire(case = -1)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        item_id: i16,
        #[wire(i8)]
        item_count: i8,
        #[wire(unless = 0)]
        nbt_data: Option<NbtEntry<'a>>,
    },
}

/// A stack of items, or none.
#[cfg(all(since = "1.8", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = i16)]
pub enum SlotV1_8<'a> {
    #[wire(case = -1)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        block_id: i16,
        #[wire(i8)]
        item_count: i8,
        #[wire(i16)]
        item_damage: i16,
        #[wire(unless = 0)]
        nbt_data: Option<NbtEntry<'a>>,
    },
}

/// A stack of items, or none.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = i16)]
pub enum SlotV1_7<'a> {
    #[wire(case = -1)]
    Absent,
    #[wire(default)]
    Present {
        #[wire(selector)]
        block_id: i16,
        #[wire(i8)]
        item_count: i8,
        #[wire(i16)]
        item_damage: i16,
        #[wire(size = i16, unless = -1)]
        nbt_data: Option<&'a [u8]>,
    },
}

/// A stack of items that is never empty.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemStackTemplate<'a> {
    #[wire(var_i32)]
    pub item_id: i32,
    #[wire(var_i32)]
    pub item_count: i32,
    #[wire(var_i32)]
    pub added_component_count: Derived,
    #[wire(var_i32)]
    pub removed_component_count: Derived,
    #[wire(count = added_component_count)]
    pub components: &'a [SlotComponent<'a>],
    #[wire(count = removed_component_count)]
    pub remove_components: &'a [ItemStackTemplateRemoveComponents],
}
