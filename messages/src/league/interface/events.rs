//! Events that one client is told of.

use wire_core::{Derived, Wire};

use crate::league::ClientEventKind;

/// Something has happened that concerns this client.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.20.0.315".."4.21.0.0", command = 163))]
pub struct ClientEvent {
    #[wire(u8)]
    pub event: Derived,
    #[wire(u32)]
    pub subject: u32,
    #[wire(select = event)]
    pub kind: ClientEventKind,
}
