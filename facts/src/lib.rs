//! Holds Wire declarations against a facts table: a client's own layouts, one row an opcode.
//!
//! [`check`] is the whole of it in one call. Its steps are [`Table::load`], [`compare()`] and
//! [`Report::apply`]. The schema check shares the [`Report`], the [`Pins`] and [`read_text`].

#![forbid(unsafe_code)]

mod compare;
mod diff;
mod export;
mod file;
mod keys;
mod pins;
mod printable;
mod report;
mod summary;
mod table;
mod tree_text;

use std::{fmt, path::Path};

pub use compare::{Declaration, Declarations, compare};
pub use diff::{Change, ChangeKind, diff};
pub use file::{FileError, MAX_FILE_BYTES, list_folder, read_stream, read_text, write_text};
#[doc(hidden)]
pub use keys::misspelt_key;
pub use pins::{Pin, Pins};
#[doc(hidden)]
pub use printable::printable;
pub use report::{Check, Difference, Disagreement, Place, Report, Subject};
pub use table::{Kind, Part, Side, Table};
pub use tree_text::{MAX_TREE_DEPTH, MAX_TREE_NODES, TreeError, parse_tree};

/// Holds a registry against the table in a file, under the pins in another, if any.
///
/// It is `Ok` only if the check passes, and the error prints the whole report, so a `#[test]` need
/// only unwrap it.
pub fn check<'a>(
    declarations: impl Declarations<'a>,
    table: impl AsRef<Path>,
    pins: Option<&Path>,
) -> Result<Report, CheckError> {
    compare(declarations, &Table::load(table)?).judge(pins)
}

impl Report {
    /// Applies the pins in a file, if any, and turns a report that does not pass into an error.
    pub fn judge(mut self, pins: Option<&Path>) -> Result<Self, CheckError> {
        self.apply(&pins.map(Pins::load).transpose()?.unwrap_or_default());
        if self.passed() { Ok(self) } else { Err(CheckError::Failed(Box::new(self))) }
    }
}

/// Why a check did not pass.
#[derive(thiserror::Error)]
pub enum CheckError {
    /// A reference or the pins cannot be read.
    #[error(transparent)]
    File(#[from] FileError),
    /// There is an unpinned disagreement or a stale pin, or nothing was compared.
    #[error("the declarations do not pass the check\n\n{0}")]
    Failed(Box<Report>),
}

// `unwrap` and a test that returns the error print this form, so it reads the same.
impl fmt::Debug for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
