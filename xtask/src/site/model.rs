//! The protocol that a site describes, and the picker that shows its pages at one version.

use std::iter::once;

use itertools::Itertools;
use rangemap::RangeSet;
use wire_conformance::payload::{Catalog, MessageType};
use wire_core::{Version, Versions, framing::stream::Format};

/// A protocol's messages, and what is known of their framing.
pub(crate) struct Site<'a> {
    pub catalog: Catalog<'a>,
    /// Its frames, if it travels in a stream.
    pub format: Option<&'static Format>,
    /// What its revisions call channels are a connection's states, which have no numbers.
    pub has_states: bool,
    /// What a reader can pick: the releases or, if those are not known, the versions at which a message,
    /// a channel or a header changes. The last only ends a range.
    versions: Vec<Version>,
}

/// Some of the picker's entries, counted from 1.
pub(super) type Entries = RangeSet<usize>;

impl<'a> Site<'a> {
    pub fn new(catalog: Catalog<'a>, format: Option<&'static Format>, has_states: bool) -> Self {
        let mut versions = catalog.boundaries();
        if let &[first, .., end] = &versions[..] {
            if let Some(releases @ [_, ..]) = format.map(|it| it.releases) {
                versions = releases.iter().map(|release| release.version).collect();
            } else if let Some(tables) = catalog.tables {
                versions.extend(tables.channels.iter().map(|it| it.versions.from));
                versions.extend(tables.families.iter().map(|it| it.versions.from));
            }
            versions.retain(|version| (first..end).contains(version));
            versions = versions.into_iter().chain([end]).sorted().dedup().collect();
        }
        let has_states = has_states || format.and_then(|it| it.first_state).is_some();
        Self { catalog, format, has_states, versions }
    }

    /// The picker, as HTML. A protocol with no versions has none.
    pub fn picker(&self) -> String {
        let &[first, .., end] = &self.versions[..] else { return String::new() };
        let option = |Versions { from, .. }| {
            let release =
                self.format.and_then(|it| it.releases.iter().find(|it| it.version == from));
            let number = release.map(|it| format!(" ({})", it.number)).unwrap_or_default();
            format!("<option value=\"{from}\">{}{number}", self.label(from))
        };
        let end = match Versions::from(first..end).is_open() {
            true => String::new(),
            false => format!(" data-end=\"{}\"", self.label(end)),
        };
        format!(
            "<select id=\"version\" name=\"version\" aria-label=\"Client version\"{end}>\
             <option value=\"\">All versions{}</select>",
            String::from_iter(self.steps(Versions::since(first.parts())).map(option)),
        )
    }

    /// A version as its protocol spells it: with no zeros at its end, unless builds are numbered.
    pub fn label(&self, version: Version) -> String {
        let mut listed = self.versions.iter().filter(|&&it| !Versions::from(it..it).is_open());
        if listed.any(|it| it.parts()[3] > 0) {
            version.to_string()
        } else {
            format!("{version:#}")
        }
    }

    /// A range in words.
    pub fn range_label(&self, range: Versions) -> String {
        match range.is_open() {
            true => format!("{} on", self.label(range.from)),
            false => format!("{} to before {}", self.label(range.from), self.label(range.until)),
        }
    }

    /// Each entry in a range, up to the next entry.
    pub fn steps(&self, range: Versions) -> impl Iterator<Item = Versions> {
        let steps = self.versions.windows(2).map(|ends| Versions::from(ends[0]..ends[1]));
        steps.filter(move |step| range.contains(step.from))
    }

    /// The entries for a range.
    pub fn entries(&self, range: Versions) -> Entries {
        let entry = |version| self.versions.partition_point(|listed| *listed < version) + 1;
        once(entry(range.from)..entry(range.until)).filter(|it| !it.is_empty()).collect()
    }

    /// The entries that have a type. One with an opcode is in all of them.
    pub fn entries_of(&self, ty: &MessageType<'_>) -> Entries {
        match ty.opcode() {
            Some(_) => once(0..self.versions.len() + 1).collect(),
            None => ty.revisions().iter().flat_map(|it| self.entries(it.versions)).collect(),
        }
    }
}

/// Entries as the script reads them, in half-open ranges: `1-4 6-9`.
pub(super) fn ranges(entries: &Entries) -> String {
    entries.iter().map(|range| format!("{}-{}", range.start, range.end)).join(" ")
}

/// The attribute that shows an element only under these entries.
pub(super) fn shown_at(entries: &Entries) -> String {
    format!("data-versions=\"{}\"", ranges(entries))
}
