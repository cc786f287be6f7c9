//! What the server puts on the player's screen, and what the player does there.

mod camera;
mod events;
mod floating_text;
mod highlights;
mod input;
mod minimap;
mod quests;
mod text_styles;
mod tutorial;

pub use camera::*;
pub use events::*;
pub use floating_text::*;
pub use highlights::*;
pub use input::*;
pub use minimap::*;
pub use quests::*;
pub use text_styles::*;
pub use tutorial::*;
