//! The kinds of particle. These layouts end with 1.20.4 or earlier.

use super::*;

/// A kind of particle, with its options.
#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct ParticleV1_20_3 {
    #[wire(var_i32)]
    pub r#type: ParticleType,
}

#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParticleType {
    #[wire(value = 0)]
    AngryVillager,
    #[wire(value = 1)]
    Block,
    #[wire(value = 2)]
    BlockMarker,
    #[wire(value = 3)]
    Bubble,
    #[wire(value = 4)]
    Cloud,
    #[wire(value = 5)]
    Crit,
    #[wire(value = 6)]
    DamageIndicator,
    #[wire(value = 7)]
    DragonBreath,
    #[wire(value = 8)]
    DrippingLava,
    #[wire(value = 9)]
    FallingLava,
    #[wire(value = 10)]
    LandingLava,
    #[wire(value = 11)]
    DrippingWater,
    #[wire(value = 12)]
    FallingWater,
    #[wire(value = 13)]
    Dust,
    #[wire(value = 14)]
    DustColorTransition,
    #[wire(value = 15)]
    Effect,
    #[wire(value = 16)]
    ElderGuardian,
    #[wire(value = 17)]
    EnchantedHit,
    #[wire(value = 18)]
    Enchant,
    #[wire(value = 19)]
    EndRod,
    #[wire(value = 20)]
    EntityEffect,
    #[wire(value = 21)]
    ExplosionEmitter,
    #[wire(value = 22)]
    Explosion,
    #[wire(value = 23)]
    Gust,
    #[wire(value = 24)]
    SmallGust,
    #[wire(value = 25)]
    GustEmitterLarge,
    #[wire(value = 26)]
    GustEmitterSmall,
    #[wire(value = 27)]
    SonicBoom,
    #[wire(value = 28)]
    FallingDust,
    #[wire(value = 29)]
    Firework,
    #[wire(value = 30)]
    Fishing,
    #[wire(value = 31)]
    Flame,
    #[wire(value = 32)]
    Infested,
    #[wire(value = 33)]
    CherryLeaves,
    #[wire(value = 34)]
    SculkSoul,
    #[wire(value = 35)]
    SculkCharge,
    #[wire(value = 36)]
    SculkChargePop,
    #[wire(value = 37)]
    SoulFireFlame,
    #[wire(value = 38)]
    Soul,
    #[wire(value = 39)]
    Flash,
    #[wire(value = 40)]
    HappyVillager,
    #[wire(value = 41)]
    Composter,
    #[wire(value = 42)]
    Heart,
    #[wire(value = 43)]
    InstantEffect,
    #[wire(value = 44)]
    Item,
    #[wire(value = 45)]
    Vibration,
    #[wire(value = 46)]
    ItemSlime,
    #[wire(value = 47)]
    ItemCobweb,
    #[wire(value = 48)]
    ItemSnowball,
    #[wire(value = 49)]
    LargeSmoke,
    #[wire(value = 50)]
    Lava,
    #[wire(value = 51)]
    Mycelium,
    #[wire(value = 52)]
    Note,
    #[wire(value = 53)]
    Poof,
    #[wire(value = 54)]
    Portal,
    #[wire(value = 55)]
    Rain,
    #[wire(value = 56)]
    Smoke,
    #[wire(value = 57)]
    WhiteSmoke,
    #[wire(value = 58)]
    Sneeze,
    #[wire(value = 59)]
    Spit,
    #[wire(value = 60)]
    SquidInk,
    #[wire(value = 61)]
    SweepAttack,
    #[wire(value = 62)]
    TotemOfUndying,
    #[wire(value = 63)]
    Underwater,
    #[wire(value = 64)]
    Splash,
    #[wire(value = 65)]
    Witch,
    #[wire(value = 66)]
    BubblePop,
    #[wire(value = 67)]
    CurrentDown,
    #[wire(value = 68)]
    BubbleColumnUp,
    #[wire(value = 69)]
    Nautilus,
    #[wire(value = 70)]
    Dolphin,
    #[wire(value = 71)]
    CampfireCosySmoke,
    #[wire(value = 72)]
    CampfireSignalSmoke,
    #[wire(value = 73)]
    DrippingHoney,
    #[wire(value = 74)]
    FallingHoney,
    #[wire(value = 75)]
    LandingHoney,
    #[wire(value = 76)]
    FallingNectar,
    #[wire(value = 77)]
    FallingSporeBlossom,
    #[wire(value = 78)]
    Ash,
    #[wire(value = 79)]
    CrimsonSpore,
    #[wire(value = 80)]
    WarpedSpore,
    #[wire(value = 81)]
    SporeBlossomAir,
    #[wire(value = 82)]
    DrippingObsidianTear,
    #[wire(value = 83)]
    FallingObsidianTear,
    #[wire(value = 84)]
    LandingObsidianTear,
    #[wire(value = 85)]
    ReversePortal,
    #[wire(value = 86)]
    WhiteAsh,
    #[wire(value = 87)]
    SmallFlame,
    #[wire(value = 88)]
    Snowflake,
    #[wire(value = 89)]
    DrippingDripstoneLava,
    #[wire(value = 90)]
    FallingDripstoneLava,
    #[wire(value = 91)]
    DrippingDripstoneWater,
    #[wire(value = 92)]
    FallingDripstoneWater,
    #[wire(value = 93)]
    GlowSquidInk,
    #[wire(value = 94)]
    Glow,
    #[wire(value = 95)]
    WaxOn,
    #[wire(value = 96)]
    WaxOff,
    #[wire(value = 97)]
    ElectricSpark,
    #[wire(value = 98)]
    Scrape,
    #[wire(value = 99)]
    Shriek,
    #[wire(value = 100)]
    EggCrack,
    #[wire(value = 101)]
    DustPlume,
    #[wire(value = 102)]
    TrialSpawnerDetectedPlayer,
    #[wire(value = 103)]
    TrialSpawnerDetectedPlayerOminous,
    #[wire(value = 104)]
    VaultConnection,
    #[wire(value = 105)]
    DustPillar,
    #[wire(value = 106)]
    OminousSpawning,
    #[wire(value = 107)]
    RaidOmen,
    #[wire(value = 108)]
    TrialOmen,
    #[wire(other)]
    Other(i32),
}

/// A kind of particle, with its options.
#[cfg(all(since = "1.20.2", before = "1.20.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = var_i32)]
pub enum ParticleV1_20_2<'a> {
    #[wire(case = 2)]
    Case2 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 3)]
    Case3 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 14)]
    Case14 {
        #[wire(f32)]
        red: f32,
        #[wire(f32)]
        green: f32,
        #[wire(f32)]
        blue: f32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 15)]
    Case15 {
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
    #[wire(case = 25)]
    Case25 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 31)]
    Case31 {
        #[wire(f32)]
        rotation: f32,
    },
    #[wire(case = 40)]
    Case40 { item: SlotV1_20_2<'a> },
    #[wire(case = 41)]
    Case41 {
        #[wire(utf8, size = var_i32)]
        position_type: &'a str,
        #[wire(select = position_type)]
        data: ParticleCase41Data,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(case = 93)]
    Case93 {
        #[wire(var_i32)]
        delay_in_ticks_before_shown: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}

#[cfg(all(since = "1.19", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ParticleCase41Data {
    #[wire(case = "minecraft:entity")]
    Entity {
        #[wire(var_i32)]
        entity_id: i32,
        #[wire(var_i32)]
        entity_eye_height: i32,
        #[wire(var_i32)]
        destination: i32,
    },
    #[wire(case = "minecraft:block")]
    Block { destination: Position },
    #[wire(default)]
    Other,
}

/// The options of a kind of particle.
#[cfg(all(since = "1.20.3", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum ParticleData<'a> {
    #[wire(case = 2)]
    Case2 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 3)]
    Case3 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 14)]
    Case14 {
        #[wire(f32)]
        red: f32,
        #[wire(f32)]
        green: f32,
        #[wire(f32)]
        blue: f32,
        #[wire(f32)]
        scale: f32,
    },
    #[wire(case = 15)]
    Case15 {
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
    #[wire(case = 27)]
    Case27 {
        #[wire(var_i32)]
        block_state: i32,
    },
    #[wire(case = 33)]
    Case33 {
        #[wire(f32)]
        rotation: f32,
    },
    #[wire(case = 42)]
    Case42 { item: SlotV1_20_2<'a> },
    #[wire(case = 43)]
    Case43 {
        #[wire(utf8, size = var_i32)]
        position_type: &'a str,
        #[wire(select = position_type)]
        data: ParticleCase41Data,
        #[wire(var_i32)]
        ticks: i32,
    },
    #[wire(case = 96)]
    Case96 {
        #[wire(var_i32)]
        delay_in_ticks_before_shown: i32,
    },
    #[wire(default)]
    Other(#[wire(selector)] i32),
}
