//! Writes a layout out as nodes.

use alloc::{borrow::Cow, format, vec, vec::Vec};

use super::expr::Expr;
use super::kind::{Cases, Kind, Relation};
use super::node::{Node, NodeData, NodeId, NormalForm};
use crate::layout::{Amount, Input, Layer, Layout, Leaf, Operation, Reference, Shape};
use crate::{Cause, Value};

/// The most nodes that a form has. A type counts once for each place that holds it.
const MAX_NODES: usize = 1 << 20;

/// The most nodes that lie between the root and a leaf, so that a tool may recurse.
const MAX_DEPTH: usize = 200;

const DANGLING: Cause =
    Cause::Invalid(Cow::Borrowed("a field names one that does not come before it"));

/// A node that is yet to be added.
struct Pending<'a>(Relation<'a>, Shape<'a>);

impl<'a> NormalForm<'a> {
    /// The normal form of a layout.
    ///
    /// # Errors
    ///
    /// If it has over 2^20 nodes or 200 levels, or a field names one that is not before it.
    pub fn of(layout: &'a Layout<'a>) -> Result<Self, Cause> {
        let mut form = Self { nodes: Vec::new(), recursive: Vec::new() };
        form.add(Pending(Relation::Root, Shape::Record(layout)), None, 0)?;
        let mut peers = Vec::new();
        for node in form.root().walk() {
            let exprs = Vec::from_iter(node.expr().into_iter().chain(node.passed()));
            let has_expr = matches!(node.kind().amount(), Some(Amount::Expr(_)));
            if exprs.len() != usize::from(has_expr) + node.handed().len() {
                return Err(DANGLING);
            }
            peers.extend(
                exprs.iter().flat_map(Expr::peers).map(|it| (it.later.id(), it.earlier.id())),
            );
        }
        peers.into_iter().for_each(|(later, earlier)| form.nodes[later.0].peers.push(earlier));
        Ok(form)
    }

    /// This keeps few locals, so that the deepest layout fits the stack.
    fn add(
        &mut self,
        part: Pending<'a>,
        parent: Option<NodeId>,
        depth: usize,
    ) -> Result<(), Cause> {
        let id = NodeId(self.nodes.len());
        if id.0 >= MAX_NODES || depth > MAX_DEPTH + 1 {
            let limits = format!("{MAX_NODES} parts, nested at most {MAX_DEPTH} deep");
            return Err(Cause::Invalid(format!("the layout is past the limit of {limits}").into()));
        }
        for child in self.push(part, parent)? {
            self.add(child, Some(id), depth + 1)?;
        }
        self.nodes[id.0].end = self.nodes.len();
        Ok(())
    }

    /// Adds one node, and gives the shapes of its children.
    fn push(
        &mut self,
        part: Pending<'a>,
        parent: Option<NodeId>,
    ) -> Result<Vec<Pending<'a>>, Cause> {
        let (Pending(relation, mut shape), id) = (part, NodeId(self.nodes.len()));
        let offset = parent.map_or(Some(0), |parent| next_offset(self.root().at(parent)));
        let (mut max, mut is_lazy, content) =
            (None, false, |it| vec![Pending(Relation::Content, it)]);
        let (kind, mut parts) = loop {
            match shape {
                Shape::Bounded(most, inner) => (shape, max) = (*inner, Some(most)),
                Shape::Lazy(lazy) => (shape, is_lazy) = ((lazy.shape)(), true),
                Shape::Again(name) => (shape, is_lazy) = (self.around(parent, name)?, true),
                Shape::Int(int) => break (Kind::Int(int), vec![]),
                Shape::Named(int, text) => break (Kind::Int(*int), content(*text)),
                Shape::Leaf(leaf, _) => break (Kind::Leaf(*leaf), vec![]),
                Shape::Repeat(it, item) => {
                    break (Kind::Repeat(*it), vec![Pending(Relation::Item, *item)]);
                }
                Shape::Layer(layer, inner) => break (Kind::Layer(*layer), content(*inner)),
                Shape::Record(layout) => {
                    let fields =
                        layout.fields().iter().map(|it| Pending(Relation::Field(it), it.shape));
                    break (Kind::Record(layout), fields.collect());
                }
                Shape::Choice(choice, arms) => {
                    let arms =
                        arms.iter().map(|it| Pending(Relation::Arm(Cases::of(it)), it.shape));
                    break (Kind::Choice(*choice), arms.collect());
                }
            }
        };
        let inputs = match relation {
            Relation::Field(field) => field.inputs,
            _ => parent.map_or(&[][..], |parent| self.nodes[parent.0].inputs),
        };
        // An option under `equals` is a choice on the number itself.
        if let Some((Amount::Expr(index), _)) = shape.option()
            && let Some(Input { operation: Operation::Equals(values), .. }) = inputs.get(index)
        {
            parts[0].0 = Relation::Arm(Cases::Other);
            parts[1].0 = Relation::Arm(Cases::Listed(values.to_vec()));
        }
        let siblings = parent.map(|parent| &mut self.nodes[parent.0].children);
        let position = siblings.as_ref().map_or(0, |siblings| siblings.len());
        siblings.into_iter().for_each(|siblings| siblings.push(id));
        self.nodes.push(NodeData {
            kind,
            relation,
            inputs,
            sugar: if let Shape::Leaf(_, sugar) = shape { sugar } else { None },
            names: names(shape),
            lead: shape.lead(),
            extent: shape.extent(),
            offset,
            max,
            is_lazy,
            parent,
            position,
            children: Vec::new(),
            peers: Vec::new(),
            end: id.0 + 1,
            definition: id,
            varies: false,
        });
        Ok(if self.link(id).is_some() { Vec::new() } else { parts })
    }

    /// The nearest struct with this name that a node is, or is inside.
    fn around(&self, node: Option<NodeId>, name: &str) -> Result<Shape<'a>, Cause> {
        let around = node.into_iter().flat_map(|it| self.root().at(it).ancestors());
        let mut structs = around.filter(|it| !it.is_variant());
        let named = structs.find_map(|it| match self.nodes[it.id().0].kind {
            Kind::Record(layout) if layout.name == name => Some(Shape::Record(layout)),
            _ => None,
        });
        named.ok_or(DANGLING)
    }

    /// Leads a record to any that it repeats, in its layout and its secrecy: one around it, or an earlier
    /// one that holds itself. So a type that holds itself is written out once, however often it is used.
    fn link(&mut self, id: NodeId) -> Option<()> {
        let record = self.root().at(id);
        let layout = record.layout()?;
        let is_same = |other: &Node<'_>| {
            other.layout().is_some_and(|it| core::ptr::eq(it, layout) || it == layout)
                && other.is_secret() == record.is_secret()
        };
        // A type holds itself only through something lazy.
        let may_recur = record.ancestors().any(|it| it.data().is_lazy);
        let around = record.ancestors().skip(1).take_while(|_| may_recur).find(is_same);
        let stands_alone = layout.given.is_empty() && layout.is_msb_first().is_some();
        let mut earlier =
            self.recursive.iter().take_while(|_| stands_alone).map(|&it| record.at(it));
        // A later field may name a number in it, which then needs a node of its own.
        let first = around.or_else(|| earlier.find(is_same).filter(|_| !is_named(record)))?;

        let is_handed_on = |(index, input): (usize, &Input<'_>)| {
            *input == Input { reference: Reference::Given(index), operation: Operation::Value }
                && record.whole_field().and_then(Node::parent) == Some(first)
        };
        let (first, varies) = (first.id(), !record.handed().iter().enumerate().all(is_handed_on));
        self.nodes[id.0].definition = first;
        self.nodes[first.0].varies |= varies;
        if !self.recursive.contains(&first) {
            self.recursive.push(first);
        }
        Some(())
    }
}

/// Whether a node is in a field that another field of the same record takes a number from.
fn is_named(node: Node<'_>) -> bool {
    node.ancestors().any(|part| {
        let siblings = part.parent().and_then(Node::layout).map_or(&[][..], Layout::fields);
        siblings.iter().flat_map(|it| it.inputs).any(|input| input.names(part.position()))
    })
}

/// The text of each value of an integer that travels as its name.
fn names(shape: Shape<'_>) -> Vec<Value> {
    let Shape::Named(int, text) = shape else { return Vec::new() };
    let spell = |name: &str| match text.content() {
        Shape::Leaf(Leaf::Text(text), _) if text.encoding.is_wide() => {
            Value::Units(name.encode_utf16().collect())
        }
        _ => Value::Bytes(name.into()),
    };
    int.values.iter().map(|named| spell(named.name)).collect()
}

/// Where the next child of a node starts. Items have no one offset.
fn next_offset(parent: Node<'_>) -> Option<usize> {
    if let Some(last) = parent.layout().and(parent.children().next_back()) {
        return last.offset()?.checked_add(last.as_field()?.shape.extent().fixed_bits()?);
    }
    match (parent.kind(), parent.kind().amount().and_then(Amount::prefix)) {
        (Kind::Repeat(_), _) => None,
        (Kind::Layer(Layer::Aligned), _) => parent.offset()?.checked_next_multiple_of(8),
        (_, Some(int)) => parent.offset()?.checked_add(int.min_bits()).filter(|_| int.is_fixed()),
        (_, None) => parent.offset(),
    }
}
