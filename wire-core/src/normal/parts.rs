//! Walks a value beside the nodes that describe it.

use core::iter::repeat;

use super::kind::Kind;
use super::node::Node;
use crate::Value;

/// The top level of a value, with the node that describes it.
#[derive(Clone, Copy, Debug)]
pub enum Parts<'a, 'v> {
    /// An absent option, or padding.
    Absent,
    /// Optional padding that is present.
    Padding,
    /// An integer or a leaf.
    Scalar(Node<'a>, &'v Value),
    /// The item of a list, and each of its values.
    Items(Node<'a>, &'v [Value]),
    /// A record, and a value for each of its fields.
    Fields(Node<'a>, &'v [Value]),
    /// An arm of a union.
    Arm {
        /// The selector.
        case: i128,
        /// The arm's record.
        arm: Node<'a>,
        /// A value for each of its fields.
        fields: &'v [Value],
    },
}

impl<'a> Node<'a> {
    /// The union of an enum that carries its own selector, if this is the record of one.
    pub fn own_union(self) -> Option<Self> {
        self.layout().filter(|layout| layout.is_selecting_enum()).and(self.child(0))
    }

    /// Shows `visit` every node that a value of this one has, with its part of the value. A node comes
    /// after those inside it.
    pub(crate) fn visit(self, value: &mut Value, visit: &mut impl FnMut(Self, &mut Value)) {
        let mut inside = |(node, value): (Self, &mut Value)| node.visit(value, visit);
        match (self.kind(), &mut *value) {
            (Kind::Record(_), Value::Record(fields) | Value::Arm { fields, .. }) => {
                self.definition().children().zip(fields).for_each(inside)
            }
            (Kind::Repeat(_), Value::List(items)) => {
                repeat(self.inner()).zip(items).for_each(inside)
            }
            (Kind::Choice(_), value) if self.is_option() => {
                self.child((*value != Value::Absent).into()).zip(Some(value)).map_or((), inside)
            }
            (Kind::Choice(_), value @ &mut Value::Arm { case, .. }) => {
                self.arm(case).zip(Some(value)).map_or((), inside)
            }
            (Kind::Layer(_), value) => inside((self.inner(), value)),
            (Kind::Int(_) | Kind::Leaf(_) | Kind::Record(_) | Kind::Repeat(_), _)
            | (Kind::Choice(_), _) => {}
        }
        visit(self, value);
    }

    /// Opens a value of this node, unless it is not one. Options and layers do not show in the
    /// result, and nor does the record around an [enum's own union](Self::own_union).
    pub fn open<'v>(self, value: &'v Value) -> Option<Parts<'a, 'v>> {
        let node = self.content().definition();
        let fits =
            |record: Self, values: &[Value]| Some(record.layout()?.fields().len() == values.len());
        Some(match (node.kind(), value) {
            (_, Value::Absent) => Parts::Absent,
            (_, Value::Bytes(_) | Value::Units(_)) if let Some(text) = node.spelling() => {
                Parts::Scalar(text, value)
            }
            (
                Kind::Int(_) | Kind::Leaf(_),
                Value::Number(_) | Value::Bytes(_) | Value::Units(_),
            ) => Parts::Scalar(node, value),
            (Kind::Leaf(leaf), Value::Record(none)) if leaf.is_filler() && none.is_empty() => {
                Parts::Padding
            }
            (Kind::Repeat(_), Value::List(items)) => Parts::Items(node.inner(), items),
            (Kind::Record(_), Value::Record(values)) if fits(node, values)? => {
                match node.own_union().zip(values.first()) {
                    Some((union, arm)) => union.open(arm)?,
                    None => Parts::Fields(node, values),
                }
            }
            (Kind::Choice(_), &Value::Arm { case, ref fields }) => {
                let arm = node.arm(case)?.definition();
                fits(arm, fields)?.then_some(Parts::Arm { case, arm, fields })?
            }
            (Kind::Int(_) | Kind::Leaf(_) | Kind::Repeat(_) | Kind::Record(_), _)
            | (Kind::Choice(_) | Kind::Layer(_), _) => return None,
        })
    }
}
