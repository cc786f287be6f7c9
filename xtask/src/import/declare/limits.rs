//! What a reference can say and the attributes cannot.

use itertools::Itertools;
use wire_core::layout::{Endian, Operation, Tail};
use wire_core::normal::{Amount, Code, Kind, Layer, Leaf, Node, Source};

/// Why no declaration can have this layout, if none can.
pub(in crate::import) fn obstacle(root: Node<'_>, has_names: bool) -> Option<String> {
    root.walk().find_map(|node| {
        let cause = of_amount(node).or_else(|| of_kind(node))?;
        let has_place = has_names && node != root;
        Some(if has_place { format!("at `{}`, {cause}", node.path()) } else { cause.into() })
    })
}

fn of_amount(node: Node<'_>) -> Option<&'static str> {
    let Amount::Expr(_) = node.kind().amount()? else { return None };
    let Some(source) = node.source() else { return Some("a count or selector is a float") };
    let is_plain = matches!(source.operations[..], [] | [Operation::Mask(_)]);
    if matches!(node.kind(), Kind::Choice(_)) && !is_plain {
        Some("a rule tests a computed number")
    } else if node.arms().flat_map(|(cases, _)| cases.listed()).any(|&it| !source.int.holds(it)) {
        Some("a union has an arm that its selector is too narrow to pick")
    } else {
        (!can_be_named(node, &source)).then_some(
            "it takes a number from inside an optional field, or from a list that is out of its reach",
        )
    }
}

/// Whether `field`, `head.field` or `list[].field`, with `pass` on the way, reaches the number.
fn can_be_named<'a>(user: Node<'a>, source: &Source<'a>) -> bool {
    let record = |node: Node<'a>| node.ancestors().skip(1).find(|it| it.layout().is_some());
    let Some(peer) = source.peer else {
        let mut holders = source.node.ancestors().skip(1).take_while(|it| !it.contains(user));
        return record(source.node).is_some_and(|it| it.contains(user))
            || holders.all(|it| it.layout().is_some() && it.as_field().is_some());
    };
    let item = peer.earlier.inner().content();
    let outermost = peer.later.whole_field().map(Node::content);
    record(peer.earlier) == record(peer.later)
        && outermost == Some(peer.later)
        && (item == source.node || Some(item) == record(source.node))
}

fn of_kind(node: Node<'_>) -> Option<&'static str> {
    let inner = node.inner().extent();
    let after_stop = node.children().skip_while(|it| it.extent().tail == Tail::Closed).skip(1);
    let words = node.fields().filter(|(it, _)| it.word.is_some_and(|it| it.offset == 0));
    Some(match node.kind() {
        Kind::Repeat(_) if inner.fixed_bits() == Some(0) => "the items of a list take no bits",
        Kind::Repeat(list) if inner.min_bits == 0 && list.count == Amount::Remaining => {
            "a list with no count has items that may take no bits"
        }
        Kind::Repeat(_) if inner.tail != Tail::Closed => "an item depends on what is remaining",
        Kind::Record(_) if !after_stop.clone().all(Node::is_option) => {
            "a field with no rule follows one that the sender may stop at"
        }
        Kind::Record(_) if !words.map(|(field, _)| field.group).all_unique() => {
            "a big-endian word has over 8 bytes"
        }
        Kind::Layer(Layer::Cipher) if !inner.fixed => "what is enciphered varies in size",
        Kind::Layer(Layer::Aligned) if node.ancestors().count() > 2 => {
            "an aligned blob sits inside an array or a union"
        }
        Kind::Choice(_) | Kind::Layer(_) if inner_order(node).is_some() => {
            "a prefix and its value differ in byte order"
        }
        Kind::Int(_) | Kind::Leaf(_) | Kind::Record(_) | Kind::Repeat(_) => return None,
        Kind::Choice(_) | Kind::Layer(_) => return None,
    })
}

/// Whether a node is inside an enciphered field, where nothing can borrow from the payload.
pub(super) fn must_own(node: Node<'_>) -> bool {
    node.ancestors().skip(1).any(|it| matches!(it.kind(), Kind::Layer(Layer::Cipher)))
}

/// The byte order of the first number or prefix in a field or an item that is wide enough to have one.
pub(super) fn byte_order(node: Node<'_>) -> Option<Endian> {
    node.unwrapped().map(|it| it.spelling().unwrap_or(it)).find_map(|node| {
        let int = match *node.kind() {
            Kind::Int(int) => int,
            Kind::Leaf(Leaf::Float(float)) => float.as_int(),
            ref other => other.amount()?.prefix()?,
        };
        if let Code::Fixed { bits: 9.., endian } = int.code { Some(endian) } else { None }
    })
}

/// The byte order of what a node wraps, where that is not its prefix's.
pub(super) fn inner_order(node: Node<'_>) -> Option<Endian> {
    byte_order(node.inner()).filter(|&order| Some(order) != byte_order(node))
}
