//! Finds and reads vector files.

use std::path::Path;

use serde::Deserialize;
use serde_json::Value as Json;
use wire_core::Version;
use wire_facts::{FileError, extension, list_files, misspelt_key, read_text, refuse_misspelt_keys};

use super::{
    leaves::StatedLeaf,
    report::{Remark, VectorFile},
};
use crate::{
    json::Object,
    payload::{Row, hex_bytes},
};

/// The keys that say what a vector is about.
const ADDRESS_KEYS: [&str; 7] = ["subject", "message", "op", "dir", "version", "channel", "key"];

/// The keys that state what must hold, for each subject that can be run.
const CLAIM_KEYS: [(&str, &[&str]); 3] = [
    ("message", &["bytes", "fields", "leaves", "bits"]),
    ("transport", &["bytes", "fields"]),
    ("cipher", &["plaintext", "ciphertext"]),
];

/// The vectors of a folder or a file.
#[derive(Clone, Debug, Default)]
pub struct Vectors {
    pub(super) vectors: Vec<(VectorFile, Vector)>,
    pub(super) not_run: Vec<Remark>,
}

#[derive(Clone, Debug)]
pub(super) enum Vector {
    /// Its row has `bytes`.
    Message {
        row: Row,
        leaves: Option<Vec<StatedLeaf>>,
        bits: Option<usize>,
    },
    Transport {
        version: Version,
        bytes: Vec<u8>,
        fields: Object,
    },
    Cipher {
        key: Vec<u8>,
        plaintext: Vec<u8>,
        ciphertext: Vec<u8>,
    },
}

/// The keys that a vector has beyond those of a [`Row`].
#[derive(Default, Deserialize)]
#[serde(default)]
struct Extras {
    #[serde(deserialize_with = "hex_bytes")]
    plaintext: Option<Vec<u8>>,
    #[serde(deserialize_with = "hex_bytes")]
    ciphertext: Option<Vec<u8>>,
    leaves: Option<Vec<StatedLeaf>>,
    bits: Option<usize>,
}

impl Vectors {
    /// Reads a file, or those in and below a folder. What cannot be run is listed by the report.
    ///
    /// # Errors
    ///
    /// If a file cannot be read or is not a vector, or there is no vector that can be run.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let (path, mut vectors) = (path.as_ref(), Self::default());
        for file in list_files(path)? {
            if file == path || matches!(&*extension(&file), "json" | "jsonl" | "ndjson") {
                vectors.add_file(&file)?;
            } else {
                let file = VectorFile { path: file, line: None };
                vectors.leave(file, "not read, as it is not named .json, .jsonl or .ndjson");
            }
        }
        if vectors.vectors.is_empty() {
            let first = vectors.not_run.first().map(|it| format!(" that can be run ({it})"));
            return Err(FileError::new(
                path,
                format!("holds no vectors{}", first.unwrap_or_default()),
            ));
        }
        Ok(vectors)
    }

    fn add_file(&mut self, path: &Path) -> Result<(), FileError> {
        let (text, file) = (read_text(path)?, |line| VectorFile { path: path.into(), line });
        if !matches!(&*extension(path), "jsonl" | "ndjson") {
            return self.add(&text, &parse(&text, &file(None))?, file(None));
        }
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let rows =
            lines.map(|(number, line)| Ok((number, line, parse(line, &file(Some(number)))?)));
        let rows = rows.collect::<Result<Vec<_>, FileError>>()?;
        // Test data of other kinds often lies beside the bodies. Within one file, all rows are vectors.
        let is_vector =
            |row: &Json| ["subject", "message", "op"].iter().any(|key| !row[key].is_null());
        if rows.iter().any(|(.., row)| is_vector(row)) {
            rows.iter().try_for_each(|(number, line, row)| self.add(line, row, file(Some(*number))))
        } else {
            self.leave(file(None), "skipped, as no row names a message");
            Ok(())
        }
    }

    /// `json` is the parsed `text`, which is read again so that errors have their lines.
    fn add(&mut self, text: &str, json: &Json, file: VectorFile) -> Result<(), FileError> {
        let subject = match &json["subject"] {
            Json::Null => "message",
            subject => subject.as_str().ok_or_else(|| file.fault("`subject` is not a string"))?,
        };
        let Some((_, own)) = CLAIM_KEYS.iter().find(|(known, _)| *known == subject) else {
            if let Some(meant) = misspelt_key(subject, &CLAIM_KEYS.map(|(known, _)| known)) {
                return Err(
                    file.fault(format!("unknown subject `{subject}`; did you mean `{meant}`?"))
                );
            }
            self.leave(file, &format!("not run, as no declaration is a `{subject}` on its own"));
            return Ok(());
        };
        if let Some(key) = claim_keys().find(|key| !own.contains(key) && !json[key].is_null()) {
            return Err(file.fault(format!("a {subject} vector has no use for `{key}`")));
        }
        let row = Row::parse(text).map_err(|error| file.json_fault(&error))?;
        let Extras { plaintext, ciphertext, leaves, bits } =
            crate::json::text::parse(text).map_err(|error| file.json_fault(&error))?;
        let missing = |key: &str| file.fault(format!("the vector has no {key}"));
        let vector = match subject {
            "transport" => Vector::Transport {
                version: row.version.ok_or_else(|| missing("`version`"))?,
                bytes: row.bytes.ok_or_else(|| missing("`bytes`"))?,
                fields: row.fields.ok_or_else(|| missing("`fields`"))?,
            },
            "cipher" => Vector::Cipher {
                key: row.key.ok_or_else(|| missing("`key`"))?,
                plaintext: plaintext.ok_or_else(|| missing("`plaintext`"))?,
                ciphertext: ciphertext.ok_or_else(|| missing("`ciphertext`"))?,
            },
            _ if row.op.is_none() && row.message.is_none() => {
                return Err(missing("`message` or `op`"));
            }
            _ if row.bytes.is_none() => return Err(missing("`bytes`")),
            _ if row.fields.is_none() && leaves.is_none() => {
                return Err(missing("`fields` or `leaves`"));
            }
            _ => Vector::Message { row, leaves, bits },
        };
        self.vectors.push((file, vector));
        Ok(())
    }

    fn leave(&mut self, vector: VectorFile, why: &str) {
        self.not_run.push(Remark { vector, text: why.into() });
    }
}

fn claim_keys() -> impl Iterator<Item = &'static str> {
    CLAIM_KEYS.iter().flat_map(|(_, keys)| keys.iter().copied())
}

fn parse(text: &str, file: &VectorFile) -> Result<Json, FileError> {
    let json: Json = crate::json::text::parse(text).map_err(|error| file.json_fault(&error))?;
    let known = Vec::from_iter(claim_keys().chain(ADDRESS_KEYS));
    refuse_misspelt_keys(&json, &known).map_err(|cause| file.fault(cause))?;
    Ok(json)
}
