//! Groups what fails by message and cause, and puts each group into words.

use std::collections::BTreeMap;

use wire_core::normal::{Node, NormalForm};
use wire_core::{Cause, Error, Layout};
use wire_facts::{Difference, Disagreement, Place, Subject};

use super::suggest::Suggestions;
use crate::payload::{Catalog, PayloadCodec, PayloadError, Received, Unread};

/// How many bytes of an example are shown.
const MOST_SHOWN: usize = 64;

/// Where a message was seen.
pub(super) struct Sighting<'s, 'a> {
    pub codec: &'s PayloadCodec<'a>,
    /// Where to find its payload again.
    pub source: &'s str,
    /// Its position, if the payload is a container.
    pub entry: Option<usize>,
}

/// All that has failed so far.
pub(super) struct Failures<'a> {
    catalog: &'a Catalog<'a>,
    groups: BTreeMap<GroupKey, FailureGroup<'a>>,
}

/// What the failures of a group share. It has no number that varies from payload to payload.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct GroupKey {
    traffic: String,
    path: String,
    cause: String,
}

#[derive(Default)]
struct FailureGroup<'a> {
    count: usize,
    /// The layout that refused them.
    layout: Option<&'a Layout<'a>>,
    /// Where the first is.
    source: String,
    /// Why the first was refused, in full.
    error: Option<Error>,
    /// The body of the first.
    body: Option<Vec<u8>>,
    suggestions: Option<Suggestions<'a>>,
}

impl<'a> Failures<'a> {
    pub(super) fn new(catalog: &'a Catalog<'a>) -> Self {
        Self { catalog, groups: BTreeMap::new() }
    }

    /// A row that names a version, a channel or a message that the protocol lacks, or too little.
    pub(super) fn unaddressed(&mut self, error: &PayloadError, source: &str) {
        let key = GroupKey::new("rows with no address", format!("a row where {error}"));
        self.count(key, || FailureGroup { source: source.into(), ..FailureGroup::default() });
    }

    /// Bytes that are no declared message.
    pub(super) fn unread(&mut self, unread: Unread, sighting: &Sighting<'_, 'a>) {
        let (codec, catalog) = (sighting.codec, self.catalog);
        let destination = codec.destination();
        let first = FailureGroup {
            source: sighting.source(),
            body: unread.body,
            ..FailureGroup::default()
        };
        match (unread.packet.as_ref().map(|it| it.packet()), unread.error) {
            (Some(packet), _) => {
                let (command, version) = (packet.command(), destination.version());
                let key = GroupKey::new(format!("command {command} on {destination}"), "a message");
                let group = self.count(key, || FailureGroup {
                    suggestions: version.map(|it| Suggestions::new(catalog, codec, it, command)),
                    ..first
                });
                group.suggestions.iter_mut().for_each(|it| it.narrow(codec, &packet));
            }
            (None, PayloadError::Undeclared(_)) => {
                self.count(GroupKey::new(destination, "a message"), || first);
            }
            (None, error) => {
                let cause = format!("a payload where {}", without_numbers(&error.to_string()));
                let error = if let PayloadError::Wire(it) = error { Some(it) } else { None };
                self.count(GroupKey::new(destination, cause), || FailureGroup { error, ..first });
            }
        }
    }

    /// A declared message that does not decode, or does not write back the same.
    pub(super) fn refused(
        &mut self,
        message: &Received<'a>,
        error: &Error,
        sighting: &Sighting<'_, 'a>,
    ) {
        let destination = sighting.codec.destination();
        let at_version = destination.version().map(|it| format!("{} in {it}", message.ty.name));
        let traffic = at_version.unwrap_or_else(|| destination.to_string());
        let path = error.path();
        let path = Vec::from_iter(path.split(['[', ']']).step_by(2)).join("[]");
        self.count(GroupKey { traffic, path, cause: in_words(error.cause()) }, || FailureGroup {
            layout: Some(message.ty.layout),
            source: sighting.source(),
            error: Some(error.clone()),
            body: Some(message.raw_body.clone()),
            ..FailureGroup::default()
        });
    }

    fn count(
        &mut self,
        key: GroupKey,
        first: impl FnOnce() -> FailureGroup<'a>,
    ) -> &mut FailureGroup<'a> {
        let group = self.groups.entry(key).or_insert_with(first);
        group.count += 1;
        group
    }

    /// One for each group, the largest first.
    pub(super) fn into_disagreements(self) -> Vec<Disagreement> {
        let mut groups = Vec::from_iter(self.groups);
        groups.sort_by_key(|(_, group)| std::cmp::Reverse(group.count));
        groups.into_iter().map(|(key, group)| group.into_disagreement(key)).collect()
    }
}

impl GroupKey {
    fn new(traffic: impl ToString, cause: impl Into<String>) -> Self {
        Self { traffic: traffic.to_string(), path: String::new(), cause: cause.into() }
    }
}

impl Sighting<'_, '_> {
    fn source(&self) -> String {
        let entry = self.entry.map(|index| format!(", entry {index}")).unwrap_or_default();
        format!("{}{entry}", self.source)
    }
}

impl FailureGroup<'_> {
    fn into_disagreement(self, GroupKey { traffic, path, cause }: GroupKey) -> Disagreement {
        let mut notes = vec![match self.count {
            1 => format!("seen once, at {}", self.source),
            count => format!("seen {count} times, first at {}", self.source),
        }];
        // Even the position of an error can give away the length of a secret.
        let fitting = self.suggestions.iter().flat_map(Suggestions::types).map(|ty| ty.layout);
        if !self.layout.into_iter().chain(fitting).any(Layout::has_secret) {
            notes.extend(self.error.as_ref().map(Error::to_string));
            notes.extend(self.body.as_deref().map(shown));
        }
        notes.extend(self.suggestions.iter().flat_map(Suggestions::notes));
        let place = self.layout.map(|layout| place(layout, &path)).unwrap_or_default();
        let difference = Difference {
            subject: Subject::Traffic { traffic },
            path,
            expected: cause,
            declared: self.layout.map_or("nothing".into(), |layout| format!("`{layout}`")),
            detail: String::new(),
        };
        Disagreement { difference, place, reason: None, notes }
    }
}

/// What the traffic has, for a cause.
fn in_words(cause: &Cause) -> String {
    match cause {
        Cause::Leftover { .. } => "bytes left over".into(),
        Cause::Truncated { .. } | Cause::CountTooLarge { .. } | Cause::SecretTruncated => {
            "too few bytes".into()
        }
        Cause::UnknownSelector { case } => format!("the selector {case}"),
        Cause::UnlistedValue { value } => format!("the value {value}"),
        other => format!("a body where {}", without_numbers(&other.to_string())),
    }
}

/// Text with `N` for each word that is a number.
fn without_numbers(text: &str) -> String {
    let is_number = |word: &str| word.trim_start_matches('-').starts_with(char::is_numeric);
    Vec::from_iter(text.split(' ').map(|word| if is_number(word) { "N" } else { word })).join(" ")
}

fn shown(body: &[u8]) -> String {
    match body.split_at_checked(MOST_SHOWN) {
        _ if body.is_empty() => "its body is empty".into(),
        Some((start, [_, ..])) => {
            format!("its body has {} bytes: {}…", body.len(), hex::encode(start))
        }
        _ => format!("its body is {}", hex::encode(body)),
    }
}

/// Where the field at a path is declared, or else its message.
fn place(layout: &Layout<'_>, path: &str) -> Place {
    let form = NormalForm::of(layout).ok();
    let node = form.iter().flat_map(|it| it.root().walk()).find(|node| node.path() == path);
    let (file, line) =
        node.map(Node::location).map_or((layout.file, layout.line), |it| (it.file, it.line));
    let dot = if path.is_empty() { "" } else { "." };
    Place { field: format!("{}{dot}{path}", layout.name), file: file.into(), line }
}
