//! Where a type that holds itself needs a pointer.

use std::collections::HashSet;

use wire_core::normal::{Kind, Node};

use super::hints::Hints;

/// Whether a shared struct leads back to the one that holds it here, with no list on the way. Every
/// such circle has an option or an arm, so only those are given a pointer.
pub(super) fn needs_pointer(record: Node<'_>, hints: &dyn Hints) -> bool {
    let is_list = |node: &Node<'_>| matches!(node.kind(), Kind::Repeat(_));
    let mut around = record.ancestors().skip(1).take_while(|it| !is_list(it));
    let (mut is_optional, mut holder) = (false, None);
    while let (None, Some(node)) = (&holder, around.next()) {
        is_optional |= matches!(node.kind(), Kind::Choice(_));
        holder = hints.shared(node).and(node.type_name());
    }
    let (mut waiting, mut seen) =
        (Vec::from_iter(holder.filter(|_| is_optional).and(Some(record))), HashSet::new());
    while let Some(node) = waiting.pop().map(Node::definition) {
        if node.layout().is_some() && !node.is_variant() && node.type_name() == holder {
            return true;
        }
        if !is_list(&node) && seen.insert(node.id()) {
            waiting.extend(node.children());
        }
    }
    false
}
