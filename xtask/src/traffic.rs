//! Finds files of traffic, which are batch rows or captures, and checks their payloads.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
};

use serde::Deserialize;
use wire_conformance::{
    payload::{Catalog, PayloadCodec},
    traffic::{Payload, TrafficCheck, TrafficReport},
};
use wire_core::layout::Store;
use wire_facts::{FileError, Report, extension, list_files};

use crate::{
    capture::{self, Content, Event, Input, Observer, Options},
    failure::{Failure, Result},
    lines::{self, Line},
    pasted::parse_bytes,
    protocol::Protocol,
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
    fn options(&self) -> Result<Options> {
        let version = self.version.as_deref().map(str::parse).transpose();
        let key = self.key.as_deref().map(parse_bytes).transpose();
        Ok(Options {
            ports: self.port.clone(),
            version: version
                .map_err(|error| Failure::usage(format_args!("the version: {error}")))?,
            key: key.map_err(|error| Failure::usage(format_args!("the key: {error}")))?,
            channel: None,
        })
    }
}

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
            let is_traffic =
                |file: &PathBuf| file == path || EXTENSIONS.contains(&&*extension(file));
            let (files, others): (Vec<_>, Vec<_>) =
                list_files(path)?.into_iter().partition(is_traffic);
            if files.is_empty() {
                return Err(Failure::file(
                    path,
                    "has no file named .json, .jsonl, .ndjson, .pcap or .pcapng",
                ));
            }
            found.files.extend(files);
            found.not_read.extend(others);
        }
        Ok(found)
    }

    /// Holds a protocol against every payload, in order. A file that has none is an error, as it was
    /// meant to have some.
    pub(crate) fn check(
        &self,
        protocol: &Protocol,
        captures: &CaptureFlags,
    ) -> Result<(Report, TrafficReport)> {
        let store = Store::new();
        let catalog = protocol.catalog().framed_by(protocol.format, &store);
        let mut check = TrafficCheck::new(&catalog);
        for path in &self.files {
            let mut file = BufReader::new(File::open(path).map_err(|it| unreadable(path, it))?);
            let start = file.fill_buf().map_err(|it| unreadable(path, it))?;
            let mut feed = Feed { path, check: &mut check };
            if capture::is_capture(start) {
                let input = Input::file(path, file);
                capture::read(input, &catalog, protocol.format, captures.options()?, &mut feed)?;
            } else {
                feed.rows(file, &catalog)?;
            }
        }
        Ok(check.finish())
    }
}

/// Gives a check the payloads of one file.
struct Feed<'f, 'a> {
    path: &'f Path,
    check: &'f mut TrafficCheck<'a>,
}

impl<'a> Feed<'_, 'a> {
    fn rows(&mut self, file: impl BufRead, catalog: &'a Catalog<'a>) -> Result {
        let (path, mut is_empty) = (self.path, true);
        for line in lines::rows(file) {
            let Line { number, row } = line.map_err(|it| unreadable(path, it))?;
            let fault = |cause| FileError::new(path, cause).at_line(number);
            let mut row = row.map_err(fault)?;
            let bytes = row.bytes.take().ok_or_else(|| fault("the row has no `bytes`".into()))?;
            let source = format!("{}:{number}", path.display());
            let payload = Payload { version: row.version, bytes, source };
            self.check.add(PayloadCodec::for_row(catalog, &row).as_ref(), &payload);
            is_empty = false;
        }
        if is_empty { Err(Failure::file(path, "holds no traffic")) } else { Ok(()) }
    }
}

impl<'a> Observer<'a> for Feed<'_, 'a> {
    fn event(&mut self, event: Event<'a>) -> Result {
        let source = format!("{}, packet {}", self.path.display(), event.stamp.packet);
        match event.content {
            Content::Payload { codec, bytes } => {
                let version = codec.destination().version();
                self.check.add(Ok(&codec), &Payload { version, bytes, source });
            }
            Content::Broken(error) => {
                self.check.add(Err(&error), &Payload { version: None, bytes: Vec::new(), source });
            }
        }
        Ok(())
    }
}

fn unreadable(path: &Path, error: io::Error) -> Failure {
    Failure::file(path, format_args!("cannot be read: {error}"))
}
