//! Holds declarations against a facts table.

use std::{collections::BTreeSet, fmt, path::Path};

use wire_core::{Direction, Layout, layout::Store, tree::View};

use crate::compare::{ByWidth, compare_widths, quote, with_trees};
use crate::disagreement::{Check, Finding, Subject};
use crate::{declarations::Declarations, file::FileError, pins::Pins, report::Report};
use crate::{side::SideKind, summary, table::Table};

/// Holds a registry against the table in a file, under the pins in another, if any.
///
/// It is `Ok` only if the check passes, and the error prints the whole report, so a `#[test]` need
/// only unwrap it. Messages with revisions are left to the schema check.
pub fn check<'a>(
    declarations: impl Declarations<'a>,
    table: impl AsRef<Path>,
    pins: Option<&Path>,
) -> Result<Report, CheckError> {
    compare(declarations, &Table::load(table)?).judge(pins)
}

/// Why a check did not pass.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// A table or the pins cannot be read.
    #[error(transparent)]
    File(#[from] FileError),
    /// A reference of several files, such as a schema, cannot be read or breaks its format's rules.
    #[error(transparent)]
    Reference(Box<dyn std::error::Error + Send + Sync>),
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

impl Report {
    /// Applies the pins in a file, if any, and turns a report that does not pass into an error.
    #[doc(hidden)]
    pub fn judge(mut self, pins: Option<&Path>) -> Result<Self, CheckError> {
        self.apply(&pins.map(Pins::load).transpose()?.unwrap_or_default());
        if self.passed() { Ok(self) } else { Err(CheckError::Failed(Box::new(self))) }
    }
}

/// Compares every declaration with its sides of the table. No pins are applied yet.
pub fn compare<'a>(declarations: impl Declarations<'a>, table: &Table) -> Report {
    let mut report = Report::new(Check::Facts);
    let mut declared = BTreeSet::new();
    let mut declarations = declarations.declarations();
    declarations.sort_by_key(|declaration| (declaration.op, declaration.dir));
    for declaration in declarations {
        for dir in declaration.dir.ways() {
            declared.insert((declaration.op, dir));
            compare_side(declaration.op, dir, declaration.layout, table, &mut report);
        }
    }
    let lacking = table.sides().iter().filter(|side| !declared.contains(&(side.op, side.dir)));
    for row in Vec::from_iter(lacking).chunk_by(|a, b| a.op == b.op) {
        let dir = if let [only] = row { only.dir } else { Direction::Both };
        report.undeclared.push(Subject::Side { op: row[0].op, dir });
    }
    report
}

fn compare_side(op: u16, dir: Direction, ours: &Layout<'_>, table: &Table, report: &mut Report) {
    let (findings, complete) = match table.side(op, dir) {
        None => (missing_side(op, ours, table), true),
        Some(side) => match side.layout("", &Store::new()) {
            Some(theirs) => (compare_widths(theirs, ours, ByWidth::Stated), true),
            None if side.kind == SideKind::Unknown => (Vec::new(), false),
            // Where the tree holds itself, the summary is all that can be compared.
            None => (summary::compare(side, ours), side.tree.is_none()),
        },
    };
    let subject = Subject::Side { op, dir };
    report.agree += usize::from(complete && findings.is_empty());
    report.disagreements.extend(findings.into_iter().map(|found| found.about(&subject)));
    report.not_comparable.extend((!complete).then_some(subject));
}

fn missing_side(op: u16, ours: &Layout<'_>, table: &Table) -> Vec<Finding> {
    let expected = match Direction::Both.ways().find(|&dir| table.side(op, dir).is_some()) {
        Some(other) => format!("this opcode only as {other}"),
        None => "no row for this opcode".into(),
    };
    with_trees([ours], View::Widths, |[ours]| {
        let declared = if ours.is_empty() { "an empty message".into() } else { quote(&ours) };
        vec![Finding::new("", expected, declared).at(&ours.origin)]
    })
}
