//! What a check leaves unchecked.

use std::{collections::BTreeSet, fmt, path::PathBuf};

use serde::Serialize;
use wire_conformance::{traffic::TrafficReport, vectors::VectorReport};
use wire_core::{Address, framing::Registry};
use wire_facts::{Report, SideKind, Subject, Table};

use crate::view::notation;

/// The gaps in one protocol's check. It displays as a line for each kind.
#[derive(Default, Serialize)]
pub(crate) struct Coverage {
    /// The references that are configured and not at hand.
    #[serde(rename = "absent_references")]
    pub absent: Vec<Absent>,
    /// Declared sides and revisions that no table, schema, vector or traffic was held against.
    pub uncovered: Vec<Subject>,
    /// Declared sides and revisions that no vector confirms, if vectors were run.
    pub without_vector: Vec<Subject>,
    /// Declared sides that the table has only a summary of. No declaration can mend that.
    pub without_tree: Vec<Subject>,
    /// The files in a folder of traffic that are not named as traffic is.
    pub traffic_not_read: Vec<Unread>,
}

/// A file that was left alone.
#[derive(Serialize)]
pub(crate) struct Unread {
    pub file: String,
}

/// A third party's reference that is not at hand.
#[derive(Clone, Serialize)]
pub(crate) struct Absent {
    /// Its path in the folder of references.
    pub path: PathBuf,
    /// Where to get it.
    pub published: Option<String>,
}

impl Coverage {
    pub(crate) fn of(
        registry: &Registry,
        report: &Report,
        table: Option<&Table>,
        vectors: Option<&VectorReport>,
        traffic: &TrafficReport,
        absent: &[Absent],
    ) -> Self {
        let confirmed: BTreeSet<_> = vectors.iter().flat_map(|run| &run.confirmed).collect();
        let exercised: BTreeSet<_> = traffic.exercised.iter().map(|it| &it.subject).collect();
        let mut coverage = Self { absent: absent.into(), ..Self::default() };
        let mut without_tree = Vec::new();
        let mut add = |subject: Subject, has_vector: bool| {
            let has_bytes = has_vector || exercised.contains(&subject);
            let is_compared = report.checks.contains(&subject.check())
                && !report.beyond_schema.contains(&subject);
            if !has_bytes && !is_compared {
                coverage.uncovered.push(subject.clone());
            }
            coverage.without_vector.extend((!has_vector && vectors.is_some()).then_some(subject));
        };
        for entry in registry.entries() {
            if let Address::Opcode { opcode: op, direction } = entry.address {
                for dir in direction.ways() {
                    let subject = Subject::Side { op, dir };
                    let side = table.and_then(|table| table.side(op, dir));
                    if side
                        .is_some_and(|side| side.tree.is_none() && side.kind == SideKind::Computed)
                    {
                        without_tree.push(subject.clone());
                    }
                    add(subject.clone(), confirmed.contains(&subject));
                }
            }
            for revision in entry.address.revisions() {
                let at = |from| Subject::Revision { message: entry.name.into(), from };
                let (start, end) = (at(revision.versions.from), at(revision.versions.until));
                add(start.clone(), confirmed.range::<&Subject, _>(&start..&end).next().is_some());
            }
        }
        Self { without_tree, ..coverage }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.absent.is_empty() && self.uncovered.is_empty() && self.without_vector.is_empty()
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Absent { path, .. } in &self.absent {
            writeln!(f, "not checked: {} is absent", path.display())?;
        }
        for Unread { file } in &self.traffic_not_read {
            writeln!(f, "not read, as it is not named as traffic is: {file}")?;
        }
        for (subjects, lack) in [
            (&self.uncovered, "no reference"),
            (&self.without_vector, "no vector"),
            (&self.without_tree, "no tree"),
        ] {
            if !subjects.is_empty() {
                let count = notation::count(subjects.len(), "declaration");
                writeln!(f, "{lack} for {count}: {}", notation::some_of(subjects.iter()))?;
            }
        }
        Ok(())
    }
}
