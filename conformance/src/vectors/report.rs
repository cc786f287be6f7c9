//! What came of running vectors.

use std::{fmt, path::PathBuf};

use serde::{Serialize, Serializer};

/// What came of running vectors. It displays as each failure, and then the counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// How many hold both ways.
    pub passes: usize,
    /// Those that do not.
    pub failures: Vec<Failure>,
    /// Those whose message is known to be undeclared. Like the message, they fail nothing.
    pub undeclared: Vec<Place>,
    /// JSON Lines files that hold no vectors.
    pub skipped: Vec<PathBuf>,
}

/// A vector that does not hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Failure {
    /// Where the vector is.
    pub vector: Place,
    /// What it is about, and what went wrong.
    pub text: String,
    /// Whether its message is declared, so that it could be run at all.
    #[serde(skip)]
    pub is_declared: bool,
}

/// Where a vector is. It displays and serialises as `file` or `file:line`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Its file.
    pub file: PathBuf,
    /// Its line, in a file of one vector a line.
    pub line: Option<usize>,
}

impl Report {
    /// Whether none failed. Vectors of which none could be run have not passed.
    pub fn passed(&self) -> bool {
        self.passes > 0 && self.failures.is_empty()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Failure { vector, text, .. } in &self.failures {
            writeln!(f, "error: {text}\n --> {vector}\n")?;
        }
        for place in &self.undeclared {
            writeln!(f, "not run, as its message is not declared: {place}")?;
        }
        for file in &self.skipped {
            writeln!(f, "skipped, as no row names a message: {}", file.display())?;
        }
        let verdict = if self.passed() { "ok" } else { "FAILED" };
        let pass = if self.passes == 1 { "vector passes" } else { "vectors pass" };
        write!(f, "{verdict}: {} {pass}", self.passes)?;
        let counts = [(self.failures.len(), "failed"), (self.undeclared.len(), "not run")];
        let mut counts = counts.iter().filter(|(count, _)| *count > 0);
        counts.try_for_each(|(count, what)| write!(f, ", {count} {what}"))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
