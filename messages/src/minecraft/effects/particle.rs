//! The kinds of particle.

use super::*;

/// A kind of particle, with its options.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum Particle<'a> {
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
    Item(ItemStackTemplate<'a>),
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
    PauseMobGrowth,
    #[wire(case = 51)]
    ResetMobGrowth,
    #[wire(case = 52)]
    ItemSlime,
    #[wire(case = 53)]
    ItemCobweb,
    #[wire(case = 54)]
    ItemSnowball,
    #[wire(case = 55)]
    LargeSmoke,
    #[wire(case = 56)]
    Lava,
    #[wire(case = 57)]
    Mycelium,
    #[wire(case = 58)]
    Note,
    #[wire(case = 59)]
    Poof,
    #[wire(case = 60)]
    Portal,
    #[wire(case = 61)]
    Rain,
    #[wire(case = 62)]
    Smoke,
    #[wire(case = 63)]
    WhiteSmoke,
    #[wire(case = 64)]
    Sneeze,
    #[wire(case = 65)]
    Spit,
    #[wire(case = 66)]
    SquidInk,
    #[wire(case = 67)]
    SweepAttack,
    #[wire(case = 68)]
    TotemOfUndying,
    #[wire(case = 69)]
    Underwater,
    #[wire(case = 70)]
    Splash,
    #[wire(case = 71)]
    Witch,
    #[wire(case = 72)]
    BubblePop,
    #[wire(case = 73)]
    CurrentDown,
    #[wire(case = 74)]
    BubbleColumnUp,
    #[wire(case = 75)]
    Nautilus,
    #[wire(case = 76)]
    Dolphin,
    #[wire(case = 77)]
    CampfireCosySmoke,
    #[wire(case = 78)]
    CampfireSignalSmoke,
    #[wire(case = 79)]
    DrippingHoney,
    #[wire(case = 80)]
    FallingHoney,
    #[wire(case = 81)]
    LandingHoney,
    #[wire(case = 82)]
    FallingNectar,
    #[wire(case = 83)]
    FallingSporeBlossom,
    #[wire(case = 84)]
    Ash,
    #[wire(case = 85)]
    CrimsonSpore,
    #[wire(case = 86)]
    WarpedSpore,
    #[wire(case = 87)]
    SporeBlossomAir,
    #[wire(case = 88)]
    DrippingObsidianTear,
    #[wire(case = 89)]
    FallingObsidianTear,
    #[wire(case = 90)]
    LandingObsidianTear,
    #[wire(case = 91)]
    ReversePortal,
    #[wire(case = 92)]
    WhiteAsh,
    #[wire(case = 93)]
    SmallFlame,
    #[wire(case = 94)]
    Snowflake,
    #[wire(case = 95)]
    DrippingDripstoneLava,
    #[wire(case = 96)]
    FallingDripstoneLava,
    #[wire(case = 97)]
    DrippingDripstoneWater,
    #[wire(case = 98)]
    FallingDripstoneWater,
    #[wire(case = 99)]
    GlowSquidInk,
    #[wire(case = 100)]
    Glow,
    #[wire(case = 101)]
    WaxOn,
    #[wire(case = 102)]
    WaxOff,
    #[wire(case = 103)]
    ElectricSpark,
    #[wire(case = 104)]
    Scrape,
    #[wire(case = 105)]
    Shriek(#[wire(var_i32)] i32),
    #[wire(case = 106)]
    EggCrack,
    #[wire(case = 107)]
    DustPlume,
    #[wire(case = 108)]
    TrialSpawnerDetectedPlayer,
    #[wire(case = 109)]
    TrialSpawnerDetectedPlayerOminous,
    #[wire(case = 110)]
    VaultConnection,
    #[wire(case = 111)]
    DustPillar(#[wire(var_i32)] i32),
    #[wire(case = 112)]
    OminousSpawning,
    #[wire(case = 113)]
    RaidOmen,
    #[wire(case = 114)]
    TrialOmen,
    #[wire(case = 115)]
    BlockCrumble(#[wire(var_i32)] i32),
    #[wire(case = 116)]
    Firefly,
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ParticleVibrationPosition {
    #[wire(case = 0)]
    Block(Position),
    #[wire(case = 1)]
    Entity {
        #[wire(var_i32)]
        entity_id: i32,
        #[wire(f32)]
        entity_eye_height: f32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
