//! `WorldEvent`, `ClientEvent` and `DeathHistory` at 4.12, where events have other numbers than at 4.20.

use wire_core::{Derived, Wire};

use crate::league::{
    AssistDetails, CalloutDetails, CrowdControlDetails, EventParent, IncomeDetails, KillDetails,
    MonsterDetails, SubstitutionDetails,
};

/// [`WorldEvent`](crate::league::WorldEvent) from 4.12.0.356 until 4.13.0.265.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = WorldEvent, to_client, channel = events, reliable, verified = live)]
#[wire(revision("4.12.0.356".."4.13.0.265", command = 69, basis = traffic))]
pub struct WorldEventV4_12_0_356 {
    #[wire(u8)]
    pub event: Derived,
    #[wire(u32)]
    pub source: u32,
    #[wire(u32)]
    pub subject: u32,
    #[wire(select = event)]
    pub kind: EventKindV4_12_0_356,
}

/// [`ClientEvent`](crate::league::ClientEvent) from 4.12.0.356 until 4.13.0.265.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ClientEvent, to_client, channel = events, reliable)]
#[wire(revision("4.12.0.356".."4.13.0.265", command = 163, basis = inferred))]
pub struct ClientEventV4_12_0_356 {
    #[wire(u8)]
    pub event: Derived,
    #[wire(u32)]
    pub subject: u32,
    #[wire(select = event)]
    pub kind: EventKindV4_12_0_356,
}

/// [`DeathHistory`](crate::league::DeathHistory) from 4.12.0.356 until 4.13.0.265.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = DeathHistory, to_client, channel = events, reliable)]
#[wire(revision("4.12.0.356".."4.13.0.265", command = 33, basis = published))]
pub struct DeathHistoryV4_12_0_356<'a> {
    #[wire(u32)]
    pub killer: u32,
    #[wire(f32)]
    pub span: f32,
    #[wire(u8)]
    pub source_type: u8,
    #[wire(u32, spans = entries..)]
    pub blob_length: Derived,
    #[wire(u32)]
    pub entry_count: Derived,
    #[wire(count = entry_count)]
    pub entries: &'a [DeathHistoryEntryV4_12_0_356],
}

/// [`DeathHistoryEntry`](crate::league::DeathHistoryEntry) from 4.12.0.356 until 4.13.0.265.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct DeathHistoryEntryV4_12_0_356 {
    #[wire(f32)]
    pub time: f32,
    #[wire(u16)]
    pub count: u16,
    #[wire(u8)]
    pub event: Derived,
    #[wire(u32)]
    pub source: u32,
    #[wire(u32)]
    pub target: u32,
    #[wire(select = event)]
    pub kind: HistoryEventKindV4_12_0_356,
}

/// What happened, and its details, from 4.12.0.356 until 4.13.0.265.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum EventKindV4_12_0_356 {
    #[wire(case = 0)]
    Removed,
    #[wire(case = 1)]
    Spawned { kill: KillDetails },
    #[wire(case = 2)]
    Died { kill: KillDetails },
    /// The published schema gives it no details. Real servers send them at 1.0.0.136, and LeaguePackets
    /// reads them at 4.20.
    #[wire(case = 4)]
    ChampionDied { kill: KillDetails },
    /// An event that has details but no name.
    #[wire(case = 5)]
    Case5 {
        #[wire(u8)]
        stage: u8,
    },
    #[wire(case = 6)]
    ChampionKill,
    #[wire(case = 8)]
    SingleKill,
    #[wire(case = 9)]
    DoubleKill,
    #[wire(case = 15)]
    DamageTaken { damage: DamageDetailsV4_12_0_356 },
    #[wire(case = 16)]
    DamageDealt { damage: DamageDetailsV4_12_0_356 },
    #[wire(case = 23)]
    GoldSpent {
        #[wire(u32)]
        spent: u32,
    },
    #[wire(case = 24)]
    GoldEarned { earned: IncomeDetails },
    #[wire(case = 25)]
    ConsumableBought {
        #[wire(u32)]
        value: u32,
    },
    #[wire(case = 26)]
    CriticalStrike {
        #[wire(f32)]
        critical: f32,
    },
    #[wire(case = 30)]
    InhibitorKilled,
    #[wire(case = 31)]
    InhibitorDied { kill: KillDetails },
    #[wire(case = 32)]
    InhibitorRespawningSoon,
    #[wire(case = 35)]
    TurretKilled,
    #[wire(case = 36)]
    TurretDied { kill: KillDetails },
    #[wire(case = 37)]
    TurretDamaged { kill: KillDetails },
    #[wire(case = 38)]
    MinionKilled { kill: KillDetails },
    #[wire(case = 40)]
    MonsterKilled { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 44)]
    NexusKilled,
    #[wire(case = 45)]
    NexusDied,
    #[wire(case = 46)]
    Heal(HealDetailsV4_12_0_356),
    #[wire(case = 47)]
    HealCast { heal: HealDetailsV4_12_0_356 },
    #[wire(case = 48)]
    Buff { effect: EffectDetailsV4_12_0_356 },
    #[wire(case = 49)]
    CrowdControl { effect: EffectDetailsV4_12_0_356, buff: CrowdControlDetails },
    #[wire(case = 50)]
    KillingSpree {
        #[wire(u32)]
        spree: u32,
    },
    #[wire(case = 69)]
    DeathAssist { assist: AssistDetails },
    #[wire(case = 70)]
    PlayerQuit,
    #[wire(case = 71)]
    PlayerLeft,
    #[wire(case = 72)]
    PlayerReconnected,
    #[wire(case = 87)]
    ItemBought {
        #[wire(u32)]
        value: u32,
    },
    #[wire(case = 88)]
    ItemSold {
        #[wire(u32)]
        value: u32,
    },
    #[wire(case = 89)]
    ItemRemoved {
        #[wire(u32)]
        value: u32,
    },
    #[wire(case = 90)]
    ItemCallout { callout: CalloutDetails },
    #[wire(case = 91)]
    ItemChanged {
        #[wire(u32)]
        value: u32,
    },
    #[wire(case = 92)]
    UndoChanged {
        #[wire(u32)]
        value: u32,
    },
    #[wire(case = 93)]
    ItemSubstituted { substitution: SubstitutionDetails },
    #[wire(case = 112)]
    MinionsSpawned,
    #[wire(case = 113)]
    Welcome {
        #[wire(u32)]
        map: u32,
    },
    #[wire(case = 114)]
    StartNoticeTwo {
        #[wire(u32)]
        map: u32,
    },
    #[wire(case = 115)]
    StartNoticeThree {
        #[wire(u32)]
        map: u32,
    },
    /// Two events that have no name: which of them, and the map.
    #[wire(case = [116, 117])]
    Map(#[wire(selector)] u8, #[wire(u32)] u32),
    #[wire(case = 121)]
    NexusCrystalStarted,
    #[wire(case = 145)]
    DragonKilled { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 146)]
    DragonKilledWatched { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 147)]
    DragonStolen { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 148)]
    BaronKilled { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 149)]
    BaronKilledWatched { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 150)]
    BaronStolen { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 151)]
    SpiderKilled { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 152)]
    SpiderKilledWatched { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 153)]
    AltarCaptured {
        #[wire(u32)]
        value: u32,
    },
    #[wire(case = 154)]
    AltarCapturedWatched {
        #[wire(u32)]
        value: u32,
    },
    #[wire(case = 155)]
    WardPlaced,
    #[wire(case = 156)]
    WardKilled,
    /// Any other event. One that has details is refused.
    #[wire(default)]
    Other(#[wire(selector)] u8),
}

/// What a death recap holds from 4.12.0.356 until 4.13.0.265.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum HistoryEventKindV4_12_0_356 {
    #[wire(case = 15)]
    DamageTaken { damage: DamageDetailsV4_12_0_356 },
    #[wire(case = 16)]
    DamageDealt { damage: DamageDetailsV4_12_0_356 },
    #[wire(case = 46)]
    Heal(HealDetailsV4_12_0_356),
    #[wire(case = 47)]
    HealCast { heal: HealDetailsV4_12_0_356 },
    #[wire(case = 48)]
    Buff { effect: EffectDetailsV4_12_0_356 },
    #[wire(case = 49)]
    CrowdControl { effect: EffectDetailsV4_12_0_356, buff: CrowdControlDetails },
    #[wire(case = 69)]
    DeathAssist { assist: AssistDetails },
    /// Any other event. One that has details is refused.
    #[wire(default)]
    Other(#[wire(selector)] u8),
}

/// [`DamageDetails`](crate::league::DamageDetails) from 4.12.0.356 until 4.13.0.265.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct DamageDetailsV4_12_0_356 {
    #[wire(f32)]
    pub physical: f32,
    #[wire(f32)]
    pub magical: f32,
    #[wire(f32)]
    pub r#true: f32,
    #[wire(flatten)]
    pub effect: EffectDetailsV4_12_0_356,
}

/// [`HealDetails`](crate::league::HealDetails) from 4.12.0.356 until 4.13.0.265.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct HealDetailsV4_12_0_356 {
    #[wire(f32)]
    pub amount: f32,
    #[wire(flatten)]
    pub effect: EffectDetailsV4_12_0_356,
}

/// [`EffectDetails`](crate::league::EffectDetails) from 4.12.0.356 until 4.13.0.265.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct EffectDetailsV4_12_0_356 {
    #[wire(u8)]
    pub source_kind: EventSourceKindV4_12_0_356,
    #[wire(u32)]
    pub script: u32,
    #[wire(flatten)]
    pub parent: EventParent,
}

/// [`EventSourceKind`](crate::league::EventSourceKind) from 4.12.0.356 until 4.13.0.265.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventSourceKindV4_12_0_356 {
    #[wire(value = 0)]
    Spell,
    #[wire(value = 1)]
    Named,
    #[wire(value = 2)]
    Script,
    #[wire(value = 3)]
    Passive,
    #[wire(value = 4)]
    BasicAttack,
    #[wire(value = 5)]
    Cheat,
    #[wire(other)]
    Other(u8),
}
