//! The numbers that describe a unit.

mod bars;
mod codes;
mod progress;
mod values;

pub use bars::*;
pub use codes::*;
pub use progress::*;
pub use values::*;
