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
//! `load` lists the files. `message` and `tables` read them into the model, and `lower` their fields
//! into layouts, with `versions` to pick each struct's revision and `scope` to resolve names.
//! Each step checks the rules that it can see.

mod document;
mod error;
mod field;
mod load;
mod lower;
mod message;
mod model;
mod revisions;
mod scope;
mod tables;
mod versions;
pub(crate) mod words;

pub use error::{BrokenRule, SchemaError};
pub use model::{DatedLayout, RevisionLayout, Schema, SchemaMessage, SchemaRevision, SchemaStruct};
pub use revisions::gaps;
