//! Schema folders, their comparison with declarations, and vectors.

#![forbid(unsafe_code)]

pub mod schema;

pub use schema::{Schema, SchemaError};
pub mod json;
