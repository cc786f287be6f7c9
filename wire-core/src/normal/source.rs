//! Follows a count, a size or a selector to the integer on the wire that it comes from.

use alloc::vec::Vec;

use super::kind::{Amount, Expr, Formula, Kind, Operand};
use super::node::Node;
use crate::layout::{Accepts, Fit, Int, Operation};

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
            Amount::Literal(_) | Amount::Remaining | Amount::Terminated(_) | Amount::Continued => {
                None
            }
        }
    }

    /// The number that one of this node's expressions comes to, unless what it names is absent.
    /// `read` gives the value of each integer that it depends on. What is handed to a record that
    /// [varies](super::Record::varies) counts as absent.
    pub fn evaluate<E>(
        self,
        expr: Expr<'a>,
        read: &mut impl FnMut(Source<'a>) -> Result<Option<i128>, E>,
    ) -> Result<Option<i128>, E> {
        self.evaluate_with(expr, read, &|_, _| None, &mut false)
    }

    /// The same, where `given` has the number with each index of a record that varies. It sets
    /// `is_undefined` if a formula has no result.
    pub(crate) fn evaluate_with<E>(
        self,
        expr: Expr<'a>,
        read: &mut impl FnMut(Source<'a>) -> Result<Option<i128>, E>,
        given: &impl Fn(Self, usize) -> Option<i128>,
        is_undefined: &mut bool,
    ) -> Result<Option<i128>, E> {
        let number = match (expr.operand, self.resolve(expr)) {
            (_, Some(source)) => return Ok(read(source.clone())?.map(|it| source.apply(it))),
            (Operand::Constant(number), _) => Some(number),
            (Operand::Formula(id), _) => {
                let Formula { left, operator, right } = self.formula(id);
                let left = self.evaluate_with(left, read, given, is_undefined)?;
                let right = self.evaluate_with(right, read, given, is_undefined)?;
                *is_undefined |= operator.is_undefined(left, right);
                operator.apply(left, right)
            }
            (Operand::Given { record, index, .. }, _) if self.at(record).varies() => {
                given(self.at(record), index)
            }
            (Operand::Given { record, index, .. }, _) => match self.at(record).passed(index) {
                Some(passed) => self.at(record).evaluate_with(passed, read, given, is_undefined)?,
                None => None,
            },
            (Operand::Field(_) | Operand::Peer { .. }, _) => None,
        };
        Ok(number.map(|number| expr.operation.apply(number)))
    }

    /// Every integer that its amount depends on.
    pub fn sources(self) -> Vec<Source<'a>> {
        let Some(Amount::Expr(expr)) = self.kind().amount() else {
            return self.source().into_iter().collect();
        };
        let mut sources = Vec::new();
        _ = self.evaluate(expr, &mut |source| {
            sources.push(source);
            Ok::<_, ()>(None)
        });
        sources
    }

    /// What a record is handed for its `given` name with this index.
    pub(super) fn passed(self, index: usize) -> Option<Expr<'a>> {
        let Kind::Record(record) = self.kind() else { return None };
        record.passed.get(index).copied()
    }

    pub(crate) fn varies(self) -> bool {
        matches!(self.kind(), Kind::Record(record) if record.varies)
    }

    /// How its size and its value are made to agree.
    pub fn fit(self) -> Fit {
        let is_scaled = |operation| matches!(operation, Operation::Linear { .. });
        let governor = match self.kind().amount() {
            Some(Amount::Prefix { operation, .. }) if is_scaled(operation) => return Fit::Shared,
            Some(Amount::Expr(Expr { operand: Operand::Field(field), .. })) => self.at(field),
            Some(Amount::Literal(_) | Amount::Expr(_)) => return Fit::Stated,
            _ => return Fit::Follows,
        };
        let Some(field) = governor.as_field().filter(|field| field.derived) else {
            return Fit::Stated;
        };
        let siblings = governor.parent().into_iter().flat_map(Self::fields);
        let inputs = siblings.flat_map(|(sibling, _)| sibling.inputs);
        let uses = inputs.filter(|input| input.names(governor.position()));
        let mut within = self.ancestors().skip(1).take_while(|node| node.layout().is_none());
        let in_list = within.any(|node| matches!(node.kind(), Kind::Repeat(_)));
        let states_any = self.source().is_some_and(|source| {
            !source.operations.into_iter().any(is_scaled)
                && !matches!(source.int.accepts, Accepts::Within(_))
        });
        if uses.count() == 1 && field.spans.is_none() && !in_list && states_any {
            Fit::Follows
        } else {
            Fit::Shared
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
            Operand::Given { record, .. } if self.at(record).varies() => return None,
            Operand::Given { record, index, .. } => {
                self.at(record).resolve(self.at(record).passed(index)?)?
            }
            Operand::Constant(_) | Operand::Formula(_) => return None,
        };
        Some(source.then(expr.operation))
    }
}

impl<'a> Source<'a> {
    /// The amount that a value of the integer comes to.
    pub fn apply(&self, value: i128) -> i128 {
        self.operations.iter().fold(value, |value, operation| operation.apply(value))
    }

    /// Some of the values of the integer that come to this amount.
    pub fn undo(&self, amount: i128) -> Vec<i128> {
        self.operations.iter().rev().fold(Vec::from([amount]), |results, operation| {
            results.into_iter().flat_map(|result| operation.undo(result)).collect()
        })
    }

    /// The integer that a node is, if it is one.
    pub fn of(named: Node<'a>, peer: Option<Peer<'a>>) -> Option<Self> {
        let node = named.content();
        let Kind::Int(int) = *node.kind() else { return None };
        Some(Self { node, int, operations: Vec::new(), peer })
    }

    fn then(mut self, operation: Operation<'a>) -> Self {
        self.operations.extend(Some(operation).filter(|&operation| operation != Operation::Value));
        self
    }
}
