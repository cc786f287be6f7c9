//! Turns a field's words into its form and its inputs. Each word is declared beside the code that reads it.

mod element;
mod field;
mod layers;
mod state;

pub use field::{FieldAttrs, fields};
