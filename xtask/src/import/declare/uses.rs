//! Which nodes take a number from which, among the fields of one type.

use std::collections::HashMap;

use itertools::Itertools;
use wire_core::normal::{Node, NodeId, Source};

/// A node that takes a number from another.
pub(super) struct NumberUse<'a> {
    pub user: Node<'a>,
    pub source: Source<'a>,
}

impl NumberUse<'_> {
    /// Whether it reaches into another list's item, or into a struct that does not hold the user.
    pub fn reaches_in(&self) -> bool {
        let record = self.source.node.whole_field().and_then(Node::parent);
        self.source.peer.is_some() || !record.is_some_and(|it| it.contains(self.user))
    }
}

/// The uses of each number, by the fields of one type and all that they hold.
pub(super) struct Uses<'a>(HashMap<NodeId, Vec<NumberUse<'a>>>);

impl<'a> Uses<'a> {
    pub fn among(fields: &[Node<'a>]) -> Self {
        Self(within(fields).into_group_map_by(|it| it.source.node.id()))
    }

    /// The uses of a field's number.
    pub fn of(&self, field: Node<'_>) -> &[NumberUse<'a>] {
        self.0.get(&field.content().id()).map_or(&[], Vec::as_slice)
    }
}

/// Every use by these nodes and all that they hold. A prefix is not one.
pub(super) fn within<'a>(nodes: &[Node<'a>]) -> impl Iterator<Item = NumberUse<'a>> {
    let users = nodes.iter().flat_map(|node| node.walk());
    users.filter_map(|user| {
        Some(NumberUse { user, source: user.source().filter(|it| it.node != user)? })
    })
}

/// The field that is this node or holds it.
pub(super) fn holder<'a>(fields: &[Node<'a>], node: Node<'a>) -> Option<Node<'a>> {
    let index = fields.partition_point(|field| field.id() <= node.id()).checked_sub(1)?;
    Some(fields[index]).filter(|field| field.contains(node))
}
