//! The match as a whole: its clock, its pauses and its end.

mod clock;
mod ending;
mod pausing;

pub use clock::*;
pub use ending::*;
pub use pausing::*;
