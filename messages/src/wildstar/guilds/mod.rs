//! Guilds, and the circles, war parties, arena teams and communities that work as they do.

mod membership;
mod records;
mod results;

pub use membership::*;
pub use records::*;
pub use results::*;
