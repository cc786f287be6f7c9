//! A schema folder: its messages as layouts, and its channels and families as framing tables.
//!
//! ```text
//! protocol.json   byte order, the cipher and the transport's header
//! channels.json   the channels, and the family that each carries
//! families.json   each family's header and numbering
//! messages/       a file for each message
//! types/          a file for each struct
//! ```
//!
//! `load` lists the files. `message` and `tables` read them into the `model`, and `lower` reads their
//! fields into layouts. Each step checks the rules that it can see.

mod dated;
mod document;
mod error;
mod field;
mod file;
mod load;
mod lower;
mod message;
mod model;
mod names;
mod reader;
mod tables;
pub(crate) mod words;

pub use dated::{Dated, gaps};
pub use error::{SchemaError, broken_rule};
pub use model::{RevisionLayout, Schema, SchemaMessage, SchemaRevision};
