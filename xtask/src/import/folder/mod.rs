//! A folder of declarations: what it holds already, and what an import adds to it.
//!
//! `mod.rs` re-exports each module of types, so all can be named from the top and their names are
//! distinct. Nothing touches the disk until [`Folder::write`].

mod claim;
mod commit;
mod contents;
mod file;
mod read;
mod releases;
mod spelling;
mod syntax;
mod tables;
mod types;
mod write;

pub(super) use claim::Claim;
pub(super) use contents::{Filing, Folder};
pub(super) use types::Wish;
