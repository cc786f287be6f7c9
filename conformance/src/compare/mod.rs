//! Holds declarations against a schema or ProtoDef: each revision's address and body, and the framing.

mod choice;
pub(crate) mod flat;
mod framing;
mod messages;
pub(crate) mod policy;
mod position;
mod terms;
pub(crate) mod words;

pub use messages::{compare, compare_protodef};
pub use policy::ByName;
pub use words::amount;
