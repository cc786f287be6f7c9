//! Holds declarations against a schema: each revision's address and body, and the framing.

mod body;
mod choice;
mod framing;

use std::collections::BTreeMap;

use wire_core::{
    Address, Layout, Revision, Version, Versions,
    framing::{Entry, Registry, Tables},
};
use wire_facts::{Check, Disagreement, Place, Report, Subject};

use crate::schema::{
    Schema, SchemaRevision, gaps,
    words::{DIRECTIONS, spell},
};

/// The message types of a versioned protocol, and its framing.
#[derive(Clone, Debug, Default)]
pub struct Declarations<'a> {
    /// The types.
    pub types: Vec<Declaration<'a>>,
    /// The framing, if it is declared.
    pub tables: Option<Tables<'a>>,
}

/// One layout of a message, and the revisions that have it.
#[derive(Clone, Copy, Debug)]
pub struct Declaration<'a> {
    /// The message's name.
    pub message: &'a str,
    /// The revisions.
    pub revisions: &'a [Revision<'a>],
    /// The layout, under its type's name.
    pub layout: &'a Layout<'a>,
}

/// A registry's messages that have an opcode are left to the facts check.
impl From<&Registry> for Declarations<'static> {
    fn from(registry: &Registry) -> Self {
        let versioned = |entry: &Entry| match entry.address {
            Address::Revisions(revisions) => {
                Some(Declaration { message: entry.name, revisions, layout: entry.layout })
            }
            Address::Opcode { .. } => None,
        };
        let types = registry.entries().iter().filter_map(versioned).collect();
        Self { types, tables: registry.tables().copied() }
    }
}

/// One revision of a declared type.
#[derive(Clone, Copy)]
pub(crate) struct Declared<'a> {
    pub address: Revision<'a>,
    pub layout: &'a Layout<'a>,
}

impl<'a> Declarations<'a> {
    /// The revisions of each message, oldest first.
    pub(crate) fn by_message(&self) -> BTreeMap<&'a str, Vec<Declared<'a>>> {
        let mut messages = BTreeMap::<_, Vec<_>>::new();
        for &Declaration { message, revisions, layout } in &self.types {
            let declared = revisions.iter().map(|&address| Declared { address, layout });
            messages.entry(message).or_default().extend(declared);
        }
        messages.values_mut().for_each(|all| all.sort_by_key(|it| it.address.versions));
        messages
    }
}

/// Compares declarations, usually a `&Registry`, with a schema. No pins are applied yet.
///
/// The report counts the schema's revisions. One that no declaration reaches is undeclared. One that
/// is declared for only part of its range disagrees, as does a declaration that reaches versions
/// which the schema does not cover.
pub fn compare<'a>(declarations: impl Into<Declarations<'a>>, schema: &Schema<'_>) -> Report {
    let declarations = declarations.into();
    let declared = declarations.by_message();
    let mut report = Report::new(Check::Schema);
    for message in &schema.messages {
        let ours = declared.get(message.name).map_or(&[][..], Vec::as_slice);
        for revision in &message.revisions {
            compare_revision(message.name, ours, revision, &mut report);
        }
    }
    for (name, ours) in declared {
        let message = schema.message(name);
        let covered = || message.iter().flat_map(|it| &it.revisions).map(|it| it.address.versions);
        for our in ours {
            if let Some(gap) = gaps(our.address.versions, covered()).next() {
                let expected = match message {
                    Some(_) => format!("no revision for {gap}"),
                    None => "no such message".into(),
                };
                let subject = subject(name, our.address.versions.from);
                let declared = format!("the range {}", our.address.versions);
                let found = Disagreement::new(subject, "range", expected, declared);
                report.disagreements.push(found.at(place_of(our.layout)));
            }
        }
    }
    if let Some(tables) = declarations.tables {
        report.disagreements.extend(framing::compare(&tables, &schema.tables));
    }
    report
}

fn compare_revision(
    name: &str,
    ours: &[Declared<'_>],
    theirs: &SchemaRevision<'_>,
    report: &mut Report,
) {
    let range = theirs.address.versions;
    let ours: Vec<_> = ours.iter().filter(|our| our.address.versions.overlaps(range)).collect();
    let Some(first) = ours.first() else {
        return report.undeclared.push(subject(name, range.from));
    };

    let mut found = Vec::new();
    if let Some(gap) = gaps(range, ours.iter().map(|our| our.address.versions)).next() {
        let (expected, declared) = (format!("the range {range}"), format!("nothing for {gap}"));
        let disagreement =
            Disagreement::new(subject(name, range.from), "range", expected, declared);
        found.push(disagreement.at(place_of(first.layout)));
    }
    for our in ours {
        let from = |versions: Versions| subject(name, versions.from.max(our.address.versions.from));
        for (path, say) in ADDRESS {
            let (expected, declared) = (say(&theirs.address), say(&our.address));
            if expected != declared {
                let disagreement = Disagreement::new(from(range), path, expected, declared);
                found.push(disagreement.at(place_of(our.layout)));
            }
        }
        for body in theirs.bodies.iter().filter(|it| it.versions.overlaps(our.address.versions)) {
            found.extend(compare_layouts(&from(body.versions), "", our.layout, body.layout));
        }
    }
    report.agree += usize::from(found.is_empty());
    report.disagreements.extend(found);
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

/// Each difference between two layouts, at a path that starts with `lead`.
fn compare_layouts(
    subject: &Subject,
    lead: &str,
    ours: &Layout<'_>,
    theirs: &Layout<'_>,
) -> Vec<Disagreement> {
    let disagreement = |difference: body::Difference<'_>| {
        let body::Difference { path, expected, declared, site } = difference;
        let place = Place {
            field: format!("{}.{path}", ours.name),
            file: site.file.into(),
            line: site.line,
        };
        Disagreement::new(subject.clone(), format!("{lead}{path}"), expected, declared).at(place)
    };
    body::differences(ours, theirs).into_iter().map(disagreement).collect()
}

fn subject(name: &str, from: Version) -> Subject {
    Subject::Revision { message: name.into(), from }
}

fn place_of(layout: &Layout<'_>) -> Place {
    Place { field: layout.name.into(), file: layout.file.into(), line: layout.line }
}
