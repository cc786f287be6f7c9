//! What the sides fight over, and the events that report on the match.

mod camps;
mod capture;
mod capture_resources;
mod event_details;
mod event_kinds;
mod events;
mod events_1_0_0_136;
mod events_4_12;

pub use camps::*;
pub use capture::*;
pub use capture_resources::*;
pub use event_details::*;
// By name, since the importer does not see what a macro declares, and must not take these names.
pub use event_kinds::{ClientEventKind, HistoryEventKind, WorldEventKind};
pub use events::*;
pub use events_1_0_0_136::*;
pub use events_4_12::*;
