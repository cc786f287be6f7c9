//! The kinds of component. These layouts end with 1.21.4 or earlier.

use super::*;

/// A kind of component.
#[cfg(all(since = "1.21.3", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotComponentTypeV1_21_4 {
    #[wire(value = 0)]
    CustomData,
    #[wire(value = 1)]
    MaxStackSize,
    #[wire(value = 2)]
    MaxDamage,
    #[wire(value = 3)]
    Damage,
    #[wire(value = 4)]
    Unbreakable,
    #[wire(value = 5)]
    CustomName,
    #[wire(value = 6)]
    ItemName,
    #[wire(value = 7)]
    ItemModel,
    #[wire(value = 8)]
    Lore,
    #[wire(value = 9)]
    Rarity,
    #[wire(value = 10)]
    Enchantments,
    #[wire(value = 11)]
    CanPlaceOn,
    #[wire(value = 12)]
    CanBreak,
    #[wire(value = 13)]
    AttributeModifiers,
    #[wire(value = 14)]
    CustomModelData,
    #[wire(value = 15)]
    HideAdditionalTooltip,
    #[wire(value = 16)]
    HideTooltip,
    #[wire(value = 17)]
    RepairCost,
    #[wire(value = 18)]
    CreativeSlotLock,
    #[wire(value = 19)]
    EnchantmentGlintOverride,
    #[wire(value = 20)]
    IntangibleProjectile,
    #[wire(value = 21)]
    Food,
    #[wire(value = 22)]
    Consumable,
    #[wire(value = 23)]
    UseRemainder,
    #[wire(value = 24)]
    UseCooldown,
    #[wire(value = 25)]
    DamageResistant,
    #[wire(value = 26)]
    Tool,
    #[wire(value = 27)]
    Enchantable,
    #[wire(value = 28)]
    Equippable,
    #[wire(value = 29)]
    Repairable,
    #[wire(value = 30)]
    Glider,
    #[wire(value = 31)]
    TooltipStyle,
    #[wire(value = 32)]
    DeathProtection,
    #[wire(value = 33)]
    StoredEnchantments,
    #[wire(value = 34)]
    DyedColor,
    #[wire(value = 35)]
    MapColor,
    #[wire(value = 36)]
    MapId,
    #[wire(value = 37)]
    MapDecorations,
    #[wire(value = 38)]
    MapPostProcessing,
    #[wire(value = 39)]
    ChargedProjectiles,
    #[wire(value = 40)]
    BundleContents,
    #[wire(value = 41)]
    PotionContents,
    #[wire(value = 42)]
    SuspiciousStewEffects,
    #[wire(value = 43)]
    WritableBookContent,
    #[wire(value = 44)]
    WrittenBookContent,
    #[wire(value = 45)]
    Trim,
    #[wire(value = 46)]
    DebugStickState,
    #[wire(value = 47)]
    EntityData,
    #[wire(value = 48)]
    BucketEntityData,
    #[wire(value = 49)]
    BlockEntityData,
    #[wire(value = 50)]
    Instrument,
    #[wire(value = 51)]
    OminousBottleAmplifier,
    #[wire(value = 52)]
    JukeboxPlayable,
    #[wire(value = 53)]
    Recipes,
    #[wire(value = 54)]
    LodestoneTracker,
    #[wire(value = 55)]
    FireworkExplosion,
    #[wire(value = 56)]
    Fireworks,
    #[wire(value = 57)]
    Profile,
    #[wire(value = 58)]
    NoteBlockSound,
    #[wire(value = 59)]
    BannerPatterns,
    #[wire(value = 60)]
    BaseColor,
    #[wire(value = 61)]
    PotDecorations,
    #[wire(value = 62)]
    Container,
    #[wire(value = 63)]
    BlockState,
    #[wire(value = 64)]
    Bees,
    #[wire(value = 65)]
    Lock,
    #[wire(value = 66)]
    ContainerLoot,
    #[wire(other)]
    Other(i32),
}

/// A kind of component.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotComponentTypeV1_21 {
    #[wire(value = 0)]
    CustomData,
    #[wire(value = 1)]
    MaxStackSize,
    #[wire(value = 2)]
    MaxDamage,
    #[wire(value = 3)]
    Damage,
    #[wire(value = 4)]
    Unbreakable,
    #[wire(value = 5)]
    CustomName,
    #[wire(value = 6)]
    ItemName,
    #[wire(value = 7)]
    Lore,
    #[wire(value = 8)]
    Rarity,
    #[wire(value = 9)]
    Enchantments,
    #[wire(value = 10)]
    CanPlaceOn,
    #[wire(value = 11)]
    CanBreak,
    #[wire(value = 12)]
    AttributeModifiers,
    #[wire(value = 13)]
    CustomModelData,
    #[wire(value = 14)]
    HideAdditionalTooltip,
    #[wire(value = 15)]
    HideTooltip,
    #[wire(value = 16)]
    RepairCost,
    #[wire(value = 17)]
    CreativeSlotLock,
    #[wire(value = 18)]
    EnchantmentGlintOverride,
    #[wire(value = 19)]
    IntangibleProjectile,
    #[wire(value = 20)]
    Food,
    #[wire(value = 21)]
    FireResistant,
    #[wire(value = 22)]
    Tool,
    #[wire(value = 23)]
    StoredEnchantments,
    #[wire(value = 24)]
    DyedColor,
    #[wire(value = 25)]
    MapColor,
    #[wire(value = 26)]
    MapId,
    #[wire(value = 27)]
    MapDecorations,
    #[wire(value = 28)]
    MapPostProcessing,
    #[wire(value = 29)]
    ChargedProjectiles,
    #[wire(value = 30)]
    BundleContents,
    #[wire(value = 31)]
    PotionContents,
    #[wire(value = 32)]
    SuspiciousStewEffects,
    #[wire(value = 33)]
    WritableBookContent,
    #[wire(value = 34)]
    WrittenBookContent,
    #[wire(value = 35)]
    Trim,
    #[wire(value = 36)]
    DebugStickState,
    #[wire(value = 37)]
    EntityData,
    #[wire(value = 38)]
    BucketEntityData,
    #[wire(value = 39)]
    BlockEntityData,
    #[wire(value = 40)]
    Instrument,
    #[wire(value = 41)]
    OminousBottleAmplifier,
    #[wire(value = 42)]
    JukeboxPlayable,
    #[wire(value = 43)]
    Recipes,
    #[wire(value = 44)]
    LodestoneTracker,
    #[wire(value = 45)]
    FireworkExplosion,
    #[wire(value = 46)]
    Fireworks,
    #[wire(value = 47)]
    Profile,
    #[wire(value = 48)]
    NoteBlockSound,
    #[wire(value = 49)]
    BannerPatterns,
    #[wire(value = 50)]
    BaseColor,
    #[wire(value = 51)]
    PotDecorations,
    #[wire(value = 52)]
    Container,
    #[wire(value = 53)]
    BlockState,
    #[wire(value = 54)]
    Bees,
    #[wire(value = 55)]
    Lock,
    #[wire(value = 56)]
    ContainerLoot,
    #[wire(other)]
    Other(i32),
}

/// A kind of component.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotComponentTypeV1_20_5 {
    #[wire(value = 0)]
    CustomData,
    #[wire(value = 1)]
    MaxStackSize,
    #[wire(value = 2)]
    MaxDamage,
    #[wire(value = 3)]
    Damage,
    #[wire(value = 4)]
    Unbreakable,
    #[wire(value = 5)]
    CustomName,
    #[wire(value = 6)]
    ItemName,
    #[wire(value = 7)]
    Lore,
    #[wire(value = 8)]
    Rarity,
    #[wire(value = 9)]
    Enchantments,
    #[wire(value = 10)]
    CanPlaceOn,
    #[wire(value = 11)]
    CanBreak,
    #[wire(value = 12)]
    AttributeModifiers,
    #[wire(value = 13)]
    CustomModelData,
    #[wire(value = 14)]
    HideAdditionalTooltip,
    #[wire(value = 15)]
    HideTooltip,
    #[wire(value = 16)]
    RepairCost,
    #[wire(value = 17)]
    CreativeSlotLock,
    #[wire(value = 18)]
    EnchantmentGlintOverride,
    #[wire(value = 19)]
    IntangibleProjectile,
    #[wire(value = 20)]
    Food,
    #[wire(value = 21)]
    FireResistant,
    #[wire(value = 22)]
    Tool,
    #[wire(value = 23)]
    StoredEnchantments,
    #[wire(value = 24)]
    DyedColor,
    #[wire(value = 25)]
    MapColor,
    #[wire(value = 26)]
    MapId,
    #[wire(value = 27)]
    MapDecorations,
    #[wire(value = 28)]
    MapPostProcessing,
    #[wire(value = 29)]
    ChargedProjectiles,
    #[wire(value = 30)]
    BundleContents,
    #[wire(value = 31)]
    PotionContents,
    #[wire(value = 32)]
    SuspiciousStewEffects,
    #[wire(value = 33)]
    WritableBookContent,
    #[wire(value = 34)]
    WrittenBookContent,
    #[wire(value = 35)]
    Trim,
    #[wire(value = 36)]
    DebugStickState,
    #[wire(value = 37)]
    EntityData,
    #[wire(value = 38)]
    BucketEntityData,
    #[wire(value = 39)]
    BlockEntityData,
    #[wire(value = 40)]
    Instrument,
    #[wire(value = 41)]
    OminousBottleAmplifier,
    #[wire(value = 42)]
    Recipes,
    #[wire(value = 43)]
    LodestoneTracker,
    #[wire(value = 44)]
    FireworkExplosion,
    #[wire(value = 45)]
    Fireworks,
    #[wire(value = 46)]
    Profile,
    #[wire(value = 47)]
    NoteBlockSound,
    #[wire(value = 48)]
    BannerPatterns,
    #[wire(value = 49)]
    BaseColor,
    #[wire(value = 50)]
    PotDecorations,
    #[wire(value = 51)]
    Container,
    #[wire(value = 52)]
    BlockState,
    #[wire(value = 53)]
    Bees,
    #[wire(value = 54)]
    Lock,
    #[wire(value = 55)]
    ContainerLoot,
    #[wire(other)]
    Other(i32),
}
