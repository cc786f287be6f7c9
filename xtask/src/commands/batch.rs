//! `decode --batch` and `encode --batch`: JSON Lines in, and one line out for each.
//!
//! A pipe or a file gets each answer whole, since the next program needs it all. A terminal does not
//! get secrets unless they are asked for.

use std::io::{self, IsTerminal};

use serde_json::{Value as Json, json};
use wire_conformance::{
    json::{Object, SECRET},
    payload::{Catalog, PayloadCodec, PayloadError, Received, Row},
};

use crate::{
    failure::{Failure, Result},
    lines, output,
    secrets::Secrets,
    subject,
    view::notation,
};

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
    let unreadable = |error| Failure::usage(format_args!("cannot read standard input: {error}"));
    let mut failures = 0;
    for line in lines::rows(io::stdin().lock()) {
        let answer = line.map_err(unreadable)?.row.and_then(|row| {
            let row = row.or(defaults);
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
