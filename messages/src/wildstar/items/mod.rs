//! What a character carries, buys and wears.
//!
//! An `item_id` is a row of the client's item table, and an `item_guid` is one particular item.

mod costumes;
mod inventory;
mod item;
mod vendors;

pub use costumes::*;
pub use inventory::*;
pub use item::*;
pub use vendors::*;
