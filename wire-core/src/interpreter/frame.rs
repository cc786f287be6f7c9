//! Finds the value of the integer that an amount comes from.

use core::iter::successors;

use crate::layout::Reference;
use crate::normal::{Amount, Node, NodeId, Relation, Source};
use crate::{Cause, Value};

/// A record or a list that is being walked, and those around it.
///
/// `'v` is how long the values live, and `'f` how long the frames around it do.
#[derive(Clone, Copy, Default)]
pub(crate) struct Frame<'f, 'v> {
    node: Option<NodeId>,
    /// A record's fields so far.
    earlier: &'v [Value],
    /// The position of a list's current item.
    item: usize,
    outer: Option<&'f Frame<'f, 'v>>,
}

impl<'v> Frame<'_, 'v> {
    /// Inside a record, after these fields.
    pub fn fields<'f>(&'f self, record: Node<'_>, earlier: &'v [Value]) -> Frame<'f, 'v> {
        Frame { node: Some(record.id()), earlier, item: 0, outer: Some(self) }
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
        Ok(Frame { node: Some(list.id()), earlier: &[], item, outer: Some(self) })
    }

    /// The number that a node's amount comes to, unless what it names is absent.
    pub fn number(&self, node: Node<'_>) -> Result<Option<i128>, Cause> {
        let Some(Amount::Expr(expr)) = node.kind().amount() else { return Ok(None) };
        node.evaluate(expr, &mut |source| {
            Ok(if let Some(&Value::Number(number)) = self.find(&source)? {
                Some(number)
            } else {
                None
            })
        })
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
