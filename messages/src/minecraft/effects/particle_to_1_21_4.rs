//! The kinds of particle. These layouts end with 1.21.4 or earlier.

use super::*;

/// A kind of particle, with its options.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ParticleV1_21_4<'a> {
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
    SculkSoul,
    #[wire(case = 36)]
    SculkCharge(#[wire(f32)] f32),
    #[wire(case = 37)]
    SculkChargePop,
    #[wire(case = 38)]
    SoulFireFlame,
    #[wire(case = 39)]
    Soul,
    #[wire(case = 40)]
    Flash,
    #[wire(case = 41)]
    HappyVillager,
    #[wire(case = 42)]
    Composter,
    #[wire(case = 43)]
    Heart,
    #[wire(case = 44)]
    InstantEffect,
    #[wire(case = 45)]
    Item(SlotV1_21_4<'a>),
    #[wire(case = 46)]
    Vibration {
        #[wire(select = var_i32)]
        position: ParticleVibrationPosition,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(case = 47)]
    Trail {
        target: Vec3f64,
        #[wire(i32)]
        color: i32,
        #[wire(var_i32)]
        duration: i32,
    },
    #[wire(case = 48)]
    ItemSlime,
    #[wire(case = 49)]
    ItemCobweb,
    #[wire(case = 50)]
    ItemSnowball,
    #[wire(case = 51)]
    LargeSmoke,
    #[wire(case = 52)]
    Lava,
    #[wire(case = 53)]
    Mycelium,
    #[wire(case = 54)]
    Note,
    #[wire(case = 55)]
    Poof,
    #[wire(case = 56)]
    Portal,
    #[wire(case = 57)]
    Rain,
    #[wire(case = 58)]
    Smoke,
    #[wire(case = 59)]
    WhiteSmoke,
    #[wire(case = 60)]
    Sneeze,
    #[wire(case = 61)]
    Spit,
    #[wire(case = 62)]
    SquidInk,
    #[wire(case = 63)]
    SweepAttack,
    #[wire(case = 64)]
    TotemOfUndying,
    #[wire(case = 65)]
    Underwater,
    #[wire(case = 66)]
    Splash,
    #[wire(case = 67)]
    Witch,
    #[wire(case = 68)]
    BubblePop,
    #[wire(case = 69)]
    CurrentDown,
    #[wire(case = 70)]
    BubbleColumnUp,
    #[wire(case = 71)]
    Nautilus,
    #[wire(case = 72)]
    Dolphin,
    #[wire(case = 73)]
    CampfireCosySmoke,
    #[wire(case = 74)]
    CampfireSignalSmoke,
    #[wire(case = 75)]
    DrippingHoney,
    #[wire(case = 76)]
    FallingHoney,
    #[wire(case = 77)]
    LandingHoney,
    #[wire(case = 78)]
    FallingNectar,
    #[wire(case = 79)]
    FallingSporeBlossom,
    #[wire(case = 80)]
    Ash,
    #[wire(case = 81)]
    CrimsonSpore,
    #[wire(case = 82)]
    WarpedSpore,
    #[wire(case = 83)]
    SporeBlossomAir,
    #[wire(case = 84)]
    DrippingObsidianTear,
    #[wire(case = 85)]
    FallingObsidianTear,
    #[wire(case = 86)]
    LandingObsidianTear,
    #[wire(case = 87)]
    ReversePortal,
    #[wire(case = 88)]
    WhiteAsh,
    #[wire(case = 89)]
    SmallFlame,
    #[wire(case = 90)]
    Snowflake,
    #[wire(case = 91)]
    DrippingDripstoneLava,
    #[wire(case = 92)]
    FallingDripstoneLava,
    #[wire(case = 93)]
    DrippingDripstoneWater,
    #[wire(case = 94)]
    FallingDripstoneWater,
    #[wire(case = 95)]
    GlowSquidInk,
    #[wire(case = 96)]
    Glow,
    #[wire(case = 97)]
    WaxOn,
    #[wire(case = 98)]
    WaxOff,
    #[wire(case = 99)]
    ElectricSpark,
    #[wire(case = 100)]
    Scrape,
    #[wire(case = 101)]
    Shriek(#[wire(var_i32)] i32),
    #[wire(case = 102)]
    EggCrack,
    #[wire(case = 103)]
    DustPlume,
    #[wire(case = 104)]
    TrialSpawnerDetectedPlayer,
    #[wire(case = 105)]
    TrialSpawnerDetectedPlayerOminous,
    #[wire(case = 106)]
    VaultConnection,
    #[wire(case = 107)]
    DustPillar(#[wire(var_i32)] i32),
    #[wire(case = 108)]
    OminousSpawning,
    #[wire(case = 109)]
    RaidOmen,
    #[wire(case = 110)]
    TrialOmen,
    #[wire(case = 111)]
    BlockCrumble(#[wire(var_i32)] i32),
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
