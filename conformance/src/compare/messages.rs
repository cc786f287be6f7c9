//! Compares each revision of each message with its declarations.

use std::{collections::HashMap, ptr::from_ref};

use wire_core::{Layout, Revision, Versions};
use wire_facts::{Check, Finding, Place, Report};

use super::format::{ReferenceFormat, TableNames, over, subject, uncovered};
use super::framing;
use super::words::{Comparison, compare_fields, compare_positions, describe};
use crate::schema::words::{DIRECTIONS, spell};
use crate::schema::{RevisionLayout, Schema, SchemaRevision};
use crate::{payload::Catalog, protodef::ProtoDef};

/// Compares declarations, usually a `&Registry`, with a schema. No pins are applied yet.
///
/// The report counts the schema's revisions. One that no declaration reaches is undeclared. One that
/// is declared for only part of its range disagrees, as does a declaration that reaches versions
/// which the schema does not cover, unless it has a `basis`.
pub fn compare<'a>(declarations: impl Into<Catalog<'a>>, schema: &Schema<'_>) -> Report {
    let tables = TableNames {
        protocol: Some(framing::PROTOCOL),
        channels: Some("channels.json"),
        families: Some("families.json"),
    };
    let format = ReferenceFormat { compare: compare_fields, describes: &|_| true, tables };
    compare_revisions(&declarations.into(), schema, format)
}

/// The same for a ProtoDef folder, which says nothing of versions that it does not list.
pub fn compare_protodef<'a>(ours: impl Into<Catalog<'a>>, theirs: &ProtoDef<'_>) -> Report {
    let describes = &|range: Versions| {
        theirs.releases.iter().any(|it| range.contains(it.versions.from) || it.versions.is_open())
    };
    let tables = TableNames { protocol: None, channels: None, families: Some("states") };
    let format = ReferenceFormat { compare: compare_positions, describes, tables };
    compare_revisions(&ours.into(), &theirs.schema, format)
}

fn compare_revisions(
    declarations: &Catalog<'_>,
    schema: &Schema<'_>,
    format: ReferenceFormat<'_>,
) -> Report {
    let mut check =
        RevisionCheck { format, known: HashMap::new(), report: Report::new(Check::Schema) };
    let declared = declarations.revisions();
    for message in &schema.messages {
        let ours = declared.get(message.name).map_or(&[][..], Vec::as_slice);
        message.revisions.iter().for_each(|theirs| check.revision(message.name, ours, theirs));
    }
    declared.values().flatten().for_each(|ours| check.coverage(ours, schema));
    match declarations.tables {
        Some(it) => check.report.disagreements.extend(framing::compare(it, schema.tables, format)),
        None => check.report.without_framing = framing::files(schema.tables, format),
    }
    check.report
}

/// A check under way.
struct RevisionCheck<'r> {
    format: ReferenceFormat<'r>,
    /// How the layouts at each two addresses compare.
    known: HashMap<[usize; 2], Comparison>,
    report: Report,
}

impl RevisionCheck<'_> {
    fn revision(&mut self, name: &str, ours: &[RevisionLayout<'_>], theirs: &SchemaRevision<'_>) {
        let (format, range) = (self.format, theirs.address.versions);
        let ours = ours.iter().filter(|our| format.meet(our.revision.versions, range));
        let whole = subject(name, range.from);
        let Some(first) = ours.clone().next() else { return self.report.undeclared.push(whole) };
        let lacking = format.gap(range, ours.clone().map(|our| our.revision.versions), |gap| {
            Finding::new("range", format!("the range {range}"), format!("nothing for {gap}"))
        });
        let mut found = Vec::from_iter(lacking.map(|it| in_type(it, first.layout).about(&whole)));
        for &RevisionLayout { revision: address @ Revision { versions, .. }, layout, .. } in ours {
            let parts =
                ADDRESS.map(|(path, say)| Finding::new(path, say(&theirs.address), say(&address)));
            let differing = parts.into_iter().filter(|it| it.expected != it.declared);
            found.extend(differing.map(|it| over(name, range, versions, in_type(it, layout))));
            for body in theirs.bodies.iter().filter(|body| body.versions.overlaps(versions)) {
                let known =
                    self.known.entry([from_ref(body.value).addr(), from_ref(layout).addr()]);
                let known = known.or_insert_with(|| (format.compare)(body.value, layout));
                let place = |it: &Finding| over(name, body.versions, versions, it.clone());
                found.extend(known.findings.iter().map(place));
                self.report.without_arm.extend(known.lacks_an_arm.then(|| whole.clone()));
            }
        }
        self.report.agree += usize::from(found.is_empty());
        self.report.disagreements.extend(found);
    }

    /// Finds the versions that a declaration reaches and the schema does not cover.
    fn coverage(&mut self, ours: &RevisionLayout<'_>, schema: &Schema<'_>) {
        let RevisionLayout { message, revision: address @ Revision { versions, .. }, layout } =
            *ours;
        let (theirs, subject) = (schema.message(message), subject(message, versions.from));
        let covered = theirs.iter().flat_map(|it| &it.revisions).map(|it| it.address.versions);
        let whole = || ADDRESS.map(|(_, say)| say(&address) + ", ").concat() + &describe(layout);
        let gap = self.format.gap(versions, covered, |gap| uncovered(versions, gap, whole));
        if !(self.format.describes)(versions) || gap.is_some() && address.basis.is_some() {
            self.report.beyond_schema.insert(subject);
            return;
        }
        let Some(mut found) = gap else { return };
        if theirs.is_none() {
            found.expected = "no such message".into();
        }
        self.report.disagreements.push(in_type(found, layout).about(&subject));
    }
}

/// Puts one part of an address in words, which are equal where the part is.
type Describe = fn(&Revision<'_>) -> String;

/// The parts of an address, under the schema's keys.
const ADDRESS: [(&str, Describe); 5] = [
    ("command", |it| format!("command {}", it.command)),
    ("direction", |it| spell(DIRECTIONS, it.direction).into()),
    ("channel", |it| format!("channel `{}`", it.route.channel)),
    ("reliability", |it| format!("{} delivery", it.route.delivery)),
    ("alsoOn", |it| {
        let routes = it.also_on.iter().map(|it| format!("`{}` ({})", it.channel, it.delivery));
        let mut routes: Vec<_> = routes.collect();
        routes.sort();
        if routes.is_empty() { "no other channel".into() } else { routes.join(", ") }
    }),
];

fn in_type(found: Finding, layout: &Layout<'_>) -> Finding {
    let place = Place { field: layout.name.into(), file: layout.file.into(), line: layout.line };
    Finding { place, ..found }
}
