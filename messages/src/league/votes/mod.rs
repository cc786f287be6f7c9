//! Votes within a side.

mod balance;
mod surrender;

pub use balance::*;
pub use surrender::*;
