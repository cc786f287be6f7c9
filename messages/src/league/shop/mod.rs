//! Items, and what a player brings to the match.

mod buying;
mod inventory;

pub use buying::*;
pub use inventory::*;
