//! What changed between two facts tables.

use std::collections::{BTreeMap, BTreeSet};

use wire_core::{Direction, layout::Store};

use crate::compare::{ByWidth, compare_widths};
use crate::disagreement::{Finding, Subject};
use crate::side::{Side, SideKind};
use crate::table::Table;

/// A line for each change from `old` to `new`, ascending by opcode: ``0x0015 s2c at [0]: `5` is now `6` ``.
pub fn diff(old: &Table, new: &Table) -> Vec<String> {
    let mut changes = BTreeMap::<_, Vec<_>>::new();
    let mut note = |&Side { op, dir, .. }: &Side, path: &str, what: &str| {
        let subject = Subject::Side { op, dir };
        let line = format!("{}: {what}", subject.at(path));
        changes.entry(subject).or_default().push(line);
    };
    let (mut moved_out, mut moved_in) = (BTreeSet::new(), BTreeSet::new());
    let before = unique_layouts(old);
    for (layout, to) in unique_layouts(new) {
        if let Some(from) = before.get(&layout).filter(|from| from.op != to.op) {
            moved_out.insert((from.op, from.dir));
            moved_in.insert((to.op, to.dir));
            note(to, "", &format!("moved from {:#06X}", from.op));
        }
    }
    let sides = old.sides().iter().chain(new.sides());
    for key @ (op, dir) in sides.map(|side| (side.op, side.dir)).collect::<BTreeSet<_>>() {
        let before = old.side(op, dir).filter(|_| !moved_out.contains(&key));
        match (before, new.side(op, dir).filter(|_| !moved_in.contains(&key))) {
            (Some(before), Some(after)) => {
                for Finding { path, expected, declared, .. } in changed(before, after) {
                    note(after, &path, &format!("{expected} is now {declared}"));
                }
            }
            (Some(before), None) => note(before, "", "removed"),
            (None, Some(after)) => note(after, "", "added"),
            (None, None) => {}
        }
    }
    changes.into_values().flatten().collect()
}

/// The sides whose layout no other side of their direction has. Only those can be seen to move.
fn unique_layouts(table: &Table) -> BTreeMap<(Direction, String), &Side> {
    let mut holders: BTreeMap<_, Vec<&Side>> = BTreeMap::new();
    for side in table.sides().iter().filter(|side| side.kind != SideKind::Unknown) {
        let layout = side.tree.clone().unwrap_or_else(|| summary(side, side));
        holders.entry((side.dir, layout)).or_default().push(side);
    }
    holders.retain(|_, sides| sides.len() == 1);
    holders.into_iter().map(|(layout, sides)| (layout, sides[0])).collect()
}

fn changed(old: &Side, new: &Side) -> Vec<Finding> {
    let store = Store::new();
    if old.tree.is_some() && old.tree == new.tree {
        return Vec::new();
    } else if let Some((old, new)) = old.layout("", &store).zip(new.layout("", &store)) {
        return compare_widths(old, new, ByWidth::Exact);
    }
    let (before, after) = match (&old.tree, &new.tree) {
        (Some(before), Some(after)) => (format!("`{before}`"), format!("`{after}`")),
        _ => (summary(old, new), summary(new, old)),
    };
    Vec::from_iter((before != after).then(|| Finding::new("", before, after)))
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
