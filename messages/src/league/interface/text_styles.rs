//! The styles of floating text. Their numbers shift whenever one is added.

use wire_core::Wire;

/// What floating text reports, which decides how it is drawn.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    #[wire(value = 0)]
    Invulnerable,
    #[wire(value = 1)]
    Special,
    #[wire(value = 2)]
    Heal,
    #[wire(value = 3)]
    ManaHeal,
    #[wire(value = 4)]
    ManaDamage,
    #[wire(value = 5)]
    Dodge,
    #[wire(value = 6)]
    PhysicalCritical,
    #[wire(value = 7)]
    MagicCritical,
    #[wire(value = 8)]
    TrueCritical,
    #[wire(value = 9)]
    Experience,
    #[wire(value = 10)]
    Gold,
    #[wire(value = 11)]
    Level,
    #[wire(value = 12)]
    Disable,
    #[wire(value = 13)]
    QuestReceived,
    #[wire(value = 14)]
    QuestComplete,
    #[wire(value = 15)]
    Score,
    #[wire(value = 16)]
    PhysicalDamage,
    #[wire(value = 17)]
    MagicDamage,
    #[wire(value = 18)]
    TrueDamage,
    #[wire(value = 19)]
    EnemyPhysicalDamage,
    #[wire(value = 20)]
    EnemyMagicDamage,
    #[wire(value = 21)]
    EnemyTrueDamage,
    #[wire(value = 22)]
    EnemyPhysicalCritical,
    #[wire(value = 23)]
    EnemyMagicCritical,
    #[wire(value = 24)]
    EnemyTrueCritical,
    #[wire(value = 25)]
    Countdown,
    #[wire(value = 26)]
    OnMyWay,
    #[wire(value = 27)]
    Absorbed,
    #[wire(value = 28)]
    Debug,
    #[wire(other)]
    Other(u32),
}

/// [`TextStyle`] from 4.1.0.171 until 4.14.0.362.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyleV4_1_0_171 {
    #[wire(value = 0)]
    Invulnerable,
    #[wire(value = 1)]
    Special,
    #[wire(value = 2)]
    Heal,
    #[wire(value = 3)]
    ManaHeal,
    #[wire(value = 4)]
    ManaDamage,
    #[wire(value = 5)]
    Dodge,
    #[wire(value = 6)]
    Critical,
    #[wire(value = 7)]
    MagicCritical,
    #[wire(value = 8)]
    Experience,
    #[wire(value = 9)]
    Gold,
    #[wire(value = 10)]
    Level,
    #[wire(value = 11)]
    Disable,
    #[wire(value = 12)]
    QuestReceived,
    #[wire(value = 13)]
    QuestComplete,
    #[wire(value = 14)]
    Score,
    #[wire(value = 15)]
    PhysicalDamage,
    #[wire(value = 16)]
    MagicDamage,
    #[wire(value = 17)]
    TrueDamage,
    #[wire(value = 18)]
    EnemyPhysicalDamage,
    #[wire(value = 19)]
    EnemyMagicDamage,
    #[wire(value = 20)]
    EnemyTrueDamage,
    #[wire(value = 21)]
    EnemyCritical,
    #[wire(value = 22)]
    Countdown,
    #[wire(value = 23)]
    OnMyWay,
    #[wire(value = 24)]
    Absorbed,
    #[wire(value = 25)]
    Debug,
    #[wire(other)]
    Other(u8),
}

/// [`TextStyle`] from 3.12.0.251 until 4.1.0.171.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyleV3_12_0_251 {
    #[wire(value = 0)]
    Invulnerable,
    #[wire(value = 1)]
    Special,
    #[wire(value = 2)]
    Heal,
    #[wire(value = 3)]
    ManaHeal,
    #[wire(value = 4)]
    ManaDamage,
    #[wire(value = 5)]
    Dodge,
    #[wire(value = 6)]
    PhysicalCritical,
    #[wire(value = 7)]
    MagicCritical,
    #[wire(value = 8)]
    Experience,
    #[wire(value = 9)]
    Gold,
    #[wire(value = 10)]
    Level,
    #[wire(value = 11)]
    Disable,
    #[wire(value = 12)]
    QuestReceived,
    #[wire(value = 13)]
    QuestComplete,
    #[wire(value = 14)]
    Score,
    #[wire(value = 15)]
    PhysicalDamage,
    #[wire(value = 16)]
    MagicDamage,
    #[wire(value = 17)]
    TrueDamage,
    #[wire(value = 18)]
    EnemyPhysicalDamage,
    #[wire(value = 19)]
    EnemyMagicDamage,
    #[wire(value = 20)]
    EnemyTrueDamage,
    #[wire(value = 21)]
    EnemyPhysicalCritical,
    #[wire(value = 22)]
    Countdown,
    #[wire(value = 23)]
    OnMyWay,
    #[wire(value = 24)]
    Absorbed,
    #[wire(value = 25)]
    Damage,
    #[wire(value = 26)]
    Critical,
    #[wire(value = 27)]
    Debug,
    #[wire(other)]
    Other(u8),
}

/// [`TextStyle`] from 3.9.0.491 until 3.12.0.251.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyleV3_9_0_491 {
    #[wire(value = 0)]
    Invulnerable,
    #[wire(value = 1)]
    Special,
    #[wire(value = 2)]
    Heal,
    #[wire(value = 3)]
    ManaHeal,
    #[wire(value = 4)]
    ManaDamage,
    #[wire(value = 5)]
    Dodge,
    #[wire(value = 6)]
    PhysicalCritical,
    #[wire(value = 7)]
    Experience,
    #[wire(value = 8)]
    Gold,
    #[wire(value = 9)]
    Level,
    #[wire(value = 10)]
    Disable,
    #[wire(value = 11)]
    QuestReceived,
    #[wire(value = 12)]
    QuestComplete,
    #[wire(value = 13)]
    Score,
    #[wire(value = 14)]
    PhysicalDamage,
    #[wire(value = 15)]
    MagicDamage,
    #[wire(value = 16)]
    TrueDamage,
    #[wire(value = 17)]
    EnemyPhysicalDamage,
    #[wire(value = 18)]
    EnemyMagicDamage,
    #[wire(value = 19)]
    EnemyTrueDamage,
    #[wire(value = 20)]
    EnemyPhysicalCritical,
    #[wire(value = 21)]
    Countdown,
    #[wire(value = 22)]
    OnMyWay,
    #[wire(value = 24)]
    Damage,
    #[wire(value = 25)]
    Critical,
    #[wire(value = 26)]
    Debug,
    #[wire(other)]
    Other(u8),
}

/// [`TextStyle`] from 3.2.0.30 until 3.9.0.491.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyleV3_2_0_30 {
    #[wire(value = 0)]
    Invulnerable,
    #[wire(value = 1)]
    Special,
    #[wire(value = 2)]
    Heal,
    #[wire(value = 3)]
    ManaHeal,
    #[wire(value = 4)]
    ManaDamage,
    #[wire(value = 5)]
    Dodge,
    #[wire(value = 6)]
    PhysicalCritical,
    #[wire(value = 7)]
    Experience,
    #[wire(value = 8)]
    Gold,
    #[wire(value = 9)]
    Level,
    #[wire(value = 10)]
    Disable,
    #[wire(value = 11)]
    QuestReceived,
    #[wire(value = 12)]
    QuestComplete,
    #[wire(value = 13)]
    Score,
    #[wire(value = 14)]
    PhysicalDamage,
    #[wire(value = 15)]
    MagicDamage,
    #[wire(value = 16)]
    TrueDamage,
    #[wire(value = 17)]
    EnemyPhysicalDamage,
    #[wire(value = 18)]
    EnemyMagicDamage,
    #[wire(value = 19)]
    EnemyTrueDamage,
    #[wire(value = 20)]
    EnemyPhysicalCritical,
    #[wire(value = 21)]
    Countdown,
    #[wire(value = 22)]
    OnMyWay,
    #[wire(value = 23)]
    Damage,
    #[wire(value = 24)]
    Critical,
    #[wire(value = 25)]
    Debug,
    #[wire(other)]
    Other(u8),
}

/// [`TextStyle`] from 1.0.0.154 until 3.2.0.30.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyleV1_0_0_154 {
    #[wire(value = 0)]
    Invulnerable,
    #[wire(value = 1)]
    Special,
    #[wire(value = 2)]
    Heal,
    #[wire(value = 3)]
    ManaHeal,
    #[wire(value = 4)]
    ManaDamage,
    #[wire(value = 5)]
    Dodge,
    #[wire(value = 6)]
    PhysicalCritical,
    #[wire(value = 7)]
    Experience,
    #[wire(value = 8)]
    Gold,
    #[wire(value = 9)]
    Level,
    #[wire(value = 10)]
    Disable,
    #[wire(value = 11)]
    QuestReceived,
    #[wire(value = 12)]
    QuestComplete,
    #[wire(value = 13)]
    Score,
    #[wire(value = 14)]
    PhysicalDamage,
    #[wire(value = 15)]
    MagicDamage,
    #[wire(value = 16)]
    TrueDamage,
    #[wire(value = 17)]
    EnemyPhysicalDamage,
    #[wire(value = 18)]
    EnemyMagicDamage,
    #[wire(value = 19)]
    EnemyTrueDamage,
    #[wire(value = 20)]
    EnemyPhysicalCritical,
    #[wire(value = 21)]
    Countdown,
    #[wire(value = 22)]
    Damage,
    #[wire(value = 23)]
    Critical,
    #[wire(value = 24)]
    Debug,
    #[wire(other)]
    Other(u8),
}
