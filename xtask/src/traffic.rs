//! Finds files of traffic, and gives their payloads one at a time.

use std::{
    fs::File,
    io::BufReader,
    path::{Path, PathBuf},
};

use wire_conformance::traffic::Payload;
use wire_facts::{FileError, extension, list_files};

use crate::{
    failure::{Failure, Result},
    lines::{self, Line},
};

/// The payloads of one file.
type Payloads<'a> = Box<dyn Iterator<Item = Result<Payload>> + 'a>;

/// The files that some paths stand for.
#[derive(Default)]
pub(crate) struct TrafficFiles {
    files: Vec<PathBuf>,
    /// The files in a folder whose names are not those of traffic.
    pub not_read: Vec<PathBuf>,
}

impl TrafficFiles {
    /// Each path is a file of any name, or a folder. One that has no traffic is an error.
    pub(crate) fn find(paths: &[PathBuf]) -> Result<Self> {
        let mut found = Self::default();
        for path in paths {
            let is_traffic = |file: &PathBuf| {
                file == path || matches!(&*extension(file), "json" | "jsonl" | "ndjson")
            };
            let (files, others): (Vec<_>, Vec<_>) =
                list_files(path)?.into_iter().partition(is_traffic);
            if files.is_empty() {
                return Err(Failure::file(path, "has no file named .json, .jsonl or .ndjson"));
            }
            found.files.extend(files);
            found.not_read.extend(others);
        }
        Ok(found)
    }

    /// Every payload, in order. A file that has none is an error, as it was meant to have some.
    pub(crate) fn payloads(&self) -> impl Iterator<Item = Result<Payload>> {
        self.files.iter().flat_map(|file| {
            let mut payloads = rows(file).unwrap_or_else(|it| Box::new([Err(it)].into_iter()));
            let first = payloads.next();
            let first = first.unwrap_or_else(|| Err(Failure::file(file, "holds no traffic")));
            [first].into_iter().chain(payloads)
        })
    }
}

/// The payloads of a file of batch rows.
fn rows(path: &Path) -> Result<Payloads<'_>> {
    let unreadable = |error| Failure::file(path, format_args!("cannot be read: {error}"));
    let file = BufReader::new(File::open(path).map_err(unreadable)?);
    Ok(Box::new(lines::rows(file).map(move |line| {
        let Line { number, row } = line.map_err(unreadable)?;
        let fault = |cause| FileError::new(path, cause).at_line(number);
        let mut row = row.map_err(fault)?;
        let bytes = row.bytes.take().ok_or_else(|| fault("the row has no `bytes`".into()))?;
        Ok(Payload { row, bytes, source: format!("{}:{number}", path.display()) })
    })))
}
