//! Compares declared framing tables with a schema's. A disagreement is named after the file.

use std::collections::{BTreeMap, BTreeSet};

use wire_core::{
    Layout, Versions,
    framing::{Channel, Family, ProtocolRevision, Tables},
};
use wire_facts::{Disagreement, Finding, Subject};

use super::{
    ranges::{meet, over, subject, uncovered},
    terms::Terms,
    words::describe,
};
use crate::schema::words::{DIRECTIONS, spell};

pub(super) const PROTOCOL: &str = "protocol.json";

/// How to say that a revision of each table lacks an entry.
const LACKS: [&str; 3] = ["no header", "no such channel", "no such family"];

/// A revision of one of the three files, in words.
struct FileRevision<'a> {
    versions: Versions,
    /// By path.
    entries: BTreeMap<&'a str, Statement<'a>>,
}

struct Statement<'a> {
    text: String,
    header: Option<&'a Layout<'a>>,
}

/// Each file, from the first version that the schema describes.
pub(super) fn files(tables: &Tables<'_>, terms: Terms<'_>) -> impl Iterator<Item = Subject> {
    let files = revisions(tables).into_iter().zip(terms.tables);
    files.filter_map(|(all, file)| Some(subject(file?, all.first()?.versions.from)))
}

/// Versions that only the schema describes are no disagreement: their messages are undeclared.
pub(super) fn compare(
    ours: &Tables<'_>,
    theirs: &Tables<'_>,
    terms: Terms<'_>,
) -> Vec<Disagreement> {
    let (mut found, describes) = (Vec::new(), terms.describes);
    let tables = revisions(ours).into_iter().zip(revisions(theirs));
    for ((ours, theirs), (file, lack)) in tables.zip(terms.tables.into_iter().zip(LACKS)) {
        let Some(file) = file else { continue };
        for our in &ours {
            let whole =
                || Vec::from_iter(our.entries.iter().map(|(path, it)| it.whole(path))).join("; ");
            let gap = uncovered(
                our.versions,
                theirs.iter().map(|their| their.versions),
                describes,
                whole,
            );
            found.extend(gap.map(|gap| gap.about(&subject(file, our.versions.from))));
            for their in theirs.iter().filter(|their| meet(their.versions, our.versions, describes))
            {
                let paths: BTreeSet<_> = our.entries.keys().chain(their.entries.keys()).collect();
                for path in paths {
                    let entries = [their, our].map(|revision| revision.entries.get(path));
                    let findings = compare_entries(file, path, entries, lack, terms).into_iter();
                    found.extend(findings.map(|it| over(file, their.versions, our.versions, it)));
                }
            }
        }
    }
    found
}

fn compare_entries(
    file: &str,
    path: &str,
    entries: [Option<&Statement<'_>>; 2],
    lack: &str,
    terms: Terms<'_>,
) -> Vec<Finding> {
    let [expected, declared] = entries.map(|entry| entry.map_or(lack, |entry| &entry.text));
    let mut finding = Finding::new(path, expected, declared);
    let mut inner = Vec::new();
    match entries.map(|entry| entry.map(|entry| entry.header)) {
        // A server that leaves the transport to a library has no need of its header.
        [_, None] if file == PROTOCOL => return inner,
        // The base, the constants and the key describe the client, and either side may leave them out.
        [None, Some(None)] if file == PROTOCOL => return inner,
        [Some(Some(theirs)), Some(Some(ours))] => inner = (terms.compare)(theirs, ours).findings,
        [Some(Some(header)), _] | [_, Some(Some(header))] => finding.detail = describe(header),
        _ => {}
    }
    inner.iter_mut().for_each(|found| found.path.insert_str(0, &format!("{path}.")));
    (expected != declared).then_some(finding).into_iter().chain(inner).collect()
}

impl Statement<'_> {
    fn whole(&self, path: &str) -> String {
        format!("{path}: {}{}", self.text, self.header.map(describe).unwrap_or_default())
    }
}

/// Those of the protocol, the channels and the families.
fn revisions<'a>(tables: &Tables<'a>) -> [Vec<FileRevision<'a>>; 3] {
    let channel = |&Channel { name, id, family }| {
        (name, Statement { text: format!("id {id}, carrying `{family}`"), header: None })
    };
    let family =
        |it: &Family<'a>| (it.name, Statement { text: numbering(it), header: Some(it.header) });
    let (channels, families) = (tables.channels.iter(), tables.families.iter());
    [
        tables.protocol.iter().map(protocol).collect(),
        channels
            .map(|it| FileRevision {
                versions: it.versions,
                entries: it.channels.iter().map(channel).collect(),
            })
            .collect(),
        families
            .map(|it| FileRevision {
                versions: it.versions,
                entries: it.families.iter().map(family).collect(),
            })
            .collect(),
    ]
}

fn protocol<'a>(revision: &ProtocolRevision<'a>) -> FileRevision<'a> {
    let constants =
        revision.constants.iter().map(|it| format!("`{}` {} for {}", it.name, it.value, it.stock));
    let constants = Vec::from_iter(constants.collect::<BTreeSet<_>>()).join(", ");
    let padded = revision.padded.map_or("no", |direction| spell(DIRECTIONS, direction));
    let texts = [
        ("cipher.padded", Some(format!("{padded} padding"))),
        ("cipher.keySize", revision.key_size.map(|bytes| format!("a key of {bytes} bytes"))),
        ("cipher.keyForm", revision.key_form.map(|form| format!("a key as `{form}`"))),
        ("transport.base", revision.base.map(|base| format!("{} {}", base.name, base.version))),
        ("transport.constants", Some(constants).filter(|constants| !constants.is_empty())),
    ];
    let texts = texts
        .into_iter()
        .filter_map(|(path, text)| Some((path, Statement { text: text?, header: None })));
    let header = revision
        .transport_header
        .map(|it| ("transport", Statement { text: "a header".into(), header: Some(it) }));
    FileRevision { versions: revision.versions, entries: texts.chain(header).collect() }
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
