//! Talking, and the channels that it goes through.

mod channels;
mod lines;

pub use channels::*;
pub use lines::*;
