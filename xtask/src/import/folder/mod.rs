//! A folder of declarations: what it holds already, and what an import adds to it.
//!
//! `mod.rs` re-exports each module of types, so all can be named from the top and their names are
//! distinct. Nothing touches the disk until [`Folder::write`].

mod commit;
mod contents;
mod declared;
mod file;
mod read;
mod releases;
mod syntax;
mod tables;
mod types;
mod write;

pub(super) use contents::{Folder, TypeInfo};
pub(super) use declared::Declared;
