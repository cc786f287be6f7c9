//! Attributes, such as speed and the most health.

use super::*;

/// An entity's attributes and their modifiers.
#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.EntityUpdateAttributes",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.6".."1.21.9", command = 124))]
#[wire(revision("1.21.9".."1.22", command = 129))]
#[wire(revision("26.1".."26.2", command = 131))]
pub struct EntityUpdateAttributes<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = var_i32)]
    pub properties: &'a [EntityUpdateAttributesProperties<'a>],
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityUpdateAttributesProperties<'a> {
    #[wire(var_i32)]
    pub key: EntityUpdateAttributesKey,
    #[wire(f64)]
    pub value: f64,
    #[wire(count = var_i32)]
    pub modifiers: &'a [EntityUpdateAttributesModifiers<'a>],
}

#[cfg(since = "1.21.6")]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntityUpdateAttributesKey {
    #[wire(value = 0)]
    GenericArmor,
    #[wire(value = 1)]
    GenericArmorToughness,
    #[wire(value = 2)]
    GenericAttackDamage,
    #[wire(value = 3)]
    GenericAttackKnockback,
    #[wire(value = 4)]
    GenericAttackSpeed,
    #[wire(value = 5)]
    PlayerBlockBreakSpeed,
    #[wire(value = 6)]
    PlayerBlockInteractionRange,
    #[wire(value = 7)]
    BurningTime,
    #[wire(value = 8)]
    CameraDistance,
    #[wire(value = 9)]
    ExplosionKnockbackResistance,
    #[wire(value = 10)]
    PlayerEntityInteractionRange,
    #[wire(value = 11)]
    GenericFallDamageMultiplier,
    #[wire(value = 12)]
    GenericFlyingSpeed,
    #[wire(value = 13)]
    GenericFollowRange,
    #[wire(value = 14)]
    GenericGravity,
    #[wire(value = 15)]
    GenericJumpStrength,
    #[wire(value = 16)]
    GenericKnockbackResistance,
    #[wire(value = 17)]
    GenericLuck,
    #[wire(value = 18)]
    GenericMaxAbsorption,
    #[wire(value = 19)]
    GenericMaxHealth,
    #[wire(value = 20)]
    MiningEfficiency,
    #[wire(value = 21)]
    MovementEfficiency,
    #[wire(value = 22)]
    GenericMovementSpeed,
    #[wire(value = 23)]
    OxygenBonus,
    #[wire(value = 24)]
    GenericSafeFallDistance,
    #[wire(value = 25)]
    GenericScale,
    #[wire(value = 26)]
    SneakingSpeed,
    #[wire(value = 27)]
    ZombieSpawnReinforcements,
    #[wire(value = 28)]
    GenericStepHeight,
    #[wire(value = 29)]
    SubmergedMiningSpeed,
    #[wire(value = 30)]
    SweepingDamageRatio,
    #[wire(value = 31)]
    TemptRange,
    #[wire(value = 32)]
    WaterMovementEfficiency,
    #[wire(value = 33)]
    WaypointTransmitRange,
    #[wire(value = 34)]
    WaypointReceiveRange,
    #[wire(other)]
    Other(i32),
}

#[cfg(since = "1.21")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityUpdateAttributesModifiers<'a> {
    #[wire(utf8, size = var_i32)]
    pub uuid: &'a str,
    #[wire(f64)]
    pub amount: f64,
    #[wire(i8)]
    pub operation: i8,
}

/// An entity's attributes and their modifiers.
#[cfg(all(since = "1.21.3", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.EntityUpdateAttributes",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21.3".."1.21.6", command = 124))]
pub struct EntityUpdateAttributesV1_21_3<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = var_i32)]
    pub properties: &'a [EntityUpdateAttributesPropertiesV1_21_3<'a>],
}

#[cfg(all(since = "1.21.3", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityUpdateAttributesPropertiesV1_21_3<'a> {
    #[wire(var_i32)]
    pub key: EntityUpdateAttributesKeyV1_21_3,
    #[wire(f64)]
    pub value: f64,
    #[wire(count = var_i32)]
    pub modifiers: &'a [EntityUpdateAttributesModifiers<'a>],
}

#[cfg(all(since = "1.21.3", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntityUpdateAttributesKeyV1_21_3 {
    #[wire(value = 0)]
    GenericArmor,
    #[wire(value = 1)]
    GenericArmorToughness,
    #[wire(value = 2)]
    GenericAttackDamage,
    #[wire(value = 3)]
    GenericAttackKnockback,
    #[wire(value = 4)]
    GenericAttackSpeed,
    #[wire(value = 5)]
    PlayerBlockBreakSpeed,
    #[wire(value = 6)]
    PlayerBlockInteractionRange,
    #[wire(value = 7)]
    BurningTime,
    #[wire(value = 8)]
    ExplosionKnockbackResistance,
    #[wire(value = 9)]
    PlayerEntityInteractionRange,
    #[wire(value = 10)]
    GenericFallDamageMultiplier,
    #[wire(value = 11)]
    GenericFlyingSpeed,
    #[wire(value = 12)]
    GenericFollowRange,
    #[wire(value = 13)]
    GenericGravity,
    #[wire(value = 14)]
    GenericJumpStrength,
    #[wire(value = 15)]
    GenericKnockbackResistance,
    #[wire(value = 16)]
    GenericLuck,
    #[wire(value = 17)]
    GenericMaxAbsorption,
    #[wire(value = 18)]
    GenericMaxHealth,
    #[wire(value = 19)]
    MiningEfficiency,
    #[wire(value = 20)]
    MovementEfficiency,
    #[wire(value = 21)]
    GenericMovementSpeed,
    #[wire(value = 22)]
    OxygenBonus,
    #[wire(value = 23)]
    GenericSafeFallDistance,
    #[wire(value = 24)]
    GenericScale,
    #[wire(value = 25)]
    SneakingSpeed,
    #[wire(value = 26)]
    ZombieSpawnReinforcements,
    #[wire(value = 27)]
    GenericStepHeight,
    #[wire(value = 28)]
    SubmergedMiningSpeed,
    #[wire(value = 29)]
    SweepingDamageRatio,
    #[wire(value = 30)]
    TemptRange,
    #[wire(value = 31)]
    WaterMovementEfficiency,
    #[wire(other)]
    Other(i32),
}

/// An entity's attributes and their modifiers.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.EntityUpdateAttributes",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.21".."1.21.2", command = 117))]
pub struct EntityUpdateAttributesV1_21<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = var_i32)]
    pub properties: &'a [EntityUpdateAttributesPropertiesV1_21<'a>],
}

#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityUpdateAttributesPropertiesV1_21<'a> {
    #[wire(var_i32)]
    pub key: EntityUpdateAttributesKeyV1_21,
    #[wire(f64)]
    pub value: f64,
    #[wire(count = var_i32)]
    pub modifiers: &'a [EntityUpdateAttributesModifiers<'a>],
}

#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntityUpdateAttributesKeyV1_21 {
    #[wire(value = 0)]
    GenericArmor,
    #[wire(value = 1)]
    GenericArmorToughness,
    #[wire(value = 2)]
    GenericAttackDamage,
    #[wire(value = 3)]
    GenericAttackKnockback,
    #[wire(value = 4)]
    GenericAttackSpeed,
    #[wire(value = 5)]
    PlayerBlockBreakSpeed,
    #[wire(value = 6)]
    PlayerBlockInteractionRange,
    #[wire(value = 7)]
    GenericBurningTime,
    #[wire(value = 8)]
    GenericExplosionKnockbackResistance,
    #[wire(value = 9)]
    PlayerEntityInteractionRange,
    #[wire(value = 10)]
    GenericFallDamageMultiplier,
    #[wire(value = 11)]
    GenericFlyingSpeed,
    #[wire(value = 12)]
    GenericFollowRange,
    #[wire(value = 13)]
    GenericGravity,
    #[wire(value = 14)]
    GenericJumpStrength,
    #[wire(value = 15)]
    GenericKnockbackResistance,
    #[wire(value = 16)]
    GenericLuck,
    #[wire(value = 17)]
    GenericMaxAbsorption,
    #[wire(value = 18)]
    GenericMaxHealth,
    #[wire(value = 19)]
    PlayerMiningEfficiency,
    #[wire(value = 20)]
    GenericMovementEfficiency,
    #[wire(value = 21)]
    GenericMovementSpeed,
    #[wire(value = 22)]
    GenericOxygenBonus,
    #[wire(value = 23)]
    GenericSafeFallDistance,
    #[wire(value = 24)]
    GenericScale,
    #[wire(value = 25)]
    PlayerSneakingSpeed,
    #[wire(value = 26)]
    ZombieSpawnReinforcements,
    #[wire(value = 27)]
    GenericStepHeight,
    #[wire(value = 28)]
    PlayerSubmergedMiningSpeed,
    #[wire(value = 29)]
    PlayerSweepingDamageRatio,
    #[wire(value = 30)]
    GenericWaterMovementEfficiency,
    #[wire(other)]
    Other(i32),
}

/// An entity's attributes and their modifiers.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "play.to_client.EntityUpdateAttributes",
    to_client,
    state = play,
    msb_first
)]
#[wire(revision("1.20.5".."1.21", command = 117))]
pub struct EntityUpdateAttributesV1_20_5<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = var_i32)]
    pub properties: &'a [EntityUpdateAttributesPropertiesV1_20_5<'a>],
}

#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityUpdateAttributesPropertiesV1_20_5<'a> {
    #[wire(var_i32)]
    pub key: EntityUpdateAttributesKeyV1_20_5,
    #[wire(f64)]
    pub value: f64,
    #[wire(count = var_i32)]
    pub modifiers: &'a [EntityUpdateAttributesModifiersV1_20_5],
}

#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntityUpdateAttributesKeyV1_20_5 {
    #[wire(value = 0)]
    GenericArmor,
    #[wire(value = 1)]
    GenericArmorToughness,
    #[wire(value = 2)]
    GenericAttackDamage,
    #[wire(value = 3)]
    GenericAttackKnockback,
    #[wire(value = 4)]
    GenericAttackSpeed,
    #[wire(value = 5)]
    PlayerBlockBreakSpeed,
    #[wire(value = 6)]
    PlayerBlockInteractionRange,
    #[wire(value = 7)]
    PlayerEntityInteractionRange,
    #[wire(value = 8)]
    GenericFallDamageMultiplier,
    #[wire(value = 9)]
    GenericFlyingSpeed,
    #[wire(value = 10)]
    GenericFollowRange,
    #[wire(value = 11)]
    GenericGravity,
    #[wire(value = 12)]
    GenericJumpStrength,
    #[wire(value = 13)]
    GenericKnockbackResistance,
    #[wire(value = 14)]
    GenericLuck,
    #[wire(value = 15)]
    GenericMaxAbsorption,
    #[wire(value = 16)]
    GenericMaxHealth,
    #[wire(value = 17)]
    GenericMovementSpeed,
    #[wire(value = 18)]
    GenericSafeFallDistance,
    #[wire(value = 19)]
    GenericScale,
    #[wire(value = 20)]
    ZombieSpawnReinforcements,
    #[wire(value = 21)]
    GenericStepHeight,
    #[wire(other)]
    Other(i32),
}
