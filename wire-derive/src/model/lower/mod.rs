//! Turns a field's words into its form and its inputs.

mod amount;
mod element;
mod field;
mod layers;
mod state;

pub use field::fields;
