//! Expressions, as an attribute spells them.

use alloc::{format, string::String, string::ToString, vec::Vec};

use crate::layout::{Interval, Operation};
use crate::normal::{Expr, Formula, Kind, Node, Operand};

/// One of a node's expressions, such as `(width * height) + head.len`. With `follows`, a number that
/// is handed down is replaced by what the holder passes.
pub fn expression(node: Node<'_>, expr: Expr<'_>, follows: bool) -> String {
    let operand = match expr.operand {
        Operand::Constant(number) => number.to_string(),
        Operand::Field(field) => {
            let holders = node.at(field).ancestors().take_while(|it| !it.contains(node));
            let mut names: Vec<_> = holders.filter_map(field_name).collect();
            names.reverse();
            names.join(".")
        }
        Operand::Peer { list, member, .. } => {
            let member = node.at(member).name().map(|name| format!(".{name}"));
            let list = field_name(node.at(list)).unwrap_or_default();
            format!("{list}[]{}", member.unwrap_or_default())
        }
        Operand::Given { name, record, index } => match node.at(record).kind() {
            Kind::Record(holder) if follows && index < holder.passed.len() => {
                expression(node.at(record), holder.passed[index], follows)
            }
            _ => name.into(),
        },
        Operand::Formula(id) => {
            let Formula { left, operator, right } = node.formula(id);
            let [left, right] = [left, right].map(|it| grouped(&expression(node, it, follows)));
            format!("{left} {} {right}", operator.symbol())
        }
    };
    match expr.operation {
        Operation::Value => operand,
        operation => applied(&grouped(&operand), operation),
    }
}

/// An operation on the number with this name.
pub fn applied(name: &str, operation: Operation<'_>) -> String {
    match operation {
        Operation::Value => name.into(),
        Operation::Minus(less) => format!("{name} - {less}"),
        Operation::Linear { times, plus } => {
            let scaled = if times == 1 { name.into() } else { format!("{name} * {times}") };
            match plus {
                0 => scaled,
                1.. => format!("{scaled} + {plus}"),
                _ => format!("{scaled} - {}", plus.unsigned_abs()),
            }
        }
        Operation::SaturatingMinus(less) => format!("{name}.saturating_sub({less})"),
        Operation::CountOnes => format!("{name}.count_ones()"),
        Operation::Mask(mask) => format!("{name} & {mask:#04x}"),
        Operation::Equals(values) => {
            Vec::from_iter(values.iter().map(|value| format!("{name} == {value}"))).join(" || ")
        }
        Operation::Within(&Interval { first, last: i128::MAX }) => format!("{name} >= {first}"),
        Operation::Within(&Interval { first: i128::MIN, last }) => format!("{name} <= {last}"),
        Operation::Within(Interval { first, last }) => {
            format!("{name} >= {first} && {name} <= {last}")
        }
    }
}

fn field_name(node: Node<'_>) -> Option<String> {
    let field = node.as_field()?;
    Some([field.group, &[field.name]].concat().join("."))
}

fn grouped(text: &str) -> String {
    if text.contains(' ') { format!("({text})") } else { text.into() }
}
