//! What is drawn on and around a unit.

mod animation;
mod appearance;
mod buffs;
mod emitters;
mod group_buffs;
mod particles;

pub use animation::*;
pub use appearance::*;
pub use buffs::*;
pub use emitters::*;
pub use group_buffs::*;
pub use particles::*;
