//! What the sides fight over.

mod camps;
mod capture;
mod event_details;
mod events;

pub use camps::*;
pub use capture::*;
pub use event_details::*;
pub use events::*;
