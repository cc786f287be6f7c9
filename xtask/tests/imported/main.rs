//! What the importers write: read as text, compiled, and run.

mod facts;
mod folder;
mod harness;
mod random;
mod schema;
