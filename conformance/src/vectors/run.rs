//! Runs each kind of vector, from its bytes to its values and from its values to its bytes.

use std::error::Error;

use wire_core::{Blowfish, Cipher, Version, framing::Registry, interpreter::Interpreter};
use wire_facts::Subject;

use super::{
    difference,
    leaves::{self, StatedLeaf},
    load::{Vector, Vectors},
    report::{Remark, VectorReport},
};
use crate::{
    json::{JsonForm, Object},
    payload::{Catalog, PayloadCodec, PayloadError, Prefixes, Received, Row},
};

/// The error is why a vector does not hold.
type Verdict<T = ()> = Result<T, Box<dyn Error>>;

const REWRITTEN: &str = "what was read writes back as";
const WRITTEN: &str = "its fields write as";

impl Vectors {
    /// Runs every vector against a registry's declarations. One whose message is not declared fails,
    /// as its name or its version may be a slip.
    pub fn run(&self, registry: &Registry) -> VectorReport {
        self.run_declared(registry, &[])
    }

    /// The same, but it only lists the vectors of messages that a table or a schema is known to have
    /// and the registry to lack: those of [`wire_facts::Report::undeclared`].
    pub fn run_declared(&self, registry: &Registry, undeclared: &[Subject]) -> VectorReport {
        let catalog = Catalog::from(registry);
        let mut report = VectorReport { not_run: self.not_run.clone(), ..VectorReport::default() };
        for (file, vector) in &self.vectors {
            let verdict = match vector {
                Vector::Message { row, leaves, bits } => {
                    message(&catalog, row, leaves.as_deref(), *bits)
                        .map(|it| report.confirmed.extend(it))
                }
                Vector::Transport { version, bytes, fields } => {
                    transport(registry, *version, bytes, fields)
                }
                Vector::Cipher { key, plaintext, ciphertext } => cipher(key, plaintext, ciphertext),
            };
            let Err(error) = verdict else {
                report.passes += 1;
                continue;
            };
            let is_declared = !error.downcast_ref().is_some_and(is_undeclared);
            if !is_declared && undeclared.iter().any(|known| vector.is_about(known)) {
                let text = "not run, as its message is not declared".into();
                report.not_run.push(Remark { vector: file.clone(), text });
                report.undeclared += 1;
            } else {
                let text = format!("{}: {error}", vector.title());
                report.failures.push(Remark { vector: file.clone(), text });
                report.tried_and_failed += usize::from(is_declared);
            }
        }
        report
    }
}

fn is_undeclared(error: &PayloadError) -> bool {
    use PayloadError::{NotInVersion, Undeclared, UnknownMessage};
    matches!(error, UnknownMessage(_) | NotInVersion { .. } | Undeclared(_))
}

impl Vector {
    fn is_about(&self, other: &Subject) -> bool {
        let Self::Message { row, .. } = self else { return false };
        match other {
            Subject::Side { op, dir } => {
                row.op == Some(*op) && row.dir.is_none_or(|stated| stated == *dir)
            }
            Subject::Revision { message, from } => {
                row.message.as_ref() == Some(message) && row.version >= Some(*from)
            }
            Subject::Traffic { .. } => false,
        }
    }

    fn title(&self) -> String {
        match self {
            Self::Message { row, .. } => {
                let words = [
                    row.message.clone(),
                    row.op.map(|op| format!("{op:#06X}")),
                    row.dir.map(|dir| dir.to_string()),
                    row.version.map(|version| format!("at {version}")),
                ];
                words.into_iter().flatten().collect::<Vec<_>>().join(" ")
            }
            Self::Transport { version, .. } => format!("the transport's header at {version}"),
            Self::Cipher { .. } => "the cipher".into(),
        }
    }
}

/// Gives the side, or the message and version, that the vector confirms.
fn message(
    catalog: &Catalog<'_>,
    row: &Row,
    leaves: Option<&[StatedLeaf]>,
    bits: Option<usize>,
) -> Verdict<Option<Subject>> {
    let bytes = row.required_bytes()?;
    let codec = PayloadCodec::for_row(catalog, row)?;
    let decoded = codec.decode(bytes)?;
    let ([received], false) = (&decoded.messages[..], decoded.is_container) else {
        return Err("its bytes are a container".into());
    };
    if row.message.as_ref().is_some_and(|name| name != received.ty.name) {
        return Err(format!("its bytes read as {}", received.ty.name).into());
    }
    let (interpreter, value) = (codec.interpreter(&received.ty), &received.good_body()?.value);
    // Decoding has accepted what follows the body, as padding or trailing bytes. It is not written.
    let ignored = interpreter.decode_prefix(&received.raw_body).map_or(0, |(_, rest)| rest.len());
    let bytes = &bytes[..bytes.len() - ignored];
    if let Some(expected) = leaves {
        leaves::compare(expected, interpreter.leaves(value)?)?;
    }
    if let Some(bits) = bits {
        let read = interpreter.bit_len(value)?;
        if read != bits {
            return Err(format!("the vector has {bits} bits, and its bytes read as {read}").into());
        }
    }
    if let Some(mut fields) = row.fields.clone() {
        let read = received.fields()?;
        Prefixes::of(&interpreter.trace_with_secrets(&received.raw_body)).strip(&mut fields, &read);
        difference::fields(&respelt(received, &fields)?, &read)?;
        let written = codec.encode(&Row { fields: Some(fields), ..row.clone() })?;
        difference::bytes(bytes, &written, WRITTEN)?;
    }
    difference::bytes(bytes, &received.written()?, REWRITTEN)?;
    let ty = &received.ty;
    let side = ty.opcode().map(|op| Subject::Side { op, dir: row.dir.unwrap_or(ty.direction()) });
    Ok(side.or(row.version.map(|from| Subject::Revision { message: ty.name.into(), from })))
}

/// A vector's fields as decoding spells them, so that `50.0` is `50` and `"0A 0B"` is `"0a0b"`.
fn respelt(message: &Received<'_>, fields: &Object) -> Result<Object, PayloadError> {
    let (form, layout) = (message.ty.form(), message.ty.layout);
    let (mut fields, mut respelt) = (fields.clone(), Object::new());
    if let Some(header) = &message.header {
        respelt = form.to_json(header.layout, &form.take_from(header.layout, &mut fields)?)?;
    }
    let body = Interpreter::new(layout).complete(&form.from_json(layout, &fields)?)?;
    respelt.extend(form.to_json(layout, &body)?);
    Ok(respelt)
}

fn transport(registry: &Registry, version: Version, bytes: &[u8], fields: &Object) -> Verdict {
    let revision = registry.tables().and_then(|tables| tables.protocol_at(version));
    let header = revision.and_then(|it| it.transport_header.zip(it.transport_codec));
    let (layout, codec) = header.ok_or("no such header is declared")?;
    let (form, interpreter) = (JsonForm::VERSIONED.showing_secrets(), Interpreter::new(layout));
    let stated = interpreter.complete(&form.from_json(layout, fields)?)?;

    // Whatever follows the header is no part of the vector.
    let bytes = &bytes[..bytes.len() - interpreter.decode_prefix(bytes)?.1.len()];
    let (read, rewritten) = codec.round_trip(bytes)?;
    difference::fields(&form.to_json(layout, &stated)?, &form.to_json(layout, &read)?)?;
    difference::bytes(bytes, &rewritten, REWRITTEN)?;
    let (_, written) = codec.round_trip(&interpreter.encode(&stated)?)?;
    Ok(difference::bytes(bytes, &written, WRITTEN)?)
}

fn cipher(key: &[u8], plaintext: &[u8], ciphertext: &[u8]) -> Verdict {
    let cipher = Blowfish::new(key)?;
    let (mut enciphered, mut deciphered) = (plaintext.to_vec(), ciphertext.to_vec());
    cipher.encipher(&mut enciphered);
    cipher.decipher(&mut deciphered);
    difference::bytes(ciphertext, &enciphered, "its plaintext enciphers as")?;
    Ok(difference::bytes(plaintext, &deciphered, "its ciphertext deciphers as")?)
}
