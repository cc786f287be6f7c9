//! Attributes, such as speed and the most health. These layouts end with 1.20.4 or earlier.

use super::*;

/// An entity's attributes and their modifiers.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UpdateAttributes", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 32))]
pub struct UpdateAttributes<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = i32)]
    pub properties: &'a [EntityUpdateAttributesPropertiesV1_9<'a>],
}

#[cfg(all(since = "1.8", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityUpdateAttributesPropertiesV1_9<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    #[wire(f64)]
    pub value: f64,
    #[wire(count = var_i32)]
    pub modifiers: &'a [EntityUpdateAttributesModifiersV1_20_5],
}

#[cfg(before = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityUpdateAttributesModifiersV1_20_5 {
    pub uuid: Uuid,
    #[wire(f64)]
    pub amount: f64,
    #[wire(i8)]
    pub operation: i8,
}

/// An entity's attributes and their modifiers.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.UpdateAttributes", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 32))]
pub struct UpdateAttributesV1_7<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(count = i32)]
    pub properties: &'a [UpdateAttributesProperties<'a>],
}

#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct UpdateAttributesProperties<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    #[wire(f64)]
    pub value: f64,
    #[wire(count = i16)]
    pub modifiers: &'a [EntityUpdateAttributesModifiersV1_20_5],
}

/// An entity's attributes and their modifiers.
#[cfg(all(since = "1.17", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.EntityUpdateAttributes",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.17".."1.18", command = 99))]
#[wire(revision("1.18".."1.19", command = 100))]
#[wire(revision("1.19".."1.19.1", command = 101))]
#[wire(revision("1.19.2".."1.19.3", command = 104))]
#[wire(revision("1.19.3".."1.19.4", command = 102))]
#[wire(revision("1.19.4".."1.20.2", command = 106))]
#[wire(revision("1.20.2".."1.20.3", command = 109))]
#[wire(revision("1.20.3".."1.20.5", command = 113))]
pub struct EntityUpdateAttributesV1_17<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = var_i32)]
    pub properties: &'a [EntityUpdateAttributesPropertiesV1_17<'a>],
}

#[cfg(all(since = "1.17", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityUpdateAttributesPropertiesV1_17<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(f64)]
    pub value: f64,
    #[wire(count = var_i32)]
    pub modifiers: &'a [EntityUpdateAttributesModifiersV1_20_5],
}

/// An entity's attributes and their modifiers.
#[cfg(all(since = "1.9", before = "1.17"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.EntityUpdateAttributes",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.9".."1.9.3", command = 75))]
#[wire(revision("1.9.4".."1.12", command = 74))]
#[wire(revision("1.12".."1.12.1", command = 77))]
#[wire(revision("1.12.1".."1.13", command = 78))]
#[wire(revision("1.13".."1.14", command = 82))]
#[wire(revision("1.14".."1.15", command = 88))]
#[wire(revision("1.15".."1.16", command = 89))]
#[wire(revision("1.16".."1.17", command = 88))]
pub struct EntityUpdateAttributesV1_9<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = i32)]
    pub properties: &'a [EntityUpdateAttributesPropertiesV1_9<'a>],
}
