//! What a check leaves unchecked.

use std::{collections::BTreeSet, fmt, path::PathBuf};

use itertools::Itertools;
use serde::Serialize;
use wire_conformance::{
    payload::{Catalog, MessageType},
    traffic::TrafficReport,
    vectors::VectorReport,
};
use wire_facts::{Report, SideKind, Subject, Table};

use crate::view::notation;

/// How many of a list a line names. `--json` has them all.
const MOST_NAMED: usize = 8;

/// The gaps in one protocol's check. It displays as a line for each kind.
#[derive(Default)]
pub(crate) struct Coverage {
    pub absent_references: Vec<Absent>,
    /// Declared sides and revisions that no table, schema, vector or traffic was held against.
    pub uncovered: Vec<Subject>,
    /// Declared sides and revisions that no vector confirms, if vectors were run.
    pub without_vector: Vec<Subject>,
    /// Declared sides that the table has only a summary of. No declaration can mend that.
    pub without_tree: Vec<Subject>,
    /// The files in folders of traffic that are not named as traffic is.
    pub traffic_not_read: Vec<PathBuf>,
}

/// A third party's reference that is not at hand.
#[derive(Clone, Serialize)]
pub(crate) struct Absent {
    /// Its path in the folder of references.
    pub path: String,
    /// Where to get it.
    pub published: Option<String>,
}

impl Coverage {
    /// Adds the declarations that these did not reach.
    pub(crate) fn add_gaps(
        &mut self,
        catalog: &Catalog<'_>,
        report: &Report,
        table: Option<&Table>,
        vectors: Option<&VectorReport>,
        traffic: &TrafficReport,
    ) {
        let confirmed: BTreeSet<_> = vectors.iter().flat_map(|run| &run.confirmed).collect();
        let exercised: BTreeSet<_> = traffic.exercised.iter().map(|it| &it.subject).collect();
        for subject in catalog.types.iter().flat_map(MessageType::subjects) {
            let is_compared = report.checks.contains(&subject.check())
                && !report.beyond_schema.contains(&subject);
            let has_vector = confirmed.contains(&subject);
            if !has_vector && !exercised.contains(&subject) && !is_compared {
                self.uncovered.push(subject.clone());
            }
            if !has_vector && vectors.is_some() {
                self.without_vector.push(subject.clone());
            }
            if let Subject::Side { op, dir } = subject
                && let Some(side) = table.and_then(|it| it.side(op, dir))
                && side.tree.is_none()
                && side.kind == SideKind::Computed
            {
                self.without_tree.push(subject);
            }
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.absent_references.is_empty()
            && self.uncovered.is_empty()
            && self.without_vector.is_empty()
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Absent { path, .. } in &self.absent_references {
            writeln!(f, "not checked: {path} is absent")?;
        }
        for file in &self.traffic_not_read {
            writeln!(f, "not read, as it is not named as traffic is: {}", file.display())?;
        }
        write_some(f, "no reference for", "declaration", self.uncovered.iter())?;
        write_some(f, "no vector for", "declaration", self.without_vector.iter())?;
        write_some(f, "no tree for", "declaration", self.without_tree.iter())
    }
}

/// Writes a line that counts some things and names the first few, unless there are none.
pub(crate) fn write_some(
    f: &mut fmt::Formatter<'_>,
    lead: &str,
    noun: &str,
    items: impl ExactSizeIterator<Item = impl fmt::Display>,
) -> fmt::Result {
    let len @ 1.. = items.len() else { return Ok(()) };
    let more = if len > MOST_NAMED { ", and more that --json lists" } else { "" };
    writeln!(
        f,
        "{lead} {}: {}{more}",
        notation::count(len, noun),
        items.take(MOST_NAMED).format(", ")
    )
}
