//! The flat tree, and the ways to walk it.

use alloc::{string::String, vec::Vec};
use core::{fmt, iter};

use super::kind::{Cases, Kind, Relation};
use crate::Value;
use crate::layout::{
    Amount, Choice, ChoiceKind, Extent, Fence, Field, Input, Layout, Lead, Sugar, Tail,
};

/// A layout as a flat tree of nodes, in wire order. Its root is the layout's own record.
#[derive(Clone, Debug)]
pub struct NormalForm<'a> {
    pub(super) nodes: Vec<NodeData<'a>>,
    /// The records that hold themselves.
    pub(super) recursive: Vec<NodeId>,
}

#[derive(Clone, Debug)]
pub(super) struct NodeData<'a> {
    pub kind: Kind<'a>,
    pub relation: Relation<'a>,
    /// Those of the nearest field that it is, or is a part of.
    pub inputs: &'a [Input<'a>],
    pub sugar: Option<Sugar>,
    pub names: Vec<Value>,
    pub lead: Option<Lead<'a>>,
    pub extent: Extent,
    pub offset: Option<usize>,
    pub max: Option<usize>,
    pub is_lazy: bool,
    pub parent: Option<NodeId>,
    pub position: usize,
    pub children: Vec<NodeId>,
    pub peers: Vec<NodeId>,
    /// The index after its last descendant.
    pub end: usize,
    pub definition: NodeId,
    pub varies: bool,
}

/// Identifies a node within its form. Ids ascend in wire order, and a node's is below its children's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) usize);

impl NodeId {
    /// Its position in a walk of the whole form.
    pub fn index(self) -> usize {
        self.0
    }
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
    pub(super) fn data(self) -> &'a NodeData<'a> {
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
    pub fn lead(self) -> Option<Lead<'a>> {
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

    /// The node that has its children: itself, unless it is a later record of a type that holds itself.
    pub fn definition(self) -> Self {
        self.at(self.data().definition)
    }

    /// Whether it is a record that recurs with other numbers than it was handed, so that they have no one
    /// [source](Self::source).
    pub fn varies(self) -> bool {
        self.data().varies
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
    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        self.data().children.iter().map(move |&id| self.at(id))
    }

    /// The earlier lists that the items of this one take numbers from, each at its own position.
    pub fn peers(self) -> impl Iterator<Item = Self> {
        self.data().peers.iter().map(move |&id| self.at(id))
    }

    /// Its child at this position.
    pub fn child(self, position: usize) -> Option<Self> {
        Some(self.at(*self.data().children.get(position)?))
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
        let has_case = |cases: &Cases| match cases {
            Cases::Ranges(ranges) => ranges.iter().any(|range| range.contains(case)),
            Cases::Listed(_) | Cases::Other => cases.listed().contains(&case),
        };
        let listed = self.children().find(|arm| arm.cases().is_some_and(has_case));
        listed.or_else(|| self.children().find(|arm| arm.cases() == Some(&Cases::Other)))
    }

    /// Whether it is an arm of a union.
    pub fn is_variant(self) -> bool {
        self.cases().is_some() && self.parent().is_some_and(|choice| !choice.is_option())
    }

    /// Whether it is the arm that this number picks.
    pub fn is_picked_by(self, case: i128) -> bool {
        self.parent().and_then(|choice| choice.arm(case)) == Some(self)
    }

    /// Whether it takes bits and has no value, inside any layers: padding, or magic bytes.
    pub fn is_filler(self) -> bool {
        let inside = self.unwrapped().find(|node| !matches!(node.kind(), Kind::Layer(_)));
        inside.is_some_and(|node| matches!(node.kind(), Kind::Leaf(leaf) if leaf.is_filler()))
    }

    /// Whether it is a list.
    pub fn is_list(self) -> bool {
        matches!(self.kind(), Kind::Repeat(_))
    }

    /// Whether its amount is `remaining`.
    pub fn runs_to_end(self) -> bool {
        matches!(self.kind().amount(), Some(Amount::Remaining))
    }

    /// What bounds it, if it is a field whose `remaining` ends short of its enclosure's end.
    pub fn fence(self) -> Option<Fence> {
        // Finding one takes a search of the earlier fields, which few fields have need of.
        let record = self.parent().filter(|_| self.extent().tail != Tail::Closed)?;
        record.layout()?.fence(self.position())
    }

    /// Whether it is a struct with `trailing_bytes`, which a size around it need not fit exactly.
    pub fn accepts_trailing_bytes(self) -> bool {
        self.layout().is_some_and(|layout| layout.trailing_bytes)
    }

    /// Whether it is an option.
    pub fn is_option(self) -> bool {
        matches!(self.kind(), Kind::Choice(Choice { kind: ChoiceKind::Option, .. }))
    }

    /// The item of a list, the content of a layer, or the value of an option. Any other node gives
    /// itself.
    pub fn inner(self) -> Self {
        let wraps = self.is_option() || matches!(self.kind(), Kind::Repeat(_) | Kind::Layer(_));
        if wraps { self.children().next_back().unwrap_or(self) } else { self }
    }

    /// The node, its [`inner`](Self::inner) node, that one's, and so on.
    pub fn unwrapped(self) -> impl Iterator<Item = Self> + Clone {
        iter::successors(Some(self), |node| Some(node.inner()).filter(|inner| inner != node))
    }

    /// What its value is a value of: the node without the options and layers around it.
    pub fn content(self) -> Self {
        let is_wrapper = self.is_option() || matches!(self.kind(), Kind::Layer(_));
        if is_wrapper && self.inner() != self { self.inner().content() } else { self }
    }

    /// Its [`content`](Self::content) or, for a list, that of its items at any depth.
    pub fn innermost(self) -> Self {
        self.unwrapped().last().unwrap_or(self)
    }

    /// The text that it travels as, if it is an integer that travels as its name.
    pub fn spelling(self) -> Option<Self> {
        if let Kind::Int(_) = self.kind() { self.child(0) } else { None }
    }

    /// That text for each of the integer's named values.
    pub(crate) fn names(self) -> &'a [Value] {
        &self.data().names
    }

    /// Its declaration, if it is a record.
    pub fn layout(self) -> Option<&'a Layout<'a>> {
        if let Kind::Record(layout) = self.kind() { Some(layout) } else { None }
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

    /// The nearest field that it is, or is a part of.
    pub fn whole_field(self) -> Option<Self> {
        if self.as_field().is_some() { Some(self) } else { self.parent()?.whole_field() }
    }

    /// That field's declaration.
    pub fn field(self) -> Option<&'a Field<'a>> {
        self.whole_field()?.as_field()
    }

    /// Whether the writer fills that field in.
    pub fn is_derived(self) -> bool {
        self.field().is_some_and(|field| field.derived)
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
            _ => None,
        }
    }

    /// The way to it from the root, in Rust's names: `items[].reward.Gold.amount`.
    pub fn path(self) -> String {
        let mut path = self.parent().map(Self::path).unwrap_or_default();
        match (self.name(), self.relation()) {
            (Some(name), _) => path.extend([if path.is_empty() { "" } else { "." }, name]),
            (None, Relation::Item) => path += "[]",
            (None, _) => {}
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
