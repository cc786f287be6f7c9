//! What each side can see.

mod changes;
mod regions;
mod sight;
mod state;

pub use changes::*;
pub use regions::*;
pub use sight::*;
pub use state::*;
