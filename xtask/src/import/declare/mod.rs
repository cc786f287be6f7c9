//! Prints a normal form as the Rust types that a person would declare for it.
//!
//! Every reference format comes through here. What a format knows beyond its layouts is in its
//! [`Hints`]. `plan` decides what each Rust field stands for, `field` and `item` print the result, and
//! `limits` says beforehand what the attributes cannot declare.

mod address;
mod field;
mod hints;
mod item;
mod limits;
mod plan;
mod printer;
mod union;
mod uses;

pub(super) use address::revision_for;
pub(super) use hints::{FieldsOf, Grouping, Hints};
pub(super) use limits::obstacle;
pub(super) use printer::Printer;
