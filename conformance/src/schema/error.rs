//! What is wrong with a schema folder, and where.

use std::fmt;

use serde_json::{Value as Json, json};
use wire_facts::FileError;

/// How many faults an error prints before it only counts them.
const FAULTS_SHOWN: usize = 20;

/// A schema folder that cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SchemaError {
    /// A file or folder cannot be read, or there is no message.
    #[error(transparent)]
    Unreadable(#[from] FileError),
    /// A file is not a JSON object. The faults found in the other files are listed too.
    #[error(fmt = list)]
    Malformed(Vec<FileError>),
    /// The files break the format's rules. There is at least one fault, and each displays as
    /// `messages/Heal.json:14: revisions[1.0.0.25].fields[amount]: the cause`.
    #[error(fmt = list)]
    Invalid(Vec<FileError>),
}

/// A fault of [`SchemaError::Invalid`], with the keys that a disagreement has in JSON. A schema that breaks
/// a rule cannot be compared, so no pin covers it.
pub fn broken_rule(fault: &FileError) -> Json {
    let place = fault.cause.split_once(": ").map_or("", |(place, _)| place);
    let revision = place.strip_prefix("revisions[").and_then(|rest| rest.split_once(']'));
    // Until its range has been read, a revision goes by its position.
    let revision = revision.filter(|(from, _)| from.contains('.'));
    json!({
        "message": fault.file.file_stem().unwrap_or_default().to_string_lossy(),
        "from": revision.map(|(from, _)| from),
        "path": revision.map_or("", |(_, path)| path.trim_start_matches('.')),
        "text": fault.to_string(),
        "pinned": false,
    })
}

fn list(faults: &[FileError], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let lines: Vec<_> = faults.iter().take(FAULTS_SHOWN).map(ToString::to_string).collect();
    f.write_str(&lines.join("\n"))?;
    match faults.len() - lines.len() {
        0 => Ok(()),
        more => write!(f, "\nand {more} more"),
    }
}
