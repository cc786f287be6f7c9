//! Entering a map, and what the client is told of it.
//!
//! The server sends `ChangeWorld`. The client loads the map and answers `WorldLoaded`, and
//! `WorldEntered` lets it play.

mod cinematics;
mod maps;
mod story;

pub use cinematics::*;
pub use maps::*;
pub use story::*;
