//! `decode --batch` and `encode --batch`: JSON Lines in, and one line out for each.
//!
//! A pipe or a file gets each answer whole, since the next program needs it all. A terminal does not
//! get secrets unless they are asked for.

use std::{
    fmt::Write,
    io::{self, BufReader, IsTerminal},
};

use anyhow::{Result, anyhow, ensure};
use serde_json::json;
use wire_conformance::{
    json::{JsonError, SECRET},
    payload::{Decoded, Destination, PayloadCodec, PayloadError, Received, Row, to_hex},
};
use wire_core::normal::Node;

use super::addressing::Addressing;
use crate::{
    lines,
    output::{self, Answering, Rejected},
    protocol::Protocol,
    secrets::{Secrets, Section},
    target::Target,
    view::notation,
};

/// How much input is asked for at a time. The answers so far are written before each read.
const READ_BYTES: usize = 64 << 10;

#[derive(clap::Args)]
pub(crate) struct EncodeArgs {
    /// A protocol's name, a facts table, or a schema or ProtoDef folder
    protocol: String,
    /// Answer JSON Lines on standard input, line for line
    #[arg(long, required = true)]
    batch: bool,
    /// Print the bytes of a message that has a secret field to a terminal too
    #[arg(long)]
    show_secrets: bool,
    #[command(flatten)]
    addressing: Addressing,
}

/// Answers each row's `message` and `fields` with their bytes.
pub(crate) fn encode(arguments: &EncodeArgs, protocols: &[Protocol]) -> Result<()> {
    let target = Target::open(&arguments.protocol, protocols)?;
    let secrets = Secrets::new(arguments.show_secrets, &target, protocols);
    let hides = !secrets.shown && io::stdout().is_terminal();
    serve(&target, &arguments.addressing.row()?, |codec, row, line| {
        let (bytes, mut is_secret) = (codec.encode(row)?, false);
        for message in hides.then(|| codec.inspect(&bytes)).iter().flat_map(Decoded::messages) {
            is_secret |= secrets.sections(codec, message)?.iter().any(Section::hides_any);
        }
        line.push('{');
        end_with_bytes(line, &bytes, is_secret);
        Ok(())
    })
}

/// Answers each row's `bytes` with what they decode to. `defaults` has what a row leaves out.
pub(crate) fn decode(target: &Target, defaults: &Row, secrets: &Secrets) -> Result<()> {
    let hides = !secrets.shown && io::stdout().is_terminal();
    serve(target, defaults, |codec, row, line| {
        let mut decoded = codec.inspect(row.required_bytes()?);
        decoded.entries.iter_mut().flatten().try_for_each(|it| secrets.redact_error(codec, it))?;
        decoded.error().map_or(Ok(()), Err)?;
        let [open, close] = if decoded.is_container { [r#"{"messages":["#, "]}"] } else { [""; 2] };
        *line += open;
        for (index, message) in decoded.messages().enumerate() {
            *line += if index == 0 { "{" } else { ",{" };
            let sections = if hides { secrets.sections(codec, message)? } else { Vec::new() };
            answer(message, &sections, line)?;
        }
        *line += close;
        Ok(())
    })
}

/// Adds to an object the keys that say where a payload travels, but for `dir`. A row may call its
/// channel `channel` or `state`.
pub(crate) fn address(destination: &Destination, channel_key: &str, line: &mut String) {
    match destination {
        Destination::Opcode { op, .. } => {
            line.extend([r#""op":"#, itoa::Buffer::new().format(*op), ","])
        }
        Destination::Channel { version, channel, .. } => {
            _ = write!(line, r#""version":"{version}","{channel_key}":{},"#, json!(channel));
        }
    }
}

/// Ends an object with the keys that a batch answers a message with. If any of the sections has a secret,
/// it shows neither that nor the bytes. After an error the line is as it was.
pub(crate) fn answer(
    message: &Received<'_>,
    sections: &[Section<'_>],
    line: &mut String,
) -> Result<(), PayloadError> {
    let [header, body] = [sections.first(), sections.last()]
        .map(|it| move |node: Node<'_>| it.is_some_and(|it| it.hidden.has(node)));
    let (fields, written) = (message.fields([&header, &body])?, message.written()?);
    let fields = serde_json::to_string(&fields).map_err(JsonError::new)?;
    let name = serde_json::to_string(message.ty.name).map_err(JsonError::new)?;
    line.extend([r#""message":"#, &name, r#","fields":"#, &fields, ","]);
    end_with_bytes(line, &written, sections.iter().any(Section::hides_any));
    Ok(())
}

fn end_with_bytes(line: &mut String, bytes: &[u8], is_secret: bool) {
    line.extend([r#""bytes":""#, &if is_secret { SECRET.into() } else { to_hex(bytes) }, r#""}"#]);
}

fn serve(
    target: &Target,
    defaults: &Row,
    answer: impl Fn(&PayloadCodec<'static>, &Row, &mut String) -> Result<(), PayloadError>,
) -> Result<()> {
    let input = BufReader::with_capacity(READ_BYTES, Answering(io::stdin()));
    let (mut failures, mut line) = (0, String::new());
    let unreadable = |error| anyhow!("cannot read standard input: {error}");
    lines::for_each_row(input, unreadable, |_, row| {
        line.clear();
        let answered = row.map(|row| row.or(defaults)).and_then(|row| {
            let answered = target.codec(&row).and_then(|codec| answer(&codec, &row, &mut line));
            answered.map_err(|error| target.with_hint(&error))
        });
        if let Err(error) = answered {
            (failures, line) = (failures + 1, json!({ "error": error }).to_string());
        }
        output::print_data(&line)
    })?;
    ensure!(failures == 0, Rejected(notation::count(failures, "line") + " failed"));
    Ok(())
}
