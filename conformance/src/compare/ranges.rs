//! Says which versions a finding is about.

use wire_core::{Version, Versions};
use wire_facts::{Disagreement, Finding, Subject};

use crate::schema::gaps;

/// Whether a reference says anything of a range of versions.
pub(super) type Describes<'r> = &'r dyn Fn(Versions) -> bool;

/// Whether two ranges share a version that the reference describes.
pub(super) fn meet(a: Versions, b: Versions, describes: Describes<'_>) -> bool {
    a.overlaps(b) && describes(a.intersection(b))
}

pub(super) fn subject(name: &str, from: Version) -> Subject {
    Subject::Revision { message: name.into(), from }
}

/// A finding about the versions that both ranges have. It says where those end, unless both do.
pub(super) fn over(
    name: &str,
    theirs: Versions,
    ours: Versions,
    mut found: Finding,
) -> Disagreement {
    let both = theirs.intersection(ours);
    if theirs.until != ours.until {
        found.add_detail(format!("until {}", both.until));
    }
    found.about(&subject(name, both.from))
}

/// The finding that `say` makes of the first part of a range that the others leave out, if any.
pub(super) fn gap(
    range: Versions,
    others: impl Iterator<Item = Versions>,
    describes: Describes<'_>,
    say: impl FnOnce(Versions) -> Finding,
) -> Option<Finding> {
    let mut gaps = gaps(range, others).filter(|&gap| describes(gap));
    let mut found = say(gaps.next()?);
    gaps.for_each(|gap| found.add_detail(format!("nor for {gap}")));
    Some(found)
}

/// The finding for a declared range that the schema does not cover. Where it covers none of it,
/// nothing else is compared, and the finding holds all that `describe` says is declared.
pub(super) fn uncovered(
    ours: Versions,
    theirs: impl Iterator<Item = Versions>,
    describes: Describes<'_>,
    describe: impl FnOnce() -> String,
) -> Option<Finding> {
    gap(ours, theirs, describes, |gap| {
        let found =
            Finding::new("range", format!("no revision for {gap}"), format!("the range {ours}"));
        Finding { detail: if gap == ours { describe() } else { String::new() }, ..found }
    })
}
