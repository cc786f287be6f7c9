//! `decode --batch` and `encode --batch`: JSON Lines in, and one line out for each.
//!
//! A pipe or a file gets each answer whole, since the next program needs it all. A terminal does not
//! get secrets unless they are asked for.

use std::io::{self, BufRead, IsTerminal, Read};

use serde_json::{Value as Json, json};
use wire_conformance::{
    json::{Object, SECRET},
    payload::{Catalog, PayloadCodec, PayloadError, Received, Row},
};

use crate::{
    failure::{Failure, Result},
    output,
    secrets::Secrets,
    subject,
    view::notation,
};

/// The longest line that is answered with anything but an error: 16 MiB.
const MAX_LINE_BYTES: usize = 16 << 20;

type Answer<T = Json> = std::result::Result<T, PayloadError>;

/// Answers each row's `bytes` with what they decode to. `defaults` has what a row leaves out.
pub(crate) fn decode(catalog: &Catalog<'_>, defaults: &Row, secrets: &Secrets<'_>) -> Result {
    let hides = !secrets.shown && io::stdout().is_terminal();
    serve(catalog, defaults, |codec, row| {
        let mut decoded = codec.inspect(row.required_bytes()?);
        secrets.redact_errors(codec, &mut decoded)?;
        decoded.error().map_or(Ok(()), Err)?;
        let mut messages = Vec::new();
        for message in &decoded.messages {
            let hidden = if hides { without_secrets(codec, message, secrets)? } else { None };
            messages.push(hidden.map_or_else(|| describe(message), Ok)?);
        }
        Ok(if decoded.is_container { json!({ "messages": messages }) } else { messages.remove(0) })
    })
}

/// Answers each row's `message` and `fields` with their bytes.
pub(crate) fn encode(catalog: &Catalog<'_>, defaults: &Row, secrets: &Secrets<'_>) -> Result {
    let hides = !secrets.shown && io::stdout().is_terminal();
    serve(catalog, defaults, |codec, row| {
        let bytes = codec.encode(row)?;
        for message in hides.then(|| codec.inspect(&bytes)).iter().flat_map(|it| &it.messages) {
            if without_secrets(codec, message, secrets)?.is_some() {
                return Ok(json!({ "bytes": SECRET }));
            }
        }
        Ok(json!({ "bytes": hex::encode(bytes) }))
    })
}

/// A decoded message, as a batch answers with it.
pub(crate) fn describe(message: &Received<'_>) -> Answer {
    let (fields, bytes) = (message.fields()?, hex::encode(message.written()?));
    Ok(json!({ "message": message.ty.name, "fields": fields, "bytes": bytes }))
}

/// The same with its secrets and its bytes hidden, if it has any secret.
fn without_secrets(
    codec: &PayloadCodec<'_>,
    message: &Received<'_>,
    secrets: &Secrets<'_>,
) -> Answer<Option<Json>> {
    let (sections, mut fields) = (secrets.sections(codec, message)?, Object::new());
    if sections.iter().all(|section| section.hidden.is_empty() && !section.hides_unread) {
        return Ok(None);
    }
    for section in &sections {
        let (root, value) = (section.form.root(), section.value.map_err(Clone::clone)?);
        fields.extend(
            message.ty.form().to_json_hiding(root, value, &|node| section.hidden.has(node))?,
        );
    }
    Ok(Some(json!({ "message": message.ty.name, "fields": fields, "bytes": SECRET })))
}

fn serve(
    catalog: &Catalog<'_>,
    defaults: &Row,
    answer: impl Fn(&PayloadCodec<'_>, &Row) -> Answer,
) -> Result {
    let (mut input, mut failures) = (io::stdin().lock(), 0);
    while let Some(line) = next_line(&mut input)? {
        if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            continue;
        }
        let answer = line.and_then(|line| {
            let row = Row::parse(&line)
                .map_err(|error| format!("not a valid row: {error}"))?
                .or(defaults);
            let answer =
                PayloadCodec::for_row(catalog, &row).and_then(|codec| answer(&codec, &row));
            answer.map_err(|error| subject::with_hint(catalog, &error))
        });
        failures += usize::from(answer.is_err());
        output::print_data(answer.unwrap_or_else(|error| json!({ "error": error })))?;
    }
    match failures {
        0 => Ok(()),
        _ => Err(Failure::rejected(format_args!("{} failed", notation::count(failures, "line")))),
    }
}

/// The next line's text, or why it has none. It is `None` at the end of the input.
fn next_line(input: &mut impl BufRead) -> Result<Option<std::result::Result<String, String>>> {
    let unreadable = |error| Failure::usage(format_args!("cannot read standard input: {error}"));
    let mut line = Vec::new();
    if input.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line).map_err(unreadable)? == 0 {
        return Ok(None);
    }
    if line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n').map_err(unreadable)?;
        return Ok(Some(Err(format!(
            "the line is longer than the limit of {} MiB",
            MAX_LINE_BYTES >> 20
        ))));
    }
    // Files that are piped in one after another may each begin with a byte-order mark.
    let text =
        str::from_utf8(&line).map(|text| text.trim_start_matches('\u{feff}').trim_end().into());
    Ok(Some(text.map_err(|_| "the line is not UTF-8 text".into())))
}
