//! The numbers of a unit. A stat is a present amount, and a property is what gear and spells
//! modify.

use wire_core::Wire;

/// A unit's stat has a new value that is a whole number.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0938, to_client, verified = meaning)]
pub struct IntegerStatChanged {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u5)]
    pub stat: Stat,
    #[wire(u32)]
    pub value: u32,
}

/// A unit's stat has a new value that is a float.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0935, to_client, verified = meaning)]
pub struct FloatStatChanged {
    #[wire(u32)]
    pub unit: u32,
    #[wire(u5)]
    pub stat: Stat,
    #[wire(f32)]
    pub value: f32,
}

/// An amount that a unit has now.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Stat {
    Health = 0,
    Focus = 1,
    Resource0 = 2,
    Resource1 = 3,
    Resource2 = 4,
    Resource3 = 5,
    Resource4 = 6,
    Resource5 = 7,
    Resource6 = 8,
    Dash = 9,
    Level = 10,
    MentorLevel = 11,
    Posture = 12,
    Sheathed = 15,
    Shield = 20,
    InterruptArmor = 21,
    #[wire(other)]
    Other(u8),
}

/// New values for some of a unit's properties.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x093A, to_client, verified = meaning)]
pub struct PropertiesChanged<'a> {
    #[wire(u32)]
    pub unit: u32,
    #[wire(count = u8)]
    pub properties: &'a [PropertyValue],
}

/// A property before and after its modifiers.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct PropertyValue {
    #[wire(u8)]
    pub property: Property,
    #[wire(f32)]
    pub base: f32,
    #[wire(f32)]
    pub value: f32,
}

/// A number that governs what a unit can do.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Property {
    Strength = 0,
    Dexterity = 1,
    Technology = 2,
    Magic = 3,
    Wisdom = 4,
    BaseFocusPool = 5,
    FocusRecoveryRating = 6,
    BaseHealth = 7,
    HealthRegenFactor = 8,
    Resource0Max = 9,
    Resource1Max = 10,
    Resource2Max = 11,
    Resource3Max = 12,
    Resource4Max = 13,
    Resource5Max = 14,
    Resource6Max = 15,
    Resource0RegenFactor = 16,
    Resource1RegenFactor = 17,
    Resource2RegenFactor = 18,
    Resource3RegenFactor = 19,
    Resource4RegenFactor = 20,
    Resource5RegenFactor = 21,
    Resource6RegenFactor = 22,
    InterruptArmorAfterCrowdControlRechargeTime = 23,
    InterruptArmorAfterCrowdControlRechargeCount = 24,
    LifestealRating = 25,
    PhysicalResistance = 26,
    TechResistance = 27,
    MagicResistance = 28,
    MultiHitChanceRating = 29,
    KillingSpreeOutOfCombatGracePeriodMs = 30,
    AvoidReduceRating = 32,
    AvoidIncreaseRating = 33,
    CriticalChanceIncreaseRating = 34,
    AssaultRating = 35,
    SupportRating = 36,
    CriticalMitigationRating = 37,
    Resource7Max = 38,
    Resource7RegenFactor = 39,
    Stamina = 40,
    ShieldCapacityMax = 41,
    Armor = 42,
    CriticalChanceDecreaseRating = 43,
    InterruptArmorThreshold = 44,
    InterruptArmorRechargeTime = 45,
    InterruptArmorRechargeCount = 46,
    CriticalSeverityIncreaseRating = 47,
    PvpOffensiveRating = 48,
    PvpDefensiveRating = 49,
    Resource8Max = 50,
    Resource8RegenFactor = 51,
    Resource9Max = 52,
    Resource9RegenFactor = 53,
    Resource10Max = 54,
    Resource10RegenFactor = 55,
    IntensityRating = 56,
    VigorRating = 57,
    GlanceChanceRating = 58,
    ArmorPierceRating = 59,
    MultiHitAmountRating = 60,
    GlanceAmountRating = 61,
    DamageReflectAmountRating = 62,
    DamageReflectChanceRating = 63,
    CrowdControlResilienceRating = 64,
    MoveSpeedFactor = 100,
    BaseAvoidChance = 101,
    BaseCriticalChance = 102,
    DamageMitigationPercentOffset = 103,
    BaseAvoidReduceChance = 104,
    BaseAvoidCriticalChance = 105,
    StealthDetectionModifier = 106,
    BaseFocusRecoveryInCombat = 107,
    BaseFocusRecoveryOutOfCombat = 108,
    SeeThroughStealth = 109,
    FrictionMax = 110,
    HealToShieldConversion = 111,
    BaseMultiHitAmount = 112,
    PvpXpFactor = 114,
    SpellMechanicEnergyRegenOrDecayFactor = 117,
    SpellMechanicEnergyDecayOverdriveFactor = 118,
    IgnoreArmorBase = 122,
    IgnoreShieldBase = 123,
    MaxThreatVsCreature = 124,
    BreathDecay = 125,
    CrowdControlPower = 126,
    CriticalHitSeverityFactor = 127,
    JumpHeight = 129,
    GravityFactor = 130,
    XpFactor = 131,
    ThreatFactor = 132,
    NpcSpellExecutionFrequencyFactor = 133,
    FallingDamageFactor = 134,
    FocusCostModifier = 135,
    CooldownReductionModifier = 136,
    BaseLifesteal = 137,
    MeleeDamageDealtFactor = 138,
    RangedDamageDealtFactor = 139,
    SpellDamageDealtFactor = 140,
    PhysicalDamageDealtFactor = 141,
    TechDamageDealtFactor = 142,
    MagicDamageDealtFactor = 143,
    PhysicalDamageMitigationPercentOffset = 144,
    TechDamageMitigationPercentOffset = 145,
    MagicDamageMitigationPercentOffset = 146,
    BaseTenacity = 147,
    BaseHope = 148,
    BaseToughness = 149,
    PhysicalDamageTakenOffset = 150,
    TechDamageTakenOffset = 151,
    MagicDamageTakenOffset = 152,
    Heroism = 153,
    BaseMultiHitChance = 154,
    BaseDamageReflectAmount = 155,
    BaseDamageReflectChance = 156,
    BaseCriticalMitigation = 157,
    BaseIntensity = 158,
    PhysicalDamageTakenFactor = 159,
    TechDamageTakenFactor = 160,
    MagicDamageTakenFactor = 161,
    OutgoingHealingFactor = 162,
    IncomingHealingFactor = 163,
    BaseGlanceChance = 164,
    CrowdControlDurationModifier = 165,
    PvpOffensePercentOffset = 166,
    PvpDefensePercentOffset = 167,
    TenacityRating = 168,
    HopeRating = 169,
    ToughnessRating = 170,
    KillSpreeCcvFactor = 171,
    FocusFinalFactor = 172,
    Menace = 173,
    ShieldMitigationMax = 175,
    ShieldRegenPercent = 176,
    ShieldTickTime = 177,
    ShieldRebootTime = 178,
    ShieldDamageTypes = 179,
    SlowFallFactor = 180,
    PathXpFactor = 181,
    ScanbotThoroughnessFactor = 182,
    ScanbotScanTimeFactor = 183,
    ScanbotRangeFactor = 184,
    ScanbotHealthFactor = 185,
    ScanbotHealthRegenFactor = 186,
    ScanbotSpeedFactor = 187,
    SettlerImprovementTimeFactor = 188,
    CreatureScientistScanFactor = 189,
    ScanbotCooldownFactor = 190,
    MountSpeedFactor = 191,
    BaseGlanceAmount = 195,
    BaseVigor = 196,
    #[wire(other)]
    Other(u8),
}
