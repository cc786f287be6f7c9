//! The kinds of component.

use super::*;

/// A kind of component.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotComponentType {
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
    AdditionalTradeCost,
    #[wire(value = 42)]
    StoredEnchantments,
    #[wire(value = 43)]
    Dye,
    #[wire(value = 44)]
    DyedColor,
    #[wire(value = 45)]
    MapColor,
    #[wire(value = 46)]
    MapId,
    #[wire(value = 47)]
    MapDecorations,
    #[wire(value = 48)]
    MapPostProcessing,
    #[wire(value = 49)]
    ChargedProjectiles,
    #[wire(value = 50)]
    BundleContents,
    #[wire(value = 51)]
    PotionContents,
    #[wire(value = 52)]
    PotionDurationScale,
    #[wire(value = 53)]
    SuspiciousStewEffects,
    #[wire(value = 54)]
    WritableBookContent,
    #[wire(value = 55)]
    WrittenBookContent,
    #[wire(value = 56)]
    Trim,
    #[wire(value = 57)]
    DebugStickState,
    #[wire(value = 58)]
    EntityData,
    #[wire(value = 59)]
    BucketEntityData,
    #[wire(value = 60)]
    BlockEntityData,
    #[wire(value = 61)]
    Instrument,
    #[wire(value = 62)]
    ProvidesTrimMaterial,
    #[wire(value = 63)]
    OminousBottleAmplifier,
    #[wire(value = 64)]
    JukeboxPlayable,
    #[wire(value = 65)]
    ProvidesBannerPatterns,
    #[wire(value = 66)]
    Recipes,
    #[wire(value = 67)]
    LodestoneTracker,
    #[wire(value = 68)]
    FireworkExplosion,
    #[wire(value = 69)]
    Fireworks,
    #[wire(value = 70)]
    Profile,
    #[wire(value = 71)]
    NoteBlockSound,
    #[wire(value = 72)]
    BannerPatterns,
    #[wire(value = 73)]
    BaseColor,
    #[wire(value = 74)]
    PotDecorations,
    #[wire(value = 75)]
    Container,
    #[wire(value = 76)]
    BlockState,
    #[wire(value = 77)]
    Bees,
    #[wire(value = 78)]
    Lock,
    #[wire(value = 79)]
    ContainerLoot,
    #[wire(value = 80)]
    BreakSound,
    #[wire(value = 81)]
    VillagerVariant,
    #[wire(value = 82)]
    WolfVariant,
    #[wire(value = 83)]
    WolfSoundVariant,
    #[wire(value = 84)]
    WolfCollar,
    #[wire(value = 85)]
    FoxVariant,
    #[wire(value = 86)]
    SalmonSize,
    #[wire(value = 87)]
    ParrotVariant,
    #[wire(value = 88)]
    TropicalFishPattern,
    #[wire(value = 89)]
    TropicalFishBaseColor,
    #[wire(value = 90)]
    TropicalFishPatternColor,
    #[wire(value = 91)]
    MooshroomVariant,
    #[wire(value = 92)]
    RabbitVariant,
    #[wire(value = 93)]
    PigVariant,
    #[wire(value = 94)]
    PigSoundVariant,
    #[wire(value = 95)]
    CowVariant,
    #[wire(value = 96)]
    CowSoundVariant,
    #[wire(value = 97)]
    ChickenVariant,
    #[wire(value = 98)]
    ChickenSoundVariant,
    #[wire(value = 99)]
    ZombieNautilusVariant,
    #[wire(value = 100)]
    FrogVariant,
    #[wire(value = 101)]
    HorseVariant,
    #[wire(value = 102)]
    PaintingVariant,
    #[wire(value = 103)]
    LlamaVariant,
    #[wire(value = 104)]
    AxolotlVariant,
    #[wire(value = 105)]
    CatVariant,
    #[wire(value = 106)]
    CatSoundVariant,
    #[wire(value = 107)]
    CatCollar,
    #[wire(value = 108)]
    SheepColor,
    #[wire(value = 109)]
    ShulkerColor,
    #[wire(other)]
    Other(i32),
}
