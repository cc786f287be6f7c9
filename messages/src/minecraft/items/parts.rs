//! What components hold.

use super::*;

/// The material of an armour trim.
#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ArmorTrimMaterial<'a> {
    #[wire(utf8, size = var_i32)]
    pub asset_base: &'a str,
    #[wire(count = var_i32)]
    pub override_armor_assets: &'a [ArmorTrimMaterialOverrideArmorAssets<'a>],
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
}

/// The material of an armour trim.
#[cfg(all(since = "1.20.5", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ArmorTrimMaterialV1_20_5<'a> {
    #[wire(utf8, size = var_i32)]
    pub asset_name: &'a str,
    #[wire(var_i32)]
    pub ingredient_id: i32,
    #[wire(count = var_i32)]
    pub override_armor_assets: &'a [ArmorTrimMaterialOverrideArmorAssets<'a>],
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
}

/// The pattern of an armour trim.
#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ArmorTrimPattern<'a> {
    #[wire(utf8, size = var_i32)]
    pub asset_id: &'a str,
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
    #[wire(u8)]
    pub decal: bool,
}

/// The pattern of an armour trim.
#[cfg(all(since = "1.20.5", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ArmorTrimPatternV1_20_5<'a> {
    #[wire(utf8, size = var_i32)]
    pub asset_id: &'a str,
    #[wire(var_i32)]
    pub template_item_id: i32,
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
    #[wire(u8)]
    pub decal: bool,
}

/// A pattern of a banner.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct BannerPattern<'a> {
    #[wire(utf8, size = var_i32)]
    pub asset_id: &'a str,
    #[wire(utf8, size = var_i32)]
    pub translation_key: &'a str,
}

/// A pattern of a banner, in a colour.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct BannerPatternLayer<'a> {
    #[wire(select = var_i32)]
    pub pattern: BannerPatternLayerPattern<'a>,
    #[wire(var_i32)]
    pub color_id: i32,
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum BannerPatternLayerPattern<'a> {
    #[wire(case = 0)]
    Inline(BannerPattern<'a>),
    #[wire(default)]
    IdPlusOne(#[wire(selector)] i32),
}

/// A pattern of a banner, in a colour.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct BannerPatternLayerV1_21_3<'a> {
    #[wire(select = var_i32)]
    pub pattern: ItemSoundHolder<'a>,
    #[wire(var_i32)]
    pub color_id: i32,
}

/// A kind of damage.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct DamageTypeData<'a> {
    #[wire(utf8, size = var_i32)]
    pub msg_id: &'a str,
    #[wire(var_i32)]
    pub scaling: DamageTypeDataScaling,
    #[wire(f32)]
    pub exhaustion: f32,
    #[wire(var_i32)]
    pub effects: DamageTypeDataEffects,
    #[wire(var_i32)]
    pub death_message_type: DamageTypeDataDeathMessageType,
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageTypeDataScaling {
    #[wire(value = 0)]
    Never,
    #[wire(value = 1)]
    WhenCausedByLivingNonPlayer,
    #[wire(value = 2)]
    Always,
    #[wire(other)]
    Other(i32),
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageTypeDataEffects {
    #[wire(value = 0)]
    Hurt,
    #[wire(value = 1)]
    Thorns,
    #[wire(value = 2)]
    Drowning,
    #[wire(value = 3)]
    Burning,
    #[wire(value = 4)]
    Poking,
    #[wire(value = 5)]
    Freezing,
    #[wire(other)]
    Other(i32),
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageTypeDataDeathMessageType {
    #[wire(value = 0)]
    Default,
    #[wire(value = 1)]
    FallVariants,
    #[wire(value = 2)]
    IntentionalGameDesign,
    #[wire(other)]
    Other(i32),
}

/// A colour of dye.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DyeColor {
    #[wire(value = 0)]
    White,
    #[wire(value = 1)]
    Orange,
    #[wire(value = 2)]
    Magenta,
    #[wire(value = 3)]
    LightBlue,
    #[wire(value = 4)]
    Yellow,
    #[wire(value = 5)]
    Lime,
    #[wire(value = 6)]
    Pink,
    #[wire(value = 7)]
    Gray,
    #[wire(value = 8)]
    LightGray,
    #[wire(value = 9)]
    Cyan,
    #[wire(value = 10)]
    Purple,
    #[wire(value = 11)]
    Blue,
    #[wire(value = 12)]
    Brown,
    #[wire(value = 13)]
    Green,
    #[wire(value = 14)]
    Red,
    #[wire(value = 15)]
    Black,
    #[wire(other)]
    Other(i32),
}

/// How a horn sounds.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct InstrumentData<'a> {
    #[wire(select = var_i32)]
    pub sound_event: ItemSoundHolder<'a>,
    #[wire(f32)]
    pub use_duration: f32,
    #[wire(f32)]
    pub range: f32,
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
}

/// What a disc plays.
#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct JukeboxSongData<'a> {
    #[wire(select = var_i32)]
    pub sound_event: ItemSoundHolder<'a>,
    #[wire(select = u8)]
    pub description: NbtValue<'a>,
    #[wire(f32)]
    pub length_in_seconds: f32,
    #[wire(var_i32)]
    pub comparator_output: i32,
}

/// When a spear's charge has an effect.
#[cfg(since = "1.21.11")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct KineticWeaponCondition {
    #[wire(var_i32)]
    pub max_duration_ticks: i32,
    #[wire(f32)]
    pub min_speed: f32,
    #[wire(f32)]
    pub min_relative_speed: f32,
}

/// A page of a book that can be edited.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemBookPage<'a> {
    #[wire(utf8, size = var_i32)]
    pub content: &'a str,
    #[wire(utf8, size = var_i32, when = u8)]
    pub filtered_content: Option<&'a str>,
}

/// A page of a signed book.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemWrittenBookPage<'a> {
    #[wire(select = u8)]
    pub content: NbtValue<'a>,
    #[wire(select = u8, unless = 0)]
    pub filtered_content: Option<NbtValue<'a>>,
}

/// One burst of a firework.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ItemFireworkExplosion<'a> {
    #[wire(var_i32)]
    pub shape: ItemFireworkExplosionShape,
    #[wire(i32, count = var_i32)]
    pub colors: &'a [i32],
    #[wire(i32, count = var_i32)]
    pub fade_colors: &'a [i32],
    #[wire(u8)]
    pub has_trail: bool,
    #[wire(u8)]
    pub has_twinkle: bool,
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemFireworkExplosionShape {
    #[wire(value = 0)]
    SmallBall,
    #[wire(value = 1)]
    LargeBall,
    #[wire(value = 2)]
    Star,
    #[wire(value = 3)]
    Creeper,
    #[wire(value = 4)]
    Burst,
    #[wire(other)]
    Other(i32),
}
