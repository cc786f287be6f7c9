//! Casting spells, and what is in each spell slot.

mod cast;
mod cast_earlier;
mod casting;
mod cooldowns;
mod hits;
mod missile_state;
mod missile_state_earlier;
mod missiles;
mod ranks;
mod slot_properties;
mod slots;

pub use cast::*;
pub use cast_earlier::*;
pub use casting::*;
pub use cooldowns::*;
pub use hits::*;
pub use missile_state::*;
pub use missile_state_earlier::*;
pub use missiles::*;
pub use ranks::*;
pub use slot_properties::*;
pub use slots::*;
