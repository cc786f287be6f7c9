//! The kinds of particle. These layouts end with 1.21.11 or earlier.

use super::*;

/// A kind of particle, with its options.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ParticleV1_21_11<'a> {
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
    CopperFireFlame,
    #[wire(case = 6)]
    Crit,
    #[wire(case = 7)]
    DamageIndicator,
    #[wire(case = 8)]
    DragonBreath {
        #[wire(f32)]
        power: f32,
    },
    #[wire(case = 9)]
    DrippingLava,
    #[wire(case = 10)]
    FallingLava,
    #[wire(case = 11)]
    LandingLava,
    #[wire(case = 12)]
    DrippingWater,
    #[wire(case = 13)]
    FallingWater,
    #[wire(case = 14)]
    Dust {
        #[wire(i32)]
        color: i32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 15)]
    DustColorTransition {
        #[wire(i32)]
        from_color: i32,
        #[wire(i32)]
        to_color: i32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 16)]
    Effect {
        #[wire(i32)]
        color: i32,
        #[wire(f32)]
        power: f32,
    },
    #[wire(case = 17)]
    ElderGuardian,
    #[wire(case = 18)]
    EnchantedHit,
    #[wire(case = 19)]
    Enchant,
    #[wire(case = 20)]
    EndRod,
    #[wire(case = 21)]
    EntityEffect(#[wire(i32)] i32),
    #[wire(case = 22)]
    ExplosionEmitter,
    #[wire(case = 23)]
    Explosion,
    #[wire(case = 24)]
    Gust,
    #[wire(case = 25)]
    SmallGust,
    #[wire(case = 26)]
    GustEmitterLarge,
    #[wire(case = 27)]
    GustEmitterSmall,
    #[wire(case = 28)]
    SonicBoom,
    #[wire(case = 29)]
    FallingDust(#[wire(var_i32)] i32),
    #[wire(case = 30)]
    Firework,
    #[wire(case = 31)]
    Fishing,
    #[wire(case = 32)]
    Flame,
    #[wire(case = 33)]
    Infested,
    #[wire(case = 34)]
    CherryLeaves,
    #[wire(case = 35)]
    PaleOakLeaves,
    #[wire(case = 36)]
    TintedLeaves(#[wire(i32)] i32),
    #[wire(case = 37)]
    SculkSoul,
    #[wire(case = 38)]
    SculkCharge(#[wire(f32)] f32),
    #[wire(case = 39)]
    SculkChargePop,
    #[wire(case = 40)]
    SoulFireFlame,
    #[wire(case = 41)]
    Soul,
    #[wire(case = 42)]
    Flash(#[wire(i32)] i32),
    #[wire(case = 43)]
    HappyVillager,
    #[wire(case = 44)]
    Composter,
    #[wire(case = 45)]
    Heart,
    #[wire(case = 46)]
    InstantEffect {
        #[wire(i32)]
        color: i32,
        #[wire(f32)]
        power: f32,
    },
    #[wire(case = 47)]
    Item(SlotV1_21_11<'a>),
    #[wire(case = 48)]
    Vibration {
        #[wire(select = var_i32)]
        position: ParticleVibrationPosition,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(case = 49)]
    Trail {
        target: Vec3f64,
        #[wire(i32)]
        color: i32,
        #[wire(var_i32)]
        duration: i32,
    },
    #[wire(case = 50)]
    ItemSlime,
    #[wire(case = 51)]
    ItemCobweb,
    #[wire(case = 52)]
    ItemSnowball,
    #[wire(case = 53)]
    LargeSmoke,
    #[wire(case = 54)]
    Lava,
    #[wire(case = 55)]
    Mycelium,
    #[wire(case = 56)]
    Note,
    #[wire(case = 57)]
    Poof,
    #[wire(case = 58)]
    Portal,
    #[wire(case = 59)]
    Rain,
    #[wire(case = 60)]
    Smoke,
    #[wire(case = 61)]
    WhiteSmoke,
    #[wire(case = 62)]
    Sneeze,
    #[wire(case = 63)]
    Spit,
    #[wire(case = 64)]
    SquidInk,
    #[wire(case = 65)]
    SweepAttack,
    #[wire(case = 66)]
    TotemOfUndying,
    #[wire(case = 67)]
    Underwater,
    #[wire(case = 68)]
    Splash,
    #[wire(case = 69)]
    Witch,
    #[wire(case = 70)]
    BubblePop,
    #[wire(case = 71)]
    CurrentDown,
    #[wire(case = 72)]
    BubbleColumnUp,
    #[wire(case = 73)]
    Nautilus,
    #[wire(case = 74)]
    Dolphin,
    #[wire(case = 75)]
    CampfireCosySmoke,
    #[wire(case = 76)]
    CampfireSignalSmoke,
    #[wire(case = 77)]
    DrippingHoney,
    #[wire(case = 78)]
    FallingHoney,
    #[wire(case = 79)]
    LandingHoney,
    #[wire(case = 80)]
    FallingNectar,
    #[wire(case = 81)]
    FallingSporeBlossom,
    #[wire(case = 82)]
    Ash,
    #[wire(case = 83)]
    CrimsonSpore,
    #[wire(case = 84)]
    WarpedSpore,
    #[wire(case = 85)]
    SporeBlossomAir,
    #[wire(case = 86)]
    DrippingObsidianTear,
    #[wire(case = 87)]
    FallingObsidianTear,
    #[wire(case = 88)]
    LandingObsidianTear,
    #[wire(case = 89)]
    ReversePortal,
    #[wire(case = 90)]
    WhiteAsh,
    #[wire(case = 91)]
    SmallFlame,
    #[wire(case = 92)]
    Snowflake,
    #[wire(case = 93)]
    DrippingDripstoneLava,
    #[wire(case = 94)]
    FallingDripstoneLava,
    #[wire(case = 95)]
    DrippingDripstoneWater,
    #[wire(case = 96)]
    FallingDripstoneWater,
    #[wire(case = 97)]
    GlowSquidInk,
    #[wire(case = 98)]
    Glow,
    #[wire(case = 99)]
    WaxOn,
    #[wire(case = 100)]
    WaxOff,
    #[wire(case = 101)]
    ElectricSpark,
    #[wire(case = 102)]
    Scrape,
    #[wire(case = 103)]
    Shriek(#[wire(var_i32)] i32),
    #[wire(case = 104)]
    EggCrack,
    #[wire(case = 105)]
    DustPlume,
    #[wire(case = 106)]
    TrialSpawnerDetectedPlayer,
    #[wire(case = 107)]
    TrialSpawnerDetectedPlayerOminous,
    #[wire(case = 108)]
    VaultConnection,
    #[wire(case = 109)]
    DustPillar(#[wire(var_i32)] i32),
    #[wire(case = 110)]
    OminousSpawning,
    #[wire(case = 111)]
    RaidOmen,
    #[wire(case = 112)]
    TrialOmen,
    #[wire(case = 113)]
    BlockCrumble(#[wire(var_i32)] i32),
    #[wire(case = 114)]
    Firefly,
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
