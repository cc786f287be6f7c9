//! Writes declarations from a reference, for people to edit from then on.
//!
//! `facts`, `schema` and `protodef` each turn their format into normal forms, and state its `dialect`.
//! `declare` prints the forms as Rust types, and `folder` adds those to what the output folder already has.

mod declare;
mod dialect;
mod facts;
mod folder;
mod format;
mod names;
mod protodef;
mod rust_type;
mod schema;

pub(crate) use facts::import as facts;
pub(crate) use protodef::import as protodef;
pub(crate) use schema::import as schema;
