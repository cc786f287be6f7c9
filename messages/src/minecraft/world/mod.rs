//! The world and its blocks.

mod blocks;
mod blocks_to_1_7;
mod border;
mod chunks;
mod chunks_to_1_7;
mod loading;
mod state;

use super::*;
pub use blocks::*;
pub use blocks_to_1_7::*;
pub use border::*;
pub use chunks::*;
pub use chunks_to_1_7::*;
pub use loading::*;
pub use state::*;
