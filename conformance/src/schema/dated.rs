//! Values that hold over ranges of versions.

use wire_core::{Version, Versions};

/// A value, and the versions that have it.
#[derive(Clone, Copy, Debug)]
pub struct Dated<T> {
    pub versions: Versions,
    pub value: T,
}

impl<T: PartialEq> Dated<T> {
    /// Reaches to the end of a later one, if their values are equal. [`Vec::dedup_by`] takes it.
    pub fn join(later: &mut Self, earlier: &mut Self) -> bool {
        (later.value == earlier.value)
            .then(|| earlier.versions.until = later.versions.until)
            .is_some()
    }
}

/// The one that covers a version, among some that ascend.
pub(super) fn at<T: Copy>(all: &[Dated<T>], version: Version) -> Option<Dated<T>> {
    let next = all.partition_point(|it| it.versions.until <= version);
    all.get(next).filter(|it| it.versions.contains(version)).copied()
}

/// The parts of `range` that none of the ascending `ranges` covers.
pub fn gaps(
    range: Versions,
    ranges: impl IntoIterator<Item = Versions>,
) -> impl Iterator<Item = Versions> {
    let end = Versions { from: range.until, until: range.until };
    let gap_before = move |from: &mut Version, covered: Versions| {
        let gap = Versions { from: *from, until: covered.from.min(range.until) };
        *from = covered.until.max(*from);
        Some(gap)
    };
    ranges.into_iter().chain([end]).scan(range.from, gap_before).filter(|gap| gap.from < gap.until)
}
