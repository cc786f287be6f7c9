//! Lists of revisions, which every file of a schema is.

use wire_core::{Version, Versions};

use super::document::{Checked, JsonObject};

/// Something that holds over a range of versions. In a file, that is the object of a revision.
#[derive(Clone, Copy)]
pub(super) struct Dated<T> {
    pub versions: Versions,
    pub value: T,
}

/// A file of a schema.
#[derive(Clone, Copy)]
pub(super) struct File<'s> {
    /// The message or the struct that it defines, if any.
    pub name: &'s str,
    pub root: JsonObject<'s>,
    /// In order. There is at least one, and none overlap.
    pub revisions: &'s [Dated<JsonObject<'s>>],
}

impl<'s> File<'s> {
    /// `keys` are those of a revision, besides its range.
    pub fn read(name: &'s str, root: JsonObject<'s>, keys: &[&str]) -> Checked<Self> {
        let list = root.spelt_as(&["revisions"])?.required("revisions")?;
        let mut revisions = list.each(|node| {
            let object = node.object(&[])?;
            let (from, until) = (version(object, "from")?, version(object, "until")?);
            let value = object.labelled(node.store().text(&from.to_string()));
            let versions = Versions { from, until };
            value.require(from < until, format_args!("the range {versions} holds no version"))?;
            Ok(Dated { versions, value: value.spelt_as(&[&["from", "until"], keys].concat())? })
        })?;
        list.require(!revisions.is_empty(), "there is no revision")?;
        revisions.sort_by_key(|revision| revision.versions);
        for [earlier, Dated { versions, value }] in revisions.array_windows() {
            let cause = format_args!("the range {versions} overlaps {}", earlier.versions);
            value.require(!earlier.versions.overlaps(*versions), cause)?;
        }
        Ok(Self { name, root, revisions: root.store().slice(&revisions) })
    }
}

fn version(revision: JsonObject<'_>, key: &str) -> Checked<Version> {
    let node = revision.required(key).or_else(|it| revision.spelt_as(&[key]).and(Err(it)))?;
    let text = node.text()?;
    let cause = format_args!("`{text}` is not a version: a schema gives all four numbers");
    node.require(text.split('.').count() == 4, cause)?;
    text.parse().map_err(|error| node.fault(error))
}

/// The revision that covers a version.
pub(super) fn at<T: Copy>(revisions: &[Dated<T>], version: Version) -> Option<Dated<T>> {
    let next = revisions.partition_point(|revision| revision.versions.until <= version);
    revisions.get(next).filter(|revision| revision.versions.contains(version)).copied()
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
