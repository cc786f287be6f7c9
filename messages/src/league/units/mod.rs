//! Bringing units into the match.

mod champions;
mod markers;
mod minions;
mod monsters;
mod monsters_earlier;
mod pets;
mod props;
mod turrets;

pub use champions::*;
pub use markers::*;
pub use minions::*;
pub use monsters::*;
pub use monsters_earlier::*;
pub use pets::*;
pub use props::*;
pub use turrets::*;
