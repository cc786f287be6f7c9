//! The bundled declarations against their references, and how little it takes to fail.

#[cfg(feature = "demo")]
mod demo;
#[cfg(feature = "league")]
mod league;
#[cfg(feature = "league")]
mod replication;
#[cfg(any(feature = "demo", feature = "wildstar"))]
mod widths;
#[cfg(feature = "wildstar")]
mod wildstar;

/// The folder of the demo's own references.
#[cfg(feature = "demo")]
const DEMO_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/demo/reference");
