//! Events that every client is told of.

use wire_core::{Derived, Wire};

use crate::league::WorldEventKind;

/// Something has happened in the match, such as a kill or a fallen turret.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 69))]
pub struct WorldEvent {
    #[wire(u8)]
    pub event: Derived,
    #[wire(u32)]
    pub source: u32,
    #[wire(u32)]
    pub subject: u32,
    #[wire(select = event)]
    pub kind: WorldEventKind,
}
