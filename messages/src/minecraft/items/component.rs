//! The components of items.

use super::*;

/// A component of an item, such as its name or its enchantments.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotComponent<'a> {
    #[wire(var_i32)]
    pub r#type: Derived,
    #[wire(select = r#type)]
    pub data: SlotComponentData<'a>,
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum SlotComponentData<'a> {
    #[wire(case = 0)]
    CustomData(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 1)]
    MaxStackSize(#[wire(var_i32)] i32),
    #[wire(case = 2)]
    MaxDamage(#[wire(var_i32)] i32),
    #[wire(case = 3)]
    Damage(#[wire(var_i32)] i32),
    #[wire(case = 4)]
    Unbreakable,
    #[wire(case = 5)]
    UseEffects {
        #[wire(u8, name = "can_sprint")]
        can_sprint: bool,
        #[wire(u8, name = "interact_vibrations")]
        interact_vibrations: bool,
        #[wire(f32, name = "speed_multiplier")]
        speed_multiplier: f32,
    },
    #[wire(case = 6)]
    CustomName(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 7)]
    MinimumAttackCharge(#[wire(f32)] f32),
    #[wire(case = 8)]
    DamageType(#[wire(select = u8)] SlotComponentDamageType<'a>),
    #[wire(case = 9)]
    ItemName(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 10)]
    ItemModel(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 11)]
    Lore(#[wire(select = u8, count = var_i32)] &'a [NbtValue<'a>]),
    #[wire(case = 12)]
    Rarity(#[wire(var_i32)] SlotComponentRarity),
    #[wire(case = 13)]
    Enchantments(#[wire(count = var_i32)] &'a [SlotComponentEnchantments]),
    #[wire(case = 14)]
    CanPlaceOn {
        #[wire(count = var_i32)]
        predicates: &'a [ItemBlockPredicate<'a>],
    },
    #[wire(case = 15)]
    CanBreak {
        #[wire(count = var_i32)]
        predicates: &'a [ItemBlockPredicate<'a>],
    },
    #[wire(case = 16)]
    AttributeModifiers(#[wire(count = var_i32)] &'a [SlotComponentAttributeModifiers<'a>]),
    #[wire(case = 17)]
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
    #[wire(case = 18)]
    TooltipDisplay {
        #[wire(u8)]
        hide_tooltip: bool,
        #[wire(var_i32, count = var_i32)]
        hidden_components: &'a [i32],
    },
    #[wire(case = 19)]
    RepairCost(#[wire(var_i32)] i32),
    #[wire(case = 20)]
    CreativeSlotLock,
    #[wire(case = 21)]
    EnchantmentGlintOverride(#[wire(u8)] bool),
    #[wire(case = 22)]
    IntangibleProjectile(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 23)]
    Food {
        #[wire(var_i32)]
        nutrition: i32,
        #[wire(f32)]
        saturation_modifier: f32,
        #[wire(u8)]
        can_always_eat: bool,
    },
    #[wire(case = 24)]
    Consumable {
        #[wire(f32, name = "consume_seconds")]
        consume_seconds: f32,
        #[wire(var_i32)]
        animation: SlotComponentConsumableAnimation,
        #[wire(select = var_i32)]
        sound: ItemSoundHolder<'a>,
        #[wire(u8, name = "makes_particles")]
        makes_particles: bool,
        #[wire(count = var_i32)]
        effects: &'a [ItemConsumeEffect<'a>],
    },
    #[wire(case = 25)]
    UseRemainder(ItemStackTemplate<'a>),
    #[wire(case = 26)]
    UseCooldown {
        #[wire(f32)]
        seconds: f32,
        #[wire(utf8, size = var_i32, when = u8)]
        cooldown_group: Option<&'a str>,
    },
    #[wire(case = 27)]
    DamageResistant(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 28)]
    Tool {
        #[wire(count = var_i32)]
        rules: &'a [SlotComponentToolRules<'a>],
        #[wire(f32)]
        default_mining_speed: f32,
        #[wire(var_i32)]
        damage_per_block: i32,
        #[wire(u8)]
        can_destroy_blocks_in_creative: bool,
    },
    #[wire(case = 29)]
    Weapon {
        #[wire(var_i32)]
        item_damage_per_attack: i32,
        #[wire(f32)]
        disable_blocking_for_seconds: f32,
    },
    #[wire(case = 30)]
    AttackRange {
        #[wire(f32)]
        min_range: f32,
        #[wire(f32)]
        max_range: f32,
        #[wire(f32)]
        min_creative_range: f32,
        #[wire(f32)]
        max_creative_range: f32,
        #[wire(f32)]
        hitbox_margin: f32,
        #[wire(f32)]
        mob_factor: f32,
    },
    #[wire(case = 31)]
    Enchantable(#[wire(var_i32)] i32),
    #[wire(case = 32)]
    Equippable {
        #[wire(var_i32)]
        slot: SlotComponentEquippableSlot,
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
        #[wire(u8)]
        equip_on_interact: bool,
        #[wire(u8)]
        shearable: bool,
        #[wire(select = var_i32)]
        shearing_sound: ItemSoundHolder<'a>,
    },
    #[wire(case = 33)]
    Repairable { items: IdSet<'a> },
    #[wire(case = 34)]
    Glider,
    #[wire(case = 35)]
    TooltipStyle(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 36)]
    DeathProtection {
        #[wire(count = var_i32)]
        effects: &'a [ItemConsumeEffect<'a>],
    },
    #[wire(case = 37)]
    BlocksAttacks {
        #[wire(f32)]
        block_delay_seconds: f32,
        #[wire(f32)]
        disable_cooldown_scale: f32,
        #[wire(count = var_i32)]
        damage_reductions: &'a [SlotComponentBlocksAttacksDamageReductions<'a>],
        item_damage: SlotComponentBlocksAttacksItemDamage,
        #[wire(utf8, size = var_i32, when = u8)]
        bypassed_by: Option<&'a str>,
        #[wire(select = var_i32, when = u8)]
        block_sound: Option<ItemSoundHolder<'a>>,
        #[wire(select = var_i32, when = u8)]
        disable_sound: Option<ItemSoundHolder<'a>>,
    },
    #[wire(case = 38)]
    PiercingWeapon {
        #[wire(u8)]
        deals_knockback: bool,
        #[wire(u8)]
        dismounts: bool,
        #[wire(select = var_i32, when = u8)]
        sound: Option<ItemSoundHolder<'a>>,
        #[wire(select = var_i32, when = u8)]
        hit_sound: Option<ItemSoundHolder<'a>>,
    },
    #[wire(case = 39)]
    KineticWeapon {
        #[wire(var_i32)]
        contact_cooldown_ticks: i32,
        #[wire(var_i32)]
        delay_ticks: i32,
        #[wire(when = u8)]
        dismount_conditions: Option<KineticWeaponCondition>,
        #[wire(when = u8)]
        knockback_conditions: Option<KineticWeaponCondition>,
        #[wire(when = u8)]
        damage_conditions: Option<KineticWeaponCondition>,
        #[wire(f32)]
        forward_movement: f32,
        #[wire(f32)]
        damage_multiplier: f32,
        #[wire(select = var_i32, when = u8)]
        sound: Option<ItemSoundHolder<'a>>,
        #[wire(select = var_i32, when = u8)]
        hit_sound: Option<ItemSoundHolder<'a>>,
    },
    #[wire(case = 40)]
    SwingAnimation {
        #[wire(var_i32)]
        r#type: SlotComponentSwingAnimationType,
        #[wire(var_i32)]
        duration: i32,
    },
    #[wire(case = 41)]
    AdditionalTradeCost(#[wire(var_i32)] i32),
    #[wire(case = 42)]
    StoredEnchantments {
        #[wire(count = var_i32)]
        enchantments: &'a [SlotComponentEnchantments],
    },
    #[wire(case = 43)]
    Dye(#[wire(var_i32)] DyeColor),
    #[wire(case = 44)]
    DyedColor(#[wire(i32)] i32),
    #[wire(case = 45)]
    MapColor(#[wire(i32)] i32),
    #[wire(case = 46)]
    MapId(#[wire(var_i32)] i32),
    #[wire(case = 47)]
    MapDecorations(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 48)]
    MapPostProcessing(#[wire(var_i32)] i32),
    #[wire(case = 49)]
    ChargedProjectiles {
        #[wire(count = var_i32)]
        projectiles: &'a [ItemStackTemplate<'a>],
    },
    #[wire(case = 50)]
    BundleContents {
        #[wire(count = var_i32)]
        contents: &'a [ItemStackTemplate<'a>],
    },
    #[wire(case = 51)]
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
    #[wire(case = 52)]
    PotionDurationScale(#[wire(f32)] f32),
    #[wire(case = 53)]
    SuspiciousStewEffects {
        #[wire(count = var_i32)]
        effects: &'a [SlotComponentSuspiciousStewEffectsEntry],
    },
    #[wire(case = 54)]
    WritableBookContent {
        #[wire(count = var_i32)]
        pages: &'a [ItemBookPage<'a>],
    },
    #[wire(case = 55)]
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
    #[wire(case = 56)]
    Trim {
        #[wire(select = var_i32)]
        material: SlotComponentTrimMaterial<'a>,
        #[wire(select = var_i32)]
        pattern: SlotComponentTrimPattern<'a>,
    },
    #[wire(case = 57)]
    DebugStickState(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 58)]
    EntityData {
        #[wire(var_i32)]
        r#type: i32,
        #[wire(select = u8)]
        data: NbtValue<'a>,
    },
    #[wire(case = 59)]
    BucketEntityData(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 60)]
    BlockEntityData {
        #[wire(var_i32)]
        r#type: i32,
        #[wire(select = u8)]
        data: NbtValue<'a>,
    },
    #[wire(case = 61)]
    Instrument {
        #[wire(select = u8)]
        data: SlotComponentInstrumentData<'a>,
    },
    #[wire(case = 62)]
    ProvidesTrimMaterial {
        #[wire(select = u8)]
        material: SlotComponentProvidesTrimMaterialKind<'a>,
    },
    #[wire(case = 63)]
    OminousBottleAmplifier(#[wire(var_i32)] i32),
    #[wire(case = 64)]
    JukeboxPlayable {
        #[wire(select = u8)]
        song: SlotComponentJukeboxPlayableSong<'a>,
    },
    #[wire(case = 65)]
    ProvidesBannerPatterns(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 66)]
    Recipes(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 67)]
    LodestoneTracker {
        #[wire(when = u8)]
        global_position: Option<GlobalPos<'a>>,
        #[wire(u8)]
        tracked: bool,
    },
    #[wire(case = 68)]
    FireworkExplosion(ItemFireworkExplosion<'a>),
    #[wire(case = 69)]
    Fireworks {
        #[wire(var_i32)]
        flight_duration: i32,
        #[wire(count = var_i32)]
        explosions: &'a [ItemFireworkExplosion<'a>],
    },
    #[wire(case = 70)]
    Profile(ResolvableProfile<'a>),
    #[wire(case = 71)]
    NoteBlockSound(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 72)]
    BannerPatterns {
        #[wire(count = var_i32)]
        layers: &'a [BannerPatternLayer<'a>],
    },
    #[wire(case = 73)]
    BaseColor(#[wire(var_i32)] DyeColor),
    #[wire(case = 74)]
    PotDecorations {
        #[wire(var_i32, count = var_i32)]
        decorations: &'a [i32],
    },
    #[wire(case = 75)]
    Container {
        #[wire(count = var_i32, each(when = u8))]
        contents: &'a [Option<ItemStackTemplate<'a>>],
    },
    #[wire(case = 76)]
    BlockState {
        #[wire(count = var_i32)]
        properties: &'a [SlotComponentBlockStateProperties<'a>],
    },
    #[wire(case = 77)]
    Bees(#[wire(count = var_i32)] &'a [SlotComponentBees<'a>]),
    #[wire(case = 78)]
    Lock(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 79)]
    ContainerLoot(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 80)]
    BreakSound(#[wire(select = var_i32)] ItemSoundHolder<'a>),
    #[wire(case = 81)]
    VillagerVariant(#[wire(var_i32)] i32),
    #[wire(case = 82)]
    WolfVariant(#[wire(var_i32)] i32),
    #[wire(case = 83)]
    WolfSoundVariant(#[wire(var_i32)] i32),
    #[wire(case = 84)]
    WolfCollar(#[wire(var_i32)] DyeColor),
    #[wire(case = 85)]
    FoxVariant(#[wire(var_i32)] i32),
    #[wire(case = 86)]
    SalmonSize(#[wire(var_i32)] i32),
    #[wire(case = 87)]
    ParrotVariant(#[wire(var_i32)] i32),
    #[wire(case = 88)]
    TropicalFishPattern(#[wire(var_i32)] i32),
    #[wire(case = 89)]
    TropicalFishBaseColor(#[wire(var_i32)] DyeColor),
    #[wire(case = 90)]
    TropicalFishPatternColor(#[wire(var_i32)] DyeColor),
    #[wire(case = 91)]
    MooshroomVariant(#[wire(var_i32)] i32),
    #[wire(case = 92)]
    RabbitVariant(#[wire(var_i32)] i32),
    #[wire(case = 93)]
    PigVariant(#[wire(var_i32)] i32),
    #[wire(case = 94)]
    PigSoundVariant(#[wire(var_i32)] i32),
    #[wire(case = 95)]
    CowVariant(#[wire(var_i32)] i32),
    #[wire(case = 96)]
    CowSoundVariant(#[wire(var_i32)] i32),
    #[wire(case = 97)]
    ChickenVariant(#[wire(select = var_i32)] SlotComponentChickenVariant<'a>),
    #[wire(case = 98)]
    ChickenSoundVariant(#[wire(select = var_i32)] SlotComponentChickenVariant<'a>),
    #[wire(case = 99)]
    ZombieNautilusVariant(#[wire(select = var_i32)] SlotComponentChickenVariant<'a>),
    #[wire(case = 100)]
    FrogVariant(#[wire(var_i32)] i32),
    #[wire(case = 101)]
    HorseVariant(#[wire(var_i32)] i32),
    #[wire(case = 102)]
    PaintingVariant(#[wire(select = var_i32)] SlotComponentPaintingVariant<'a>),
    #[wire(case = 103)]
    LlamaVariant(#[wire(var_i32)] i32),
    #[wire(case = 104)]
    AxolotlVariant(#[wire(var_i32)] i32),
    #[wire(case = 105)]
    CatVariant(#[wire(var_i32)] i32),
    #[wire(case = 106)]
    CatSoundVariant(#[wire(var_i32)] i32),
    #[wire(case = 107)]
    CatCollar(#[wire(var_i32)] DyeColor),
    #[wire(case = 108)]
    SheepColor(#[wire(var_i32)] DyeColor),
    #[wire(case = 109)]
    ShulkerColor(#[wire(var_i32)] DyeColor),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum SlotComponentDamageType<'a> {
    #[wire(case = 0)]
    NoHolder(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 1)]
    Holder(#[wire(select = var_i32)] SlotComponentDamageTypeHolder<'a>),
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum SlotComponentDamageTypeHolder<'a> {
    #[wire(case = 0)]
    Inline(DamageTypeData<'a>),
    #[wire(default)]
    IdPlusOne(#[wire(selector)] i32),
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotComponentRarity {
    #[wire(value = 0)]
    Common,
    #[wire(value = 1)]
    Uncommon,
    #[wire(value = 2)]
    Rare,
    #[wire(value = 3)]
    Epic,
    #[wire(other)]
    Other(i32),
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotComponentEnchantments {
    #[wire(var_i32)]
    pub id: i32,
    #[wire(var_i32)]
    pub level: i32,
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotComponentAttributeModifiers<'a> {
    #[wire(var_i32)]
    pub type_id: i32,
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(f64)]
    pub value: f64,
    #[wire(var_i32)]
    pub operation: SlotComponentAttributeModifiersOperation,
    #[wire(var_i32)]
    pub slot: SlotComponentAttributeModifiersSlot,
    pub display: SlotComponentAttributeModifiersDisplay<'a>,
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotComponentAttributeModifiersOperation {
    #[wire(value = 0)]
    Add,
    #[wire(value = 1)]
    MultiplyBase,
    #[wire(value = 2)]
    MultiplyTotal,
    #[wire(other)]
    Other(i32),
}

#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotComponentAttributeModifiersSlot {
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
    #[wire(value = 10)]
    Saddle,
    #[wire(other)]
    Other(i32),
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum SlotComponentAttributeModifiersDisplay<'a> {
    #[wire(case = 0)]
    Default,
    #[wire(case = 1)]
    Hidden,
    #[wire(case = 2)]
    Override(#[wire(select = u8)] NbtValue<'a>),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotComponentConsumableAnimation {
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
    #[wire(value = 10)]
    Bundle,
    #[wire(other)]
    Other(i32),
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotComponentToolRules<'a> {
    pub blocks: IdSet<'a>,
    #[wire(f32, when = u8)]
    pub speed: Option<f32>,
    #[wire(u8, when = u8)]
    pub correct_drop_for_blocks: Option<bool>,
}

#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotComponentEquippableSlot {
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
    #[wire(value = 7)]
    Saddle,
    #[wire(other)]
    Other(i32),
}

#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotComponentBlocksAttacksDamageReductions<'a> {
    #[wire(f32)]
    pub horizontal_blocking_angle: f32,
    #[wire(when = u8)]
    pub r#type: Option<IdSet<'a>>,
    #[wire(f32)]
    pub base: f32,
    #[wire(f32)]
    pub factor: f32,
}

#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotComponentBlocksAttacksItemDamage {
    #[wire(f32)]
    pub threshold: f32,
    #[wire(f32)]
    pub base: f32,
    #[wire(f32)]
    pub factor: f32,
}

#[cfg(since = "1.21.11")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotComponentSwingAnimationType {
    #[wire(value = 0)]
    None,
    #[wire(value = 1)]
    Whack,
    #[wire(value = 2)]
    Stab,
    #[wire(other)]
    Other(i32),
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotComponentSuspiciousStewEffectsEntry {
    #[wire(var_i32)]
    pub effect: i32,
    #[wire(var_i32)]
    pub duration: i32,
}

#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum SlotComponentTrimMaterial<'a> {
    #[wire(case = 0)]
    Inline(ArmorTrimMaterial<'a>),
    #[wire(default)]
    IdPlusOne(#[wire(selector)] i32),
}

#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum SlotComponentInstrumentData<'a> {
    #[wire(case = 0)]
    NoHolder(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 1)]
    Holder(#[wire(select = var_i32)] SlotComponentInstrumentHolder<'a>),
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum SlotComponentInstrumentHolder<'a> {
    #[wire(case = 0)]
    Inline(InstrumentData<'a>),
    #[wire(default)]
    IdPlusOne(#[wire(selector)] i32),
}

#[cfg(since = "1.21.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum SlotComponentProvidesTrimMaterialKind<'a> {
    #[wire(case = 0)]
    NoHolder(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 1)]
    Holder(#[wire(select = var_i32)] SlotComponentTrimMaterial<'a>),
}

#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum SlotComponentJukeboxPlayableSong<'a> {
    #[wire(case = 0)]
    NoHolder(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 1)]
    Holder(#[wire(select = var_i32)] SlotComponentJukeboxPlayableHolder<'a>),
}

#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum SlotComponentJukeboxPlayableHolder<'a> {
    #[wire(case = 0)]
    Inline(JukeboxSongData<'a>),
    #[wire(default)]
    IdPlusOne(#[wire(selector)] i32),
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotComponentBlockStateProperties<'a> {
    #[wire(utf8, size = var_i32)]
    pub name: &'a str,
    #[wire(utf8, size = var_i32)]
    pub value: &'a str,
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotComponentBees<'a> {
    #[wire(select = u8)]
    pub nbt_data: NbtValue<'a>,
    #[wire(var_i32)]
    pub ticks_in_hive: i32,
    #[wire(var_i32)]
    pub min_ticks_in_hive: i32,
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum SlotComponentChickenVariant<'a> {
    #[wire(case = 0)]
    Inline(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(default)]
    IdPlusOne(#[wire(selector)] i32),
}
