//! Declarations and framing of the bundled protocols.

#![forbid(unsafe_code)]

#[cfg(feature = "demo")]
pub mod demo;
#[cfg(feature = "league")]
pub mod league;
#[cfg(feature = "minecraft-common")]
pub mod minecraft;
#[cfg(feature = "wildstar")]
pub mod wildstar;
