//! Builds the normal form, and resolves what each field names.

use alloc::{format, vec::Vec};
use core::iter::successors;

use super::kind::{
    Amount, Cases, Choice, Expr, Formula, FormulaId, Kind, Layer, Leaf, NodeId, Operand, Record,
    Repeat, Text,
};
use super::node::{Node, NodeData, NormalForm, Relation};
use crate::Cause;
use crate::layout::{self, Code, FieldPath, Input, Interval, Layout, Operation, Reference, Shape};

/// The most nodes that a form has. A type counts once for each place that holds it.
pub const MAX_NODES: usize = 1 << 20;

/// The most nodes that lie between the root and a leaf, so that a tool may recurse.
pub const MAX_DEPTH: usize = 200;

impl<'a> NormalForm<'a> {
    /// The normal form of a layout.
    ///
    /// # Errors
    ///
    /// If it is past [`MAX_NODES`] or [`MAX_DEPTH`], or a field names one that is not before it.
    pub fn of(layout: &'a Layout<'a>) -> Result<Self, Cause> {
        let mut form = Self { nodes: Vec::new(), formulas: Vec::new(), recursive: Vec::new() };
        let root = Slot { parent: None, position: 0, depth: 0, offset: Some(0), inputs: &[] };
        form.add(&Shape::Record(layout), Relation::Root, &root)?;
        Ok(form)
    }

    /// This keeps few locals, so that the deepest layout fits the stack.
    fn add(
        &mut self,
        shape: &Shape<'a>,
        relation: Relation<'a>,
        slot: &Slot<'_, 'a>,
    ) -> Result<NodeId, Cause> {
        let id = NodeId(self.nodes.len());
        let (shape, equals) = self.push(*shape, relation, slot)?;
        let offset = inner_offset(&self.nodes[id.0].kind, slot.offset);
        let inside = Slot { parent: Some(id), position: 0, depth: slot.depth + 1, offset, ..*slot };
        match shape {
            Shape::Int(_)
            | Shape::Leaf(..)
            | Shape::Bounded(..)
            | Shape::Lazy(_)
            | Shape::Again(_) => {}
            Shape::Record(layout) => match self.recurrence(id) {
                Some(outer) => self.link(id, outer),
                None => self.add_fields(layout, id, &inside)?,
            },
            Shape::Repeat(_, item) => _ = self.add(item, Relation::Item, &inside)?,
            Shape::Layer(_, inner) | Shape::Named(_, inner) => {
                _ = self.add(inner, Relation::Content, &inside)?
            }
            Shape::Choice(_, arms) => {
                for (position, arm) in arms.iter().enumerate() {
                    let listed = equals.map_or(arm.cases, |values| [&[], values][position.min(1)]);
                    self.add(
                        &arm.shape,
                        Relation::Arm(cases(listed, arm.ranges)),
                        &Slot { position, ..inside },
                    )?;
                }
            }
        }
        self.nodes[id.0].end = self.nodes.len();
        Ok(id)
    }

    /// Adds one node, and gives its shape, with the cases under which it is present if it has an `equals`.
    fn push(
        &mut self,
        mut shape: Shape<'a>,
        relation: Relation<'a>,
        slot: &Slot<'_, 'a>,
    ) -> Result<(Shape<'a>, Option<&'a [i128]>), Cause> {
        let (id, &Slot { parent, position, depth, offset, inputs }) =
            (NodeId(self.nodes.len()), slot);
        if id.0 >= MAX_NODES || depth > MAX_DEPTH + 1 {
            let limits = format!("{MAX_NODES} parts, nested at most {MAX_DEPTH} deep");
            return Err(Cause::Invalid(format!("the layout is past the limit of {limits}").into()));
        }
        let (extent, mut max, mut is_lazy) = (shape.extent(), None, false);
        loop {
            match shape {
                Shape::Bounded(most, inner) => (shape, max) = (*inner, Some(most)),
                Shape::Lazy(lazy) => (shape, is_lazy) = ((lazy.shape)(), true),
                Shape::Again(name) => (shape, is_lazy) = (self.around(parent, name)?, true),
                _ => break,
            }
        }
        let mut kind = kind(shape, inputs).ok_or(DANGLING)?;
        let equals = take_equals(&mut kind);
        let (end, extent) = (id.0 + 1, if is_lazy { shape.extent() } else { extent });
        self.nodes.push(NodeData {
            kind,
            relation,
            sugar: if let Shape::Leaf(_, sugar) = shape { sugar } else { None },
            lead: shape.lead(),
            max,
            is_lazy,
            parent,
            position,
            end,
            offset,
            extent,
        });
        Ok((shape, equals))
    }

    /// The nearest struct with this name that a node is, or is inside.
    fn around(&self, node: Option<NodeId>, name: &str) -> Result<Shape<'a>, Cause> {
        let mut around = node.into_iter().flat_map(|it| self.root().at(it).ancestors());
        let named = |it: Node<'_>| match self.nodes[it.id().0].kind {
            Kind::Record(Record { layout, .. }) if layout.name == name && !it.is_variant() => {
                Some(layout)
            }
            _ => None,
        };
        around.find_map(named).map(Shape::Record).ok_or(DANGLING)
    }

    /// The record that this one repeats, in its layout and its secrecy: one around it, or an earlier
    /// one that holds itself. So a type that holds itself is written out once, however often it is used.
    fn recurrence(&self, id: NodeId) -> Option<NodeId> {
        let record = self.root().at(id);
        let layout = record.layout()?;
        let is_same = |other: &Node<'_>| {
            other.layout().is_some_and(|it| core::ptr::eq(it, layout) || it == layout)
                && other.is_secret() == record.is_secret()
        };
        // A type holds itself only through something lazy.
        let may_recur = record.ancestors().any(|it| self.nodes[it.id().0].is_lazy);
        let around = record.ancestors().skip(1).take_while(|_| may_recur);
        let stands_alone = layout.given.is_empty() && layout.is_msb_first().is_some();
        let earlier = self.recursive.iter().take_while(|_| stands_alone).map(|&it| record.at(it));
        around.chain(earlier).find(is_same).map(Node::id)
    }

    /// Makes a record another of an earlier one.
    fn link(&mut self, id: NodeId, outer: NodeId) {
        let is_handed_on = |(own, expr): (usize, &Expr<'_>)| {
            matches!(expr.operand, Operand::Given { record, index, .. } if (record, index) == (outer, own))
                && expr.operation == Operation::Value
        };
        if !self.recursive.contains(&outer) {
            self.recursive.push(outer);
        }
        let mut varies = false;
        if let Kind::Record(record) = &mut self.nodes[id.0].kind {
            record.recurs = Some(outer);
            varies = !record.passed.iter().enumerate().all(is_handed_on);
        }
        if let Kind::Record(record) = &mut self.nodes[outer.0].kind {
            record.varies |= varies;
        }
    }

    fn add_fields(
        &mut self,
        layout: &'a Layout<'a>,
        record: NodeId,
        first: &Slot<'_, 'a>,
    ) -> Result<(), Cause> {
        let (mut earlier, mut offset) = (Vec::new(), first.offset);
        for field in layout.fields() {
            let expr = |input| self.expr(input, layout, record, &earlier);
            let inputs: Vec<_> =
                field.inputs.iter().map(expr).collect::<Option<_>>().ok_or(DANGLING)?;
            let slot = Slot { position: earlier.len(), offset, inputs: &inputs, ..*first };
            let id = self.add(&field.shape, Relation::Field(field), &slot)?;
            offset = offset.and_then(|it| it.checked_add(field.shape.extent().fixed_bits()?));
            earlier.push(id);
        }
        Ok(())
    }

    fn expr(
        &mut self,
        input: &Input<'a>,
        layout: &Layout<'a>,
        record: NodeId,
        earlier: &[NodeId],
    ) -> Option<Expr<'a>> {
        let operand = match input.reference {
            Reference::Constant(&number) => Operand::Constant(number),
            Reference::Formula(formula) => {
                let left = self.expr(&formula.left, layout, record, earlier)?;
                let right = self.expr(&formula.right, layout, record, earlier)?;
                self.formulas.push(Formula { left, operator: formula.operator, right });
                Operand::Formula(FormulaId(self.formulas.len() - 1))
            }
            Reference::Field(index) => Operand::Field(*earlier.get(index)?),
            Reference::Given(index) => {
                Operand::Given { name: layout.given.get(index)?, record, index }
            }
            Reference::Peer { list, field } => {
                let list = *earlier.get(list)?;
                let names = Some(field).filter(|name| !name.is_empty());
                let member = descend(self.root().at(list).content().inner(), names.as_slice())?;
                Operand::Peer { list, member, lists_out: None }
            }
            Reference::Path(&FieldPath { layouts_out, field, lists_out, members }) => {
                let mut records =
                    self.root().at(record).ancestors().filter(|it| it.layout().is_some());
                // The holder is not finished, so its fields are found from their ends.
                let holder = records.nth(layouts_out)?.id();
                let fields = successors(Some(holder.0 + 1), |&id| Some(self.nodes.get(id)?.end));
                let is_earlier = |&id: &usize| {
                    self.nodes.get(id).is_some_and(|it| it.parent == Some(holder))
                        && self.root().at(record).ancestors().all(|open| open.id().0 != id)
                };
                let field = self.root().at(NodeId(fields.take_while(is_earlier).nth(field)?));
                match lists_out {
                    None => Operand::Field(descend(field, members)?),
                    Some(_) => {
                        let member = descend(field.content().inner(), members)?;
                        Operand::Peer { list: field.id(), member, lists_out }
                    }
                }
            }
        };
        Some(Expr { operand, operation: input.operation })
    }
}

fn cases(listed: &[i128], ranges: &[Interval]) -> Cases {
    let single = listed.iter().map(|&case| Interval::new(case, case));
    match (listed, ranges) {
        ([], []) => Cases::Other,
        (_, []) => Cases::Listed(listed.into()),
        _ => Cases::Ranges(single.chain(ranges.iter().copied()).collect()),
    }
}

/// The field that these names lead to from a record.
fn descend(from: Node<'_>, names: &[&str]) -> Option<NodeId> {
    let [name, rest @ ..] = names else { return Some(from.id()) };
    descend(from.innermost().fields().find(|(field, _)| field.name == *name)?.1, rest)
}

const DANGLING: Cause =
    Cause::Invalid(alloc::borrow::Cow::Borrowed("a field names one that does not come before it"));

/// Where a node is about to go.
#[derive(Clone, Copy)]
struct Slot<'s, 'a> {
    parent: Option<NodeId>,
    position: usize,
    depth: usize,
    offset: Option<usize>,
    /// The inputs of the field that it is a part of.
    inputs: &'s [Expr<'a>],
}

/// What a shape is, apart from its children.
fn kind<'a>(shape: Shape<'a>, inputs: &[Expr<'a>]) -> Option<Kind<'a>> {
    let resolve = |amount: layout::Amount<'a>| amount.resolve(|index| inputs.get(index).copied());
    Some(match shape {
        Shape::Int(int) | Shape::Named(&int, _) => Kind::Int(int),
        Shape::Bounded(..) | Shape::Lazy(_) | Shape::Again(_) => return None,
        Shape::Leaf(&leaf, _) => Kind::Leaf(match leaf {
            layout::Leaf::Float(float) => Leaf::Float(float),
            layout::Leaf::Text(layout::Text { encoding, length, counts_terminator, raw }) => {
                Leaf::Text(Text { encoding, length: resolve(length)?, counts_terminator, raw })
            }
            layout::Leaf::Bytes(size) => Leaf::Bytes(resolve(size)?),
            layout::Leaf::Padding(bits) => Leaf::Padding(bits),
            layout::Leaf::Align(bytes) => Leaf::Align(bytes),
            layout::Leaf::Magic(bytes) => Leaf::Magic(bytes),
            layout::Leaf::Nothing => Leaf::Nothing,
        }),
        Shape::Record(layout) => Kind::Record(Record {
            layout,
            passed: inputs.get(..layout.given.len()).unwrap_or(inputs).into(),
            recurs: None,
            varies: false,
        }),
        Shape::Repeat(repeat, _) => {
            Kind::Repeat(Repeat { count: resolve(repeat.count)?, bit_array: repeat.bit_array })
        }
        Shape::Choice(choice, _) => {
            Kind::Choice(Choice { on: resolve(choice.on)?, kind: choice.kind })
        }
        Shape::Layer(&layer, _) => Kind::Layer(match layer {
            layout::Layer::Size(size) => Layer::Size(resolve(size)?),
            layout::Layer::Width(bits) => Layer::Width(resolve(bits)?),
            layout::Layer::PaddedTo(bytes) => Layer::PaddedTo(bytes),
            layout::Layer::Cipher => Layer::Cipher,
            layout::Layer::Aligned => Layer::Aligned,
        }),
    })
}

/// Turns an option under `equals` into a choice on the number itself, and gives its present cases.
fn take_equals<'a>(kind: &mut Kind<'a>) -> Option<&'a [i128]> {
    let Kind::Choice(Choice { on: Amount::Expr(expr), .. }) = kind else { return None };
    let Operation::Equals(values) = expr.operation else { return None };
    expr.operation = Operation::Value;
    Some(values)
}

/// Where a node's first child starts, given where the node does. Items have no one offset.
fn inner_offset(kind: &Kind<'_>, offset: Option<usize>) -> Option<usize> {
    match (kind, kind.amount().and_then(Amount::prefix).map(|int| int.code)) {
        (Kind::Repeat(_), _) => None,
        (Kind::Layer(Layer::Aligned), _) => offset?.checked_next_multiple_of(8),
        (_, Some(Code::Fixed { bits, .. })) => offset?.checked_add(bits as usize),
        (_, Some(_)) => None,
        (_, None) => offset,
    }
}
