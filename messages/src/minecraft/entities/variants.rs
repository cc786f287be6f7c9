//! Variants of entities that travel in full.

use super::*;

/// A painting's size and picture.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataPaintingVariant<'a> {
    #[wire(i32)]
    pub width: i32,
    #[wire(i32)]
    pub height: i32,
    #[wire(utf8, size = var_i32)]
    pub asset_id: &'a str,
    #[wire(select = u8, when = u8)]
    pub title: Option<NbtValue<'a>>,
    #[wire(select = u8, when = u8)]
    pub author: Option<NbtValue<'a>>,
}

/// A wolf's textures and biomes.
#[cfg(all(since = "1.20.5", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityMetadataWolfVariant<'a> {
    #[wire(utf8, size = var_i32)]
    pub wild_texture: &'a str,
    #[wire(utf8, size = var_i32)]
    pub tame_texture: &'a str,
    #[wire(utf8, size = var_i32)]
    pub angry_texture: &'a str,
    pub biome: IdSet<'a>,
}
