//! From the first packet to the start of the match.

mod loading;
mod registration;
mod roster;
mod seats;
mod start;
mod version_sync;
mod version_sync_4_11;
mod version_sync_4_15;

pub use loading::*;
pub use registration::*;
pub use roster::*;
pub use seats::*;
pub use start::*;
pub use version_sync::*;
pub use version_sync_4_11::*;
pub use version_sync_4_15::*;
