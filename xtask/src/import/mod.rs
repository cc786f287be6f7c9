//! Writes declarations from a reference, for people to edit from then on.
//!
//! `facts`, `schema` and `protodef` each turn their format into normal forms. `declare` prints those as Rust types,
//! and `folder` adds the types to whatever the output folder already has. Each gives a summary for the user.

mod declare;
mod facts;
mod folder;
mod format;
mod names;
mod protodef;
mod schema;
mod value;

pub(crate) use facts::import as facts;
pub(crate) use protodef::import as protodef;
pub(crate) use schema::import as schema;
