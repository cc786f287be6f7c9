//! What a check leaves unchecked.

use std::{collections::BTreeSet, fmt};

use itertools::Itertools;
use serde::Serialize;
use wire_conformance::{traffic::TrafficReport, vectors::VectorReport};
use wire_core::{Address, framing::Registry};
use wire_facts::{Report, SideKind, Subject, Table};

use crate::view::notation;

/// How many of a list a line names. `--json` has them all.
const MOST_NAMED: usize = 8;

/// The gaps in one protocol's check. It displays as a line for each kind.
#[derive(Default, Serialize)]
pub(crate) struct Coverage {
    pub absent_references: Vec<Absent>,
    /// Declared sides and revisions that no table, schema, vector or traffic was held against.
    uncovered: Vec<Subject>,
    /// Declared sides and revisions that no vector confirms, if vectors were run.
    without_vector: Vec<Subject>,
    /// Declared sides that the table has only a summary of. No declaration can mend that.
    without_tree: Vec<Subject>,
    pub traffic_not_read: Vec<Unread>,
}

/// A file in a folder of traffic that is not named as traffic is.
#[derive(Serialize)]
pub(crate) struct Unread {
    pub file: String,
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
        registry: &Registry,
        report: &Report,
        table: Option<&Table>,
        vectors: Option<&VectorReport>,
        traffic: &TrafficReport,
    ) {
        let confirmed: BTreeSet<_> = vectors.iter().flat_map(|run| &run.confirmed).collect();
        let exercised: BTreeSet<_> = traffic.exercised.iter().map(|it| &it.subject).collect();
        let mut add = |subject: Subject, has_vector: bool| {
            let is_compared = report.checks.contains(&subject.check())
                && !report.beyond_schema.contains(&subject);
            if !has_vector && !exercised.contains(&subject) && !is_compared {
                self.uncovered.push(subject.clone());
            }
            self.without_vector.extend((!has_vector && vectors.is_some()).then_some(subject));
        };
        for entry in registry.entries() {
            if let Address::Opcode { opcode: op, direction } = entry.address {
                for dir in direction.ways() {
                    let (subject, side) =
                        (Subject::Side { op, dir }, table.and_then(|it| it.side(op, dir)));
                    let summary =
                        side.filter(|it| it.tree.is_none() && it.kind == SideKind::Computed);
                    self.without_tree.extend(summary.map(|_| subject.clone()));
                    add(subject.clone(), confirmed.contains(&subject));
                }
            }
            for revision in entry.address.revisions() {
                let at = |from| Subject::Revision { message: entry.name.into(), from };
                let (start, end) = (at(revision.versions.from), at(revision.versions.until));
                add(start.clone(), confirmed.range::<&Subject, _>(&start..&end).next().is_some());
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
        for Unread { file } in &self.traffic_not_read {
            writeln!(f, "not read, as it is not named as traffic is: {file}")?;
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
