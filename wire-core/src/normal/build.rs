//! Builds the normal form. This is where a declaration's words are taken apart.

use alloc::{format, vec, vec::Vec};
use core::iter::successors;

use super::int::{Code, Int};
use super::kind::{
    Amount, Cases, Choice, ChoiceKind, Expr, Float, FloatFormat, Kind, Layer, Leaf, NodeId,
    Operand, Record, Repeat, Sugar, Text, TextEncoding,
};
use super::node::{Node, NodeData, NormalForm, Relation};
use crate::Cause;
use crate::layout::{
    self, Blob, Charset, Encoding, FieldPath, Input, Layout, Number, Operation, Prefix, Presence,
    Reference, Selector, Shape, TextForm,
};

/// The most nodes that a form has. A type counts once for each place that holds it.
pub const MAX_NODES: usize = 1 << 20;

/// The most nodes that are inside one another, so that a tool may recurse.
pub const MAX_DEPTH: usize = 200;

impl<'a> NormalForm<'a> {
    /// The normal form of a layout.
    ///
    /// # Errors
    ///
    /// If it is past [`MAX_NODES`] or [`MAX_DEPTH`], or a field names one that is not before it.
    pub fn of(layout: &'a Layout<'a>) -> Result<Self, Cause> {
        let mut form = Self { nodes: Vec::new() };
        let root = Slot { parent: None, depth: 0, offset: Some(0), inputs: &[] };
        form.add(Shape::Struct(layout), Relation::Root, root)?;
        Ok(form)
    }

    fn add(
        &mut self,
        shape: Shape<'a>,
        relation: Relation<'a>,
        slot: Slot<'_, 'a>,
    ) -> Result<NodeId, Cause> {
        let (kind, sugar) = kind(shape, slot)?;
        let (id, inside) = self.push(kind, sugar, shape, relation, slot)?;
        match shape {
            Shape::Number(_) | Shape::Padding(_) | Shape::Bytes(_) | Shape::Text(_) => {}
            Shape::Blob(Blob { aligned: false, .. }) => {}
            Shape::Blob(blob) => {
                self.add(Shape::Blob(Blob { aligned: false, ..blob }), Relation::Content, inside)?;
            }
            Shape::List(list) => _ = self.add(list.item, Relation::Item, inside)?,
            Shape::Struct(layout) => self.add_fields(layout, id, inside)?,
            Shape::Sized(sized) => _ = self.add(sized.shape, Relation::Content, inside)?,
            Shape::Enciphered(shape) => _ = self.add(*shape, Relation::Content, inside)?,
            Shape::Union(union) => {
                for arm in union.arms {
                    let is_default = arm.cases.is_empty();
                    let cases =
                        if is_default { Cases::Other } else { Cases::Listed(arm.cases.into()) };
                    self.add(Shape::Struct(arm.layout), Relation::Arm(cases), inside)?;
                }
            }
            Shape::Optional(optional) => {
                let Rule { absent, present, .. } = Rule::of(optional.presence, slot)?;
                let nothing = Kind::Leaf(Leaf::Nothing);
                self.push(nothing, None, Shape::Padding(0), Relation::Arm(absent), inside)?;
                self.add(optional.shape, Relation::Arm(present), inside)?;
            }
        }
        self.nodes[id.0].end = self.nodes.len();
        Ok(id)
    }

    /// Adds a node that has no children yet, and gives the slot for them.
    fn push<'s>(
        &mut self,
        kind: Kind<'a>,
        sugar: Option<Sugar>,
        shape: Shape<'a>,
        relation: Relation<'a>,
        slot: Slot<'s, 'a>,
    ) -> Result<(NodeId, Slot<'s, 'a>), Cause> {
        let (id, Slot { parent, depth, offset, inputs }) = (NodeId(self.nodes.len()), slot);
        if id.0 >= MAX_NODES || depth >= MAX_DEPTH {
            let limits = format!("{MAX_NODES} parts, nested at most {MAX_DEPTH} deep");
            return Err(Cause::Invalid(format!("the layout is past the limit of {limits}").into()));
        }
        let inside = Slot {
            parent: Some(id),
            depth: depth + 1,
            offset: inner_offset(&kind, offset),
            inputs,
        };
        let (end, extent) = (id.0 + 1, shape.extent());
        self.nodes.push(NodeData { kind, relation, sugar, parent, end, offset, extent });
        Ok((id, inside))
    }

    fn add_fields(
        &mut self,
        layout: &'a Layout<'a>,
        record: NodeId,
        first: Slot<'_, 'a>,
    ) -> Result<(), Cause> {
        let (mut earlier, mut offset) = (Vec::new(), first.offset);
        for field in layout.fields() {
            let expr = |input: &Input<'a>| {
                let operand = self.operand(input.reference, layout, record, &earlier)?;
                Some(Expr { operand, operation: input.operation })
            };
            let inputs: Vec<_> =
                field.inputs.iter().map(expr).collect::<Option<_>>().ok_or(DANGLING)?;
            let slot = Slot { offset, inputs: &inputs, ..first };
            let id = self.add(field.shape, Relation::Field(field), slot)?;
            offset = offset.and_then(|it| it.checked_add(self.nodes[id.0].extent.fixed_bits()?));
            earlier.push(id);
        }
        Ok(())
    }

    fn operand(
        &self,
        reference: Reference<'a>,
        layout: &Layout<'a>,
        record: NodeId,
        earlier: &[NodeId],
    ) -> Option<Operand<'a>> {
        Some(match reference {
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
        })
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
    depth: usize,
    offset: Option<usize>,
    /// The inputs of the field that it is a part of.
    inputs: &'s [Expr<'a>],
}

impl<'a> Slot<'_, 'a> {
    fn input(self, index: usize) -> Result<Expr<'a>, Cause> {
        self.inputs.get(index).copied().ok_or(DANGLING)
    }

    fn amount(self, amount: layout::Amount) -> Result<Amount<'a>, Cause> {
        Ok(match amount {
            layout::Amount::Literal(literal) => Amount::Literal(literal),
            layout::Amount::Prefix(declared) => prefix(declared.into()),
            layout::Amount::Input(index) => Amount::Expr(self.input(index)?),
            layout::Amount::Remaining => Amount::Remaining,
        })
    }
}

/// A presence rule, as a choice of two.
struct Rule<'a> {
    on: Amount<'a>,
    absent: Cases,
    present: Cases,
}

impl<'a> Rule<'a> {
    fn of(presence: Presence, slot: Slot<'_, 'a>) -> Result<Self, Cause> {
        let not_zero = |on| Self { on, absent: Cases::Listed(vec![0]), present: Cases::Other };
        Ok(match presence {
            Presence::Prefix { flag, present } => Self {
                on: prefix(flag.into()),
                absent: Cases::Listed(vec![(present == 0).into()]),
                present: Cases::Listed(vec![present.into()]),
            },
            Presence::Input(index) => match slot.input(index)? {
                Expr { operand, operation: Operation::Equals(values) } => Self {
                    on: Amount::Expr(Expr { operand, operation: Operation::Value }),
                    absent: Cases::Other,
                    present: Cases::Listed(values.into()),
                },
                expr => not_zero(Amount::Expr(expr)),
            },
            Presence::Remaining => not_zero(Amount::Remaining),
        })
    }
}

/// What a shape is, apart from its children.
fn kind<'a>(shape: Shape<'a>, slot: Slot<'_, 'a>) -> Result<(Kind<'a>, Option<Sugar>), Cause> {
    let kind = match shape {
        Shape::Number(number) => number.into(),
        Shape::Padding(bits) => Kind::Leaf(Leaf::Padding(bits)),
        Shape::Bytes(size) => Kind::Leaf(Leaf::Bytes(slot.amount(size)?)),
        Shape::Blob(Blob { aligned: true, .. }) => Kind::Layer(Layer::Aligned),
        Shape::Blob(Blob { length, counts_itself, .. }) => {
            let own_bytes = Operation::Minus((length.bits / 8).into());
            let operation = if counts_itself { own_bytes } else { Operation::Value };
            let size = Amount::Prefix { int: length.into(), operation };
            return Ok((Kind::Leaf(Leaf::Bytes(size)), Some(Sugar::Blob)));
        }
        Shape::Text(declared) => return text(declared, slot),
        Shape::List(list) => {
            Kind::Repeat(Repeat { count: slot.amount(list.count)?, bit_array: list.bit_array })
        }
        Shape::Struct(layout) => {
            let passed = slot.inputs.iter().take(layout.given.len()).copied().collect();
            Kind::Record(Record { layout, passed })
        }
        Shape::Sized(sized) => Kind::Layer(Layer::Size(slot.amount(sized.size)?)),
        Shape::Enciphered(_) => Kind::Layer(Layer::Cipher),
        Shape::Union(union) => {
            let on = match union.selector {
                Selector::Prefix(selector) => prefix(selector.into()),
                Selector::Input(index) => Amount::Expr(slot.input(index)?),
            };
            Kind::Choice(Choice { on, kind: ChoiceKind::Union(union.name) })
        }
        Shape::Optional(optional) => {
            let Rule { on, .. } = Rule::of(optional.presence, slot)?;
            Kind::Choice(Choice { on, kind: ChoiceKind::Option })
        }
    };
    Ok((kind, None))
}

fn text<'a>(text: layout::Text, slot: Slot<'_, 'a>) -> Result<(Kind<'a>, Option<Sugar>), Cause> {
    let short_or_long = prefix(Int { code: Code::ShortOrLong, ..Int::unsigned(15) });
    let of_charset = |charset| match charset {
        Charset::Utf8 => TextEncoding::Utf8,
        Charset::Ascii => TextEncoding::Ascii,
    };
    let (encoding, length, sugar) = match text.form {
        TextForm::Wide => (TextEncoding::Utf16, short_or_long, Some(Sugar::Wide)),
        TextForm::Narrow => (TextEncoding::Ascii, short_or_long, Some(Sugar::Narrow)),
        TextForm::WideTerminated => {
            (TextEncoding::Utf16, prefix(Int::unsigned(16)), Some(Sugar::WideTerminated))
        }
        TextForm::Sized(charset, size) => (of_charset(charset), slot.amount(size)?, None),
        TextForm::Terminated(charset) => (of_charset(charset), Amount::Terminated, None),
    };
    let counts_terminator = text.form == TextForm::WideTerminated;
    Ok((Kind::Leaf(Leaf::Text(Text { encoding, length, counts_terminator, raw: text.raw })), sugar))
}

fn prefix(int: Int<'_>) -> Amount<'_> {
    Amount::Prefix { int, operation: Operation::Value }
}

/// Where a node's first child starts, given where the node does. Items have no one offset.
fn inner_offset(kind: &Kind<'_>, offset: Option<usize>) -> Option<usize> {
    match (kind, kind.amount().and_then(Amount::prefix).map(|int| int.code)) {
        (Kind::Repeat(_), _) | (_, Some(Code::ShortOrLong)) => None,
        (Kind::Layer(Layer::Aligned), _) => offset?.checked_next_multiple_of(8),
        (_, Some(Code::Fixed { bits, .. })) => offset?.checked_add(bits as usize),
        (_, None) => offset,
    }
}

impl From<Prefix> for Int<'_> {
    fn from(Prefix { bits, signed, endian }: Prefix) -> Self {
        Self { code: Code::Fixed { bits, endian }, signed, ..Self::unsigned(bits) }
    }
}

impl<'a> Kind<'a> {
    /// The kind of a traced shape, if it is a number. That is the only kind that a prefix can be, and
    /// a prefix has no node to ask.
    pub fn of_number(shape: Shape<'a>) -> Option<Self> {
        if let Shape::Number(number) = shape { Some(number.into()) } else { None }
    }
}

impl<'a> From<Number<'a>> for Kind<'a> {
    fn from(Number { bits, encoding, endian, values, accepts }: Number<'a>) -> Self {
        let format = match encoding {
            Encoding::Unsigned | Encoding::Signed => {
                let (code, signed) = (Code::Fixed { bits, endian }, encoding == Encoding::Signed);
                return Self::Int(Int { code, signed, values, accepts });
            }
            Encoding::PackedFloat => FloatFormat::Packed,
            Encoding::Float if bits == 32 => FloatFormat::Single,
            Encoding::Float => FloatFormat::Double,
        };
        Self::Leaf(Leaf::Float(Float { format, endian }))
    }
}
