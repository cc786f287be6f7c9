//! The nodes of a body, an element or an arm, in a form where equal structures compare equal.

use std::ops::Range;

use wire_core::layout::Tail;
use wire_core::normal::{Node, Source};

use crate::view::attribute;

pub(super) struct NodeRun<'a> {
    pub nodes: Vec<Node<'a>>,
    /// Each node as text. A count or a selector is named by how far back it is, so that the text is the
    /// same wherever the node sits.
    pub signatures: Vec<String>,
    /// For each node, the span of those that it governs or is governed by. A node that only a message
    /// can hold has none.
    ties: Vec<Option<Range<usize>>>,
}

impl<'a> NodeRun<'a> {
    pub fn new(nodes: Vec<Node<'a>>) -> Self {
        let (mut signatures, mut ties) = (Vec::new(), Vec::<Option<Range<usize>>>::new());
        for (index, &node) in nodes.iter().enumerate() {
            let place =
                |it: Source<'_>| nodes.binary_search_by_key(&it.node.id(), |it| it.id()).ok();
            let governor = node.source().and_then(place).unwrap_or(index);
            signatures.push(signature(node, index - governor));
            let is_movable = !node.extent().aligned && node.extent().tail == Tail::Closed;
            ties.push(is_movable.then_some(governor..index + 1));
            if let Some(span) = &mut ties[governor] {
                span.end = index + 1;
            }
        }
        Self { nodes, signatures, ties }
    }

    /// The sequence of a body, an element or an arm. An element of one node is not a record.
    pub fn inside(node: Node<'a>) -> Self {
        Self::new(if node.layout().is_some() { node.children().collect() } else { vec![node] })
    }

    /// Whether these nodes could be a struct: no count or selector reaches into them, or out.
    pub fn is_closed(&self, span: Range<usize>) -> bool {
        let is_inside = |ties: &Range<usize>| span.start <= ties.start && ties.end <= span.end;
        self.ties[span.clone()].iter().all(|ties| ties.as_ref().is_some_and(is_inside))
    }

    /// How many nodes of tree text it has, at every depth.
    pub fn weight(&self) -> usize {
        self.nodes.iter().flat_map(|node| node.walk()).filter(|it| it.layout().is_none()).count()
    }
}

fn signature(node: Node<'_>, back: usize) -> String {
    let inside =
        |it: Node<'_>| format!("{:?}({})", it.cases(), NodeRun::inside(it).signatures.join(" "));
    match String::from_iter(node.children().map(inside)) {
        inside if inside.is_empty() => attribute::describe(node),
        inside => attribute::own_words(node, &back.to_string()) + &inside,
    }
}
