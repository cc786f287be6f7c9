//! Input that is only cut short, and field types beyond the basic ones.

mod cows;
#[path = "../derive/harness.rs"]
mod harness;
#[cfg(feature = "heapless")]
mod heapless_types;
mod maps;
mod needed;
mod other_crates;
mod tuples;
