//! The facts table: what a client reads and writes for each opcode, as JSON Lines.

use std::{collections::BTreeMap, fmt, path::Path};

use serde::Deserialize;
use serde_json::{Value as Json, json};
use wire_core::{Direction, layout::Store};

use crate::file::{FileError, read_text, without_mark};
use crate::side::{DirectionName, Side, SideKind};
use crate::tree_text::{TreeError, parse_tree};
use crate::{disagreement::Finding, keys::refuse_misspelt_keys, summary};

/// A client's own layouts. It displays as the file that holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    sides: Vec<Side>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with `op` and `dir`")]
struct TableRow {
    op: u16,
    #[serde(with = "DirectionName")]
    dir: Direction,
    c2s: Option<Side>,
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
        let lines = (1..).zip(without_mark(text).lines());
        for (line, text) in lines.filter(|(_, text)| !text.trim().is_empty()) {
            let fault = |cause| FileError::new(&path, cause).at_line(line);
            let cause = |error| FileError::json(&path, &error).cause;
            let not_json =
                |error| fault(cause(error) + ": a table has one JSON object on each line");
            refuse_misspellings(&text.parse().map_err(not_json)?).map_err(fault)?;
            let TableRow { op, dir: stated, c2s, s2c } =
                serde_json::from_str(text).map_err(|it| fault(cause(it)))?;
            let fault = |cause| fault(format!("opcode {op} ({op:#06X}): {cause}"));
            if let Some(first) = first_lines.insert(op, line) {
                return Err(fault(format!("duplicate row: the first is on line {first}")));
            }
            for (dir, side) in [(Direction::ToServer, c2s), (Direction::ToClient, s2c)] {
                if side.is_some() != stated.overlaps(dir) {
                    let no = if side.is_some() { "" } else { "no " };
                    return Err(fault(format!("`dir` is {stated}, but it has {no}`{dir}`")));
                }
                let Some(side) = side.map(|side| Side { op, dir, ..side }) else { continue };
                validate(&side).map_err(|cause| fault(format!("the `{dir}` side {cause}")))?;
                sides.push(side);
            }
        }
        let empty = || FileError::new(path, "the table is empty: it has no rows");
        (!sides.is_empty()).then(|| Self::from_sides(sides)).ok_or_else(empty)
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
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sides.chunk_by(|a, b| a.op == b.op).try_for_each(|sides| {
            let dir = if let [only] = sides { only.dir } else { Direction::Both };
            let mut row = json!({"op": sides[0].op, "dir": dir.to_string()});
            sides.iter().for_each(|side| row[side.dir.to_string()] = json!(side));
            writeln!(f, "{row}")
        })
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
    match side.tree.as_ref().map(|tree| parse_tree(tree, "", &store)) {
        Some(Ok(tree))
            if let Some(Finding { expected, declared, .. }) =
                summary::contradiction(side, tree) =>
        {
            Err(format!("contradicts itself: it states {expected}, where its tree has {declared}"))
        }
        Some(Err(it @ TreeError::Malformed { .. })) => Err(format!("has a malformed tree, {it}")),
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
