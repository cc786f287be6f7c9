//! The one comparer of layouts, and the policy of a facts table.
//!
//! "Theirs" is the reference, or the older of two layouts. "Ours" is the declaration, or the newer.

mod choice;
mod comparer;
mod mismatch;
mod widths;

pub use choice::{Case, Selector, Values, decide};
pub(crate) use comparer::visit;
pub use comparer::{Comparer, Policy, Taken, with_trees};
pub use mismatch::{Mismatch, MismatchKind, Turn};
pub use widths::{Marks, UNSTATED, compare_widths, quote, unlike_start};
pub(crate) use widths::{foreign, node_path, optional_content};
