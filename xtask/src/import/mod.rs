//! Writes declarations from a reference, for people to keep by hand from then on.
//!
//! A source turns its messages into [`Layout`](wire_core::Layout)s and hands them to a
//! [`ModuleTree`], which prints each as Rust and adds it to whatever the folder already declares.

mod error;
mod facts;
mod imported;
mod module_tree;
mod names;
mod print;
mod schema;

pub use error::Error;
pub use facts::facts;
pub use imported::Imported;
pub use module_tree::{Claim, Module, ModuleTree};
pub use print::Storage;
pub use schema::schema;
