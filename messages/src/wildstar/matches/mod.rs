//! Queuing for dungeons, battlegrounds and arenas, and playing them.

mod play;
mod queue;

pub use play::*;
pub use queue::*;
