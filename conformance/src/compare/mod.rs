//! Compares declarations with a schema or ProtoDef: each revision's address and body, and the framing.

pub(crate) mod by_name;
mod by_position;
mod choice;
pub(crate) mod flat;
mod format;
mod framing;
mod messages;
pub(crate) mod words;

pub use by_name::ByName;
pub use messages::{compare, compare_protodef};
pub use words::amount;
