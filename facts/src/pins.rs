//! Pins: the disagreements that are known and accepted, each with its reason.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize, de::IgnoredAny};
use toml::Spanned;
use wire_core::Direction;

use crate::disagreement::{Difference, Subject};
use crate::file::{FileError, parse_toml, read_text, without_mark};

/// One accepted disagreement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Pin {
    /// The very disagreement that it covers.
    #[serde(flatten)]
    pub difference: Difference,
    /// Why that is accepted. A pin with a blank reason covers nothing.
    pub reason: String,
    /// The reason that it had before its disagreement changed. It covers nothing.
    #[serde(skip)]
    pub former_reason: String,
    /// Whether it has the key `detail`, which release 0.1.0 did not write.
    #[serde(skip)]
    pub has_detail: bool,
    #[serde(skip)]
    pub file: PathBuf,
    pub line: usize,
}

/// The pins of one file, in its order. The default is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pins(Vec<Pin>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PinsFile {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    #[serde(default)]
    pin: Vec<Spanned<PinEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `[[pin]]` table")]
struct PinEntry {
    op: Option<u16>,
    dir: Option<String>,
    message: Option<String>,
    from: Option<String>,
    traffic: Option<String>,
    #[serde(default)]
    path: String,
    expected: String,
    declared: String,
    detail: Option<String>,
    #[serde(default)]
    former_reason: String,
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
        let file: PinsFile = parse_toml(path, text)?;
        let line_ends: Vec<usize> = text.match_indices('\n').map(|(end, _)| end).collect();
        let (mut pins, mut first_lines) = (Vec::new(), BTreeMap::new());
        for entry in file.pin {
            let line = 1 + line_ends.partition_point(|&end| end < entry.span().start);
            let fault = |cause| FileError::new(path, cause).at_line(line);
            let pin = entry.into_inner().into_pin(path.into(), line).map_err(fault)?;
            if let Some(first) = first_lines.insert(pins.push_mut(pin).difference.clone(), line) {
                return Err(fault(format!("duplicate pin: the first is on line {first}")));
            }
        }
        Ok(Self(pins))
    }

    /// Each pin.
    pub fn iter(&self) -> impl Iterator<Item = &Pin> {
        self.0.iter()
    }
}

impl PinEntry {
    fn into_pin(self, file: PathBuf, line: usize) -> Result<Pin, String> {
        let Self { path, expected, declared, detail, former_reason, reason, .. } = self;
        let subject = match (self.op, self.dir, self.message, self.from, self.traffic) {
            (Some(op), Some(dir), None, None, None) => {
                let way = Direction::Both.ways().find(|way| way.to_string() == dir);
                Subject::Side {
                    op,
                    dir: way.ok_or(format!("`dir` is `c2s` or `s2c`, not `{dir}`"))?,
                }
            }
            (None, None, Some(message), Some(from), None) => {
                Subject::Revision { message, from: from.parse().map_err(|it| format!("{it}"))? }
            }
            (None, None, None, None, Some(traffic)) => Subject::Traffic { traffic },
            _ => Err("a pin has either `op` and `dir`, or `message` and `from`, or `traffic`")?,
        };
        let (has_detail, detail) = (detail.is_some(), detail.unwrap_or_default());
        let difference = Difference { subject, path, expected, declared, detail };
        Ok(Pin { difference, reason, former_reason, has_detail, file, line })
    }
}
