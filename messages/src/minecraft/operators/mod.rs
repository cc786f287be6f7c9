//! Tools for operators, and debugging.

mod blocks;
mod blocks_to_1_18_2;
mod debug_values;
mod debugging;

use super::*;
pub use blocks::*;
pub use blocks_to_1_18_2::*;
pub use debug_values::*;
pub use debugging::*;
