//! Follows a count, a size or a selector to the integers on the wire that it comes from.

use alloc::{boxed::Box, vec, vec::Vec};

use super::kind::{Cases, Kind};
use super::node::Node;
use crate::layout::{Accepts, Amount, FieldPath, Fit, Formula, Input, Int, Operation, Reference};

/// An [`Input`] with its reference resolved. It displays as an attribute spells it, such as
/// `(width * height) + head.len`. The alternate form has what a holder passes in place of each `given` name.
#[derive(Clone, Debug)]
pub struct Expr<'a> {
    /// The node that takes the number.
    pub node: Node<'a>,
    /// What it names.
    pub operand: Operand<'a>,
    /// What is done to that.
    pub operation: Operation<'a>,
}

/// What an expression names.
#[derive(Clone, Debug)]
pub enum Operand<'a> {
    /// An earlier field, or an item of an earlier list, or a field of that.
    Field(Node<'a>, Option<Peer<'a>>),
    /// The number that is handed to this record, for its `given` name with this index.
    Given(Node<'a>, usize),
    /// This number.
    Constant(i128),
    /// A number that is worked out from two others.
    Formula(Box<Formula<Expr<'a>>>),
}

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
    /// Its [amount](Kind::amount), if that is an expression.
    pub fn expr(self) -> Option<Expr<'a>> {
        let Amount::Expr(index) = self.kind().amount()? else { return None };
        let mut input = *self.data().inputs.get(index)?;
        // An option has these as its cases.
        if self.is_option() && matches!(input.operation, Operation::Equals(_)) {
            input.operation = Operation::Value;
        }
        self.resolve(&input)
    }

    /// What a record's holder hands down for each of its `given` names. The root has no holder.
    pub fn passed(self) -> impl Iterator<Item = Expr<'a>> {
        self.handed().iter().filter_map(move |input| self.resolve(input))
    }

    /// The same, as the layout has it.
    pub(super) fn handed(self) -> &'a [Input<'a>] {
        let (inputs, given) = (self.data().inputs, self.layout().map_or(0, |it| it.given.len()));
        inputs.get(..given).unwrap_or(inputs)
    }

    fn resolve(self, input: &Input<'a>) -> Option<Expr<'a>> {
        let own = self.whole_field()?;
        let record = own.parent()?;
        let earlier = |record: Self, index| {
            record.child(index).filter(|field| field.id() < self.id() && !field.contains(self))
        };
        let peer = |field: Self, members: &[&str], later| {
            let earlier = field.content();
            Some(Operand::Field(descend(earlier.inner(), members)?, Some(Peer { earlier, later })))
        };
        let operand = match input.reference {
            Reference::Constant(&number) => Operand::Constant(number),
            Reference::Formula(&Formula { ref left, operator, ref right }) => {
                let (left, right) = (self.resolve(left)?, self.resolve(right)?);
                Operand::Formula(Box::new(Formula { left, operator, right }))
            }
            Reference::Given(index) if index >= record.layout()?.given.len() => return None,
            Reference::Given(index) => Operand::Given(record, index),
            Reference::Field(index) => Operand::Field(earlier(record, index)?, None),
            Reference::Peer { list, field } => {
                let member = Some(field).filter(|name| !name.is_empty());
                peer(earlier(record, list)?, member.as_slice(), own.content())?
            }
            Reference::Path(&FieldPath { layouts_out, field, lists_out, members }) => {
                let mut records = record.ancestors().filter(|it| it.layout().is_some());
                let mut lists = self.ancestors().skip(1).filter(|it| it.is_list());
                let field = earlier(records.nth(layouts_out)?, field)?;
                match lists_out {
                    Some(lists_out) => peer(field, members, lists.nth(lists_out)?)?,
                    None => Operand::Field(descend(field, members)?, None),
                }
            }
        };
        Some(Expr { node: self, operand, operation: input.operation })
    }

    /// The one integer behind its amount, if that is a prefix, or an expression with a [source](Expr::source).
    pub fn source(self) -> Option<Source<'a>> {
        match self.kind().amount()? {
            Amount::Prefix { int, operation } => Some(Source::new(self, int).then(operation)),
            _ => self.expr()?.source(),
        }
    }

    /// Every integer that its amount depends on.
    pub fn sources(self) -> Vec<Source<'a>> {
        self.expr().map_or_else(|| Vec::from_iter(self.source()), |expr| expr.sources())
    }

    /// How its size and its value are made to agree.
    pub fn fit(self) -> Fit {
        let is_scaled = |operation| matches!(operation, Operation::Linear { .. });
        let governor = match (self.kind().amount(), self.expr().map(|expr| expr.operand)) {
            (Some(Amount::Prefix { operation, .. }), _) if is_scaled(operation) => {
                return Fit::Shared;
            }
            (_, Some(Operand::Field(field, None))) if field.is_derived() => field,
            (Some(Amount::Literal(_) | Amount::Expr(_)), _) => return Fit::Stated,
            _ => return Fit::Follows,
        };
        let siblings = governor.parent().into_iter().flat_map(Self::fields);
        let inputs = siblings.flat_map(|(sibling, _)| sibling.inputs);
        let is_alone = inputs.filter(|input| input.names(governor.position())).count() == 1
            && governor.field().is_some_and(|field| field.spans.is_none())
            && !self.ancestors().skip(1).take_while(|it| it.layout().is_none()).any(Self::is_list);
        let states_any = self.source().is_some_and(|source| {
            !source.operations.into_iter().any(is_scaled)
                && !matches!(source.int.accepts, Accepts::Within(_))
        });
        if is_alone && states_any { Fit::Follows } else { Fit::Shared }
    }

    /// The cases of an arm, the ends of its ranges or, for a default arm, the nearest to zero on each
    /// side that pick it.
    pub fn some_cases(self) -> Vec<i128> {
        let Some((cases, choice)) = self.cases().zip(self.parent()) else { return Vec::new() };
        match (cases, choice.expr().map(|expr| expr.operation)) {
            (Cases::Listed(cases), _) => cases.clone(),
            (Cases::Ranges(all), _) => {
                all.iter().flat_map(|it| [it.first, 0.clamp(it.first, it.last), it.last]).collect()
            }
            // What an option under a mask names comes to nothing but that mask's bits.
            (Cases::Other, Some(Operation::Mask(mask))) if choice.is_option() => {
                vec![(mask & mask.wrapping_neg()).into()]
            }
            (Cases::Other, _) => {
                let taken = choice.arms().flat_map(|(cases, _)| cases.ranges());
                let beside =
                    taken.flat_map(|it| [it.first.saturating_sub(1), it.last.saturating_add(1)]);
                let own = beside.chain([0, -1]).filter(|&case| self.is_picked_by(case));
                let (above, below): (Vec<_>, Vec<_>) = own.partition(|&case| case >= 0);
                above.into_iter().min().into_iter().chain(below.into_iter().max()).collect()
            }
        }
    }
}

/// The field that these names lead to from a record.
fn descend<'a>(from: Node<'a>, names: &[&str]) -> Option<Node<'a>> {
    let [name, rest @ ..] = names else { return Some(from) };
    descend(from.innermost().fields().find(|(field, _)| field.name == *name)?.1, rest)
}

impl<'a> Expr<'a> {
    /// The one integer behind it. There is none for a constant, a formula, a float, or a number that is
    /// handed to the root or to a record that [varies](Node::varies).
    pub fn source(&self) -> Option<Source<'a>> {
        let source = self.operand.source().or_else(|| self.operand.passed()?.source())?;
        Some(source.then(self.operation))
    }

    pub(super) fn peers(&self) -> Vec<Peer<'a>> {
        match &self.operand {
            Operand::Field(_, peer) => Vec::from_iter(*peer),
            Operand::Formula(formula) => [formula.left.peers(), formula.right.peers()].concat(),
            Operand::Given(..) | Operand::Constant(_) => Vec::new(),
        }
    }

    fn sources(&self) -> Vec<Source<'a>> {
        match (self.source(), &self.operand) {
            (Some(source), _) => vec![source],
            (_, Operand::Formula(formula)) => {
                [formula.left.sources(), formula.right.sources()].concat()
            }
            (_, operand) => operand.passed().map_or_else(Vec::new, |passed| passed.sources()),
        }
    }

    /// The number that it comes to, unless what it names is absent. `read` is asked for each operand that
    /// cannot be worked out here: a field, a given number that varies, and a formula with no result.
    pub fn evaluate<E>(
        &self,
        read: &mut impl FnMut(&Operand<'a>) -> Result<Option<i128>, E>,
    ) -> Result<Option<i128>, E> {
        let number = match &self.operand {
            Operand::Constant(number) => Some(*number),
            Operand::Formula(formula) => {
                let (left, right) = (formula.left.evaluate(read)?, formula.right.evaluate(read)?);
                match formula.operator.is_undefined(left, right) {
                    true => read(&self.operand)?,
                    false => formula.operator.apply(left, right),
                }
            }
            given if let Some(passed) = given.passed() => passed.evaluate(read)?,
            Operand::Field(..) | Operand::Given(..) => read(&self.operand)?,
        };
        Ok(number.map(|number| self.operation.apply(number)))
    }
}

impl<'a> Operand<'a> {
    /// The integer that it is, if it is one.
    pub fn source(&self) -> Option<Source<'a>> {
        if let Self::Field(node, peer) = *self { Source::of(node, peer) } else { None }
    }

    /// What the holder passes for it, if it is a given number that does not vary.
    fn passed(&self) -> Option<Expr<'a>> {
        let Self::Given(record, index) = *self else { return None };
        record.resolve(record.handed().get(index).filter(|_| !record.varies())?)
    }
}

impl<'a> Source<'a> {
    pub(crate) fn new(node: Node<'a>, int: Int<'a>) -> Self {
        Self { node, int, operations: Vec::new(), peer: None }
    }

    /// The integer that a node is, if it is one.
    pub fn of(named: Node<'a>, peer: Option<Peer<'a>>) -> Option<Self> {
        let node = named.content();
        let Kind::Int(int) = *node.kind() else { return None };
        Some(Self { peer, ..Self::new(node, int) })
    }

    /// The amount that a value of the integer comes to.
    pub fn apply(&self, value: i128) -> i128 {
        self.operations.iter().fold(value, |value, operation| operation.apply(value))
    }

    /// Some of the values of the integer that come to this amount.
    pub fn undo(&self, amount: i128) -> Vec<i128> {
        self.operations.iter().rev().fold(vec![amount], |results, operation| {
            results.into_iter().flat_map(|result| operation.undo(result)).collect()
        })
    }

    fn then(mut self, operation: Operation<'a>) -> Self {
        self.operations.extend(Some(operation).filter(|&operation| operation != Operation::Value));
        self
    }
}
