//! Finds and reads vector files.

use std::path::Path;

use serde::Deserialize;
use wire_facts::{FileError, list_folder, read_text};

use super::{MAX_FOLDER_DEPTH, MessageVector, Place, Subject, Vector, Vectors, leaves::Leaf};
use crate::payload::{Row, hex_bytes};

/// The keys that a vector has beyond those of a [`Row`].
#[derive(Default, Deserialize)]
#[serde(default)]
struct Extras {
    subject: Option<SubjectName>,
    #[serde(deserialize_with = "hex_bytes")]
    plaintext: Option<Vec<u8>>,
    #[serde(deserialize_with = "hex_bytes")]
    ciphertext: Option<Vec<u8>>,
    leaves: Option<Vec<Leaf>>,
    bits: Option<usize>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SubjectName {
    Message,
    Transport,
    Cipher,
}

/// One JSON object of a file.
struct Draft {
    place: Place,
    row: Row,
    extras: Extras,
}

impl Vectors {
    /// Reads a file, or every `.json` and `.jsonl` file in and below a folder.
    ///
    /// # Errors
    ///
    /// If a file cannot be read or is not a vector, or there is no vector at all.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        let mut vectors = Self { vectors: Vec::new(), skipped: Vec::new() };
        if path.is_dir() { vectors.add_folder(path, 0) } else { vectors.add_file(path) }?;
        if vectors.vectors.is_empty() {
            return Err(FileError::new(path, "holds no vectors"));
        }
        Ok(vectors)
    }

    fn add_folder(&mut self, folder: &Path, depth: usize) -> Result<(), FileError> {
        if depth > MAX_FOLDER_DEPTH {
            return Err(FileError::new(
                folder,
                format!("is more than {MAX_FOLDER_DEPTH} folders deep"),
            ));
        }
        for path in list_folder(folder)? {
            if path.is_dir() {
                self.add_folder(&path, depth + 1)?;
            } else if has_extension(&path, "json") || has_extension(&path, "jsonl") {
                self.add_file(&path)?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path) -> Result<(), FileError> {
        let text = read_text(path)?;
        let place = |line| Place { file: path.into(), line };
        if !has_extension(path, "jsonl") {
            self.vectors.push(Draft::parse(&text, place(None))?.finish()?);
            return Ok(());
        }
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let drafts = lines.map(|(number, line)| Draft::parse(line, place(Some(number))));
        let drafts = drafts.collect::<Result<Vec<_>, _>>()?;
        // Test data of other kinds often lies beside the bodies. Within one file, all rows are vectors.
        if drafts.iter().any(Draft::has_subject) {
            self.vectors
                .extend(drafts.into_iter().map(Draft::finish).collect::<Result<Vec<_>, _>>()?);
        } else {
            self.skipped.push(path.into());
        }
        Ok(())
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

impl Draft {
    fn parse(text: &str, place: Place) -> Result<Self, FileError> {
        let parsed = Row::parse(text).and_then(|row| Ok((row, serde_json::from_str(text)?)));
        let (row, extras) = parsed.map_err(|error| {
            let error = FileError::json(&place.file, &error);
            FileError { line: place.line.or(error.line), ..error }
        })?;
        Ok(Self { place, row, extras })
    }

    fn has_subject(&self) -> bool {
        self.extras.subject.is_some() || self.row.op.is_some() || self.row.message.is_some()
    }

    fn finish(self) -> Result<Vector, FileError> {
        let Self { place, row, extras } = self;
        let missing = |key: &str| FileError {
            line: place.line,
            ..FileError::new(&place.file, format!("the vector has no {key}"))
        };
        let subject = match extras.subject.unwrap_or(SubjectName::Message) {
            SubjectName::Message => {
                let needs = [
                    (row.op.is_some() || row.message.is_some(), "`message` or `op`"),
                    (row.bytes.is_some(), "`bytes`"),
                    (row.fields.is_some() || extras.leaves.is_some(), "`fields` or `leaves`"),
                ];
                if let Some((_, key)) = needs.iter().find(|(has, _)| !has) {
                    return Err(missing(key));
                }
                Subject::Message(MessageVector { row, leaves: extras.leaves, bits: extras.bits })
            }
            SubjectName::Transport => Subject::Transport {
                version: row.version.ok_or_else(|| missing("`version`"))?,
                bytes: row.bytes.ok_or_else(|| missing("`bytes`"))?,
                fields: row.fields.ok_or_else(|| missing("`fields`"))?,
            },
            SubjectName::Cipher => Subject::Cipher {
                key: row.key.ok_or_else(|| missing("`key`"))?,
                plaintext: extras.plaintext.ok_or_else(|| missing("`plaintext`"))?,
                ciphertext: extras.ciphertext.ok_or_else(|| missing("`ciphertext`"))?,
            },
        };
        Ok(Vector { place, subject })
    }
}
