//! Health, threat, death and the combat log.

mod death;
mod effect_kinds;
mod fighting;
mod log;

pub use death::*;
pub use effect_kinds::*;
pub use fighting::*;
pub use log::*;
