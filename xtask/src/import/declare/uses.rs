//! Which nodes take a number from which, among the fields of one type.

use std::collections::HashMap;

use wire_core::layout::{Accepts, Operation};
use wire_core::normal::{Cases, Choice, ChoiceKind, Code, Int, Kind, Node, NodeId, Source};

/// What a number is to a node that takes it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Count,
    Selector,
    Flag,
}

/// A node that takes a number from another.
pub(super) struct Use<'a> {
    pub user: Node<'a>,
    pub source: Source<'a>,
}

/// The uses of each number, by the fields of one type and all that they hold.
pub(super) struct Uses<'a>(HashMap<NodeId, Vec<Use<'a>>>);

impl<'a> Uses<'a> {
    pub fn among(fields: &[Node<'a>]) -> Self {
        let mut uses = HashMap::<_, Vec<_>>::new();
        for used in within(fields) {
            uses.entry(used.source.node.id()).or_default().push(used);
        }
        Self(uses)
    }

    /// The uses of a field's number.
    pub fn of(&self, field: Node<'_>) -> &[Use<'a>] {
        self.0.get(&field.content().id()).map_or(&[], Vec::as_slice)
    }
}

/// Every use by these nodes and all that they hold. A prefix is not one.
pub(super) fn within<'a>(nodes: &[Node<'a>]) -> impl Iterator<Item = Use<'a>> {
    let users = nodes.iter().flat_map(|node| node.walk());
    users.filter_map(|user| Some(Use { user, source: user.source().filter(|it| it.node != user)? }))
}

/// The index of the field that is this node or holds it.
pub(super) fn position(fields: &[Node<'_>], node: Node<'_>) -> Option<usize> {
    let index = fields.partition_point(|field| field.id() <= node.id()).checked_sub(1)?;
    fields[index].contains(node).then_some(index)
}

impl Use<'_> {
    pub fn role(&self, has_names: bool) -> Role {
        match self.user.kind() {
            _ if optional_content(self.user, has_names).is_some() => Role::Flag,
            Kind::Choice(_) => Role::Selector,
            Kind::Int(_) | Kind::Leaf(_) | Kind::Record(_) | Kind::Repeat(_) | Kind::Layer(_) => {
                Role::Count
            }
        }
    }

    /// Whether the user's value always tells what the number was.
    pub fn gives_back(&self, has_names: bool) -> bool {
        let Source { int, operations, .. } = &self.source;
        let is_reversible = matches!(operations[..], [] | [Operation::Minus(_)]);
        match self.role(has_names) {
            Role::Selector => operations.is_empty() && int.code != Code::Text,
            Role::Count => is_reversible && int.values.is_empty(),
            // A wider flag has more than one way to say present, or absent.
            Role::Flag => {
                let listed = present_cases(self.user).map_or(0, |cases| cases.listed().len());
                (int.bits() == 1 || is_flag(*int))
                    && int.values.is_empty()
                    && listed <= 1
                    && operations.is_empty()
            }
        }
    }
}

/// Whether it is declared as a `bool`.
pub(super) fn is_flag(int: Int<'_>) -> bool {
    int.bits() == 1 && !int.signed || int.accepts == Accepts::Only(&[0, 1])
}

/// The numbers under which an option's value is there.
pub(super) fn present_cases<'a>(node: Node<'a>) -> Option<&'a Cases> {
    node.arms().last().filter(|_| node.is_option()).map(|(cases, _)| cases)
}

/// What is there or not, if the node is declared as an `Option`. A reference with no names cannot tell
/// an option from a list or a union under one bit, so those count too.
pub(super) fn optional_content(node: Node<'_>, has_names: bool) -> Option<Node<'_>> {
    let content = match node.kind() {
        Kind::Choice(Choice { kind: ChoiceKind::Option, .. }) => return Some(node.inner()),
        Kind::Repeat(_) => node.inner(),
        Kind::Choice(_) => match node.children().take(3).collect::<Vec<_>>()[..] {
            [absent, present] if is_empty(absent) => present,
            _ => return None,
        },
        Kind::Int(_) | Kind::Leaf(_) | Kind::Record(_) | Kind::Layer(_) => return None,
    };
    let int = node.source()?.int;
    (!has_names && int.bits() == 1 && !int.signed && !is_empty(content)).then_some(content)
}

fn is_empty(node: Node<'_>) -> bool {
    node.extent().fixed_bits() == Some(0)
}
