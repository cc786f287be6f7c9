//! `decode --capture`: the messages of a pcap or pcapng file.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fmt::Write,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use serde::Serialize;
use serde_json::json;
use wire_conformance::payload::{Destination, PayloadCodec, PayloadError, Received, Row};
use wire_core::Direction;
use wire_facts::{FileError, printable};

use super::batch;
use crate::{
    capture::{self, Event, Payload, Stamp},
    output::{self, BAD, BOLD, DIM, NAME, PLAIN, Rejected},
    secrets::Secrets,
    target::Target,
    view::{columns::Columns, explain, notation, value},
};

/// What the summary calls all that is no declared message.
const UNDECLARED: &str = "(undeclared)";

#[derive(clap::Args)]
#[group(requires = "capture", conflicts_with_all = ["batch", "hex"])]
#[command(next_help_heading = "Captures (--op, --dir, --channel and --message filter them)")]
pub(crate) struct CaptureArgs {
    /// Read the messages of a pcap or pcapng file. `-` is standard input
    #[arg(long, value_name = "FILE")]
    pub capture: Option<PathBuf>,
    /// The server's port, or several with commas. Without it, every connection is tried
    #[arg(long, value_delimiter = ',')]
    port: Vec<u16>,
    /// Print JSON Lines
    #[arg(long, conflicts_with = "explain")]
    json: bool,
    /// Print only each message's count, bytes and failures
    #[arg(long, conflicts_with = "explain")]
    summary: bool,
}

/// A row of the summary.
#[derive(Default, Serialize)]
struct SummaryRow {
    message: &'static str,
    dir: String,
    count: usize,
    /// Of the bodies.
    bytes: usize,
    failures: usize,
}

/// Counts and prints the messages that pass the filters.
struct CapturePrinter<'r> {
    arguments: &'r CaptureArgs,
    target: &'r Target,
    secrets: &'r Secrets,
    explains: bool,
    /// The filters. Its channel is a name.
    row: &'r Row,
    /// The messages that are wanted: any, if there are none.
    names: Vec<&'static str>,
    rows: BTreeMap<(&'static str, Direction), SummaryRow>,
    line: String,
}

impl CaptureArgs {
    pub(crate) fn run(
        &self,
        path: &Path,
        target: &Target,
        mut row: Row,
        secrets: &Secrets,
        explains: bool,
    ) -> Result<()> {
        let mut names = Vec::new();
        for name in row.message.iter().flat_map(|names| names.split(',')) {
            names.extend(target.find(name.trim(), row.version)?.iter().map(|ty| ty.name));
        }
        if let Some(stated) = &mut row.channel {
            let latest = target.catalog.tables.and_then(|it| it.channels.last());
            let version = row.version.or(latest.map(|it| it.versions.from));
            let name =
                target.catalog.channel_name(version.ok_or(PayloadError::NotVersioned)?, stated);
            *stated = name.map_err(|error| anyhow!(target.with_hint(&error)))?;
        }
        let (name, input): (_, Box<dyn Read>) = match path == "-" {
            true => (Path::new("standard input"), Box::new(io::stdin())),
            false => (path, Box::new(File::open(path).map_err(|it| FileError::new(path, it))?)),
        };
        let (row, (rows, line)) = (&row, Default::default());
        let mut printer =
            CapturePrinter { arguments: self, target, secrets, explains, row, names, rows, line };
        let outcome = capture::read(name, input, target, &self.port, row, |it| printer.event(&it));
        if self.summary && !printer.rows.is_empty() {
            printer.summary()?;
        }
        let failures = outcome.map(|()| printer.rows.values().map(|it| it.failures).sum())?;
        ensure!(failures == 0, Rejected(notation::count(failures, "message") + " failed"));
        Ok(())
    }
}

impl CapturePrinter<'_> {
    fn event(&mut self, event: &Event<'_>) -> Result<()> {
        let Row { op, dir, channel, .. } = self.row;
        let destination = event.payload.as_ref().ok().map(|it| it.codec.destination());
        let is_op =
            |wanted| matches!(destination, Some(&Destination::Opcode { op, .. }) if op == wanted);
        let is_wanted = dir.is_none_or(|wanted| wanted == event.dir)
            && op.is_none_or(is_op)
            && channel.as_ref().is_none_or(|name| destination.is_some_and(|it| it.is_on(name)));
        match &event.payload {
            _ if !is_wanted => Ok(()),
            Err(error) => self.unread(event, error, &[]),
            Ok(Payload { codec, bytes }) => {
                codec.inspect(bytes).entries.into_iter().try_for_each(|entry| match entry {
                    Ok(message) => self.message(event, codec, message),
                    Err(it) => self.unread(event, &it.error, &it.body.unwrap_or_default()),
                })
            }
        }
    }

    fn message(
        &mut self,
        event: &Event<'_>,
        codec: &PayloadCodec<'_>,
        mut message: Received<'static>,
    ) -> Result<()> {
        let name = message.ty.name;
        if !self.begin(event, name, message.raw_body.len(), message.body.is_err())? {
            return Ok(());
        }
        self.secrets.redact_error(codec, &mut message)?;
        let (sections, line) = (self.secrets.sections(codec, &message)?, &mut self.line);
        if self.arguments.json {
            return match batch::answer(&message, &sections, line) {
                Ok(()) => output::print_data(line),
                Err(error) => self.end_with_error(&error, &[]),
            };
        }
        write!(line, "{BOLD}{name}{BOLD:#}")?;
        match message.good_body() {
            _ if self.explains => {
                let (destination, dumps) = (codec.destination(), explain::message(&sections));
                write!(line, "  {DIM}{destination}{DIM:#}\n{dumps}")?;
            }
            Ok(_) => value::line(&sections, line),
            Err(error) => {
                *line += "  ";
                return self.end_with_error(&error, &[]);
            }
        }
        line.push('\n');
        output::print(line)
    }

    /// Shows what is no declared message.
    fn unread(&mut self, event: &Event<'_>, error: &PayloadError, bytes: &[u8]) -> Result<()> {
        let is_shown = self.begin(event, UNDECLARED, bytes.len(), true)?;
        if is_shown { self.end_with_error(error, bytes) } else { Ok(()) }
    }

    /// Ends the line with an error, and any body that nothing declares. All of that may be secret.
    fn end_with_error(&self, error: &PayloadError, bytes: &[u8]) -> Result<()> {
        let (line, error) = (&self.line, self.target.with_hint(error));
        let body = match (bytes.len(), self.secrets.shown, self.arguments.json) {
            (0, ..) | (_, false, true) => String::new(),
            (len, false, false) => format!("  {DIM}{}{DIM:#}", notation::count(len, "byte")),
            (_, true, false) => format!("  {}", hex::encode(bytes)),
            (_, true, true) => format!(r#","body":"{}""#, hex::encode(bytes)),
        };
        match self.arguments.json {
            true => output::print_data(&format!(r#"{line}"error":{}{body}}}"#, json!(error))),
            false => {
                output::print(&format!("{line}{BAD}error{BAD:#}: {}{body}\n", printable(&error)))
            }
        }
    }

    /// Counts a message that is wanted. If it is to be shown, begins its line with when and where it
    /// travelled, and says so.
    fn begin(
        &mut self,
        event: &Event<'_>,
        name: &'static str,
        bytes: usize,
        has_failed: bool,
    ) -> Result<bool> {
        let Event { stamp: Stamp { packet, time, elapsed }, client, server, dir, payload } = event;
        if !self.names.is_empty() && !self.names.contains(&name) {
            return Ok(false);
        }
        let first = || SummaryRow { message: name, dir: dir.to_string(), ..SummaryRow::default() };
        let row = self.rows.entry((name, *dir)).or_insert_with(first);
        row.count += 1;
        row.bytes += bytes;
        row.failures += usize::from(has_failed);
        let line = &mut self.line;
        line.clear();
        if self.arguments.summary {
            return Ok(false);
        } else if !self.arguments.json {
            let (seconds, micros) = (elapsed.as_secs(), elapsed.subsec_micros());
            write!(line, "{DIM}{packet:>5} {seconds:>3}.{micros:06}  {client}{DIM:#}  {dir}  ")?;
            return Ok(true);
        }
        // The time has all of its digits, which a float would not. The 1 in front keeps a fraction's zeros.
        let (mut digits, nanos) = (itoa::Buffer::new(), time.subsec_nanos());
        line.extend([r#"{"time":"#, digits.format(time.as_secs()), "."]);
        let places = if nanos % 1000 == 0 { 6 } else { 9 };
        *line += &digits.format(1_000_000_000 + nanos)[1..=places];
        write!(line, r#","dir":"{dir}","packet":{packet},"#)?;
        line.extend([r#""client":""#, client, r#"","server":""#, server, r#"","#]);
        let has_states = self.target.format.and_then(|it| it.first_state).is_some();
        if let Ok(Payload { codec, .. }) = payload {
            batch::address(codec.destination(), if has_states { "state" } else { "channel" }, line);
        }
        Ok(true)
    }

    /// Prints a row for each message and direction, the commonest first.
    fn summary(&self) -> Result<()> {
        let mut rows = self.rows.values().sorted_by_key(|row| Reverse(row.count));
        if self.arguments.json {
            return rows.try_for_each(|row| output::print_data(&json!(row).to_string()));
        }
        let sum = |part: fn(&SummaryRow) -> usize| self.rows.values().map(part).sum();
        let (count, bytes, failures) =
            (sum(|it| it.count), sum(|it| it.bytes), sum(|it| it.failures));
        let total = SummaryRow { message: "total", dir: String::new(), count, bytes, failures };
        let mut table = Columns::new(0, [NAME, DIM, PLAIN, PLAIN, PLAIN]);
        table.row(["message", "dir", "count", "bytes", "failures"]);
        for SummaryRow { message, dir, count, bytes, failures } in rows.chain([&total]) {
            table.row([
                message,
                dir,
                &count.to_string(),
                &bytes.to_string(),
                &failures.to_string(),
            ]);
        }
        output::print(&table.to_string())
    }
}
