//! What a reference can say and the attributes cannot.

use std::collections::HashSet;

use wire_core::layout::{Endian, Operation, Tail};
use wire_core::normal::{Amount, Code, Int, Kind, Layer, Leaf, Node, Source};

/// Why no declaration can have this layout, if none can.
pub(in crate::import) fn obstacle(root: Node<'_>, has_names: bool) -> Option<String> {
    root.walk().find_map(|node| {
        let cause = of_amount(node).or_else(|| of_kind(node))?;
        let has_place = has_names && node != root;
        Some(if has_place { format!("at `{}`, {cause}", node.path()) } else { cause.into() })
    })
}

/// The first cause whose condition holds.
fn first<const N: usize>(causes: [(bool, &'static str); N]) -> Option<&'static str> {
    causes.into_iter().find_map(|(holds, cause)| holds.then_some(cause))
}

fn of_amount(node: Node<'_>) -> Option<&'static str> {
    let Amount::Expr(_) = node.kind().amount()? else { return None };
    let Some(source) = node.source() else { return Some("a count or selector is a float") };
    let is_choice = matches!(node.kind(), Kind::Choice(_));
    let mut cases = node.arms().flat_map(|(cases, _)| cases.listed());
    first([
        (
            is_choice && !matches!(source.operations[..], [] | [Operation::Mask(_)]),
            "a rule tests a computed number",
        ),
        (
            cases.any(|&case| !source.int.holds(case)),
            "a union has an arm that its selector is too narrow to pick",
        ),
        (
            !can_be_named(node, &source),
            "it takes a number from inside an optional field, or from a list that is out of its reach",
        ),
    ])
}

/// Whether `field`, `head.field` or `list[].field`, with `pass` on the way, reaches the number.
fn can_be_named(user: Node<'_>, source: &Source<'_>) -> bool {
    let record =
        |node: Node<'_>| node.ancestors().skip(1).find(|it| it.layout().is_some()).map(Node::id);
    let Some(peer) = source.peer else {
        let holders = source.node.ancestors().skip(1).take_while(|it| !it.contains(user));
        let is_plain = |it: Node<'_>| it.layout().is_some() && it.as_field().is_some();
        return user.ancestors().any(|node| Some(node.id()) == record(source.node))
            || holders.into_iter().all(is_plain);
    };
    let item = peer.earlier.inner().content();
    let outermost = peer.later.ancestors().find(|it| it.as_field().is_some()).map(Node::content);
    record(peer.earlier) == record(peer.later)
        && outermost == Some(peer.later)
        && (item == source.node || Some(item.id()) == record(source.node))
}

fn of_kind(node: Node<'_>) -> Option<&'static str> {
    let mixes_orders = node.as_field().is_some() && {
        let orders: HashSet<_> = byte_orders(node).collect();
        orders.len() > 1
    };
    let own = match node.kind() {
        Kind::Repeat(repeat) => {
            let item = node.inner().extent();
            let runs_to_the_end = repeat.count == Amount::Remaining;
            first([
                (item.fixed_bits() == Some(0), "the items of a list take no bits"),
                (
                    item.min_bits == 0 && runs_to_the_end,
                    "a list with no count has items that may take no bits",
                ),
                (item.tail != Tail::Closed, "an item depends on what is remaining"),
            ])
        }
        Kind::Record(_) => {
            let after_stop = node.children().skip_while(|it| it.extent().tail == Tail::Closed);
            let has_plain = after_stop.skip(1).any(|field| !field.is_option());
            let mut words = HashSet::new();
            let mut starts =
                node.fields().filter(|(it, _)| it.word.is_some_and(|it| it.offset == 0));
            first([
                (has_plain, "a field with no rule follows one that the sender may stop at"),
                (
                    starts.any(|(it, _)| !words.insert(it.group)),
                    "a big-endian word has over 8 bytes",
                ),
            ])
        }
        Kind::Layer(Layer::Cipher) => {
            (!node.extent().fixed).then_some("what is enciphered varies in size")
        }
        Kind::Layer(Layer::Aligned) => {
            let is_nested = node.parent().and_then(Node::parent).is_some();
            is_nested.then_some("an aligned blob sits inside an array or a union")
        }
        Kind::Int(_) | Kind::Leaf(_) | Kind::Choice(_) | Kind::Layer(_) => None,
    };
    own.or(mixes_orders.then_some("a prefix and its value differ in byte order"))
}

/// The byte order of each number and prefix in a field that is wide enough to have one.
pub(super) fn byte_orders(field: Node<'_>) -> impl Iterator<Item = Endian> {
    let order = |int: Int<'_>| match int.code {
        Code::Fixed { bits: 9.., endian } => Some(endian),
        _ => None,
    };
    field.unwrapped().filter_map(move |node| match node.kind() {
        Kind::Leaf(Leaf::Float(float)) => Some(float.endian),
        Kind::Int(int) => order(*int),
        kind @ (Kind::Leaf(_)
        | Kind::Record(_)
        | Kind::Repeat(_)
        | Kind::Choice(_)
        | Kind::Layer(_)) => kind.amount()?.prefix().and_then(order),
    })
}
