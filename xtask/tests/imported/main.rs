//! What the importers write: read as text, compiled, and run.

mod facts;
mod folder;
mod generated;
mod harness;
mod protodef;
mod schema;
