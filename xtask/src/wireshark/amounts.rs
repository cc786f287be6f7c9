//! The numbers that a node takes from elsewhere, as the runtime's `Amount`.
//!
//! A field is named by the way to it from the record that is being read, so that one table serves a
//! type wherever it is held.

use serde_json::{Value as Json, json};
use wire_core::{
    layout::Operation,
    normal::{Expr, Kind, Node, Operand, Relation},
};

use super::lua;

pub(super) fn constant(value: i128) -> Json {
    json!({ "kind": "constant", "value": lua::number(value) })
}

/// One of a node's expressions.
pub(super) fn expression(expr: &Expr<'_>) -> Json {
    let operand = match &expr.operand {
        &Operand::Constant(value) => constant(value),
        Operand::Given(_, index) => json!({ "kind": "given", "index": index + 1 }),
        &Operand::Field(field, peer) => reference(expr.node, field, peer.map(|peer| peer.later)),
        Operand::Formula(it) => {
            formula(expression(&it.left), it.operator.symbol(), expression(&it.right))
        }
    };
    applied(operand, expr.operation)
}

/// An amount after an operation.
pub(super) fn applied(amount: Json, operation: Operation<'_>) -> Json {
    let with = |amount, operator, right: i128| formula(amount, operator, constant(right));
    match operation {
        Operation::Value => amount,
        Operation::Minus(less) => with(amount, "-", less.into()),
        Operation::Linear { times, plus } => {
            with(with(amount, "*", times.into()), "+", plus.into())
        }
        Operation::SaturatingMinus(less) => with(with(amount, "-", less.into()), "max", 0),
        Operation::Mask(mask) => with(amount, "&", mask.into()),
        Operation::CountOnes => json!({ "kind": "ones", "of": amount }),
        Operation::Equals(values) => {
            json!({ "kind": "within", "of": amount, "ranges": lua::listed(values.iter().copied()) })
        }
        Operation::Within(&range) => {
            json!({ "kind": "within", "of": amount, "ranges": lua::ranges([range]) })
        }
    }
}

fn formula(left: Json, operator: &str, right: Json) -> Json {
    json!({ "kind": "formula", "left": left, "operator": operator, "right": right })
}

/// The way from a node to an earlier one. `later` is the list whose position picks an item on that way.
fn reference(from: Node<'_>, to: Node<'_>, later: Option<Node<'_>>) -> Json {
    let around = || from.ancestors().skip(1);
    let records_out = around().take_while(|it| !it.contains(to)).filter_map(Node::layout).count();
    let lists = around().filter(|it| matches!(it.kind(), Kind::Repeat(_)));
    let steps = to.ancestors().take_while(|it| !it.contains(from));
    let mut path = Vec::from_iter(steps.filter_map(|step| match step.relation() {
        Relation::Field(_) => Some(step.position() + 1),
        Relation::Item => Some(0),
        Relation::Root | Relation::Arm(_) | Relation::Content => None,
    }));
    path.reverse();
    let lists_out = later.map(|later| lists.take_while(|&list| list != later).count());
    json!({ "kind": "field", "records_out": records_out, "path": path, "lists_out": lists_out })
}
