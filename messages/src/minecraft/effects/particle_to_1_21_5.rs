//! The kinds of particle. These layouts end with 1.21.5 or earlier.

use super::*;

/// A kind of particle, with its options.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ParticleV1_21_5<'a> {
    #[wire(case = 0)]
    AngryVillager,
    #[wire(case = 1)]
    Block(#[wire(var_i32)] i32),
    #[wire(case = 2)]
    BlockMarker(#[wire(var_i32)] i32),
    #[wire(case = 3)]
    Bubble,
    #[wire(case = 4)]
    Cloud,
    #[wire(case = 5)]
    Crit,
    #[wire(case = 6)]
    DamageIndicator,
    #[wire(case = 7)]
    DragonBreath,
    #[wire(case = 8)]
    DrippingLava,
    #[wire(case = 9)]
    FallingLava,
    #[wire(case = 10)]
    LandingLava,
    #[wire(case = 11)]
    DrippingWater,
    #[wire(case = 12)]
    FallingWater,
    #[wire(case = 13)]
    Dust {
        #[wire(i32)]
        color: i32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 14)]
    DustColorTransition {
        #[wire(i32)]
        from_color: i32,
        #[wire(i32)]
        to_color: i32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 15)]
    Effect,
    #[wire(case = 16)]
    ElderGuardian,
    #[wire(case = 17)]
    EnchantedHit,
    #[wire(case = 18)]
    Enchant,
    #[wire(case = 19)]
    EndRod,
    #[wire(case = 20)]
    EntityEffect(#[wire(i32)] i32),
    #[wire(case = 21)]
    ExplosionEmitter,
    #[wire(case = 22)]
    Explosion,
    #[wire(case = 23)]
    Gust,
    #[wire(case = 24)]
    SmallGust,
    #[wire(case = 25)]
    GustEmitterLarge,
    #[wire(case = 26)]
    GustEmitterSmall,
    #[wire(case = 27)]
    SonicBoom,
    #[wire(case = 28)]
    FallingDust(#[wire(var_i32)] i32),
    #[wire(case = 29)]
    Firework,
    #[wire(case = 30)]
    Fishing,
    #[wire(case = 31)]
    Flame,
    #[wire(case = 32)]
    Infested,
    #[wire(case = 33)]
    CherryLeaves,
    #[wire(case = 34)]
    PaleOakLeaves,
    #[wire(case = 35)]
    TintedLeaves(#[wire(i32)] i32),
    #[wire(case = 36)]
    SculkSoul,
    #[wire(case = 37)]
    SculkCharge(#[wire(f32)] f32),
    #[wire(case = 38)]
    SculkChargePop,
    #[wire(case = 39)]
    SoulFireFlame,
    #[wire(case = 40)]
    Soul,
    #[wire(case = 41)]
    Flash,
    #[wire(case = 42)]
    HappyVillager,
    #[wire(case = 43)]
    Composter,
    #[wire(case = 44)]
    Heart,
    #[wire(case = 45)]
    InstantEffect,
    #[wire(case = 46)]
    Item(SlotV1_21_5<'a>),
    #[wire(case = 47)]
    Vibration {
        #[wire(select = var_i32)]
        position: ParticleVibrationPosition,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(case = 48)]
    Trail {
        target: Vec3f64,
        #[wire(i32)]
        color: i32,
        #[wire(var_i32)]
        duration: i32,
    },
    #[wire(case = 49)]
    ItemSlime,
    #[wire(case = 50)]
    ItemCobweb,
    #[wire(case = 51)]
    ItemSnowball,
    #[wire(case = 52)]
    LargeSmoke,
    #[wire(case = 53)]
    Lava,
    #[wire(case = 54)]
    Mycelium,
    #[wire(case = 55)]
    Note,
    #[wire(case = 56)]
    Poof,
    #[wire(case = 57)]
    Portal,
    #[wire(case = 58)]
    Rain,
    #[wire(case = 59)]
    Smoke,
    #[wire(case = 60)]
    WhiteSmoke,
    #[wire(case = 61)]
    Sneeze,
    #[wire(case = 62)]
    Spit,
    #[wire(case = 63)]
    SquidInk,
    #[wire(case = 64)]
    SweepAttack,
    #[wire(case = 65)]
    TotemOfUndying,
    #[wire(case = 66)]
    Underwater,
    #[wire(case = 67)]
    Splash,
    #[wire(case = 68)]
    Witch,
    #[wire(case = 69)]
    BubblePop,
    #[wire(case = 70)]
    CurrentDown,
    #[wire(case = 71)]
    BubbleColumnUp,
    #[wire(case = 72)]
    Nautilus,
    #[wire(case = 73)]
    Dolphin,
    #[wire(case = 74)]
    CampfireCosySmoke,
    #[wire(case = 75)]
    CampfireSignalSmoke,
    #[wire(case = 76)]
    DrippingHoney,
    #[wire(case = 77)]
    FallingHoney,
    #[wire(case = 78)]
    LandingHoney,
    #[wire(case = 79)]
    FallingNectar,
    #[wire(case = 80)]
    FallingSporeBlossom,
    #[wire(case = 81)]
    Ash,
    #[wire(case = 82)]
    CrimsonSpore,
    #[wire(case = 83)]
    WarpedSpore,
    #[wire(case = 84)]
    SporeBlossomAir,
    #[wire(case = 85)]
    DrippingObsidianTear,
    #[wire(case = 86)]
    FallingObsidianTear,
    #[wire(case = 87)]
    LandingObsidianTear,
    #[wire(case = 88)]
    ReversePortal,
    #[wire(case = 89)]
    WhiteAsh,
    #[wire(case = 90)]
    SmallFlame,
    #[wire(case = 91)]
    Snowflake,
    #[wire(case = 92)]
    DrippingDripstoneLava,
    #[wire(case = 93)]
    FallingDripstoneLava,
    #[wire(case = 94)]
    DrippingDripstoneWater,
    #[wire(case = 95)]
    FallingDripstoneWater,
    #[wire(case = 96)]
    GlowSquidInk,
    #[wire(case = 97)]
    Glow,
    #[wire(case = 98)]
    WaxOn,
    #[wire(case = 99)]
    WaxOff,
    #[wire(case = 100)]
    ElectricSpark,
    #[wire(case = 101)]
    Scrape,
    #[wire(case = 102)]
    Shriek(#[wire(var_i32)] i32),
    #[wire(case = 103)]
    EggCrack,
    #[wire(case = 104)]
    DustPlume,
    #[wire(case = 105)]
    TrialSpawnerDetectedPlayer,
    #[wire(case = 106)]
    TrialSpawnerDetectedPlayerOminous,
    #[wire(case = 107)]
    VaultConnection,
    #[wire(case = 108)]
    DustPillar(#[wire(var_i32)] i32),
    #[wire(case = 109)]
    OminousSpawning,
    #[wire(case = 110)]
    RaidOmen,
    #[wire(case = 111)]
    TrialOmen,
    #[wire(case = 112)]
    BlockCrumble(#[wire(var_i32)] i32),
    #[wire(case = 113)]
    Firefly,
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
