//! Writes declarations from a reference, for people to keep by hand from then on.
//!
//! A source turns its messages into [`Layout`](wire_core::Layout)s and hands them to a
//! [`ModuleTree`], which prints each as Rust and adds it to whatever the folder already declares.

mod error;
mod facts;
mod module_tree;
pub mod names;
mod print;
mod schema;

pub use error::Error;
pub use facts::facts;
pub use module_tree::{Claim, Imported, Module, ModuleTree};
pub use print::Storage;
pub use schema::schema;
