//! The structs, unions and arms of a layout that get a heading of their own.

use std::collections::HashMap;

use wire_core::normal::{Kind, Node, NodeId};

pub(super) struct Headings<'a> {
    /// A body, and then each part of it. One that is held twice is there once.
    pub all: Vec<Node<'a>>,
    /// For each node with a heading, the index of the part that stands for it.
    pub places: HashMap<NodeId, usize>,
    /// What their ids start with. No other layout of the page has the same.
    pub prefix: String,
}

impl<'a> Headings<'a> {
    pub fn of(root: Node<'a>, prefix: String) -> Self {
        let (mut all, mut places, mut similar) = (Vec::new(), HashMap::new(), HashMap::new());
        for node in root.walk().filter(|&node| node == root || has_heading(node)) {
            // A table gives all its parts the same names, so sizes narrow the search.
            let inside = node.definition().children().map(|it| it.innermost().extent().min_bits);
            let similar: &mut Vec<usize> =
                similar.entry((title(node), Vec::from_iter(inside))).or_default();
            let known = similar.iter().copied().find(|&place| is_same(all[place], node));
            places.insert(node.id(), known.unwrap_or(all.len()));
            if known.is_none() {
                similar.push(all.len());
                all.push(node);
            }
        }
        Self { all, places, prefix }
    }
}

/// One `const` can have several addresses, so layouts are compared by value.
fn is_same(a: Node<'_>, b: Node<'_>) -> bool {
    let has_same_arms = || a.children().map(Node::layout).eq(b.children().map(Node::layout));
    a.layout() == b.layout() && (a.layout().is_some() || has_same_arms())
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
