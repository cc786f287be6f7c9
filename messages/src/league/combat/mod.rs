//! Attacks, damage and death.

mod attacks;
mod buildings;
mod damage;
mod death;
mod history;
mod targeting;

pub use attacks::*;
pub use buildings::*;
pub use damage::*;
pub use death::*;
pub use history::*;
pub use targeting::*;
