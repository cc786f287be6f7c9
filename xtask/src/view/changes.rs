//! What changed between two layouts of one message, field by field.
//!
//! Fields are paired by their paths. The comparer says whether a pair is the same on the wire, so a
//! field does not count as changed because its type, or the field that counts it, has a new name.

use std::collections::{BTreeMap, HashMap, HashSet};

use wire_conformance::ByName;
use wire_core::{
    Layout, Result,
    normal::{Amount, Kind, Layer, Node, NodeId},
    tree::{Segment, Tree, View},
};
use wire_facts::{Comparer, MismatchKind, Policy};

use super::attribute;
use crate::{
    output::{BAD, GOOD},
    subject::normal_form,
};

/// One line for each change. What is inside an added or a removed field is not listed.
pub(crate) fn between(old: &Layout<'_>, new: &Layout<'_>) -> Result<Vec<String>> {
    let forms = [normal_form(old)?, normal_form(new)?];
    let [old_tree, new_tree] = forms.each_ref().map(|form| Tree::of(form.root(), View::Fields));
    let mut comparer = Comparer::new(ByName::default(), &new_tree);
    let (mut before, after) = (rows(&old_tree), rows(&new_tree));

    let mut changes = pair(&mut comparer, &mut before, &after);
    let (old_paths, new_paths) = (by_path(&before), by_path(&after));
    for row in before.iter().filter(|row| row.is_outermost_missing(&new_paths)) {
        changes.push(format!(
            "{BAD}removed{BAD:#} {}: {}",
            row.path,
            attribute::describe(row.node)
        ));
    }
    for row in &after {
        if let Some(&earlier) = old_paths.get(&*row.path) {
            changes.extend(describe_change(&comparer, &before[earlier], row));
        } else if row.is_outermost_missing(&old_paths) {
            changes.push(format!(
                "{GOOD}added{GOOD:#} {}: {}",
                row.path,
                attribute::describe(row.node)
            ));
        }
    }
    let kept_before = before.iter().filter(|row| new_paths.contains_key(&*row.path));
    let kept_after = after.iter().filter(|row| old_paths.contains_key(&*row.path));
    if let Some((was, is)) = kept_before.zip(kept_after).find(|(was, is)| was.path != is.path) {
        changes.push(format!("reordered: {} now comes before {}", is.path, was.path));
    }
    let policy = |layout: &Layout<'_>| if layout.trailing_bytes { "accepted" } else { "refused" };
    changes.extend(changed("trailing bytes", policy(old), policy(new)));
    let order = |layout: &Layout<'_>| {
        if layout.is_msb_first() == Some(true) { "msb_first" } else { "lsb first" }
    };
    changes.extend(changed("bit order", order(old), order(new)));
    Ok(changes)
}

/// A line such as `direction: c2s -> both`, if the two differ.
pub(crate) fn changed(what: &str, old: impl ToString, new: impl ToString) -> Option<String> {
    let (old, new) = (old.to_string(), new.to_string());
    (old != new).then(|| format!("{what}: {old} -> {new}"))
}

/// A field, or an arm of a union.
struct FieldRow<'a> {
    node: Node<'a>,
    path: String,
    /// What it puts on the wire, apart from the fields and arms inside it.
    segments: Vec<Segment<'a>>,
}

fn rows<'a>(tree: &Tree<'a>) -> Vec<FieldRow<'a>> {
    let named = |node: Node<'a>| node.ancestors().filter(attribute::is_named);
    let mut segments = HashMap::<Option<NodeId>, Vec<_>>::new();
    for segment in tree.walk() {
        let owner = named(segment.origin.node).next().map(Node::id);
        segments.entry(owner).or_default().push(segment.clone());
    }
    let rows = tree.origin.node.walk().filter(attribute::is_named).map(|node| {
        let path =
            named(node).map(attribute::name).reduce(|inner, outer| format!("{outer}.{inner}"));
        let segments = segments.remove(&Some(node.id())).unwrap_or_default();
        FieldRow { node, path: path.unwrap_or_default(), segments }
    });
    rows.collect()
}

fn by_path<'r>(rows: &'r [FieldRow<'_>]) -> BTreeMap<&'r str, usize> {
    rows.iter().enumerate().map(|(index, row)| (&*row.path, index)).collect()
}

/// Tells the comparer which fields stand for each other, and lists those that were renamed: where
/// another of the same form has taken a field's place. They get their new paths.
fn pair<'a>(
    comparer: &mut Comparer<'a, ByName>,
    old: &mut [FieldRow<'a>],
    new: &[FieldRow<'a>],
) -> Vec<String> {
    let (new_paths, mut renames, mut place) = (by_path(new), Vec::new(), 0);
    let old_paths: HashSet<_> = old.iter().map(|row| row.path.clone()).collect();
    for index in 0..old.len() {
        let was = &old[index];
        let is_successor = |is: &FieldRow<'a>| {
            !old_paths.contains(&is.path)
                && is.holder() == was.holder()
                && mismatches(comparer, was, is).iter().all(|kind| *kind == MismatchKind::Values)
        };
        let successor = || new.get(place).filter(|is| is_successor(is)).map(|_| place);
        let Some(partner) = new_paths.get(&*was.path).copied().or_else(successor) else { continue };
        let (is, node, length) = (&new[partner], was.node, was.path.len());
        comparer.match_up(&was.segments, &is.segments);
        if was.path != is.path {
            renames.push(format!("renamed {} -> {}", was.path, is.path));
            for row in old[index..].iter_mut().take_while(|row| node.contains(row.node)) {
                row.path.replace_range(..length, &is.path);
            }
        }
        place = partner + 1;
    }
    renames
}

/// How two rows differ on the wire, leaving aside the fields and arms inside them.
fn mismatches<'a>(
    comparer: &Comparer<'a, ByName>,
    old: &FieldRow<'a>,
    new: &FieldRow<'a>,
) -> Vec<MismatchKind> {
    let is_aligned = |row: &FieldRow<'_>| {
        row.node.unwrapped().any(|node| matches!(node.kind(), Kind::Layer(Layer::Aligned)))
    };
    let cases = |row: &FieldRow<'a>| Vec::from_iter(row.node.unwrapped().filter_map(Node::cases));
    // The comparer knows only what a reference can state. The words have the rest.
    let words = |row: &FieldRow<'_>| match row.node.cases().is_some()
        || row.segments.iter().any(|it| it.labels.foreign.is_some())
    {
        true => attribute::describe(row.node),
        false => attribute::rules(row.node),
    };
    if old.segments.len() != new.segments.len()
        || words(old) != words(new)
        || is_aligned(old) != is_aligned(new)
        || cases(old) != cases(new)
    {
        return vec![MismatchKind::Content];
    }
    let mut kinds = Vec::new();
    for (old, new) in old.segments.iter().zip(&new.segments) {
        // The arms of two choices are rows of their own.
        if old.arms().and(new.arms()).is_none() {
            // A schema lets a declaration say less than it does, so each side is held to the other.
            kinds.extend(comparer.policy.differences(old, new));
            kinds.extend(comparer.policy.differences(new, old));
        }
        let prefix = |it: &Segment<'a>| match it.link.as_ref()?.amount {
            Amount::Prefix { operation, .. } => Some(operation),
            _ => None,
        };
        if !(prefix(old).is_some() && prefix(old) == prefix(new) || comparer.same_amount(old, new))
        {
            kinds.push(MismatchKind::Amount);
        }
    }
    kinds.retain(|kind| *kind != MismatchKind::Unseen);
    kinds
}

fn describe_change<'a>(
    comparer: &Comparer<'a, ByName>,
    old: &FieldRow<'a>,
    new: &FieldRow<'a>,
) -> Option<String> {
    let (path, kinds) = (&new.path, mismatches(comparer, old, new));
    let both = |say: fn(&FieldRow<'_>) -> String, what: &str| {
        changed(&format!("{what} {path}"), say(old), say(new))
    };
    if kinds.iter().all(|kind| *kind == MismatchKind::Values) {
        let values = |row: &FieldRow<'_>| format!("{{{}}}", attribute::values(row.node));
        return kinds.first().and_then(|_| both(values, "values of"));
    }
    let sizes = old.node.extent().fixed_bits().zip(new.node.extent().fixed_bits());
    let verb = if sizes.is_some_and(|(old, new)| old != new) { "resized" } else { "changed" };
    // Where the words are the same, a number that is handed down comes from somewhere else.
    let sources = |row: &FieldRow<'_>| {
        let links = row.segments.iter().filter_map(|segment| segment.link.as_deref());
        links.map(wire_conformance::amount).collect::<Vec<_>>().join(", ")
    };
    both(|row| attribute::describe(row.node), verb)
        .or_else(|| both(sources, "what governs").filter(|_| kinds.contains(&MismatchKind::Amount)))
}

impl FieldRow<'_> {
    /// The path of the field or arm that it is directly inside.
    fn holder(&self) -> Option<&str> {
        self.path.strip_suffix(&attribute::name(self.node))?.strip_suffix('.')
    }

    fn is_outermost_missing(&self, others: &BTreeMap<&str, usize>) -> bool {
        !others.contains_key(&*self.path) && self.holder().is_none_or(|it| others.contains_key(it))
    }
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
