//! The bundled protocols' framing, against bytes worked out from their rules.

#![cfg(any(feature = "league", feature = "wildstar"))]

#[cfg(feature = "league")]
mod league;
#[cfg(feature = "league")]
mod waypoints;
#[cfg(feature = "wildstar")]
mod wildstar;

/// Bytes from hex, in which spaces mean nothing.
fn bytes(hex: &str) -> Vec<u8> {
    hex::decode(hex.replace(' ', "")).unwrap()
}
