//! The components of items. These layouts end with 1.21.11 or earlier.

use super::*;

/// A component of an item, such as its name or its enchantments.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct SlotComponentV1_21_11<'a> {
    #[wire(var_i32)]
    pub r#type: Derived,
    #[wire(select = r#type)]
    pub data: SlotComponentDataV1_21_11<'a>,
}

#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
#[allow(clippy::large_enum_variant)]
pub enum SlotComponentDataV1_21_11<'a> {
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
    DamageType(#[wire(select = u8)] SlotComponentDamageTypeV1_21_11<'a>),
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
        predicates: &'a [ItemBlockPredicateV1_21_11<'a>],
    },
    #[wire(case = 15)]
    CanBreak {
        #[wire(count = var_i32)]
        predicates: &'a [ItemBlockPredicateV1_21_11<'a>],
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
    UseRemainder(SlotV1_21_11<'a>),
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
    StoredEnchantments {
        #[wire(count = var_i32)]
        enchantments: &'a [SlotComponentEnchantments],
    },
    #[wire(case = 42)]
    DyedColor(#[wire(i32)] i32),
    #[wire(case = 43)]
    MapColor(#[wire(i32)] i32),
    #[wire(case = 44)]
    MapId(#[wire(var_i32)] i32),
    #[wire(case = 45)]
    MapDecorations(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 46)]
    MapPostProcessing(#[wire(var_i32)] i32),
    #[wire(case = 47)]
    ChargedProjectiles {
        #[wire(count = var_i32)]
        projectiles: &'a [SlotV1_21_11<'a>],
    },
    #[wire(case = 48)]
    BundleContents {
        #[wire(count = var_i32)]
        contents: &'a [SlotV1_21_11<'a>],
    },
    #[wire(case = 49)]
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
    #[wire(case = 50)]
    PotionDurationScale(#[wire(f32)] f32),
    #[wire(case = 51)]
    SuspiciousStewEffects {
        #[wire(count = var_i32)]
        effects: &'a [SlotComponentSuspiciousStewEffectsEntry],
    },
    #[wire(case = 52)]
    WritableBookContent {
        #[wire(count = var_i32)]
        pages: &'a [ItemBookPage<'a>],
    },
    #[wire(case = 53)]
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
    #[wire(case = 54)]
    Trim {
        #[wire(select = var_i32)]
        material: SlotComponentTrimMaterial<'a>,
        #[wire(select = var_i32)]
        pattern: SlotComponentTrimPattern<'a>,
    },
    #[wire(case = 55)]
    DebugStickState(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 56)]
    EntityData {
        #[wire(var_i32)]
        r#type: i32,
        #[wire(select = u8)]
        data: NbtValue<'a>,
    },
    #[wire(case = 57)]
    BucketEntityData(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 58)]
    BlockEntityData {
        #[wire(var_i32)]
        r#type: i32,
        #[wire(select = u8)]
        data: NbtValue<'a>,
    },
    #[wire(case = 59)]
    Instrument {
        #[wire(select = u8)]
        data: SlotComponentInstrumentData<'a>,
    },
    #[wire(case = 60)]
    ProvidesTrimMaterial {
        #[wire(select = u8)]
        material: SlotComponentProvidesTrimMaterialKind<'a>,
    },
    #[wire(case = 61)]
    OminousBottleAmplifier(#[wire(var_i32)] i32),
    #[wire(case = 62)]
    JukeboxPlayable {
        #[wire(select = u8)]
        song: SlotComponentJukeboxPlayableSong<'a>,
    },
    #[wire(case = 63)]
    ProvidesBannerPatterns(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 64)]
    Recipes(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 65)]
    LodestoneTracker {
        #[wire(when = u8)]
        global_position: Option<GlobalPos<'a>>,
        #[wire(u8)]
        tracked: bool,
    },
    #[wire(case = 66)]
    FireworkExplosion(ItemFireworkExplosion<'a>),
    #[wire(case = 67)]
    Fireworks {
        #[wire(var_i32)]
        flight_duration: i32,
        #[wire(count = var_i32)]
        explosions: &'a [ItemFireworkExplosion<'a>],
    },
    #[wire(case = 68)]
    Profile(ResolvableProfile<'a>),
    #[wire(case = 69)]
    NoteBlockSound(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 70)]
    BannerPatterns {
        #[wire(count = var_i32)]
        layers: &'a [BannerPatternLayer<'a>],
    },
    #[wire(case = 71)]
    BaseColor(#[wire(var_i32)] i32),
    #[wire(case = 72)]
    PotDecorations {
        #[wire(var_i32, count = var_i32)]
        decorations: &'a [i32],
    },
    #[wire(case = 73)]
    Container {
        #[wire(count = var_i32)]
        contents: &'a [SlotV1_21_11<'a>],
    },
    #[wire(case = 74)]
    BlockState {
        #[wire(count = var_i32)]
        properties: &'a [GameRule<'a>],
    },
    #[wire(case = 75)]
    Bees(#[wire(count = var_i32)] &'a [SlotComponentBees<'a>]),
    #[wire(case = 76)]
    Lock(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 77)]
    ContainerLoot(#[wire(select = u8)] NbtValue<'a>),
    #[wire(case = 78)]
    BreakSound(#[wire(select = var_i32)] ItemSoundHolder<'a>),
    #[wire(case = 79)]
    VillagerVariant(#[wire(var_i32)] i32),
    #[wire(case = 80)]
    WolfVariant(#[wire(var_i32)] i32),
    #[wire(case = 81)]
    WolfSoundVariant(#[wire(var_i32)] i32),
    #[wire(case = 82)]
    WolfCollar(#[wire(var_i32)] i32),
    #[wire(case = 83)]
    FoxVariant(#[wire(var_i32)] i32),
    #[wire(case = 84)]
    SalmonSize(#[wire(var_i32)] i32),
    #[wire(case = 85)]
    ParrotVariant(#[wire(var_i32)] i32),
    #[wire(case = 86)]
    TropicalFishPattern(#[wire(var_i32)] i32),
    #[wire(case = 87)]
    TropicalFishBaseColor(#[wire(var_i32)] i32),
    #[wire(case = 88)]
    TropicalFishPatternColor(#[wire(var_i32)] i32),
    #[wire(case = 89)]
    MooshroomVariant(#[wire(var_i32)] i32),
    #[wire(case = 90)]
    RabbitVariant(#[wire(var_i32)] i32),
    #[wire(case = 91)]
    PigVariant(#[wire(var_i32)] i32),
    #[wire(case = 92)]
    CowVariant(#[wire(var_i32)] i32),
    #[wire(case = 93)]
    ChickenVariant {
        #[wire(select = u8)]
        variant: SlotComponentDamageTypeV1_21_11<'a>,
    },
    #[wire(case = 94)]
    ZombieNautilusVariant {
        #[wire(select = u8)]
        variant: SlotComponentDamageTypeV1_21_11<'a>,
    },
    #[wire(case = 95)]
    FrogVariant(#[wire(var_i32)] i32),
    #[wire(case = 96)]
    HorseVariant(#[wire(var_i32)] i32),
    #[wire(case = 97)]
    PaintingVariant(#[wire(select = var_i32)] SlotComponentPaintingVariant<'a>),
    #[wire(case = 98)]
    LlamaVariant(#[wire(var_i32)] i32),
    #[wire(case = 99)]
    AxolotlVariant(#[wire(var_i32)] i32),
    #[wire(case = 100)]
    CatVariant(#[wire(var_i32)] i32),
    #[wire(case = 101)]
    CatCollar(#[wire(var_i32)] i32),
    #[wire(case = 102)]
    SheepColor(#[wire(var_i32)] i32),
    #[wire(case = 103)]
    ShulkerColor(#[wire(var_i32)] i32),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

#[cfg(all(since = "1.21.5", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum SlotComponentDamageTypeV1_21_11<'a> {
    #[wire(case = 0)]
    NoHolder(#[wire(utf8, size = var_i32)] &'a str),
    #[wire(case = 1)]
    Holder(#[wire(var_i32)] i32),
}
