//! The components of items. These layouts end with 1.21.4 or earlier.

use super::*;

/// A component of an item, such as its name or its enchantments.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
#[allow(clippy::large_enum_variant)]
pub enum SlotComponentV1_21_4<'a> {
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
    ItemModel(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 8)]
    Lore(#[wire(count = var_i32, each(select = u8, unless = 0))] &'a [Option<NbtValue<'a>>]),
    #[wire(case = 9)]
    Rarity(#[wire(var_i32)] SlotComponentRarity),
    #[wire(case = 10)]
    Enchantments {
        #[wire(count = var_i32)]
        enchantments: &'a [SlotComponentEnchantments],
        #[wire(u8)]
        show_tooltip: bool,
    },
    #[wire(case = 11)]
    CanPlaceOn {
        #[wire(count = var_i32)]
        predicates: &'a [ItemBlockPredicateV1_20_5<'a>],
        #[wire(u8)]
        show_tooltip: bool,
    },
    #[wire(case = 12)]
    CanBreak {
        #[wire(count = var_i32)]
        predicates: &'a [ItemBlockPredicateV1_20_5<'a>],
        #[wire(u8)]
        show_tooltip: bool,
    },
    #[wire(case = 13)]
    AttributeModifiers {
        #[wire(count = var_i32)]
        attributes: &'a [SlotComponentAttributeModifiersAttributes<'a>],
        #[wire(u8)]
        show_tooltip: bool,
    },
    #[wire(case = 14)]
    CustomModelData {
        #[wire(f32, count = var_i32)]
        floats: &'a [f32],
        #[wire(u8, count = var_i32)]
        flags: &'a [bool],
        #[wire(count = var_i32, each(utf8, size = var_i32))]
        strings: &'a [&'a str],
        #[wire(i32, count = var_i32)]
        colors: &'a [i32],
    },
    #[wire(case = 15)]
    HideAdditionalTooltip,
    #[wire(case = 16)]
    HideTooltip,
    #[wire(case = 17)]
    RepairCost(#[wire(var_i32)] i32),
    #[wire(case = 18)]
    CreativeSlotLock,
    #[wire(case = 19)]
    EnchantmentGlintOverride(#[wire(u8)] bool),
    #[wire(case = 20)]
    IntangibleProjectile(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 21)]
    Food {
        #[wire(var_i32)]
        nutrition: i32,
        #[wire(f32)]
        saturation_modifier: f32,
        #[wire(u8)]
        can_always_eat: bool,
    },
    #[wire(case = 22)]
    Consumable {
        #[wire(f32, name = "consume_seconds")]
        consume_seconds: f32,
        #[wire(var_i32)]
        animation: SlotComponentConsumableAnimationV1_21_4,
        #[wire(select = var_i32)]
        sound: ItemSoundHolder<'a>,
        #[wire(u8, name = "makes_particles")]
        makes_particles: bool,
        #[wire(count = var_i32)]
        effects: &'a [ItemConsumeEffect<'a>],
    },
    #[wire(case = 23)]
    UseRemainder(SlotV1_21_4<'a>),
    #[wire(case = 24)]
    UseCooldown {
        #[wire(f32)]
        seconds: f32,
        #[wire(utf8, size = var_i32, when = u8)]
        cooldown_group: Option<&'a str>,
    },
    #[wire(case = 25)]
    DamageResistant(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 26)]
    Tool {
        #[wire(count = var_i32)]
        rules: &'a [SlotComponentToolRules<'a>],
        #[wire(f32)]
        default_mining_speed: f32,
        #[wire(var_i32)]
        damage_per_block: i32,
    },
    #[wire(case = 27)]
    Enchantable(#[wire(var_i32)] i32),
    #[wire(case = 28)]
    Equippable {
        #[wire(var_i32)]
        slot: SlotComponentEquippableSlotV1_21_4,
        #[wire(select = var_i32)]
        sound: ItemSoundHolder<'a>,
        #[wire(utf8, size = var_i32, when = u8)]
        model: Option<&'a str>,
        #[wire(utf8, size = var_i32, when = u8)]
        camera_overlay: Option<&'a str>,
        #[wire(when = u8)]
        allowed_entities: Option<IdSet<'a>>,
        #[wire(u8)]
        dispensable: bool,
        #[wire(u8)]
        swappable: bool,
        #[wire(u8)]
        damageable: bool,
    },
    #[wire(case = 29)]
    Repairable { items: IdSet<'a> },
    #[wire(case = 30)]
    Glider,
    #[wire(case = 31)]
    TooltipStyle(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 32)]
    DeathProtection {
        #[wire(count = var_i32)]
        effects: &'a [ItemConsumeEffect<'a>],
    },
    #[wire(case = 33)]
    StoredEnchantments {
        #[wire(count = var_i32)]
        enchantments: &'a [SlotComponentEnchantments],
        #[wire(u8)]
        show_in_tooltip: bool,
    },
    #[wire(case = 34)]
    DyedColor {
        #[wire(i32)]
        color: i32,
        #[wire(u8)]
        show_tooltip: bool,
    },
    #[wire(case = 35)]
    MapColor(#[wire(i32)] i32),
    #[wire(case = 36)]
    MapId(#[wire(var_i32)] i32),
    #[wire(case = 37)]
    MapDecorations(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 38)]
    MapPostProcessing(#[wire(var_i32)] i32),
    #[wire(case = 39)]
    ChargedProjectiles {
        #[wire(count = var_i32)]
        projectiles: &'a [SlotV1_21_4<'a>],
    },
    #[wire(case = 40)]
    BundleContents {
        #[wire(count = var_i32)]
        contents: &'a [SlotV1_21_4<'a>],
    },
    #[wire(case = 41)]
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
    #[wire(case = 42)]
    SuspiciousStewEffects {
        #[wire(count = var_i32)]
        effects: &'a [SlotComponentSuspiciousStewEffectsEntry],
    },
    #[wire(case = 43)]
    WritableBookContent {
        #[wire(count = var_i32)]
        pages: &'a [ItemBookPage<'a>],
    },
    #[wire(case = 44)]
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
    #[wire(case = 45)]
    Trim {
        #[wire(select = var_i32)]
        material: SlotComponentTrimMaterialV1_21_4<'a>,
        #[wire(select = var_i32)]
        pattern: SlotComponentTrimPatternV1_21_4<'a>,
        #[wire(u8)]
        show_in_tooltip: bool,
    },
    #[wire(case = 46)]
    DebugStickState(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 47)]
    EntityData(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 48)]
    BucketEntityData(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 49)]
    BlockEntityData(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 50)]
    Instrument(#[wire(select = var_i32)] SlotComponentInstrumentHolder<'a>),
    #[wire(case = 51)]
    OminousBottleAmplifier(#[wire(var_i32)] i32),
    #[wire(case = 52)]
    JukeboxPlayable {
        #[wire(select = u8)]
        song: SlotComponentJukeboxPlayableSong<'a>,
        #[wire(u8)]
        show_in_tooltip: bool,
    },
    #[wire(case = 53)]
    Recipes(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 54)]
    LodestoneTracker {
        #[wire(when = u8)]
        global_position: Option<SlotComponentLodestoneTrackerGlobalPosition<'a>>,
        #[wire(u8)]
        tracked: bool,
    },
    #[wire(case = 55)]
    FireworkExplosion(ItemFireworkExplosion<'a>),
    #[wire(case = 56)]
    Fireworks {
        #[wire(var_i32)]
        flight_duration: i32,
        #[wire(count = var_i32)]
        explosions: &'a [ItemFireworkExplosion<'a>],
    },
    #[wire(case = 57)]
    Profile {
        #[wire(utf8, size = var_i32, when = u8)]
        name: Option<&'a str>,
        #[wire(when = u8)]
        uuid: Option<Uuid>,
        #[wire(count = var_i32)]
        properties: &'a [GameProfileProperty<'a>],
    },
    #[wire(case = 58)]
    NoteBlockSound(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 59)]
    BannerPatterns {
        #[wire(count = var_i32)]
        layers: &'a [BannerPatternLayer<'a>],
    },
    #[wire(case = 60)]
    BaseColor(#[wire(var_i32)] i32),
    #[wire(case = 61)]
    PotDecorations {
        #[wire(var_i32, count = var_i32)]
        decorations: &'a [i32],
    },
    #[wire(case = 62)]
    Container {
        #[wire(count = var_i32)]
        contents: &'a [SlotV1_21_4<'a>],
    },
    #[wire(case = 63)]
    BlockState {
        #[wire(count = var_i32)]
        properties: &'a [GameRule<'a>],
    },
    #[wire(case = 64)]
    Bees(#[wire(count = var_i32)] &'a [SlotComponentBees<'a>]),
    #[wire(case = 65)]
    Lock(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 66)]
    ContainerLoot(#[wire(select = u8)] NbtValue<'a>),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

#[cfg(all(since = "1.21", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotComponentAttributeModifiersAttributes<'a> {
    #[wire(var_i32)]
    pub type_id: i32,
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(f64)]
    pub value: f64,
    #[wire(var_i32)]
    pub operation: SlotComponentAttributeModifiersOperation,
    #[wire(var_i32)]
    pub slot: SlotComponentAttributeModifiersSlotV1_21_4,
}

#[cfg(all(since = "1.20.5", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotComponentAttributeModifiersSlotV1_21_4 {
    #[wire(value = 0)]
    Any,
    #[wire(value = 1)]
    MainHand,
    #[wire(value = 2)]
    OffHand,
    #[wire(value = 3)]
    Hand,
    #[wire(value = 4)]
    Feet,
    #[wire(value = 5)]
    Legs,
    #[wire(value = 6)]
    Chest,
    #[wire(value = 7)]
    Head,
    #[wire(value = 8)]
    Armor,
    #[wire(value = 9)]
    Body,
    #[wire(other)]
    Other(i32),
}

#[cfg(all(since = "1.21.3", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotComponentConsumableAnimationV1_21_4 {
    #[wire(value = 0)]
    None,
    #[wire(value = 1)]
    Eat,
    #[wire(value = 2)]
    Drink,
    #[wire(value = 3)]
    Block,
    #[wire(value = 4)]
    Bow,
    #[wire(value = 5)]
    Spear,
    #[wire(value = 6)]
    Crossbow,
    #[wire(value = 7)]
    Spyglass,
    #[wire(value = 8)]
    TootHorn,
    #[wire(value = 9)]
    Brush,
    #[wire(other)]
    Other(i32),
}

#[cfg(all(since = "1.21.3", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotComponentEquippableSlotV1_21_4 {
    #[wire(value = 0)]
    MainHand,
    #[wire(value = 1)]
    OffHand,
    #[wire(value = 2)]
    Feet,
    #[wire(value = 3)]
    Legs,
    #[wire(value = 4)]
    Chest,
    #[wire(value = 5)]
    Head,
    #[wire(value = 6)]
    Body,
    #[wire(other)]
    Other(i32),
}

#[cfg(all(since = "1.20.5", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum SlotComponentTrimMaterialV1_21_4<'a> {
    #[wire(case = 0)]
    Inline(ArmorTrimMaterialV1_20_5<'a>),
    #[wire(default)]
    IdPlusOne(#[wire(selector)] i32),
}

#[cfg(all(since = "1.20.5", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum SlotComponentTrimPatternV1_21_4<'a> {
    #[wire(case = 0)]
    Inline(ArmorTrimPatternV1_20_5<'a>),
    #[wire(default)]
    IdPlusOne(#[wire(selector)] i32),
}
