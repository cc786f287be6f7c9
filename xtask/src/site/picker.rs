//! The version picker, and the attribute by which it shows and hides parts of a page.

use std::{fmt, iter::once};

use rangemap::RangeSet;
use wire_conformance::payload::{Catalog, MessageType};
use wire_core::{Version, Versions};

/// The versions at which a message, a channel or a header changes. The last only ends a range.
pub(super) struct Picker(Vec<Version>);

/// Some of the picker's entries, counted from 1. They display as half-open ranges: `1-4 6-9`.
#[derive(Clone, Default)]
pub(super) struct Entries(RangeSet<usize>);

impl Picker {
    pub fn of(catalog: &Catalog<'_>) -> Self {
        let mut versions = catalog.boundaries();
        if let (Some(tables), &[first, .., end]) = (catalog.tables, &versions[..]) {
            let channels = tables.channels.iter().map(|it| it.versions.from);
            let changes = channels.chain(tables.families.iter().map(|it| it.versions.from));
            versions.extend(changes.filter(|change| (first..end).contains(change)));
        }
        versions.sort_unstable();
        versions.dedup();
        Self(versions)
    }

    /// The picker itself. A protocol with no versions has none.
    pub fn html(&self) -> String {
        let &[first, .., end] = &self.0[..] else { return String::new() };
        let option = |range: Versions| {
            format!("<option value=\"{}\">{}", range.from, self.label(range.from))
        };
        let is_open = Versions::from(first..end).is_open();
        format!(
            "<select id=\"version\" name=\"version\" aria-label=\"Client version\" data-end=\"{}\">\
             <option value=\"\">All versions{}</select>",
            if is_open { String::new() } else { self.label(end) },
            String::from_iter(self.steps((first..end).into()).map(option)),
        )
    }

    /// A version as its protocol spells it: with no zeros at its end, unless builds are numbered.
    pub fn label(&self, version: Version) -> String {
        let mut listed = self.0.iter().filter(|&&it| !Versions::from(it..it).is_open());
        match version.parts() {
            _ if listed.any(|it| it.parts()[3] > 0) => version.to_string(),
            [major, minor, 0, _] => format!("{major}.{minor}"),
            [major, minor, patch, _] => format!("{major}.{minor}.{patch}"),
        }
    }

    /// The parts of a range, within each of which nothing changes.
    pub fn steps(&self, range: Versions) -> impl Iterator<Item = Versions> {
        let steps = self.0.windows(2).map(|ends| Versions::from(ends[0]..ends[1]));
        steps.filter(move |step| step.overlaps(range))
    }

    /// The entries for a range.
    pub fn entries(&self, range: Versions) -> Entries {
        let entry = |version| self.0.partition_point(|listed| *listed <= version);
        Entries(once(entry(range.from)..entry(range.until)).collect())
    }

    /// The entries that have a type. One with an opcode is in all of them.
    pub fn entries_of(&self, ty: &MessageType<'_>) -> Entries {
        match ty.opcode() {
            Some(_) => Entries(once(0..self.0.len() + 1).collect()),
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
        let ranges = self.0.iter().map(|range| format!("{}-{}", range.start, range.end));
        f.write_str(&Vec::from_iter(ranges).join(" "))
    }
}
