//! `decode`: one payload for people, a batch for programs, or a capture.

use std::{fmt::Write, io, path::PathBuf};

use wire_conformance::payload::{Catalog, Decoded, PayloadCodec, PayloadError, Received, Row};
use wire_core::{Cause, framing::stream::Format};

use super::{
    addressing::Addressing,
    batch,
    capture::{self, CaptureArgs, Request},
};
use crate::{
    failure::{Failure, Result},
    output::{self, BOLD, DIM, NAME, PLAIN},
    pasted::parse_bytes,
    protocol::Protocol,
    secrets::Secrets,
    subject::{self, Subjects},
    view::{columns::Columns, explain, notation, value},
};

#[derive(clap::Args)]
pub(crate) struct DecodeArgs {
    /// A protocol's name, a facts table, or a schema or ProtoDef folder. The flag for one of those
    /// can stand for it
    #[arg(required_unless_present_any = ["facts", "schema", "protodef"])]
    protocol: Option<String>,
    /// The payload in hex: a body, or on a channel a deciphered header and body. `-` reads it from
    /// standard input
    #[arg(conflicts_with = "batch")]
    hex: Vec<String>,
    /// Answer JSON Lines on standard input, line for line
    #[arg(long)]
    batch: bool,
    /// Show each field's bits beside the hex, and where a bad payload stopped
    #[arg(long, conflicts_with = "batch")]
    explain: bool,
    /// Show the values of secret fields. A batch hides them only on a terminal
    #[arg(long)]
    show_secrets: bool,
    /// Decode by this facts table, and not by compiled declarations
    #[arg(long, value_name = "FILE", conflicts_with = "schema")]
    facts: Option<PathBuf>,
    /// Decode by this schema folder, and not by compiled declarations
    #[arg(long, value_name = "DIR")]
    schema: Option<PathBuf>,
    /// Decode by this ProtoDef folder, and not by compiled declarations
    #[arg(long, value_name = "DIR", conflicts_with_all = ["facts", "schema"])]
    protodef: Option<PathBuf>,
    #[command(flatten)]
    addressing: Addressing,
    #[command(flatten)]
    capture: CaptureArgs,
}

pub(crate) fn run(arguments: &DecodeArgs, subjects: &Subjects<'_>) -> Result {
    let (catalog, hex) = arguments.subject(subjects)?;
    let row = arguments.addressing.row()?;
    let label = arguments.protocol.as_deref().unwrap_or_default();
    let secrets = Secrets::new(arguments.show_secrets, &catalog, label, subjects.protocols);
    if arguments.batch {
        return batch::decode(&catalog, &row, &secrets);
    }
    if let Some(path) = &arguments.capture.capture {
        let format = format(label, &catalog, subjects.protocols);
        let (catalog, secrets, explains) = (&catalog, &secrets, arguments.explain);
        let request = Request { catalog, format, row, secrets, explains };
        return capture::run(path, &arguments.capture, request);
    }
    let bytes = payload(&hex)?;
    let codecs = codecs(&catalog, &row).map_err(|error| match error {
        PayloadError::Missing(key) => {
            Failure::usage(format_args!("{} needs --{key}", catalog.name))
        }
        PayloadError::Undeclared(_) => Failure::rejected(error),
        _ => Failure::usage(subject::with_hint(&catalog, &error)),
    })?;
    let is_guess = row.op.is_none() && row.channel.is_none() && row.message.is_none();
    let readings: Vec<_> =
        codecs.iter().map(|codec| Reading { codec, decoded: codec.inspect(&bytes) }).collect();
    if is_guess {
        return list_fitting(&readings);
    }

    // With no direction given there are two readings. The good ones are shown, or else the bad.
    let best = readings.iter().map(Reading::quality).max();
    let mut shown = readings;
    shown.retain(|reading| Some(reading.quality()) == best);
    shown.dedup_by_key(|reading| reading.layouts());
    for Reading { codec, decoded } in &mut shown {
        decoded.messages.iter_mut().try_for_each(|it| secrets.redact_error(codec, it))?;
    }
    let errors: Vec<_> = shown
        .iter()
        .filter_map(|reading| reading.decoded.error())
        .map(|error| subject::with_hint(&catalog, &error))
        .collect();
    if errors.is_empty() || arguments.explain {
        let texts = shown.iter().map(|reading| reading.render(arguments.explain, &secrets));
        output::print(texts.collect::<Result<Vec<_>>>()?.join("\n"))?;
    }
    if errors.is_empty() {
        return Ok(());
    }
    let can_explain = !arguments.explain && shown.iter().any(|it| !it.decoded.messages.is_empty());
    let hint = if can_explain { "\nAdd --explain to see all that was read." } else { "" };
    Err(Failure::rejected(errors.join("; ") + hint))
}

fn payload(words: &[String]) -> Result<Vec<u8>> {
    let text = match words {
        [] => return Err(Failure::usage("give the payload in hex, --batch or --capture")),
        [dash] if dash == "-" => wire_facts::read_stream("standard input", io::stdin())?,
        _ => words.join(" "),
    };
    parse_bytes(&text).map_err(|error| Failure::usage(format_args!("the payload: {error}")))
}

impl DecodeArgs {
    /// The messages to decode by, and the words of the payload.
    fn subject<'a>(&self, subjects: &Subjects<'a>) -> Result<(Catalog<'a>, Vec<String>)> {
        let name = self.protocol.as_deref().unwrap_or_default();
        let mut catalog = match (&self.facts, &self.schema, &self.protodef) {
            (Some(file), ..) => subjects.table(file)?,
            (_, Some(folder), _) => subjects.schema(folder)?,
            (.., Some(folder)) => subjects.protodef(folder)?,
            (None, None, None) => return Ok((subjects.open(name)?, self.hex.clone())),
        };
        // Beside a file, a protocol's name is only a label, so the first word may be hex already.
        if let Ok(protocol) = Protocol::named(name, subjects.protocols) {
            // A schema does not say where containers travel, and the protocol does.
            if let (Some(tables), Some(known)) = (&mut catalog.tables, protocol.registry.tables()) {
                tables.containers = known.containers;
            }
        } else if self.hex.is_empty() || !is_label(name) {
            return Ok((catalog, self.protocol.iter().chain(&self.hex).cloned().collect()));
        }
        Ok((catalog, self.hex.clone()))
    }
}

/// The framing of the protocol with this name. A reference has none, so one with states borrows that of
/// a protocol which starts in one of them.
fn format(name: &str, catalog: &Catalog<'_>, protocols: &[Protocol]) -> Option<&'static Format> {
    let has_state =
        |state| catalog.tables.iter().flat_map(|it| it.channels).any(|it| it.get(state).is_some());
    match Protocol::named(name, protocols) {
        Ok(protocol) => protocol.format,
        Err(_) => {
            let mut formats = protocols.iter().filter_map(|protocol| protocol.format);
            formats.find(|format| format.first_state().is_some_and(has_state))
        }
    }
}

/// Whether a word can only be a name, and not the start of a payload.
fn is_label(word: &str) -> bool {
    let is_name = |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
    word.starts_with(char::is_alphabetic)
        && word.chars().all(is_name)
        && word.contains(|letter: char| letter.is_alphabetic() && !letter.is_ascii_hexdigit())
}

fn codecs<'a>(
    catalog: &'a Catalog<'a>,
    row: &Row,
) -> std::result::Result<Vec<PayloadCodec<'a>>, PayloadError> {
    let destinations = catalog.destinations(row)?.into_iter();
    destinations
        .map(|destination| PayloadCodec::new(catalog, destination, row.key.as_deref()))
        .collect()
}

/// Lists the messages that the bytes are a good payload of.
fn list_fitting(readings: &[Reading<'_>]) -> Result {
    let fitting: Vec<_> = readings.iter().filter(|reading| reading.fits()).collect();
    if fitting.is_empty() {
        return Err(Failure::rejected(
            "no message fits these bytes, which should have no frame or transport header",
        ));
    }
    let mut table = Columns::new(0, [NAME, PLAIN]);
    for Reading { codec, decoded } in fitting {
        let names =
            decoded.messages.iter().map(|message| message.ty.name).collect::<Vec<_>>().join(", ");
        let flags = notation::flags(codec.destination());
        table.row([
            if decoded.is_container { format!("container of {names}") } else { names },
            flags,
        ]);
    }
    output::note("These fit. Add the flags of one to decode it.");
    output::print(table)
}

/// The payload, taken as that of one destination.
struct Reading<'a> {
    codec: &'a PayloadCodec<'a>,
    decoded: Decoded<'a>,
}

impl<'a> Reading<'a> {
    /// Whether it is good, and then whether it is at least a known message.
    fn quality(&self) -> (bool, bool) {
        (self.decoded.error().is_none(), !self.decoded.messages.is_empty())
    }

    fn layouts(&self) -> Vec<*const ()> {
        self.decoded
            .messages
            .iter()
            .map(|message| std::ptr::from_ref(message.ty.layout).cast())
            .collect()
    }

    /// A client takes a message on any channel of its family, but only those that its revision
    /// names make a likely guess. One that lacks only its key may well fit.
    fn fits(&self) -> bool {
        let fits = |message: &Received<'_>| {
            let is_good =
                message.body.as_ref().err().is_none_or(|error| *error.cause() == Cause::NoCipher);
            is_good && self.codec.carries(&message.ty)
        };
        let Decoded { messages, fault, .. } = &self.decoded;
        fault.is_none() && !messages.is_empty() && messages.iter().all(fits)
    }

    fn render(&self, explains: bool, secrets: &Secrets<'a>) -> Result<String> {
        let (Decoded { is_container, messages, .. }, destination) =
            (&self.decoded, self.codec.destination());
        let mut text = String::new();
        if *is_container {
            let count = notation::count(messages.len(), "message");
            let _ = writeln!(text, "{BOLD}Container{BOLD:#} of {count}  {DIM}{destination}{DIM:#}");
        }
        for (index, message) in messages.iter().enumerate() {
            let name = message.ty.name;
            let _ = match is_container {
                true => writeln!(text, "\n{BOLD}{name}{BOLD:#}  {DIM}entry {index}{DIM:#}"),
                false => writeln!(text, "{BOLD}{name}{BOLD:#}  {DIM}{destination}{DIM:#}"),
            };
            let sections = secrets.sections(self.codec, message)?;
            match explains {
                true => text += &explain::message(&sections),
                false => text.extend(sections.iter().map(value::tree)),
            }
        }
        Ok(text)
    }
}
