//! Finds files of traffic, which are batch rows or captures, and checks their payloads.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    path::PathBuf,
};

use anyhow::{Result, anyhow, ensure};
use serde::Deserialize;
use wire_conformance::{
    payload::Row,
    traffic::{TrafficCheck, TrafficReport},
};
use wire_facts::{FileError, Report, extension, list_files};

use crate::{
    capture::{self, Event},
    lines,
    pasted::parse_bytes,
    target::Target,
};

/// How the files in a folder of traffic end.
const EXTENSIONS: [&str; 7] = ["json", "jsonl", "ndjson", "pcap", "pcapng", "cap", "gz"];

/// How to read the traffic that is a capture, from the command line or from `wire.toml`.
#[derive(Clone, Default, clap::Args, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[command(next_help_heading = "Traffic that is a capture")]
pub(crate) struct CaptureFlags {
    /// The client's version, where the capture does not state it
    #[arg(long, requires = "traffic")]
    version: Option<String>,
    /// The server's port, or several with commas
    #[arg(long, requires = "traffic", value_delimiter = ',')]
    port: Vec<u16>,
    /// The cipher's key
    #[arg(long, requires = "traffic", value_name = "HEX")]
    key: Option<String>,
}

impl CaptureFlags {
    fn row(&self) -> Result<Row> {
        let version = self.version.as_deref().map(str::parse).transpose();
        let key = self.key.as_deref().map(parse_bytes).transpose();
        let version = version.map_err(|error| anyhow!("the version: {error}"))?;
        let key = key.map_err(|error| anyhow!("the key: {error}"))?;
        Ok(Row { version, key, ..Row::default() })
    }
}

/// The files that some paths stand for. Each path is a file of any name, or a folder that has traffic.
pub(crate) fn files(paths: &[PathBuf], unread: &mut Vec<PathBuf>) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in paths {
        let is_traffic = |file: &PathBuf| file == path || EXTENSIONS.contains(&&*extension(file));
        let (files, others): (Vec<_>, Vec<_>) = list_files(path)?.into_iter().partition(is_traffic);
        let lack = "has no file named .json, .jsonl, .ndjson, .pcap or .pcapng";
        ensure!(!files.is_empty(), FileError::new(path, lack));
        found.extend(files);
        unread.extend(others);
    }
    Ok(found)
}

/// Holds a protocol against every payload, in order. A file that has none is an error, as it was
/// meant to have some.
pub(crate) fn check(
    target: &Target,
    files: &[PathBuf],
    flags: &CaptureFlags,
) -> Result<(Report, TrafficReport)> {
    let mut check = TrafficCheck::new(target.catalog);
    for path in files {
        let unreadable = |it| anyhow!(FileError::new(path, format!("cannot be read: {it}")));
        let mut file = BufReader::new(File::open(path).map_err(unreadable)?);
        if capture::is_capture(file.fill_buf().map_err(unreadable)?) {
            let add = |Event { stamp, payload, .. }: Event<'_>| {
                let (codec, bytes) =
                    payload.map_or_else(|it| (Err(it), vec![]), |it| (Ok(it.codec), it.bytes));
                let version = codec.as_ref().ok().and_then(|it| it.destination().version());
                let source = format!("{}, packet {}", path.display(), stamp.packet);
                check.add(codec.as_deref(), &bytes, version, &source);
                Ok(())
            };
            capture::read(path, file, target, &flags.port, &flags.row()?, add)?;
            continue;
        }
        let mut is_empty = true;
        lines::for_each_row(file, unreadable, |number, row| {
            let fault = |cause| FileError::new(path, cause).at_line(number);
            let row = row.map_err(fault)?;
            let bytes = row.bytes.as_ref().ok_or_else(|| fault("the row has no `bytes`".into()))?;
            let source = format!("{}:{number}", path.display());
            check.add(target.codec(&row).as_deref(), bytes, row.version, &source);
            is_empty = false;
            Ok(())
        })?;
        ensure!(!is_empty, FileError::new(path, "holds no traffic"));
    }
    Ok(check.finish())
}
