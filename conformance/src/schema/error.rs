//! What is wrong with a schema folder, and where.

use std::{fmt, path::PathBuf};

use wire_facts::FileError;

/// How many faults an error prints before it only counts them.
const FAULTS_SHOWN: usize = 20;

/// A schema folder that cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum SchemaError {
    /// A file or folder cannot be read.
    #[error(transparent)]
    Unreadable(#[from] FileError),
    /// The folder defines no message, so nothing could ever disagree with it.
    #[error("{}: holds no message, where a schema has a file for each", .0.display())]
    Empty(PathBuf),
    /// The files break the format's rules. There is at least one fault, and each displays as
    /// `messages/Heal.json:14: revisions[1.0.0.25].fields[amount]: the cause`.
    #[error(fmt = list)]
    Invalid(Vec<FileError>),
}

fn list(faults: &[FileError], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let lines: Vec<_> = faults.iter().take(FAULTS_SHOWN).map(ToString::to_string).collect();
    f.write_str(&lines.join("\n"))?;
    match faults.len() - lines.len() {
        0 => Ok(()),
        more => write!(f, "\nand {more} more"),
    }
}

/// The result of reading one part of a schema.
pub(super) type Checked<T> = Result<T, FileError>;

/// Where something stands in a schema.
#[derive(Clone, Debug)]
pub(super) struct Place<'s> {
    pub file: &'s str,
    pub line: u32,
    pub path: String,
}

impl Place<'_> {
    pub fn fault(&self, cause: impl fmt::Display) -> FileError {
        let colon = if self.path.is_empty() { "" } else { ": " };
        FileError::new(self.file, format_args!("{}{colon}{cause}", self.path))
            .at_line(self.line as usize)
    }

    /// A fault here, unless the rule holds.
    pub fn require(&self, holds: bool, cause: fmt::Arguments<'_>) -> Checked<()> {
        if holds { Ok(()) } else { Err(self.fault(cause)) }
    }
}
