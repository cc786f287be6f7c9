//! Pins: the disagreements that are known and accepted, each with its reason.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml_edit::{DocumentMut, Item, Table, Value, value};
use wire_core::Direction;

use crate::{
    Difference, FileError, Report, Subject,
    file::{line_at, without_mark},
    read_text, write_text,
};

/// The version of the file's format that this release reads and writes.
const FORMAT_VERSION: i64 = 1;

const PREAMBLE: &str = "# Disagreements that are known and accepted. Each needs a reason.\n";

/// One accepted disagreement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Pin {
    /// The very disagreement that it covers.
    #[serde(flatten)]
    pub difference: Difference,
    /// Why that is accepted. A pin with a blank reason covers nothing.
    pub reason: String,
    /// The file that holds it.
    #[serde(skip)]
    pub file: PathBuf,
    /// Its line there.
    pub line: usize,
}

/// The pins of one file, in its order. The default is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pins(Vec<Pin>);

/// Read alone first, because a later format may give the rest another form.
#[derive(Deserialize)]
struct Format {
    version: Spanned<i64>,
}

#[derive(Deserialize)]
struct PinsFile {
    #[serde(default)]
    pin: Vec<Spanned<Entry>>,
}

#[derive(Deserialize)]
#[serde(expecting = "a `[[pin]]` table")]
struct Entry {
    op: Option<u16>,
    dir: Option<String>,
    message: Option<String>,
    from: Option<String>,
    #[serde(default)]
    path: String,
    expected: String,
    declared: String,
    #[serde(default)]
    reason: String,
}

impl Pins {
    /// Reads the pins in a file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        Self::parse(&path, &read_text(&path)?)
    }

    /// Reads the pins in this text. Errors name `path`.
    pub fn parse(path: impl AsRef<Path>, text: &str) -> Result<Self, FileError> {
        let (path, text) = (path.as_ref(), without_mark(text));
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let broken = |error| FileError::toml(path, text, &error);
        let Format { version } = toml::from_str(text).map_err(broken)?;
        if *version.get_ref() != FORMAT_VERSION {
            let cause = format!("is in format {version}, and this release reads {FORMAT_VERSION}");
            let line = line_at(text.as_bytes(), version.span().start);
            return Err(FileError::new(path, cause).at_line(line));
        }
        let file: PinsFile = toml::from_str(text).map_err(broken)?;
        let line_ends: Vec<usize> = text.match_indices('\n').map(|(end, _)| end).collect();
        let (mut pins, mut first_lines) = (Vec::new(), BTreeMap::new());
        for entry in file.pin {
            let line = 1 + line_ends.partition_point(|&end| end < entry.span().start);
            let fault = |cause| FileError::new(path, cause).at_line(line);
            let entry = entry.into_inner();
            let subject = entry.subject().map_err(fault)?;
            let Entry { path: within, expected, declared, reason, .. } = entry;
            let difference = Difference { subject, path: within, expected, declared };
            if let Some(first) = first_lines.insert(difference.clone(), line) {
                return Err(fault(format!("duplicate pin: the first is on line {first}")));
            }
            pins.push(Pin { difference, reason, file: path.into(), line });
        }
        Ok(Self(pins))
    }

    /// Makes the file pin exactly what the report found, creating it if need be, and returns its
    /// pins.
    ///
    /// Pins that still apply stay as they are, with their reasons and comments. Stale ones go. A
    /// new pin has a blank reason, so the check fails until someone has written one. The file is
    /// replaced in one step, and a broken one is left alone.
    pub fn rewrite(path: impl AsRef<Path>, report: &Report) -> Result<Self, FileError> {
        let path = path.as_ref();
        let mut text = if path.exists() { read_text(path)? } else { String::new() };
        if text.trim().is_empty() {
            text = format!("{PREAMBLE}version = {FORMAT_VERSION}\n");
        }
        let old = Self::parse(path, &text)?;
        let mut document: DocumentMut =
            text.parse().map_err(|error| FileError::new(path, error))?;
        let tables = document.remove("pin").and_then(|pins| pins.into_array_of_tables().ok());
        let mut tables = tables.unwrap_or_default();

        let stale: BTreeSet<_> = report.stale(&old).map(|pin| &pin.difference).collect();
        let mut kept = old.iter().map(|pin| !stale.contains(&pin.difference));
        tables.retain(|_| kept.next().unwrap_or(true));

        let former: BTreeMap<_, _> = (report.stale(&old))
            .map(|pin| ((&pin.difference.subject, &pin.difference.path), pin.reason.as_str()))
            .collect();
        let mut pinned: BTreeSet<_> = old.iter().map(|pin| &pin.difference).collect();
        for difference in report.disagreements.iter().map(|found| &found.difference) {
            if pinned.insert(difference) {
                let former = former.get(&(&difference.subject, &difference.path));
                tables.push(new_pin(difference, former.copied()));
            }
        }
        document.insert("pin", Item::ArrayOfTables(tables));

        let text = document.to_string();
        let pins = Self::parse(path, &text)?;
        write_text(path, &text)?;
        Ok(pins)
    }

    /// Each pin.
    pub fn iter(&self) -> impl Iterator<Item = &Pin> {
        self.0.iter()
    }
}

impl Entry {
    fn subject(&self) -> Result<Subject, String> {
        match (self.op, &self.dir, &self.message, &self.from) {
            (Some(op), Some(dir), None, None) => {
                let way = Direction::Both.ways().find(|way| way.to_string() == *dir);
                let dir = way.ok_or_else(|| format!("`dir` is `c2s` or `s2c`, not `{dir}`"))?;
                Ok(Subject::Side { op, dir })
            }
            (None, None, Some(message), Some(from)) => {
                let from = from.parse().map_err(|error| format!("{error}"))?;
                Ok(Subject::Revision { message: message.clone(), from })
            }
            _ => Err("a pin has either `op` and `dir`, or `message` and `from`".into()),
        }
    }
}

/// `former` is the reason of a stale pin at the same place. It may well still hold, but only a
/// person can say so, and so it is kept as text that does not count.
fn new_pin(difference: &Difference, former: Option<&str>) -> Table {
    let mut table = Table::new();
    match &difference.subject {
        Subject::Side { op, dir } => {
            let in_hex = format!("{op:#06X}").parse::<Value>();
            table["op"] = in_hex.map_or_else(|_| value(i64::from(*op)), value);
            table["dir"] = value(dir.to_string());
        }
        Subject::Revision { message, from } => {
            table["message"] = value(message);
            table["from"] = value(from.to_string());
        }
    }
    table["path"] = value(&difference.path);
    table["expected"] = value(&difference.expected);
    table["declared"] = value(&difference.declared);
    if let Some(former) = former.filter(|former| !former.trim().is_empty()) {
        table["former_reason"] = value(former);
    }
    table["reason"] = value("");
    table
}
