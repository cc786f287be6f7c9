//! Which releases a ProtoDef folder has, and which versions each one's file is for.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, de::DeserializeOwned};
use wire_core::{Version, Versions};
use wire_facts::{FileError, read_text};

pub(super) const INDEX: &str = "versions.json";
pub(super) const PROTOCOL: &str = "protocol.json";

/// A release that a ProtoDef folder describes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReleaseFile {
    /// Its own version, and the later ones that are taken to be like it.
    pub versions: Versions,
    /// Its protocol number, if the folder says.
    pub number: Option<u32>,
    /// Its `protocol.json`.
    pub file: PathBuf,
}

#[derive(Deserialize)]
struct IndexEntry {
    number: Option<u32>,
    protodef: PathBuf,
}

pub(super) fn read_json<T: DeserializeOwned>(file: &Path) -> Result<T, FileError> {
    serde_json::from_str(&read_text(file)?).map_err(|error| FileError::json(file, &error))
}

/// The releases of a folder, oldest first. There is at least one.
pub(super) fn list(folder: &Path) -> Result<Vec<ReleaseFile>, FileError> {
    let index = folder.join(INDEX);
    if !index.exists() {
        return alone(folder).map(|release| vec![release]);
    }
    let mut entries = BTreeMap::new();
    for (name, entry) in read_json::<BTreeMap<String, IndexEntry>>(&index)? {
        let version: Version = name.parse().map_err(|cause| FileError::new(&index, cause))?;
        if !entry.protodef.components().all(|step| matches!(step, Component::Normal(_))) {
            return Err(FileError::new(
                &index,
                format!("the folder of {name} lies outside this one"),
            ));
        }
        if entries.insert(version, entry).is_some() {
            return Err(FileError::new(&index, format!("{name} is listed twice")));
        }
    }
    let next = entries.iter().skip(1).map(Some).chain([None]);
    let releases = entries.iter().zip(next).map(|((&from, entry), next)| {
        let until = end(from, next.map(|(&next, it)| (next, it.protodef == entry.protodef)));
        let file = folder.join(&entry.protodef).join(PROTOCOL);
        ReleaseFile { versions: Versions { from, until }, number: entry.number, file }
    });
    let releases = Vec::from_iter(releases);
    if releases.is_empty() { Err(FileError::new(index, "lists no release")) } else { Ok(releases) }
}

/// One file, whose release is the name of its folder. Under any other name it is for all versions.
fn alone(folder: &Path) -> Result<ReleaseFile, FileError> {
    let file = folder.join(PROTOCOL);
    if !file.exists() {
        return Err(FileError::new(folder, format!("has neither a {INDEX} nor a {PROTOCOL}")));
    }
    let whole = std::path::absolute(folder).map_err(|cause| FileError::new(folder, cause))?;
    let named = whole.file_name().and_then(|name| name.to_str()?.parse().ok());
    let versions =
        named.map_or(Versions::since([0; 4]), |from| Versions { from, until: end(from, None) });
    Ok(ReleaseFile { versions, number: None, file })
}

/// Where a release ends, given the next one and whether that has the same file. The last of a series
/// such as 1.8 stands for the rest of it. An unlisted version between two files could be either.
fn end(from: Version, next: Option<(Version, bool)>) -> Version {
    let [major, minor, patch, _] = from.parts();
    let series = Version::new(major, minor.saturating_add(1), 0, 0);
    match next.filter(|(next, _)| *next < series) {
        Some((next, true)) => next,
        Some((next, false)) => next.min(Version::new(major, minor, patch.saturating_add(1), 0)),
        None => series,
    }
}
