//! The components of items. These layouts end with 1.21.1 or earlier.

use super::*;

/// A component of an item, such as its name or its enchantments.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
#[allow(clippy::large_enum_variant)]
pub enum SlotComponentV1_21<'a> {
    #[wire(case = 0)]
    CustomData(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 1)]
    MaxStackSize(#[wire(var_i32)] i32),
    #[wire(case = 2)]
    MaxDamage(#[wire(var_i32)] i32),
    #[wire(case = 3)]
    Damage(#[wire(var_i32)] i32),
    #[wire(case = 4)]
    Unbreakable(#[wire(u8)] bool),
    #[wire(case = 5)]
    CustomName(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 6)]
    ItemName(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 7)]
    Lore(#[wire(count = var_i32, each(select = u8, unless = 0))] &'a [Option<NbtValue<'a>>]),
    #[wire(case = 8)]
    Rarity(#[wire(var_i32)] SlotComponentRarity),
    #[wire(case = 9)]
    Enchantments {
        #[wire(count = var_i32)]
        enchantments: &'a [SlotComponentEnchantments],
        #[wire(u8)]
        show_tooltip: bool,
    },
    #[wire(case = 10)]
    CanPlaceOn {
        #[wire(count = var_i32)]
        predicates: &'a [ItemBlockPredicateV1_20_5<'a>],
        #[wire(u8)]
        show_tooltip: bool,
    },
    #[wire(case = 11)]
    CanBreak {
        #[wire(count = var_i32)]
        predicates: &'a [ItemBlockPredicateV1_20_5<'a>],
        #[wire(u8)]
        show_tooltip: bool,
    },
    #[wire(case = 12)]
    AttributeModifiers {
        #[wire(count = var_i32)]
        attributes: &'a [SlotComponentAttributeModifiersAttributes<'a>],
        #[wire(u8)]
        show_tooltip: bool,
    },
    #[wire(case = 13)]
    CustomModelData(#[wire(var_i32)] i32),
    #[wire(case = 14)]
    HideAdditionalTooltip,
    #[wire(case = 15)]
    HideTooltip,
    #[wire(case = 16)]
    RepairCost(#[wire(var_i32)] i32),
    #[wire(case = 17)]
    CreativeSlotLock,
    #[wire(case = 18)]
    EnchantmentGlintOverride(#[wire(u8)] bool),
    #[wire(case = 19)]
    IntangibleProjectile(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 20)]
    Food {
        #[wire(var_i32)]
        nutrition: i32,
        #[wire(f32)]
        saturation_modifier: f32,
        #[wire(u8)]
        can_always_eat: bool,
        #[wire(f32)]
        seconds_to_eat: f32,
        using_converts_to: SlotV1_21<'a>,
        #[wire(count = var_i32)]
        effects: &'a [SlotComponentFoodEffects],
    },
    #[wire(case = 21)]
    FireResistant,
    #[wire(case = 22)]
    Tool {
        #[wire(count = var_i32)]
        rules: &'a [SlotComponentToolRules<'a>],
        #[wire(f32)]
        default_mining_speed: f32,
        #[wire(var_i32)]
        damage_per_block: i32,
    },
    #[wire(case = 23)]
    StoredEnchantments {
        #[wire(count = var_i32)]
        enchantments: &'a [SlotComponentEnchantments],
        #[wire(u8)]
        show_in_tooltip: bool,
    },
    #[wire(case = 24)]
    DyedColor {
        #[wire(i32)]
        color: i32,
        #[wire(u8)]
        show_tooltip: bool,
    },
    #[wire(case = 25)]
    MapColor(#[wire(i32)] i32),
    #[wire(case = 26)]
    MapId(#[wire(var_i32)] i32),
    #[wire(case = 27)]
    MapDecorations(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 28)]
    MapPostProcessing(#[wire(var_i32)] i32),
    #[wire(case = 29)]
    ChargedProjectiles {
        #[wire(count = var_i32)]
        projectiles: &'a [SlotV1_21<'a>],
    },
    #[wire(case = 30)]
    BundleContents {
        #[wire(count = var_i32)]
        contents: &'a [SlotV1_21<'a>],
    },
    #[wire(case = 31)]
    PotionContents {
        #[wire(var_i32, when = u8)]
        potion_id: Option<i32>,
        #[wire(i32, when = u8)]
        custom_color: Option<i32>,
        #[wire(count = var_i32)]
        custom_effects: &'a [ItemPotionEffect<'a>],
        #[wire(utf8, size = var_i32, when = u8)]
        custom_name: Option<&'a str>,
    },
    #[wire(case = 32)]
    SuspiciousStewEffects {
        #[wire(count = var_i32)]
        effects: &'a [SlotComponentSuspiciousStewEffectsEntry],
    },
    #[wire(case = 33)]
    WritableBookContent {
        #[wire(count = var_i32)]
        pages: &'a [ItemBookPage<'a>],
    },
    #[wire(case = 34)]
    WrittenBookContent {
        #[wire(utf8, size = var_i32)]
        raw_title: &'a str,
        #[wire(utf8, size = var_i32, when = u8)]
        filtered_title: Option<&'a str>,
        #[wire(utf8, size = var_i32)]
        author: &'a str,
        #[wire(var_i32)]
        generation: i32,
        #[wire(count = var_i32)]
        pages: &'a [ItemWrittenBookPage<'a>],
        #[wire(u8)]
        resolved: bool,
    },
    #[wire(case = 35)]
    Trim {
        #[wire(select = var_i32)]
        material: SlotComponentTrimMaterialV1_21_4<'a>,
        #[wire(select = var_i32)]
        pattern: SlotComponentTrimPatternV1_21_4<'a>,
        #[wire(u8)]
        show_in_tooltip: bool,
    },
    #[wire(case = 36)]
    DebugStickState(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 37)]
    EntityData(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 38)]
    BucketEntityData(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 39)]
    BlockEntityData(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 40)]
    Instrument(#[wire(select = var_i32)] SlotComponentInstrumentHolder<'a>),
    #[wire(case = 41)]
    OminousBottleAmplifier(#[wire(var_i32)] i32),
    #[wire(case = 42)]
    JukeboxPlayable {
        #[wire(select = u8)]
        song: SlotComponentJukeboxPlayableSong<'a>,
        #[wire(u8)]
        show_in_tooltip: bool,
    },
    #[wire(case = 43)]
    Recipes(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 44)]
    LodestoneTracker {
        #[wire(when = u8)]
        global_position: Option<SlotComponentLodestoneTrackerGlobalPosition<'a>>,
        #[wire(u8)]
        tracked: bool,
    },
    #[wire(case = 45)]
    FireworkExplosion(ItemFireworkExplosion<'a>),
    #[wire(case = 46)]
    Fireworks {
        #[wire(var_i32)]
        flight_duration: i32,
        #[wire(count = var_i32)]
        explosions: &'a [ItemFireworkExplosion<'a>],
    },
    #[wire(case = 47)]
    Profile {
        #[wire(utf8, size = var_i32, when = u8)]
        name: Option<&'a str>,
        #[wire(when = u8)]
        uuid: Option<Uuid>,
        #[wire(count = var_i32)]
        properties: &'a [GameProfileProperty<'a>],
    },
    #[wire(case = 48)]
    NoteBlockSound(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 49)]
    BannerPatterns {
        #[wire(count = var_i32)]
        layers: &'a [BannerPatternLayer<'a>],
    },
    #[wire(case = 50)]
    BaseColor(#[wire(var_i32)] i32),
    #[wire(case = 51)]
    PotDecorations {
        #[wire(var_i32, count = var_i32)]
        decorations: &'a [i32],
    },
    #[wire(case = 52)]
    Container {
        #[wire(count = var_i32)]
        contents: &'a [SlotV1_21<'a>],
    },
    #[wire(case = 53)]
    BlockState {
        #[wire(count = var_i32)]
        properties: &'a [SlotComponentBlockStatePropertiesV1_21<'a>],
    },
    #[wire(case = 54)]
    Bees(#[wire(count = var_i32)] &'a [SlotComponentBees<'a>]),
    #[wire(case = 55)]
    Lock(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 56)]
    ContainerLoot(#[wire(select = u8)] NbtValue<'a>),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

#[cfg(all(since = "1.20.5", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotComponentFoodEffects {
    #[wire(var_i32)]
    pub effect: i32,
    #[wire(f32)]
    pub probability: f32,
}

#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotComponentBlockStatePropertiesV1_21<'a> {
    #[wire(utf8, size = var_i32)]
    pub property: &'a str,
    #[wire(utf8, size = var_i32)]
    pub value: &'a str,
}
