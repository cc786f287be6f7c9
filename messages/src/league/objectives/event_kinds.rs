//! The kinds of event in `WorldEvent`, `ClientEvent` and `DeathHistory`.
//!
//! The three number their events alike, but differ in a few: which have a name, and which carry
//! details. So each has an enum of its own, made of the common events and then its own.

use wire_core::Wire;

use crate::league::{
    AssistDetails, CalloutDetails, CrowdControlDetails, DamageDetails, EffectDetails, HealDetails,
    IncomeDetails, KillDetails, MonsterDetails, SubstitutionDetails, UndoDetails,
};

/// Declares an enum of the events that all three messages have in common, and of those given.
macro_rules! event_kinds {
    ($(#[$doc:meta])* $name:ident { $($own:tt)* }) => {
        $(#[$doc])*
        #[derive(Wire, Clone, Copy, Debug, PartialEq)]
        pub enum $name {
            #[wire(case = 0)]
            Removed,
            #[wire(case = 1)]
            Spawned { kill: KillDetails },
            #[wire(case = 2)]
            Died { kill: KillDetails },
            #[wire(case = 4)]
            ChampionDied,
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
            $($own)*
            /// Any other event. It has no details.
            #[wire(default)]
            Other(#[wire(selector)] u8),
        }
    };
}

event_kinds! {
    /// What happened in a [`WorldEvent`](crate::league::WorldEvent), and its details.
    WorldEventKind {
        #[wire(case = 31)]
        InhibitorDied {
            #[wire(f32)]
            inhibitor_gold: f32,
            #[wire(u32)]
            inhibitor_assist_count: u32,
            #[wire(u32)]
            inhibitor_assists: [u32; 12],
        },
        #[wire(case = 119)]
        Welcome {
            #[wire(u32)]
            map: u32,
        },
        #[wire(case = 120)]
        StartNoticeTwo {
            #[wire(u32)]
            map: u32,
        },
        #[wire(case = 121)]
        StartNoticeThree {
            #[wire(u32)]
            map: u32,
        },
        /// Two events that have no name: which of them, and the map.
        #[wire(case = [122, 123])]
        Map(#[wire(selector)] u8, #[wire(u32)] u32),
        #[wire(case = 127)]
        NexusCrystalStarted,
    }
}

event_kinds! {
    /// What happened in a [`ClientEvent`](crate::league::ClientEvent), and its details.
    ClientEventKind {
        #[wire(case = 10)]
        TripleKill,
        #[wire(case = 31)]
        InhibitorDied,
        #[wire(case = 119)]
        Welcome,
        #[wire(case = 120)]
        StartNoticeTwo,
        #[wire(case = 121)]
        StartNoticeThree,
    }
}

event_kinds! {
    /// What happened in a [`DeathHistoryEntry`](crate::league::DeathHistoryEntry), and its details.
    HistoryEventKind {
        #[wire(case = 31)]
        InhibitorDied,
        #[wire(case = 119)]
        Welcome,
        #[wire(case = 120)]
        StartNoticeTwo,
        #[wire(case = 121)]
        StartNoticeThree,
    }
}
