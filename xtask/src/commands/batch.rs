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
use wire_core::normal::Node;

use crate::{
    failure::{Failure, Result},
    lines, output,
    secrets::{Secrets, Section},
    subject,
    view::notation,
};

type Answer<T = Json> = std::result::Result<T, PayloadError>;

/// Answers each row's `bytes` with what they decode to. `defaults` has what a row leaves out.
pub(crate) fn decode<'a>(
    catalog: &'a Catalog<'a>,
    defaults: &Row,
    secrets: &Secrets<'a>,
) -> Result {
    let hides = !secrets.shown && io::stdout().is_terminal();
    serve(catalog, defaults, |codec, row| {
        let mut decoded = codec.inspect(row.required_bytes()?);
        decoded.messages.iter_mut().try_for_each(|it| secrets.redact_error(codec, it))?;
        decoded.error().map_or(Ok(()), Err)?;
        let messages = decoded.messages.iter().map(|it| answer(codec, it, secrets, hides));
        let mut messages = messages.collect::<Answer<Vec<_>>>()?;
        Ok(if decoded.is_container { json!({ "messages": messages }) } else { messages.remove(0) })
    })
}

/// Answers each row's `message` and `fields` with their bytes.
pub(crate) fn encode<'a>(
    catalog: &'a Catalog<'a>,
    defaults: &Row,
    secrets: &Secrets<'a>,
) -> Result {
    let hides = !secrets.shown && io::stdout().is_terminal();
    serve(catalog, defaults, |codec, row| {
        let bytes = codec.encode(row)?;
        for message in hides.then(|| codec.inspect(&bytes)).iter().flat_map(|it| &it.messages) {
            if secrets.sections(codec, message)?.iter().any(Section::hides_any) {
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

/// A decoded message, as a batch answers with it. With `hides`, one that has a secret shows neither that
/// nor its bytes.
pub(crate) fn answer<'a>(
    codec: &PayloadCodec<'_>,
    message: &Received<'a>,
    secrets: &Secrets<'a>,
    hides: bool,
) -> Answer {
    let (sections, mut fields) = (secrets.sections(codec, message)?, Object::new());
    for section in &sections {
        let (root, value) = (section.form.root(), section.value.map_err(Clone::clone)?);
        let is_hidden = |node: Node<'_>| hides && section.hidden.has(node);
        fields.append(&mut message.ty.form().to_json_hiding(root, value, &is_hidden)?);
    }
    let bytes = match hides && sections.iter().any(Section::hides_any) {
        true => SECRET.into(),
        false => hex::encode(message.written()?),
    };
    let parts =
        [("message", message.ty.name.into()), ("fields", fields.into()), ("bytes", bytes.into())];
    Ok(Object::from_iter(parts.map(|(key, json)| (key.into(), json))).into())
}

fn serve<'a>(
    catalog: &'a Catalog<'a>,
    defaults: &Row,
    answer: impl Fn(&PayloadCodec<'a>, &Row) -> Answer,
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
