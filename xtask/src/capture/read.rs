//! Reads a capture from its first packet to its last.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use wire_conformance::payload::Catalog;
use wire_core::framing::stream::Format;

use super::{
    connections::Connections,
    context::{Context, Options},
    event::{Observer, Skipped},
    file::{CaptureFile, FileError},
    network::Network,
    outlet::Sink,
};
use crate::{
    failure::{Failure, Result},
    output::{self, Progress},
};

/// Where a capture comes from.
pub(crate) struct Input<'p> {
    name: &'p Path,
    reader: Box<dyn Read>,
    len: Option<u64>,
}

impl<'p> Input<'p> {
    /// The file at a path, or for `-` standard input.
    pub(crate) fn open(path: &'p Path) -> Result<Self> {
        if path == "-" {
            return Ok(Self {
                name: "standard input".as_ref(),
                reader: Box::new(io::stdin()),
                len: None,
            });
        }
        Ok(Self::file(path, File::open(path).map_err(|error| Failure::file(path, error))?))
    }

    /// A file that is open already.
    pub(crate) fn file(name: &'p Path, reader: impl Read + 'static) -> Self {
        let len = name.metadata().ok().filter(|it| it.is_file()).map(|it| it.len());
        Self { name, reader: Box::new(reader), len }
    }
}

/// Gives an observer each of a protocol's payloads in a capture. It warns of what it cannot read, and
/// goes on.
///
/// It fails if there is no payload at all. A file that is damaged or cut short fails after all that
/// comes before the fault.
pub(crate) fn read<'a>(
    input: Input<'_>,
    catalog: &'a Catalog<'a>,
    format: Option<&'static Format>,
    options: Options,
    observer: &mut dyn Observer<'a>,
) -> Result {
    let mut connections = Connections::new(Context::new(catalog, format, options)?);
    let Input { name, reader, len } = input;
    let progress = Progress::start(len);
    let mut file =
        CaptureFile::open(progress.counting(reader)).map_err(|error| Failure::file(name, error))?;
    let (mut network, mut sink) = (Network::new(), Sink::new(observer));
    let mut is_snapped = false;

    let fault = loop {
        match file.next_buffered() {
            Ok(Some(record)) => {
                sink.began.get_or_insert(record.stamp.time);
                match network.open(&record) {
                    Ok(Some(packet)) => {
                        is_snapped |= packet.snapped > 0;
                        connections.add(record.stamp, &packet, &mut sink);
                    }
                    Ok(None) => {}
                    Err(why) => sink.skip(why),
                }
            }
            Ok(None) => {
                sink.flush()?;
                match file.fill() {
                    Ok(true) => {}
                    ended => break ended.err(),
                }
            }
            Err(fault) => break Some(fault),
        }
    };
    connections.finish(&mut sink);
    sink.flush()?;
    drop(progress);

    sink.skipped.insert(Skipped::Fragmented, network.incomplete());
    for (why, count) in sink.skipped.iter().filter(|&(_, &count)| count > 0) {
        output::warn(format_args!("skipped {why}: {count}"));
    }
    let name = name.display();
    match fault {
        Some(fault @ (FileError::CutShort(1..) | FileError::Damaged(1.., _))) => {
            Err(Failure::rejected(format_args!("{name}: {fault}")))
        }
        Some(fault) => Err(Failure::usage(format_args!("{name}: {fault}"))),
        None if sink.events == 0 => {
            let hint = if is_snapped { ", and its snap length cuts packets short" } else { "" };
            Err(Failure::rejected(format_args!(
                "{name}: found no message of {}{hint}",
                catalog.name
            )))
        }
        None => Ok(()),
    }
}
