//! What is drawn on and around a unit.

mod animation;
mod appearance;
mod buffs;
mod emitters;
mod fades;
mod group_buffs;
mod particle_instances;
mod particles;

pub use animation::*;
pub use appearance::*;
pub use buffs::*;
pub use emitters::*;
pub use fades::*;
pub use group_buffs::*;
pub use particle_instances::*;
pub use particles::*;
