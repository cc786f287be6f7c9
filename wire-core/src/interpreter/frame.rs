//! Finds the value of the integer that an amount comes from.

use alloc::vec::Vec;
use core::iter::successors;

use crate::layout::{Reference, UNLISTED_NAME};
use crate::normal::{Amount, Expr, Kind, Node, NodeId, Relation, Source};
use crate::{Cause, Value};

/// A record or a list that is being walked, and those around it.
///
/// `'v` is how long the values live, and `'f` how long the frames around it do.
#[derive(Clone, Copy, Default)]
pub(crate) struct Frame<'f, 'v> {
    node: Option<NodeId>,
    /// A record's fields so far.
    earlier: &'v [Value],
    /// What a record that varies was handed.
    given: &'f [Option<i128>],
    /// The position of a list's current item.
    item: usize,
    outer: Option<&'f Frame<'f, 'v>>,
}

/// The number that the value of an integer stands for, if it is there.
pub(crate) fn number_in(value: &Value) -> Option<i128> {
    match *value {
        Value::Number(number) => Some(number),
        Value::Bytes(_) | Value::Units(_) => Some(UNLISTED_NAME),
        Value::Absent | Value::List(_) | Value::Record(_) | Value::Arm { .. } => None,
    }
}

impl<'v> Frame<'_, 'v> {
    /// Inside a record that has these [`given`](Self::given) numbers, after these fields.
    pub fn fields<'f>(
        &'f self,
        record: Node<'_>,
        given: &'f [Option<i128>],
        earlier: &'v [Value],
    ) -> Frame<'f, 'v> {
        Frame { node: Some(record.id()), earlier, given, item: 0, outer: Some(self) }
    }

    /// What a record that starts here is handed, if that cannot be found from inside it.
    pub fn given(
        &self,
        record: Node<'_>,
        read: impl Fn(&Value) -> Option<i128>,
    ) -> Result<Vec<Option<i128>>, Cause> {
        match record.kind() {
            Kind::Record(own) if record.definition().varies() => {
                own.passed.iter().map(|&expr| self.evaluate(record, expr, &read)).collect()
            }
            _ => Ok(Vec::new()),
        }
    }

    /// Inside an item of a list, which must have a peer in each list that it runs beside.
    pub fn item<'f>(&'f self, list: Node<'_>, item: usize) -> Result<Frame<'f, 'v>, Cause> {
        let inputs = list.field().into_iter().flat_map(|field| field.inputs);
        for input in inputs {
            if let Reference::Peer { list, .. } = input.reference
                && matches!(self.earlier.get(list), Some(Value::List(peers)) if peers.len() <= item)
            {
                return Err(Cause::NoPeer);
            }
        }
        Ok(Frame { node: Some(list.id()), earlier: &[], given: &[], item, outer: Some(self) })
    }

    /// The number that a node's amount comes to, unless what it names is absent.
    pub fn number(&self, node: Node<'_>) -> Result<Option<i128>, Cause> {
        let Some(Amount::Expr(expr)) = node.kind().amount() else { return Ok(None) };
        self.evaluate(node, expr, number_in)
    }

    /// The number that one of a node's expressions comes to. `read` gives the number in a field.
    pub fn evaluate(
        &self,
        node: Node<'_>,
        expr: Expr<'_>,
        read: impl Fn(&Value) -> Option<i128>,
    ) -> Result<Option<i128>, Cause> {
        let given = |record: Node<'_>, index: usize| *self.open(record)?.given.get(index)?;
        let mut read = |source| self.find(&source).map(|value| value.and_then(&read));
        let mut is_undefined = false;
        let number = node.evaluate_with(expr, &mut read, &given, &mut is_undefined)?;
        // An option does without its number, and a record may have no use for what it is handed.
        let is_needed = !node.is_option() && node.layout().is_none();
        if number.is_none() && is_undefined && is_needed {
            Err(Cause::UndefinedFormula)
        } else {
            Ok(number)
        }
    }

    /// The value of a source's field, unless something around that is absent.
    pub fn find(&self, source: &Source<'_>) -> Result<Option<&'v Value>, Cause> {
        self.value_of(source.node, source.peer.and_then(|peer| self.open(peer.later)))
    }

    fn open(&self, node: Node<'_>) -> Option<&Self> {
        successors(Some(self), |frame| frame.outer).find(|frame| frame.node == Some(node.id()))
    }

    /// Goes up to the record that is open, and from there down through its finished fields.
    fn value_of(&self, node: Node<'_>, beside: Option<&Self>) -> Result<Option<&'v Value>, Cause> {
        let Some(parent) = node.parent() else { return Ok(None) };
        if let Some(record) = self.open(parent) {
            return Ok(record.earlier.get(node.position()));
        }
        Ok(match (node.relation(), self.value_of(parent, beside)?) {
            (Relation::Field(_), Some(Value::Record(fields))) => fields.get(node.position()),
            (Relation::Item, Some(Value::List(items))) => {
                Some(beside.and_then(|list| items.get(list.item)).ok_or(Cause::NoPeer)?)
            }
            (Relation::Arm(_) | Relation::Content, value) => value,
            (Relation::Root | Relation::Field(_) | Relation::Item, _) => None,
        })
    }
}
