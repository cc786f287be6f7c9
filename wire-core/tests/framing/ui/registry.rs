#![allow(dead_code)]

#[path = "../versioned.rs"]
mod versioned;

use versioned::{Hit, TABLES, between};
use wire_core::framing::{Channel, ChannelsRevision, FamiliesRevision, Family, Tables};
use wire_core::{Wire, registry};

#[derive(Wire)]
#[wire(revision("4.0.0.0".."5.0.0.0", command = 0x10, to_client, channel = transient, reliable))]
struct InTheSameFamily;
registry! { static CLAIMED for TABLES = [Hit, InTheSameFamily]; }

#[derive(Wire)]
#[wire(message = Hit, to_client, channel = events, reliable)]
#[wire(revision("1.0.0.0".."2.0.0.0", command = 1), revision("5.5.0.0".."6.0.0.0", command = 1))]
struct AnotherHit;
registry! { static OVERLAPPING = [Hit, AnotherHit]; }

#[derive(Wire)]
#[wire(revision("1.0.0.0".."2.0.0.0", command = 1, to_client, channel = evnts, reliable))]
struct Misspelt;
registry! { static CHANNEL for TABLES = [Misspelt]; }

#[derive(Wire)]
#[wire(to_client, channel = events, reliable)]
#[wire(revision("1.0.0.0".."2.0.0.0", command = 1, also_on(lobby, reliable)))]
struct TwoFamilies;
registry! { static FAMILIES for TABLES = [TwoFamilies]; }

#[derive(Wire)]
#[wire(revision("1.0.0.0".."3.0.0.0", command = 255, to_client, channel = events, reliable))]
struct Reserved;
registry! { static RESERVED for TABLES = [Reserved]; }

#[derive(Wire)]
#[wire(revision("5.0.0.0".."7.0.0.0", command = 1, to_client, channel = events, reliable))]
struct TooLate;
registry! { static VERSION for TABLES = [TooLate]; }

const STRAY_FAMILY: Tables = Tables {
    channels: &[ChannelsRevision {
        versions: between(1, 6),
        channels: &[Channel { name: "events", id: 3, family: "gaem" }],
    }],
    ..TABLES
};
registry! { static FAMILY for STRAY_FAMILY = [TooLate]; }

const STRAY_FIELD: Tables = Tables {
    families: &[FamiliesRevision {
        versions: between(1, 6),
        families: &[Family { name: "game", header: Misspelt::LAYOUT, command: None, object: Some("unti") }],
    }],
    ..TABLES
};
registry! { static FIELD for STRAY_FIELD = [TooLate]; }

fn main() {}
