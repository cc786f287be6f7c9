//! What the client draws over the world.

mod maps;
mod scoreboard;
mod screens;
mod teams;
mod teams_to_1_8_8;
mod titles;

use super::*;
pub use maps::*;
pub use scoreboard::*;
pub use screens::*;
pub use teams::*;
pub use teams_to_1_8_8::*;
pub use titles::*;
