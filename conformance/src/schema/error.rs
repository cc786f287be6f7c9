//! What is wrong with a schema folder, and where.

use std::{fmt, io, path::PathBuf};

/// How many faults an error prints before it only counts them.
const FAULTS_SHOWN: usize = 20;

/// A schema folder that cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum SchemaError {
    /// A file or folder cannot be read.
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The folder defines no message, so nothing could ever disagree with it.
    #[error("{} holds no message: expected a file such as Damage.json for each", .0.display())]
    Empty(PathBuf),
    /// The files break the format's rules. There is at least one fault.
    #[error(fmt = list)]
    Invalid(Vec<SchemaFault>),
}

fn list(faults: &[SchemaFault], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let lines: Vec<_> = faults.iter().take(FAULTS_SHOWN).map(ToString::to_string).collect();
    f.write_str(&lines.join("\n"))?;
    match faults.len() - lines.len() {
        0 => Ok(()),
        more => write!(f, "\nand {more} more"),
    }
}

/// One broken rule. It displays as `messages/Damage.json:14: revisions[0].amount: the cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SchemaFault {
    /// The file.
    pub file: PathBuf,
    /// The line in it, from 1.
    pub line: u32,
    /// The revision and field, or nothing for the file as a whole.
    pub place: String,
    /// What is wrong.
    pub cause: String,
}

impl fmt::Display for SchemaFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: ", self.file.display(), self.line)?;
        if !self.place.is_empty() {
            write!(f, "{}: ", self.place)?;
        }
        f.write_str(&self.cause)
    }
}

/// The result of reading one part of a schema.
pub(super) type Checked<T> = Result<T, SchemaFault>;

/// Where something stands in a schema.
#[derive(Clone, Debug)]
pub(super) struct Place<'s> {
    pub file: &'s str,
    pub line: u32,
    pub path: String,
}

impl Place<'_> {
    pub fn fault(&self, cause: impl fmt::Display) -> SchemaFault {
        SchemaFault {
            file: self.file.into(),
            line: self.line,
            place: self.path.clone(),
            cause: cause.to_string(),
        }
    }

    /// A fault here, unless the rule holds.
    pub fn require(&self, holds: bool, cause: fmt::Arguments<'_>) -> Checked<()> {
        if holds { Ok(()) } else { Err(self.fault(cause)) }
    }
}
