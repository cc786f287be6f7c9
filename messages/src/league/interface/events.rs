//! Events that one client is told of.

use wire_core::{Derived, Wire};

use crate::league::{
    AssistDetails, CalloutDetails, CrowdControlDetails, DamageDetails, EffectDetails, HealDetails,
    IncomeDetails, KillDetails, MonsterDetails, SubstitutionDetails, UndoDetails,
};

/// Something has happened that concerns this client.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 163))]
pub struct ClientEvent {
    #[wire(u8)]
    pub event: Derived,
    #[wire(u32)]
    pub subject: u32,
    #[wire(select = event)]
    pub kind: ClientEventKind,
}

/// What happened in a [`ClientEvent`], and its details.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum ClientEventKind {
    #[wire(case = 0)]
    Removed,
    #[wire(case = 1)]
    Spawned { kill: KillDetails },
    #[wire(case = 2)]
    Died { kill: KillDetails },
    #[wire(case = 4)]
    ChampionDied,
    #[wire(case = 6)]
    ChampionKill,
    #[wire(case = 8)]
    SingleKill,
    #[wire(case = 9)]
    DoubleKill,
    #[wire(case = 10)]
    TripleKill,
    #[wire(case = 15)]
    DamageTaken { damage: DamageDetails },
    #[wire(case = 16)]
    DamageDealt { damage: DamageDetails },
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
    InhibitorDied,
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
    #[wire(case = 39)]
    MinionDenied,
    #[wire(case = 40)]
    MonsterKilled { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 41)]
    LargeMonsterKilled,
    #[wire(case = 42)]
    RedBuffTaken,
    #[wire(case = 43)]
    BlueBuffTaken,
    #[wire(case = 44)]
    NexusKilled,
    #[wire(case = 45)]
    NexusDied,
    #[wire(case = 46)]
    Heal(HealDetails),
    #[wire(case = 47)]
    HealCast { heal: HealDetails },
    #[wire(case = 48)]
    Buff { effect: EffectDetails },
    #[wire(case = 49)]
    CrowdControl { effect: EffectDetails, buff: CrowdControlDetails },
    #[wire(case = 50)]
    KillingSpree {
        #[wire(u32)]
        spree: u32,
    },
    #[wire(case = 57)]
    KillDuringSpree,
    #[wire(case = 64)]
    DoubleKillDuringSpree,
    #[wire(case = 65)]
    TripleKillDuringSpree,
    #[wire(case = 66)]
    QuadraKillDuringSpree,
    #[wire(case = 69)]
    DeathAssist { assist: AssistDetails },
    #[wire(case = 70)]
    PlayerQuit,
    #[wire(case = 71)]
    PlayerLeft,
    #[wire(case = 72)]
    PlayerReconnected,
    #[wire(case = 91)]
    ItemBought {
        #[wire(u32)]
        value: u32,
    },
    #[wire(case = 92)]
    ItemSold {
        #[wire(u32)]
        value: u32,
    },
    #[wire(case = 93)]
    ItemRemoved {
        #[wire(u32)]
        value: u32,
    },
    #[wire(case = 94)]
    ItemUndone { undo: UndoDetails },
    #[wire(case = 95)]
    ItemCallout { callout: CalloutDetails },
    #[wire(case = 96)]
    ItemChanged {
        #[wire(u32)]
        value: u32,
    },
    #[wire(case = 97)]
    UndoChanged {
        #[wire(u32)]
        value: u32,
    },
    #[wire(case = 98)]
    ItemSubstituted { substitution: SubstitutionDetails },
    #[wire(case = 118)]
    MinionsSpawned,
    #[wire(case = 119)]
    Welcome,
    #[wire(case = 120)]
    StartNoticeTwo,
    #[wire(case = 121)]
    StartNoticeThree,
    #[wire(case = 125)]
    ScoreboardOpened,
    #[wire(case = 151)]
    DragonKilled { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 152)]
    DragonKilledWatched { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 153)]
    DragonStolen { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 154)]
    BaronKilled { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 155)]
    BaronKilledWatched { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 156)]
    BaronStolen { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 157)]
    SpiderKilled { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 158)]
    SpiderKilledWatched { kill: KillDetails, monster: MonsterDetails },
    #[wire(case = 159)]
    AltarCaptured {
        #[wire(u32)]
        value: u32,
    },
    #[wire(case = 160)]
    AltarCapturedWatched {
        #[wire(u32)]
        value: u32,
    },
    #[wire(case = 161)]
    WardPlaced,
    #[wire(case = 162)]
    WardKilled,
    #[wire(case = 5)]
    Case5 {
        #[wire(u8)]
        stage: u8,
    },
    #[wire(default)]
    Other(#[wire(selector)] u8),
}
