//! What came of running vectors.

use std::{fmt, path::PathBuf};

use serde::{Serialize, Serializer};
use wire_facts::{FileError, Subject, printable};

/// What came of running vectors. It displays as each failure, what was not run, and the counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VectorReport {
    /// How many hold both ways.
    pub passes: usize,
    /// The side, or the message and version, of each of those that is about a message.
    pub confirmed: Vec<Subject>,
    /// Those that do not hold.
    pub failures: Vec<Remark>,
    /// How many of those are of a declared message, and so could be run at all.
    pub tried_and_failed: usize,
    /// The vectors and files that were not run. They fail nothing.
    pub not_run: Vec<Remark>,
    /// How many of those are of a message that is known to be undeclared.
    pub undeclared: usize,
}

/// A vector that does not hold, or a vector or a file that was not run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Remark {
    /// Where it is.
    pub vector: VectorFile,
    /// What went wrong, or why it was not run.
    pub text: String,
}

/// Where a vector is. It displays and serialises as `file` or `file:line`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VectorFile {
    /// Its file.
    pub path: PathBuf,
    /// Its line, in a file of one vector a line.
    pub line: Option<usize>,
}

impl VectorReport {
    /// Whether none failed. Vectors of which none could be run have not passed.
    pub fn passed(&self) -> bool {
        self.passes > 0 && self.failures.is_empty()
    }
}

impl VectorFile {
    pub(super) fn fault(&self, cause: impl fmt::Display) -> FileError {
        FileError { line: self.line, ..FileError::new(&self.path, cause) }
    }

    pub(super) fn json_fault(&self, error: &serde_json::Error) -> FileError {
        let error = FileError::json(&self.path, error);
        FileError { line: self.line.or(error.line), ..error }
    }
}

impl fmt::Display for VectorReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Remark { vector, text } in &self.failures {
            writeln!(f, "error: {}\n --> {vector}\n", printable(text))?;
        }
        self.not_run.iter().try_for_each(|not_run| writeln!(f, "{not_run}"))?;
        let verdict = if self.passed() { "ok" } else { "FAILED" };
        let pass = if self.passes == 1 { "vector passes" } else { "vectors pass" };
        write!(f, "{verdict}: {} {pass}", self.passes)?;
        let counts = [(self.failures.len(), "failed"), (self.not_run.len(), "not run")];
        let mut counts = counts.iter().filter(|(count, _)| *count > 0);
        counts.try_for_each(|(count, what)| write!(f, ", {count} {what}"))
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", printable(&self.text), self.vector)
    }
}

impl fmt::Display for VectorFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.path.to_string_lossy()))?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

impl Serialize for VectorFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
