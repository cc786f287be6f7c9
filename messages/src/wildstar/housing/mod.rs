//! Residences, the decor and plugs on them, and communities of several.

mod communities;
mod decor;
mod residences;

pub use communities::*;
pub use decor::*;
pub use residences::*;
