//! The one comparer of layouts, and the policy of a facts table.
//!
//! "Theirs" is the reference, or the older of two layouts. "Ours" is the declaration, or the newer.

mod by_width;
mod choice;
mod comparer;
mod mismatch;

pub use by_width::{ByWidth, UNSTATED, compare_widths, quote, unlike_start};
pub(crate) use by_width::{foreign, node_path, optional_content};
pub use choice::{Case, Selector, Values, decide};
pub(crate) use comparer::visit;
pub use comparer::{Comparer, Policy, Taken, with_trees};
pub use mismatch::{Mismatch, MismatchKind, Step};
