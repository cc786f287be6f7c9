//! The bundled protocols' framing, against bytes worked out from their rules.

#![cfg(any(feature = "demo", feature = "league", feature = "minecraft", feature = "wildstar"))]

#[cfg(feature = "demo")]
mod demo;
#[cfg(feature = "league")]
mod league;
#[cfg(all(feature = "minecraft", feature = "registry"))]
mod minecraft;
#[cfg(feature = "wildstar")]
mod wildstar;

/// Bytes from hex, in which spaces mean nothing.
fn bytes(hex: &str) -> Vec<u8> {
    hex::decode(hex.replace(' ', "")).unwrap()
}
