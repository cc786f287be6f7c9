//! The small structures and values that turn up all over the protocol.

mod geometry;
mod ids;
mod outcome;
mod traits;

pub use geometry::*;
pub use ids::*;
pub use outcome::*;
pub use traits::*;
