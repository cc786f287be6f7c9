//! The events that led to a champion's death.

use wire_core::{Derived, Wire};

use crate::league::HistoryEventKind;

/// The events before a champion's death, for its recap.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 33))]
pub struct DeathHistory<'a> {
    #[wire(u8)]
    pub cause: u8,
    #[wire(u32)]
    pub killer: u32,
    #[wire(f32)]
    pub span: f32,
    #[wire(u32)]
    pub entry_count: Derived,
    #[wire(count = entry_count)]
    pub entries: &'a [DeathHistoryEntry],
}

/// One event of a [`DeathHistory`], and when it happened.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct DeathHistoryEntry {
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
    pub kind: HistoryEventKind,
}
