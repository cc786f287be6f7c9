//! The facts table: what a client reads and writes for each opcode, as JSON Lines.

use std::{collections::BTreeMap, fmt, path::Path};

use serde::{Deserialize, Serialize};
use wire_core::{Direction, Layout, layout::Store};

use crate::{FileError, TreeError, file::without_mark, parse_tree, read_text};

/// A client's own layouts. It displays as the file that holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Ascending by opcode, and then by direction.
    sides: Vec<Side>,
}

/// What a table says of one opcode in one direction.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(expecting = "an object with a `kind`")]
pub struct Side {
    /// Its opcode.
    #[serde(skip)]
    pub op: u16,
    /// Its direction, which is never both.
    #[serde(skip, default = "unset")]
    pub dir: Direction,
    /// The line of its row, or 0.
    #[serde(skip)]
    pub line: usize,
    /// Whether its size varies.
    pub kind: Kind,
    /// The sum of its empty path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bits: Option<u64>,
    /// Its empty path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub widths: Option<Vec<u32>>,
    /// Its top-level strings, arrays, unions and blobs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parts: Option<Vec<Part>>,
    /// Its whole layout, as tree text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tree: Option<String>,
}

/// Stands in until the row says which of its sides this is.
fn unset() -> Direction {
    Direction::Both
}

/// Whether a side's size varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// It is fields alone.
    Fixed,
    /// It has a string, an array, a union or a blob.
    Computed,
    /// Nothing is known of it.
    Unknown,
}

/// A top-level part whose size varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(tag = "shape", rename_all = "kebab-case", expecting = "an object with a `shape`")]
pub enum Part {
    /// A `w` node.
    WideString,
    /// An `n` node.
    NarrowString,
    /// A `t` node.
    TerminatedWideString,
    /// All the arrays that share one count.
    Array {
        /// The sum of their elements' empty paths.
        #[serde(skip_serializing_if = "Option::is_none")]
        elem_bits: Option<u64>,
    },
    /// A union.
    Union,
    /// A blob.
    Blob,
}

#[derive(Deserialize, Serialize)]
#[serde(expecting = "an object with `op` and `dir`")]
struct Row {
    op: u16,
    #[serde(with = "DirectionName")]
    dir: Direction,
    #[serde(skip_serializing_if = "Option::is_none")]
    c2s: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    s2c: Option<Side>,
}

/// How files spell a direction.
#[derive(Deserialize, Serialize)]
#[serde(remote = "Direction")]
pub(crate) enum DirectionName {
    #[serde(rename = "c2s")]
    ToServer,
    #[serde(rename = "s2c")]
    ToClient,
    #[serde(rename = "both")]
    Both,
}

impl Table {
    /// Reads the table in a file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        Self::parse(&path, &read_text(&path)?)
    }

    /// Reads the table in this text. Errors name `path`.
    pub fn parse(path: impl AsRef<Path>, text: &str) -> Result<Self, FileError> {
        let (mut sides, mut first_lines) = (Vec::new(), BTreeMap::new());
        for (line, text) in (1..).zip(without_mark(text).lines()) {
            if text.trim().is_empty() {
                continue;
            }
            let row: Row = serde_json::from_str(text).map_err(|error| {
                let mut fault = FileError::json(&path, &error).at_line(line);
                if !error.is_data() {
                    fault.cause += ": a table has one JSON object on each line";
                }
                fault
            })?;
            let op = row.op;
            let fault = |cause: String| {
                FileError::new(&path, format!("opcode {op} ({op:#06X}): {cause}")).at_line(line)
            };
            if let Some(first) = first_lines.insert(op, line) {
                return Err(fault(format!("duplicate row: the first is on line {first}")));
            }
            sides.extend(row.into_sides(line).map_err(fault)?);
        }
        if sides.is_empty() {
            return Err(FileError::new(path, "the table is empty: it has no rows"));
        }
        Ok(Self::from_sides(sides))
    }

    pub(crate) fn from_sides(mut sides: Vec<Side>) -> Self {
        sides.sort_by_key(|side| (side.op, side.dir));
        Self { sides }
    }

    /// Every side, ascending by opcode, with a row's `c2s` before its `s2c`.
    pub fn sides(&self) -> &[Side] {
        &self.sides
    }

    /// The side for this opcode and direction.
    pub fn side(&self, op: u16, dir: Direction) -> Option<&Side> {
        let found = self.sides.binary_search_by_key(&(op, dir), |side| (side.op, side.dir));
        self.sides.get(found.ok()?)
    }

    /// The one or two sides of each row.
    pub fn rows(&self) -> impl Iterator<Item = &[Side]> {
        self.sides.chunk_by(|a, b| a.op == b.op)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|sides| {
            let (op, dir) = address(sides);
            let side = |dir| self.side(op, dir).cloned();
            let row =
                Row { op, dir, c2s: side(Direction::ToServer), s2c: side(Direction::ToClient) };
            writeln!(f, "{}", serde_json::to_string(&row).map_err(|_| fmt::Error)?)
        })
    }
}

/// The opcode and direction of one or both sides of a row.
pub(crate) fn address(sides: &[Side]) -> (u16, Direction) {
    (sides[0].op, if let [only] = sides { only.dir } else { Direction::Both })
}

impl Row {
    fn into_sides(self, line: usize) -> Result<Vec<Side>, String> {
        let Self { op, dir: stated, c2s, s2c } = self;
        let mut sides = Vec::new();
        for (dir, side) in [(Direction::ToServer, c2s), (Direction::ToClient, s2c)] {
            match (side, stated.overlaps(dir)) {
                (Some(side), true) => {
                    side.validate().map_err(|cause| format!("the `{dir}` side {cause}"))?;
                    sides.push(Side { op, dir, line, ..side });
                }
                (Some(_), false) => return Err(format!("`dir` is {stated}, but it has `{dir}`")),
                (None, true) => return Err(format!("`dir` is {stated}, but it has no `{dir}`")),
                (None, false) => {}
            }
        }
        Ok(sides)
    }
}

impl Side {
    /// The layout of its tree, under this name. There is none if it has no tree, or holds itself.
    pub fn layout<'a>(&self, name: &str, store: &'a Store) -> Option<&'a Layout<'a>> {
        parse_tree(self.tree.as_ref()?, name, store).ok()
    }

    fn validate(&self) -> Result<(), String> {
        if let Some(bits) = self.widths.iter().flatten().find(|bits| !(1..=64).contains(*bits)) {
            return Err(format!("has a width of {bits}: a width is 1 to 64"));
        }
        match self.tree.as_ref().map(|tree| parse_tree(tree, "", &Store::new()).err()) {
            Some(Some(error @ TreeError::Malformed { .. })) => {
                Err(format!("has a malformed tree, {error}"))
            }
            None if self.kind != Kind::Unknown && self.widths.is_none() && self.bits.is_none() => {
                Err("has no `tree`, `widths` or `bits`, and its kind is not `unknown`".into())
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WideString => "a wide string",
            Self::NarrowString => "a narrow string",
            Self::TerminatedWideString => "a terminated wide string",
            Self::Array { elem_bits: Some(bits) } => {
                return write!(f, "an array of {bits}-bit elements");
            }
            Self::Array { elem_bits: None } => "an array",
            Self::Union => "a union",
            Self::Blob => "a blob",
        })
    }
}
