//! The kinds of particle. These layouts end with 1.21.3 or earlier.

use super::*;

/// A kind of particle, with its options.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ParticleV1_21_3<'a> {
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
    SculkSoul,
    #[wire(case = 35)]
    SculkCharge(#[wire(f32)] f32),
    #[wire(case = 36)]
    SculkChargePop,
    #[wire(case = 37)]
    SoulFireFlame,
    #[wire(case = 38)]
    Soul,
    #[wire(case = 39)]
    Flash,
    #[wire(case = 40)]
    HappyVillager,
    #[wire(case = 41)]
    Composter,
    #[wire(case = 42)]
    Heart,
    #[wire(case = 43)]
    InstantEffect,
    #[wire(case = 44)]
    Item(SlotV1_21_3<'a>),
    #[wire(case = 45)]
    Vibration {
        #[wire(select = var_i32)]
        position: ParticleVibrationPosition,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(case = 46)]
    Trail {
        target: Vec3f64,
        #[wire(i32)]
        color: i32,
    },
    #[wire(case = 47)]
    ItemSlime,
    #[wire(case = 48)]
    ItemCobweb,
    #[wire(case = 49)]
    ItemSnowball,
    #[wire(case = 50)]
    LargeSmoke,
    #[wire(case = 51)]
    Lava,
    #[wire(case = 52)]
    Mycelium,
    #[wire(case = 53)]
    Note,
    #[wire(case = 54)]
    Poof,
    #[wire(case = 55)]
    Portal,
    #[wire(case = 56)]
    Rain,
    #[wire(case = 57)]
    Smoke,
    #[wire(case = 58)]
    WhiteSmoke,
    #[wire(case = 59)]
    Sneeze,
    #[wire(case = 60)]
    Spit,
    #[wire(case = 61)]
    SquidInk,
    #[wire(case = 62)]
    SweepAttack,
    #[wire(case = 63)]
    TotemOfUndying,
    #[wire(case = 64)]
    Underwater,
    #[wire(case = 65)]
    Splash,
    #[wire(case = 66)]
    Witch,
    #[wire(case = 67)]
    BubblePop,
    #[wire(case = 68)]
    CurrentDown,
    #[wire(case = 69)]
    BubbleColumnUp,
    #[wire(case = 70)]
    Nautilus,
    #[wire(case = 71)]
    Dolphin,
    #[wire(case = 72)]
    CampfireCosySmoke,
    #[wire(case = 73)]
    CampfireSignalSmoke,
    #[wire(case = 74)]
    DrippingHoney,
    #[wire(case = 75)]
    FallingHoney,
    #[wire(case = 76)]
    LandingHoney,
    #[wire(case = 77)]
    FallingNectar,
    #[wire(case = 78)]
    FallingSporeBlossom,
    #[wire(case = 79)]
    Ash,
    #[wire(case = 80)]
    CrimsonSpore,
    #[wire(case = 81)]
    WarpedSpore,
    #[wire(case = 82)]
    SporeBlossomAir,
    #[wire(case = 83)]
    DrippingObsidianTear,
    #[wire(case = 84)]
    FallingObsidianTear,
    #[wire(case = 85)]
    LandingObsidianTear,
    #[wire(case = 86)]
    ReversePortal,
    #[wire(case = 87)]
    WhiteAsh,
    #[wire(case = 88)]
    SmallFlame,
    #[wire(case = 89)]
    Snowflake,
    #[wire(case = 90)]
    DrippingDripstoneLava,
    #[wire(case = 91)]
    FallingDripstoneLava,
    #[wire(case = 92)]
    DrippingDripstoneWater,
    #[wire(case = 93)]
    FallingDripstoneWater,
    #[wire(case = 94)]
    GlowSquidInk,
    #[wire(case = 95)]
    Glow,
    #[wire(case = 96)]
    WaxOn,
    #[wire(case = 97)]
    WaxOff,
    #[wire(case = 98)]
    ElectricSpark,
    #[wire(case = 99)]
    Scrape,
    #[wire(case = 100)]
    Shriek(#[wire(var_i32)] i32),
    #[wire(case = 101)]
    EggCrack,
    #[wire(case = 102)]
    DustPlume,
    #[wire(case = 103)]
    TrialSpawnerDetectedPlayer,
    #[wire(case = 104)]
    TrialSpawnerDetectedPlayerOminous,
    #[wire(case = 105)]
    VaultConnection,
    #[wire(case = 106)]
    DustPillar(#[wire(var_i32)] i32),
    #[wire(case = 107)]
    OminousSpawning,
    #[wire(case = 108)]
    RaidOmen,
    #[wire(case = 109)]
    TrialOmen,
    #[wire(case = 110)]
    BlockCrumble(#[wire(var_i32)] i32),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
