//! Chat, pings, emotes and sound.

mod chat;
mod emotes;
mod pings;
mod sound;

pub use chat::*;
pub use emotes::*;
pub use pings::*;
pub use sound::*;
