//! One way in which a declaration differs from its reference.

use std::fmt;

use serde::Serialize;
use wire_core::{Direction, Version, tree::Origin};

use super::Check;
use crate::table::DirectionName;

/// What is compared. It displays as `0x009A c2s` or `Damage from 4.20.0.315`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(untagged)]
pub enum Subject {
    /// A side of a facts table.
    Side {
        /// Its opcode.
        op: u16,
        /// Its direction.
        #[serde(with = "DirectionName")]
        dir: Direction,
    },
    /// A revision of a schema.
    Revision {
        /// The message's name.
        message: String,
        /// The first version concerned.
        #[serde(serialize_with = "as_text")]
        from: Version,
    },
}

fn as_text<S: serde::Serializer>(version: &Version, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(version)
}

impl Subject {
    /// The check that compares such things.
    pub fn check(&self) -> Check {
        match self {
            Self::Side { .. } => Check::Facts,
            Self::Revision { .. } => Check::Schema,
        }
    }

    /// This and a path within it, as text.
    pub(crate) fn at(&self, path: &str) -> String {
        if path.is_empty() { self.to_string() } else { format!("{self} at {path}") }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Side { op, dir } => write!(f, "{op:#06X} {dir}"),
            Self::Revision { message, from } => write!(f, "{message} from {from}"),
        }
    }
}

/// What differs on the wire, which is all that a pin names. It holds no Rust name and no line, so
/// a pin outlives a renaming and no more.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Difference {
    /// What was compared.
    #[serde(flatten)]
    pub subject: Subject,
    /// Where in it: a node path, or a schema's field path. Empty for the whole.
    pub path: String,
    /// What the reference has there.
    pub expected: String,
    /// What we declare there.
    pub declared: String,
}

impl Difference {
    /// Both sides of it in one clause, with any very long text cut short.
    pub(crate) fn clause(&self) -> String {
        let reference = match self.subject.check() {
            Check::Facts => "client",
            Check::Schema => "schema",
        };
        let (expected, declared) = (shortened(&self.expected), shortened(&self.declared));
        format!("the {reference} has {expected}, we declare {declared}")
    }

    pub(crate) fn heading(&self) -> String {
        self.subject.at(&self.path)
    }
}

fn shortened(text: &str) -> String {
    const MAX_CHARACTERS: usize = 300;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// Where a declaration says something.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Place {
    /// The path from our type, such as `Loot.items[].slot`.
    pub field: String,
    /// The source file, as `file!()` gives it, or nothing.
    pub file: String,
    /// The line, or 0.
    pub line: u32,
}

impl From<&Origin<'_>> for Place {
    fn from(origin: &Origin<'_>) -> Self {
        Self { field: origin.path.clone(), file: origin.file.into(), line: origin.line }
    }
}

/// A difference, where we declare it, and whether it is pinned. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disagreement {
    /// What differs.
    pub difference: Difference,
    /// Our field.
    pub place: Place,
    /// The reason of the pin that names it, which may still be blank.
    pub reason: Option<String>,
}

impl Disagreement {
    /// At `path` in `subject`, the reference has `expected` and we declare `declared`.
    pub fn new(
        subject: Subject,
        path: impl Into<String>,
        expected: impl Into<String>,
        declared: impl Into<String>,
    ) -> Self {
        let (path, expected, declared) = (path.into(), expected.into(), declared.into());
        let difference = Difference { subject, path, expected, declared };
        Self { difference, place: Place::default(), reason: None }
    }

    /// Says where we declare it.
    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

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
            write!(f, " in `{field}`")?;
        }
        if !file.is_empty() {
            write!(f, " ({file}:{line})")?;
        }
        Ok(())
    }
}
