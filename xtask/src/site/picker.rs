//! The version picker, and the attribute by which it shows and hides parts of a page.

use std::{fmt, iter::once};

use itertools::Itertools;
use rangemap::RangeSet;
use wire_conformance::payload::{Catalog, MessageType};
use wire_core::{Version, Versions, framing::stream::Release};

/// What a reader can pick.
pub(crate) struct Picker {
    /// The releases or, if those are not known, the versions at which a message, a channel or a header
    /// changes. The last only ends a range.
    versions: Vec<Version>,
    releases: &'static [Release],
}

/// Some of the picker's entries, counted from 1. They display as half-open ranges: `1-4 6-9`.
#[derive(Clone, Default)]
pub(crate) struct Entries(RangeSet<usize>);

impl Picker {
    pub fn of(catalog: &Catalog<'_>, releases: &'static [Release]) -> Self {
        let mut versions = catalog.boundaries();
        if let &[first, .., end] = &versions[..] {
            if let Some(tables) = catalog.tables {
                versions.extend(tables.channels.iter().map(|it| it.versions.from));
                versions.extend(tables.families.iter().map(|it| it.versions.from));
            }
            if !releases.is_empty() {
                versions = releases.iter().map(|release| release.version).collect();
            }
            versions.retain(|version| (first..end).contains(version));
            versions.push(end);
        }
        Self { versions: versions.into_iter().sorted().dedup().collect(), releases }
    }

    /// The picker itself. A protocol with no versions has none.
    pub fn html(&self) -> String {
        let &[first, .., end] = &self.versions[..] else { return String::new() };
        let option = |Versions { from, .. }| {
            let release = self.releases.iter().find(|release| release.version == from);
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
        Entries(once(entry(range.from)..entry(range.until)).filter(|it| !it.is_empty()).collect())
    }

    /// The entries that have a type. One with an opcode is in all of them.
    pub fn entries_of(&self, ty: &MessageType<'_>) -> Entries {
        match ty.opcode() {
            Some(_) => Entries(once(0..self.versions.len() + 1).collect()),
            None => ty.revisions().iter().map(|it| self.entries(it.versions)).collect(),
        }
    }
}

impl Entries {
    pub fn add(&mut self, other: &Self) {
        self.0.extend(other.0.iter().cloned());
    }

    /// The attribute that shows an element only under these.
    pub fn attribute(&self) -> String {
        format!("data-versions=\"{self}\"")
    }
}

impl FromIterator<Self> for Entries {
    fn from_iter<I: IntoIterator<Item = Self>>(all: I) -> Self {
        Self(all.into_iter().flat_map(|entries| entries.0).collect())
    }
}

impl fmt::Display for Entries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().map(|range| format!("{}-{}", range.start, range.end)).format(" ").fmt(f)
    }
}
