//! Compares declared framing tables with a schema's. A disagreement is named after the file.

use std::collections::{BTreeMap, BTreeSet};

use wire_core::framing::{Channel, Family, ProtocolRevision, Tables};
use wire_core::{Layout, Versions};
use wire_facts::{Finding, Report};

use super::terms::{Terms, over, subject, uncovered};
use super::words::describe;
use crate::schema::words::{DIRECTIONS, spell};

pub(super) const PROTOCOL: &str = "protocol.json";

/// How to say that a revision of each table lacks an entry.
const LACKS: [&str; 3] = ["no header", "no such channel", "no such family"];

/// A revision of one of the three files, in words.
struct FileRevision<'a> {
    versions: Versions,
    by_path: BTreeMap<&'a str, Statement<'a>>,
}

struct Statement<'a> {
    path: &'a str,
    text: String,
    header: Option<&'a Layout<'a>>,
}

/// Versions that only the schema describes are no disagreement: their messages are undeclared.
pub(super) fn compare(
    ours: Option<Tables<'_>>,
    theirs: Tables<'_>,
    terms: Terms<'_>,
    report: &mut Report,
) {
    let (ours, theirs) = (ours.map(revisions), revisions(theirs));
    for (table, file) in (0..).zip(terms.tables).filter_map(|(table, file)| Some((table, file?))) {
        let theirs: &[_] = &theirs[table];
        let Some(ours) = &ours else {
            report.without_framing.extend(theirs.first().map(|it| subject(file, it.versions.from)));
            continue;
        };
        for FileRevision { versions, by_path } in &ours[table] {
            let whole = || Vec::from_iter(by_path.values().map(Statement::whole)).join("; ");
            let gap = terms.gap(*versions, theirs.iter().map(|it| it.versions), |gap| {
                uncovered(*versions, gap, whole)
            });
            report.disagreements.extend(gap.map(|it| it.about(&subject(file, versions.from))));
            for their in theirs.iter().filter(|their| terms.meet(their.versions, *versions)) {
                for path in BTreeSet::from_iter(by_path.keys().chain(their.by_path.keys())) {
                    let found = differences(
                        table,
                        path,
                        [their.by_path.get(path), by_path.get(path)],
                        terms,
                    );
                    report.disagreements.extend(
                        found.into_iter().map(|it| over(file, their.versions, *versions, it)),
                    );
                }
            }
        }
    }
}

fn differences(
    table: usize,
    path: &str,
    sides: [Option<&Statement<'_>>; 2],
    terms: Terms<'_>,
) -> Vec<Finding> {
    let [expected, declared] = sides.map(|side| side.map_or(LACKS[table], |it| &it.text));
    let (mut finding, mut inner) = (Finding::new(path, expected, declared), Vec::new());
    match sides.map(|side| side.map(|it| it.header)) {
        // A server that leaves the transport to a library has no need of its header. The base, the
        // constants and the key describe the client, and either side may leave them out.
        [_, None] | [None, Some(None)] if terms.tables[table] == Some(PROTOCOL) => return inner,
        [Some(Some(theirs)), Some(Some(ours))] => inner = (terms.compare)(theirs, ours).findings,
        [Some(Some(header)), _] | [_, Some(Some(header))] => finding.detail = describe(header),
        _ => {}
    }
    inner.iter_mut().for_each(|found| found.path.insert_str(0, &format!("{path}.")));
    (expected != declared).then_some(finding).into_iter().chain(inner).collect()
}

impl Statement<'_> {
    fn whole(&self) -> String {
        format!("{}: {}{}", self.path, self.text, self.header.map(describe).unwrap_or_default())
    }
}

/// Those of the protocol, the channels and the families.
fn revisions(tables: Tables<'_>) -> [Vec<FileRevision<'_>>; 3] {
    fn of<'a>(versions: Versions, all: impl Iterator<Item = Statement<'a>>) -> FileRevision<'a> {
        FileRevision { versions, by_path: all.map(|it| (it.path, it)).collect() }
    }
    [
        tables.protocol.iter().map(|it| of(it.versions, protocol(it))).collect(),
        tables.channels.iter().map(|it| of(it.versions, it.channels.iter().map(channel))).collect(),
        tables.families.iter().map(|it| of(it.versions, it.families.iter().map(family))).collect(),
    ]
}

fn protocol<'a>(row: &ProtocolRevision<'a>) -> impl Iterator<Item = Statement<'a>> {
    let constants =
        row.constants.iter().map(|it| format!("`{}` {} for {}", it.name, it.value, it.stock));
    let constants = Vec::from_iter(BTreeSet::from_iter(constants)).join(", ");
    let padded = row.padded.map_or("no", |direction| spell(DIRECTIONS, direction));
    let texts = [
        ("cipher.padded", Some(format!("{padded} padding"))),
        ("cipher.keySize", row.key_size.map(|bytes| format!("a key of {bytes} bytes"))),
        ("cipher.keyForm", row.key_form.map(|form| format!("a key as `{form}`"))),
        ("transport", row.transport_header.map(|_| "a header".into())),
        ("transport.base", row.base.map(|base| format!("{} {}", base.name, base.version))),
        ("transport.constants", Some(constants).filter(|constants| !constants.is_empty())),
    ];
    texts.into_iter().filter_map(|(path, text)| {
        Some(Statement {
            path,
            text: text?,
            header: row.transport_header.filter(|_| path == "transport"),
        })
    })
}

fn channel<'a>(&Channel { name, id, family }: &Channel<'a>) -> Statement<'a> {
    Statement { path: name, text: format!("id {id}, carrying `{family}`"), header: None }
}

/// Its text says how it carries its commands.
fn family<'a>(&Family { name, header, command, .. }: &Family<'a>) -> Statement<'a> {
    let wire_name = |name: &str| {
        header.fields().iter().find(|it| it.name == name).map_or(name.into(), |it| it.wire_name())
    };
    let mut text = command
        .map_or("no command".into(), |it| format!("the command in `{}`", wire_name(it.field)));
    if let Some(escape) = command.and_then(|it| it.escape) {
        text += &format!(", or after {} in `{}`", escape.value, wire_name(escape.field));
    }
    if let Some(reserved @ [_, ..]) = command.map(|it| it.reserved) {
        text += &format!(", with {:?} reserved", BTreeSet::from_iter(reserved));
    }
    Statement { path: name, text, header: Some(header) }
}
