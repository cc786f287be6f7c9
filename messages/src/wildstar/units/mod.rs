//! The things in the world: players, creatures, doors and the rest.
//!
//! `UnitCreated` brings one into view and gives it the id that other messages use, until
//! `UnitRemoved`.

mod details;
mod interaction;
mod kinds;
mod looks;
mod pets;
mod spawn;
mod stats;

pub use details::*;
pub use interaction::*;
pub use kinds::*;
pub use looks::*;
pub use pets::*;
pub use spawn::*;
pub use stats::*;
