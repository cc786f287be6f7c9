//! The kinds of component. These layouts end with 1.21.11 or earlier.

use super::*;

/// A kind of component.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotComponentTypeV1_21_11 {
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
    UseEffects,
    #[wire(value = 6)]
    CustomName,
    #[wire(value = 7)]
    MinimumAttackCharge,
    #[wire(value = 8)]
    DamageType,
    #[wire(value = 9)]
    ItemName,
    #[wire(value = 10)]
    ItemModel,
    #[wire(value = 11)]
    Lore,
    #[wire(value = 12)]
    Rarity,
    #[wire(value = 13)]
    Enchantments,
    #[wire(value = 14)]
    CanPlaceOn,
    #[wire(value = 15)]
    CanBreak,
    #[wire(value = 16)]
    AttributeModifiers,
    #[wire(value = 17)]
    CustomModelData,
    #[wire(value = 18)]
    TooltipDisplay,
    #[wire(value = 19)]
    RepairCost,
    #[wire(value = 20)]
    CreativeSlotLock,
    #[wire(value = 21)]
    EnchantmentGlintOverride,
    #[wire(value = 22)]
    IntangibleProjectile,
    #[wire(value = 23)]
    Food,
    #[wire(value = 24)]
    Consumable,
    #[wire(value = 25)]
    UseRemainder,
    #[wire(value = 26)]
    UseCooldown,
    #[wire(value = 27)]
    DamageResistant,
    #[wire(value = 28)]
    Tool,
    #[wire(value = 29)]
    Weapon,
    #[wire(value = 30)]
    AttackRange,
    #[wire(value = 31)]
    Enchantable,
    #[wire(value = 32)]
    Equippable,
    #[wire(value = 33)]
    Repairable,
    #[wire(value = 34)]
    Glider,
    #[wire(value = 35)]
    TooltipStyle,
    #[wire(value = 36)]
    DeathProtection,
    #[wire(value = 37)]
    BlocksAttacks,
    #[wire(value = 38)]
    PiercingWeapon,
    #[wire(value = 39)]
    KineticWeapon,
    #[wire(value = 40)]
    SwingAnimation,
    #[wire(value = 41)]
    StoredEnchantments,
    #[wire(value = 42)]
    DyedColor,
    #[wire(value = 43)]
    MapColor,
    #[wire(value = 44)]
    MapId,
    #[wire(value = 45)]
    MapDecorations,
    #[wire(value = 46)]
    MapPostProcessing,
    #[wire(value = 47)]
    ChargedProjectiles,
    #[wire(value = 48)]
    BundleContents,
    #[wire(value = 49)]
    PotionContents,
    #[wire(value = 50)]
    PotionDurationScale,
    #[wire(value = 51)]
    SuspiciousStewEffects,
    #[wire(value = 52)]
    WritableBookContent,
    #[wire(value = 53)]
    WrittenBookContent,
    #[wire(value = 54)]
    Trim,
    #[wire(value = 55)]
    DebugStickState,
    #[wire(value = 56)]
    EntityData,
    #[wire(value = 57)]
    BucketEntityData,
    #[wire(value = 58)]
    BlockEntityData,
    #[wire(value = 59)]
    Instrument,
    #[wire(value = 60)]
    ProvidesTrimMaterial,
    #[wire(value = 61)]
    OminousBottleAmplifier,
    #[wire(value = 62)]
    JukeboxPlayable,
    #[wire(value = 63)]
    ProvidesBannerPatterns,
    #[wire(value = 64)]
    Recipes,
    #[wire(value = 65)]
    LodestoneTracker,
    #[wire(value = 66)]
    FireworkExplosion,
    #[wire(value = 67)]
    Fireworks,
    #[wire(value = 68)]
    Profile,
    #[wire(value = 69)]
    NoteBlockSound,
    #[wire(value = 70)]
    BannerPatterns,
    #[wire(value = 71)]
    BaseColor,
    #[wire(value = 72)]
    PotDecorations,
    #[wire(value = 73)]
    Container,
    #[wire(value = 74)]
    BlockState,
    #[wire(value = 75)]
    Bees,
    #[wire(value = 76)]
    Lock,
    #[wire(value = 77)]
    ContainerLoot,
    #[wire(value = 78)]
    BreakSound,
    #[wire(value = 79)]
    VillagerVariant,
    #[wire(value = 80)]
    WolfVariant,
    #[wire(value = 81)]
    WolfSoundVariant,
    #[wire(value = 82)]
    WolfCollar,
    #[wire(value = 83)]
    FoxVariant,
    #[wire(value = 84)]
    SalmonSize,
    #[wire(value = 85)]
    ParrotVariant,
    #[wire(value = 86)]
    TropicalFishPattern,
    #[wire(value = 87)]
    TropicalFishBaseColor,
    #[wire(value = 88)]
    TropicalFishPatternColor,
    #[wire(value = 89)]
    MooshroomVariant,
    #[wire(value = 90)]
    RabbitVariant,
    #[wire(value = 91)]
    PigVariant,
    #[wire(value = 92)]
    CowVariant,
    #[wire(value = 93)]
    ChickenVariant,
    #[wire(value = 94)]
    ZombieNautilusVariant,
    #[wire(value = 95)]
    FrogVariant,
    #[wire(value = 96)]
    HorseVariant,
    #[wire(value = 97)]
    PaintingVariant,
    #[wire(value = 98)]
    LlamaVariant,
    #[wire(value = 99)]
    AxolotlVariant,
    #[wire(value = 100)]
    CatVariant,
    #[wire(value = 101)]
    CatCollar,
    #[wire(value = 102)]
    SheepColor,
    #[wire(value = 103)]
    ShulkerColor,
    #[wire(other)]
    Other(i32),
}

/// A kind of component.
#[cfg(all(since = "1.21.5", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotComponentTypeV1_21_9 {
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
    TooltipDisplay,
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
    Consumable,
    #[wire(value = 22)]
    UseRemainder,
    #[wire(value = 23)]
    UseCooldown,
    #[wire(value = 24)]
    DamageResistant,
    #[wire(value = 25)]
    Tool,
    #[wire(value = 26)]
    Weapon,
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
    BlocksAttacks,
    #[wire(value = 34)]
    StoredEnchantments,
    #[wire(value = 35)]
    DyedColor,
    #[wire(value = 36)]
    MapColor,
    #[wire(value = 37)]
    MapId,
    #[wire(value = 38)]
    MapDecorations,
    #[wire(value = 39)]
    MapPostProcessing,
    #[wire(value = 40)]
    ChargedProjectiles,
    #[wire(value = 41)]
    BundleContents,
    #[wire(value = 42)]
    PotionContents,
    #[wire(value = 43)]
    PotionDurationScale,
    #[wire(value = 44)]
    SuspiciousStewEffects,
    #[wire(value = 45)]
    WritableBookContent,
    #[wire(value = 46)]
    WrittenBookContent,
    #[wire(value = 47)]
    Trim,
    #[wire(value = 48)]
    DebugStickState,
    #[wire(value = 49)]
    EntityData,
    #[wire(value = 50)]
    BucketEntityData,
    #[wire(value = 51)]
    BlockEntityData,
    #[wire(value = 52)]
    Instrument,
    #[wire(value = 53)]
    ProvidesTrimMaterial,
    #[wire(value = 54)]
    OminousBottleAmplifier,
    #[wire(value = 55)]
    JukeboxPlayable,
    #[wire(value = 56)]
    ProvidesBannerPatterns,
    #[wire(value = 57)]
    Recipes,
    #[wire(value = 58)]
    LodestoneTracker,
    #[wire(value = 59)]
    FireworkExplosion,
    #[wire(value = 60)]
    Fireworks,
    #[wire(value = 61)]
    Profile,
    #[wire(value = 62)]
    NoteBlockSound,
    #[wire(value = 63)]
    BannerPatterns,
    #[wire(value = 64)]
    BaseColor,
    #[wire(value = 65)]
    PotDecorations,
    #[wire(value = 66)]
    Container,
    #[wire(value = 67)]
    BlockState,
    #[wire(value = 68)]
    Bees,
    #[wire(value = 69)]
    Lock,
    #[wire(value = 70)]
    ContainerLoot,
    #[wire(value = 71)]
    BreakSound,
    #[wire(value = 72)]
    VillagerVariant,
    #[wire(value = 73)]
    WolfVariant,
    #[wire(value = 74)]
    WolfSoundVariant,
    #[wire(value = 75)]
    WolfCollar,
    #[wire(value = 76)]
    FoxVariant,
    #[wire(value = 77)]
    SalmonSize,
    #[wire(value = 78)]
    ParrotVariant,
    #[wire(value = 79)]
    TropicalFishPattern,
    #[wire(value = 80)]
    TropicalFishBaseColor,
    #[wire(value = 81)]
    TropicalFishPatternColor,
    #[wire(value = 82)]
    MooshroomVariant,
    #[wire(value = 83)]
    RabbitVariant,
    #[wire(value = 84)]
    PigVariant,
    #[wire(value = 85)]
    CowVariant,
    #[wire(value = 86)]
    ChickenVariant,
    #[wire(value = 87)]
    FrogVariant,
    #[wire(value = 88)]
    HorseVariant,
    #[wire(value = 89)]
    PaintingVariant,
    #[wire(value = 90)]
    LlamaVariant,
    #[wire(value = 91)]
    AxolotlVariant,
    #[wire(value = 92)]
    CatVariant,
    #[wire(value = 93)]
    CatCollar,
    #[wire(value = 94)]
    SheepColor,
    #[wire(value = 95)]
    ShulkerColor,
    #[wire(other)]
    Other(i32),
}
