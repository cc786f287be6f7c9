//! Attacks, damage and death.

mod attacks;
mod buildings;
mod damage;
mod death;
mod history;
mod respawning;
mod targeting;

pub use attacks::*;
pub use buildings::*;
pub use damage::*;
pub use death::*;
pub use history::*;
pub use respawning::*;
pub use targeting::*;
