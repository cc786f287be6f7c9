//! Stacks of items, as a client states them.

use super::*;

/// A stack, with a hash for each component.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct HashedSlot<'a> {
    #[wire(var_i32)]
    pub item_id: i32,
    #[wire(var_i32)]
    pub item_count: i32,
    #[wire(count = var_i32)]
    pub components: &'a [HashedSlotComponents],
    #[wire(count = var_i32)]
    pub remove_components: &'a [ItemStackTemplateRemoveComponents],
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct HashedSlotComponents {
    #[wire(var_i32)]
    pub r#type: SlotComponentType,
    #[wire(i32)]
    pub hash: i32,
}

/// A stack, with a hash for each component.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct HashedSlotV1_21_11<'a> {
    #[wire(var_i32)]
    pub item_id: i32,
    #[wire(var_i32)]
    pub item_count: i32,
    #[wire(count = var_i32)]
    pub components: &'a [HashedSlotComponentsV1_21_11],
    #[wire(count = var_i32)]
    pub remove_components: &'a [SlotRemoveComponents],
}

#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct HashedSlotComponentsV1_21_11 {
    #[wire(var_i32)]
    pub r#type: SlotComponentTypeV1_21_11,
    #[wire(i32)]
    pub hash: i32,
}

/// A stack, with a hash for each component.
#[cfg(all(since = "1.21.5", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct HashedSlotV1_21_5<'a> {
    #[wire(var_i32)]
    pub item_id: i32,
    #[wire(var_i32)]
    pub item_count: i32,
    #[wire(count = var_i32)]
    pub components: &'a [HashedSlotComponentsV1_21_5],
    #[wire(count = var_i32)]
    pub remove_components: &'a [SlotRemoveComponentsV1_21_9],
}

#[cfg(all(since = "1.21.5", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct HashedSlotComponentsV1_21_5 {
    #[wire(var_i32)]
    pub r#type: SlotComponentTypeV1_21_9,
    #[wire(i32)]
    pub hash: i32,
}

/// A stack whose components each state their size.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum UntrustedSlot<'a> {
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
        components: &'a [UntrustedSlotComponent<'a>],
        #[wire(count = removed_component_count)]
        remove_components: &'a [ItemStackTemplateRemoveComponents],
    },
}

/// A stack whose components each state their size.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum UntrustedSlotV1_21_11<'a> {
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
        components: &'a [UntrustedSlotComponentV1_21_11<'a>],
        #[wire(count = removed_component_count)]
        remove_components: &'a [SlotRemoveComponents],
    },
}

/// A stack whose components each state their size.
#[cfg(all(since = "1.21.5", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum UntrustedSlotV1_21_5<'a> {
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
        components: &'a [UntrustedSlotComponentV1_21_5<'a>],
        #[wire(count = removed_component_count)]
        remove_components: &'a [SlotRemoveComponentsV1_21_9],
    },
}

/// A component, as bytes that the server has yet to trust.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct UntrustedSlotComponent<'a> {
    #[wire(var_i32)]
    pub r#type: SlotComponentType,
    #[wire(size = var_i32)]
    pub data: &'a [u8],
}

/// A component, as bytes that the server has yet to trust.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct UntrustedSlotComponentV1_21_11<'a> {
    #[wire(var_i32)]
    pub r#type: SlotComponentTypeV1_21_11,
    #[wire(size = var_i32)]
    pub data: &'a [u8],
}

/// A component, as bytes that the server has yet to trust.
#[cfg(all(since = "1.21.5", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct UntrustedSlotComponentV1_21_5<'a> {
    #[wire(var_i32)]
    pub r#type: SlotComponentTypeV1_21_9,
    #[wire(size = var_i32)]
    pub data: &'a [u8],
}
