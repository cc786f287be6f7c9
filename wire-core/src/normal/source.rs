//! Follows a count, a size or a selector to the integer on the wire that it comes from.

use alloc::vec::Vec;

use super::int::Int;
use super::kind::{Amount, Expr, Kind, Operand};
use super::node::Node;
use crate::layout::Operation;

/// The integer on the wire that an amount comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source<'a> {
    /// The integer's own node or, for a prefix, the node that starts with it.
    pub node: Node<'a>,
    /// The integer.
    pub int: Int<'a>,
    /// What is done to it on the way, in order. [`Operation::Value`] is left out.
    pub operations: Vec<Operation<'a>>,
    /// The two lists, if it is in an item of an earlier one.
    pub peer: Option<Peer<'a>>,
}

/// Two lists, where each item of the later takes a number from the same position in the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peer<'a> {
    /// The list that has the number.
    pub earlier: Node<'a>,
    /// The list that takes it.
    pub later: Node<'a>,
}

impl<'a> Node<'a> {
    /// The integer behind its [amount](Kind::amount), if that is a prefix or an expression which
    /// [resolves](Self::resolve).
    pub fn source(self) -> Option<Source<'a>> {
        match self.kind().amount()? {
            Amount::Prefix { int, operation } => {
                Some(Source { node: self, int, operations: Vec::new(), peer: None }.then(operation))
            }
            Amount::Expr(expr) => self.resolve(expr),
            Amount::Literal(_) | Amount::Remaining | Amount::Terminated => None,
        }
    }

    /// The integer behind one of this node's expressions. There is none if the number would be
    /// handed down from outside the root, or if the expression names something else.
    pub fn resolve(self, expr: Expr<'a>) -> Option<Source<'a>> {
        let source = match expr.operand {
            Operand::Field(field) => Source::of(self.at(field), None)?,
            Operand::Peer { list, member, lists_out } => {
                let list = self.at(list);
                let mut lists =
                    self.ancestors().skip(1).filter(|it| matches!(it.kind(), Kind::Repeat(_)));
                let later = match lists_out {
                    Some(lists_out) => lists.nth(lists_out)?,
                    None => self.ancestors().find(|it| it.parent() == list.parent())?.content(),
                };
                Source::of(self.at(member), Some(Peer { earlier: list.content(), later }))?
            }
            Operand::Given { record, index, .. } => {
                let Kind::Record(given) = self.at(record).kind() else { return None };
                self.at(record).resolve(*given.passed.get(index)?)?
            }
        };
        Some(source.then(expr.operation))
    }
}

impl<'a> Source<'a> {
    /// The amount that a value of the integer comes to.
    pub fn apply(&self, value: i128) -> i128 {
        self.operations.iter().fold(value, |value, operation| operation.apply(value))
    }

    fn of(named: Node<'a>, peer: Option<Peer<'a>>) -> Option<Self> {
        let node = named.content();
        let Kind::Int(int) = *node.kind() else { return None };
        Some(Self { node, int, operations: Vec::new(), peer })
    }

    fn then(mut self, operation: Operation<'a>) -> Self {
        self.operations.extend(Some(operation).filter(|&operation| operation != Operation::Value));
        self
    }
}
