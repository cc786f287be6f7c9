//! What came of running vectors.

use std::fmt;

use wire_facts::{Subject, printable};

/// What came of running vectors. It displays as each failure, what was not run, and the counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VectorReport {
    /// How many hold both ways.
    pub passes: usize,
    /// The side or the revision of each of those that is about a message.
    pub confirmed: Vec<Subject>,
    pub failures: Vec<Remark>,
    /// How many of those are of a declared message, and so could be run at all.
    pub tried_and_failed: usize,
    /// The vectors and files that were not run. They fail nothing.
    pub not_run: Vec<Remark>,
    /// How many of those are of a message that is known to be undeclared.
    pub undeclared: usize,
}

/// A vector that does not hold, or a vector or a file that was not run.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Remark {
    /// Its file, and its line in a file of one vector a line: `a.jsonl:2`.
    pub vector: String,
    /// What went wrong, or why it was not run.
    pub text: String,
}

impl VectorReport {
    /// Whether none failed. Vectors of which none could be run have not passed.
    pub fn passed(&self) -> bool {
        self.passes > 0 && self.failures.is_empty()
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
