//! Quests, the missions of a path, and public events.

mod journal;
mod paths;
mod public_events;

pub use journal::*;
pub use paths::*;
pub use public_events::*;
