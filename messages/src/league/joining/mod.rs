//! From the first packet to the start of the match.

mod loading;
mod registration;
mod roster;
mod seats;
mod start;
mod version_sync;
mod version_sync_earlier;
mod version_sync_earliest;

pub use loading::*;
pub use registration::*;
pub use roster::*;
pub use seats::*;
pub use start::*;
pub use version_sync::*;
pub use version_sync_earlier::*;
pub use version_sync_earliest::*;
