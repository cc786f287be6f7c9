//! Compares each revision of each message with its declarations.

use std::{collections::HashMap, ptr::from_ref};

use wire_core::{Layout, Revision, Versions};
use wire_facts::{Check, Finding, Place, Report};

use super::{
    framing,
    ranges::{gap, meet, over, subject, uncovered},
    terms::Terms,
    words::{Comparison, compare_fields, compare_positions, describe},
};
use crate::{
    payload::Catalog,
    protodef::ProtoDef,
    schema::{
        RevisionLayout, Schema, SchemaRevision,
        words::{DIRECTIONS, spell},
    },
};

/// Compares declarations, usually a `&Registry`, with a schema. No pins are applied yet.
///
/// The report counts the schema's revisions. One that no declaration reaches is undeclared. One that
/// is declared for only part of its range disagrees, as does a declaration that reaches versions
/// which the schema does not cover, unless it has a `basis`.
pub fn compare<'a>(declarations: impl Into<Catalog<'a>>, schema: &Schema<'_>) -> Report {
    let tables = [Some(framing::PROTOCOL), Some("channels.json"), Some("families.json")];
    let terms = Terms { compare: compare_fields, describes: &|_| true, tables };
    Reference { schema, terms, known: HashMap::new() }.hold(&declarations.into())
}

/// The same for a ProtoDef folder, which says nothing of versions that it does not list.
pub fn compare_protodef<'a>(
    declarations: impl Into<Catalog<'a>>,
    reference: &ProtoDef<'_>,
) -> Report {
    let ProtoDef { schema, releases } = reference;
    let describes = &|range: Versions| {
        releases.iter().any(|it| range.contains(it.versions.from) || it.versions.is_open())
    };
    let terms =
        Terms { compare: compare_positions, describes, tables: [None, None, Some("states")] };
    Reference { schema, terms, known: HashMap::new() }.hold(&declarations.into())
}

/// What declarations are held against.
struct Reference<'r> {
    schema: &'r Schema<'r>,
    terms: Terms<'r>,
    /// How the layouts at each two addresses compare.
    known: HashMap<[usize; 2], Comparison>,
}

impl Reference<'_> {
    fn hold(mut self, declarations: &Catalog<'_>) -> Report {
        let Self { schema, terms, .. } = self;
        let declared = declarations.revisions();
        let mut report = Report::new(Check::Schema);
        for message in &schema.messages {
            let ours = declared.get(message.name).map_or(&[][..], Vec::as_slice);
            for revision in &message.revisions {
                self.compare_revision(message.name, ours, revision, &mut report);
            }
        }
        for (name, ours) in declared {
            let message = schema.message(name);
            for RevisionLayout { revision: address, layout, .. } in ours {
                let covered =
                    message.iter().flat_map(|it| &it.revisions).map(|it| it.address.versions);
                let whole = || {
                    let address = ADDRESS.map(|(_, say)| say(&address)).join(", ");
                    format!("{address}, {}", describe(layout))
                };
                let Some(mut found) = uncovered(address.versions, covered, terms.describes, whole)
                else {
                    continue;
                };
                if address.basis.is_some() {
                    report.beyond_schema.insert(subject(name, address.versions.from));
                    continue;
                }
                if message.is_none() {
                    found.expected = "no such message".into();
                }
                report
                    .disagreements
                    .push(in_type(found, layout).about(&subject(name, address.versions.from)));
            }
        }
        match declarations.tables {
            Some(tables) => {
                report.disagreements.extend(framing::compare(&tables, &schema.tables, terms))
            }
            None => report.without_framing.extend(framing::files(&schema.tables, terms)),
        }
        report
    }

    fn compare_revision(
        &mut self,
        name: &str,
        ours: &[RevisionLayout<'_>],
        theirs: &SchemaRevision<'_>,
        report: &mut Report,
    ) {
        let range = theirs.address.versions;
        let ours: Vec<_> = ours
            .iter()
            .filter(|our| meet(our.revision.versions, range, self.terms.describes))
            .collect();
        let Some(first) = ours.first() else {
            return report.undeclared.push(subject(name, range.from));
        };

        let lacking =
            gap(range, ours.iter().map(|our| our.revision.versions), self.terms.describes, |gap| {
                Finding::new("range", format!("the range {range}"), format!("nothing for {gap}"))
            });
        let lacking = lacking.map(|it| in_type(it, first.layout).about(&subject(name, range.from)));
        let mut found = Vec::from_iter(lacking);
        for RevisionLayout { revision: address, layout, .. } in ours {
            for (path, say) in ADDRESS {
                let finding = Finding::new(path, say(&theirs.address), say(address));
                if finding.expected != finding.declared {
                    found.push(over(name, range, address.versions, in_type(finding, layout)));
                }
            }
            for body in theirs.bodies.iter().filter(|body| body.versions.overlaps(address.versions))
            {
                let known =
                    self.known.entry([from_ref(body.layout).addr(), from_ref(*layout).addr()]);
                let Comparison { findings, lacks_an_arm } =
                    known.or_insert_with(|| (self.terms.compare)(body.layout, layout)).clone();
                let place = |it| over(name, body.versions, address.versions, it);
                found.extend(findings.into_iter().map(place));
                report.without_arm.extend(lacks_an_arm.then(|| subject(name, range.from)));
            }
        }
        report.agree += usize::from(found.is_empty());
        report.disagreements.extend(found);
    }
}

/// Puts one part of an address in words, which are equal where the part is.
type Say = fn(&Revision<'_>) -> String;

/// The parts of an address, under the schema's keys.
const ADDRESS: [(&str, Say); 5] = [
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
