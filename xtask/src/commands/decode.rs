//! `decode`: one payload for people, a batch for programs, or a capture.

use std::{fmt::Write, io, path::PathBuf, ptr};

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use wire_conformance::payload::{Decoded, PayloadCodec, PayloadError, Received, Row};
use wire_core::Cause;

use super::{addressing::Addressing, batch, capture::CaptureArgs};
use crate::{
    output::{self, BOLD, DIM, NAME, PLAIN, Rejected},
    pasted::parse_bytes,
    protocol::Protocol,
    secrets::Secrets,
    target::{ReferenceKind, Target},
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

/// The payload, taken as that of one destination.
struct Reading {
    codec: PayloadCodec<'static>,
    decoded: Decoded<'static>,
}

pub(crate) fn run(arguments: &DecodeArgs, protocols: &[Protocol]) -> Result<()> {
    let DecodeArgs { protocol, hex, facts, schema, protodef, explain, capture, .. } = arguments;
    let (name, mut words) = (protocol.as_deref().unwrap_or_default(), hex.clone());
    let named = Protocol::named(name, protocols).ok();
    let flags = [
        (ReferenceKind::Facts, facts),
        (ReferenceKind::Schema, schema),
        (ReferenceKind::ProtoDef, protodef),
    ];
    let reference = flags.into_iter().find_map(|(kind, path)| Some((kind, path.as_ref()?)));
    let target = match reference {
        Some((kind, path)) => Target::load(kind, path, named, protocols)?,
        None => Target::open(name, protocols)?,
    };
    // Beside a reference's flag, a name is only a label, so the first word may be hex already.
    if reference.is_some() && named.is_none() && (hex.is_empty() || !is_label(name)) {
        words.splice(..0, protocol.clone());
    }
    let row = arguments.addressing.row()?;
    let secrets = Secrets::new(arguments.show_secrets, &target, protocols);
    let text = match (&words[..], &capture.capture) {
        _ if arguments.batch => return batch::decode(&target, &row, &secrets),
        (_, Some(path)) => return capture.run(path, &target, row, &secrets, *explain),
        ([], _) => bail!("give the payload in hex, --batch or --capture"),
        ([dash], _) if dash == "-" => wire_facts::read_stream("standard input", io::stdin())?,
        _ => words.join(" "),
    };
    let bytes = parse_bytes(&text).map_err(|error| anyhow!("the payload: {error}"))?;
    let readings = Reading::all(&target, &row, &bytes).map_err(|error| match error {
        PayloadError::Missing(key) => anyhow!("{} needs --{key}", target.catalog.name),
        PayloadError::Undeclared(_) => anyhow!(Rejected(error.to_string())),
        _ => anyhow!(target.with_hint(&error)),
    })?;
    match (row.op, row.channel, row.message) {
        (None, None, None) => list_fitting(&readings),
        _ => show_best(readings, &target, &secrets, *explain),
    }
}

/// Whether a word can only be a name, and not the start of a payload.
fn is_label(word: &str) -> bool {
    let is_name = |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
    word.starts_with(char::is_alphabetic)
        && word.chars().all(is_name)
        && word.contains(|letter: char| letter.is_alphabetic() && !letter.is_ascii_hexdigit())
}

/// With no direction given there are two readings. The good ones are shown, or else the bad.
fn show_best(
    mut readings: Vec<Reading>,
    target: &Target,
    secrets: &Secrets,
    explains: bool,
) -> Result<()> {
    let quality = |it: &Reading| (it.decoded.error().is_none(), it.decoded.messages().count() > 0);
    let best = readings.iter().map(quality).max();
    readings.retain(|reading| Some(quality(reading)) == best);
    readings.dedup_by_key(|it| {
        Vec::from_iter(it.decoded.messages().map(|it| ptr::from_ref(it.ty.layout)))
    });
    let mut errors = Vec::new();
    for Reading { codec, decoded } in &mut readings {
        decoded.entries.iter_mut().flatten().try_for_each(|it| secrets.redact_error(codec, it))?;
        errors.extend(decoded.error().map(|error| target.with_hint(&error)));
    }
    if errors.is_empty() || explains {
        let texts = readings.iter().map(|reading| reading.render(explains, secrets));
        output::print(&texts.collect::<Result<Vec<_>>>()?.join("\n"))?;
    }
    let can_explain = !explains && best.is_some_and(|(_, is_known)| is_known);
    let hint = if can_explain { "\nAdd --explain to see all that was read." } else { "" };
    ensure!(errors.is_empty(), Rejected(errors.join("; ") + hint));
    Ok(())
}

/// Lists the messages that the bytes are a good payload of.
fn list_fitting(readings: &[Reading]) -> Result<()> {
    let lack = "no message fits these bytes, which should have no frame or transport header";
    ensure!(readings.iter().any(Reading::fits), Rejected(lack.into()));
    let mut table = Columns::new(0, [NAME, PLAIN]);
    for Reading { codec, decoded } in readings.iter().filter(|reading| reading.fits()) {
        let names = decoded.messages().map(|it| it.ty.name).format(", ");
        let holder = if decoded.is_container { "container of " } else { "" };
        table.row([&format!("{holder}{names}"), &notation::flags(codec.destination())]);
    }
    output::note("These fit. Add the flags of one to decode it.");
    output::print(&table.to_string())
}

impl Reading {
    /// One for each destination that the flags leave open.
    fn all(target: &Target, row: &Row, bytes: &[u8]) -> Result<Vec<Self>, PayloadError> {
        let read = |destination| {
            let codec = PayloadCodec::new(target.catalog, destination, row.key.as_deref())?;
            Ok(Self { decoded: codec.inspect(bytes), codec })
        };
        target.catalog.destinations(row)?.into_iter().map(read).collect()
    }

    /// A client takes a message on any channel of its family, but only those that its revision
    /// names make a likely guess. One that lacks only its key may well fit.
    fn fits(&self) -> bool {
        let fits = |message: &Received<'_>| {
            let is_good =
                message.body.as_ref().err().is_none_or(|error| *error.cause() == Cause::NoCipher);
            is_good && self.codec.carries(&message.ty)
        };
        let entries = &self.decoded.entries;
        !entries.is_empty() && entries.iter().all(|entry| entry.as_ref().is_ok_and(fits))
    }

    fn render(&self, explains: bool, secrets: &Secrets) -> Result<String> {
        let (is_container, messages) =
            (self.decoded.is_container, self.decoded.messages().collect_vec());
        let (destination, mut text) = (self.codec.destination(), String::new());
        if is_container {
            let count = notation::count(messages.len(), "message");
            writeln!(text, "{BOLD}Container{BOLD:#} of {count}  {DIM}{destination}{DIM:#}")?;
        }
        for (index, message) in messages.iter().enumerate() {
            let (name, sections) = (message.ty.name, secrets.sections(&self.codec, message)?);
            match is_container {
                true => writeln!(text, "\n{BOLD}{name}{BOLD:#}  {DIM}entry {index}{DIM:#}")?,
                false => writeln!(text, "{BOLD}{name}{BOLD:#}  {DIM}{destination}{DIM:#}")?,
            }
            match explains {
                true => text += &explain::message(&sections),
                false => text.extend(sections.iter().map(value::tree)),
            }
        }
        Ok(text)
    }
}
