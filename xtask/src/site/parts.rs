//! The structs, unions and arms of a layout that get a heading of their own.

use wire_core::normal::{Kind, Node};

/// A body, and then each part of it. One that is held twice is there once.
pub(super) struct Parts<'a>(pub Vec<Node<'a>>);

impl<'a> Parts<'a> {
    pub fn of(root: Node<'a>) -> Self {
        let mut parts = Self(vec![root]);
        for node in root.walk().skip(1).filter(|&node| has_heading(node)) {
            if parts.position(node).is_none() {
                parts.0.push(node);
            }
        }
        parts
    }

    /// Which of them a node is, or is another of.
    pub fn position(&self, node: Node<'_>) -> Option<usize> {
        let is_same = |part: &Node<'_>| match node.layout() {
            // One `const` can have several addresses, so layouts are compared by value.
            Some(layout) => part.layout() == Some(layout) && title(*part) == title(node),
            None => part.children().map(Node::layout).eq(node.children().map(Node::layout)),
        };
        let name = node.type_name()?;
        self.0.iter().position(|part| part.type_name() == Some(name) && is_same(part))
    }
}

/// An arm of one field fits its row in the union's table, and an enum that carries its own selector
/// is one part with its union.
fn has_heading(node: Node<'_>) -> bool {
    match node.kind() {
        Kind::Record(layout) => layout.fields().len() > usize::from(node.is_variant()),
        Kind::Choice(_) => !node.is_option() && node.parent().and_then(Node::own_union).is_none(),
        Kind::Int(_) | Kind::Leaf(_) | Kind::Repeat(_) | Kind::Layer(_) => false,
    }
}

/// A part's name. An arm's follows that of its enum, and one with none has its field's.
pub(super) fn title(part: Node<'_>) -> String {
    let union = part.parent().filter(|_| part.is_variant());
    let names = union.into_iter().chain([part]).map(|it| match (it.type_name(), it.field()) {
        (Some(""), Some(field)) => field.name,
        (name, _) => name.unwrap_or_default(),
    });
    Vec::from_iter(names).join("::")
}
