//! Choosing, making and changing a character, and what it has achieved.
//!
//! A client sends `RequestCharacters`, gets the `CharacterList` and sends `ChooseCharacter`. The
//! server then brings it into the [`world`](super::world), and sends its `PlayerState`.

mod keys;
mod player;
mod progress;
mod roster;

pub use keys::*;
pub use player::*;
pub use progress::*;
pub use roster::*;
