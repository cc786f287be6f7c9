//! The flat tree, and the ways to walk it.

use alloc::{string::String, vec::Vec};
use core::{fmt, iter};

use super::kind::{Amount, Cases, Choice, Expr, Formula, FormulaId, Kind, NodeId};
use crate::layout::{ChoiceKind, Extent, Field, Int, Layout, Lead, Operation, Sugar};

/// A layout as a flat tree of nodes, in wire order. Its root is the layout's own record.
#[derive(Clone, Debug)]
pub struct NormalForm<'a> {
    pub(super) nodes: Vec<NodeData<'a>>,
    pub(super) formulas: Vec<Formula<'a>>,
    /// The records that hold themselves.
    pub(super) recursive: Vec<NodeId>,
}

#[derive(Clone, Debug)]
pub(super) struct NodeData<'a> {
    pub kind: Kind<'a>,
    pub relation: Relation<'a>,
    pub sugar: Option<Sugar>,
    pub lead: Option<Lead<'a>>,
    pub max: Option<usize>,
    pub is_lazy: bool,
    pub parent: Option<NodeId>,
    /// Its position among its parent's children.
    pub position: usize,
    /// The index after its last descendant.
    pub end: usize,
    pub offset: Option<usize>,
    pub extent: Extent,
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

/// Where something is declared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Location<'a> {
    /// The file, or nothing.
    pub file: &'a str,
    /// The line, or 0.
    pub line: u32,
}

/// A node of a form, from which all the others can be reached.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    form: &'a NormalForm<'a>,
    id: NodeId,
}

impl NormalForm<'_> {
    /// The record of the whole layout.
    pub fn root(&self) -> Node<'_> {
        Node { form: self, id: NodeId(0) }
    }
}

impl<'a> Node<'a> {
    fn data(self) -> &'a NodeData<'a> {
        &self.form.nodes[self.id.0]
    }

    /// Its id.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The node with this id, which must be one of the same form.
    pub fn at(self, id: NodeId) -> Self {
        Self { id, ..self }
    }

    /// What it is on the wire.
    pub fn kind(self) -> &'a Kind<'a> {
        &self.data().kind
    }

    /// What it is to its parent.
    pub fn relation(self) -> &'a Relation<'a> {
        &self.data().relation
    }

    /// Its position among its parent's children.
    pub fn position(self) -> usize {
        self.data().position
    }

    /// The one word that it was declared with, if any.
    pub fn sugar(self) -> Option<Sugar> {
        self.data().sugar
    }

    /// The most that its count or size may be, if it has a `max`.
    pub fn max(self) -> Option<usize> {
        self.data().max
    }

    /// The number that every value of it starts with, which a mark can stand in place of.
    pub fn first_int(self) -> Option<Int<'a>> {
        Some(self.lead()?.int)
    }

    pub(crate) fn lead(self) -> Option<Lead<'a>> {
        self.data().lead
    }

    /// Whether it counts as a level towards [`MAX_NESTING`](crate::MAX_NESTING).
    pub fn is_nesting(self) -> bool {
        let held = match (self.kind(), self.relation()) {
            (Kind::Repeat(_), _) if !self.data().is_lazy => self.inner(),
            (_, Relation::Item) => return false,
            _ => self,
        };
        held.data().is_lazy && !held.extent().fixed
    }

    /// Whether the bits of the nearest record that it is, or is in, fill each byte from the top.
    pub fn is_msb_first(self) -> bool {
        self.ancestors().find_map(|node| node.layout()?.is_msb_first()).unwrap_or(false)
    }

    /// The node that has its children: itself, unless it is a record that recurs.
    pub fn definition(self) -> Self {
        match self.kind() {
            Kind::Record(record) => self.at(record.recurs.unwrap_or(self.id)),
            _ => self,
        }
    }

    /// A formula of the same form.
    pub fn formula(self, id: FormulaId) -> Formula<'a> {
        self.form.formulas[id.0]
    }

    /// Its first bit in the body, or that of its prefix, if every value that has it agrees on that.
    pub fn offset(self) -> Option<usize> {
        self.data().offset
    }

    /// What is known of its size, with its prefix.
    pub fn extent(self) -> Extent {
        self.data().extent
    }

    /// The node and all that is below it, in wire order, each before its children.
    pub fn walk(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (self.id.0..self.data().end).map(move |index| self.at(NodeId(index)))
    }

    /// The nodes directly below it: fields, arms, an item, or a layer's content.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let child = move |index| (index < self.data().end).then(|| self.at(NodeId(index)));
        iter::successors(child(self.id.0 + 1), move |previous| child(previous.data().end))
    }

    /// The next child of its parent.
    pub fn next_sibling(self) -> Option<Self> {
        let next = self.data().end;
        (next < self.parent()?.data().end).then(|| self.at(NodeId(next)))
    }

    /// The node directly above it.
    pub fn parent(self) -> Option<Self> {
        self.data().parent.map(|id| self.at(id))
    }

    /// The node and all that are above it, ending with the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        iter::successors(Some(self), |node| node.parent())
    }

    /// Whether the other node is this one, or is below it.
    pub fn contains(self, other: Self) -> bool {
        (self.id.0..self.data().end).contains(&other.id.0)
    }

    /// A record's fields, each with its declaration.
    pub fn fields(self) -> impl Iterator<Item = (&'a Field<'a>, Self)> + Clone {
        self.children().filter_map(|child| Some((child.as_field()?, child)))
    }

    /// A choice's arms, each with the numbers that pick it.
    pub fn arms(self) -> impl Iterator<Item = (&'a Cases, Self)> + Clone {
        self.children().filter_map(|child| Some((child.cases()?, child)))
    }

    /// The numbers that pick it, if it is an arm.
    pub fn cases(self) -> Option<&'a Cases> {
        if let Relation::Arm(cases) = self.relation() { Some(cases) } else { None }
    }

    /// The arm of a choice that this number picks.
    pub fn arm(self, case: i128) -> Option<Self> {
        let listed = self.arms().find(|(cases, _)| cases.ranges().any(|it| it.contains(case)));
        listed.or_else(|| self.arms().find(|(cases, _)| **cases == Cases::Other)).map(|it| it.1)
    }

    /// Whether it is an arm of a union.
    pub fn is_variant(self) -> bool {
        self.cases().is_some() && self.parent().is_some_and(|choice| !choice.is_option())
    }

    /// Whether it is the arm that this number picks.
    pub fn is_picked_by(self, case: i128) -> bool {
        self.parent().and_then(|choice| choice.arm(case)) == Some(self)
    }

    /// The cases of an arm, the ends of its ranges or, for a default arm, the nearest to zero on each
    /// side that pick it.
    pub fn some_cases(self) -> Vec<i128> {
        match self.relation() {
            Relation::Arm(Cases::Listed(cases)) => cases.clone(),
            Relation::Arm(Cases::Ranges(ranges)) => ranges
                .iter()
                .flat_map(|it| [it.first, 0.clamp(it.first, it.last), it.last])
                .collect(),
            Relation::Arm(Cases::Other) => {
                let taken =
                    self.parent().into_iter().flat_map(Self::arms).flat_map(|it| it.0.ranges());
                let beside =
                    taken.flat_map(|it| [it.first.saturating_sub(1), it.last.saturating_add(1)]);
                // What an option under a mask names comes to nothing but that mask's bits.
                if let Some(Amount::Expr(Expr { operation: Operation::Mask(mask), .. })) =
                    self.parent().filter(|it| it.is_option()).and_then(|it| it.kind().amount())
                {
                    return Vec::from([(mask & mask.wrapping_neg()).into()]);
                }
                let own = beside.chain([0, -1]).filter(|&case| self.is_picked_by(case));
                let (above, below): (Vec<_>, Vec<_>) = own.partition(|&case| case >= 0);
                above.into_iter().min().into_iter().chain(below.into_iter().max()).collect()
            }
            Relation::Root | Relation::Field(_) | Relation::Item | Relation::Content => Vec::new(),
        }
    }

    /// Whether it takes bits and has no value, inside any layers: padding, or magic bytes.
    pub fn is_filler(self) -> bool {
        let inside = self.unwrapped().find(|node| !matches!(node.kind(), Kind::Layer(_)));
        inside.is_some_and(|node| matches!(node.kind(), Kind::Leaf(leaf) if leaf.is_filler()))
    }

    /// Whether it is an option.
    pub fn is_option(self) -> bool {
        matches!(self.kind(), Kind::Choice(Choice { kind: ChoiceKind::Option, .. }))
    }

    /// The item of a list, the content of a layer, or the value of an option. Any other node gives
    /// itself.
    pub fn inner(self) -> Self {
        let wraps = self.is_option() || matches!(self.kind(), Kind::Repeat(_) | Kind::Layer(_));
        if wraps { self.children().last().unwrap_or(self) } else { self }
    }

    /// The node, its [`inner`](Self::inner) node, that one's, and so on.
    pub fn unwrapped(self) -> impl Iterator<Item = Self> + Clone {
        iter::successors(Some(self), |node| Some(node.inner()).filter(|inner| inner != node))
    }

    /// What its value is a value of: the node without the options and layers around it.
    pub fn content(self) -> Self {
        let is_wrapper = |node: &Self| node.is_option() || matches!(node.kind(), Kind::Layer(_));
        self.unwrapped().find(|node| !is_wrapper(node)).unwrap_or(self)
    }

    /// Its [`content`](Self::content) or, for a list, that of its items at any depth.
    pub fn innermost(self) -> Self {
        self.unwrapped().last().unwrap_or(self)
    }

    /// The text that it travels as, if it is an integer that travels as its name.
    pub fn spelling(self) -> Option<Self> {
        self.children().next().filter(|_| matches!(self.kind(), Kind::Int(_)))
    }

    /// Its declaration, if it is a record.
    pub fn layout(self) -> Option<&'a Layout<'a>> {
        if let Kind::Record(record) = self.kind() { Some(record.layout) } else { None }
    }

    /// The name of its struct, its enum or its variant, if it is a record or a union.
    pub fn type_name(self) -> Option<&'a str> {
        if let Kind::Choice(Choice { kind: ChoiceKind::Union(name), .. }) = self.kind() {
            return Some(name);
        }
        Some(self.layout()?.name)
    }

    /// Its declaration, if it is the whole of a field.
    pub fn as_field(self) -> Option<&'a Field<'a>> {
        if let Relation::Field(field) = self.relation() { Some(field) } else { None }
    }

    /// The declaration of the nearest field that it is, or is a part of.
    pub fn field(self) -> Option<&'a Field<'a>> {
        self.ancestors().find_map(Self::as_field)
    }

    /// Whether it is a `secret` field, or a part of one.
    pub fn is_secret(self) -> bool {
        self.ancestors().filter_map(Self::as_field).any(|field| field.secret)
    }

    /// Its name in a path, if it is a field or an arm of a union. The union of an enum that carries
    /// its own selector has none.
    pub fn name(self) -> Option<&'a str> {
        let parent = self.parent()?;
        match self.relation() {
            Relation::Field(field) if !parent.layout()?.is_selecting_enum() => Some(field.name),
            Relation::Arm(_) if !parent.is_option() => Some(self.layout()?.name),
            Relation::Field(_) | Relation::Arm(_) => None,
            Relation::Root | Relation::Item | Relation::Content => None,
        }
    }

    /// The way to it from the root, in Rust's names: `items[].reward.Gold.amount`.
    pub fn path(self) -> String {
        let mut path = String::new();
        for node in self.ancestors().collect::<Vec<_>>().into_iter().rev() {
            if let Some(name) = node.name() {
                path.extend([if path.is_empty() { "" } else { "." }, name]);
            } else if matches!(node.relation(), Relation::Item) {
                path += "[]";
            }
        }
        path
    }

    /// Where the nearest field or arm that it is a part of is declared, or else the root.
    pub fn location(self) -> Location<'a> {
        let is_declared = |node: &Self| node.as_field().is_some() || node.name().is_some();
        let declared = self.ancestors().find(is_declared).unwrap_or(self.form.root());
        let (line, record) = match declared.as_field() {
            Some(field) => (field.line, declared.parent().unwrap_or(declared)),
            None => (declared.layout().map_or(0, |layout| layout.line), declared),
        };
        // A record that was written in place, as in a schema, has its holder's file.
        let mut files = record.ancestors().filter_map(Self::layout).map(|layout| layout.file);
        Location { file: files.find(|file| !file.is_empty()).unwrap_or_default(), line }
    }
}

/// Nodes are equal if they are the same node of the same form.
impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && core::ptr::eq(self.form, other.form)
    }
}

impl Eq for Node<'_> {}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "node {} at `{}`", self.id.0, self.path())
    }
}
