//! What changed between two layouts of one message, field by field.
//!
//! Fields are paired by their paths. The comparer says whether a pair is the same on the wire, so a
//! field does not count as changed because its type, or the field that counts it, has a new name.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use wire_conformance::ByName;
use wire_core::{
    Layout, Result,
    normal::{Node, NodeId},
    tree::{Segment, Tree, View},
};
use wire_facts::{MismatchKind, Policy};

use super::attribute::{self, describe, is_named};
use crate::{
    output::{BAD, GOOD},
    target::normal_form,
};

type Comparer<'a> = wire_facts::Comparer<'a, ByName>;

/// One line for each change. What is inside an added or a removed field is not listed.
pub(crate) fn between(old: &Layout<'_>, new: &Layout<'_>) -> Result<Vec<String>> {
    let forms = [normal_form(old)?, normal_form(new)?];
    let trees = forms.each_ref().map(|form| Tree::of(form.root(), View::Fields));
    let mut comparer = Comparer::new(ByName::default(), &trees[1]);
    let [mut before, mut after] = trees.each_ref().map(rows);
    let mut changes = pair(&mut comparer, &mut before, &mut after);

    for row in before.iter().filter(|row| row.is_outermost_unpaired(&before)) {
        changes.push(format!("{BAD}removed{BAD:#} {}: {}", row.path, describe(row.node)));
    }
    for row in &after {
        changes.extend(row.partner.and_then(|was| change(&comparer, &before[was], row)));
        if row.is_outermost_unpaired(&after) {
            changes.push(format!("{GOOD}added{GOOD:#} {}: {}", row.path, describe(row.node)));
        }
    }
    let kept = before.iter().filter_map(|row| row.partner);
    if let Some((was, is)) = kept.clone().zip(kept.sorted()).find(|(was, is)| was != is) {
        changes.push(format!("reordered: {} now comes before {}", after[is].path, after[was].path));
    }
    let trailing = |it: &Layout<'_>| if it.trailing_bytes { "accepted" } else { "refused" };
    let [was, is] =
        forms.each_ref().map(|it| if it.root().is_msb_first() { "msb_first" } else { "lsb first" });
    changes.extend(changed("trailing bytes", trailing(old), trailing(new)));
    changes.extend(changed("bit order", was, is));
    Ok(changes)
}

/// A line such as `direction: c2s -> both`, if the two differ.
pub(crate) fn changed(what: &str, old: impl ToString, new: impl ToString) -> Option<String> {
    let (old, new) = (old.to_string(), new.to_string());
    (old != new).then(|| format!("{what}: {old} -> {new}"))
}

/// A field, or an arm of a union.
struct Row<'a> {
    node: Node<'a>,
    path: String,
    /// The index of the row that it is directly inside.
    holder: Option<usize>,
    /// The index of the other layout's row that stands for it.
    partner: Option<usize>,
    /// What it puts on the wire, apart from the rows inside it.
    segments: Vec<Segment<'a>>,
}

impl Row<'_> {
    fn is_outermost_unpaired(&self, all: &[Self]) -> bool {
        self.partner.is_none() && self.holder.is_none_or(|holder| all[holder].partner.is_some())
    }
}

fn rows<'a>(tree: &Tree<'a>) -> Vec<Row<'a>> {
    let ids: Vec<NodeId> = tree.origin.node.walk().filter(is_named).map(Node::id).collect();
    let nearest = |node: Node<'_>| ids.binary_search(&node.ancestors().find(is_named)?.id()).ok();
    let mut segments = tree.walk().cloned().into_group_map_by(|it| nearest(it.origin.node));
    let mut rows = Vec::new();
    for node in tree.origin.node.walk().filter(is_named) {
        let holder = node.parent().and_then(nearest);
        let segments = segments.remove(&Some(rows.len())).unwrap_or_default();
        rows.push(Row { node, path: path(&rows, holder, node), holder, partner: None, segments });
    }
    rows
}

fn path(rows: &[Row<'_>], holder: Option<usize>, node: Node<'_>) -> String {
    holder.map(|holder| &rows[holder].path).into_iter().chain([&attribute::name(node)]).join(".")
}

/// Finds the rows that stand for each other, tells the comparer, and lists those that were renamed:
/// where another of the same form has taken a field's place. They get their new paths.
fn pair<'a>(comparer: &mut Comparer<'a>, old: &mut [Row<'a>], new: &mut [Row<'a>]) -> Vec<String> {
    let by_path: HashMap<_, _> = new.iter().map(|row| row.path.clone()).zip(0..).collect();
    let old_names: HashSet<_> =
        old.iter().map(|row| (row.holder, attribute::name(row.node))).collect();
    let (mut renames, mut next) = (Vec::new(), 0);
    for index in 0..old.len() {
        old[index].path = path(old, old[index].holder, old[index].node);
        let (was, namesake) = (&old[index], by_path.get(&old[index].path).copied());
        let successor = new.get(next).filter(|is| {
            !old_names.contains(&(was.holder, attribute::name(is.node)))
                && is.holder.map(|it| new[it].partner) == was.holder.map(Some)
        });
        let Some(partner) = namesake.or(successor.map(|_| next)) else { continue };
        let is = &mut new[partner];
        comparer.match_up(&was.segments, &is.segments);
        if namesake.is_none() {
            if mismatches(comparer, was, is).iter().any(|kind| *kind != MismatchKind::Values) {
                comparer.match_up(&[], &is.segments);
                continue;
            }
            renames.push(format!("renamed {} -> {}", was.path, is.path));
        }
        (old[index].partner, old[index].path) = (Some(partner), is.path.clone());
        (is.partner, next) = (Some(index), partner + 1);
    }
    renames
}

/// How two rows differ on the wire, leaving aside the rows inside them.
fn mismatches<'a>(comparer: &Comparer<'a>, old: &Row<'a>, new: &Row<'a>) -> Vec<MismatchKind> {
    // The comparer knows only what a reference can state. The words have the rest.
    if old.segments.len() != new.segments.len()
        || attribute::outline(old.node) != attribute::outline(new.node)
    {
        return vec![MismatchKind::Content];
    }
    let kinds = old.segments.iter().zip(&new.segments).flat_map(|(old, new)| {
        // A schema lets a declaration say less than it does, so each side is held to the other. The
        // arms of two choices are rows of their own.
        let ways =
            [(old, new), (new, old)].into_iter().filter(|_| old.arms().and(new.arms()).is_none());
        let own = ways.flat_map(|(theirs, ours)| comparer.policy.differences(theirs, ours));
        own.chain((!comparer.same_amount(old, new)).then_some(MismatchKind::Amount))
    });
    kinds.filter(|kind| *kind != MismatchKind::Unseen).collect()
}

fn change<'a>(comparer: &Comparer<'a>, old: &Row<'a>, new: &Row<'a>) -> Option<String> {
    let kinds = mismatches(comparer, old, new);
    let both = |what, say: fn(&Row<'_>) -> String| {
        changed(&format!("{what} {}", new.path), say(old), say(new))
    };
    if kinds.iter().all(|kind| *kind == MismatchKind::Values) {
        let values = |row: &Row<'_>| format!("{{{}}}", attribute::values(row.node));
        return kinds.first().and_then(|_| both("values of", values));
    }
    let sizes = old.node.extent().fixed_bits().zip(new.node.extent().fixed_bits());
    let verb = if sizes.is_some_and(|(old, new)| old != new) { "resized" } else { "changed" };
    // Where the words are the same, a number that is handed down comes from somewhere else.
    let sources = |row: &Row<'_>| {
        let links = row.segments.iter().filter_map(|segment| segment.link.as_deref());
        links.map(wire_conformance::amount).join(", ")
    };
    both(verb, |row| describe(row.node))
        .or_else(|| both("what governs", sources).filter(|_| kinds.contains(&MismatchKind::Amount)))
}

#[cfg(test)]
mod tests {
    use wire_core::Wire;

    #[derive(Wire)]
    #[wire(given(size))]
    struct Note(#[wire(size = size)] Vec<u8>);

    #[derive(Wire)]
    struct Old {
        #[wire(u8)]
        a: u8,
        #[wire(u8)]
        b: u8,
        #[wire(pass(size = a))]
        note: Note,
    }

    #[derive(Wire)]
    #[wire(trailing_bytes)]
    struct New {
        #[wire(u8)]
        a: u8,
        #[wire(u8)]
        b: u8,
        #[wire(pass(size = b))]
        note: Note,
    }

    #[test]
    fn a_change_that_no_fields_words_show_is_reported() {
        assert_eq!(
            super::between(Old::LAYOUT, New::LAYOUT).unwrap(),
            ["what governs note.0: a -> b", "trailing bytes: refused -> accepted"]
        );
    }
}
