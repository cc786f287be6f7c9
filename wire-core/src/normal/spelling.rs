//! Expressions, as an attribute spells them.

use alloc::{format, string::String, string::ToString, vec::Vec};
use core::fmt;

use super::expr::{Expr, Operand};
use super::node::Node;
use crate::layout::{Interval, Operation};

impl fmt::Display for Expr<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell =
            |expr: &Self| if f.alternate() { format!("{expr:#}") } else { expr.to_string() };
        let operand = match &self.operand {
            Operand::Constant(number) => number.to_string(),
            Operand::Field(field, None) => {
                let holders = field.ancestors().take_while(|it| !it.contains(self.node));
                let mut names: Vec<_> = holders.filter_map(field_name).collect();
                names.reverse();
                names.join(".")
            }
            Operand::Field(member, Some(peer)) => {
                let list = peer.earlier.whole_field().and_then(field_name).unwrap_or_default();
                member.name().map_or(format!("{list}[]"), |name| format!("{list}[].{name}"))
            }
            &Operand::Given(record, index) => match record.passed().nth(index) {
                Some(passed) if f.alternate() => spell(&passed),
                _ => record.layout().map_or("", |layout| layout.given[index]).into(),
            },
            Operand::Formula(formula) => {
                let [left, right] = [&formula.left, &formula.right].map(|it| grouped(&spell(it)));
                format!("{left} {} {right}", formula.operator.symbol())
            }
        };
        match self.operation {
            Operation::Value => f.write_str(&operand),
            operation => f.write_str(&applied(&grouped(&operand), operation)),
        }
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
