//! A ProtoDef folder, read into the model that a schema has.
//!
//! ```text
//! versions.json           each release's number and folder
//! natives.json            optional: native types, defined in ProtoDef
//! 1.20/protocol.json      the types, and a `packet` for each state and direction
//! ```
//!
//! `releases` finds the files. `parse` and `builtin` read their JSON into the few kinds of `types`.
//! `lower` turns those into layouts, and `load` gathers the layouts of all releases into revisions.

mod builtin;
mod load;
mod lower;
mod parse;
mod releases;
mod scope;
mod switch;
mod types;

pub use load::{PacketName, ProtoDef};
pub use releases::ReleaseFile;
