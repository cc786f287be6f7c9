//! Holds Wire declarations against a facts table: a client's own layouts, one row an opcode.
//!
//! [`check`] is the whole of it in one call. The crate also has what every check shares: the
//! comparer of layouts, pins and reports. Those are for Wire's own crates, and may change.

#![forbid(unsafe_code)]

mod check;
#[doc(hidden)]
mod compare;
#[doc(hidden)]
mod declarations;
mod diff;
#[doc(hidden)]
mod disagreement;
mod export;
mod file;
mod keys;
#[doc(hidden)]
mod pins;
mod printable;
mod render;
mod report;
mod rewrite;
#[doc(hidden)]
mod side;
mod summary;
mod table;
#[doc(hidden)]
mod tree_text;

pub use check::{CheckError, check};
pub use file::FileError;
pub use report::Report;
#[doc(hidden)]
pub use {
    check::compare,
    compare::*,
    declarations::{Declaration, Declarations},
    diff::diff,
    disagreement::{Check, Difference, Disagreement, Finding, Place, Subject},
    export::Inexpressible,
    file::{
        Keep, MAX_FILE_BYTES, extension, list_files, list_folder, parse_toml, read_as_saved,
        read_stream, read_text, write_text,
    },
    keys::{misspelt_key, refuse_misspelt, refuse_misspelt_keys},
    pins::{Pin, Pins},
    printable::{acts_on_terminal, printable},
    side::{Part, Side, SideKind},
    table::Table,
    tree_text::{MAX_TREE_DEPTH, MAX_TREE_NODES, TreeError, parse_tree},
};
