//! The kinds of particle. These layouts end with 1.20.6 or earlier.

use super::*;

/// A kind of particle, with its options.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ParticleV1_20_5<'a> {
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
        #[wire(f32)]
        red: f32,
        #[wire(f32)]
        green: f32,
        #[wire(f32)]
        blue: f32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 14)]
    DustColorTransition {
        #[wire(f32)]
        from_red: f32,
        #[wire(f32)]
        from_green: f32,
        #[wire(f32)]
        from_blue: f32,
        #[wire(f32)]
        scale: f32,
        #[wire(f32)]
        to_red: f32,
        #[wire(f32)]
        to_green: f32,
        #[wire(f32)]
        to_blue: f32,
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
    Item(SlotV1_20_5<'a>),
    #[wire(case = 45)]
    Vibration {
        #[wire(select = var_i32)]
        position: ParticleVibrationPosition,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(case = 46)]
    ItemSlime,
    #[wire(case = 47)]
    ItemCobweb,
    #[wire(case = 48)]
    ItemSnowball,
    #[wire(case = 49)]
    LargeSmoke,
    #[wire(case = 50)]
    Lava,
    #[wire(case = 51)]
    Mycelium,
    #[wire(case = 52)]
    Note,
    #[wire(case = 53)]
    Poof,
    #[wire(case = 54)]
    Portal,
    #[wire(case = 55)]
    Rain,
    #[wire(case = 56)]
    Smoke,
    #[wire(case = 57)]
    WhiteSmoke,
    #[wire(case = 58)]
    Sneeze,
    #[wire(case = 59)]
    Spit,
    #[wire(case = 60)]
    SquidInk,
    #[wire(case = 61)]
    SweepAttack,
    #[wire(case = 62)]
    TotemOfUndying,
    #[wire(case = 63)]
    Underwater,
    #[wire(case = 64)]
    Splash,
    #[wire(case = 65)]
    Witch,
    #[wire(case = 66)]
    BubblePop,
    #[wire(case = 67)]
    CurrentDown,
    #[wire(case = 68)]
    BubbleColumnUp,
    #[wire(case = 69)]
    Nautilus,
    #[wire(case = 70)]
    Dolphin,
    #[wire(case = 71)]
    CampfireCosySmoke,
    #[wire(case = 72)]
    CampfireSignalSmoke,
    #[wire(case = 73)]
    DrippingHoney,
    #[wire(case = 74)]
    FallingHoney,
    #[wire(case = 75)]
    LandingHoney,
    #[wire(case = 76)]
    FallingNectar,
    #[wire(case = 77)]
    FallingSporeBlossom,
    #[wire(case = 78)]
    Ash,
    #[wire(case = 79)]
    CrimsonSpore,
    #[wire(case = 80)]
    WarpedSpore,
    #[wire(case = 81)]
    SporeBlossomAir,
    #[wire(case = 82)]
    DrippingObsidianTear,
    #[wire(case = 83)]
    FallingObsidianTear,
    #[wire(case = 84)]
    LandingObsidianTear,
    #[wire(case = 85)]
    ReversePortal,
    #[wire(case = 86)]
    WhiteAsh,
    #[wire(case = 87)]
    SmallFlame,
    #[wire(case = 88)]
    Snowflake,
    #[wire(case = 89)]
    DrippingDripstoneLava,
    #[wire(case = 90)]
    FallingDripstoneLava,
    #[wire(case = 91)]
    DrippingDripstoneWater,
    #[wire(case = 92)]
    FallingDripstoneWater,
    #[wire(case = 93)]
    GlowSquidInk,
    #[wire(case = 94)]
    Glow,
    #[wire(case = 95)]
    WaxOn,
    #[wire(case = 96)]
    WaxOff,
    #[wire(case = 97)]
    ElectricSpark,
    #[wire(case = 98)]
    Scrape,
    #[wire(case = 99)]
    Shriek(#[wire(var_i32)] i32),
    #[wire(case = 100)]
    EggCrack,
    #[wire(case = 101)]
    DustPlume,
    #[wire(case = 102)]
    TrialSpawnerDetectedPlayer,
    #[wire(case = 103)]
    TrialSpawnerDetectedPlayerOminous,
    #[wire(case = 104)]
    VaultConnection,
    #[wire(case = 105)]
    DustPillar(#[wire(var_i32)] i32),
    #[wire(case = 106)]
    OminousSpawning,
    #[wire(case = 107)]
    RaidOmen,
    #[wire(case = 108)]
    TrialOmen,
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
