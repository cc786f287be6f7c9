//! The part of a value that has been read so far, for the fields that depend on earlier ones.

use std::iter;

use wire_core::Value;
use wire_core::layout::UNLISTED_NAME;
use wire_core::normal::{Node, Operand, Parts, Source};

/// A record or a list that is being read, inside those around it.
pub(super) struct PartialValue<'s> {
    pub node: Node<'s>,
    /// Its fields or items before the one that is being read.
    pub earlier: &'s [Value],
    pub outer: Option<&'s PartialValue<'s>>,
}

impl<'a> PartialValue<'a> {
    /// The number that picks a choice's arm, if an earlier field has stated it.
    pub fn selector(&self, choice: Node<'a>) -> Option<i128> {
        let mut read = |operand: &Operand<'a>| {
            operand.source().map(|source| self.number(&source).ok_or(())).transpose()
        };
        choice.expr()?.evaluate(&mut read).ok()?
    }

    /// The position that is being read in each list, outermost first.
    pub fn items(&self) -> Vec<usize> {
        let mut items = self.outer.map(Self::items).unwrap_or_default();
        items.extend(self.node.layout().is_none().then_some(self.earlier.len()));
        items
    }

    /// The value that an earlier integer has been given.
    fn number(&self, source: &Source<'a>) -> Option<i128> {
        let scopes = || iter::successors(Some(self), |scope| scope.outer);
        let position = source.peer.and_then(|peer| scopes().find(|scope| scope.node == peer.later));
        let holds_source = |(node, _): &(Node<'a>, &Value)| node.contains(source.node);
        let records = scopes().filter(|scope| scope.node.layout().is_some());
        let mut found =
            records.flat_map(|it| it.node.children().zip(it.earlier)).find(holds_source)?;
        loop {
            found = match found.0.open(found.1)? {
                Parts::Scalar(_, &Value::Number(number)) => return Some(number),
                Parts::Scalar(..) if source.node.spelling().is_some() => {
                    return Some(UNLISTED_NAME);
                }
                Parts::Items(item, items) => (item, items.get(position?.earlier.len())?),
                Parts::Fields(record, values) => {
                    record.children().zip(values).find(holds_source)?
                }
                Parts::Absent | Parts::Padding | Parts::Scalar(..) | Parts::Arm { .. } => {
                    return None;
                }
            };
        }
    }
}
