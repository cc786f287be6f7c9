//! The bundled declarations against their references, and how little it takes to fail.

#[cfg(feature = "demo")]
mod demo;
#[cfg(feature = "league")]
mod league;
#[cfg(any(feature = "demo", feature = "wildstar"))]
mod widths;
