//! What a node can be, in itself and to its parent.

use alloc::vec::Vec;

use crate::layout::{Amount, Arm, Choice, Field, Int, Interval, Layer, Layout, Leaf, Repeat};

/// What a node is on the wire: its shape, without the shapes inside that.
#[derive(Clone, Copy, Debug)]
pub enum Kind<'a> {
    /// An integer field or item. A prefix is no node: it is the [`Amount`] of the node after it.
    /// One that travels as the name of its value has that text as its child.
    Int(Int<'a>),
    /// Any other value with no parts.
    Leaf(Leaf<'a>),
    /// A body, a struct, or an arm of a union. Its fields are its children.
    Record(&'a Layout<'a>),
    /// A list. Its one child stands for every item.
    Repeat(Repeat<'a>),
    /// One of several arms, which are its children.
    Choice(Choice<'a>),
    /// Something around its one child that does not show in the value.
    Layer(Layer<'a>),
}

impl<'a> Kind<'a> {
    /// The number that counts, sizes or selects it. No node has more than one.
    pub fn amount(&self) -> Option<Amount<'a>> {
        match self {
            Self::Leaf(leaf) => leaf.amount(),
            Self::Repeat(repeat) => Some(repeat.count),
            Self::Choice(choice) => Some(choice.on),
            Self::Layer(layer) => layer.amount(),
            Self::Int(_) | Self::Record(_) => None,
        }
    }
}

/// What a node is to its parent.
#[derive(Clone, Debug)]
pub enum Relation<'a> {
    /// It has no parent.
    Root,
    /// A field of a record, with its name, doc comment and labels.
    Field(&'a Field<'a>),
    /// The item of a list.
    Item,
    /// The arm of a choice that these numbers pick.
    Arm(Cases),
    /// What is inside a layer.
    Content,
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
    pub(super) fn of(arm: &Arm<'_>) -> Self {
        let listed = Self::Listed(arm.cases.into());
        match (arm.cases, arm.ranges) {
            ([], []) => Self::Other,
            (_, []) => listed,
            (_, ranges) => Self::Ranges(listed.ranges().chain(ranges.iter().copied()).collect()),
        }
    }

    /// The numbers that it lists one by one: none, for ranges and the default arm.
    pub fn listed(&self) -> &[i128] {
        if let Self::Listed(cases) = self { cases } else { &[] }
    }

    /// All its numbers: none, for the default arm.
    pub fn ranges(&self) -> impl Iterator<Item = Interval> + Clone {
        let ranges = if let Self::Ranges(ranges) = self { &ranges[..] } else { &[] };
        self.listed().iter().map(|&case| Interval::new(case, case)).chain(ranges.iter().copied())
    }
}
