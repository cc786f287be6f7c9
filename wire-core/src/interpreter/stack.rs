//! The records and lists that a walk is inside: they have its earlier numbers, and name the place of an error.

use alloc::{borrow::Cow, format, string::String, vec::Vec};

use super::derived::{Guesses, NumberId};
use crate::depth::Depth;
use crate::layout::UNLISTED_NAME;
use crate::normal::{Amount, Expr, Node, Operand, Relation, Source};
use crate::{Cause, Error, Result, Value};

/// A walk that fails leaves this as it was at the failure, for [`locate`](Self::locate).
#[derive(Default)]
pub struct Stack<'a> {
    /// Those of a walk that this one is a part of.
    outer: &'a [Frame<'a>],
    frames: Vec<Frame<'a>>,
    pub(super) depth: Depth,
    /// The numbers that a writer fills in.
    pub(super) guesses: Guesses<'a>,
}

struct Frame<'a> {
    node: Node<'a>,
    /// The position of the field or item that is being walked, if any.
    index: Option<usize>,
    /// A record's fields, at least as far as that one.
    values: Cow<'a, [Value]>,
    /// What a record that varies was handed.
    given: Vec<Option<i128>>,
}

impl<'a> Stack<'a> {
    /// The stack of a walk that starts where this one is.
    pub fn inside(&self) -> Stack<'_> {
        Stack { outer: &self.frames, ..Stack::default() }
    }

    /// Counts a node's level, and gives the depth to go back to after it.
    pub(super) fn enter(&mut self, node: Node<'a>) -> Result<Depth> {
        let inner = if node.is_nesting() { self.depth.deeper() } else { Some(self.depth) };
        Ok(core::mem::replace(&mut self.depth, inner.ok_or(Cause::TooDeep)?))
    }

    /// Enters a record, with any of its fields that are known.
    pub fn open(&mut self, node: Node<'a>, values: &'a [Value]) -> Result<()> {
        let passed = node.definition().varies().then(|| node.passed()).into_iter().flatten();
        let given = passed.map(|expr| self.evaluate(&expr)).collect::<Result<_>>()?;
        self.frames.push(Frame { node, index: None, values: values.into(), given });
        Ok(())
    }

    /// Enters an item of a list, which must have a peer in each list that it runs beside.
    pub fn open_item(&mut self, node: Node<'a>, index: usize) -> Result<()> {
        let is_short = |list| matches!(self.value_of(list, None), Ok(Some(Value::List(it))) if it.len() <= index);
        let lacks_peer = node.peers().any(is_short);
        let (values, given) = Default::default();
        self.frames.push(Frame { node, index: Some(index), values, given });
        if lacks_peer { Err(Cause::NoPeer.into()) } else { Ok(()) }
    }

    /// Moves to the record's field at this position, or else to the record as a whole.
    pub fn visit(&mut self, index: Option<usize>) {
        self.frames.last_mut().into_iter().for_each(|frame| frame.index = index);
    }

    /// Gives the record's current field its value, and leaves it.
    pub fn push(&mut self, value: Value) {
        let Some(frame) = self.frames.last_mut() else { return };
        frame.values.to_mut().push(value);
        frame.index = None;
    }

    /// Leaves the innermost record or item, and gives its fields.
    pub fn close(&mut self) -> Cow<'a, [Value]> {
        self.frames.pop().map(|frame| frame.values).unwrap_or_default()
    }

    /// The fields of the innermost record, unless a list is further in.
    pub fn values(&self) -> &[Value] {
        self.frames.last().or(self.outer.last()).map_or(&[], |frame| &frame.values)
    }

    /// The number that the value of an integer stands for, if it is there.
    pub fn number(&self, value: &Value) -> Option<i128> {
        self.guesses.get(NumberId::of(value, None)).or(match *value {
            Value::Number(number) => Some(number),
            Value::Bytes(_) | Value::Units(_) => Some(UNLISTED_NAME),
            Value::Absent | Value::List(_) | Value::Record(_) | Value::Arm { .. } => None,
        })
    }

    /// The amount that a literal or an expression states for a node, unless what it names is absent.
    pub fn stated(&self, node: Node<'a>) -> Result<Option<i128>> {
        match node.kind().amount() {
            Some(Amount::Literal(amount)) => Ok(Some(amount as i128)),
            _ => node.expr().map_or(Ok(None), |expr| self.evaluate(&expr)),
        }
    }

    fn evaluate(&self, expr: &Expr<'a>) -> Result<Option<i128>> {
        let mut is_undefined = false;
        let number = expr.evaluate(&mut |operand| {
            is_undefined |= matches!(operand, Operand::Formula(_));
            match (operand, operand.source()) {
                (&Operand::Given(record, index), _) => {
                    Ok(self.frame_of(record).and_then(|frame| *frame.given.get(index)?))
                }
                (_, Some(source)) => self.find(&source).map(|value| self.number(value?)),
                (_, None) => Ok(None),
            }
        })?;
        // An option does without its number, and a record may have no use for what it is handed.
        let is_needed = !expr.node.is_option() && expr.node.layout().is_none();
        let is_missing = number.is_none() && is_undefined && is_needed;
        if is_missing { Err(Cause::UndefinedFormula.into()) } else { Ok(number) }
    }

    /// The value of a source's field, unless something around that is absent.
    pub fn find(&self, source: &Source<'a>) -> Result<Option<&Value>> {
        let beside = source.peer.and_then(|peer| self.frame_of(peer.later));
        self.value_of(source.node, beside.and_then(|list| list.index))
    }

    fn frame_of(&self, node: Node<'a>) -> Option<&Frame<'a>> {
        self.outer.iter().chain(&self.frames).rfind(|frame| frame.node.definition() == node)
    }

    /// Goes up to the record that is open, and from there down through its finished fields.
    fn value_of(&self, node: Node<'a>, item: Option<usize>) -> Result<Option<&Value>> {
        let Some(parent) = node.parent() else { return Ok(None) };
        if let Some(record) = self.frame_of(parent) {
            return Ok(record.values.get(node.position()));
        }
        Ok(match (node.relation(), self.value_of(parent, item)?) {
            (Relation::Field(_), Some(Value::Record(fields))) => fields.get(node.position()),
            (Relation::Item, Some(Value::List(items))) => {
                Some(item.and_then(|item| items.get(item)).ok_or(Cause::NoPeer)?)
            }
            (Relation::Arm(_) | Relation::Content, value) => value,
            (Relation::Root | Relation::Field(_) | Relation::Item, _) => None,
        })
    }

    /// The position that is being walked in each list, outermost first.
    pub fn items(&self) -> Vec<usize> {
        self.frames.iter().filter_map(Frame::item).collect()
    }

    /// Where the walk is, as [`Error::path`] has it.
    pub fn path(&self) -> String {
        let mut path = String::new();
        for frame in &self.frames {
            for name in frame.parts().filter_map(Node::name) {
                path.extend([if path.is_empty() { "" } else { "." }, name]);
            }
            path.extend(frame.item().map(|index| format!("[{index}]")));
        }
        path
    }

    /// Says where the walk failed, and hides any secret that the error could show.
    pub fn locate(&self, mut error: Error) -> Error {
        for frame in self.frames.iter().rev() {
            for part in frame.parts().rev() {
                let field = frame.node.layout().zip(part.as_field());
                if field.is_some_and(|(layout, field)| layout.could_show_secret(field)) {
                    error = error.in_secret();
                }
                error = part.name().map(String::from).into_iter().fold(error, Error::in_field);
            }
            error = frame.item().into_iter().fold(error, Error::in_item);
        }
        error
    }
}

impl<'a> Frame<'a> {
    /// The arm that a record is, and the field of it that is being walked, where there are those.
    fn parts(&self) -> impl DoubleEndedIterator<Item = Node<'a>> {
        let index = self.index.filter(|_| !self.node.is_list());
        let field = index.and_then(|index| self.node.definition().child(index));
        self.node.is_variant().then_some(self.node).into_iter().chain(field)
    }

    fn item(&self) -> Option<usize> {
        self.index.filter(|_| self.node.is_list())
    }
}
