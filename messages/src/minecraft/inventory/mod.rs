//! Windows and inventories.

mod clicks;
mod contents;
mod creative;
mod hotbar;
mod set_slot;
mod trading;
mod trading_to_1_21_1;
mod windows;

use super::*;
pub use clicks::*;
pub use contents::*;
pub use creative::*;
pub use hotbar::*;
pub use set_slot::*;
pub use trading::*;
pub use trading_to_1_21_1::*;
pub use windows::*;
