//! Compares declared framing tables with a schema's. A disagreement is named after the file.

use std::collections::BTreeSet;

use wire_core::{
    Versions,
    framing::{Channel, ChannelsRevision, FamiliesRevision, Family, ProtocolRevision, Tables},
};
use wire_facts::{Disagreement, Subject};

use super::{compare_layouts, subject};
use crate::schema::{
    gaps,
    words::{DIRECTIONS, spell},
};

pub(super) fn compare(ours: &Tables<'_>, theirs: &Tables<'_>) -> Vec<Disagreement> {
    [
        compare_file(ours.protocol, theirs.protocol),
        compare_file(ours.channels, theirs.channels),
        compare_file(ours.families, theirs.families),
    ]
    .concat()
}

/// A revision of one of the three files.
trait Table {
    const FILE: &str;

    fn versions(&self) -> Versions;

    fn compare(&self, theirs: &Self, findings: &mut Findings);
}

/// What differs over one range of versions.
struct Findings {
    subject: Subject,
    found: Vec<Disagreement>,
}

impl Findings {
    fn compare<T>(&mut self, path: &str, ours: T, theirs: T, say: impl Fn(T) -> String) {
        let (expected, declared) = (say(theirs), say(ours));
        if expected != declared {
            self.found.push(Disagreement::new(self.subject.clone(), path, expected, declared));
        }
    }
}

/// Versions that only the schema describes are no disagreement: their messages are undeclared.
fn compare_file<'a, T: Table>(ours: &'a [T], theirs: &'a [T]) -> Vec<Disagreement> {
    let mut found = Vec::new();
    for our in ours {
        let range = our.versions();
        if let Some(gap) = gaps(range, theirs.iter().map(T::versions)).next() {
            let (expected, declared) =
                (format!("no revision for {gap}"), format!("the range {range}"));
            found.push(Disagreement::new(
                subject(T::FILE, range.from),
                "range",
                expected,
                declared,
            ));
        }
        for their in theirs.iter().filter(|their| their.versions().overlaps(range)) {
            let subject = subject(T::FILE, range.from.max(their.versions().from));
            let mut findings = Findings { subject, found };
            our.compare(their, &mut findings);
            found = findings.found;
        }
    }
    found
}

impl Table for ProtocolRevision<'_> {
    const FILE: &'static str = "protocol.json";

    fn versions(&self) -> Versions {
        self.versions
    }

    fn compare(&self, theirs: &Self, findings: &mut Findings) {
        findings.compare("cipher.padded", self.padded, theirs.padded, |padded| match padded {
            Some(direction) => format!("{} padding", spell(DIRECTIONS, direction)),
            None => "no padding".into(),
        });
        // A server that leaves the transport to a library has no need of its header.
        match (self.transport_header, theirs.transport_header) {
            (Some(ours), Some(theirs)) => {
                findings.found.extend(compare_layouts(
                    &findings.subject,
                    "transport.",
                    ours,
                    theirs,
                ));
            }
            (Some(_), None) => findings.compare("transport", "a header", "no header", Into::into),
            (None, _) => {}
        }
    }
}

impl Table for ChannelsRevision<'_> {
    const FILE: &'static str = "channels.json";

    fn versions(&self) -> Versions {
        self.versions
    }

    fn compare(&self, theirs: &Self, findings: &mut Findings) {
        let names = self.channels.iter().chain(theirs.channels).map(|channel| channel.name);
        for name in names.collect::<BTreeSet<_>>() {
            findings.compare(name, self.get(name), theirs.get(name), |channel| match channel {
                Some(Channel { id, family, .. }) => format!("id {id}, carrying `{family}`"),
                None => "no such channel".into(),
            });
        }
    }
}

impl Table for FamiliesRevision<'_> {
    const FILE: &'static str = "families.json";

    fn versions(&self) -> Versions {
        self.versions
    }

    fn compare(&self, theirs: &Self, findings: &mut Findings) {
        let names = self.families.iter().chain(theirs.families).map(|family| family.name);
        for name in names.collect::<BTreeSet<_>>() {
            let (ours, theirs) = (self.get(name), theirs.get(name));
            findings
                .compare(name, ours, theirs, |it| it.map_or("no such family".into(), numbering));
            if let Some((ours, theirs)) = ours.zip(theirs) {
                let lead = format!("{name}.");
                findings.found.extend(compare_layouts(
                    &findings.subject,
                    &lead,
                    ours.header,
                    theirs.header,
                ));
            }
        }
    }
}

/// How a family carries its commands, in words.
fn numbering(family: &Family<'_>) -> String {
    let Some(command) = family.command else { return "no command".into() };
    let wire_name = |name: &str| {
        let field = family.header.fields().iter().find(|field| field.name == name);
        field.map_or(name.into(), |field| field.wire_name())
    };
    let mut words = format!("the command in `{}`", wire_name(command.field));
    if let Some(escape) = command.escape {
        words += &format!(", or after {} in `{}`", escape.value, wire_name(escape.field));
    }
    let reserved: BTreeSet<_> = command.reserved.iter().collect();
    if !reserved.is_empty() {
        words += &format!(", with {reserved:?} reserved");
    }
    words
}
