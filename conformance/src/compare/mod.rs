//! Holds declarations against a schema: each revision's address and body, and the framing.

mod choice;
pub(crate) mod flat;
mod framing;
mod messages;
pub(crate) mod policy;
mod ranges;
pub(crate) mod words;

pub use messages::compare;
pub use policy::ByName;
pub use words::amount;
