//! What changed between two facts tables.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use wire_core::{Direction, layout::Store};

use crate::{
    compare::{Marks, compare_widths},
    disagreement::Subject,
    side::{Kind, Side},
    table::Table,
};

/// One difference between two tables. It displays as a line, such as ``0x0015 s2c [0]: `5` is now `6` ``.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The opcode: the new one, if it moved.
    pub op: u16,
    /// The side.
    pub dir: Direction,
    /// What happened to it.
    pub kind: ChangeKind,
}

/// What happened to a side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChangeKind {
    /// Only the new table has it.
    Added,
    /// Only the old table has it.
    Removed,
    /// Its layout, which no other side of either table has, was under another opcode.
    Moved {
        /// That opcode.
        from: u16,
    },
    /// A part of its layout is another.
    Changed {
        /// The node path in the old layout. Empty for the layout as a whole.
        path: String,
        /// What was there.
        before: String,
        /// What is there now.
        after: String,
    },
}

/// The changes from `old` to `new`, ascending by opcode.
pub fn diff(old: &Table, new: &Table) -> Vec<Change> {
    let mut changes = Vec::new();
    let mut note = |side: &Side, kind| changes.push(Change { op: side.op, dir: side.dir, kind });
    let (mut moved_out, mut moved_in) = (BTreeSet::new(), BTreeSet::new());
    let before = unique_layouts(old);
    for (layout, to) in unique_layouts(new) {
        if let Some(from) = before.get(&layout).filter(|from| from.op != to.op) {
            moved_out.insert((from.op, from.dir));
            moved_in.insert((to.op, to.dir));
            note(to, ChangeKind::Moved { from: from.op });
        }
    }
    let sides = old.sides().iter().chain(new.sides());
    for key @ (op, dir) in sides.map(|side| (side.op, side.dir)).collect::<BTreeSet<_>>() {
        let before = old.side(op, dir).filter(|_| !moved_out.contains(&key));
        match (before, new.side(op, dir).filter(|_| !moved_in.contains(&key))) {
            (Some(before), Some(after)) => {
                changed(before, after).into_iter().for_each(|kind| note(after, kind));
            }
            (Some(before), None) => note(before, ChangeKind::Removed),
            (None, Some(after)) => note(after, ChangeKind::Added),
            (None, None) => {}
        }
    }
    changes.sort_by_key(|change| (change.op, change.dir));
    changes
}

/// The sides whose layout no other side of their direction has. Only those can be seen to move.
fn unique_layouts(table: &Table) -> BTreeMap<(Direction, String), &Side> {
    let mut holders: BTreeMap<_, Vec<&Side>> = BTreeMap::new();
    for side in table.sides().iter().filter(|side| side.kind != Kind::Unknown) {
        let layout = side.tree.clone().unwrap_or_else(|| summary(side, side));
        holders.entry((side.dir, layout)).or_default().push(side);
    }
    holders.retain(|_, sides| sides.len() == 1);
    holders.into_iter().map(|(layout, sides)| (layout, sides[0])).collect()
}

fn changed(old: &Side, new: &Side) -> Vec<ChangeKind> {
    let store = Store::new();
    if old.tree.is_some() && old.tree == new.tree {
        return Vec::new();
    } else if let Some((old, new)) = old.layout("", &store).zip(new.layout("", &store)) {
        return compare_widths(old, new, Marks::Exact)
            .into_iter()
            .map(|found| ChangeKind::Changed {
                path: found.path,
                before: found.expected,
                after: found.declared,
            })
            .collect();
    }
    let (before, after) = match (&old.tree, &new.tree) {
        (Some(before), Some(after)) => (format!("`{before}`"), format!("`{after}`")),
        _ => (summary(old, new), summary(new, old)),
    };
    let differs = before != after;
    differs
        .then_some(ChangeKind::Changed { path: String::new(), before, after })
        .into_iter()
        .collect()
}

/// What `side` says without its tree, as far as `other` speaks of the same things.
fn summary(side: &Side, other: &Side) -> String {
    let mut text = side.kind.to_string();
    if let Some(widths) = side.widths.as_ref().filter(|_| other.widths.is_some()) {
        text += &format!(" with widths {widths:?}");
    } else if let Some(bits) = side.bits.filter(|_| other.bits.is_some()) {
        text += &format!(" with {bits} bits");
    }
    for part in side.parts.iter().filter(|_| other.parts.is_some()).flatten() {
        text += &format!(", {part}");
    }
    text
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = Subject::Side { op: self.op, dir: self.dir };
        match &self.kind {
            ChangeKind::Added => write!(f, "{subject}: added"),
            ChangeKind::Removed => write!(f, "{subject}: removed"),
            ChangeKind::Moved { from } => write!(f, "{subject}: moved from {from:#06X}"),
            ChangeKind::Changed { path, before, after } => {
                write!(f, "{}: {before} is now {after}", subject.at(path))
            }
        }
    }
}
