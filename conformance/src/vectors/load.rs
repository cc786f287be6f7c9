//! Finds and reads vector files.

use std::{collections::BTreeMap, path::Path};

use serde::Deserialize;
use serde_json::value::RawValue;
use wire_facts::{
    FileError, extension, list_files, misspelt_key, printable, read_text, refuse_misspelt,
};

use super::{leaves::StatedLeaf, report::Remark};
use crate::payload::{Row, hex_bytes};

/// The keys that say what a vector is about.
const ADDRESS_KEYS: [&str; 7] = ["subject", "message", "op", "dir", "version", "channel", "key"];
/// The keys that state what must hold.
const CLAIM_KEYS: [&str; 6] = ["bytes", "fields", "leaves", "bits", "plaintext", "ciphertext"];

/// The vectors of a folder or a file.
#[derive(Debug, Default)]
pub struct Vectors {
    pub(super) vectors: Vec<Vector>,
    pub(super) not_run: Vec<Remark>,
}

/// It has the keys that its subject needs.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Vector {
    /// As [`Remark::vector`].
    #[serde(skip)]
    pub place: String,
    #[serde(skip)]
    pub row: Row,
    #[serde(skip)]
    pub kind: VectorKind,
    #[serde(deserialize_with = "hex_bytes")]
    pub plaintext: Option<Vec<u8>>,
    #[serde(deserialize_with = "hex_bytes")]
    pub ciphertext: Option<Vec<u8>>,
    pub leaves: Option<Vec<StatedLeaf>>,
    pub bits: Option<usize>,
}

/// A `subject` that can be run.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum VectorKind {
    #[default]
    Message,
    Transport,
    Cipher,
}

/// The text of one vector, or of a row of other data.
struct VectorText<'t> {
    path: &'t Path,
    /// Its line, in a file of one vector a line.
    line: Option<usize>,
    text: &'t str,
}

impl Vectors {
    /// Reads a file, or those in and below a folder. What cannot be run is listed by the report. It is
    /// an error if a file cannot be read or is not a vector, or if there is no vector that can be run.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let (top, mut vectors) = (path.as_ref(), Self::default());
        for path in &list_files(top)? {
            let file = VectorText { path, line: None, text: "" };
            let is_lines = matches!(&*extension(path), "jsonl" | "ndjson");
            if is_lines || extension(path) == "json" || path == top {
                let file = VectorText { text: &read_text(path)?, ..file };
                if is_lines { vectors.add_lines(&file)? } else { vectors.add(&file)? }
            } else {
                vectors.leave(&file, "not read, as it is not named .json, .jsonl or .ndjson");
            }
        }
        let first = vectors.not_run.first().map(|it| format!(" that can be run ({it})"));
        let none = FileError::new(top, format!("holds no vectors{}", first.unwrap_or_default()));
        if vectors.vectors.is_empty() { Err(none) } else { Ok(vectors) }
    }

    /// Test data of other kinds often lies beside the bodies. Within one file, all rows are vectors.
    fn add_lines(&mut self, file: &VectorText<'_>) -> Result<(), FileError> {
        let lines = (1..).zip(file.text.lines()).filter(|(_, text)| !text.trim().is_empty());
        let mut rows = lines.map(|(line, text)| VectorText { line: Some(line), text, ..*file });
        for row in rows.clone() {
            if row.keys()?.keys().any(|key| matches!(&**key, "subject" | "message" | "op")) {
                return rows.try_for_each(|row| self.add(&row));
            }
        }
        self.leave(file, "skipped, as no row names a message");
        Ok(())
    }

    fn add(&mut self, entry: &VectorText<'_>) -> Result<(), FileError> {
        let keys = entry.keys()?;
        let subject =
            keys.get("subject").map_or(Ok("message".into()), |it| String::deserialize(*it));
        let subject = subject.map_err(|_| entry.fault("`subject` is not a string"))?;
        // It needs one key of each list.
        let (kind, needs): (_, [&[_]; 3]) = match &*subject {
            "message" => {
                (VectorKind::Message, [&["message", "op"], &["bytes"], &["fields", "leaves"]])
            }
            "transport" => (VectorKind::Transport, [&["version"], &["bytes"], &["fields"]]),
            "cipher" => (VectorKind::Cipher, [&["key"], &["plaintext"], &["ciphertext"]]),
            _ if let Some(meant) = misspelt_key(&subject, &["message", "transport", "cipher"]) => {
                let cause = format!("unknown subject `{subject}`; did you mean `{meant}`?");
                return Err(entry.fault(cause));
            }
            _ => {
                let why = format!("not run, as no declaration is a `{subject}` on its own");
                self.leave(entry, &why);
                return Ok(());
            }
        };
        let has = |key: &&str| keys.contains_key(*key);
        let is_used =
            |key: &&str| needs.concat().contains(key) || (&*subject, *key) == ("message", "bits");
        if let Some(key) = CLAIM_KEYS.into_iter().find(|key| has(key) && !is_used(key)) {
            return Err(entry.fault(format!("a {subject} vector has no use for `{key}`")));
        }
        let row = Row::parse(entry.text).map_err(|error| entry.json_fault(&error))?;
        if let Some(lacking) = needs.iter().find(|any| !any.iter().any(has)) {
            return Err(entry.fault(format!("the vector has no `{}`", lacking.join("` or `"))));
        }
        self.vectors.push(Vector { place: entry.place(), row, kind, ..entry.parse()? });
        Ok(())
    }

    fn leave(&mut self, entry: &VectorText<'_>, why: &str) {
        self.not_run.push(Remark { vector: entry.place(), text: why.into() });
    }
}

impl<'t> VectorText<'t> {
    fn parse<T: Deserialize<'t>>(&self) -> Result<T, FileError> {
        serde_json::from_str(self.text).map_err(|error| self.json_fault(&error))
    }

    /// The members that are not null: none, unless it is an object.
    fn keys(&self) -> Result<BTreeMap<String, &'t RawValue>, FileError> {
        let mut keys = BTreeMap::<String, &RawValue>::deserialize(self.parse::<&RawValue>()?)
            .unwrap_or_default();
        let known = [&ADDRESS_KEYS[..], &CLAIM_KEYS].concat();
        refuse_misspelt(keys.keys(), &known).map_err(|cause| self.fault(cause))?;
        keys.retain(|_, json| json.get() != "null");
        Ok(keys)
    }

    fn place(&self) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        printable(&format!("{}{line}", self.path.display()))
    }

    fn fault(&self, cause: impl std::fmt::Display) -> FileError {
        FileError { line: self.line, ..FileError::new(self.path, cause) }
    }

    fn json_fault(&self, error: &serde_json::Error) -> FileError {
        let error = FileError::json(self.path, error);
        FileError { line: self.line.or(error.line), ..error }
    }
}
