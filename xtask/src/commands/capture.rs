//! `decode --capture`: the messages of a pcap or pcapng file.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fmt::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use serde_json::{Value as Json, json};
use wire_conformance::payload::{Catalog, Destination, PayloadCodec, PayloadError, Received, Row};
use wire_core::{Direction, framing::stream::Format};
use wire_facts::printable;

use super::batch;
use crate::{
    capture::{self, Content, Event, Input, Observer, Options},
    failure::{Failure, Result},
    output::{self, BAD, BOLD, DIM, NAME, PLAIN},
    secrets::Secrets,
    subject,
    view::{columns::Columns, explain, notation, value},
};

/// How much is gathered before it is written.
const BUFFER_BYTES: usize = 64 << 10;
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

/// What `decode` has made of its other arguments.
pub(crate) struct Request<'r, 'a> {
    pub catalog: &'a Catalog<'a>,
    pub format: Option<&'static Format>,
    pub row: Row,
    pub secrets: &'r Secrets<'a>,
    pub explains: bool,
}

pub(crate) fn run(path: &Path, arguments: &CaptureArgs, request: Request<'_, '_>) -> Result {
    let Request { catalog, format, row, secrets, explains } = request;
    let filter = Filter::new(catalog, &row)?;
    let options = Options {
        ports: arguments.port.clone(),
        version: row.version,
        key: row.key,
        channel: filter.channel.clone(),
    };
    let view = match (arguments.summary, arguments.json, explains) {
        (true, ..) => View::Summary,
        (false, true, _) => View::Json,
        (false, false, true) => View::Explained,
        (false, false, false) => View::Line,
    };
    let has_states = format.and_then(Format::first_state).is_some();
    let (tallies, text) = Default::default();
    let mut printer = Printer { catalog, secrets, filter, view, has_states, tallies, text };
    let outcome = capture::read(Input::open(path)?, catalog, format, options, &mut printer);
    if arguments.summary && !printer.tallies.is_empty() {
        print_summary(&printer.tallies, arguments.json)?;
    }
    outcome?;
    match printer.tallies.values().map(|tally| tally.failures).sum() {
        0 => Ok(()),
        failures => Err(Failure::rejected(notation::count(failures, "message") + " failed")),
    }
}

/// Which messages are shown and counted.
struct Filter<'a> {
    /// Any, if there are none.
    names: Vec<&'a str>,
    op: Option<u16>,
    dir: Option<Direction>,
    channel: Option<String>,
}

impl<'a> Filter<'a> {
    fn new(catalog: &Catalog<'a>, row: &Row) -> Result<Self> {
        let mut names = Vec::new();
        for name in row.message.iter().flat_map(|names| names.split(',')) {
            names
                .extend(subject::find(catalog, name.trim(), row.version)?.iter().map(|ty| ty.name));
        }
        let channel = row.channel.as_ref().map(|stated| {
            let latest =
                catalog.tables.and_then(|it| it.channels.last()).map(|it| it.versions.from);
            let version = row.version.or(latest).ok_or(PayloadError::NotVersioned);
            let name = version.and_then(|version| catalog.channel_name(version, stated));
            name.map_err(|error| Failure::usage(subject::with_hint(catalog, &error)))
        });
        Ok(Self { names, op: row.op, dir: row.dir, channel: channel.transpose()? })
    }

    fn takes_payload(&self, dir: Direction, destination: Option<&Destination>) -> bool {
        let is_op =
            |wanted| matches!(destination, Some(&Destination::Opcode { op, .. }) if op == wanted);
        self.dir.is_none_or(|wanted| wanted == dir)
            && self.op.is_none_or(is_op)
            && self.channel.as_ref().is_none_or(|name| destination.is_some_and(|it| it.is_on(name)))
    }

    fn takes_message(&self, name: &str) -> bool {
        self.names.is_empty() || self.names.contains(&name)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Line,
    Explained,
    Json,
    Summary,
}

#[derive(Default)]
struct Tally {
    count: usize,
    /// Of the bodies.
    bytes: usize,
    failures: usize,
}

type Tallies<'a> = BTreeMap<(&'a str, Direction), Tally>;

struct Printer<'r, 'a> {
    catalog: &'a Catalog<'a>,
    secrets: &'r Secrets<'a>,
    filter: Filter<'a>,
    view: View,
    has_states: bool,
    tallies: Tallies<'a>,
    /// What is yet to be written.
    text: String,
}

impl<'a> Observer<'a> for Printer<'_, 'a> {
    fn event(&mut self, event: Event<'a>) -> Result {
        match &event.content {
            Content::Broken(error) if self.filter.takes_payload(event.dir, None) => {
                self.unread(&event, error, &[]);
            }
            Content::Payload { codec, bytes }
                if self.filter.takes_payload(event.dir, Some(codec.destination())) =>
            {
                for part in codec.messages(bytes) {
                    match part {
                        Ok(message) => self.message(&event, codec, message)?,
                        Err((error, bytes)) => self.unread(&event, &error, bytes),
                    }
                }
            }
            Content::Broken(_) | Content::Payload { .. } => {}
        }
        if self.text.len() > BUFFER_BYTES { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> Result {
        match self.text.strip_suffix('\n') {
            Some(lines) if self.view == View::Json => output::print_data(lines)?,
            Some(_) => output::print(&self.text)?,
            None => {}
        }
        self.text.clear();
        Ok(())
    }
}

impl<'a> Printer<'_, 'a> {
    fn message(
        &mut self,
        event: &Event<'_>,
        codec: &PayloadCodec<'_>,
        mut message: Received<'a>,
    ) -> Result {
        let name = message.ty.name;
        if !self.count(name, event.dir, message.raw_body.len(), message.body.is_err()) {
            return Ok(());
        }
        self.secrets.redact_error(codec, &mut message)?;
        if self.view == View::Json {
            let answer = batch::answer(codec, &message, self.secrets, !self.secrets.shown);
            self.json(event, &answer.unwrap_or_else(|error| self.error_json(&error)));
            return Ok(());
        }
        self.begin_line(event);
        let _ = write!(self.text, "{BOLD}{name}{BOLD:#}");
        let sections = self.secrets.sections(codec, &message)?;
        match (&message.body, self.view) {
            (_, View::Explained) => {
                let (destination, dumps) = (codec.destination(), explain::message(&sections));
                let _ = write!(self.text, "  {DIM}{destination}{DIM:#}\n{dumps}");
            }
            (Ok(_), _) => value::line(&sections, &mut self.text),
            (Err(error), _) => {
                let _ = write!(self.text, "  {BAD}error{BAD:#}: {}", printable(&error.to_string()));
            }
        }
        self.text.push('\n');
        Ok(())
    }

    /// Shows what is no declared message. Nothing says which of its bytes are secret, so all may be.
    fn unread(&mut self, event: &Event<'_>, error: &PayloadError, bytes: &[u8]) {
        if !self.count(UNDECLARED, event.dir, bytes.len(), true) {
            return;
        }
        let hex = (self.secrets.shown && !bytes.is_empty()).then(|| hex::encode(bytes));
        if self.view == View::Json {
            let mut answer = self.error_json(error);
            hex.into_iter().for_each(|hex| answer["body"] = hex.into());
            return self.json(event, &answer);
        }
        self.begin_line(event);
        let error = printable(&subject::with_hint(self.catalog, error));
        let _ = write!(self.text, "{BAD}error{BAD:#}: {error}");
        let _ = match hex {
            Some(hex) => writeln!(self.text, "  {hex}"),
            None if bytes.is_empty() => writeln!(self.text),
            None => writeln!(self.text, "  {DIM}{}{DIM:#}", notation::count(bytes.len(), "byte")),
        };
    }

    /// Counts a message that passes the filter, and says whether to show it.
    fn count(&mut self, name: &'a str, dir: Direction, bytes: usize, has_failed: bool) -> bool {
        let is_taken = self.filter.takes_message(name);
        if is_taken {
            let tally = self.tallies.entry((name, dir)).or_default();
            tally.count += 1;
            tally.bytes += bytes;
            tally.failures += usize::from(has_failed);
        }
        is_taken && self.view != View::Summary
    }

    fn begin_line(&mut self, Event { stamp, began, ends, dir, .. }: &Event<'_>) {
        let (packet, client, time) = (stamp.packet, ends.client, stamp.time.saturating_sub(*began));
        let (seconds, micros) = (time.as_secs(), time.subsec_micros());
        let _ = write!(
            self.text,
            "{DIM}{packet:>5} {seconds:>3}.{micros:06}  {client}{DIM:#}  {dir}  "
        );
    }

    fn error_json(&self, error: &PayloadError) -> Json {
        json!({ "error": subject::with_hint(self.catalog, error) })
    }

    /// Adds a batch's answer, after when and where its message travelled.
    fn json(&mut self, Event { stamp, ends, dir, content, .. }: &Event<'_>, answer: &Json) {
        let (time, packet) = (Seconds(stamp.time), stamp.packet);
        let (client, server) = (ends.client, ends.server);
        let _ = write!(self.text, r#"{{"time":{time},"dir":"{dir}","packet":{packet},"#);
        let _ = write!(self.text, r#""client":"{client}","server":"{server}","#);
        if let Content::Payload { codec, .. } = content {
            let _ = match codec.destination() {
                Destination::Opcode { op, .. } => write!(self.text, r#""op":{op},"#),
                Destination::Channel { version, channel, .. } => {
                    let key = if self.has_states { "state" } else { "channel" };
                    write!(self.text, r#""version":"{version}","{key}":{},"#, json!(channel))
                }
            };
        }
        let answer = serde_json::to_string(answer).unwrap_or_default();
        self.text.extend([answer.trim_start_matches('{'), "\n"]);
    }
}

/// A time as a JSON number with all of its digits, which a float would not have.
struct Seconds(Duration);

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0.as_secs(), self.0.subsec_nanos()) {
            (seconds, nanos) if nanos % 1000 == 0 => write!(f, "{seconds}.{:06}", nanos / 1000),
            (seconds, nanos) => write!(f, "{seconds}.{nanos:09}"),
        }
    }
}

/// Prints a row for each message and direction, the commonest first.
fn print_summary(tallies: &Tallies<'_>, is_json: bool) -> Result {
    let mut rows = Vec::from_iter(tallies);
    rows.sort_by_key(|(_, tally)| Reverse(tally.count));
    if is_json {
        return rows.iter().try_for_each(|((name, dir), Tally { count, bytes, failures })| {
            output::print_data(json!({
                "message": name, "dir": dir.to_string(),
                "count": count, "bytes": bytes, "failures": failures,
            }))
        });
    }
    let sum = |part: fn(&Tally) -> usize| tallies.values().map(part).sum();
    let total = Tally {
        count: sum(|it| it.count),
        bytes: sum(|it| it.bytes),
        failures: sum(|it| it.failures),
    };
    let mut table = Columns::new(0, [NAME, DIM, PLAIN, PLAIN, PLAIN]);
    table.row(["message", "dir", "count", "bytes", "failures"].map(String::from));
    let rows = rows.into_iter().map(|((name, dir), tally)| (*name, dir.to_string(), tally));
    for (name, dir, tally) in rows.chain([("total", String::new(), &total)]) {
        let [count, bytes, failures] =
            [tally.count, tally.bytes, tally.failures].map(|it| it.to_string());
        table.row([name.into(), dir, count, bytes, failures]);
    }
    output::print(table)
}
