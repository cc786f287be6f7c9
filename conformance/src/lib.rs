//! Schema folders, their comparison with declarations, and vectors.
//!
//! [`check()`] holds a registry against a schema in one call. Its steps are [`Schema::load`],
//! [`compare()`] and [`Report::judge`](wire_facts::Report::judge).

#![forbid(unsafe_code)]

mod check;
mod compare;
mod export;
mod hex_text;
#[doc(hidden)]
pub mod json;
mod outline;
#[doc(hidden)]
pub mod payload;
pub mod schema;
pub mod vectors;

pub use check::{CheckError, check};
pub use compare::{Declaration, Declarations, compare};
pub use export::{ExportError, export};
pub use schema::{Schema, SchemaError};
