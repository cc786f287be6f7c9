//! The facts table: what a client reads and writes for each opcode, as JSON Lines.

use std::{collections::BTreeMap, fmt, path::Path};

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use wire_core::{Direction, layout::Store};

use crate::{
    file::{FileError, read_text, without_mark},
    keys::refuse_misspelt_keys,
    side::{DirectionName, Side, SideKind},
    summary,
    tree_text::{TreeError, parse_tree},
};

/// A client's own layouts. It displays as the file that holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Ascending by opcode, and then by direction.
    sides: Vec<Side>,
}

#[derive(Deserialize, Serialize)]
#[serde(expecting = "an object with `op` and `dir`")]
struct TableRow {
    op: u16,
    #[serde(with = "DirectionName")]
    dir: Direction,
    #[serde(skip_serializing_if = "Option::is_none")]
    c2s: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    s2c: Option<Side>,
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
            // Whatever is not JSON is refused next, with its column.
            refuse_misspellings(&serde_json::from_str(text).unwrap_or_default())
                .map_err(|cause| FileError::new(&path, cause).at_line(line))?;
            let row: TableRow = serde_json::from_str(text).map_err(|error| {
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
            let row = TableRow {
                op,
                dir,
                c2s: side(Direction::ToServer),
                s2c: side(Direction::ToClient),
            };
            writeln!(f, "{}", serde_json::to_string(&row).map_err(|_| fmt::Error)?)
        })
    }
}

/// The opcode and direction of one or both sides of a row.
pub(crate) fn address(sides: &[Side]) -> (u16, Direction) {
    (sides[0].op, if let [only] = sides { only.dir } else { Direction::Both })
}

impl TableRow {
    fn into_sides(self, line: usize) -> Result<Vec<Side>, String> {
        let Self { op, dir: stated, c2s, s2c } = self;
        let mut sides = Vec::new();
        for (dir, side) in [(Direction::ToServer, c2s), (Direction::ToClient, s2c)] {
            match (side, stated.overlaps(dir)) {
                (Some(side), true) => {
                    let side = Side { op, dir, line, ..side };
                    validate(&side).map_err(|cause| format!("the `{dir}` side {cause}"))?;
                    sides.push(side);
                }
                (Some(_), false) => return Err(format!("`dir` is {stated}, but it has `{dir}`")),
                (None, true) => return Err(format!("`dir` is {stated}, but it has no `{dir}`")),
                (None, false) => {}
            }
        }
        Ok(sides)
    }
}

/// Refuses a side that is malformed, says nothing, or contradicts itself.
fn validate(side: &Side) -> Result<(), String> {
    if let Some(bits) = side.widths.iter().flatten().find(|bits| !(1..=64).contains(*bits)) {
        return Err(format!("has a width of {bits}: a width is 1 to 64"));
    }
    let sum = side.widths.as_ref().map(|widths| widths.iter().copied().map(u64::from).sum::<u64>());
    if let Some((sum, bits)) = sum.zip(side.bits).filter(|(sum, bits)| sum != bits) {
        return Err(format!(
            "contradicts itself: its widths add up to {sum}, and `bits` is {bits}"
        ));
    }
    let store = Store::new();
    let tree = side.tree.as_ref().map(|tree| parse_tree(tree, "", &store));
    match tree.map(|tree| Ok(summary::contradiction(side, tree?))) {
        Some(Ok(Some(found))) => Err(format!(
            "contradicts itself: it states {}, where its tree has {}",
            found.expected, found.declared
        )),
        Some(Err(error @ TreeError::Malformed { .. })) => {
            Err(format!("has a malformed tree, {error}"))
        }
        None if side.kind != SideKind::Unknown && sum.or(side.bits).is_none() => {
            Err("has no `tree`, `widths` or `bits`, and its kind is not `unknown`".into())
        }
        _ => Ok(()),
    }
}

/// A table may have keys that Wire does not read, but none that looks like one that it does.
fn refuse_misspellings(row: &Json) -> Result<(), String> {
    refuse_misspelt_keys(row, &["op", "dir", "c2s", "s2c"])?;
    [&row["c2s"], &row["s2c"]].into_iter().try_for_each(|side| {
        refuse_misspelt_keys(side, &["kind", "class", "bits", "widths", "parts", "tree"])?;
        let mut parts = side["parts"].as_array().into_iter().flatten();
        parts.try_for_each(|part| refuse_misspelt_keys(part, &["shape", "elem_bits"]))
    })
}
