//! How units move.
//!
//! Both ends speak in `MoveCommand`s. A client sends `Move` for the unit that it controls, and the
//! server sends `UnitMoved` to those who see it.

mod commands;
mod control;
mod modes;
mod vehicles;

pub use commands::*;
pub use control::*;
pub use modes::*;
pub use vehicles::*;
