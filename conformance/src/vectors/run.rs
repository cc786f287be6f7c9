//! Runs each kind of vector, from its bytes to its values and from its values to its bytes.

use std::error::Error;

use serde_json::json;
use wire_core::{Blowfish, Cipher};
use wire_facts::Subject;

use super::load::{Vector, VectorKind, Vectors};
use super::report::{Remark, VectorReport};
use super::{difference, leaves};
use crate::json::{JsonForm, JsonLayout};
use crate::payload::{Catalog, PayloadCodec, PayloadError, Row};

/// The error is why a vector does not hold.
type Verdict<T = ()> = Result<T, Box<dyn Error>>;

const REWRITTEN: &str = "what was read writes back as";
const WRITTEN: &str = "its fields write as";

impl Vectors {
    /// Runs every vector against declarations, usually a `&Registry`. One whose message is not declared fails,
    /// as its name or its version may be a slip, unless that is among the `undeclared` of a
    /// [`Report`](wire_facts::Report). Then it is only listed.
    pub fn run<'a>(&self, ours: impl Into<Catalog<'a>>, undeclared: &[Subject]) -> VectorReport {
        use PayloadError::{NotInVersion, Undeclared, UnknownMessage};
        let catalog = ours.into();
        let mut report = VectorReport { not_run: self.not_run.clone(), ..VectorReport::default() };
        for vector in &self.vectors {
            let verdict = match vector.kind {
                VectorKind::Message => {
                    message(&catalog, vector).map(|it| report.confirmed.extend(it))
                }
                VectorKind::Transport => transport(&catalog, &vector.row),
                VectorKind::Cipher => cipher(vector),
            };
            let Err(error) = verdict else {
                report.passes += 1;
                continue;
            };
            let is_declared = error.downcast_ref().is_none_or(|error| {
                !matches!(error, &UnknownMessage(_) | NotInVersion { .. } | Undeclared(_))
            });
            let remark = |text| Remark { vector: vector.place.clone(), text };
            if !is_declared && undeclared.iter().any(|known| is_about(&vector.row, known)) {
                report.not_run.push(remark("not run, as its message is not declared".into()));
                report.undeclared += 1;
            } else {
                report.failures.push(remark(format!("{}: {error}", title(vector))));
                report.tried_and_failed += usize::from(is_declared);
            }
        }
        report
    }
}

fn is_about(row: &Row, subject: &Subject) -> bool {
    match subject {
        Subject::Side { op, dir } => row.op == Some(*op) && row.dir.is_none_or(|it| it == *dir),
        Subject::Revision { message, from } => {
            row.message.as_ref() == Some(message) && row.version >= Some(*from)
        }
        Subject::Traffic { .. } => false,
    }
}

fn title(Vector { kind, row, .. }: &Vector) -> String {
    let at = row.version.map(|version| format!("at {version}"));
    let (op, dir) = (row.op.map(|op| format!("{op:#06X}")), row.dir.map(|dir| dir.to_string()));
    match kind {
        VectorKind::Message => {
            Vec::from_iter([row.message.clone(), op, dir, at].into_iter().flatten()).join(" ")
        }
        VectorKind::Transport => format!("the transport's header {}", at.unwrap_or_default()),
        VectorKind::Cipher => "the cipher".into(),
    }
}

/// Gives the side or the revision that the vector confirms.
fn message(catalog: &Catalog<'_>, vector: &Vector) -> Verdict<Option<Subject>> {
    let Vector { row, leaves, bits, .. } = vector;
    let (bytes, codec) = (row.required_bytes()?, PayloadCodec::for_row(catalog, row)?);
    let decoded = codec.decode(bytes)?;
    let received = decoded.messages().next().filter(|_| !decoded.is_container);
    let received = received.ok_or("its bytes are a container")?;
    let ty = &received.ty;
    let named = row.message.as_ref().map(|name| catalog.find(name, codec.destination().version()));
    if named.is_some_and(|named| named.iter().flatten().all(|it| it.name != ty.name)) {
        return Err(format!("its bytes read as {}", ty.name).into());
    }
    let (interpreter, value) = (codec.interpreter(ty), &received.good_body()?.value);
    let bytes = &bytes[..bytes.len() - codec.ignored(received)];
    if let Some(expected) = leaves {
        let read = interpreter.leaves(value)?.into_iter().map(leaves::stated).collect();
        difference::values("leaves", Some(&json!(expected)), Some(&read))?;
    }
    let read = bits.map(|_| interpreter.bit_len(value)).transpose()?;
    if let Some((bits, read)) = bits.zip(read).filter(|(bits, read)| bits != read) {
        return Err(format!("the vector has {bits} bits, and its bytes read as {read}").into());
    }
    if let Some(mut fields) = row.fields.clone() {
        let (header, json) = (codec.take_header(ty, &mut fields)?, codec.json(ty));
        let body = interpreter.complete(&json.read_with_prefixes(fields, &interpreter)?)?;
        // They are spelt as decoding spells them, so that `50.0` is `50` and `"0A 0B"` is `"0a0b"`.
        let stated = serde_json::to_value(json.show(header.as_ref(), &body, [&|_| false; 2])?)?;
        let read = serde_json::to_value(received.fields([&|_| false; 2])?)?;
        difference::values("fields", Some(&stated), Some(&read))?;
        difference::bytes(bytes, &codec.write(ty, header.as_ref(), &body)?, WRITTEN)?;
    }
    difference::bytes(bytes, &received.written()?, REWRITTEN)?;
    Ok(ty.subject_at(codec.destination()))
}

fn transport(catalog: &Catalog<'_>, row: &Row) -> Verdict {
    let revision = catalog.tables.and_then(|tables| tables.protocol_at(row.version?));
    let header = revision.and_then(|it| it.transport_header.zip(it.transport_codec));
    let (layout, codec) = header.ok_or("no such header is declared")?;
    let json = JsonLayout::new(layout, JsonForm::Versioned);
    let (interpreter, bytes) = (&json.interpreter, row.required_bytes()?);
    let stated = interpreter.complete(&json.read(row.fields.clone().unwrap_or_default())?)?;

    // Whatever follows the header is no part of the vector.
    let bytes = &bytes[..bytes.len() - interpreter.decode_prefix(bytes)?.1.len()];
    let (read, rewritten) = codec.round_trip(bytes)?;
    let [expected, read] = [json.to_json(&stated)?.into(), json.to_json(&read)?.into()];
    difference::values("fields", Some(&expected), Some(&read))?;
    difference::bytes(bytes, &rewritten, REWRITTEN)?;
    let (_, written) = codec.round_trip(&interpreter.encode(&stated)?)?;
    Ok(difference::bytes(bytes, &written, WRITTEN)?)
}

fn cipher(Vector { row, plaintext, ciphertext, .. }: &Vector) -> Verdict {
    let [key, plaintext, ciphertext] =
        [&row.key, plaintext, ciphertext].map(|it| it.as_deref().unwrap_or_default());
    let cipher = Blowfish::new(key)?;
    let (mut enciphered, mut deciphered) = (plaintext.to_vec(), ciphertext.to_vec());
    cipher.encipher(&mut enciphered);
    cipher.decipher(&mut deciphered);
    difference::bytes(ciphertext, &enciphered, "its plaintext enciphers as")?;
    Ok(difference::bytes(plaintext, &deciphered, "its ciphertext deciphers as")?)
}
