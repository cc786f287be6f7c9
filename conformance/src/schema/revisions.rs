//! Lists of revisions, which every file of a schema is.

use wire_core::{Version, Versions};

use super::{
    document::JsonObject,
    error::{Checked, JsonPlace},
};

/// Something that holds over a range of versions.
pub(super) struct Dated<'s, T> {
    pub versions: Versions,
    pub place: JsonPlace<'s>,
    pub value: T,
}

impl<'s, T> Dated<'s, T> {
    /// Something else, for the same range and from the same place.
    pub fn with<U>(&self, value: U) -> Dated<'s, U> {
        Dated { versions: self.versions, place: self.place.clone(), value }
    }
}

/// Reads a file's revisions, and puts them in order. There is at least one, and none overlap.
pub(super) fn read<'s, T>(
    file: &mut JsonObject<'s>,
    mut read_rest: impl FnMut(&mut JsonObject<'s>, Versions) -> Checked<T>,
) -> Checked<Vec<Dated<'s, T>>> {
    let list = file.required("revisions")?;
    let mut revisions = list.objects(|object| {
        let mut version = |key| {
            let node = object.required(key)?;
            let text = node.text()?;
            node.place.require(
                text.split('.').count() == 4,
                format_args!("`{text}` is not a version: a schema gives all four numbers"),
            )?;
            text.parse::<Version>().map_err(|error| node.place.fault(error))
        };
        let versions = Versions { from: version("from")?, until: version("until")? };
        object.place.path = format!("revisions[{}]", versions.from);
        object.place.require(
            versions.from < versions.until,
            format_args!("the range {versions} holds no version"),
        )?;
        Ok(Dated { versions, value: read_rest(object, versions)?, place: object.place.clone() })
    })?;
    list.place.require(!revisions.is_empty(), format_args!("there is no revision"))?;
    revisions.sort_by_key(|revision| revision.versions);
    for [earlier, later] in revisions.array_windows() {
        later.place.require(
            !earlier.versions.overlaps(later.versions),
            format_args!("the range {} overlaps {}", later.versions, earlier.versions),
        )?;
    }
    Ok(revisions)
}

/// The revision that covers a version.
pub(super) fn at<'d, 's, T>(
    revisions: &'d [Dated<'s, T>],
    version: Version,
) -> Option<&'d Dated<'s, T>> {
    let next = revisions.partition_point(|revision| revision.versions.until <= version);
    revisions.get(next).filter(|revision| revision.versions.contains(version))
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
