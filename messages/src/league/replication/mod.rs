//! The numbers that describe a unit.

mod bars;
mod progress;
mod values;

pub use bars::*;
pub use progress::*;
pub use values::*;
