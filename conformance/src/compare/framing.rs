//! Compares declared framing tables with a schema's. A disagreement is named after the file.

use std::collections::{BTreeMap, BTreeSet};

use wire_core::framing::{Channel, Family, ProtocolRevision, Tables};
use wire_core::{Layout, Versions};
use wire_facts::{Disagreement, Finding, Subject};

use super::format::{ReferenceFormat, over, subject, uncovered};
use super::words::describe;
use crate::schema::words::{DIRECTIONS, spell};

pub(super) const PROTOCOL: &str = "protocol.json";

/// A revision of one of the three files, in words.
struct FileRevision<'a> {
    file: &'static str,
    /// How to say that it lacks an entry.
    lack: &'static str,
    versions: Versions,
    by_path: BTreeMap<&'a str, TableEntry<'a>>,
}

struct TableEntry<'a> {
    text: String,
    header: Option<&'a Layout<'a>>,
}

/// Each file, from the first version that the schema describes.
pub(super) fn files(tables: Tables<'_>, format: ReferenceFormat<'_>) -> Vec<Subject> {
    let mut all = revisions(tables, format);
    all.dedup_by_key(|it| it.file);
    all.iter().map(|it| subject(it.file, it.versions.from)).collect()
}

/// Versions that only the schema describes are no disagreement: their messages are undeclared.
pub(super) fn compare(
    ours: Tables<'_>,
    theirs: Tables<'_>,
    format: ReferenceFormat<'_>,
) -> Vec<Disagreement> {
    let (theirs, mut found) = (revisions(theirs, format), Vec::new());
    for our @ &FileRevision { file, versions, .. } in &revisions(ours, format) {
        let theirs = theirs.iter().filter(|their| their.file == file);
        let covered = theirs.clone().map(|their| their.versions);
        let gap = format.gap(versions, covered, |gap| uncovered(versions, gap, || our.whole()));
        found.extend(gap.map(|it| it.about(&subject(file, versions.from))));
        for their in theirs.filter(|their| format.meet(their.versions, versions)) {
            let paths = BTreeSet::from_iter(our.by_path.keys().chain(their.by_path.keys()));
            let findings = paths.into_iter().flat_map(|path| our.differences(their, path, format));
            found.extend(findings.map(|it| over(file, their.versions, versions, it)));
        }
    }
    found
}

impl FileRevision<'_> {
    fn differences(&self, theirs: &Self, path: &str, format: ReferenceFormat<'_>) -> Vec<Finding> {
        let sides = [theirs, self].map(|side| side.by_path.get(path));
        let [expected, declared] = sides.map(|side| side.map_or(self.lack, |it| &it.text));
        let (mut finding, mut inner) = (Finding::new(path, expected, declared), Vec::new());
        match sides.map(|side| side.map(|it| it.header)) {
            // A server that leaves the transport to a library has no need of its header. The base, the
            // constants and the key describe the client, and either side may leave them out.
            [_, None] | [None, Some(None)] if self.file == PROTOCOL => return inner,
            [Some(Some(a)), Some(Some(b))] => inner = (format.compare)(a, b).findings,
            [Some(Some(header)), _] | [_, Some(Some(header))] => finding.detail = describe(header),
            _ => {}
        }
        inner.iter_mut().for_each(|found| found.path.insert_str(0, &format!("{path}.")));
        (expected != declared).then_some(finding).into_iter().chain(inner).collect()
    }

    fn whole(&self) -> String {
        let entries = self.by_path.iter().map(|(path, TableEntry { text, header })| {
            format!("{path}: {text}{}", header.map(describe).unwrap_or_default())
        });
        Vec::from_iter(entries).join("; ")
    }
}

/// Those of the protocol, the channels and the families, as far as the reference has such files.
fn revisions<'a>(tables: Tables<'a>, format: ReferenceFormat<'_>) -> Vec<FileRevision<'a>> {
    let (names, mut all) = (format.tables, Vec::new());
    let mut add = |file: Option<_>, lack, versions, by_path| {
        all.extend(file.map(|file| FileRevision { file, lack, versions, by_path }));
    };
    tables
        .protocol
        .iter()
        .for_each(|it| add(names.protocol, "no header", it.versions, protocol(it)));
    for it in tables.channels {
        add(
            names.channels,
            "no such channel",
            it.versions,
            it.channels.iter().map(channel).collect(),
        );
    }
    for it in tables.families {
        add(
            names.families,
            "no such family",
            it.versions,
            it.families.iter().map(family).collect(),
        );
    }
    all
}

fn protocol<'a>(row: &ProtocolRevision<'a>) -> BTreeMap<&'a str, TableEntry<'a>> {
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
    let header = |path| row.transport_header.filter(|_| path == "transport");
    let entry = |(path, text): (_, Option<_>)| {
        Some((path, TableEntry { text: text?, header: header(path) }))
    };
    texts.into_iter().filter_map(entry).collect()
}

fn channel<'a>(&Channel { name, id, family }: &Channel<'a>) -> (&'a str, TableEntry<'a>) {
    (name, TableEntry { text: format!("id {id}, carrying `{family}`"), header: None })
}

/// Its text says how it carries its commands.
fn family<'a>(&Family { name, header, command, .. }: &Family<'a>) -> (&'a str, TableEntry<'a>) {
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
    (name, TableEntry { text, header: Some(header) })
}
