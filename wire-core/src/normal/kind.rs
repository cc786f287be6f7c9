//! What a node can be.

use alloc::vec::Vec;

use crate::layout::{self, Int, Interval, Layout, Operation};

/// Identifies a node within its form. Ids ascend in wire order, and a node's is below its children's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) usize);

impl NodeId {
    /// Its position in a walk of the whole form.
    pub fn index(self) -> usize {
        self.0
    }
}

/// What a node is on the wire.
#[derive(Clone, Debug)]
pub enum Kind<'a> {
    /// An integer field or item. A prefix is no node: it is the [`Amount`] of the node after it.
    /// One that travels as the name of its value has that text as its child.
    Int(Int<'a>),
    /// Any other value with no parts.
    Leaf(Leaf<'a>),
    /// Fields, one after another. They are its children.
    Record(Record<'a>),
    /// A list. Its one child stands for every item.
    Repeat(Repeat<'a>),
    /// One of several arms, which are its children.
    Choice(Choice<'a>),
    /// Something around its one child that does not show in the value.
    Layer(Layer<'a>),
}

/// A value with no parts that is not an integer.
pub type Leaf<'a> = layout::Leaf<'a, Expr<'a>>;
/// Text.
pub type Text<'a> = layout::Text<'a, Expr<'a>>;
/// A list.
pub type Repeat<'a> = layout::Repeat<'a, Expr<'a>>;
/// One of several arms.
pub type Choice<'a> = layout::Choice<'a, Expr<'a>>;
/// Something around a node.
pub type Layer<'a> = layout::Layer<'a, Expr<'a>>;
/// Where a count, a size, a selector or a flag comes from.
pub type Amount<'a> = layout::Amount<'a, Expr<'a>>;

/// A body, a struct, or an arm of a union.
#[derive(Clone, Debug)]
pub struct Record<'a> {
    /// Its declaration, for the name, the doc comment and the labels.
    pub layout: &'a Layout<'a>,
    /// What its holder hands down for each of the layout's `given` names. The root has none.
    pub passed: Vec<Expr<'a>>,
    /// The first record of its type, if that type holds itself and this is a later one. It then has
    /// no children of its own: see [`Node::definition`](super::Node::definition).
    pub recurs: Option<NodeId>,
    /// It recurs with other numbers than it was handed, so they have no one
    /// [source](super::Node::source).
    pub varies: bool,
}

/// The numbers that pick an arm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cases {
    /// These, in the order declared.
    Listed(Vec<i128>),
    /// These, of which some are more than one number.
    Ranges(Vec<Interval>),
    /// All that no other arm has.
    Other,
}

impl Cases {
    /// The numbers that it lists one by one: none, for ranges and the default arm.
    pub fn listed(&self) -> &[i128] {
        match self {
            Self::Listed(cases) => cases,
            Self::Ranges(_) | Self::Other => &[],
        }
    }

    /// All its numbers: none, for the default arm.
    pub fn ranges(&self) -> impl Iterator<Item = Interval> + Clone {
        let ranges = if let Self::Ranges(ranges) = self { &ranges[..] } else { &[] };
        self.listed().iter().map(|&case| Interval::new(case, case)).chain(ranges.iter().copied())
    }
}

/// A number that is computed from another, as its declaration has it.
/// [`Node::resolve`](super::Node::resolve) follows it to the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expr<'a> {
    /// What it names.
    pub operand: Operand<'a>,
    /// What is done to that.
    pub operation: Operation<'a>,
}

/// What an expression names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand<'a> {
    /// An earlier field. Only a reference can name one that is not of the same record.
    Field(NodeId),
    /// A part of one item of an earlier list: `list[].member`.
    Peer {
        /// The earlier field that holds the list.
        list: NodeId,
        /// The item, or one of its fields.
        member: NodeId,
        /// Which of the lists around the expression gives the position, from the innermost. Otherwise
        /// it is the outermost list of the expression's own field.
        lists_out: Option<usize>,
    },
    /// A number that is handed down to a record.
    Given {
        /// Its name there.
        name: &'a str,
        /// The record.
        record: NodeId,
        /// Its index in [`Record::passed`].
        index: usize,
    },
    /// This number.
    Constant(i128),
    /// A number that is worked out from two others: see [`Node::formula`](super::Node::formula).
    Formula(FormulaId),
}

/// Identifies a formula within its form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormulaId(pub(super) usize);

/// Two numbers, and what is done with them.
pub type Formula<'a> = layout::Formula<Expr<'a>>;

impl<'a> Kind<'a> {
    /// The number that counts, sizes or selects it. No node has more than one.
    pub fn amount(&self) -> Option<Amount<'a>> {
        match *self {
            Self::Leaf(leaf) => leaf.amount(),
            Self::Repeat(Repeat { count: amount, .. })
            | Self::Choice(Choice { on: amount, .. }) => Some(amount),
            Self::Layer(layer) => layer.amount(),
            Self::Int(_) | Self::Record(_) => None,
        }
    }
}
