//! Items, and what a player brings to the match.

mod buying;
mod inventory;
mod loadout;

pub use buying::*;
pub use inventory::*;
pub use loadout::*;
