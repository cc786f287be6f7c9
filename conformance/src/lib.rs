//! Schema and ProtoDef folders, their comparison with declarations, vectors and traffic.
//!
//! [`check()`] holds a registry against a schema in one call, and [`check_protodef`] against ProtoDef.
//! The rest is for Wire's own crates, and may change.

#![forbid(unsafe_code)]

mod builder;
mod check;
mod compare;
#[doc(hidden)]
mod export;
mod hex_text;
#[doc(hidden)]
pub mod json;
#[doc(hidden)]
pub mod payload;
#[doc(hidden)]
pub mod protodef;
#[doc(hidden)]
pub mod schema;
#[doc(hidden)]
pub mod traffic;
#[doc(hidden)]
pub mod vectors;

pub use check::{check, check_protodef};
pub use schema::SchemaError;
pub use wire_facts::CheckError;
#[doc(hidden)]
pub use {
    compare::{ByName, amount, compare, compare_protodef},
    export::{ExportError, export},
    schema::Schema,
};
