//! One way in which a declaration differs from its reference.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::json;
use wire_core::{Direction, Version, normal::Location, tree::Provenance};

use crate::printable::printable;

/// One of the comparisons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Check {
    /// Against a facts table.
    Facts,
    /// Against a schema folder.
    Schema,
    /// Against recorded payloads.
    Traffic,
}

/// What is compared. It displays as `0x009A c2s` or `Damage from 4.20.0.315`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(untagged)]
pub enum Subject {
    /// A side of a facts table.
    Side {
        op: u16,
        #[serde(serialize_with = "as_text")]
        dir: Direction,
    },
    /// A revision of a schema.
    Revision {
        message: String,
        /// The first version concerned.
        #[serde(serialize_with = "as_text")]
        from: Version,
    },
    /// Recorded payloads that fail alike, by their message and version, or else by where they travel.
    Traffic { traffic: String },
}

fn as_text<S: Serializer>(it: &impl fmt::Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(it)
}

impl Subject {
    /// The check that compares such things.
    pub fn check(&self) -> Check {
        match self {
            Self::Side { .. } => Check::Facts,
            Self::Revision { .. } => Check::Schema,
            Self::Traffic { .. } => Check::Traffic,
        }
    }

    /// This and a path within it, as text.
    pub(crate) fn at(&self, path: &str) -> String {
        if path.is_empty() { self.to_string() } else { format!("{self} at {}", printable(path)) }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Side { op, dir } => write!(f, "{op:#06X} {dir}"),
            Self::Revision { message, from } => write!(f, "{} from {from}", printable(message)),
            Self::Traffic { traffic } => f.write_str(&printable(traffic)),
        }
    }
}

/// What differs on the wire, which is all that a pin names. It holds no Rust name and no line, so
/// a pin outlives a renaming and no more.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Difference {
    #[serde(flatten)]
    pub subject: Subject,
    /// Where in it: a node path, or a schema's field path. Empty for the whole.
    pub path: String,
    /// What the reference has there.
    pub expected: String,
    /// What we declare there.
    pub declared: String,
    /// Whatever else goes uncompared because of it, such as the items of a list that one side lacks.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub detail: String,
}

impl Difference {
    /// Both sides of it in one clause, with any very long text cut short.
    pub(crate) fn clause(&self) -> String {
        let reference = match self.subject.check() {
            Check::Facts => "client",
            Check::Schema => "schema",
            Check::Traffic => "traffic",
        };
        let (expected, declared) = (shortened(&self.expected), shortened(&self.declared));
        format!("the {reference} has {expected}, we declare {declared}")
    }

    /// As a pin with no `detail` would name it.
    pub(crate) fn without_detail(&self) -> Self {
        Self { detail: String::new(), ..self.clone() }
    }

    /// Its subject and its path, as text.
    pub fn heading(&self) -> String {
        self.subject.at(&self.path)
    }
}

/// Text from a reference or a pin, as a report shows it.
pub(crate) fn shortened(text: &str) -> String {
    const MAX_CHARACTERS: usize = 300;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// Where a declaration says something.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Place {
    /// The path from our type, such as `Loot.items[].slot`.
    pub field: String,
    /// The source file, as `file!()` gives it, or nothing.
    pub file: String,
    /// The line, or 0.
    pub line: u32,
}

/// A difference in words, before it is known what it is about. Its fields are those of
/// [`Difference`] and [`Disagreement`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Finding {
    pub path: String,
    pub expected: String,
    pub declared: String,
    pub detail: String,
    pub place: Place,
}

impl Finding {
    /// At `path`, the reference has `expected` and we declare `declared`.
    pub fn new(
        path: impl Into<String>,
        expected: impl Into<String>,
        declared: impl Into<String>,
    ) -> Self {
        let (path, expected, declared) = (path.into(), expected.into(), declared.into());
        Self { path, expected, declared, ..Self::default() }
    }

    /// Adds to its detail.
    pub fn add_detail(&mut self, more: String) {
        self.detail.extend([if self.detail.is_empty() { "" } else { ", " }, &more]);
    }

    /// Says where we declare it.
    pub fn at(self, origin: &Provenance<'_>) -> Self {
        let Location { file, line } = origin.node.location();
        Self { place: Place { field: origin.path(), file: file.into(), line }, ..self }
    }

    /// Says what it is about.
    pub fn about(self, subject: &Subject) -> Disagreement {
        let Self { path, expected, declared, detail, place } = self;
        let difference = Difference { subject: subject.clone(), path, expected, declared, detail };
        Disagreement { difference, place, reason: None, notes: Vec::new() }
    }
}

/// A difference, where we declare it, and whether it is pinned. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disagreement {
    pub difference: Difference,
    /// Our field.
    pub place: Place,
    /// The reason of the pin that names it, which may still be blank.
    pub reason: Option<String>,
    /// What helps to mend it and is no part of a pin, such as a count or an example.
    pub notes: Vec<String>,
}

impl Disagreement {
    /// Whether a pin names it and gives a reason.
    pub fn pinned(&self) -> bool {
        self.reason.as_ref().is_some_and(|reason| !reason.trim().is_empty())
    }
}

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.difference.heading(), self.difference.clause())?;
        let Place { field, file, line } = &self.place;
        if !field.is_empty() {
            write!(f, " in `{}`", printable(field))?;
        }
        if !file.is_empty() {
            write!(f, " ({}:{line})", printable(file))?;
        }
        Ok(())
    }
}

impl Serialize for Disagreement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let own = json!({"text": self.to_string(), "pinned": self.pinned(), "reason": self.reason});
        let notes = (!self.notes.is_empty()).then(|| json!({"notes": self.notes}));
        let parts = [json!(self.difference), own, json!(self.place), notes.unwrap_or_default()];
        serializer.collect_map(parts.iter().filter_map(|part| part.as_object()).flatten())
    }
}
