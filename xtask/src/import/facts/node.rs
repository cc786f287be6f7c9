//! A side's layout in a form where equal structures are equal values, wherever they sit.

use std::ops::Range;

use wire_core::layout::{Encoding, Number, Store};
use wire_core::normal::{self, Layer, NormalForm, Sugar};
use wire_core::tree::{SegmentKind, Tree, View};
use wire_facts::Side;

/// One thing on the wire. A count or selector is named by how many nodes `back` it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Node {
    Field {
        bits: u32,
        encoding: Encoding,
    },
    Wide,
    Narrow,
    WideTerminated,
    Blob {
        length_bits: u32,
        aligned: bool,
        counts_itself: bool,
    },
    Array {
        back: usize,
        element: Vec<Node>,
    },
    Union {
        back: usize,
        arms: Vec<Arm>,
    },
    /// Items of this width, up to the end of the body.
    Rest {
        item_bits: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Arm {
    pub case: i128,
    pub nodes: Vec<Node>,
}

impl Node {
    pub(super) const fn unsigned(bits: u32) -> Self {
        Self::Field { bits, encoding: Encoding::Unsigned }
    }

    pub(super) fn number(&self) -> Option<Number<'static>> {
        match *self {
            Self::Field { bits, encoding } => Some(Number::new(encoding, bits)),
            _ => None,
        }
    }

    /// The index of its count or selector, where it has this index itself.
    pub(super) fn governor(&self, index: usize) -> Option<usize> {
        match self {
            Self::Array { back, .. } | Self::Union { back, .. } => Some(index - back),
            _ => None,
        }
    }

    /// Its element, or its arms.
    pub(super) fn sequences(&self) -> Vec<&[Node]> {
        match self {
            Self::Array { element, .. } => vec![element],
            Self::Union { arms, .. } => arms.iter().map(|arm| &arm.nodes[..]).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether it only has its meaning among a message's own fields.
    fn needs_message(&self) -> bool {
        matches!(self, Self::Blob { aligned: true, .. } | Self::Rest { .. })
    }
}

/// A sequence, with what each of its fields governs.
pub(super) struct Sequence<'n> {
    pub nodes: &'n [Node],
    /// For each node, the indices of those that it counts or selects.
    pub governed: Vec<Vec<usize>>,
}

impl<'n> Sequence<'n> {
    pub(super) fn new(nodes: &'n [Node]) -> Self {
        let mut governed = vec![Vec::new(); nodes.len()];
        for (index, node) in nodes.iter().enumerate() {
            if let Some(governor) = node.governor(index) {
                governed[governor].push(index);
            }
        }
        Self { nodes, governed }
    }

    /// Whether these nodes could be a struct: no count or selector reaches into them, or out.
    pub(super) fn is_closed(&self, span: Range<usize>) -> bool {
        span.clone().all(|index| {
            let node = &self.nodes[index];
            let mut partners = self.governed[index].iter().copied().chain(node.governor(index));
            !node.needs_message() && partners.all(|partner| span.contains(&partner))
        })
    }
}

/// How many nodes there are, at every depth.
pub(super) fn weight(nodes: &[Node]) -> usize {
    nodes.len() + nodes.iter().flat_map(Node::sequences).map(weight).sum::<usize>()
}

/// The nodes of a side that has a tree.
pub(super) fn of_tree(side: &Side) -> Result<Vec<Node>, &'static str> {
    let store = Store::new();
    let layout = side.layout("", &store).ok_or("it holds itself")?;
    let form = NormalForm::of(layout).map_err(|_| "its tree is too large")?;
    convert(&Tree::of(form.root(), View::Widths)).ok_or("its tree has more than a table can say")
}

fn convert(tree: &Tree<'_>) -> Option<Vec<Node>> {
    let nodes = tree.iter().enumerate().map(|(index, segment)| {
        let (back, node) =
            (|| Some(index - segment.link.as_ref()?.position?.index), segment.origin.node);
        Some(match (&segment.kind, segment.width(), node.sugar()) {
            (_, Some(width), _) => Node::Field { bits: width.bits, encoding: width.encoding },
            (.., Some(Sugar::Wide)) => Node::Wide,
            (.., Some(Sugar::Narrow)) => Node::Narrow,
            (.., Some(Sugar::WideTerminated)) => Node::WideTerminated,
            (.., Some(Sugar::Blob)) => Node::Blob {
                length_bits: node.source()?.int.bits(),
                aligned: matches!(node.parent()?.kind(), normal::Kind::Layer(Layer::Aligned)),
                counts_itself: false,
            },
            (SegmentKind::List(_, item), ..) => {
                Node::Array { back: back()?, element: convert(item)? }
            }
            _ => {
                let arms = segment.arms()?.listed();
                let arms = arms.map(|(case, arm)| Some(Arm { case, nodes: convert(&arm.tree)? }));
                Node::Union { back: back()?, arms: arms.collect::<Option<_>>()? }
            }
        })
    });
    nodes.collect()
}

/// Refuses what tree text can say and a declaration cannot.
pub(super) fn declarable(nodes: &[Node]) -> Result<(), &'static str> {
    let sequence = Sequence::new(nodes);
    for (node, governed) in nodes.iter().zip(&sequence.governed) {
        if let Some(governor) = node.number().filter(|_| !governed.is_empty()) {
            may_govern(governor, governed.iter().map(|&index| &nodes[index]))?;
        }
        if matches!(node, Node::Array { element, .. } if element.is_empty()) {
            return Err("the elements of an array take no bits");
        }
        for inner in node.sequences() {
            if inner.iter().any(Node::needs_message) {
                return Err("an aligned blob sits inside an array or a union");
            }
            declarable(inner)?;
        }
    }
    Ok(())
}

fn may_govern<'n>(
    governor: Number<'_>,
    governed: impl Iterator<Item = &'n Node>,
) -> Result<(), &'static str> {
    if !matches!(governor.encoding, Encoding::Unsigned | Encoding::Signed) {
        return Err("a count or selector is a float");
    }
    let mut unions = 0;
    for node in governed {
        let Node::Union { arms, .. } = node else {
            if governor.encoding == Encoding::Signed {
                return Err("a count is signed");
            }
            continue;
        };
        if arms.iter().any(|arm| !governor.holds(arm.case)) {
            return Err("a union has an arm that its selector is too narrow to pick");
        }
        unions += usize::from(optional_content(governor, node).is_none());
    }
    if unions > 1 { Err("one selector serves several unions") } else { Ok(()) }
}

/// What is there or not, where an array or union under this number is an `Option`.
pub(super) fn optional_content<'n>(governor: Number<'_>, node: &'n Node) -> Option<&'n [Node]> {
    let content = match node {
        Node::Array { element, .. } => element,
        Node::Union { arms, .. } => match &arms[..] {
            [absent, present] if absent.nodes.is_empty() => &present.nodes,
            _ => return None,
        },
        _ => return None,
    };
    (governor == Number::new(Encoding::Unsigned, 1) && !content.is_empty()).then_some(content)
}
