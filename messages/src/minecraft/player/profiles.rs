//! Who a player is, and the skin.

use super::*;

/// A player's id, name and properties.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct GameProfile<'a> {
    pub uuid: Uuid,
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(count = var_i32)]
    pub properties: &'a [GameProfileProperty<'a>],
}

/// A player's name and properties.
#[cfg(since = "1.19.3")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct GameProfileNameProp<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(count = var_i32)]
    pub properties: &'a [GameProfileProperty<'a>],
}

/// A property of a profile, such as its textures.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct GameProfileProperty<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(utf8, size = var_i32)]
    pub value: &'a str,
    #[wire(utf8, size = var_i32, when = u8)]
    pub signature: Option<&'a str>,
}

/// As much of a profile as is known.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PartialResolvableProfile<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub name: Option<&'a str>,
    #[wire(when = u8)]
    pub uuid: Option<Uuid>,
    #[wire(count = var_i32)]
    pub properties: &'a [GameProfileProperty<'a>],
}

/// A profile that the client may have to look up.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ResolvableProfile<'a> {
    #[wire(select = var_i32)]
    pub r#type: ResolvableProfileType<'a>,
    pub skin_patch: PlayerSkinPatch<'a>,
}

#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ResolvableProfileType<'a> {
    #[wire(case = 0)]
    Partial(PartialResolvableProfile<'a>),
    #[wire(case = 1)]
    Complete(GameProfile<'a>),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

/// Textures that replace those of a profile.
#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct PlayerSkinPatch<'a> {
    #[wire(utf8, size = var_i32, when = u8)]
    pub body: Option<&'a str>,
    #[wire(utf8, size = var_i32, when = u8)]
    pub cape: Option<&'a str>,
    #[wire(utf8, size = var_i32, when = u8)]
    pub elytra: Option<&'a str>,
    #[wire(var_i32, when = u8)]
    pub model: Option<PlayerSkinPatchModel>,
}

#[cfg(since = "1.21.9")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerSkinPatchModel {
    #[wire(value = 0)]
    Wide,
    #[wire(value = 1)]
    Slim,
    #[wire(other)]
    Other(i32),
}
