//! Values as JSON, in the form that batches and vectors have. The manual's page on the commands has
//! the table of it.
//!
//! Keys are [wire names](wire_core::layout::Field::wire_name). Derived fields are there on output,
//! and may be left out on input. There an enumerated value or a `case` may also be its name.

mod error;
mod input;
mod keys;
mod output;
mod scalar;

pub use error::{JsonError, JsonFault};
pub(crate) use input::Unkeyed;
pub use keys::{JsonForm, JsonLayout, Object, SECRET};
pub use output::{Hides, Shown};
