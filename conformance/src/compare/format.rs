//! What differs between a schema and a ProtoDef folder, and which versions a finding is about.

use wire_core::{Layout, Version, Versions};
use wire_facts::{Disagreement, Finding, Subject};

use super::words::Comparison;
use crate::schema::gaps;

/// How a reference with revisions is compared.
#[derive(Clone, Copy)]
pub(super) struct ReferenceFormat<'r> {
    /// Compares its layout with ours.
    pub compare: fn(&Layout<'_>, &Layout<'_>) -> Comparison,
    /// Whether it says anything of a range of versions.
    pub describes: &'r dyn Fn(Versions) -> bool,
    pub tables: TableNames,
}

/// What a reference calls each framing table, if it states that one.
#[derive(Clone, Copy)]
pub(super) struct TableNames {
    pub protocol: Option<&'static str>,
    pub channels: Option<&'static str>,
    pub families: Option<&'static str>,
}

impl ReferenceFormat<'_> {
    /// Whether two ranges share a version that the reference describes.
    pub fn meet(self, a: Versions, b: Versions) -> bool {
        a.overlaps(b) && (self.describes)(a.intersection(b))
    }

    /// The finding that `say` makes of the first part of a range that the others leave out, if any.
    pub fn gap(
        self,
        range: Versions,
        others: impl Iterator<Item = Versions>,
        say: impl Fn(Versions) -> Finding,
    ) -> Option<Finding> {
        let mut gaps = gaps(range, others).filter(|&gap| (self.describes)(gap));
        let mut found = say(gaps.next()?);
        gaps.for_each(|gap| found.add_detail(format!("nor for {gap}")));
        Some(found)
    }
}

/// The finding for a part of a declared range that the schema does not cover. If that is all of it,
/// nothing else is compared, and the finding holds all that `describe` says is declared.
pub(super) fn uncovered(ours: Versions, gap: Versions, describe: impl Fn() -> String) -> Finding {
    let found =
        Finding::new("range", format!("no revision for {gap}"), format!("the range {ours}"));
    Finding { detail: if gap == ours { describe() } else { String::new() }, ..found }
}

pub(super) fn subject(name: &str, from: Version) -> Subject {
    Subject::Revision { message: name.into(), from }
}

/// A finding about the versions that both ranges have. It says where those end, unless both do.
pub(super) fn over(name: &str, theirs: Versions, ours: Versions, mut it: Finding) -> Disagreement {
    let both = theirs.intersection(ours);
    if theirs.until != ours.until {
        it.add_detail(format!("until {}", both.until));
    }
    it.about(&subject(name, both.from))
}
