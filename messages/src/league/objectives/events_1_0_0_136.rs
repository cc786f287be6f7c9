//! `WorldEvent` and `ClientEvent` at 1.0.0.136.
//!
//! Traffic has events 2, 4, 88 and 89. Each is one less than at 1.0.0.154, and the others are taken to
//! be so too.

use wire_core::{Derived, Wire};

use crate::league::KillDetails;

/// [`WorldEvent`](crate::league::WorldEvent) from 1.0.0.136 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = WorldEvent, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 75, basis = traffic))]
pub struct WorldEventV1_0_0_136 {
    #[wire(u8)]
    pub event: Derived,
    #[wire(u32)]
    pub source: u32,
    #[wire(u32)]
    pub subject: u32,
    #[wire(select = event)]
    pub kind: EventKindV1_0_0_136,
}

/// [`ClientEvent`](crate::league::ClientEvent) from 1.0.0.136 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ClientEvent, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 172, basis = traffic))]
pub struct ClientEventV1_0_0_136 {
    #[wire(u8)]
    pub event: Derived,
    #[wire(u32)]
    pub subject: u32,
    #[wire(select = event)]
    pub kind: EventKindV1_0_0_136,
}

/// What happened, and its details, from 1.0.0.136 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum EventKindV1_0_0_136 {
    #[wire(case = 0)]
    Died { kill: KillDetails },
    #[wire(case = 2)]
    ChampionDied { kill: KillDetails },
    #[wire(case = 4)]
    ChampionKill {
        #[wire(u32)]
        unknown: u32,
    },
    #[wire(case = 28)]
    InhibitorDied { kill: KillDetails },
    #[wire(case = 32)]
    TurretDied { kill: KillDetails },
    #[wire(case = 42)]
    KillingSpree {
        #[wire(u32)]
        spree: u32,
    },
    #[wire(case = 62)]
    PlayerQuit,
    #[wire(case = 63)]
    PlayerLeft,
    #[wire(case = 64)]
    PlayerReconnected,
    #[wire(case = 87)]
    MinionsSpawned,
    #[wire(case = 88)]
    Welcome {
        #[wire(u32)]
        map: u32,
    },
    #[wire(case = 89)]
    StartNoticeTwo {
        #[wire(u32)]
        map: u32,
    },
    #[wire(case = 90)]
    StartNoticeThree {
        #[wire(u32)]
        map: u32,
    },
    /// Any other event. One that has details is refused.
    #[wire(default)]
    Other(#[wire(selector)] u8),
}
