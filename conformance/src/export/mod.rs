//! Writes declarations out as a schema folder.

mod fields;
mod folder;
mod merge;

pub use folder::{ExportError, export};
